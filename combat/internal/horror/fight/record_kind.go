package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/rules/horror"
)

// A creatureKind is a kind of creature, which brings traits with it (12.9).
type creatureKind string

const (
	construct    creatureKind = "construct"
	undead       creatureKind = "undead"
	darkCreature creatureKind = "dark"
	spirit       creatureKind = "spirit"
	plant        creatureKind = "plant"
)

// What a sheet can be immune to, besides a type of damage or a kind of points (12.9).
const (
	immuneFlatFooted = "flatfooted" // before its first turn
	immuneAgain      = "again"      // attacks on it roll only tens again
	immuneWear       = "wear"       // earlier attacks in the round do not lower its defence
	immunePoints     = "points"     // of every kind
	immuneMind       = "mind"       // mental damage, and the points that work on the mind
)

var broadImmunities = []string{immuneFlatFooted, immuneAgain, immuneWear, immunePoints, immuneMind}

// coveredBy lists the types of damage and the kinds of points that an immunity stands for.
var coveredBy = map[string][]string{
	immunePoints: core.Strings(pointNames),
	immuneMind:   append(core.Strings([]core.StatusName{fear, charm, despair, mania, bound}), string(horror.MentalDamage)),
}

// kindTraits is one row of the table of kinds.
type kindTraits struct {
	kind       creatureKind
	immune     []horror.Reduction
	seesInDark bool
	undead     bool // see horror.Track
	// bane is a type of damage that is a grade worse. So is the damage of a weapon with a trait of that name, up to its own.
	bane horror.DamageType
}

var kindTable = []kindTraits{
	{kind: construct, seesInDark: true, immune: immunities("poison", "fatigue", "drowsy", immuneMind, immuneFlatFooted, immuneAgain)},
	{kind: undead, undead: true, immune: immunities("poison", "paralysis", "nausea", "drowsy")},
	{kind: darkCreature, bane: horror.Holy},
	{kind: spirit, undead: true, immune: immunities("poison", "physical/magic/divine/ghost")},
	{kind: plant, immune: immunities("paralysis", "drowsy", immuneAgain)},
}

// immunities takes entries as the field immune does, in their English words.
func immunities(written ...string) (entries []horror.Reduction) {
	for _, entry := range written {
		parts := strings.Split(entry, "/")
		r := horror.Reduction{Kind: horror.Immune, Against: parts[0]}
		for _, trait := range parts[1:] {
			r.Unless = append(r.Unless, horror.Trait(trait))
		}
		entries = append(entries, r)
	}
	return entries
}

var creatureKinds = func() (kinds []creatureKind) {
	for _, row := range kindTable {
		kinds = append(kinds, row.kind)
	}
	return kinds
}()

func (k creatureKind) Valid() bool { return slices.Contains(creatureKinds, k) }

func (k creatureKind) traits() *kindTraits { return &kindTable[slices.Index(creatureKinds, k)] }

func (s *sheet) seesInDark() bool {
	return slices.ContainsFunc(s.Kinds, func(k creatureKind) bool { return k.traits().seesInDark })
}

func (s *sheet) woundedAsUndead() bool {
	return slices.ContainsFunc(s.Kinds, func(k creatureKind) bool { return k.traits().undead })
}

func (s *sheet) banes() (types []horror.DamageType) {
	for _, k := range s.Kinds {
		if bane := k.traits().bane; bane != "" {
			types = append(types, bane)
		}
	}
	return types
}

// reductions lists the sheet's own entries, then those of its kinds, then what the broad immunities among them stand for.
func (s *sheet) reductions() []horror.Reduction {
	all := slices.Clip(s.Reductions)
	for _, k := range s.Kinds {
		all = append(all, k.traits().immune...)
	}
	for _, r := range all {
		for _, covered := range coveredBy[r.Against] {
			all = append(all, horror.Reduction{Kind: horror.Immune, Against: covered, Unless: r.Unless})
		}
	}
	return all
}

// immuneTo reports whether a kind of points, or one of broadImmunities, does nothing, coming from an attack with these
// traits (8.4, 12.9).
func (s *sheet) immuneTo(what string, traits []horror.Trait) bool {
	return slices.ContainsFunc(s.reductions(), func(r horror.Reduction) bool {
		return r.Kind == horror.Immune && r.Against == what && !r.DefeatedBy(traits)
	})
}
