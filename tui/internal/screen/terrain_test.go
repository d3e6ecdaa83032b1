package screen

import (
	"fmt"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

const openGround = `system: horror
combatants:
  - {name: Lin, side: pc, at: 0}
  - {name: Guard, at: [9, 3]}
`

const depot = `system: horror
title: The Depot
terrain:
  - {wall: [[0, 1], [0, 10], [30, 10], [36, 4], [36, -10], [0, -10], [0, -1]]}
  - {door: [[0, -1], [0, 1]], name: Gate, open: true}
  - {wall: [[14, 10], [14, 7]]}
  - {door: [[14, 7], [14, 4]], name: Hatch, open: true}
  - {wall: [[14, 4], [14, -10]]}
  - {wall: [[14, -4], [18, -4]]}
  - {door: [[18, -4], [20, -4]], name: Vault}
  - {wall: [[20, -4], [24, -4], [24, -10]]}
  - {cover: [7, -6], radius: 2, name: Crates}
  - {cover: [29, -6], radius: 2, name: Drums}
combatants:
  - {name: Lin, side: pc, at: [-5, -4], speed: 32, initiative: 40, skills: {stealth: 4}, sneaking: true}
  - {name: Guard, at: [30, 1], facing: [14, 5], skills: {investigation: 2}}
  - {name: Clerk, at: [19, -8], facing: [19, -10], height: 2, skills: {investigation: 1}}
`

func (g *gm) hasPieces(want int) {
	g.Helper()
	if got := g.fightPage().view.board.Terrain; len(got) != want {
		g.Fatalf("the terrain is %v, want %d pieces:\n%s", got, want, g.screen())
	}
}

// placeCell returns a cell of the map that stands for a place.
func (g *gm) placeCell(x, y int) tea.Mouse {
	g.Helper()
	g.draw()
	for i := range g.Width * g.Height {
		if got, _ := g.canvas.KindAt(canvas.PlaceSpot, i%g.Width, i/g.Width); got == (canvas.Spot{Kind: canvas.PlaceSpot, X: x, Y: y}) {
			return tea.Mouse{X: i % g.Width, Y: i / g.Width, Button: tea.MouseLeft}
		}
	}
	g.Fatalf("%d,%d is not in view:\n%s", x, y, g.screen())
	return tea.Mouse{}
}

func (g *gm) dragMouse(from, to tea.Mouse) {
	g.send(tea.MouseClickMsg(from))
	g.send(g.sift(nil, tea.MouseMotionMsg(to)))
	g.send(g.sift(nil, tea.MouseReleaseMsg(to)))
}

func (g *gm) clickPlace(x, y int) { g.dragMouse(g.placeCell(x, y), g.placeCell(x, y)) }

func TestARoomWithADoorByKeys(t *testing.T) {
	g := playing(t, openGround)
	g.keys("M L Enter LL K")
	g.sees("10 × 5 m")
	g.keys("Enter")
	g.did("terrain wall 5,0 15,0 15,5 5,5 5,0")
	g.keys("d jj Enter Enter")
	g.did(`terrain door "Door 1" 15,2 15,4`)
	g.keys("g")
	g.did(`door "Door 1" open`)
	g.sees("Door 1, open door")
	g.keys("u u")
	g.hasPieces(1)
	g.keys("x")
	g.hasPieces(0)
	g.keys("x")
	g.sees("No terrain is under the cursor")
	g.keys("Esc")
	if _, open := g.Top().(*terrainEditor); open {
		t.Error("Esc left the editor open")
	}
}

func TestFiveRoomsAndTheirDoorsTakeAtMostFortyKeys(t *testing.T) {
	g := playing(t, openGround)
	g.keys("M J H")
	keys := []string{
		"Enter L L K K Enter E",
		"Enter L L J J Enter S",
		"Enter L K K Enter W",
		"Enter H H K Enter S",
		"Enter H H J Enter N",
	}
	count := 3
	for _, room := range keys {
		g.keys(room)
		count += len(strings.Fields(room))
	}
	g.keys("Esc")
	kinds := map[view.PieceKind]int{}
	for _, p := range g.fightPage().view.board.Terrain {
		kinds[p.Kind]++
	}
	if count++; count > 40 || kinds[view.Door] != 5 || kinds[view.Wall] < 5 {
		t.Errorf("%d keys drew %v:\n%s", count, kinds, g.screen())
	}
}

func TestWindowsLocksAndSecretDoorsByKeys(t *testing.T) {
	g := playing(t, openGround)
	g.keys("M L Enter LL KK Enter i jjj Enter Enter")
	g.did(`terrain window "Window 1" 15,6 15,8`)
	g.keys("s J Enter Enter")
	g.did(`terrain door "Door 1" 15,1 15,3 secret`)
	g.keys("o")
	g.did(`door "Door 1" lock`)
}

func TestThePartySneaksByKeys(t *testing.T) {
	g := playing(t, `system: horror
terrain: [{wall: [[5, -30], [5, 30]]}]
combatants:
  - {name: Lin, side: pc, skills: {stealth: 30}}
  - {name: Bo, side: pc, at: [0, 2], skills: {stealth: 30}}
  - {name: Guard, count: 3, at: [9, 0], perception: 2}
`)
	g.keys("j")
	mover := g.fightPage().view.selected
	g.keys("V Down Enter")
	g.did("party sneak")
	g.sees("Enter settle all 6")
	g.keys("Enter")
	if got := g.fightPage().view.selected; got != mover {
		t.Errorf("after the contests %d is selected, want %d", got, mover)
	}
	g.keys("V Enter 3,1 Enter Enter")
	g.did("party move 3,1")
	g.keys("a")
	g.sees("An attack needs a fight")
}

func TestWallsAndCoverByKeys(t *testing.T) {
	g := playing(t, openGround)
	g.keys("M w 2,2 Enter 8,8 Enter 9,9 Enter Back 12,8 Enter Enter")
	g.did("terrain wall 2,2 8,8 12,8")
	g.keys("d 5,5 Enter Gate Enter")
	g.did("terrain door Gate 5,5 6,6")
	g.keys("10,8 Enter Gate Enter")
	g.sees("there is already a door called Gate")
	g.keys("Esc c -4,4 Enter lll Enter Old_cart Enter")
	g.did(`terrain cover -4,4 radius 3 "Old cart"`)
	g.keys("1,x Enter")
	g.sees("whole metres")
}

func TestTerrainByMouse(t *testing.T) {
	g := playing(t, openGround)
	g.resize(120, 40)
	g.keys("M")
	g.dragMouse(g.placeCell(2, -2), g.placeCell(12, 6))
	g.did("terrain wall 2,-2 12,-2 12,6 2,6 2,-2")
	g.clickOn("w wall")
	for _, corner := range [][2]int{{6, 6}, {6, 2}, {4, 1}, {4, 1}} {
		g.clickPlace(corner[0], corner[1])
	}
	g.did("terrain wall 6,6 6,2 4,1")
	g.clickOn("d door")
	g.clickPlace(8, -2)
	g.keys("Gate Enter Esc")
	g.did("terrain door Gate 7,-2 9,-2")
	for _, want := range []string{"door Gate open", "door Gate shut"} {
		g.clickCell(g.cellOf(canvas.Spot{Kind: canvas.DoorSpot, Name: "Gate"}))
		g.did(want)
	}
}

func TestOnlyTheGMSeesSight(t *testing.T) {
	g := playing(t, depot)
	g.resize(120, 40)
	g.keys("/ Guard Enter")
	g.sees("Guard sees", "Hatch", "·····")
	g.keys("g Enter H v")
	g.sees("Gate", "┏━━")
	g.lacks("·····")
	g.lacks("Hatch")
}

func TestASneakersMoveSaysWhoWouldNotice(t *testing.T) {
	g := playing(t, depot)
	g.resize(120, 36)
	g.keys("m LLLLL KK j")
	g.sees("opponents see", "! seen by Guard at (14,4)")
	g.keys("Enter")
	g.sees("creep", "! seen by Guard at (14,4)")
	g.keys("Esc Esc r Enter m LLLLL KK j")
	g.sees("27 m  creep 16 m  full speed 32 m", "? heard by Clerk")
	g.keys("JJ jj h")
	g.sees("Vault is shut")
}

func TestTheTurnOrderShowsInvisibility(t *testing.T) {
	g := playing(t, openGround+"  - {name: Shade, concealments: [{name: Veil, nature: magic, tier: D}]}")
	g.sees("invisible")
}

func TestGoldenTerrain(t *testing.T) {
	const sneakIn = "m LLLLL KK j"
	for _, tt := range []struct {
		name, keys string
		w, h       int
		language   text.Language
	}{
		{"terrain-80x24", "j", 80, 24, text.English},
		{"terrain-120x40", "j", 120, 40, text.English},
		{"terrain-move", "r Enter " + sneakIn, 120, 36, text.English},
		{"terrain-move-exploring", sneakIn, 80, 24, text.TraditionalChinese},
		{"terrain-editor", "M d L", 80, 24, text.English},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g := sit(t, settings.Settings{Language: tt.language})
			g.resize(tt.w, tt.h)
			g.start(depot)
			g.keys(tt.keys)
			g.looksLike(tt.name)
		})
	}
}

