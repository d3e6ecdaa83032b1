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

// TestTheFirstFightPlaysAsWritten presses the keys in the first two tables of the page.
func TestTheFirstFightPlaysAsWritten(t *testing.T) {
	quoted := regexp.MustCompile("`([^`]+)`")
	for name, language := range map[string]text.Language{
		"first-fight.md": text.English, "first-fight.zh-TW.md": text.TraditionalChinese, "first-fight.zh-CN.md": text.SimplifiedChinese,
	} {
		t.Run(name, func(t *testing.T) {
			content, err := os.ReadFile(filepath.Join("..", "..", "..", "docs", name))
			if err != nil {
				t.Fatal(err)
			}
			g := sit(t, settings.Settings{Language: language})
			g.seed = func() uint64 { return 1 }
			g.openHome()
			tables := strings.Split(string(content), "|---|---|")
			for row := range strings.Lines(tables[1] + tables[2]) {
				if cells := strings.Split(row, "|"); len(cells) > 2 {
					for _, pressed := range quoted.FindAllStringSubmatch(cells[1], -1) {
						g.keys(strings.ReplaceAll(pressed[1], " ", "_"))
					}
				}
			}
			g.did("apply")
			if boss := g.fightPage().view.board.Combatants[2]; *boss.HP != (view.Gauge{Now: 29, Max: 60}) || len(g.fightPage().view.board.Combatants) != 6 {
				t.Errorf("the boss has %v:\n%s", *boss.HP, g.screen())
			}
		})
	}
}
