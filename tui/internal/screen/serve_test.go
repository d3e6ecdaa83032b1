package screen

import (
	"bytes"
	"encoding/json"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"
	"time"

	"engage/combat"
	"engage/tui/internal/live"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

const anyLoopbackPort = loopback + ":" + anyPort

// ambush is a fight in which Aya is engaged with someone whom she knows nothing of.
const ambush = `
system: dx3
title: Ambush
combatants:
  - {name: Aya, side: pc, sense: 6, weapons: [{name: Gun, skill: ranged, attack: 5, accuracy: 30, range: 50}]}
  - {name: Rin, side: pc, at: -20, initiative: 9, max_hp: 27}
  - {name: Wolf, at: 10, body: 1, max_hp: 200}
  - {name: Ghost, at: 0, secret: true, initiative: 0}
`

// serving is playing, with the live page served on this computer and a clock that only wait moves.
func serving(t *testing.T, encounter string) *gm {
	t.Helper()
	g := playing(t, encounter)
	g.stopClock()
	g.keys("Enter Q Enter Esc")
	return g
}

func (g *gm) stopClock() {
	now := time.Now()
	g.fightPage().glance.clock = func() time.Time { return now }
}

// wait gives the GM time to look.
func (g *gm) wait() {
	glance := &g.fightPage().glance
	later := glance.clock().Add(glanceTime)
	glance.clock = func() time.Time { return later }
}

func (g *gm) links() []live.Link { return g.fightPage().view.audience.links }

// fixLinks replaces what is random in the links.
func (g *gm) fixLinks(origin string) {
	for i := range g.links() {
		g.links()[i].URL = origin + "/" + strings.Repeat(string(rune('A'+i)), 26)
	}
}

// hear lets the screen follow the server until it shows a text.
func (g *gm) hear(want string) {
	g.Helper()
	p := g.fightPage()
	for !strings.Contains(g.screen(), want) {
		heard := make(chan ui.Action, 1)
		wait := p.followLinks().(ui.Job)
		go func() { heard <- wait() }()
		select {
		case act := <-heard:
			g.send(act)
		case <-time.After(20 * time.Second):
			g.sees(want)
		}
	}
}

// open makes a request as a player's phone, and leaves it open until the test ends.
func (g *gm) open(method, url string, body []byte) *http.Response {
	g.Helper()
	request, err := http.NewRequestWithContext(g.Context(), method, url, bytes.NewReader(body))
	g.noError(err)
	request.Header.Set("Content-Type", "application/json")
	response, err := (&http.Transport{DisableKeepAlives: true}).RoundTrip(request)
	g.noError(err)
	g.Cleanup(func() { _ = response.Body.Close() })
	return response
}

func (g *gm) answers(url string, want int) {
	g.Helper()
	if got := g.open(http.MethodGet, url+"/state", nil).StatusCode; got != want {
		g.Fatalf("%s answers %d, want %d", url, got, want)
	}
}

// ayaSends gives a command from the first seat.
func (g *gm) ayaSends(command string, want int) {
	g.Helper()
	g.ayaOrders(seatOrder{Command: command}, want)
}

type seatOrder struct {
	Revision int64  `json:"revision"`
	Command  string `json:"command"`
	Retract  bool   `json:"retract"`
}

func (g *gm) ayaOrders(order seatOrder, want int) {
	g.Helper()
	g.fightPage().server.Sync()
	url := g.links()[1].URL
	g.noError(json.NewDecoder(g.open(http.MethodGet, url+"/state", nil).Body).Decode(&order))
	body, err := json.Marshal(order)
	g.noError(err)
	if got := g.open(http.MethodPost, url+"/do", body).StatusCode; got != want {
		g.Fatalf("%+v is answered with %d, want %d", order, got, want)
	}
}

func (g *gm) refusesConnections(address string) {
	g.Helper()
	if conn, err := (&net.Dialer{}).DialContext(g.Context(), "tcp", address); err == nil {
		_ = conn.Close()
		g.Fatalf("%s is being served", address)
	}
}

func TestGoldenServingScreens(t *testing.T) {
	g := sit(t, settings.Settings{PublicAddress: "https://table.example.org"})
	g.network.port = usualPort
	g.network.addresses = func() []netip.Addr { return []netip.Addr{netip.MustParseAddr("192.0.2.7")} }
	g.start("dx3")
	g.keys("Q j")
	g.looksLike("serve-where")

	for _, tt := range []struct {
		name, encounter, origin string
		language                text.Language
	}{
		{"serve-links", "dx3", "http://192.0.2.7:7337", text.English},
		{"serve-links-long", cjk, "https://seven-quiet-lanterns-over-the-platform.tunnel.example.org", text.Japanese},
	} {
		g := sit(t, settings.Settings{Language: tt.language})
		g.start(tt.encounter)
		g.keys("Q Enter j")
		g.fixLinks(tt.origin)
		g.fightPage().view.audience.venue = venue{address: "192.0.2.7:7337"}
		g.looksLike(tt.name)
	}
}

func TestTheLinksFitEverySizeInEveryLanguage(t *testing.T) {
	g := playing(t, crowd(60))
	g.keys("Q Enter k")
	for _, g.Language = range text.Languages {
		for _, size := range [][2]int{{ui.LeastWidth, ui.LeastHeight}, {60, 18}, {80, 24}, {200, 60}} {
			g.resize(size[0], size[1])
			g.straight()
			g.sees("▸ Hero 58")
		}
	}
}

func TestThePageSaysWhoIsConnectedOnlyWhileServing(t *testing.T) {
	g := serving(t, skirmish)
	g.sees("⊙ 0/2")
	g.open(http.MethodGet, g.links()[1].URL+"/events", nil)
	g.hear("waiting for Aya · ⊙ 1/2")
	g.sees("Aya   ⊙", "Rin   ·")

	address := g.fightPage().server.Address()
	g.keys("Q x n")
	g.sees("1 connected")
	g.keys("x y")
	g.lacks("⊙")
	g.refusesConnections(address)
}

func TestWithdrawingALinkAsksFirst(t *testing.T) {
	g := serving(t, skirmish)
	old := g.links()[1].URL
	g.keys("Q j w Enter")
	g.answers(old, http.StatusOK)
	g.keys("w y")
	g.answers(old, http.StatusNotFound)
	g.answers(g.links()[1].URL, http.StatusOK)
	g.sees(g.links()[1].URL)
}

func TestASeatsSayIsTakenAwayAndGivenBack(t *testing.T) {
	g := serving(t, skirmish)
	g.keys("Q j s")
	g.sees("no say")
	g.ayaSends("move 3", http.StatusForbidden)
	g.keys("s")
	g.ayaSends("move 3", http.StatusOK)
}

func TestEnemiesAnswerByThemselvesUntilThatIsTurnedOff(t *testing.T) {
	g := serving(t, skirmish)
	g.ayaSends("attack Wolf", http.StatusOK)
	if step, _ := g.fight().Step(g.fight().Len()); strings.Contains(step.Command, "attack") {
		t.Error("the attack waits for the GM")
	}
	g = serving(t, skirmish)
	g.keys("Q e")
	g.ayaSends("attack Wolf", http.StatusOK)
	g.did("Aya: attack")
}

func TestALinkIsCopiedOrElseShownAlone(t *testing.T) {
	g := serving(t, skirmish)
	var copied string
	g.clipboard.write = func(s string) error { copied = s; return nil }
	g.keys("Q j")
	g.press(ui.KeyPress{Name: "c"})
	g.finishJobs(g.Flush())
	g.sees("Copied the link")
	if copied != g.links()[1].URL {
		t.Errorf("%q was copied", copied)
	}
	g.clipboard.write = nil
	g.press(ui.KeyPress{Name: "c"})
	g.finishJobs(g.Flush())
	g.sees(copied, "select it")
}

func TestATakenPortOffersAnother(t *testing.T) {
	taken, err := live.Listen(anyLoopbackPort)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = taken.Close() }()
	g := playing(t, skirmish)
	g.serveAtOnce(taken.Addr().String())
	g.sees("✗", taken.Addr().String(), "› "+anyLoopbackPort)
	g.keys("Esc - 3 Enter")
	g.did("hurt Aya 3")

	_, g.fightPage().network.port, _ = net.SplitHostPort(taken.Addr().String())
	g.serveAtOnce(g.fightPage().network.port)
	g.sees("› 0")
	g.keys("Esc Q Enter Enter")
	g.answers(g.links()[0].URL, http.StatusOK)
	g.keys("Esc")
	if g.Top() != g.fightPage() {
		t.Errorf("a %T is still open", g.Top())
	}
}

