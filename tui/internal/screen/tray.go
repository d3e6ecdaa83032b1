package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/chat"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/tray"
	"engage/tui/internal/ui"
)

// changeWith works like change, and also marks the slips that the step has used.
func (p *fightPage) changeWith(used []tray.SlipID, give func(*host.Host) (host.Result, error)) (host.Result, error) {
	before, held := p.view.Moment, p.view.tray
	result, err := p.change(give)
	if err == nil && len(used) > 0 {
		p.view.tray = held.Across(before, result.Moment).TakenBy(result.Steps, used).Matched(p.view.Snapshot, p.view.board)
	}
	return result, err
}

// askSpeaker asks whose a slip is, with the likely ones first and then the PCs.
func askSpeaker(e ui.Env, s tray.Slip) ui.Action {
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
	p.AddRow(e.T("tray.nobody"), canvas.Plain)
	p.Choose = func(picked []int, e ui.Env) ui.Action {
		if picked[0] < len(names) {
			return ui.Sequence{matchSlip(s, names[picked[0]]), ui.CloseTop}
		}
		theirs := fightOf(e).tray.Waiting().Where(func(other tray.Slip) bool { return other.ID == s.ID || s.Speaker != "" && other.Speaker == s.Speaker })
		return ui.Sequence{dropSlips(theirs.IDs()...), ui.CloseTop}
	}
	return ui.Open(p.Ready())
}

// A trayList is the tray, opened as a list.
type trayList struct {
	*ui.Picker
	slips tray.Tray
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
		if _, differs := s.Correction(fightOf(e).board); differs {
			return ui.Sequence{correct(s), ui.Resume(l, l.Wake)}
		}
		return askSpeaker(e, s)
	}
	l.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
		switch at := l.Current(); {
		case k.Name == "X":
			return ui.Sequence{dropSlips(l.slips.IDs()...), ui.Resume(l, l.Wake)}, true
		case at >= 0 && (k.Name == "x" || k.Name == "delete"):
			return ui.Sequence{dropSlips(l.slips[at].ID), ui.Resume(l, l.Wake)}, true
		case at >= 0 && k.Name == "m":
			return askSpeaker(e, l.slips[at]), true
		}
		return nil, false
	}
	return ui.Open(l)
}

// fill lists the tray as it now is, and leaves the cursor on its row.
func (l *trayList) fill(e ui.Env) {
	l.slips, l.Items = fightOf(e).tray.Waiting(), nil
	for _, s := range l.slips {
		it := ui.Item{Label: saySlip(e, s), Detail: s.Speaker}
		if edit, differs := s.Correction(fightOf(e).board); differs && edit.NeedsName() {
			it.Detail = e.T("tray.which_lois")
		} else if differs {
			it.Detail = e.T("tray.enter_corrects")
		} else if s.Owners == nil {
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

func dropSlips(ids ...tray.SlipID) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		p.setTray(p.view.tray.TakenBy(0, ids), e)
		return nil
	})
}

// matchSlip says whom a slip belongs to. If the slip has a speaker, the save remembers whom that speaker stands for.
func matchSlip(matched tray.Slip, name string) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		if matched.Speaker != "" {
			cmd, err := p.view.Snapshot.SpeakerCommand(matched.Speaker, name)
			if err == nil {
				err = p.do(cmd)
			}
			if err != nil {
				return ui.Fail(err)
			}
		}
		p.setTray(p.view.tray.Edited(func(s *tray.Slip) {
			if s.ID == matched.ID {
				s.Owners = []string{name}
			}
		}), e)
		return nil
	})
}

