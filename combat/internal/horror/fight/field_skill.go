package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// parseSkill reads one of the game's skills, or one of the GM's own. It refuses a typing mistake only for one of
// pairedSkills, because stored files may list a word that is close to another skill, such as dive or craft.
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

// laterNames are names of skills, in Simplified script, that were added later. A skill's other names win over them,
// because stored files use those.
var laterNames = []string{"交际", "隐藏"}

// skillsCodec keeps a skill's second name as a skill of the sheet's own, since a file from before
// that name was known may list both. Levels does the same for a name that is only a label.
func skillsCodec() schema.Codec[map[skill]int] {
	codec := schema.Levels(skills, parseSkill)
	codec.Read = func(r *schema.Reader, n *doc.Node) map[skill]int {
		spellings := map[skill]string{}
		for _, item := range n.Items {
			spelling := words.Fold(item.Key)
			s, listed := words.MatchListed(spelling, skills)
			if listed && (spelling == string(s) || spellings[s] == "" && !slices.Contains(laterNames, words.OneScript(spelling))) {
				spellings[s] = spelling
			}
		}
		return schema.Levels(skills, func(typed string) (skill, view.Message) {
			spelling := words.Fold(typed)
			s, listed := words.MatchListed(typed, skills)
			switch first := spellings[s]; {
			case listed && first == "":
				spellings[s] = spelling
			case listed && first != spelling:
				r.Warn(n, view.Say("blocks.second_name", view.Text(typed), s.said()))
				return skill(spelling), view.Message{}
			}
			return parseSkill(typed)
		}).Read(r, n)
	}
	return codec
}
