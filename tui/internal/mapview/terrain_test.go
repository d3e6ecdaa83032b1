package mapview

import (
	"slices"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

func wall(corners ...view.Point) view.Piece { return view.Piece{Kind: view.Wall, Corners: corners} }

// depot is two rooms with a slanting wall, a shut door, an open one and some cover.
func depot() Picture {
	s := picture("Lin", "Guard", at("", -6, 0, "p:Lin:sneaking"), at("", 22, 2, "e:Guard"), at("", 7, -5, "e:Sniper"))
	s.Figures[1].Facing, s.Figures[2].Height = &view.Point{X: -1}, 3
	s.Terrain = []view.Piece{
		wall(xy(0, 1), xy(0, 8), xy(24, 8), xy(30, 2), xy(30, -8), xy(0, -8), xy(0, -1)),
		wall(xy(14, 8), xy(14, 5)), wall(xy(14, 3), xy(14, -8)),
		{Kind: view.Door, Name: "Gate", Corners: []view.Point{xy(0, -1), xy(0, 1)}, Open: true},
		{Kind: view.Door, Name: "Hatch", Corners: []view.Point{xy(14, 3), xy(14, 5)}},
		{Kind: view.Cover, Name: "Crates", Corners: []view.Point{xy(24, -4)}, Radius: 2},
	}
	s.Sight = &Sight{Hostile: true, Legend: view.Say("map.watched"), Sees: func(p view.Point) bool {
		return p.X >= 14 && p.X <= 22 && max(p.Y-2, 2-p.Y) <= 22-p.X && max(p.Y, -p.Y) <= 8
	}}
	return s
}

func depotMove() Picture {
	s := depot()
	s.Selected, s.Sight = "Lin", nil
	return s.moving(Move{
		From: xy(-6, 0), Cursor: xy(11, 6), Reach: 20, Creep: 10, Path: []view.Point{xy(-6, 0), xy(0, 1), xy(11, 6)},
		Exposures: []view.Exposure{{At: xy(-3, 1), By: "Guard"}, {At: xy(5, 3), By: "Sniper", Seen: true}},
	})
}

func anyPlace(limit int) *rapid.Generator[view.Point] {
	return rapid.Custom(func(t *rapid.T) view.Point {
		return xy(rapid.IntRange(-limit, limit).Draw(t, "x"), rapid.IntRange(-limit, limit).Draw(t, "y"))
	})
}

// withAnyTerrain adds pieces, and perhaps sight, exposures or a sketch.
func withAnyTerrain(t *rapid.T, s Picture) Picture {
	place := anyPlace(rapid.SampledFrom([]int{3, 40, 1_000_000}).Draw(t, "span"))
	piece := rapid.Custom(func(t *rapid.T) view.Piece {
		return view.Piece{
			Kind: rapid.SampledFrom([]view.PieceKind{view.Wall, view.Door, view.Cover}).Draw(t, "kind"), Name: "門\x1b",
			Corners: rapid.SliceOfN(place, 2, 4).Draw(t, "corners"), Open: rapid.Bool().Draw(t, "open"), Radius: max(1, place.Draw(t, "radius").X),
		}
	})
	s.Terrain, s.Sight = rapid.SliceOfN(piece, 1, 8).Draw(t, "terrain"), depot().Sight
	s.Figures[0].Facing = new(place.Draw(t, "facing"))
	if s.Move != nil {
		s.Move.Creep, s.Move.Exposures = 5, []view.Exposure{{At: place.Draw(t, "seen"), By: s.Actor, Seen: true}}
	} else if cursor := place.Draw(t, "cursor"); rapid.Bool().Draw(t, "sketching") {
		s.Sketch = &Sketch{Frame: FrameFor(s, cursor), Focus: cursor, Cursor: cursor, Draft: piece.Draw(t, "draft")}
	}
	return s
}

func TestTokensKeepToTheirSideOfAWall(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b, place := anyPlace(30).Draw(t, "a"), anyPlace(30).Draw(t, "b"), anyPlace(30).Draw(t, "place")
		// The wall is made long, so that there is no way round it.
		ends := []view.Point{xy(a.X+99*(a.X-b.X), a.Y+99*(a.Y-b.Y)), xy(b.X+99*(b.X-a.X), b.Y+99*(b.Y-a.Y))}
		side := (b.X-a.X)*(place.Y-a.Y) - (b.Y-a.Y)*(place.X-a.X)
		if side == 0 {
			t.Skip("on the wall")
		}
		s, pane := picture("", "", at("", place.X, place.Y, "p:Lin")), anyPane(t, 12)
		s.Terrain, s.Camera.Zoom = []view.Piece{wall(ends...)}, rapid.IntRange(MinZoom, 0).Draw(t, "zoom")
		p := newPainter(canvas.New(pane.X+pane.W, pane.Y+pane.H), pane, s)
		p.drawTokens()
		token := p.standing(place)
		drawnOn := -segment{p.spotOf(a), p.spotOf(b)}.side(token.middle()) // rows count downward
		if p.isWalled(token) || drawnOn*float64(side) <= 0 {
			t.Fatalf("%v is drawn at %v:\n%s", place, token, p.canvas.Plain())
		}
	})
}

func TestAPlanIsTrueToScaleAndHoldsStill(t *testing.T) {
	for _, pane := range panes {
		var corners []cell
		for _, cursor := range []view.Point{xy(-6, 0), xy(3, 3), xy(-2, -3)} {
			p := newPainter(canvas.New(pane.W, pane.H), pane, depot().moving(Move{From: xy(-6, 0), Cursor: cursor, Reach: 40}))
			p.drawTokens()
			corners = append(corners, p.project(xy(30, -8)))
			if p.x.scale != 2*p.y.scale {
				t.Errorf("%v: %g columns and %g rows to the metre", pane, p.x.scale, p.y.scale)
			}
		}
		if len(slices.Compact(corners)) != 1 {
			t.Errorf("%v: the plan moved with the cursor: %v", pane, corners)
		}
	}
}

func TestSightDoesNotSeepThroughAWall(t *testing.T) {
	s := picture("", "", at("", -3, 0, "e:Guard"), at("", 3, 0, "p:Lin"))
	s.Terrain = []view.Piece{wall(xy(0, -3), xy(0, 3))}
	s.Sight = &Sight{Sees: func(p view.Point) bool { return p.X <= 0 }} // a place in a wall is seen from both sides
	c := canvas.New(60, 16)
	Draw(c, c.Bounds(), s)
	if !strings.Contains(c.Plain(), "···┃") || strings.Contains(c.Plain(), "┃·") {
		t.Errorf("the shading should end at the wall:\n%s", c.Plain())
	}
}

func TestAPlanNeedsNeitherColourNorSymbols(t *testing.T) {
	c := canvas.New(84, 18)
	Draw(c, c.Bounds(), depot())
	got := ansi.Strip(c.String(canvas.NewTheme(true, colorprofile.ASCII, true)))
	for _, want := range []string{"+ shut door", "- open door", "// cover", "====", "....", "<*"} {
		if !strings.Contains(got, want) {
			t.Errorf("no %q in:\n%s", want, got)
		}
	}
}