// maze has 200 segments of wall, a sneaker and 29 guards.
func maze() string {
	var b strings.Builder
	b.WriteString("system: horror\nterrain:\n")
	for i := range 100 {
		x, y := i%10*8, i/10*5
		fmt.Fprintf(&b, "  - {wall: [[%d, %d], [%d, %d], [%d, %d]]}\n", x, y+3, x, y, x+6, y)
	}
	b.WriteString("combatants:\n  - {name: Lin, side: pc, at: [-3, -3], skills: {stealth: 4}, sneaking: true}\n")
	for i := range 29 {
		fmt.Fprintf(&b, "  - {name: Guard %d, at: [%d, %d], facing: [90, 60], skills: {investigation: 2}}\n", i+1, i%6*13+10, i/6*10+6)
	}
	return b.String()
}

// BenchmarkMaze is a key while a sneaker's move across a maze is chosen, and the key that opens that map.
func BenchmarkMaze(b *testing.B) {
	g := playing(b, maze())
	g.resize(120, 40)
	b.Run("open", func(b *testing.B) {
		for b.Loop() {
			g.Update(tea.KeyPressMsg{Code: 'm', Text: "m"})
			g.View()
			g.Update(namedKeys["Esc"])
		}
	})
	g.keys("m")
	g.Top().(*mover).cursor.X, g.Top().(*mover).cursor.Y = 66, 42
	g.sees("opponents see", "seen by")
	b.Run("aim", func(b *testing.B) {
		round := []string{"Right", "Right", "Right", "Left", "Left", "Left"}
		for i := 0; b.Loop(); i++ {
			g.Update(namedKeys[round[i%len(round)]])
			g.View()
		}
	})
}

