package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/horror"
)

func againCodec() schema.Codec[int] {
	codec := schema.Int(0)
	codec.Read = schema.Scalar(codec.Shape, func(s string) (int, view.Message) { return schema.ParseInt(s, 8, 10) }, nil).Read
	return codec
}

func tierCodec() schema.Codec[horror.Tier] {
	var known []string
	for tier := range horror.TierS + 1 {
		known = append(known, tier.String())
	}
	return schema.Scalar(view.Field{Kind: view.ChoiceField, Choices: known},
		func(s string) (horror.Tier, view.Message) {
			name, complaint := schema.ParseChoice(s, known)
			tier, _ := horror.ParseTier(name)
			return tier, complaint
		},
		func(tier horror.Tier) string {
			if tier == horror.TierNone {
				return ""
			}
			return tier.String()
		})
}

// locatesCodec writes the location "unlocated" as "none", which suits a sense better.
func locatesCodec() schema.Codec[horror.Location] {
	const none = "none"
	known := []horror.Location{horror.Precise, horror.Vague, none}
	return schema.Scalar(schema.Choice(known...).Shape,
		func(s string) (horror.Location, view.Message) {
			if l, complaint := schema.ParseChoice(s, known); l != none {
				return l, complaint
			}
			return horror.Unlocated, view.Message{}
		},
		func(l horror.Location) string {
			if l == horror.Unlocated {
				return none
			}
			return string(l)
		})
}

func kindCodec() schema.Codec[senseKind] {
	return schema.Scalar(schema.Examples(core.Strings(senseKinds)...),
		func(s string) (senseKind, view.Message) { return parseOpen(s, senseKinds) },
		func(kind senseKind) string { return string(kind) })
}

// parseOpen reads one of known, or a word of the GM's own. A word that is nearly a known one is
// refused as a typing mistake.
func parseOpen[T ~string](s string, known []T) (T, view.Message) {
	if word, ok := words.Match(s, known); ok {
		return word, view.Message{}
	}
	if _, mistyped := words.Nearest(s, known); mistyped || words.Fold(s) == "" {
		return "", schema.Unknown(s, known)
	}
	word, complaint := schema.ParseName(words.Fold(s))
	return T(word), complaint
}