func TestAReopenedSaveServesItsOldLinksOnlyWhenAsked(t *testing.T) {
	g := serving(t, skirmish)
	path, address, link := g.fight().Path(), g.fightPage().server.Address(), g.links()[1].URL
	g.keys("q")
	g.refusesConnections(address)

	fight, err := combat.Resume(path)
	g.noError(err)
	g.play(fight, nil)
	g.sees("Q serves it again")
	g.refusesConnections(address)
	g.keys("Q Enter")
	g.answers(link, http.StatusOK)
}

func TestAHeldCommandIsAQuestionThatLeavesADialogAlone(t *testing.T) {
	g := serving(t, ambush)
	g.keys("- 1")
	g.ayaSends("move 5", http.StatusAccepted)
	g.hear("Aya asks")
	g.sees("› 1")
	g.lacks("move 5")
	g.keys("Esc")
	g.looksLike("serve-question")

	steps := g.fight().Len()
	g.keys("!")
	g.sees("that key did nothing")
	g.wait()
	g.keys("~")
	g.lacks("Aya asks")
	if g.fight().Len() != steps {
		t.Fatal("a command that was turned down was played")
	}

	g.ayaSends("move 5", http.StatusAccepted)
	g.hear("Aya asks")
	g.wait()
	g.keys("!")
	g.lacks("Aya asks")
	g.did("! Aya: move 5")
	g.keys("u")
	if g.fight().Len() != steps {
		t.Error("it was not undone")
	}
}

