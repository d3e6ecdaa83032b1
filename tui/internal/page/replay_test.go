//go:build browser

package page_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"engage/tui/internal/browsertest"
)

const refuseStorage = `Object.defineProperty(window, "localStorage", {get() { throw new DOMException("no", "SecurityError"); }})`

func TestBrowserReplay(t *testing.T) {
	t.Parallel()
	browser, film := browsertest.Start(t), filmOf(t, 500)

	t.Run("keys and buttons step, and the address follows", func(t *testing.T) {
		tab := browser.Open(t, film+"#53", browsertest.Desktop)
		for _, tc := range []struct {
			key, button string
			want        int
		}{
			{key: kb.ArrowRight, want: 54}, {key: kb.ArrowDown, want: 60}, {key: kb.ArrowUp, want: 50}, {key: kb.PageDown, want: 100},
			{key: kb.End, want: 500}, {button: "#back", want: 499}, {key: " ", want: 498}, {button: "#first", want: 0},
			{button: "#marks .round", want: 30}, {button: `#marks [title="To scene 3"]`, want: 200},
		} {
			if tc.key != "" {
				tab.Press(tc.key)
			} else {
				tab.Tap(tc.button)
			}
			expect(t, tab, "#count", fmt.Sprint(tc.want, " / 500"))
			tab.Wait(fmt.Sprintf(`location.hash === "#%d"`, tc.want))
		}
	})

	t.Run("an edit of the address seeks", func(t *testing.T) {
		tab := browser.Open(t, film, browsertest.Desktop)
		for _, tc := range [][2]string{{"53", "53"}, {"nonsense", "53"}, {"9999", "500"}} {
			tab.Run(fmt.Sprintf("location.hash = %q", tc[0]))
			tab.Wait(fmt.Sprintf(`location.hash === "#%s"`, tc[1]))
			expect(t, tab, "#count", tc[1]+" / 500")
		}
	})

	t.Run("Space plays to the end", func(t *testing.T) {
		tab := browser.Open(t, film+"#499", browsertest.Desktop)
		tab.Press(" ")
		tab.Wait(`location.hash === "#500" && byId("play").ariaPressed === "false"`)
	})

	t.Run("a click on the log seeks, and selecting its text does not", func(t *testing.T) {
		tab := browser.Open(t, film+"#53", browsertest.Desktop)
		const step = `#log [data-step="51"]`
		at := browsertest.Eval[struct{ X, Y float64 }](tab, "document.querySelector('"+step+"').getBoundingClientRect().toJSON()")
		x, y := at.X+20, at.Y+10
		const afterADoubleClick = "new Promise((done) => setTimeout(() => done(String(getSelection())), DOUBLE_CLICK_MS + 50))"
		for _, selecting := range []chromedp.Action[chromedp.Void]{
			chromedp.Steps(chromedp.MouseClickXY(x, y), chromedp.MouseClickXY(x, y, chromedp.ClickCount(2))),
			chromedp.DragAndDropXY(x+100, y, x+200, y),
		} {
			tab.Do(selecting)
			if browsertest.Eval[string](tab, afterADoubleClick) == "" {
				t.Error("nothing is selected")
			}
			expect(t, tab, "#count", "53 / 500")
		}
		tab.Run("getSelection().empty()")
		tab.Tap(step)
		tab.WaitText("#count", "51 /")
	})

	t.Run("the log keeps its place through a resize", func(t *testing.T) {
		tab := browser.Open(t, film+"#500", browsertest.Desktop)
		tab.Run(`byId("log").scrollTop = 6000`)
		before := browsertest.Eval[string](tab, topOfLog)
		tab.Resize(browsertest.Screen{Width: 390, Height: 720})
		if after := browsertest.Eval[string](tab, topOfLog); after != before || !strings.HasPrefix(before, "entry 1") {
			t.Errorf("the log was at %q, and is at %q", before, after)
		}
	})

	t.Run("all of a very long log is in reach, and little of it is built", func(t *testing.T) {
		tab := browser.Open(t, filmOf(t, 100_000)+"#100000", browsertest.Phone)
		tab.WaitText("#log .now", "entry 100000 ")
		tab.Run(`byId("log").scrollTop = 0`)
		tab.Wait(topOfLog + `.startsWith("entry 0 ")`)
		tab.Run(`byId("log").scrollTop = byId("log").scrollHeight / 2`)
		tab.Wait(`/^entry (49|50)\d{3} /.test(` + topOfLog + `)`)
		tab.Run(`for (let n = 1000; n <= 30000; n += 1000) { byId("slider").value = n; byId("slider").oninput(); }`)
		tab.WaitText("#log .now", "entry 30000 ")
		if built := browsertest.Eval[int](tab, `document.querySelectorAll("#log .step").length`); built > 1000 {
			t.Errorf("%d steps are built", built)
		}
		tab.CheckLayout()
	})

	t.Run("a crowd with long names fits a phone", func(t *testing.T) {
		tab := browser.Open(t, film+"#53", browsertest.Phone)
		tab.CheckLayout("#order .acting .number", "#order .acting .health", "#log .now", "#map", "#play")
		tab.WaitText("#order .pc", "erosion 64%")
		if height := browsertest.Eval[int](tab, `byId("title").offsetHeight`); height > 30 {
			t.Errorf("the title is %d px high", height)
		}
		lefts := browsertest.Eval[[]float64](tab, `[...byId("marks").children].map((mark) => mark.getBoundingClientRect().left)`)
		for i := 1; i < len(lefts); i++ {
			if lefts[i]-lefts[i-1] < 43.9 {
				t.Errorf("the marks overlap: they are at %v", lefts)
			}
		}
		if len(lefts) < 5 || !slices.IsSorted(lefts) {
			t.Errorf("the marks are at %v", lefts)
		}
	})

	for name, scripts := range map[string][]string{"in storage": nil, "where storage is refused": {refuseStorage}} {
		t.Run("the theme is remembered "+name, func(t *testing.T) {
			tab := browser.Open(t, film+"#7", browsertest.Desktop, scripts...)
			const paper = "getComputedStyle(document.body).backgroundColor"
			before := browsertest.Eval[string](tab, paper)
			tab.Tap("#theme")
			chosen := browsertest.Eval[string](tab, paper)
			tab.Tap("#forward")
			tab.Do(chromedp.Reload())
			if after := browsertest.Eval[string](tab, paper); after != chosen || chosen == before {
				t.Errorf("the page was %s, then %s, and is %s", before, chosen, after)
			}
			expect(t, tab, "#count", "8 / 500")
		})
	}
}
