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

func TestBrowserSeatsPlayOnTheirPhones(t *testing.T) {
	t.Parallel()
	browser := browsertest.Start(t)
	for name, play := range map[string]func(*testing.T, *browsertest.Browser){
		"a round of Double Cross":     playDoubleCross,
		"a round of Infinite Horror":  playInfiniteHorror,
		"others play meanwhile":       playAmongInterruptions,
		"the GM must allow it":        playPastSomeoneHidden,
		"engage restarts":             playThroughARestart,
		"typed rolls take six taps":   playByHabit,
		"the keyboard is up":          playWithTheKeyboardUp,
		"a question is answered once": playWithoutActingTwice,
		"a friend could cover":        playACover,
		"a sneaker moves":             playASneaker,
		"a link is withdrawn":         playUntilWithdrawn,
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
	ren.see(eel + " attacks Ren, scoring 99")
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
	ren.see("The GM has to allow this first: move")
	ren.Picture("seat-held")
	if held := s.link("Ren").Held; !strings.HasSuffix(held, "via 9,0") {
		t.Errorf("the GM is asked for %s", held)
	}
	ren.tap(".retract")
	ren.see("Request withdrawn")
	ren.begin("move")
	ren.choose(ren.firstValue())
	ren.confirm()
	ren.see("The GM has to allow")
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

func playByHabit(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.DX3, "", "next", "move 9"))
	ren := s.phone("Ren", text.Japanese)
	ren.begin("attack")
	ren.choose("Boat Hook")
	ren.choose("Undertow")
	ren.confirm()
	ren.choose(eel)
	ren.WaitText(".pool", "10DX8+5")
	ren.Picture("seat-ja-roll")
	ren.tap(".own-roll")
	ren.send("21")
	ren.begin("damage")
	ren.send("9")
	ren.WaitText(".receipt", "完了：ダメージ")
	ren.Picture("seat-ja-done")

	s.gm("pass", "pass", "next", "next", "next")
	ren = s.phone("Ren", text.Japanese) // The habits outlast the page.
	ren.begin("attack")
	ren.WaitText(".seat-notes", "10DX8+5")
	ren.Picture("seat-ja-combo")
	ren.confirm()
	ren.choose(eel)
	ren.send("22")
	ren.begin("damage")
	ren.send("8")
	ren.WaitText(".receipt", "完了：ダメージ")
	if taps := browsertest.Eval[int](ren.Tab, "taps"); taps != 6 {
		t.Errorf("the second attack took %d taps", taps)
	}
	s.wantLastSteps(`Ren: attack "<b>Eel</b>" with "Boat Hook"+Undertow = 22`, `"<b>Eel</b>": dodge`, "Ren: damage = 8", "apply")
}

// coverByKeyboard does what an iPhone's keyboard does: it leaves the page its size, and hides the lower part.
const coverByKeyboard = `Object.defineProperty(visualViewport, "height", {value: 330}); visualViewport.dispatchEvent(new Event("resize"))`

func playWithTheKeyboardUp(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.Horror, view.RollAskPCs, horrorFight...))
	ada := s.phone("Ada", text.English)
	ada.begin("attack")
	ada.choose("Butcher")
	ada.enter("roll", "4")
	ada.Resize(browsertest.Screen{Width: 390, Height: 330, Touch: true})
	ada.CheckLayout("#seat .pool", "#seat .field span", "#seat [name=roll]", "#seat .submit")
	ada.Picture("seat-keyboard")
	ada.Wait(`getComputedStyle(document.querySelector(".roll-here")).visibility === "hidden"`)
	ada.tap(".cancel")
	ada.begin("attack")
	ada.choose("Butcher")
	ada.confirm()
	ada.see("Done: attack")
	s.wantSteps(2, "Ada: attack Butcher with Revolver = 4")

	s = sitDown(t, browser, seatsFight(t, view.DX3, "", yuisTurn...))
	yui := s.phone("Yui", text.Japanese)
	yui.begin("attack")
	yui.choose(eel)
	yui.confirm()
	yui.enter("roll", "2x")
	yui.Run(coverByKeyboard)
	yui.confirm()
	yui.WaitText(".seat-complaint", "2x")
	yui.Picture("seat-keyboard-card")
	yui.Wait(`document.querySelector("#seat .submit").getBoundingClientRect().bottom <= 330`)
}

