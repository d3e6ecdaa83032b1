//go:build browser

package export_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"engage/tui/internal/browsertest"
	"engage/tui/internal/export"
	"engage/tui/internal/text"
)

// seekText goes to the first step whose sentences hold a text.
func seekText(tab *browsertest.Tab, told string) {
	tab.Run(fmt.Sprintf(`location.hash = readFilm(byId("film").textContent).steps.findIndex((step) =>
		step.lines.some((line) => line.parts.join("").includes(%q)))`, told))
	tab.WaitText("#log .now", told)
}

func shows(t *testing.T, tab *browsertest.Tab, selector string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if got := tab.Text(selector); !strings.Contains(got, want) {
			t.Errorf("%s lacks %q:\n%s", selector, want, got)
		}
	}
}

// With ENGAGE_PICTURES set to a folder, this leaves a picture of each page there.
func TestBrowserFitsEachDemoOnEachScreen(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t)
	for _, tc := range []struct {
		name        string
		lang        text.Language
		talk, fight string
		order       []string
	}{
		{"scenario", text.English, "The village", "Great Peal", []string{"erosion 94%", "Berserk"}},
		{"scenario", text.Japanese, "The village", "Great Peal", []string{"侵蝕率 94%"}},
		{"horror", text.English, "spots Guard", "Chain", []string{"2 lethal", "entangled 2"}},
	} {
		t.Run(tc.name+" "+string(tc.lang), func(t *testing.T) {
			tab := browser.Open(t, browsertest.File(t, writtenIn(t, playedDemo(t, tc.name), export.HTML, tc.lang, true)), browsertest.Phone)
			for _, screen := range []browsertest.Screen{browsertest.Phone, browsertest.Desktop} {
				tab.Resize(screen)
				look := func(part string, inView ...string) {
					tab.CheckLayout(append(inView, "#play", "#speed")...)
					for _, scheme := range []string{"light", "dark"} {
						tab.Prefer(scheme)
						tab.Picture(fmt.Sprintf("%s-%s-%d-%s-%s", tc.name, tc.lang, screen.Width, scheme, part))
					}
				}
				tab.Press(kb.Home)
				look("1cast", "#cast h2", "#cast .portraits")
				seekText(tab, tc.talk)
				look("2talk", "#log .now p")
				seekText(tab, tc.fight)
				shows(t, tab, "#order", tc.order...)
				look("3fight", "#order .acting .health", "#map", "#log .now p")
				tab.Press(kb.End)
				look("4outcome", "#best", "#outcome figure")
			}
		})
	}
}

func TestOutcomeScreenshot(t *testing.T) {
	if os.Getenv("ENGAGE_PICTURES") == "" {
		t.Skip("run .ci/screenshots to remake it")
	}
	file := browsertest.File(t, written(t, playedDemo(t, "scenario"), export.HTML, true))
	tab := browsertest.Start(t).Open(t, file, browsertest.Desktop)
	tab.Prefer("dark")
	tab.Press(kb.End)
	tab.CheckLayout("#best", "#outcome figure")
	tab.Picture("outcome")
}

func TestBrowserReplaysAScenario(t *testing.T) {
	t.Parallel()
	browser, file := browsertest.Start(t), browsertest.File(t, written(t, playedDemo(t, "scenario"), export.HTML, true))

	t.Run("it opens with the cast, and lists the scenes by name", func(t *testing.T) {
		tab := browser.Open(t, file, browsertest.Phone)
		shows(t, tab, "#cast", "The Drowned Bell", "Rin", "erosion 44%", "Ringer", "The Sluice Gate")
		tab.Tap("#cast .scenes li:nth-child(2) a")
		tab.WaitText("#log .now", "Scene: The Records Office")
		tab.Run(`byId("scenes").selectedIndex++; byId("scenes").onchange()`)
		tab.WaitText("#log .now", "Scene: The Sluice Gate")
	})

	t.Run("it ends with who came back, the best roll and the curves", func(t *testing.T) {
		tab := browser.Open(t, file+"#999", browsertest.Phone)
		shows(t, tab, "#outcome", "Rin, Mei, Kaito and Goro come back", "71", "HP 8/24", "low 0", "erosion 77%", "peak 107%")
		if curves := browsertest.Eval[int](tab, `[...document.querySelectorAll(".curve")].filter((path) => path.getBBox().height > 10).length`); curves != 8 {
			t.Errorf("%d curves rise or fall", curves)
		}
		tab.Tap("#best")
		tab.WaitText("#log .now", "best roll of all, 71")
	})

	t.Run("every step has a sentence, and its dice are behind a tap", func(t *testing.T) {
		tab := browser.Open(t, file+"#1", browsertest.Phone)
		for browsertest.Eval[bool](tab, `byId("outcome").hidden`) {
			if told := browsertest.Eval[string](tab, `document.querySelector("#log .now").innerText`); told == "" || strings.Contains(told, "[") ||
				!browsertest.Eval[bool](tab, `"#" + document.querySelector("#log .now").dataset.step === location.hash`) {
				t.Fatalf("step %s reads %q", tab.Text("#count"), told)
			}
			tab.Press(kb.ArrowRight)
		}
		seekText(tab, "best roll")
		at := tab.Text("#count")
		tab.Tap("#log .now summary")
		tab.Wait(`document.querySelector("#log .now").innerText.includes("scores 71 (9DX8+4: 10[4 10 2")`)
		tab.Wait(`byId("map").offsetHeight === 0`)
		tab.CheckLayout("#log .now details")
		tab.Picture("scenario-dice")
		tab.Tap("#log .now summary")
		tab.Wait(`byId("map").offsetHeight > 0`)
		shows(t, tab, "#count", at)
		shows(t, tab, "#moment", "round 1, main")
	})

	t.Run("the pace follows the text and the speed", func(t *testing.T) {
		const noteWaits = `const setTimer = setTimeout; window.setTimeout = (f, ms) => { window.waited = ms; return setTimer(() => {}, 0); }`
		tab := browser.Open(t, file, browsertest.Desktop, noteWaits)
		waitAt := func(told string) float64 {
			seekText(tab, told)
			tab.Tap("#play")
			return browsertest.Eval[float64](tab, "waited")
		}
		short, long := waitAt("Round 1"), waitAt("Great Peal")
		tab.Tap("#speed")
		if doubled := browsertest.Eval[float64](tab, "waited"); long < 3*short || doubled != long/2 || tab.Text("#speed") != "2×" {
			t.Errorf("it waits %v ms at a heading and %v at a long turn, or %v at %s", short, long, doubled, tab.Text("#speed"))
		}
	})

	t.Run("the log has the room that the map does not need", func(t *testing.T) {
		tab := browser.Open(t, file, browsertest.Desktop)
		seekText(tab, "Scene: Low Water")
		tab.Wait(`byId("map").offsetHeight === 0 && byId("log").offsetHeight > innerHeight / 2`)
		seekText(tab, "Great Peal")
		tab.Wait(`byId("map").offsetHeight > 120 && byId("log").offsetHeight > byId("map").offsetHeight`)
	})
}
