package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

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

func TestAPlannedSceneKeepsItsScenePlayerWhateverIsTicked(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.keys("] MD-1 Enter Down Down Enter")
	g.sees("Who enters with Bo")
	g.keys("Space Enter Enter")
	g.did(`plan "MD-1" with Bo, Ai`)
}

func TestASceneOpensWithItsScenePlayerSelected(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.keys("A Down Down Imp_5_9 Enter Esc")
	g.enters("scene Pier with Cy, Ai = 1, 1")
	g.keys("& Enter Mother Enter")
	g.did("lois Cy add Mother")
}

func TestAPastedEnemyIsPutIntoASceneByItsTitle(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.send(tea.PasteMsg{Content: "■番犬\n【肉体】5 【感覚】2 【精神】1 【社会】1\n【HP】30 【行動値】5\n侵蝕率：100%"})
	g.keys("s ho Enter Enter")
	if scenes := g.fightPage().view.board.Scenes; len(scenes[0].Cast) != 0 || len(scenes[1].Cast) != 1 {
		t.Errorf("the scenes are %v, want the enemy in the second", scenes)
	}
}

func TestTheOutlineLeavesOutABranchThatWasPassedOver(t *testing.T) {
	g := playing(t, fourAtThePier)
	g.enters("plan Deck", "scene Hold with none", "scene Alley with none")
	g.sees("Deck")
	g.lacks("Pier")
}
