package screen

import (
	"time"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
	"engage/tui/internal/settings"
)

// A fightPage is the page on which the GM runs a fight.
type fightPage struct {
	client  *client
	save    saveFile
	keys    keymap
	library *combat.Library

	view     fightView
	followed view.ID // whom the prompt awaited when the selection last followed it
	side     sidePane
	log      logbook

	typed []string // the command line's history

	trayFile   trayFile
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

func (p *fightPage) furnish(e env) env {
	e.keys, e.fight, e.library = p.keys, p.view, p.library
	e.lang = e.lang.In(p.view.board.System)
	return e
}

func (p *fightPage) close(e env) action {
	err := p.stopServing() // first, so that no player's step comes after the save is closed
	p.client.stop()
	return sequence{p.save.close(e), failIf(err)}
}

// listen waits for another client to change the fight.
func (p *fightPage) listen() action {
	return job(func() action {
		if !p.client.awaitOthers() {
			return nil
		}
		return resume{p, p.catchUp}
	})
}

func (p *fightPage) catchUp(e env) action {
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
	p.view.tray = p.view.tray.across(before, now).matched(p.view.fightState)
}

// followPrompt selects whoever is awaited, if that has changed or the selected one is gone.
func (p *fightPage) followPrompt() {
	awaited := p.view.prompt.Who
	if awaited != p.followed && awaited != 0 || p.view.figure() == nil {
		p.choose(p.view.awaited())
	}
	p.followed = awaited
}

func (p *fightPage) choose(id view.ID) { p.view.selected, p.side.detailsTop = id, 0 }

func (p *fightPage) press(k keyPress, e env) action {
	b, bound := p.keys.find(k)
	switch {
	case (b.dependsOnPrompt() || !bound && k.isDigit()) && p.tooSoon(e):
		return e.warn("serving.too_soon")
	case bound && b.verb:
		return startVerb(e, b.name, 0)
	case bound:
		return b.fight(e)
	case k.isDigit():
		return typeRoll(e, k.name)
	}
	return nil
}

// paste takes a character sheet from the clipboard, or a bare number as the awaited roll. Anything else
// goes to the command line, unrun.
func (p *fightPage) paste(s string, e env) action {
	if number, ok := bareNumber(s); ok && len(e.fight.nextRolls()) > 0 {
		return typeRoll(e, number)
	}
	if isSheet(s) {
		return recruitSheet(e, s)
	}
	line := newCommandLine(e, "", p.typed)
	return sequence{open{line}, line.paste(s, e)}
}
