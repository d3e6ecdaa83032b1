//go:build browser

package page_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/browsertest"
)

func TestBrowserMap(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t)
	horror, dx3 := view.Heading{System: view.Horror}, view.Heading{System: view.DX3}
	pair := []view.Figure{figureAt("Aoi", view.PC, 0, 0), figureAt("Ghoul", view.Enemy, 20, 10)}

	t.Run("each demo is named in full", func(t *testing.T) {
		for _, system := range combat.Systems() {
			demo, err := combat.Demo(system, combat.Options{})
			if err != nil {
				t.Fatal(err)
			}
			board := demo.Opening.Board()
			var figures []view.Figure
			for _, c := range board.Combatants {
				figures = append(figures, c.Figure)
			}
			tab := browser.Open(t, mapFilm(t, board.Heading, figures), browsertest.Phone)
			for _, screen := range []browsertest.Screen{browsertest.Phone, browsertest.Desktop} {
				tab.Resize(screen)
				tab.Picture(fmt.Sprint("map-", system, "-", screen.Width))
				checkMapText(t, tab)
				texts := strings.Join(mapTexts(tab), "\n")
				for _, f := range figures {
					if f.OnScene() && !strings.Contains(texts, f.Name) {
						t.Errorf("at %d px the map lacks %s", screen.Width, f.Name)
					}
				}
				tab.Prefer("dark")
			}
		}
	})

	t.Run("a crowd is true to scale, with y upwards", func(t *testing.T) {
		figures := []view.Figure{figureAt("Aoi", view.PC, 0, 0), figureAt("Far", view.Ally, 32, 0), figureAt("Vague", view.Enemy, 25, 5)}
		figures[1].Height, figures[1].Facing, figures[2].Rough = 3, &view.Point{Y: 4}, true
		for i := range 9 {
			figures = append(figures, figureAt(fmt.Sprint(mook, " ", i+1), view.Enemy, 1+i%3*2, i/3*2))
		}
		tab := browser.Open(t, mapFilm(t, horror, figures), browsertest.Phone)
		tab.Picture("map-crowd")
		checkMapText(t, tab)
		origin := tokenOf(tab, "Aoi")
		scale := origin.to(tokenOf(tab, "Far")) / 32
		for _, f := range figures {
			want := pixel{origin.X + scale*float64(f.At.X), origin.Y - scale*float64(f.At.Y)}
			if got := tokenOf(tab, f.Name); got.to(want) > 0.5 {
				t.Errorf("%s is at %v, want %v", f.Name, got, want)
			}
		}
		for selector, metres := range map[string]string{".scale-bar": tab.Text("#map .scale"), ".region": "10 m"} {
			width := browsertest.Eval[float64](tab, `document.querySelector("#map `+selector+`").getBBox().width`)
			if got := fmt.Sprintf("%.3g m", width/scale); got != metres {
				t.Errorf("%s is %s wide, want %s", selector, got, metres)
			}
		}
		if middleOf(tab, ".facing").Y >= origin.Y || !slices.Contains(mapTexts(tab), "Far +3 m") {
			t.Error("Far should face up, 3 m high:", mapTexts(tab))
		}
	})

	t.Run("names keep off walls and others' tokens", func(t *testing.T) {
		demo, err := combat.Demo(view.Horror, combat.Options{})
		if err != nil {
			t.Fatal(err)
		}
		figures := []view.Figure{
			figureAt("Marianne", view.PC, 4, 2), figureAt("Teodor", view.PC, 28, 10), figureAt("Guardsman", view.Enemy, 23, 10), figureAt("Hound", view.Enemy, 32, 22),
		}
		tab := browser.Open(t, mapFilm(t, demo.Opening.Board().Heading, figures), browsertest.Phone)
		tab.Picture("map-walls")
		covering := browsertest.Eval[[]string](tab, `[...document.querySelectorAll("#map text")].filter((name) => {
			const { x, y, width, height } = name.getBBox();
			return [...document.querySelectorAll("#map path.wall, #map .token")].some((path) => {
				const places = Array.from({ length: path.getTotalLength() / 2 }, (_, i) => path.getPointAtLength(2 * i));
				return places.some((p) => p.x > x && p.x < x + width && p.y > y + 2 && p.y < y + height - 2);
			});
		}).map((name) => name.textContent)`)
		if texts := mapTexts(tab); len(covering) > 0 || !slices.Contains(texts, "Teodor") {
			t.Errorf("of %q, %q lie on a wall or a token", texts, covering)
		}
	})

	t.Run("an area being aimed rings whom it catches, and a friend as a warning", func(t *testing.T) {
		figures := append(slices.Clone(pair), figureAt("Ren", view.PC, 17, 8))
		tab := browser.Open(t, mapFilm(t, horror, figures), browsertest.Phone)
		startChoosing(tab, 0, 40)
		tab.Run(`showOutlook([], {centre: {x: 19, y: 7}, radius: 4, foes: ["Ghoul"], friends: ["Ren"]})`)
		tab.Picture("map-area")
		metre := (tokenOf(tab, "Ghoul").X - tokenOf(tab, "Aoi").X) / 20
		if got := browsertest.Eval[float64](tab, `document.querySelector(".area.risky").r.baseVal.value`) / metre; math.Abs(got-4) > 0.1 {
			t.Errorf("the radius is drawn as %.1f m", got)
		}
		for name, ring := range map[string]string{"Ren": ".caught.risky", "Ghoul": ".caught:not(.risky)"} {
			if middleOf(tab, ring).to(tokenOf(tab, name)) > 1 {
				t.Errorf("%s is not round %s", ring, name)
			}
		}
	})

	t.Run("names keep their numbers and stay text", func(t *testing.T) {
		const markup = "<b>x</b>"
		figures := []view.Figure{figureAt(markup, view.PC, 0, 0)}
		for i := range 3 {
			figures = append(figures, figureAt(fmt.Sprint(mook, " ", i+1), view.Enemy, 14, 0))
		}
		door := view.Piece{Kind: view.Door, Name: "<i>&lt;", Corners: []view.Point{{X: 7, Y: 2}, {X: 7, Y: 6}}}
		for _, h := range []view.Heading{dx3, {System: view.Horror, Terrain: []view.Piece{door}}} {
			tab := browser.Open(t, mapFilm(t, h, figures), browsertest.Phone)
			checkMapText(t, tab)
			texts, wanted := mapTexts(tab), []string{markup, "… 1", "… 2", "… 3", "14 m"}
			if h.Terrain != nil {
				wanted[4] = door.Name
			}
			for _, want := range wanted {
				if !slices.ContainsFunc(texts, func(s string) bool { return strings.HasSuffix(s, want) }) {
					t.Errorf("%s: no %q in %q", h.System, want, texts)
				}
			}
		}
	})

	t.Run("a tap gives its place after a drag and a pinch", func(t *testing.T) {
		tab := browser.Open(t, mapFilm(t, horror, pair, pair), browsertest.Phone)
		startChoosing(tab, 0, 12)
		home, middle := tokenOf(tab, "Aoi"), middleOf(tab, ".surface")
		scale := (tokenOf(tab, "Ghoul").X - home.X) / 20
		if got := browsertest.Eval[float64](tab, `document.querySelector(".reach").r.baseVal.value`) / scale; math.Abs(got-12) > 0.1 {
			t.Errorf("the reach is drawn as %.1f m", got)
		}
		slide(tab, []pixel{home}, []pixel{middle})
		slide(tab, []pixel{{middle.X - 40, middle.Y}, {middle.X + 40, middle.Y}}, []pixel{{middle.X - 60, middle.Y}, {middle.X + 60, middle.Y}})
		expectPicks(t, tab, "")
		tab.Press(kb.ArrowRight)
		if got := tokenOf(tab, "Aoi"); got.to(middle) > 1 {
			t.Errorf("a step later Aoi is at %v, not where she was dragged to, %v", got, middle)
		}
		scale *= 1.5
		tab.TapAt(middle.X+4.3*scale, middle.Y-1.8*scale)
		tab.TapAt(middle.X-3*scale, middle.Y+2*scale)
		expectPicks(t, tab, "4,2 -3,-2")
		tab.Run(`showOutlook([{x: 0, y: 0}, {x: -1, y: -2}, {x: -2, y: -2}])`)
		tab.Picture("map-way")
		if got, want := middleOf(tab, ".stop"), (pixel{middle.X - 2*scale, middle.Y + 2*scale}); got.to(want) > 1 {
			t.Errorf("the way stops at %v, want %v", got, want)
		}
		tab.Tap("#map-whole")
		if got := tokenOf(tab, "Aoi"); got.to(home) > 1 {
			t.Errorf("on the whole map Aoi is at %v, want %v", got, home)
		}
		tab.Tap("#map-out")
		tab.Tap("#map-out")
		ghoul := tokenOf(tab, "Ghoul")
		tab.TapAt(ghoul.X+8, ghoul.Y)
		tab.Run("stopChoosing()")
		tab.TapAt(middle.X, middle.Y)
		expectPicks(t, tab, "20,10")
	})

	t.Run("keys choose a place", func(t *testing.T) {
		tab := browser.Open(t, mapFilm(t, horror, pair), browsertest.Desktop)
		startChoosing(tab, 0, 12)
		tab.Run(`document.querySelector("#map .surface").focus()`)
		tab.Press(kb.ArrowRight + kb.ArrowRight + kb.ArrowUp + kb.Enter)
		expectPicks(t, tab, "2,1")
	})

	t.Run("a small step leaves the view alone", func(t *testing.T) {
		tab := browser.Open(t, mapFilm(t, horror, pair, []view.Figure{pair[0], figureAt("Ghoul", view.Enemy, 17, 9)}), browsertest.Phone)
		aoi, ghoul := tokenOf(tab, "Aoi"), tokenOf(tab, "Ghoul")
		tab.Tap("#forward")
		if tokenOf(tab, "Aoi") != aoi || tokenOf(tab, "Ghoul") == ghoul {
			t.Error("only the ghoul should have moved")
		}
	})

	t.Run("engagements fit a phone, and a tap on one gives its place", func(t *testing.T) {
		var figures []view.Figure
		for i, names := range []string{"Rin,Mei", "Goro", "Kaito,Porter 1,Porter 2", "Conductor", "Kite"} {
			for name := range strings.SplitSeq(names, ",") {
				f := figureAt(name, view.PC, []int{-8, 0, 10, 24, 36}[i], 0)
				f.Engagement, f.Blockaded = string(rune('A'+i)), i == 2
				if len(figures) > 3 {
					f.Side = view.Enemy
				}
				figures = append(figures, f)
			}
		}
		tab := browser.Open(t, mapFilm(t, dx3, figures), browsertest.Phone)
		startChoosing(tab, -8, 19)
		checkMapText(t, tab)
		for _, want := range []string{"A", "E", "Porter 2", "blockaded", "8 m", "10 m", "14 m", "12 m"} {
			if !slices.Contains(mapTexts(tab), want) {
				t.Errorf("no %q in %q", want, mapTexts(tab))
			}
		}
		for _, letter := range "ADC" {
			box := middleOf(tab, fmt.Sprintf("[data-letter=%c]", letter))
			tab.TapAt(box.X, box.Y)
		}
		expectPicks(t, tab, "-8,0 24,0 10,0")
		tab.Run(`showOutlook([{x: -8, y: 0}, {x: 10, y: 0}])`)
		tab.Picture("map-engagements")
		tab.Run(`byId("map").style.flex = "0 0 140px"`)
		tab.Picture("map-engagements-short")
		checkMapText(t, tab)
		for _, name := range []string{"Rin", "Goro", "Kaito", "Kite"} {
			if texts := mapTexts(tab); !strings.Contains(strings.Join(texts, " "), name) {
				t.Errorf("above a seat's controls, no %s in %q", name, texts)
			}
		}
	})

	t.Run("500 combatants among 500 walls", func(t *testing.T) {
		var figures []view.Figure
		var walls []view.Piece
		for i := range 500 {
			x, y := i%25*6, i/25*6
			figures = append(figures, figureAt(fmt.Sprint("Ghoul ", i+1), view.Enemy, x, y))
			figures[i].Engagement = string([]rune{rune('A' + i/26), rune('A' + i%26)})
			walls = append(walls, view.Piece{Kind: view.Wall, Corners: []view.Point{{X: x + 3, Y: y}, {X: x + 3, Y: y + 4}}})
		}
		for _, h := range []view.Heading{dx3, {System: view.Horror, Terrain: walls}} {
			tab := browser.Open(t, mapFilm(t, h, figures), browsertest.Desktop)
			tab.Picture("map-500-" + string(h.System))
			checkMapText(t, tab)
			if n := browsertest.Eval[int](tab, `document.querySelectorAll("#map .pin, #map .token").length`); n < 500 {
				t.Errorf("%s: only %d are drawn", h.System, n)
			}
		}
	})
}
