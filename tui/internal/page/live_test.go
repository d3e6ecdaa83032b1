//go:build browser

package page_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strconv"
	"sync"
	"testing"
	"time"

	"engage/tui/internal/browsertest"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// A link stands in for the server, so that a test can make it fail in each way.
type link struct {
	mu sync.Mutex
	linkState
}

type linkState struct {
	revision, steps int
	failure         int  // the status of every answer, if any
	silent          bool // the streams stay open and say nothing
}

func (l *link) set(s linkState) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.linkState = s
}

func (l *link) get() linkState {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.linkState
}

func (s linkState) json(lang text.Language, from int) []byte {
	log := []page.Step{}
	for n := from; n < s.steps; n++ {
		log = append(log, stepOf(n+1))
	}
	data, _ := json.Marshal(map[string]any{"revision": s.revision, "frame": frameOf(lang, 1), "first": from, "log": log, "waiting": "Aoi"})
	return data
}

func (s linkState) latest(lang text.Language) []byte { return s.json(lang, max(0, s.steps-20)) }

func (l *link) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	lang := text.Language(cmp.Or(r.FormValue("lang"), "en"))
	switch s, what := l.get(), path.Base(r.URL.Path); {
	case s.failure != 0:
		http.Error(w, "no", s.failure)
	case what == "state":
		_, _ = w.Write(s.latest(lang))
	case what == "log":
		s.steps, _ = strconv.Atoi(r.FormValue("before"))
		_, _ = w.Write(s.json(lang, 0))
	case what == "events":
		w.Header().Set("Content-Type", "text/event-stream")
		for sent := (linkState{}); s.failure == 0 && r.Context().Err() == nil; s = l.get() {
			if s != sent && !s.silent {
				_, _ = fmt.Fprintf(w, "data: %s\n\n", s.latest(lang))
				sent = s
			}
			_ = http.NewResponseController(w).Flush()
			time.Sleep(5 * time.Millisecond)
		}
	default:
		w.Header().Set("Content-Security-Policy", page.Policy())
		_ = page.WriteLive(w, lang)
	}
}

// hurry makes the page's timers run twenty times as fast.
const hurry = `{ const slow = setTimeout; window.setTimeout = (f, ms) => slow(f, ms / 20); }`

// stopTimers leaves the page with nothing but its events to act on.
const stopTimers = `window.setTimeout = () => 0`

func TestBrowserLive(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t)
	open := func(t *testing.T, scripts ...string) (*link, *browsertest.Tab) {
		t.Helper()
		l := &link{linkState: linkState{revision: 50, steps: 50}}
		server := httptest.NewServer(l)
		t.Cleanup(server.Close)
		tab := browser.Open(t, server.URL+"/link", browsertest.Phone, scripts...)
		tab.WaitText("#log .now", "entry 50 ")
		return l, tab
	}

	t.Run("it follows the stream, and has no replay controls", func(t *testing.T) {
		l, tab := open(t, stopTimers)
		l.set(linkState{revision: 51, steps: 51})
		tab.WaitText("#log .now", "entry 51 ")
		l.set(linkState{revision: 52, steps: 49})
		tab.WaitText("#log .now", "entry 49 ")
		tab.WaitText("#now", "Waiting forAoi")
		expect(t, tab, "#replay", "")
		tab.CheckLayout("#now .awaited")
		tab.Run(`byId("seat").hidden = false; byId("seat").style.height = "260px"`)
		tab.CheckLayout("#order .acting .health", "#log .now", "#map", "#seat")
		tab.Picture("live")
	})

	t.Run("it says that the connection is lost, and catches up with a server that counts anew", func(t *testing.T) {
		l, tab := open(t, hurry)
		l.set(linkState{failure: http.StatusBadGateway})
		tab.WaitText("#connection", "Not connected")
		tab.Picture("lost")
		l.set(linkState{revision: 1, steps: 90})
		tab.WaitText("#log .now", "entry 90 ")
		tab.Wait(`byId("connection").hidden && !byId("seat").inert && streamWorks`)
	})

	t.Run("it catches up when the stream is silent", func(t *testing.T) {
		l, tab := open(t, hurry)
		l.set(linkState{revision: 51, steps: 51, silent: true})
		tab.WaitText("#log .now", "entry 51 ")
	})

	t.Run("it opens a new stream on waking", func(t *testing.T) {
		l, tab := open(t, stopTimers)
		tab.Run("liveStream.close()")
		l.set(linkState{revision: 51, steps: 51})
		tab.Run(`document.dispatchEvent(new Event("visibilitychange"))`)
		tab.WaitText("#log .now", "entry 51 ")
	})

	t.Run("a hidden tab gives its stream up to another, and still follows", func(t *testing.T) {
		l, hidden := open(t, hurry)
		hidden.Run(`Object.defineProperty(document, "hidden", {value: true})`)
		browser.Open(t, browsertest.Eval[string](hidden, "location.href"), browsertest.Phone)
		hidden.Wait("streamGivenUp")
		l.set(linkState{revision: 51, steps: 51})
		hidden.WaitText("#log .now", "entry 51 ")
		hidden.Wait("liveStream.readyState === EventSource.CLOSED")
	})

	t.Run("it says that the link is withdrawn", func(t *testing.T) {
		l, tab := open(t, hurry)
		l.set(linkState{failure: http.StatusNotFound})
		tab.WaitText("#connection", "no longer works")
		tab.Wait(`byId("seat").inert`)
	})

	t.Run("it fetches the start of the log, and keeps the reader's place for a while", func(t *testing.T) {
		l, tab := open(t)
		tab.Run(`byId("log").scrollTop = 0`)
		tab.WaitText("#log .step", "entry 1 ")
		l.set(linkState{revision: 51, steps: 51})
		tab.WaitText("#log .now", "entry 51 ")
		tab.Wait(topOfLog + `.startsWith("entry 31 ") && document.querySelectorAll("#log .step").length === 51`)

		tab.Run(`{ const now = Date.now; Date.now = () => now() + READING_MS; }`)
		l.set(linkState{revision: 52, steps: 52})
		tab.WaitText("#log .now", "entry 52 ")
		tab.CheckLayout("#log .now")
	})

	t.Run("the language is remembered", func(t *testing.T) {
		_, tab := open(t)
		tab.Run(`byId("language").value = "ja"; setTimeout(() => byId("language").dispatchEvent(new Event("change")), 100)`)
		tab.WaitText("#order .pc", "侵蝕率")
		tab.Run(`window.stale = true; setTimeout(() => location.assign("/link"), 100)`)
		tab.Wait(`!window.stale && byId("now").textContent.includes("入力待ち")`)
	})
}
