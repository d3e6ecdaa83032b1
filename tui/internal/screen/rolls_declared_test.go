package screen

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/settings"
)

func TestADeclaredAttackAsksForTheDiceThatAreDue(t *testing.T) {
	for name, c := range map[string]struct{ stats, due string }{
		"a sheet": {"strength: 4, skills: {brawl: 4}", ".ww 5a10"},
		"a card":  {"card: true", "your own pool less 3"},
	} {
		t.Run(name, func(t *testing.T) {
			var copied string
			g := sit(t, settings.Settings{})
			g.clipboard.write = func(s string) error { copied = s; return nil }
			g.start("system: horror\ncombatants:\n- {name: Su, side: pc, " + c.stats + "}\n- {name: Statue, at: 1, armor: 3, health: 30}\n")
			g.keys(": fight_=_9,1 Enter")
			g.Update(tea.PasteMsg{Content: "Su掷骰: 8a10={⑧,⑧,⑧,⑧,1,5,6,2}=4"})
			g.keys(": attack_Statue Enter")
			g.sees("drops 8a10")
			g.pressAndWait(tea.KeyEnter, "")
			if !strings.Contains(copied, c.due) {
				t.Errorf("copied %q, want %q in it", copied, c.due)
			}
			g.Update(tea.PasteMsg{Content: "Su掷骰: 5a10={⑧,⑧,1,5,6}=2"})
			g.keys("Enter")
			g.sees("28/30")
		})
	}
}

func TestASecondTryWithTheRightDiceReplacesTheFirst(t *testing.T) {
	g := playing(t, "system: horror\ncombatants:\n- {name: Su, side: pc, strength: 4, skills: {brawl: 4}}\n- {name: Statue, at: 1, armor: 3, health: 30}\n")
	g.keys(": fight_=_9,1 Enter")
	g.Update(tea.PasteMsg{Content: "Su掷骰: 8a10={⑧,⑧,⑧,⑧,1,5,6,2}=4"})
	g.keys(": attack_Statue Enter")
	g.Update(tea.PasteMsg{Content: "Su掷骰: 5a10={⑧,⑧,1,5,6}=2"})
	g.keys("Enter")
	g.sees("28/30")
	if left := g.fightPage().view.tray.Waiting(); len(left) > 0 {
		t.Errorf("the tray still holds %v", left)
	}
}
