package screen

import (
	"testing"

	"engage/combat"
)

// elsewhere gives a command as another client of the host, and lets the screen hear of it.
func (g *gm) elsewhere(line string) {
	g.Helper()
	h, done := g.fightPage().client.host, make(chan error)
	go func() {
		cmd, err := combat.Parse(line)
		if err == nil {
			_, err = h.Do(cmd)
		}
		done <- err
	}()
	if err := <-done; err != nil {
		g.Fatal(err)
	}
	_, g.listening = g.Update(g.listening())
}

func TestAnotherClientsStepLeavesAnOpenDialogAlone(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter - 1")
	g.elsewhere("hurt Rin 7")
	g.sees("20/27", "› 1")
	g.elsewhere("pass")
	g.keys("2 Enter")
	g.did("hurt Aya 12")
}

func TestAnotherClientsUndoRewritesTheLog(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("n first Enter")
	g.elsewhere("undo")
	g.elsewhere("note second")
	g.sees("second")
	g.lacks("first")
}

func TestARollIsNotGivenToAStepThatItWasNotTypedFor(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - {name: Aya, side: pc, sense: 6}
  - {name: Wolf, at: 0, body: 1}`)
	g.keys("Enter :attack_Wolf_=_40 Enter")
	g.Do(submitLine("next", rolling{always: true}))
	g.elsewhere("Wolf: take")
	g.keys("7 Enter")
	g.sees("moved on meanwhile")
	g.did("Wolf: take")
}

func TestAFormSurvivesTheRemovalOfItsCombatant(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("U /armor Enter 3")
	g.elsewhere("remove Aya")
	g.keys("Enter")
	g.sees("moved on meanwhile")
	g.keys("Esc")
	if g.Top() != g.fightPage() {
		t.Errorf("a %T is still open", g.Top())
	}
}

func TestTheScreensOwnStepDoesNotWakeItAgain(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("Enter - 3 Enter u")
	g.fightPage().client.stop() // the listener still receives what was sent before
	if msg := g.listening(); msg != nil {
		t.Errorf("it is woken by %T", msg)
	}
}
