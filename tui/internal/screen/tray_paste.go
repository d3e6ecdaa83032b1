package screen

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/chat"
	"engage/tui/internal/ui"
)

// readChat puts the rolls of a paste in the tray, and reports whether it was a chat.
func (p *fightPage) readChat(text string, e ui.Env) (act ui.Action, isChat bool) {
	reading, err := chat.Read(strings.NewReader(text))
	if err != nil {
		return ui.Fail(err), true
	}
	if len(reading.Rolls) == 0 && len(reading.CutOff) == 0 {
		return nil, false
	}
	rolls := slices.DeleteFunc(reading.Rolls, func(r chat.Roll) bool { return r.Kind == chat.Change && trackedAs(r.Label) == "" })
	known := slipID(len(p.view.tray))
	p.setTray(p.view.tray.with(rolls[max(0, len(rolls)-mostPerPaste):]).matched(p.view.fightState), e)

	var said ui.Notice
	switch {
	case len(reading.CutOff) > 0:
		said = e.Warn("tray.cut_off", view.Number(reading.CutOff[0]))
	case len(rolls) > mostPerPaste:
		said = e.Warn("tray.too_many", view.Number(mostPerPaste))
	case !slices.ContainsFunc(p.view.tray.waiting(), func(s slip) bool { return s.id > known }):
		said = e.Tell("tray.nothing_new")
	}
	return ui.Sequence{said, ui.Resume(p, p.askAboutSpeakers)}, true
}

// A trayWatcher is a dialog that is told when the tray changes under it.
type trayWatcher interface{ trayChanged(e ui.Env) }

func (p *fightPage) setTray(t tray, e ui.Env) {
	p.view.tray = t
	for _, l := range e.Over {
		if w, ok := l.(trayWatcher); ok {
			w.trayChanged(p.Furnish(e))
		}
	}
}

// askAboutSpeakers stacks a question for each doubtful speaker who is new, with the first on top.
func (p *fightPage) askAboutSpeakers(e ui.Env) ui.Action {
	var questions ui.Sequence
	for _, s := range p.view.tray.waiting() {
		if s.owners == nil && s.Speaker != "" && !slices.Contains(p.askedAbout, s.Speaker) {
			p.askedAbout = append(p.askedAbout, s.Speaker)
			questions = append(questions, askSpeaker(e, s))
		}
	}
	slices.Reverse(questions)
	return questions
}
