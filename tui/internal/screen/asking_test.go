package screen

import (
	"strings"
	"testing"
)

func TestTheListOfLinksHidesTheFightWhileItAsks(t *testing.T) {
	for key, question := range map[string]string{"w": "withdraw this link?", "x": "Stop serving?"} {
		g := serving(t, skirmish)
		g.keys("Q j " + key)
		g.sees(question, "The live page")
		g.lacks("Wolf")
		g.lacks("Turn order")
	}
}

func TestTheTerrainEditorStaysInViewWhileItAsks(t *testing.T) {
	g := playing(t, openGround)
	g.keys("M Enter LL K")
	g.sees("Backspace")
	g.keys("Enter")
	g.sees("Lin stands in", "┏━━━")
	g.lacks("Turn order")
}

func TestAMarkerThatReadsLikePointsIsAskedAbout(t *testing.T) {
	for status, asks := range map[string]bool{"paralysis:3": true, "麻痺3": true, "prone": true, `"prone"`: false, "wet": false, "blind": false} {
		g := playing(t, openGround)
		g.keys(":")
		g.typeIn("status Lin " + status)
		g.keys("Enter")
		if asked := g.fight().Len() == 0; asked != asks || asks && !strings.Contains(g.screen(), "only a marker") {
			t.Errorf("%s: asked %v, want %v:\n%s", status, asked, asks, g.screen())
		}
	}
}

func TestEnterSettlesTheContestsAgainstSeveralSneakers(t *testing.T) {
	g := playing(t, `system: horror
combatants:
  - {name: Lin, side: pc, at: 0, perception: 1, sneaking: true}
  - {name: Guard, at: [30, 1], perception: 1}
  - {name: Lurker, at: [30, 2], perception: 1, sneaking: true}
`)
	g.keys(":")
	g.typeIn("Lin: move 25")
	g.keys("Enter")
	g.sees("3 contests are owed", "Enter settle all 3")
	g.keys("Enter")
	g.lacks("owed")
}

func TestAWeaponsOddsAreShownOnce(t *testing.T) {
	g := playing(t, `system: horror
combatants:
  - {name: Lin, side: pc, at: 0, initiative: 40, skills: {weaponry: 3}, weapons: [{name: Axe, damage: 3}, {name: Knife, damage: 1}]}
  - {name: Guard, at: 1, stamina: 3}
`)
	g.resize(120, 40)
	g.keys(":")
	g.typeIn("fight")
	g.keys("Enter a Enter")
	g.sees("Weapon", "Axe", "Knife")
	if n := strings.Count(g.screen(), "to hit"); n != 2 {
		t.Errorf("two weapons have %d odds:\n%s", n, g.screen())
	}
}

func TestABentWallIsNotNamedAsAStraightOne(t *testing.T) {
	g := playing(t, depot)
	g.resize(120, 40)
	g.keys(":")
	g.typeIn("Lin: move 10,10")
	g.keys("Enter")
	g.sees("the wall that runs from 0,1 round to 0,-1")
}
