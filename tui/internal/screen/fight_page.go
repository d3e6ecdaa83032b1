package screen

import (
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/tray"
	"engage/tui/internal/ui"
)

// A fightPage is the page on which the GM runs a fight.
type fightPage struct {
	client  *client
	save    saveFile
	keys    keymap
	library *combat.Library

	view        fightView
	followed    view.ID // whom the prompt awaited when the selection last followed it
	scene       string  // the scene that was under way then
	interrupted view.ID // who was selected when a contest took the selection away, outside a fight
	side        sidePane
	log         logbook

	typed     []string // the command line's history
	leftBlank []string // the lines of the blanks for which the GM had no number

	trayFile   tray.File
	askedAbout []string // the chat's speakers whom the GM has been asked to match

	network network
	server  *live.Server // nil unless the live page is being served
	glance  glance
}

func newFightPage(h *host.Host, keys keymap, n network) *fightPage {
	p := &fightPage{client: newClient(h), save: saveFile{host: h}, log: newLogbook(stepsOf(h)), network: n, glance: glance{clock: time.Now}}
	p.view.fightState = newFightState(p.client.catchUp())
	p.keys = keys.on(inFight, p.view.Snapshot.System())
	p.library = combat.OpenLibrary(settings.Library(p.view.Snapshot.System()))
	h.With(func(fight *combat.Fight) { fight.UseLibrary(p.library) })
	p.followPrompt()
	return p
}

func (p *fightPage) Furnish(e ui.Env) ui.Env {
	e.Furnishing = furnishing{p.keys, p.view, p.library}
	e.Language = e.Language.In(p.view.board.System)
	return e
}

func (p *fightPage) Close(e ui.Env) ui.Action {
	err := p.stopServing() // first, so that no player's step comes after the save is closed
	p.client.stop()
	return ui.Sequence{p.save.Close(e), ui.Fail(err)}
}

// listen waits for another client to change the fight.
func (p *fightPage) listen() ui.Action {
	return ui.Job(func() ui.Action {
		if !p.client.awaitOthers() {
			return nil
		}
		return ui.Resume(p, p.catchUp)
	})
}

func (p *fightPage) catchUp(e ui.Env) ui.Action {
	p.showOthers(e)
	return p.listen()
}

func (p *fightPage) show(now host.Moment) {
	if now.Rewrites != p.view.Rewrites {
		p.log.forget()
		p.side.logBack = 0
	}
	before := p.view.Moment
	p.view.fightState = newFightState(now)
	p.view.tray = p.view.tray.Across(before, now).Matched(p.view.Snapshot, p.view.board)
}

// followPrompt selects whoever is awaited, if that or the scene has changed, or the selected one is gone. Once the
// contests that a move brought on are settled, it goes back to whoever moved.
func (p *fightPage) followPrompt() {
	awaited := p.view.prompt.Who
	switch {
	case p.view.board.Phase != view.ExplorePhase || p.view.board.Scene != p.scene:
		p.interrupted = 0
	case p.followed == 0 && awaited != 0:
		p.interrupted = p.view.selected
	case awaited == 0 && p.interrupted != 0:
		p.choose(p.interrupted)
		p.interrupted = 0
	}
	if awaited != p.followed && awaited != 0 || p.view.board.Scene != p.scene || p.view.figure() == nil {
		p.choose(p.view.awaited())
	}
	p.followed, p.scene = awaited, p.view.board.Scene
}

func (p *fightPage) choose(id view.ID) { p.view.selected, p.side.detailsTop = id, 0 }

func (p *fightPage) Press(k ui.KeyPress, e ui.Env) ui.Action {
	b, bound := p.keys.find(k)
	if b.name != "confirm" {
		p.view.idled = nil
	}
	switch {
	case (b.dependsOnPrompt() || !bound && k.IsDigit()) && p.tooSoon(e):
		return e.Warn("serving.too_soon")
	case bound && b.verb:
		return startVerb(e, b.name, 0)
	case bound:
		return b.fight(e)
	case k.IsDigit():
		return typeRoll(e, k.Name)
	}
	return nil
}

// Paste takes a character sheet from the clipboard, or a bare number as the awaited roll. Anything else
// goes to the command line, unrun.
func (p *fightPage) Paste(s string, e ui.Env) ui.Action {
	if number, ok := bareNumber(s); ok && len(fightOf(e).nextRolls()) > 0 {
		return typeRoll(e, number)
	}
	if isSheet(s) {
		return recruitSheet(e, s)
	}
	line := newCommandLine(e, "", p.typed)
	return ui.Sequence{ui.Open(line), line.Paste(s, e)}
}

// adjust is an action that only changes what the GM is looking at.
func adjust(edit func(p *fightPage)) ui.Action {
	return ui.On(func(p *fightPage, _ ui.Env) ui.Action {
		edit(p)
		return nil
	})
}

func selectCombatant(id view.ID) ui.Action { return adjust(func(p *fightPage) { p.choose(id) }) }

func selectPair(observer, target view.ID) ui.Action {
	return ui.Sequence{selectCombatant(observer), adjust(func(p *fightPage) { p.view.target = target })}
}

func (p *fightPage) resetView() {
	p.choose(p.view.awaited())
	p.view.camera, p.view.eyes, p.side.logBack = mapview.Camera{}, false, 0
}

func zoom(by int) ui.Action {
	return adjust(func(p *fightPage) {
		p.view.camera.Zoom = max(mapview.MinZoom, min(p.view.camera.Zoom+by, mapview.MaxZoom))
	})
}

func pan(x, y int) ui.Action {
	return adjust(func(p *fightPage) {
		p.view.camera.PanX, p.view.camera.PanY = p.view.camera.PanX+x, p.view.camera.PanY+y
	})
}

func scroll(by int) ui.Action { return adjust(func(p *fightPage) { p.side.scroll(by, p.view.Steps) }) }

func (p *fightPage) toggleEyes() { p.view.eyes = !p.view.eyes }

func (p *fightPage) toggleFaces() { p.side.showing, p.log.faces = sideLog, !p.log.faces }

// invoke does what the key table's row of this name does.
func invoke(name string) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action { return p.keys.named(name).fight(e) })
}

func (p *fightPage) replay(ui.Env) ui.Action { return startReplay(p.client.host, p.view.Steps) }

func (p *fightPage) Click(at ui.Pointer, _ ui.Env) ui.Action {
	if at.Kind == canvas.DoorSpot {
		return p.view.toggleDoor(at.Name)
	}
	return p.view.selectAt(at)
}

func (p *fightPage) Wheel(by int, at ui.Pointer, _ ui.Env) ui.Action {
	switch all := p.view.board.Combatants; {
	case at.Pane == pane.LogPane, at.Pane == pane.DetailsPane && p.side.showing == sideDetails:
		return scroll(by)
	case at.Pane == pane.RosterPane && len(all) > 0:
		return selectPair(all[ui.Slide(p.view.index(p.view.selected), by, len(all))].ID, p.view.target)
	case at.OnGround():
		return zoom(-by)
	}
	return nil
}
