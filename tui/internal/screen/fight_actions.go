package screen

import (
	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pattern"
)

// A fightAction carries itself out on the fight's page.
type fightAction interface {
	action
	carryOut(p *fightPage, e env) action
}

// The actions that change what the GM is looking at.
type (
	selectCombatant struct{ id view.ID }
	selectPair      struct{ observer, target view.ID }
	resetView       struct{}
	zoom            struct{ by int }
	pan             struct{ x, y int }
	toggleEyes      struct{}
	nextPane        struct{}
	scroll          struct{ by int }
)

// The actions that change the fight.
type (
	// submit gives a command, once the GM has confirmed any caution and typed its rolls.
	submit struct {
		command combat.Command
		how     rolling
	}
	// takeOffer submits an offer's command or, if it has none, asks its verb's questions.
	takeOffer struct {
		offer  offer
		object view.ID
	}
	// proceed goes on with a submitted command once the GM has confirmed it, or typed a roll or a cost.
	proceed struct{ pending pending }
	// runLine submits a line that was typed, and remembers it.
	runLine struct{ line string }
	// recruit adds everyone or, if one of them does not fit, nobody.
	recruit struct {
		commands []combat.Command
		notes    view.Problems
	}
	// importSheets is recruit, and then lists the newcomers' effects that have no mechanics.
	importSheets recruit
	// setField replaces a top-level field of a stat block.
	setField struct {
		id    view.ID
		field view.Field
	}
)

// keepPower puts a power into the GM's library, and says so.
type keepPower struct{ power pattern.Power }

// The actions that need the key table, the command line's history, or the fight's steps or file.
type (
	// invoke does what the key table's row of this name does.
	invoke          struct{ name string }
	openCommandLine struct{ start string }
	askAmend        struct{}
	replayFight     struct{}
	askSaveAs       struct{}
	saveAs          struct{ path string }
)

func (selectCombatant) isAction() {}
func (selectPair) isAction()      {}
func (resetView) isAction()       {}
func (zoom) isAction()            {}
func (pan) isAction()             {}
func (toggleEyes) isAction()      {}
func (nextPane) isAction()        {}
func (scroll) isAction()          {}
func (invoke) isAction()          {}
func (submit) isAction()          {}
func (takeOffer) isAction()       {}
func (proceed) isAction()         {}
func (recruit) isAction()         {}
func (importSheets) isAction()    {}
func (keepPower) isAction()       {}
func (setField) isAction()        {}
func (openCommandLine) isAction() {}
func (runLine) isAction()         {}
func (askAmend) isAction()        {}
func (replayFight) isAction()     {}
func (askSaveAs) isAction()       {}
func (saveAs) isAction()          {}

func (p *fightPage) carryOut(act action, e env) action {
	switch act := act.(type) {
	case selectCombatant:
		p.choose(act.id)
	case selectPair:
		p.choose(act.observer)
		p.view.target = act.target
	case resetView:
		p.choose(p.view.awaited())
		p.view.camera, p.view.eyes, p.side.logBack = mapview.Camera{}, false, 0
	case zoom:
		p.view.camera.Zoom = max(mapview.MinZoom, min(p.view.camera.Zoom+act.by, mapview.MaxZoom))
	case pan:
		p.view.camera.PanX += act.x
		p.view.camera.PanY += act.y
	case toggleEyes:
		p.view.eyes = !p.view.eyes
	case toggleFaces:
		p.side.showing = sideLog
		return p.log.toggleFaces()
	case nextPane:
		p.side.next(e)
	case scroll:
		p.side.scroll(act.by, p.view.Steps)

	case fightAction:
		return act.carryOut(p, e)
	case submit:
		return p.submit(act, e)
	case takeOffer:
		return take(e, act.offer, act.object)
	case proceed:
		return p.proceed(act.pending, e)
	case runLine:
		p.typed = withLatest(p.typed, act.line)
		return submitLine(act.line, asNeeded)
	case recruit:
		return p.recruit(act, e)
	case importSheets:
		first := len(p.view.board.Combatants)
		review := resume{p, func(e env) action { return listUndescribedFrom(e, first) }}
		return sequence{recruit{commands: act.commands}, review, showNotes(e, act.notes)}
	case setField:
		return p.setField(act)
	case keepPower:
		return sequence{failIf(p.library.Keep(act.power.Shared())), e.tell("pattern.kept", view.Text(act.power.Name()))}

	case invoke:
		return p.keys.named(act.name).fight(e)
	case openCommandLine:
		return open{newCommandLine(e, act.start, p.typed)}
	case askAmend:
		return amendMenu(e, p.log.read)
	case replayFight:
		return startReplay{p.client.host, p.view.Steps}
	case exportFight:
		return act.render(p.client.host, e.lang)
	case askSaveAs:
		return p.save.askPath(e)
	case saveAs:
		return p.save.moveTo(act.path, e)
	}
	return nil
}
