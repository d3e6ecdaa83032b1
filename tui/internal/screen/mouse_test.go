package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/canvas"
	"engage/tui/internal/settings"
	"engage/tui/internal/ui"
)

const pointing = `system: dx3
combatants:
  - {name: Rin, side: pc, initiative: 12, hp: 27, at: 0}
  - {name: Wolf, side: enemy, initiative: 6, hp: 15, at: 10}
  - {name: Crow, side: enemy, initiative: 4, hp: 11, at: 0}
`

func (g *gm) clickCell(x, y int) { g.send(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft}) }

// clickOn clicks the last place where a text is drawn.
func (g *gm) clickOn(s string) {
	g.Helper()
	g.clickCell(g.where(s))
}

func (g *gm) wheelOn(s string, button tea.MouseButton, notches int) {
	g.Helper()
	x, y := g.where(s)
	for range notches {
		g.send(tea.MouseWheelMsg{X: x, Y: y, Button: button})
	}
}

// cellOf returns the first cell that is marked as a spot.
func (g *gm) cellOf(want canvas.Spot) (x, y int) {
	g.Helper()
	g.draw()
	for i := range g.Width * g.Height {
		if got, _ := g.canvas.At(i%g.Width, i/g.Width); got == want {
			return i % g.Width, i / g.Width
		}
	}
	g.Fatalf("%+v is nowhere:\n%s", want, g.screen())
	return 0, 0
}

func (g *gm) hasSelected(want string) {
	g.Helper()
	if got := g.fightPage().view.figure().Name; got != want {
		g.Fatalf("%s is selected, want %s:\n%s", got, want, g.screen())
	}
}

func TestMouseSelects(t *testing.T) {
	g := playing(t, pointing)
	g.clickOn("11/23")
	g.hasSelected("Crow")
	g.clickCell(g.cellOf(canvas.Spot{Kind: canvas.CombatantSpot, Name: "Wolf"})) // on the map
	g.hasSelected("Wolf")
	g.wheelOn("11/23", tea.MouseWheelUp, 5)
	g.hasSelected("Rin")

	g.keys("-")
	g.clickOn("11/23") // a question about Rin is open
	g.hasSelected("Rin")
}

func TestMouseSelectsAPair(t *testing.T) {
	g := playing(t, "horror")
	g.keys("o")
	all := g.fightPage().view.board.Combatants
	g.clickCell(g.cellOf(canvas.Spot{Kind: canvas.PairSpot, Name: all[2].Name, X: 1, Y: 2}))
	if v := g.fightPage().view; v.selected != all[2].ID || v.target != all[1].ID {
		t.Errorf("the pair is %d and %d, want %d and %d", v.selected, v.target, all[2].ID, all[1].ID)
	}
}

func TestMousePicksRowsAndHints(t *testing.T) {
	g := playing(t, pointing)
	g.keys("/")
	g.clickOn("Wolf")
	g.hasSelected("Wolf")
	g.keys("/")
	g.clickCell(g.cellOf(canvas.Spot{Kind: canvas.CombatantSpot, Name: "Crow"})) // on the map
	g.hasSelected("Crow")

	g.clickOn("Enter ")
	g.clickOn("a attack")
	list := g.Top().(*chooser)
	x, y := g.cellOf(canvas.Spot{Kind: canvas.RowSpot, Index: 0})
	for _, want := range []bool{true, false} {
		g.clickCell(x, y)
		if list.Items[0].Ticked != want {
			t.Fatalf("ticked is not %v:\n%s", want, g.screen())
		}
	}
	g.clickOn("Esc ")
	g.sees("a attack")
}

func TestEveryKeyCanBeClicked(t *testing.T) {
	for _, b := range bindings() {
		for _, name := range b.keys.Keys() {
			if k, ok := ui.KeyShownAs(ui.ShowKey(name)); !ok || k.Name != name {
				t.Errorf("a click on %q presses %q (%v), want %q", ui.ShowKey(name), k.Name, ok, name)
			}
		}
	}
	for _, shown := range []string{"0-9", "←→", "23", "10 8 5", ""} {
		if k, ok := ui.KeyShownAs(shown); ok {
			t.Errorf("a click on %q presses %q", shown, k.Name)
		}
	}
}

func TestMouseChoosesAPlace(t *testing.T) {
	g := playing(t, pointing)
	g.keys("P")
	x, y := g.cellOf(canvas.Spot{Kind: canvas.CombatantSpot, Name: "Wolf"})
	g.clickCell(x, y)
	if g.fight().Len() != 0 {
		t.Fatal("the first click did more than aim")
	}
	g.clickCell(x, y)
	g.did("place Rin 10")
}

func TestMouseScrollsAndSeeks(t *testing.T) {
	g := playing(t, pointing)
	g.keys("- 1 Enter - 2 Enter - 3 Enter - 4 Enter")
	g.wheelOn("loses", tea.MouseWheelUp, 1)
	g.sees(g.EnvOf(nil).T("screen.scrolled_back"))

	g.keys("H")
	g.clickCell(g.cellOf(canvas.Spot{Kind: canvas.TimelineSpot, Index: 1}))
	g.sees("■ 1/4")
	g.wheelOn("Wolf", tea.MouseWheelDown, 1)
	g.sees("■ 2/4")
	x, y := g.cellOf(canvas.Spot{Kind: canvas.TimelineSpot, Index: 3})
	drag := tea.MouseMotionMsg{X: x, Y: y, Button: tea.MouseLeft}
	g.send(g.sift(nil, drag))
	g.sees("■ 3/4")
	for _, idle := range []tea.Msg{drag, tea.MouseMotionMsg{X: 1, Y: y}, tea.MouseReleaseMsg{X: x, Y: y}} {
		if g.sift(nil, idle) != nil {
			t.Errorf("%#v would draw a frame", idle)
		}
	}
}

func TestMouseCanBeTurnedOff(t *testing.T) {
	g := sit(t, settings.Settings{NoMouse: true})
	g.start(pointing)
	g.clickOn("11/23")
	g.hasSelected("Rin")
	if mode := g.View().MouseMode; mode != tea.MouseModeNone {
		t.Errorf("the mouse mode is %v", mode)
	}
}

// Clicks and notches on every part of every kind of layer must leave a whole screen.
func TestMouseEverywhere(t *testing.T) {
	for _, game := range []string{"dx3", "horror"} {
		g := playing(t, game)
		for i, script := range []string{"", "Space", "P", "U", "o", "O Enter", "?", "H", "Tab"} {
			g.keys("Esc Esc Esc " + script)
			for cell := i; cell < 80*21; cell += 97 {
				for _, button := range []tea.MouseButton{tea.MouseWheelDown, tea.MouseLeft, tea.MouseWheelUp} {
					g.send(tea.MouseClickMsg{X: cell % 80, Y: cell / 80, Button: button})
				}
				g.straight()
			}
		}
	}
}
