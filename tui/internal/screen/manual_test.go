package screen

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

// mostPresses is how long the first fight may be. A typed text counts as one, so that all languages are held alike.
const mostPresses = 27

// firstFightPresses returns the keys and texts in some tables of a language's guide, which count from 1.
func firstFightPresses(t *testing.T, language text.Language, first, last int) (presses []string) {
	t.Helper()
	name := "first-fight." + string(language) + ".md"
	if language == text.English {
		name = "first-fight.md"
	}
	content, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", name))
	if err != nil {
		t.Fatal(err)
	}
	quoted := regexp.MustCompile("`([^`]+)`")
	tables := strings.Split(string(content), "|---|---|")
	for row := range strings.Lines(strings.Join(tables[first:last+1], "")) {
		if cells := strings.Split(row, "|"); len(cells) > 2 {
			for _, pressed := range quoted.FindAllStringSubmatch(cells[1], -1) {
				presses = append(presses, strings.ReplaceAll(pressed[1], " ", "_"))
			}
		}
	}
	return presses
}

func TestTheFirstFightPlaysAsWritten(t *testing.T) {
	for _, language := range text.Languages {
		t.Run(string(language), func(t *testing.T) {
			presses := firstFightPresses(t, language, 1, 2)
			if len(presses) > mostPresses {
				t.Errorf("the guide takes %d presses, and the limit is %d", len(presses), mostPresses)
			}
			g := sit(t, settings.Settings{Language: language})
			g.seed = func() uint64 { return 1 }
			g.openHome()
			g.keys(strings.Join(presses, " "))
			g.did("apply")
			if boss := g.fightPage().view.board.Combatants[2]; *boss.HP != (view.Gauge{Now: 29, Max: 60}) || len(g.fightPage().view.board.Combatants) != 6 {
				t.Errorf("the boss has %v:\n%s", *boss.HP, g.screen())
			}
		})
	}
}

func TestTheFirstFightOfInfiniteHorrorPlaysAsWritten(t *testing.T) {
	for _, language := range text.Languages {
		t.Run(string(language), func(t *testing.T) {
			g := sit(t, settings.Settings{Language: language})
			g.seed = func() uint64 { return 1 }
			g.openHome()
			g.keys(strings.Join(firstFightPresses(t, language, 4, 4), " "))
			g.sees("✕✕✕□□□□  4/7")
		})
	}
}

func TestTheStartScreensDemosFollowTheLanguageKey(t *testing.T) {
	english := regexp.MustCompile(`[A-Za-z][a-z]{2,}`)
	keyNames := strings.NewReplacer("Enter", "", "Space", "", "Tab", "", "Esc", "")
	for i, language := range text.Languages[1:] {
		for _, demo := range []string{"d Enter", "d Down Enter", "Down Enter"} {
			g := sit(t, settings.Settings{})
			g.resize(120, 40)
			g.openHome()
			g.keys(strings.Repeat("L ", i+1) + demo)
			for range g.fightPage().view.board.Combatants {
				g.keys("j")
				if left := english.FindAllString(keyNames.Replace(g.screen()), -1); left != nil {
					t.Fatalf("after %s in %s the screen has %q:\n%s", demo, language, left, g.screen())
				}
			}
		}
	}
}
