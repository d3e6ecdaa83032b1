//go:build browser

package live

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/host"
	"engage/tui/internal/text"
)

// A sitting is a served fight, its GM, and a browser for the players' phones.
type sitting struct {
	t       *testing.T
	host    *host.Host
	server  *Server
	browser *browsertest.Browser
	seated  map[string]bool // the PCs whose players have a phone
}

func sitDown(t *testing.T, browser *browsertest.Browser, fight *combat.Fight) *sitting {
	t.Helper()
	s := &sitting{t: t, browser: browser, seated: map[string]bool{}}
	s.serve(fight, "127.0.0.1:0")
	return s
}

func (s *sitting) serve(fight *combat.Fight, address string) {
	s.t.Helper()
	s.host = host.New(fight)
	server, err := Start(s.host, Config{Address: address, Language: text.English})
	noError(s.t, err)
	s.t.Cleanup(func() { _ = server.Close() })
	server.AnswerForEnemies(true)
	s.server = server
}

func (s *sitting) gm(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		cmd, err := combat.Parse(line)
		if err == nil {
			_, err = s.host.Do(cmd)
		}
		if err != nil {
			s.t.Fatalf("%s: %v", line, err)
		}
	}
}

func (s *sitting) link(name string) Link {
	links := s.server.Links()
	return links[slices.IndexFunc(links, func(l Link) bool { return l.PC != 0 && l.Name == name })]
}

// between gives the GM's commands, and fails if any comes while a player with a phone is awaited.
func (s *sitting) between(lines ...string) {
	s.t.Helper()
	for _, line := range lines {
		s.server.Sync()
		if slices.ContainsFunc(s.server.Links(), func(l Link) bool { return l.Held != "" || l.Awaited && s.seated[l.Name] }) {
			s.t.Fatalf("the GM gives %q in a player's turn: %+v", line, s.server.Links())
		}
		s.gm(line)
	}
}

// wantSteps compares the start of each step's command, from the given one on, since the rest may be dice.
func (s *sitting) wantSteps(from int, want ...string) {
	s.t.Helper()
	var got []string
	s.host.With(func(fight *combat.Fight) {
		for n := from; n <= fight.Len(); n++ {
			step, _ := fight.Step(n) // it is in range
			got = append(got, step.Command)
		}
	})
	if !slices.EqualFunc(got, want, strings.HasPrefix) {
		s.t.Errorf("the steps are\n%s\nwant\n%s", strings.Join(got, "\n"), strings.Join(want, "\n"))
	}
}

func (s *sitting) wantLastSteps(want ...string) {
	s.t.Helper()
	s.wantSteps(s.host.Now().Steps-len(want)+1, want...)
}

// A phone is a seat's page, worked by taps.
type phone struct{ *browsertest.Tab }

// countTouches stands in for a phone's motor, and counts taps.
const countTouches = `window.vibrations = window.taps = 0; navigator.vibrate = () => window.vibrations++;
	addEventListener("touchend", () => window.taps++)`

func (s *sitting) phone(name string, lang text.Language) phone {
	s.t.Helper()
	p := phone{s.browser.Open(s.t, s.link(name).URL+"?lang="+string(lang), browsertest.Phone, countTouches)}
	p.WaitText("#seat .sheet", name)
	s.seated[name] = true
	return p
}

const seatAtRest = `#seat[aria-busy="false"] `

func (p phone) tap(selector string) { p.Tap(seatAtRest + selector) }
func (p phone) choose(value string) { p.tap(fmt.Sprintf("[value=%q]", value)) }
func (p phone) confirm()            { p.tap(".submit:enabled") }
func (p phone) see(words string)    { p.WaitText("#seat", words) }
func (p phone) rest()               { p.Wait(fmt.Sprintf("document.querySelector(%q)", seatAtRest)) }
func (p phone) typed(name string) string {
	return browsertest.Eval[string](p.Tab, fmt.Sprintf(`document.querySelector("#seat [name=%s]").value`, name))
}

// begin taps a verb's button once the page has caught up, so that no button moves under the finger.
func (p phone) begin(verb string) {
	latest := browsertest.Eval[int64](p.Tab, `fetch(linkTo("state")).then((answer) => answer.json()).then((state) => state.revision)`)
	p.Wait(fmt.Sprint("seatDialog.revision >= ", latest))
	p.tap(fmt.Sprintf("[data-verb=%q]", verb))
}

func (p phone) firstValue() string {
	p.Wait(`document.querySelector("#seat .seat-list [value]")`)
	return browsertest.Eval[string](p.Tab, `document.querySelector("#seat .seat-list [value]").value`)
}

// send types into the field that has the focus, as it does when a roll is asked for.
func (p phone) send(number string) {
	p.Wait(fmt.Sprintf(`document.activeElement.matches(%q)`, seatAtRest+"[name=roll]"))
	p.Press(number)
	p.confirm()
}

// done waits until the command that the player has sent is played.
func (p phone) done() { p.Wait(`document.querySelector('` + seatAtRest + `.receipt')`) }

// rolls begins a verb that asks for nothing but dice, and types them.
func (p phone) rolls(verb string, numbers ...string) {
	p.begin(verb)
	for _, number := range numbers {
		p.send(number)
	}
	p.done()
}

func (p phone) enter(name, number string) {
	p.tap("[name=" + name + "]")
	p.Press(number)
}

// tapFigure taps a combatant's name on the map.
func (p phone) tapFigure(name string) {
	p.Wait(`document.querySelector("#map.choosing")`)
	p.Settle()
	at := browsertest.Eval[[2]float64](p.Tab, fmt.Sprintf(`((box) => [box.x + box.width / 2, box.y + box.height / 2])(
		[...document.querySelectorAll("#map text")].find((label) => label.textContent.includes(%q)).getBoundingClientRect())`, name))
	p.TapAt(at[0], at[1])
}

// tapPlace taps a place on the map's x axis.
func (p phone) tapPlace(x int) {
	p.Wait(`document.querySelector("#map.choosing")`)
	p.Settle()
	at := browsertest.Eval[[2]float64](p.Tab, fmt.Sprintf(`((box, {x, y}) => [box.x + x, box.y + y])(
		mapSurface.getBoundingClientRect(), pixelOf(mapView.camera, mapView.size, {x: %d, y: 0}))`, x))
	p.TapAt(at[0], at[1])
}
