package screen

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// eachField visits every plain field of a form: those of each item of a list, and those of a blank item.
func eachField(fields []view.Field, visit func(view.Field)) {
	for _, field := range fields {
		if field.Kind != view.ListField && field.Kind != view.BlockField {
			visit(field)
		}
		eachField(slices.Concat(field.Fields, slices.Concat(field.Items...)), visit)
	}
}

func TestNoFormShowsEnglishInAnotherLanguage(t *testing.T) {
	// These hold the words of whoever wrote the encounter.
	ownWords := strings.Fields("name note alias scene lois titus s_lois d_lois e_lois combine members tags counters spends spent")
	english := regexp.MustCompile(`[a-z_]{3,}`) // what is shorter is dice notation
	for _, language := range text.Languages[1:] {
		for _, encounter := range []string{"dx3", "horror", cardTable, "{system: horror, combatants: [{name: Kit, card: true}]}"} {
			g := sit(t, settings.Settings{Language: language})
			g.start(encounter)
			e, reported := g.EnvOf(g.fightPage()), map[string]bool{}
			for _, c := range fightOf(e).board.Combatants {
				eachField(fightOf(e).Snapshot.Form(c.ID), func(field view.Field) {
					if slices.Contains(ownWords, field.Key) {
						field.Value = ""
					}
					shown := []string{fieldName(e, field), wordValue(e, field)}
					if field.Kind == view.ChoiceField || field.Kind == view.FlagField {
						for _, choice := range field.Choices {
							shown = append(shown, e.Language.Choice(field.Key, choice))
						}
					} else {
						in := newValueInput(e, field, nil)
						shown = append(shown, in.Value(), ui.Plain(in.Notes(e)))
					}
					for _, s := range shown {
						if english.MatchString(s) && !reported[s] {
							reported[s] = true
							t.Errorf("%s: %s shows %q", language, field.Key, s)
						}
					}
				})
			}
		}
	}
}

func TestEveryExampleIsReadBackAsItWasMeant(t *testing.T) {
	for _, language := range text.Languages {
		for _, demo := range []string{"dx3", "horror"} {
			g := sit(t, settings.Settings{Language: language})
			g.start(demo)
			e := g.EnvOf(g.fightPage())
			eachField(fightOf(e).Snapshot.Form(fightOf(e).selected), func(field view.Field) {
				glossary := glossaryOf(e, field)
				for _, example := range field.Choices {
					if shown := glossary.Show(example); glossary.Read(shown) != example {
						t.Errorf("%s: %s shows %q as %q, and reads it as %q", language, field.Key, example, shown, glossary.Read(shown))
					}
				}
			})
		}
	}
}

func TestAValueIsEditedInTheGMsLanguage(t *testing.T) {
	g := sit(t, settings.Settings{Language: text.Japanese})
	g.start("{system: dx3, combatants: [{name: 凛, body: 2, skills: {melee: 4}}]}")
	g.keys("U /skills Enter")
	g.sees("白兵")
	g.lacks("melee")
	g.keys("End Left Back 5 Enter")
	g.sees("白兵 5")
}

const oneMonster = `system: horror
combatants: [{name: Hound, strength: 4, hardness: 2, weapons: [{name: Bite, dispel: 1}]}]`

func TestTheFormFoldsRareFieldsAway(t *testing.T) {
	g := playing(t, oneMonster)
	g.keys("U")
	g.sees("strength", "weapons", "hardness", "more…")
	g.lacks("regeneration")
	g.keys("End Enter End")
	g.lacks("more…")
	g.sees("note")
}

func TestASearchFindsAFoldedField(t *testing.T) {
	g := playing(t, oneMonster)
	g.keys("U /")
	g.typeIn("weapons")
	g.keys("Enter Enter")
	g.sees("dispel", "more…")
	g.lacks("velocity")
	g.keys("/")
	g.typeIn("velocity")
	g.keys("Enter 3 Enter")
	g.did("set Hound weapons [{name: Bite, velocity: 3, dispel: 1}]")
}

func TestAFormFollowsFieldsThatComeAndGo(t *testing.T) {
	g := playing(t, cardTable)
	g.keys("U /body Enter 3 Enter /usual")
	g.lacks("▸ usual")
	g.keys("Back Back Back Back Back body Enter Back Enter /usual")
	g.sees("▸ usual")
}
