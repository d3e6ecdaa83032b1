package combat_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

// The hall, the study and the crypt stand in a row, and share their sides. Ida is in the hall.
const manor = `system: horror
terrain:
  - {wall: [[20, -5], [30, -5], [30, 5], [20, 5], [20, -5]], name: Crypt}
  - {wall: [[0, -5], [10, -5], [10, 5], [0, 5], [0, -5]], name: Hall}
  - {wall: [[10, -5], [20, -5], [20, 5], [10, 5], [10, -5]], name: Study}
  - {door: [[10, -1], [10, 1]], name: Oak, locked: true}
  - {door: [[20, -1], [20, 1]], name: Panel, secret: true}
  - {cover: [12, 4], radius: 1, name: Desk}
  - {cover: [25, 0], radius: 1, name: Coffin}
combatants:
  - {name: Ida, side: pc, at: [2, 0]}
`

func playedOn(t *testing.T, s combat.Snapshot, script string) combat.Snapshot {
	t.Helper()
	for line := range strings.SplitSeq(script, "; ") {
		if line != "" {
			s = playLine(t, s, line)
		}
	}
	return s
}

func TestThePlayersMapGrows(t *testing.T) {
	for script, want := range map[string]string{
		"":                              "Hall Oak",
		"door Oak break":                "Hall Oak Study",
		"door Oak break; door Oak shut": "Hall Oak Study",
		"door Oak break; Ida: move 9,0": "Desk Hall Oak Study",
		"status Ida +blind; door Oak break; Ida: move 15,0": "Hall Oak",
		"place Ida 15,0; door Panel reveal":                 "Desk Hall Oak Panel Study",
		"place Ida 15,0; door Panel open":                   "Coffin Crypt Desk Hall Oak Panel Study",
		"terrain window Slit 10,3 10,4":                     "Desk Hall Oak Slit Study",
		"reveal terrain":                                    "Coffin Crypt Desk Hall Oak Study",
		// The desk is out of sight at both ends of this move.
		"place Ida 8,4; door Oak break; Ida: move 8,-4; door Oak shut": "Desk Hall Oak Study",
	} {
		var names []string
		for _, p := range playedOn(t, opening(t, manor), script).Players().Terrain {
			if names = append(names, p.Name); p.Locked || p.Secret {
				t.Errorf("after %q the players are shown %+v", script, p)
			}
		}
		slices.Sort(names)
		if got := strings.Join(slices.Compact(names), " "); got != want {
			t.Errorf("after %q the players know %s, want %s", script, got, want)
		}
	}
}

func TestAnUnseenDoorLeavesNoGap(t *testing.T) {
	const shed = "{wall: [[5, 0], [10, -5], [15, -5], [15, 5], [10, 5], [5, 0]]}"
	s := opening(t, mapped(shed, "{door: [[15, -1], [15, 1]], name: Back, open: true}")+"combatants: [{name: Ida, side: pc}]")
	got := s.Players().Terrain
	if len(got) != 1 || len(got[0].Corners) != 6 || got[0].Corners[0] != got[0].Corners[5] {
		t.Errorf("from the front the players see %v, want one ring of wall", got)
	}
}

func TestASeatsWayIsWorkedOutOnWhatThePlayersKnow(t *testing.T) {
	s := playedOn(t, opening(t, manor), "door Oak break; status Ida +blind; terrain wall 15,-5 15,5")
	seat, _ := s.Seat(1)
	if p, err := seat.Preview("move 18,0"); err != nil || p.Refusal != nil {
		t.Errorf("a wall that nobody has seen is in the seat's way: %v, %v", err, p.Refusal)
	}
	if _, err := seat.Command("move 18,0"); !errors.Is(err, combat.ErrForTheGM) {
		t.Errorf("the move got %v, want it left to the GM", err)
	}
}

func TestThePartyActsAsOne(t *testing.T) {
	s := playedOn(t, opening(t, `system: horror
terrain: [{wall: [[5, -30], [5, 30]]}]
combatants:
  - {name: Ida, side: pc, skills: {stealth: 30}}
  - {name: Bo, side: pc, at: [0, 2], skills: {stealth: 30}}
  - {name: Cy, side: pc, at: [0, 4], health: 5, hp: 0}
  - {name: Guard, count: 3, at: [9, 0], perception: 3}`), "party sneak")
	if got := s.Prompt().Options[0]; got.Line != "all: contest all" || !strings.Contains(got.Label.String(), "6") {
		t.Fatalf("Enter would do %+v, want all 6 contests settled", got)
	}
	s = playedOn(t, s, "x 4.3 party move 0,0; all: contest all; party move 3,1; ? Ida.at = 3,1; ? Bo.at = 2,1; ? Cy.at = 0,4; party unsneak")
	playedOn(t, s, "fight; x 6.3 party move 0,0")
}

