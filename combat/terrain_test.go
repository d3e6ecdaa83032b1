package combat_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/combat/view"
)

const storeroom = `system: horror
terrain:
  - {wall: [[4, 1], [4, 5], [9, 5], [9, -5], [4, -5], [4, -1]]}
  - {door: [[4, -1], [4, 1]], name: Trap door}
  - {door: [[0, 9], [2, 9]], name: Gate, open: true}
  - {wall: [[-8, 0], [-6, 0]], name: Rail}
  - {cover: [7, 0], radius: 2, name: Casks}
combatants:
  - {name: Ida, side: pc, at: [0, 7]}
  - {name: Rat, at: [7, 3]}
`

// mapped is a file whose first piece of terrain stands on line 3.
func mapped(pieces ...string) string {
	return "system: horror\nterrain:\n- " + strings.Join(pieces, "\n- ") + "\n"
}

func TestFaultsOfTerrainAreNamedByLine(t *testing.T) {
	const door = "{door: [[0, 0], [0, 2]], name: Gate}"
	for file, want := range map[string]string{
		mapped(door, "{wall: [[1, 2]]}"):                                    "4 terrain.short_wall",
		mapped("{wall: [1, 2]}"):                                            "3 terrain.short_wall",
		mapped("{wall: [[1, 2], [1, 2]]}"):                                  "3 terrain.short_wall",
		mapped("{wall: [[1, 2], [1, 2, 3]]}"):                               "3 value.not_place",
		mapped("{wall: [[1, 2], [1.5, 3]]}"):                                "3 value.not_number",
		mapped("{wall: [[1, 2], [1, 3]], open: true}"):                      "3 terrain.only_doors_open",
		mapped("{wall: [[1, 2], [1, 3]], radius: 2}"):                       "3 terrain.only_cover_radius",
		mapped("{door: [[0, 0], [0, 2]]}"):                                  "3 terrain.door_name",
		mapped("{door: [[0, 0], [0, 2], [2, 2]], name: Gate}"):              "3 terrain.door_ends",
		mapped(door, "{door: [[5, 0], [5, 2]], name: GATE}"):                "4 terrain.door_twice(GATE)",
		mapped("{cover: [1, 2]}"):                                           "3 terrain.cover_radius",
		mapped("{cover: [1, 2], radius: -1}"):                               "3 value.out_of_range",
		mapped("{cover: [[1, 2], [3, 4]], radius: 1}"):                      "3 terrain.cover_centre",
		mapped("{name: Moat}"):                                              "3 terrain.one_kind",
		mapped("wall"):                                                      "3 terrain.one_kind",
		mapped("{wall: [[1, 2], [1, 3]], cover: 4}"):                        "3 terrain.one_kind",
		mapped("{wal: [[1, 2], [1, 3]]}"):                                   "3 unknown.near(wal, wall)",
		mapped(slices.Repeat([]string{"{cover: 1, radius: 1}"}, 502)...):    "503 limit.terrain(500)",
		strings.Replace(mapped(door), "horror", "dx3", 1):                   "2 terrain.other_game",
		"system: horror\nscenes:\n- title: Pier\n  terrain:\n  - {wall: 3}": "5 scene.fault(Pier, terrain.short_wall",
	} {
		_, err := combat.Read([]byte(file), combat.Options{})
		problems, _ := errors.AsType[view.Problems](err)
		line, part, _ := strings.Cut(want, " ")
		if len(problems) != 1 || fmt.Sprint(problems[0].Line) != line || !strings.Contains(problems[0].Message.String(), part) {
			t.Errorf("%.200s\ngot %v, want %s", file, err, want)
		}
	}
}

func TestAFilesDoorOpensItsWall(t *testing.T) {
	witness(t, `
system: horror
terrain: [{door: [[2, 1], [5, 2]], name: Gate}, {wall: [[0, 0], [7, 3], [4, 10], [-3, 7], [0, 0]]}]
combatants: [{name: Ida, side: pc, at: [4, -2]}]`, "door Gate open; Ida: move 3,3")
}

func TestDoubtfulTerrainIsNoted(t *testing.T) {
	for file, want := range map[string]string{
		storeroom: "",
		mapped("{wall: [[0, 0], [0, 9]]}", "{door: [[0, 4], [0, 6]], name: Gate}"): "",
		storeroom + "scenes: [Pier]": "terrain.outside_scenes",
	} {
		e, err := combat.Read([]byte(file), combat.Options{})
		noError(t, err)
		var got string
		for _, note := range e.Notes {
			got += note.Message.Text
		}
		if got != want {
			t.Errorf("%s\nis noted with %q, want %q", file, got, want)
		}
	}
}

