package fight_test

import (
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// TestASweepTellsThePlayersNothing plays rule 7.6 in twin fights: an empty room, and one whose hiders all win.
func TestASweepTellsThePlayersNothing(t *testing.T) {
	const room = `
combatants:
  - {name: Pia, side: pc, skills: {investigation: 2}}
  - {name: Lurker, at: 90, sneaking: true, skills: {stealth: 2}}
  - {name: Ghost, at: 90, secret: true, sneaking: true, skills: {stealth: 2}}
`
	type told struct {
		View           view.Players
		Log            []view.Entry
		Asked, Preview []view.Roll
	}
	sweep := func(verb, rolls string, before ...string) (got told) {
		s, _ := play(t, open(t, room, 1), append(before, "mod Pia dice 1 until check")...)
		line := parse(t, "Pia: "+verb)
		got.Asked, got.Preview = core.Preview(s, line).Rolls[:1], core.Preview(core.Known(s), line).Rolls
		s, log := play(t, s, "Pia: "+verb+" = "+rolls)
		got.View, got.Log = core.Players(s), slices.DeleteFunc(log, func(e view.Entry) bool { return !e.ShownTo(true) })
		return got
	}
	for _, verb := range []string{"search", "listen"} {
		empty := sweep(verb, "2")
		if len(empty.Log) == 0 {
			t.Errorf("the players are not told that Pia tried to %s", verb)
		}
		for name, twin := range map[string]told{
			"nobody found": sweep(verb, "2, 2, 5", "place Lurker 5", "place Ghost 8"),
			"all locked":   sweep(verb, "2", "place Lurker 5", "Pia: search Lurker = 0, 1"),
		} {
			if diff := cmp.Diff(empty, twin); diff != "" {
				t.Errorf("%s, %s:\n%s", verb, name, diff)
			}
		}
		// Against the invisible alone the pool is larger (5.4), which only the GM's own prompt shows.
		unseen := sweep(verb, "2, 5", "place Ghost 2", "invisible Ghost")
		unseen.Asked = empty.Asked
		if diff := cmp.Diff(empty, unseen); diff != "" {
			t.Errorf("%s, someone invisible:\n%s", verb, diff)
		}
	}
}

func TestThePlayersSeeOnlyTheirOwnSidesInvisibility(t *testing.T) {
	s, _ := play(t, open(t, twoSides, 1), "reveal Lurker", "invisible Pia, Guard", "locate Pia Guard precise")
	for i, want := range []struct{ gm, players bool }{{true, true}, {true, false}, {false, false}} {
		gm, players, known := core.Board(s).Combatants[i], core.Players(s).Figures[i], core.Board(core.Known(s)).Combatants[i]
		if gm.Invisible != want.gm || players.Invisible != want.players || known.Invisible != want.players {
			t.Errorf("%s is invisible: %v to the GM, %v and %v to the players; want %+v", gm.Name, gm.Invisible, players.Invisible, known.Invisible, want)
		}
	}
}