func TestAnEditSavesOnlyThePiecesThatItTouches(t *testing.T) {
	file := manor
	for x := range 200 {
		file = strings.Replace(file, "combatants:", fmt.Sprintf("  - {wall: [[%d, 20], [%d, 25]]}\ncombatants:", x, x), 1)
	}
	path := filepath.Join(t.TempDir(), "manor.jsonl")
	fight := combat.Start(opening(t, file))
	noError(t, fight.SaveAs(path))
	defer func() { noError(t, fight.Close()) }()
	script := []string{"door Oak break", "terrain door Gate 0,-1 0,1", "terrain remove 1", "terrain wall 2,2 3,3", "door Panel open", "reveal terrain", "undo"}
	for _, line := range script {
		_, err := tryLine(fight, line)
		noError(t, err)
	}
	data, err := os.ReadFile(path)
	noError(t, err)
	for i, line := range slices.Collect(strings.Lines(string(data)))[1:] {
		if len(line) > 1500 {
			t.Errorf("%s wrote %d bytes", script[i], len(line))
		}
	}
	loaded, err := combat.Review(path)
	noError(t, err)
	defer func() { noError(t, loaded.Close()) }()
	for name, terrain := range map[string]func(combat.Snapshot) []view.Piece{
		"the GM's":     func(s combat.Snapshot) []view.Piece { return s.Board().Terrain },
		"the players'": func(s combat.Snapshot) []view.Piece { return s.Players().Terrain },
	} {
		if diff := cmp.Diff(terrain(fight.Now()), terrain(loaded.Now())); diff != "" {
			t.Errorf("%s map came back changed:\n%s", name, diff)
		}
	}
}

func TestPlayersCannotTellThatADoorMovedOutOfSight(t *testing.T) {
	// Ida has been round the hall and the study, and is back in the hall behind a shut door.
	const toured = "door Oak break; terrain door Back 14,5 16,5; Ida: move 15,0; Ida: move 2,0; door Oak shut; add Rat at=15,4"
	still, _ := witness(t, manor, toured)
	for _, script := range []string{"Rat: open Back", "door Back open; door Back shut", "door Back open; door Back lock", "door Panel open"} {
		if moved, _ := witness(t, manor, toured+"; "+script); !cmp.Equal(still.View, moved.View) || !cmp.Equal(still.Log, moved.Log) {
			t.Errorf("%q shows:\n%s%s", script, cmp.Diff(still.View, moved.View), cmp.Diff(still.Log, moved.Log))
		}
	}
	for script, want := range map[string]string{
		"door Back open; door Oak open; Ida: move 15,0":      "Back Oak",
		"door Panel open; door Oak open":                     "Oak Panel",
		"status Ida +blind; door Oak open":                   "",
		"status Ida +blind; door Oak open; Ida: move 8,0":    "Oak",
		"status Ida +blind; place Ida 18,0; door Panel open": "Panel",
	} {
		s, _ := witness(t, manor, toured+"; "+script)
		var open []string
		for _, p := range s.View.Terrain {
			if p.Open {
				open = append(open, p.Name)
			}
		}
		if slices.Sort(open); strings.Join(open, " ") != want {
			t.Errorf("after %q the players have %v open, want %s", script, open, want)
		}
	}
}

func TestPlayersSeeNothingOfASceneWhileItIsBuilt(t *testing.T) {
	const (
		bare    = "system: horror\noptions: {sight: lines}\n"
		built   = "add Ida side=pc; add Rat; add Bat at=-5; terrain wall 5,-5 15,-5 15,5 5,5 5,-5 name Den; dark off"
		planned = bare + "combatants: [{name: Kit, side: pc}]\nscenes: [{title: A, combatants: [{name: Old}]}, {title: B}]"
	)
	for _, c := range []struct{ encounter, script, want string }{
		{bare, built, "Ida"},
		{bare, built + "; reveal Rat", "Ida Rat"},
		{bare, built + "; next", "Ida Bat Den"},
		{bare, built + "; fight = 5, 4, 3", "Ida Bat Den"},
		{bare, built + "; next; add Gnat at=1", "Ida Bat Gnat Den"},
		{planned, "scene with all", "Kit Old"},
		{planned, "scene with all; scene with all; " + built, "Kit Ida"},
	} {
		s, _ := witness(t, c.encounter, c.script)
		var known []string
		for _, f := range s.View.Figures {
			known = append(known, f.Name)
		}
		for _, p := range s.View.Terrain {
			known = append(known, p.Name)
		}
		if got := strings.Join(known, " "); got != c.want {
			t.Errorf("after %q the players know %s, want %s", c.script, got, c.want)
		}
		if log := strings.Join(s.Log, "; "); strings.Contains(log, "Rat") != strings.Contains(c.want, "Rat") {
			t.Errorf("after %q the players read %s", c.script, log)
		}
	}
}

func TestAPartySpreadsOutOnlyWhereThatCostsNothing(t *testing.T) {
	const party = "combatants: [{name: A, side: pc}, {name: B, side: pc}, {name: C, side: pc}, {name: Rat, at: [9, 9]}]"
	for _, c := range []struct{ piece, script string }{
		{"{cover: [30, 30], radius: 1}", "party move 5,0; ? A.at = 5,0; ? B.at = 4,0; ? C.at = 5,-1"},
		{"{door: [[4, -9], [4, 9]], name: Gate, open: true}", "party move 5,0; ? B.at = 5,-1; ? C.at = 5,1"},
		{"{cover: [6, 0], radius: 1}", "party move 5,0; ? B.at = 6,0; ? C.at = 6,-1"},
		// The wall hides 10,0 from the rat, but not 9,0.
		{"{wall: [[9, 3], [30, 3]]}", "party move 10,0; ? B.at = 10,-1; ? C.at = 10,1"},
	} {
		playedOn(t, opening(t, mapped(c.piece)+party), c.script)
	}
}