// correct makes the edit that a status line calls for.
func correct(line tray.Slip) ui.Action {
	return ui.On(func(p *fightPage, _ ui.Env) ui.Action {
		edit, differs := line.Correction(p.view.board)
		if !differs {
			return nil
		}
		cmd, err := edit.Command()
		if err == nil {
			_, err = p.changeWith([]tray.SlipID{line.ID}, func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
		}
		return ui.Fail(err)
	})
}

// obviousOffer returns the offer that Enter stands for, if any. Where a choice only settles which dice are rolled,
// a slip that has just those dice has made it.
func (v fightView) obviousOffer() offer {
	if len(v.offers) == 0 {
		return offer{}
	}
	for _, way := range v.offers[0].byDice {
		if rolls := way.preview.Rolls; len(rolls) > 0 && rolls[0].Pool != "" {
			if s, found := v.tray.Answer(rolls[0], rolls[0].Asked, nil); found && s.Differs(rolls[0]).IsZero() {
				return way
			}
		}
	}
	return v.offers[0]
}

// offeredSlip returns the slip that Enter would take on the page, and the roll that it would be.
func (v fightView) offeredSlip() (tray.Slip, view.Roll, bool) {
	rolls := v.obviousOffer().preview.Rolls
	if len(rolls) == 0 {
		return tray.Slip{}, view.Roll{}, false
	}
	s, found := v.tray.Answer(rolls[0], rolls[0].Asked, nil)
	return s, rolls[0], found
}

// restoreTray takes up the tray of the save that the fight is in, or was forked from.
func (p *fightPage) restoreTray(save string) error {
	t, err := tray.Read(save, p.view.Steps)
	p.view.tray, p.trayFile = t.Matched(p.view.Snapshot, p.view.board), tray.File{Save: save, Written: t}
	return err
}

// readChat puts the rolls of a paste in the tray, and reports whether it was a chat.
func (p *fightPage) readChat(text string, e ui.Env) (act ui.Action, isChat bool) {
	reading := chat.Read(text)
	if reading.IsEmpty() {
		return nil, false
	}
	rolls := slices.DeleteFunc(reading.Rolls, func(r chat.Roll) bool { return r.Kind == chat.Change && tray.TrackedAs(r.Label) == "" })
	known := tray.SlipID(len(p.view.tray))
	p.setTray(p.view.tray.With(rolls[max(0, len(rolls)-tray.MostPerPaste):]).Matched(p.view.Snapshot, p.view.board), e)

	var said ui.Notice
	parted := p.view.tray.Parted(p.view.board)
	switch {
	case len(reading.Unread) > 0:
		said = e.Warn("tray.unread", view.Number(reading.Unread[0]))
	case len(reading.CutOff) > 0:
		said = e.Warn("tray.cut_off", view.Number(reading.CutOff[0]))
	case len(rolls) > tray.MostPerPaste:
		said = e.Warn("tray.too_many", view.Number(tray.MostPerPaste))
	case !slices.ContainsFunc(p.view.tray.Waiting(), func(s tray.Slip) bool { return s.ID > known }):
		said = e.Tell("tray.nothing_new")
	case !parted.IsZero():
		said = e.Warn("tray.settle", parted)
	}
	return ui.Sequence{said, ui.Resume(p, p.askAboutSpeakers)}, true
}

// A trayWatcher is a dialog that is told when the tray changes under it.
type trayWatcher interface{ trayChanged(e ui.Env) }

func (p *fightPage) setTray(t tray.Tray, e ui.Env) {
	p.view.tray = t
	for _, l := range e.Over {
		if w, ok := l.(trayWatcher); ok {
			w.trayChanged(p.Furnish(e))
		}
	}
}

// askAboutSpeakers opens a question for each new speaker who matches no combatant for certain. The first speaker's is
// on top.
func (p *fightPage) askAboutSpeakers(e ui.Env) ui.Action {
	var questions ui.Sequence
	for _, s := range p.view.tray.Waiting() {
		if s.Owners == nil && s.Speaker != "" && !slices.Contains(p.askedAbout, s.Speaker) {
			p.askedAbout = append(p.askedAbout, s.Speaker)
			questions = append(questions, askSpeaker(e, s))
		}
	}
	slices.Reverse(questions)
	return questions
}
