//go:build browser

package live

import (
	"path/filepath"
	"strings"
	"testing"

	"engage/combat/view"
	"engage/tui/internal/browsertest"
	"engage/tui/internal/text"
)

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
	s := sitDown(t, browser, fightOf(t, `{system: dx3, combatants: [
		{name: Ren, side: pc, sense: 5}, {name: Eel, at: 9, initiative: 1}, {name: Lurker, secret: true, at: 0, initiative: 0}]}`))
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
	noError(t, s.server.Decide(s.link("Ren").PC, false))
	ren.WaitText(".seat-complaint", "The GM did not allow")
	ren.see("Your turn")
	s.wantSteps(2)
}

func playThroughARestart(t *testing.T, browser *browsertest.Browser) {
	fight := seatsFight(t, view.DX3, "", rensTurn...)
	noError(t, fight.SaveAs(filepath.Join(t.TempDir(), "boathouse.jsonl")))
	t.Cleanup(func() { _ = fight.Close() })
	s := sitDown(t, browser, fight)
	yui := s.phone("Yui", text.English)
	yui.see("Waiting for Ren")

	noError(t, s.server.Close())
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
