package mapview

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/golden"
	"engage/tui/internal/text"
)

var panes = []canvas.Rect{{W: 54, H: 8}, {W: 84, H: 18}, {W: 150, H: 30}}

func TestPictures(t *testing.T) {
	for name, s := range gallery() {
		got := ""
		for _, pane := range panes {
			c := canvas.New(pane.W+2, pane.H+2)
			stride := Draw(c, c.Box(c.Bounds(), canvas.Border, nil, nil), s)
			got += fmt.Sprintf("%d×%d, stride %v\n%s\n", pane.W, pane.H, stride, c.Plain())
		}
		golden.Check(t, name+".golden", got)
	}
}

func anyPicture(t *rapid.T, lettered bool) Picture {
	point := anyPlace(rapid.SampledFrom([]int{1, 6, 50, 1_000_000}).Draw(t, "limit"))
	spec := rapid.SampledFrom([]string{
		"p:Rin%d", "e:Agent %d", "e:Agent %d:down", "a:黒崎%dカイト:flying:riding", "e:%d:rough", "e:\x1b%d" + strings.Repeat("long", 50),
	})
	s := Picture{Ring: true, Language: rapid.SampledFrom(text.Languages).Draw(t, "language")}
	for i, place := range rapid.SliceOfN(point, 1, 30).Draw(t, "places") {
		letter := ""
		if lettered {
			letter = string(rune('A'+i%26)) + strings.Repeat("!", i%2)
		}
		for _, spec := range rapid.SliceOfN(spec, 1, 8).Draw(t, "members") {
			s.Figures = append(s.Figures, at(letter, place.X, place.Y, fmt.Sprintf(spec, len(s.Figures)))...)
		}
	}
	someone := rapid.SampledFrom(s.Figures)
	s.Actor, s.Selected = someone.Draw(t, "actor").Name, someone.Draw(t, "selected").Name
	if rapid.Bool().Draw(t, "moving") {
		s.Move = &Move{
			From: *someone.Draw(t, "mover").At, Cursor: point.Draw(t, "cursor"),
			Reach: rapid.IntRange(0, 60).Draw(t, "reach"), Path: rapid.SliceOfN(point, 0, 4).Draw(t, "path"),
		}
	}
	if rapid.Bool().Draw(t, "camera") {
		keys := rapid.IntRange(-40, 40)
		s.Camera = Camera{keys.Draw(t, "zoom"), keys.Draw(t, "panX"), keys.Draw(t, "panY")}
	}
	return s
}

func anyTrace(t *rapid.T, figures []view.Figure) (trace view.Trace) {
	someone := rapid.SampledFrom(figures)
	for range rapid.IntRange(0, 4).Draw(t, "attacks") {
		by, target := someone.Draw(t, "by"), someone.Draw(t, "target")
		trace.Trails = append(trace.Trails, view.Trail{Who: by.Name, Way: []view.Point{anyPlace(60).Draw(t, "start"), *by.At}})
		trace.Aims = append(trace.Aims, view.Aim{By: by.Name, Target: target.Name, To: *target.At})
		trace.Areas = append(trace.Areas, view.Area{Centre: *target.At, Radius: rapid.IntRange(0, 99).Draw(t, "radius")})
		trace.Blows = append(trace.Blows, view.Blow{Who: target.Name, Kind: view.Harm, Label: view.Say("map.damage", view.Number(1234))})
	}
	return trace
}

func anyPane(t *rapid.T, least int) canvas.Rect {
	return canvas.Rect{X: 3, Y: 2, W: rapid.IntRange(least, 150).Draw(t, "w"), H: rapid.IntRange(least, 30).Draw(t, "h")}
}

func TestNothingLeavesThePane(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, pane := anyPicture(t, rapid.Bool().Draw(t, "lettered")), anyPane(t, 0)
		if s.Figures[0].Engagement == "" && rapid.Bool().Draw(t, "plan") {
			s = withAnyTerrain(t, s)
		}
		s.Trace = anyTrace(t, s.Figures)
		c := canvas.New(pane.W+6, pane.H+4)
		if stride := Draw(c, pane, s); stride.X < 1 || stride.Y < 1 {
			t.Fatalf("stride %v", stride)
		}
		picture := c.Plain()
		Draw(c, pane, s)
		if c.Plain() != picture || strings.Contains(picture, text.Missing) {
			t.Fatalf("a phrase is missing, or the picture changed:\n%s", picture)
		}
		c.Fill(pane, canvas.Plain)
		if strings.TrimSpace(c.Plain()) != "" {
			t.Fatalf("outside the pane:\n%s", c.Plain())
		}
	})
}

func painted(s Picture, pane canvas.Rect) *painter {
	p := newPainter(canvas.New(pane.X+pane.W, pane.Y+pane.H), pane, s)
	p.drawEngagements()
	return p
}

func TestBoxesKeepApartAndInOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s, pane := anyPicture(t, true), anyPane(t, 1)
		p := painted(s, pane)
		for i, a := range p.sites {
			if a.visible && a.box.Intersect(pane) != a.box {
				t.Fatalf("%v leaves the pane", a.box)
			}
			selected := slices.ContainsFunc(a.members, func(e entry) bool { return e.Name == s.Selected })
			wanted := s.Move == nil && s.Camera.PanX == 0 && s.Camera.PanY == 0 && selected || s.Move != nil && s.Move.Cursor == a.at
			if wanted && !a.visible {
				t.Fatalf("%s is out of view:\n%s", a.letter, p.canvas.Plain())
			}
			for _, b := range p.sites[i+1:] {
				if !a.box.Intersect(b.box).Empty() {
					t.Fatalf("%v overlaps %v", a.box, b.box)
				}
				if (a.at.X-b.at.X)*(a.middle().x-b.middle().x) < 0 || (a.at.Y-b.at.Y)*(a.middle().y-b.middle().y) > 0 {
					t.Fatalf("%v and %v are drawn at %v and %v", a.at, b.at, a.box, b.box)
				}
			}
		}
	})
}

func TestViewHoldsStillWithinReach(t *testing.T) {
	for _, pane := range panes {
		move := Move{From: xy(12, 0), Cursor: xy(12, 0), Reach: 20}
		want := painted(spread().moving(move), pane).sites
		for _, move.Cursor = range []view.Point{xy(-8, 0), xy(32, 0), xy(12, 20), xy(12, -20), xy(20, 12), xy(13, 1)} {
			got := painted(spread().moving(move), pane).sites
			if !slices.EqualFunc(got, want, func(a, b site) bool { return a.box == b.box }) {
				t.Errorf("%v: the boxes moved with the cursor at %v", pane, move.Cursor)
			}
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for _, test := range []struct {
		name    string
		picture Picture
	}{
		{"12 in line", inLine()}, {"12 spread", spread()}, {"12 moving", gallery()["move-onto"]}, {"12 tokens", crowd(12, 12, 40, false)},
		{"500 in 20 boxes", crowd(500, 20, 100, true)}, {"500 boxes", crowd(500, 500, 400, true)}, {"500 tokens", crowd(500, 500, 400, false)},
	} {
		for _, pane := range panes[:2] {
			b.Run(fmt.Sprintf("%s/%dx%d", test.name, pane.W, pane.H), func(b *testing.B) {
				c := canvas.New(pane.W, pane.H)
				for b.Loop() {
					Draw(c, pane, test.picture)
				}
			})
		}
	}
}