// loseNextReply lets the next command reach the server, and loses its answer. The page hears nothing more until
// hearAgain is run.
const (
	loseNextReply = `const realFetch = fetch;
		liveStream.onmessage = null;
		window.fetch = async (url, options) => {
			if (String(url).includes("/state?")) return new Promise(() => {});
			const response = await realFetch(url, options);
			if (!String(url).includes("/do?") || window.lostOne) return response;
			window.lostOne = true;
			throw new TypeError("lost");
		}`
	hearAgain = `document.dispatchEvent(new Event("visibilitychange"))`
)

func playWithoutActingTwice(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.DX3, "", "erosion Ren 110", "hurt Ren 99"))
	ren := s.phone("Ren", text.English)
	ren.begin("titus")
	ren.see("Which Lois")
	s.gm("Ren: titus revive from Yui")
	ren.WaitText(".seat-complaint", "that choice is over")

	ren.tap(".more")
	ren.begin("check")
	ren.choose(ren.firstValue())
	ren.confirm()
	ren.tap(".own-roll")
	ren.Run(loseNextReply)
	ren.send("7")
	ren.WaitText(".seat-complaint", "No answer came")
	ren.confirm()
	ren.WaitText(".seat-complaint", "moved on")
	ren.Run(hearAgain)
	ren.WaitText(".receipt", "Done: check")
	s.wantSteps(3, "Ren: titus revive", "Ren: check")
}

func playASneaker(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.Horror, "", "status Ada +sneaking", "fight = 10, 2, 1"))
	ada := s.phone("Ada", text.Japanese)
	ada.begin("move")
	ada.tapPlace(5)
	ada.WaitText(".seat-notes", "忍び足で5m移動")
	ada.tapPlace(9)
	ada.WaitText(".seat-notes .caution", "対抗判定")
	ada.Wait(`document.querySelector("#map .creep")`)
	ada.CheckLayout(".seat-notes p:last-child")
	ada.Picture("seat-sneak")
	ada.tapPlace(13)
	ada.confirm()
	ada.choose("creep")
	ada.done()
	s.wantLastSteps("Ada: move toward 13,0")
}

func playACover(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.DX3, "", "place Yui 0", "next", "pass", "wait", "attack Ren = 20", "take"))
	yui := s.phone("Yui", text.English)
	s.gm("damage = 9")
	yui.WaitText("#seat.awaited .seat-sign", "You could cover")
	yui.Picture("seat-cover")
	yui.begin("cover")
	yui.choose("Yui: cover Ren")
	yui.see("Done: ")
	s.wantLastSteps("Yui: cover Ren")
}

func playUntilWithdrawn(t *testing.T, browser *browsertest.Browser) {
	s := sitDown(t, browser, seatsFight(t, view.DX3, "", rensTurn...))
	ren := s.phone("Ren", text.English)
	ren.Resize(browsertest.Screen{Width: 390, Height: 560, Touch: true})
	ren.tap(".sheet")
	ren.WaitText(".seat-list.goes-on", "Undertow")
	ren.Picture("seat-sheet")
	ren.Run(`document.querySelector(".seat-list").scrollTop = 1e4`)
	ren.Wait(`!document.querySelector(".goes-on")`)
	noError(t, s.server.Withdraw(s.link("Ren").PC))
	ren.WaitText("#connection", "no longer works")
	ren.Wait(`byId("seat").hidden && !byId("seat").textContent && !document.title.includes("Ren")`)
}