func sameTerrain(t *testing.T, what string, want, got []view.Piece) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" || len(want) == 0 {
		t.Errorf("%s has other terrain:\n%s", what, diff)
	}
}

func TestTerrainIsTheSameEverywhere(t *testing.T) {
	f := doLines(t, combat.Start(opening(t, storeroom)), "door Trap open", "terrain cover 1,1 radius 3")
	s := f.Now()
	want := s.Board().Terrain
	sameTerrain(t, "the players' view", want, s.Players().Terrain)
	sameTerrain(t, "the known fight", want, s.Known().Board().Terrain)
	sameTerrain(t, "the written file", want, opening(t, string(s.Encounter())).Board().Terrain)
	sameTerrain(t, "the save", want, reopen(t, combat.Resume, saveOf(t, f)).Now().Board().Terrain)

	empty := opening(t, "system: horror")
	commands, _, err := empty.Recruit(s.Encounter())
	noError(t, err)
	for _, c := range commands {
		empty, _, err = combat.Apply(empty, c)
		noError(t, err)
	}
	sameTerrain(t, "an empty fight that took the file in", want, empty.Board().Terrain)

	for _, players := range []bool{false, true} {
		data, err := f.JSON(f.Len(), players)
		noError(t, err)
		for _, piece := range []string{`{"door":[[4,-1],[4,1]],"name":"Trap door","open":true}`, `{"cover":[1,1],"radius":3}`, `{"wall":[[-8,0],[-6,0]],"name":"Rail"}`} {
			if !strings.Contains(string(data), piece) {
				t.Errorf("%s lacks %s", data, piece)
			}
		}
	}
	sameTerrain(t, "the fight after undo", opening(t, storeroom).Board().Terrain, doLines(t, f, "undo", "undo").Now().Board().Terrain)
}

func TestOnlyAStepThatChangesTerrainSavesIt(t *testing.T) {
	f := doLines(t, combat.Start(opening(t, storeroom)), "Ida: move 1,7", "door Gate open", "add Bat", "door Gate shut", "fight = 3, 2, 1")
	if n := strings.Count(contentOf(t, saveOf(t, f)), `"pieces"`); n != 5+1 { // each piece at the opening, and the gate that was shut
		t.Errorf("the terrain is in the save %d times", n)
	}
}

func TestImpossibleTerrainIsDamage(t *testing.T) {
	path := saveOf(t, combat.Start(opening(t, storeroom)))
	sound := asFormat1(contentOf(t, path))
	for old, edited := range map[string]string{
		`"kind":"cover"`:  `"kind":"moat"`,
		`"name":"Gate"`:   `"name":"trap door"`,
		`"name":"Rail"`:   `"name":"\u001b[2J"`,
		`[{"x":7,"y":0}]`: `[]`,
		`{"x":-8,"y":0}`:  `{"x":-8000000000,"y":0}`,
		`"radius":2`:      `"radius":-2`,
		`{"x":0,"y":9},`:  ``,
	} {
		overwrite(t, path, strings.Replace(sound, old, edited, 1))
		if _, err := combat.Resume(path); faultOf(err) != "1: save.damaged_header" {
			t.Errorf("with %s for %s: %v", edited, old, err)
		}
	}
}

func TestRule9_7ASceneOpensWithItsOwnTerrain(t *testing.T) {
	s := opening(t, `system: horror
combatants: [{name: Ida, side: pc}]
scenes:
  - {title: Yard, terrain: [{cover: [3, 3], radius: 1}]}
  - {title: Hall, terrain: [{door: [[5, 0], [5, 2]], name: Arch}]}
`)
	if early := s.Players().Terrain; early != nil {
		t.Errorf("the players see %v before its scene", early)
	}
	f := doLines(t, combat.Start(opening(t, string(s.Encounter()))), "scene with Ida")
	sameTerrain(t, "the yard", []view.Piece{{Kind: view.Cover, Corners: []view.Point{{X: 3, Y: 3}}, Radius: 1}}, f.Now().Board().Terrain)
	f = doLines(t, reopen(t, combat.Resume, saveOf(t, f)), "scene with Ida")
	sameTerrain(t, "the hall", []view.Piece{{Kind: view.Door, Name: "Arch", Corners: []view.Point{{X: 5}, {X: 5, Y: 2}}}}, f.Now().Board().Terrain)
}

