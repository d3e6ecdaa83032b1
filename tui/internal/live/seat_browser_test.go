//go:build browser

package live

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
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
}

func sitDown(t *testing.T, browser *browsertest.Browser, fight *combat.Fight) *sitting {
	t.Helper()
	s := &sitting{t: t, browser: browser}
	s.serve(fight, "127.0.0.1:0")
	return s
}

func (s *sitting) serve(fight *combat.Fight, address string) {
	s.t.Helper()
	s.host = host.New(fight)
	server, err := Start(s.host, Config{Address: address, Language: text.English})
	if err != nil {
		s.t.Fatal(err)
	}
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

// A phone is a seat's page, worked by taps.
type phone struct{ *browsertest.Tab }

// noteVibrations stands in for a phone's motor.
const noteVibrations = "window.vibrations = 0; navigator.vibrate = () => window.vibrations++"

func (s *sitting) phone(name string, lang text.Language) phone {
	s.t.Helper()
	p := phone{s.browser.Open(s.t, s.link(name).URL+"?lang="+string(lang), browsertest.Phone, noteVibrations)}
	p.WaitText("#seat .sheet", name)
	return p
}

const seatAtRest = `#seat[aria-busy="false"] `

func (p phone) tap(selector string) { p.Tap(seatAtRest + selector) }
func (p phone) begin(verb string)   { p.tap(fmt.Sprintf("[data-verb=%q]", verb)) }
func (p phone) choose(value string) { p.tap(fmt.Sprintf("[value=%q]", value)) }
func (p phone) confirm()            { p.tap(".submit:enabled") }
func (p phone) see(words string)    { p.WaitText("#seat", words) }
func (p phone) rest()               { p.Wait(fmt.Sprintf("document.querySelector(%q)", seatAtRest)) }
func (p phone) typed(name string) string {
	return browsertest.Eval[string](p.Tab, fmt.Sprintf(`document.querySelector("#seat [name=%s]").value`, name))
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

func TestBrowserSeatsPlayOnTheirPhones(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t)
	for name, play := range map[string]func(*testing.T, *browsertest.Browser){
		"a round of Double Cross":    playDoubleCross,
		"a round of Infinite Horror": playInfiniteHorror,
		"others play meanwhile":      playAmongInterruptions,
		"the GM must allow it":       playPastSomeoneHidden,
		"engage restarts":            playThroughARestart,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			play(t, browser)
		})
	}
}

const eel = "<b>Eel</b>"

func playDoubleCross(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.DX3, "", "next"))
	ren, yui := s.phone("Ren", text.English), s.phone("Yui", text.TraditionalChinese)
	ren.see("Your turn")
	ren.Wait(`document.title.includes("Your turn")`)
	yui.see("等待 Ren")
	ren.Picture("seat-dx3-awaited")
	yui.Picture("seat-dx3-waiting")

	ren.begin("move")
	ren.tapFigure("Eel")
	ren.see("Goes 9 m")
	ren.Picture("seat-dx3-move")
	ren.confirm()
	ren.begin("attack")
	ren.choose("Boat Hook")
	ren.choose("Undertow")
	ren.WaitText(".seat-notes", "10DX8+5")
	ren.Picture("seat-dx3-powers")
	ren.confirm()
	ren.see(eel)
	ren.Picture("seat-dx3-target")
	ren.choose(eel)
	ren.WaitText(".pool", "10DX8+5")
	ren.Picture("seat-dx3-roll")
	ren.tap(".roll-here")
	ren.begin("damage")
	ren.tap(".roll-here")

	yui.see("輪到你了")
	yui.Prefer("dark")
	yui.begin("attack")
	yui.choose(eel)
	yui.confirm()
	yui.enter("roll", "25")
	yui.enter("cost", "4")
	yui.Picture("seat-dx3-card")
	yui.confirm()
	yui.begin("damage")
	yui.enter("roll", "12")
	yui.confirm()
	yui.WaitText("#seat .sheet", "54%")

	s.gm("attack Ren = 99")
	ren.see("Ren reacts to 99")
	ren.see("Over to you")
	ren.Picture("seat-dx3-react")
	ren.begin("dodge")
	ren.choose("Slip")
	ren.confirm()
	ren.WaitText(".pool", "9DX+2")
	ren.WaitText(".odds", "%")
	ren.tap(".roll-here")
	ren.see("hits Ren")
	if complaint := ren.Text(".seat-complaint"); complaint != "" {
		t.Errorf("Ren's own step left a complaint: %s", complaint)
	}
	s.wantSteps(2,
		"Ren: move 9,0", `Ren: attack "<b>Eel</b>" with "Boat Hook"+Undertow = [`, `"<b>Eel</b>": dodge`, "Ren: damage = [", "apply",
		`Yui: attack "<b>Eel</b>" cost 4 = 25`, `"<b>Eel</b>": dodge`, "Yui: damage = 12", "apply",
		`"<b>Eel</b>": attack Ren = 99`, "Ren: dodge with Slip = [")
	if n := browsertest.Eval[int](ren.Tab, "vibrations"); n == 0 {
		t.Error("Ren was awaited again, and the phone did not vibrate")
	}
	if browsertest.Eval[bool](ren.Tab, `[...document.querySelectorAll("b")].some((b) => b.textContent === "Eel")`) {
		t.Error("a name became markup")
	}
}

