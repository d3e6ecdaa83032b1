package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// parseSkill reads a skill of the game's, or one of the GM's own. Only a slip for one of pairedSkills is
// refused: files have always been free to list a word that is near another, such as dive or craft.
func parseSkill(s string) (skill, view.Message) {
	if known, ok := words.Match(s, skills); ok {
		return known, view.Message{}
	}
	return parseOpen(s, pairedSkills)
}

func skillCodec() schema.Codec[skill] {
	return schema.Scalar(schema.Examples(core.Strings([]skill{weaponry, brawl, firearms, athletics, archery})...),
		parseSkill, func(s skill) string { return string(s) })
}

// skillsCodec keeps a skill's second name as a skill of the sheet's own, since a file from before
// that name was known may list both.
func skillsCodec() schema.Codec[map[skill]int] {
	codec := schema.Levels(skills, parseSkill)
	codec.Read = func(r *schema.Reader, n *doc.Node) map[skill]int {
		spellings := map[skill]string{}
		for _, item := range n.Items {
			spellings[skill(words.Fold(item.Key))] = words.Fold(item.Key)
		}
		return schema.Levels(skills, func(typed string) (skill, view.Message) {
			s, complaint := parseSkill(typed)
			spelling := words.Fold(typed)
			if first, taken := spellings[s]; taken && first != spelling && complaint.IsZero() {
				r.Warn(n, view.Say("blocks.second_name", view.Text(typed), s.said()))
				return skill(spelling), complaint
			}
			spellings[s] = spelling
			return s, complaint
		}).Read(r, n)
	}
	return codec
}