func TestAllowingACommandAsksForTheRollsThatItWaitsFor(t *testing.T) {
	for line, typed := range map[string]string{"search Shade": "9 Enter 4 Enter", "search Shade = 9": "4 Enter"} {
		g := serving(t, ambush+"  - {name: Shade, at: 9, body: 1, initiative: 0, statuses: [stealth]}")
		g.keys(":option_rolls_ask Enter Enter")
		g.ayaSends(line, http.StatusAccepted)
		g.hear("It needs a roll")
		g.wait()
		g.keys("! " + typed)
		g.did("Aya: search Shade = 9, 4")
		g.fightPage().server.Sync()
		g.fightPage().showLinks()
		g.lacks("Aya asks")
	}
}

func TestARequestThatIsTakenBackWhileTheGMTypesItsRollIsNotPlayed(t *testing.T) {
	g := serving(t, ambush+"  - {name: Shade, at: 9, body: 1, initiative: 0, statuses: [stealth]}")
	g.keys(":option_rolls_ask Enter Enter")
	g.ayaSends("search Shade = 9", http.StatusAccepted)
	g.hear("It needs a roll")
	g.wait()
	steps := g.fight().Len()
	g.keys("! 4")
	g.ayaOrders(seatOrder{Retract: true}, http.StatusOK)
	g.hear("Aya has withdrawn the request")
	g.keys("Enter")
	g.sees("no longer waiting")
	if g.fight().Len() != steps {
		t.Error("it was played")
	}
}

func TestAKeyDoesNotLandOnAPromptThatTheGMHasNotSeen(t *testing.T) {
	for name, overtake := range map[string]func(*gm){
		"not drawn yet":  func(g *gm) { g.ayaSends("pass", http.StatusOK) },
		"only just":      func(g *gm) { g.elsewhere("pass") },
		"under a dialog": func(g *gm) { g.keys("Q"); g.elsewhere("pass"); g.wait(); g.keys("Esc") },
	} {
		t.Run(name, func(t *testing.T) {
			g := serving(t, skirmish)
			overtake(g)
			steps := g.fight().Len()
			for _, key := range []string{"Enter", "u", "w", "7"} {
				g.keys(key)
				g.sees("that key did nothing")
				if g.fight().Len() != steps {
					t.Fatalf("%s has changed the fight", key)
				}
			}
			g.wait()
			g.keys("w")
			g.did("Rin: wait")
		})
	}
}
