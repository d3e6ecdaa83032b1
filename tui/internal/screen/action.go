package screen

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
)

// An action is what a key, a paste or a finished job asks for; nil asks for nothing. The app carries
// out those in this file, and hands any other to the top page.
type action interface{ isAction() }

type (
	// A sequence is carried out in order, and stops at the first failure.
	sequence []action
	// A failure shows an error.
	failure struct{ err error }
	// A notice is shown until the next key.
	notice struct {
		text  string
		style canvas.Style
	}
	// A farewell is printed once the terminal is the user's again.
	farewell []view.Message
	// A loss is a failure that the program also ends with, so that its exit status tells of it.
	loss struct{ err error }

	// open puts a layer on top.
	open struct{ layer layer }
	// closeTop closes the top layer.
	closeTop struct{}
	// closeDialogs goes back to the page, or to an anchor over it.
	closeDialogs struct{}
	// closeAll ends the program.
	closeAll struct{}
	// withdraw takes a dialog out from under whatever it has opened.
	withdraw struct{ dialog layer }
	// leave is closeTop, but asks first if that would lose a fight.
	leave struct{}

	// resume lets a layer go on with work of its own, unless it has been closed meanwhile.
	resume struct {
		layer layer
		next  func(e env) action
	}
	// A job runs off the screen's goroutine. The action that it returns is carried out on it.
	job func() action
	// after carries out an action once a time has passed.
	after struct {
		delay time.Duration
		then  action
	}

	// pressOnPage gives a key to the page, as if no dialog were open.
	pressOnPage  struct{ name string }
	nextLanguage struct{}
	// playFight opens a fight's page.
	playFight struct {
		fight *combat.Fight
		notes view.Problems
	}
	// playFork is playFight in place of the replay, and of the fight that was being replayed.
	playFork struct {
		fight *combat.Fight
		from  string // the save that it was forked from
	}
	// startReplay opens a replay of a fight, at a step.
	startReplay struct {
		host *host.Host
		step int
	}
	// writeFile makes a new file, and says where.
	writeFile struct {
		path    string
		content []byte
	}
)

func (sequence) isAction()     {}
func (failure) isAction()      {}
func (notice) isAction()       {}
func (farewell) isAction()     {}
func (open) isAction()         {}
func (closeTop) isAction()     {}
func (closeDialogs) isAction() {}
func (closeAll) isAction()     {}
func (loss) isAction()         {}
func (withdraw) isAction()     {}
func (leave) isAction()        {}
func (resume) isAction()       {}
func (job) isAction()          {}
func (after) isAction()        {}
func (pressOnPage) isAction()  {}
func (nextLanguage) isAction() {}
func (playFight) isAction()    {}
func (playFork) isAction()     {}
func (startReplay) isAction()  {}
func (writeFile) isAction()    {}

// failIf returns a failure, or nil if there is no error.
func failIf(err error) action {
	if err == nil {
		return nil
	}
	return failure{err}
}

func (n notice) line() canvas.Line {
	if n.text == "" {
		return nil
	}
	return pane.Words(n.text, n.style)
}

// do carries out an action and all that follows from it. It reports false after a failure.
func (a *app) do(act action) bool {
	switch act := act.(type) {
	case nil:
	case sequence:
		for _, each := range act {
			if !a.do(each) {
				return false
			}
		}
	case failure:
		a.showError(act.err)
		return false
	case notice:
		a.notice = act
	case farewell:
		a.farewell = act
	case loss:
		a.farewell, a.lost = nil, act.err
		a.showError(act.err)
	case open:
		a.push(act.layer)
	case closeTop:
		a.pop()
	case closeDialogs:
		a.closeDialogs()
	case closeAll:
		a.closeAll()
	case withdraw:
		a.layers = slices.DeleteFunc(a.layers, func(l layer) bool { return l == act.dialog })
	case leave:
		return a.do(a.leave())
	case resume:
		if slices.Contains(a.layers, act.layer) {
			return a.do(act.next(a.envOf(act.layer)))
		}
	case job:
		a.commands = append(a.commands, func() tea.Msg { return act() })
	case after:
		a.commands = append(a.commands, tea.Tick(act.delay, func(time.Time) tea.Msg { return act.then }))
	case pressOnPage:
		p := a.page()
		return a.do(p.press(keyPress{name: act.name}, a.envOf(p)))
	case nextLanguage:
		return a.do(a.nextLanguage())
	case playFight:
		a.play(act.fight, act.notes)
	case playFork:
		a.playFork(act)
	case startReplay:
		return a.do(openReplay(a.keys, act.host, act.step))
	case writeFile:
		return a.do(act.write(a.envOf(nil)))
	case copyNews:
		return a.do(a.copyNews())
	case copyLink:
		return a.do(a.copyLink(act.url))
	case saveTouched:
		a.watchSave()
	default:
		p := a.page()
		return a.do(p.carryOut(act, a.envOf(p)))
	}
	return true
}
