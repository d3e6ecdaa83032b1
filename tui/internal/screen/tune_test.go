package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

// Ann fells one rat a round, and nothing hurts her.
const ratHunt = `
system: dx3
combatants:
  - {name: Ann, side: pc, initiative: 20, armor: 999, lois: 3, powers: [{name: Bolt, timing: major, check: 8dx+9, attack: 50, range: sight}]}
  - {name: Rat, count: 2, body: 1, max_hp: 5, evasion: 0}
`

var tuneKey = tea.KeyPressMsg{Code: 't', Mod: tea.ModCtrl}

// tuneTo types a goal, and waits for the search.
func (g *gm) tuneTo(goal string) {
	g.typeIn(goal)
	_, cmd := g.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
	g.finishJobs(cmd)
}

func TestOneKeyAppliesATuningAndOneUndoesIt(t *testing.T) {
	g := playing(t, ratHunt)
	g.send(tuneKey)
	g.sees("Rat: count", "Rat: max HP", "another field")
	g.keys("Enter")
	g.tuneTo("5")
	g.looksLike("tune")
	g.keys("Enter")
	g.sees("Rat: count is now 5", "Rat 5")
	g.keys("u")
	if n := len(g.fight().Now().Board().Combatants); n != 3 {
		t.Errorf("%d combatants after undo", n)
	}
}

func TestAMistakeInTuningIsPutRightInPlace(t *testing.T) {
	g := playing(t, ratHunt)
	g.send(tuneKey)
	g.keys("Up Enter")
	g.typeIn("initiativ")
	g.keys("Enter")
	g.tuneTo("20%")
	g.sees("did you mean initiative?", "Rat.initiativ")
	g.typeIn("e")
	g.keys("Enter")
	g.tuneTo("20%")
	g.sees("No value gives 20.0% lost")
	g.keys("Enter")
	if n := g.fight().Len(); n != 0 {
		t.Errorf("%d steps were taken", n)
	}
}
