package screen

import "testing"

const fourAtThePier = `
system: dx3
combatants:
  - {name: Ai, side: pc, erosion: 30}
  - {name: Bo, side: pc, erosion: 30}
  - {name: Cy, side: pc, erosion: 30}
  - {name: Di, side: pc, erosion: 30}
scenes: [Pier, Hold]`

func TestFourPCsEnterASceneInFourKeys(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.within(4, "> Enter Enter Enter")
	for _, c := range g.fightPage().view.board.Combatants {
		if !c.OnScene() || c.Erosion.Rate <= 30 {
			t.Errorf("%s is %s at %d%%, want on the scene with an entry die", c.Name, c.State, c.Erosion.Rate)
		}
	}
}

func TestEntryDiceAreTypedOneByOne(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.keys("> Enter Enter 7 Enter 1 Enter 2 Enter 9 Enter")
	g.did(`scene "Pier" with Ai, Bo, Cy, Di = 7, 1, 2, 9`)
}

func TestEnterDoesNotAskForTheSceneThatItNames(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.resize(120, 40)
	g.sees("Enter scene: Pier", "off the scene")
	g.keys("Enter")
	g.sees("Who enters Pier")
	g.keys("Esc Down Enter")
	g.sees("Who enters Hold")
}

func TestBacktrackIsOfferedByNameWhileScenesRemain(t *testing.T) {
	for _, eLois := range []string{"0", "2"} {
		g := playing(t, fourAtThePier)
		g.enters("scene with all = 1, 1, 1, 1", "add Imp e_lois="+eLois, "fight", "end")
		g.sees("The fight is over   Enter scene: Hold   K backtrack")
	}
}