func previewOf(tb testing.TB, s combat.Snapshot, line string) view.Preview {
	tb.Helper()
	cmd, err := combat.Parse(line)
	noError(tb, err)
	return s.Preview(cmd)
}

func TestRule7_2APreviewHasTheWayOrItsObstacle(t *testing.T) {
	s := opening(t, storeroom)
	if got := previewOf(t, s, "Ida: move 6,3").Refusal.Message.String(); !strings.Contains(got, "terrain.door_in_way(6,3, terrain.the_door(Trap door)") {
		t.Errorf("behind a door: %s", got)
	}
	if got := previewOf(t, played(t, storeroom, "terrain wall 4,-1 4,1"), "Ida: move 6,3").Refusal.Message.String(); !strings.Contains(got, "terrain.no_way(6,3, terrain.the_bent_wall(4,1, 4,-1)") {
		t.Errorf("behind a wall: %s", got)
	}
	want := []view.Point{{Y: 7}, {X: 4, Y: 1}, {X: 6, Y: 3}}
	if got := previewOf(t, played(t, storeroom, "door Trap open"), "Ida: move 6,3").Path; !slices.Equal(got, want) {
		t.Errorf("the way is %v", got)
	}
	if got := previewOf(t, played(t, storeroom, "place Ida 1,9"), "door Gate shut").Caution.Text; got != "terrain.caught" {
		t.Errorf("shutting a door on someone: %q", got)
	}
}

func TestTheNearestDoorComesFirst(t *testing.T) {
	s := opening(t, storeroom)
	for i, want := range []string{"door Gate shut", `door "Trap door" open`} {
		id := s.Board().Combatants[i].ID
		asked, err := s.Guide("door", id, 0)
		noError(t, err)
		answered, err := s.Guide("door", id, 0, view.Answer{asked.Question.Choices[0].Value})
		noError(t, err)
		if answered.Line != want {
			t.Errorf("got %q, want %q", answered.Line, want)
		}
	}
	if got := s.Complete("door T"); !slices.Equal(got, []string{`door "Trap door"`}) {
		t.Errorf("completion gives %q", got)
	}
}

// BenchmarkExplore is one move from corner to corner of a maze of 315 walls, few of which the players have seen.
func BenchmarkExplore(b *testing.B) {
	var walls []string
	rng := seeded(1)
	for cell := range 315 { // each has a wall on one of two sides, which leaves one way through
		x, y, side := cell%21*4+4, cell/21*4+4, rng.IntN(2)*4
		walls = append(walls, fmt.Sprintf("{wall: [[%d, %d], [%d, %d]]}", x, y, x-side, y-4+side))
	}
	s := opening(b, mapped(walls...)+"combatants: [{name: Ida, side: pc, at: [82, 2]}]")
	move := parsed(b, "Ida: move 2,58")
	for b.Loop() {
		_, _, err := combat.Apply(s, move)
		noError(b, err)
	}
}

// BenchmarkMoveAmongWalls previews a sneaker's moves among 30 combatants, in 49 rooms of 245 segments.
func BenchmarkMoveAmongWalls(b *testing.B) {
	var pieces []string
	for room := range 49 {
		x, y := room%7*14, room/7*14
		pieces = append(pieces,
			fmt.Sprintf("{wall: [[%d, %d], [%[1]d, %[3]d], [%[4]d, %[3]d], [%[4]d, %[2]d], [%[5]d, %[2]d]]}", x, y, y+10, x+10, x+2),
			fmt.Sprintf("{door: [[%d, %d], [%d, %[2]d]], name: D%[4]d, open: %t}", x, y, x+2, room, room%2 == 0))
	}
	file := mapped(pieces...) + "combatants:\n- {name: Ida, side: pc, at: [-3, -3], sneaking: true}\n"
	for i := range 29 {
		file += fmt.Sprintf("- {name: G%d, at: [%d, %d]}\n", i, i%7*14+5, i/7*14+5)
	}
	for name, line := range map[string]string{"across": "Ida: move 89,89", "shut out": "Ida: move 75,89", "toward": "Ida: move toward 84,89"} {
		b.Run(name, func(b *testing.B) {
			s := opening(b, file)
			for b.Loop() {
				previewOf(b, s, line)
			}
		})
		b.Run(name+", on new terrain", func(b *testing.B) {
			s := opening(b, file)
			for b.Loop() {
				edited, err := apply(s, "door D1 open")
				noError(b, err)
				previewOf(b, edited, line)
			}
		})
	}
}
