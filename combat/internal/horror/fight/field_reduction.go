package fight

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/horror"
)

const (
	everyType = "all" // as a file writes an empty Reduction.Against
	noTrait   = "-"   // as in DR 2/-
)

// reductionField is the part of a sheet's reductions that is of one kind. The codec need not set the kind.
func reductionField(kind horror.ReductionKind, codec schema.Codec[[]horror.Reduction]) schema.Field[core.Unit] {
	return through(string(kind), codec,
		func(u *core.Unit) []horror.Reduction { return unitOf(*u).reductionsOf(kind) },
		func(u *core.Unit, given []horror.Reduction) {
			s := unitOf(*u).sheet
			var all []horror.Reduction
			for _, r := range s.Reductions {
				if r.Kind != kind {
					all = append(all, r)
				}
			}
			for _, r := range given {
				r.Kind = kind
				all = append(all, r)
			}
			slices.SortStableFunc(all, func(a, b horror.Reduction) int { return cmp.Compare(a.Kind, b.Kind) })
			s.Reductions = all
		})
}

// cutTraits takes the traits off the end of text such as 5/silver/magic.
func cutTraits(s string) (head string, unless []horror.Trait, complaint view.Message) {
	parts := strings.Split(words.Narrow(s), "/")
	for _, part := range parts[1:] {
		switch part = strings.TrimSpace(part); part {
		case noTrait, "—", "–", "ー":
		case "":
			return parts[0], nil, view.Say("blocks.no_trait", view.Text(s))
		default:
			trait, complaint := parseWord(part, usualTraits)
			if _, isNumber := words.Number(part); isNumber {
				complaint = view.Say("blocks.no_trait", view.Text(s))
			}
			if !complaint.IsZero() {
				return parts[0], nil, complaint
			}
			unless = append(unless, trait)
		}
	}
	return strings.TrimSpace(parts[0]), unless, view.Message{}
}

func withTraits(head string, unless []horror.Trait) string {
	return strings.Join(append([]string{head}, core.Strings(unless)...), "/")
}

func parseAgainst(s string, known []string) (r horror.Reduction, complaint view.Message) {
	head, unless, complaint := cutTraits(s)
	against, ok := words.Match(head, append(known, everyType))
	switch {
	case !ok:
		return r, schema.Unknown(head, known)
	case against == everyType:
		against = ""
	}
	return horror.Reduction{Against: against, Unless: unless}, complaint
}

// immunityCodec reads a type of damage, a kind of points or one of broadImmunities, as in physical/holy.
func immunityCodec() schema.Codec[horror.Reduction] {
	return schema.Scalar(schema.Examples("poison", "physical/holy", "fear"),
		func(s string) (horror.Reduction, view.Message) {
			return parseAgainst(s, slices.Concat(core.Strings(horror.DamageTypes()), core.Strings(pointNames), broadImmunities))
		},
		func(r horror.Reduction) string { return withTraits(cmp.Or(r.Against, everyType), r.Unless) })
}

// amountCodec reads a number with the traits that defeat it, as in 5/silver. If there are none, it writes plain after the
// number.
func amountCodec(plain string, examples ...string) schema.Codec[horror.Reduction] {
	return schema.Scalar(schema.Examples(examples...),
		func(s string) (horror.Reduction, view.Message) {
			head, unless, complaint := cutTraits(s)
			if _, isNumber := words.Number(head); !isNumber {
				return horror.Reduction{}, view.Say("blocks.not_amount", view.Text(s), view.Texts(examples))
			}
			amount, outOfRange := schema.ParseInt(head, 0, schema.MaxNumber)
			if complaint.IsZero() {
				complaint = outOfRange
			}
			return horror.Reduction{Amount: amount, Unless: unless}, complaint
		},
		func(r horror.Reduction) string {
			if len(r.Unless) == 0 {
				return strconv.Itoa(r.Amount) + plain
			}
			return withTraits(strconv.Itoa(r.Amount), r.Unless)
		})
}

// byTypeCodec reads amounts by the type of damage, as in {fire: 4, all: 1}.
func byTypeCodec(kind horror.ReductionKind, examples ...string) schema.Codec[[]horror.Reduction] {
	amount := amountCodec("", "2", "2/magic")
	key := func(r horror.Reduction) string { return withTraits(cmp.Or(r.Against, everyType), r.Unless) }
	return schema.Codec[[]horror.Reduction]{
		Shape: schema.Examples(examples...),
		Read: func(r *schema.Reader, n *doc.Node) (list []horror.Reduction) {
			for _, item := range entriesOf(r, n, examples[0]) {
				entry, complaint := parseAgainst(item.Key, core.Strings(horror.DamageTypes()))
				r.FaultOn(item, complaint)
				value := amount.Read(r, item)
				entry.Amount, entry.Unless = value.Amount, append(entry.Unless, value.Unless...)
				if complaint.IsZero() && slices.ContainsFunc(list, func(earlier horror.Reduction) bool { return key(earlier) == key(entry) }) {
					r.Fault(item, "file.twice_named", view.Text(item.Key))
				}
				if t := horror.DamageType(entry.Against); t != "" && !slices.Contains(kind.Types(), t) {
					r.Warn(item, view.Say("blocks.idle_reduction", view.Text(string(kind)), view.Text(item.Key)))
				}
				list = append(list, entry)
			}
			return list
		},
		Write: func(list []horror.Reduction) *doc.Node {
			if len(list) == 0 {
				return nil
			}
			n := doc.NewMap()
			for _, entry := range list {
				n.Set(key(entry), doc.Int(entry.Amount))
			}
			return n
		},
	}
}

// presenceCodec reads a flag as one entry, or none.
func presenceCodec() schema.Codec[[]horror.Reduction] {
	flag := schema.Flag()
	return schema.Codec[[]horror.Reduction]{
		Shape: flag.Shape,
		Read: func(r *schema.Reader, n *doc.Node) []horror.Reduction {
			return make([]horror.Reduction, core.OneIf(flag.Read(r, n)))
		},
		Write: func(list []horror.Reduction) *doc.Node { return flag.Write(len(list) > 0) },
	}
}