func TestNothingIsSaidTwiceOrCutShortAtEightyColumns(t *testing.T) {
	g := playing(t, `system: horror
terrain: [{wall: [[5, -9], [5, 9]]}]
combatants:
  - {name: Ida, side: pc, skills: {stealth: 2}}
  - {name: Bo, side: pc, skills: {stealth: 2}}
  - {name: Overseer, health: 23, skills: {brawl: 2}}
`)
	g.keys("V Down Enter")
	g.sees("7/7   sneaking") // beside a long wound track
	g.lacks("with circumstances")
	g.keys("Enter : fight_=_9,2,1 Enter a")
	g.sees("✗ Ida has not located Overseer  ")
	g.keys("Enter l")
	g.sees("Enter choose")
}

func TestTheMapCountsThoseOnOneCellWhomItHasNoRoomToName(t *testing.T) {
	g := playing(t, `system: horror
terrain: [{wall: [[30, -10], [30, 4]]}]
combatants:
  - {name: Mara, side: pc, at: [29, -9]}
  - {name: Teo, side: pc, at: [29, -9]}
  - {name: Yun, side: pc, at: [29, -9]}
  - {name: Ida, side: pc, at: [29, -9]}
  - {name: Guard, at: 12}`)
	g.sees("●Mara", "●Teo", "●Yun", "+1 more")
	g.keys(":remove_Ida Enter")
	g.lacks("+1 more")
}

func TestARefusalAboutADoorNamesAKey(t *testing.T) {
	const cell = `system: horror
terrain: [{wall: [[2, 1], [2, 4], [9, 4], [9, -4], [2, -4], [2, -1]]}, {door: [[2, -1], [2, 1]], name: Oak}]
combatants: [{name: Lin, side: pc, at: 0}]`
	const lock = ":door_Oak_lock Enter "
	for _, language := range text.Languages {
		for _, c := range []struct{ encounter, keys, advice, key string }{
			{cell, "m 5,0 Enter", "screen.open_by_key", "g"},
			{cell, ":Lin:_move_5,0 Enter", "screen.open_by_key", "g"},
			{cell, lock + ":Lin:_move_5,0 Enter", "screen.unlock_by_key", "g"},
			{cell, lock + ":door_Oak_open Enter", "screen.unlock_by_key", "g"},
			{openGround, "g", "screen.draw_by_key", "M"},
		} {
			g := sit(t, settings.Settings{Language: language})
			g.resize(160, 40) // so that the advice is on one line
			g.start(c.encounter)
			g.keys(c.keys)
			g.sees(language.T(c.advice, view.Text(""), view.Text(c.key)))
			g.lacks("door Oak open")
			g.lacks("door Oak unlock")
			g.lacks("terrain door")
		}
	}
}
