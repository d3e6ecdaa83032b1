package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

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
func askSpeaker(e ui.Env, s slip) ui.Action {
	names, _ := fightOf(e).Snapshot.Speakers(s.Speaker)
	names = slices.Clone(names)
	for _, pcs := range []bool{true, false} {
		for _, c := range fightOf(e).board.Combatants {
			if (c.Side == view.PC) == pcs && !slices.Contains(names, c.Name) {
				names = append(names, c.Name)
			}
		}
	}
	p := &ui.Picker{Title: e.T("tray.whose")}
	if s.Speaker != "" {
		p.Title = e.T("tray.who_is", view.Text(s.Speaker))
	}
	for _, name := range names {
		p.Items = append(p.Items, ui.Item{Label: penOf(e).Say(view.Name(name), canvas.Plain)})
	}
	p.Items = append(p.Items, ui.Item{Label: pane.Words(e.T("tray.nobody"), canvas.Plain)})
	p.Choose = func(picked []int, e ui.Env) ui.Action {
		if picked[0] < len(names) {
			return ui.Sequence{matchSlip(s, names[picked[0]]), ui.CloseTop}
		}
		theirs := fightOf(e).tray.waiting().where(func(other slip) bool { return other.id == s.id || s.Speaker != "" && other.Speaker == s.Speaker })
		return ui.Sequence{dropSlips(theirs.ids()...), ui.CloseTop}
	}
	return ui.Open(p.Ready())
}

// A trayList is the tray, opened as a list.
type trayList struct {
	*ui.Picker
	slips tray
}

func openTray(e ui.Env) ui.Action {
	l := &trayList{Picker: &ui.Picker{Title: e.T("tray.title"), Tall: true}}
	l.fill(e)
	if len(l.slips) == 0 {
		return e.Warn("tray.empty")
	}
	l.Hints = []pane.Hint{e.Hint("m", "tray.match"), e.Hint("x", "tray.drop"), e.Hint("X", "tray.clear")}
	l.Choose = func(picked []int, e ui.Env) ui.Action {
		s := l.slips[picked[0]]
		if _, differs := fightOf(e).correction(s); differs {
			return ui.Sequence{correct(s), ui.Resume(l, l.Wake)}
		}
		return askSpeaker(e, s)
	}
	l.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
		switch at := l.Current(); {
		case k.Name == "X":
			return ui.Sequence{dropSlips(l.slips.ids()...), ui.Resume(l, l.Wake)}, true
		case at >= 0 && (k.Name == "x" || k.Name == "delete"):
			return ui.Sequence{dropSlips(l.slips[at].id), ui.Resume(l, l.Wake)}, true
		case at >= 0 && k.Name == "m":
			return askSpeaker(e, l.slips[at]), true
		}
		return nil, false
	}
	return ui.Open(l)
}

// fill lists the tray as it now is, and leaves the cursor on its row.
func (l *trayList) fill(e ui.Env) {
	l.slips, l.Items = fightOf(e).tray.waiting(), nil
	for _, s := range l.slips {
		it := ui.Item{Label: saySlip(e, s), Detail: s.Speaker}
		if _, differs := fightOf(e).correction(s); differs {
			it.Detail = e.T("tray.enter_corrects")
		} else if s.owners == nil {
			it.Detail = e.T("tray.enter_matches")
		}
		l.Items = append(l.Items, it)
	}
	at := l.At
	l.Ready()
	l.At = max(0, min(at, len(l.Shown)-1))
}

func (l *trayList) trayChanged(e ui.Env) { l.fill(e) }

func (l *trayList) Wake(e ui.Env) ui.Action {
	l.fill(e)
	if len(l.slips) == 0 {
		return ui.Withdraw(l)
	}
	return nil
}

func dropSlips(ids ...slipID) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		p.setTray(p.view.tray.dropping(ids), e)
		return nil
	})
}

// matchSlip says whose a slip is. A match of its speaker is kept in the save.
func matchSlip(matched slip, name string) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		if matched.Speaker != "" {
			cmd, err := p.view.Snapshot.SpeakerCommand(matched.Speaker, name)
			if err == nil {
				_, err = p.change(func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
			}
			if err != nil {
				return ui.Fail(err)
			}
		}
		p.setTray(p.view.tray.edited(func(s *slip) {
			if s.id == matched.id {
				s.owners = []string{name}
			}
		}), e)
		return nil
	})
}

// correct makes the edit that a status line calls for.
func correct(line slip) ui.Action {
	return ui.On(func(p *fightPage, _ ui.Env) ui.Action {
		edit, differs := p.view.correction(line)
		if !differs {
			return nil
		}
		cmd, err := edit.command()
		if err == nil {
			_, err = p.changeWith([]slipID{line.id}, func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
		}
		return ui.Fail(err)
	})
}