func playInfiniteHorror(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.Horror, view.RollAskPCs, horrorFight...))
	ada, kit := s.phone("Ada", text.English), s.phone("Kit", text.English)
	ada.Prefer("dark")
	ada.see("Your turn")
	ada.Picture("seat-horror-awaited")
	ada.begin("move")
	ada.tapFigure("Kit")
	ada.see("Goes")
	ada.Picture("seat-horror-move")
	ada.confirm()
	ada.begin("attack")
	ada.choose("Butcher")
	ada.see("Type the successes on the dice alone")
	ada.Picture("seat-horror-roll")
	ada.tap(".roll-here")
	ada.begin("next")

	kit.begin("attack")
	kit.choose("Butcher")
	kit.choose("lethal")
	kit.see("Type the final successes")
	kit.enter("roll", "3")
	kit.Picture("seat-horror-card")
	kit.confirm()
	kit.begin("next")
	kit.see("Butcher's turn")
	s.wantSteps(2, "Ada: move ", "Ada: attack Butcher with Revolver = [", "Ada: next", "Kit: attack Butcher lethal = 3", "Kit: next")
}

func playAmongInterruptions(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.DX3, "", yuisTurn...))
	yui := s.phone("Yui", text.English)
	// A double tap on "start turn", whose second half lands on "end turn" as soon as that appears.
	yui.Run(`new MutationObserver((_, watch) => {
			const endTurn = document.querySelector("#seat [data-verb=pass]");
			if (endTurn) { watch.disconnect(); endTurn.click(); }
		}).observe(document.body, {childList: true, subtree: true})`)
	yui.begin("next")
	yui.begin("attack")
	yui.choose(eel)
	yui.confirm()
	yui.enter("roll", "2")
	s.gm("hurt Yui 3")
	yui.WaitText("#seat .sheet", "23/26")
	yui.Press("1x")
	if got := yui.typed("roll"); got != "21x" {
		t.Errorf("after the GM's step, typing went on to %q", got)
	}
	yui.confirm()
	yui.WaitText(".seat-complaint", "21x")
	yui.Picture("seat-refused")

	// The page sends a stale revision once, as if a step had crossed with the tap.
	yui.Run(`const realFetch = fetch;
		window.fetch = (url, options) => {
			if (!String(url).includes("/do?")) return realFetch(url, options);
			window.fetch = realFetch;
			const body = JSON.parse(options.body);
			return realFetch(url, {...options, body: JSON.stringify({...body, revision: body.revision - 1})});
		}`)
	yui.enter("cost", "0")
	yui.enter("roll", "21")
	yui.confirm()
	yui.WaitText(".seat-complaint", "moved on")
	yui.confirm()
	yui.begin("damage")
	yui.see("Type the total")
	s.wantSteps(3, "Yui: next", "hurt Yui 3", `Yui: attack "<b>Eel</b>" = 21`, `"<b>Eel</b>": dodge`)

	s.gm("damage = 5")
	yui.WaitText(".seat-complaint", "that choice is over")
	s.server.Silence(s.link("Yui").PC, true)
	yui.see("The GM plays for you")
	yui.Wait(`!document.querySelector("#seat [data-verb], #seat .more")`)
	yui.Picture("seat-silenced")
	yui.tap(".sheet")
	yui.see("A card")
}

func playPastSomeoneHidden(t *testing.T, browser *browsertest.Browser) {
	encounter, err := combat.Read([]byte(`{system: dx3, combatants: [
		{name: Ren, side: pc, sense: 5}, {name: Eel, at: 9, initiative: 1}, {name: Lurker, secret: true, at: 0, initiative: 0}]}`), combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	s := sitDown(t, browser, combat.Start(encounter.Opening))
	s.gm("next")
	ren := s.phone("Ren", text.English)
	ren.begin("move")
	ren.tapFigure("Eel")
	ren.see("Goes 9 m")
	ren.tap(".via:enabled")
	ren.see("Now tap where to go")
	ren.tapFigure("Ren")
	ren.confirm()
	ren.see("The GM has to allow this first: Ren: move")
	ren.see("via 9")
	ren.Picture("seat-held")
	if err := s.server.Decide(s.link("Ren").PC, false); err != nil {
		t.Fatal(err)
	}
	ren.WaitText(".seat-complaint", "The GM did not allow")
	ren.see("Your turn")
	s.wantSteps(2)
}

func playThroughARestart(t *testing.T, browser *browsertest.Browser) {
	fight := seatsFight(t, view.DX3, "", rensTurn...)
	if err := fight.SaveAs(filepath.Join(t.TempDir(), "boathouse.jsonl")); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = fight.Close() })
	s := sitDown(t, browser, fight)
	yui := s.phone("Yui", text.English)
	yui.see("Waiting for Ren")

	if err := s.server.Close(); err != nil {
		t.Fatal(err)
	}
	yui.WaitText("#connection", "Not connected")
	s.gm("pass")
	s.serve(fight, s.server.Address())
	yui.see("Your turn")
	yui.begin("wait")
	yui.rest()
	s.wantSteps(2, "Ren: pass", "Yui: wait")
}
