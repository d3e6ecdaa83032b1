//go:build browser

package page_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"engage/combat/view"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

func figureAt(name string, side view.Side, x, y int) view.Figure {
	return view.Figure{Name: name, Side: side, State: view.Up, Turn: view.Ready, Health: view.Unhurt, At: &view.Point{X: x, Y: y}}
}

// mapFilm returns the address of an export with a step for each list of figures.
func mapFilm(t *testing.T, h view.Heading, steps ...[]view.Figure) string {
	t.Helper()
	var film page.Film
	h.Title, h.Round, h.Phase, h.Actor = "Map", 1, view.MainPhase, steps[0][0].Name
	for _, figures := range steps {
		film.Add(page.NewFrame(text.English, h, figures), page.Step{})
	}
	var html strings.Builder
	if err := film.Write(&html, text.English); err != nil {
		t.Fatal(err)
	}
	return browsertest.File(t, html.String())
}

type pixel struct{ X, Y float64 }

func (p pixel) to(q pixel) float64 { return math.Hypot(p.X-q.X, p.Y-q.Y) }

// middleOf returns where on the screen the browser has drawn a part of the map.
func middleOf(tab *browsertest.Tab, selector string) pixel {
	return browsertest.Eval[pixel](tab, fmt.Sprintf(
		`((r) => ({X: r.x + r.width / 2, Y: r.y + r.height / 2}))(document.querySelector(%q).getBoundingClientRect())`, "#map "+selector))
}

func tokenOf(tab *browsertest.Tab, name string) pixel {
	return middleOf(tab, fmt.Sprintf("[data-name=%q]", name))
}

func mapTexts(tab *browsertest.Tab) []string {
	return browsertest.Eval[[]string](tab, `[...document.querySelectorAll("#map text")].map((e) => e.textContent)`)
}

// checkMapText checks that no text is small, off the map or over other text.
func checkMapText(t *testing.T, tab *browsertest.Tab) {
	t.Helper()
	faults := browsertest.Eval[[]string](tab, `[...document.querySelectorAll("#map text")].flatMap((e, i, all) => {
		const r = e.getBoundingClientRect(), map = byId("map").getBoundingClientRect();
		const meets = (o) => r.left < o.right - 1 && o.left < r.right - 1 && r.top < o.bottom - 3 && o.top < r.bottom - 3;
		return [
			parseFloat(getComputedStyle(e).fontSize) * e.getScreenCTM().a < 12 && "small",
			(r.left < map.left || r.right > map.right || r.top < map.top || r.bottom > map.bottom) && "off the map",
			all.slice(0, i).some((o) => meets(o.getBoundingClientRect())) && "over other text",
		].filter(Boolean).map((fault) => e.textContent + " is " + fault);
	})`)
	if len(faults) > 0 {
		t.Error(faults)
	}
}

// slide puts fingers down, moves them, and lifts them.
func slide(tab *browsertest.Tab, from, to []pixel) {
	touch := func(kind input.DispatchTouchEventType, fingers []pixel) chromedp.Action[chromedp.Void] {
		points := make([]*input.TouchPoint, len(fingers))
		for i, p := range fingers {
			id := float64(i)
			points[i] = &input.TouchPoint{X: p.X, Y: p.Y, ID: &id}
		}
		return chromedp.Func(func(ctx context.Context, target *chromedp.Target) error {
			_, err := cdp.Call(ctx, target, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: points})
			return err
		})
	}
	tab.Do(touch(input.DispatchTouchEventTypeTouchStart, from), touch(input.DispatchTouchEventTypeTouchMove, to), touch(input.DispatchTouchEventTypeTouchEnd, nil))
	tab.Settle()
}

// startChoosing asks for a place, as a seat does.
func startChoosing(tab *browsertest.Tab, x, reach int) {
	tab.Run(fmt.Sprintf(`window.picks = []; choosePlace({from: {x: %d, y: 0}, reach: %d, onPlace: (p) => picks.push(p.x + "," + p.y)})`, x, reach))
}

func expectPicks(t *testing.T, tab *browsertest.Tab, want string) {
	t.Helper()
	if got := browsertest.Eval[string](tab, `picks.splice(0).join(" ")`); got != want {
		t.Errorf("the places chosen are %q, want %q", got, want)
	}
}
