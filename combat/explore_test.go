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
	s = playedOn(t, s, "x 4.3 party move 0,0; all: contest all; party move 3,1; ? Ida.at = 3,1; ? Bo.at = 3,1; ? Cy.at = 0,4; party unsneak")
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
