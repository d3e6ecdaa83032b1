package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
)

// The actions that change the tray.
type (
	dropSlips struct{ ids []slipID }
	// matchSlip says whose a slip is. A match of its speaker is kept in the save.
	matchSlip struct {
		slip slip
		name string
	}
	// correct makes the edit that a status line calls for.
	correct struct{ slip slip }
)

var _ = []fightAction{dropSlips{}, matchSlip{}, correct{}}

func (dropSlips) isAction() {}
func (matchSlip) isAction() {}
func (correct) isAction()   {}

func (d dropSlips) carryOut(p *fightPage, e env) action {
	p.setTray(p.view.tray.dropping(d.ids), e)
	return nil
}

func (m matchSlip) carryOut(p *fightPage, e env) action {
	if m.slip.Speaker != "" {
		cmd, err := p.view.Snapshot.SpeakerCommand(m.slip.Speaker, m.name)
		if err == nil {
			_, err = p.change(func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
		}
		if err != nil {
			return failure{err}
		}
	}
	p.setTray(p.view.tray.edited(func(s *slip) {
		if s.id == m.slip.id {
			s.owners = []string{m.name}
		}
	}), e)
	return nil
}

func (c correct) carryOut(p *fightPage, _ env) action {
	edit, differs := p.view.correction(c.slip)
	if !differs {
		return nil
	}
	cmd, err := edit.command()
	if err == nil {
		_, err = p.changeWith([]slipID{c.slip.id}, func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
	}
	return failIf(err)
}

// changeWith is change for a step that uses up slips.
func (p *fightPage) changeWith(used []slipID, give func(*host.Host) (host.Result, error)) (host.Result, error) {
	before, held := p.view.Moment, p.view.tray
	result, err := p.change(give)
	if err == nil && len(used) > 0 {
		p.view.tray = held.across(before, result.Moment).takenBy(result.Steps, used).matched(p.view.fightState)
	}
	return result, err
}

// askSpeaker asks whose a slip is, with the likely ones first and then the PCs.
func askSpeaker(e env, s slip) action {
	names, _ := e.fight.Snapshot.Speakers(s.Speaker)
	names = slices.Clone(names)
	for _, pcs := range []bool{true, false} {
		for _, c := range e.fight.board.Combatants {
			if (c.Side == view.PC) == pcs && !slices.Contains(names, c.Name) {
				names = append(names, c.Name)
			}
		}
	}
	p := &picker{title: e.t("tray.whose")}
	if s.Speaker != "" {
		p.title = e.t("tray.who_is", view.Text(s.Speaker))
	}
	for _, name := range names {
		p.items = append(p.items, item{label: e.pen().Say(view.Name(name), canvas.Plain)})
	}
	p.items = append(p.items, item{label: pane.Words(e.t("tray.nobody"), canvas.Plain)})
	p.choose = func(picked []int, e env) action {
		if picked[0] < len(names) {
			return sequence{matchSlip{s, names[picked[0]]}, closeTop{}}
		}
		theirs := e.fight.tray.waiting().where(func(other slip) bool { return other.id == s.id || s.Speaker != "" && other.Speaker == s.Speaker })
		return sequence{dropSlips{theirs.ids()}, closeTop{}}
	}
	return open{p.ready()}
}

// A trayList is the tray, opened as a list.
type trayList struct {
	*picker
	slips tray
}

func openTray(e env) action {
	l := &trayList{picker: &picker{title: e.t("tray.title"), tall: true}}
	l.fill(e)
	if len(l.slips) == 0 {
		return e.warn("tray.empty")
	}
	l.hints = []pane.Hint{e.hint("m", "tray.match"), e.hint("x", "tray.drop"), e.hint("X", "tray.clear")}
	l.choose = func(picked []int, e env) action {
		s := l.slips[picked[0]]
		if _, differs := e.fight.correction(s); differs {
			return sequence{correct{s}, resume{l, l.wake}}
		}
		return askSpeaker(e, s)
	}
	l.onKey = func(k keyPress, e env) (action, bool) {
		switch at := l.current(); {
		case k.name == "X":
			return sequence{dropSlips{l.slips.ids()}, resume{l, l.wake}}, true
		case at >= 0 && (k.name == "x" || k.name == "delete"):
			return sequence{dropSlips{[]slipID{l.slips[at].id}}, resume{l, l.wake}}, true
		case at >= 0 && k.name == "m":
			return askSpeaker(e, l.slips[at]), true
		}
		return nil, false
	}
	return open{l}
}

// fill lists the tray as it now is, and leaves the cursor on its row.
func (l *trayList) fill(e env) {
	l.slips, l.items = e.fight.tray.waiting(), nil
	for _, s := range l.slips {
		it := item{label: saySlip(e, s), detail: s.Speaker}
		if _, differs := e.fight.correction(s); differs {
			it.detail = e.t("tray.enter_corrects")
		} else if s.owners == nil {
			it.detail = e.t("tray.enter_matches")
		}
		l.items = append(l.items, it)
	}
	at := l.at
	l.ready()
	l.at = max(0, min(at, len(l.shown)-1))
}

func (l *trayList) trayChanged(e env) { l.fill(e) }

func (l *trayList) wake(e env) action {
	l.fill(e)
	if len(l.slips) == 0 {
		return withdraw{l}
	}
	return nil
}
