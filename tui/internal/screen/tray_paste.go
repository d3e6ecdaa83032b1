package screen

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/chat"
)

// readChat puts the rolls of a paste in the tray, and reports whether it was a chat.
func (p *fightPage) readChat(text string, e env) (act action, isChat bool) {
	reading, err := chat.Read(strings.NewReader(text))
	if err != nil {
		return failure{err}, true
	}
	if len(reading.Rolls) == 0 && len(reading.CutOff) == 0 {
		return nil, false
	}
	rolls := slices.DeleteFunc(reading.Rolls, func(r chat.Roll) bool { return r.Kind == chat.Change && trackedAs(r.Label) == "" })
	known := slipID(len(p.view.tray))
	p.setTray(p.view.tray.with(rolls[max(0, len(rolls)-mostPerPaste):]).matched(p.view.fightState), e)

	var said notice
	switch {
	case len(reading.CutOff) > 0:
		said = e.warn("tray.cut_off", view.Number(reading.CutOff[0]))
	case len(rolls) > mostPerPaste:
		said = e.warn("tray.too_many", view.Number(mostPerPaste))
	case !slices.ContainsFunc(p.view.tray.waiting(), func(s slip) bool { return s.id > known }):
		said = e.tell("tray.nothing_new")
	}
	return sequence{said, resume{p, p.askAboutSpeakers}}, true
}

// A trayWatcher is a dialog that is told when the tray changes under it.
type trayWatcher interface{ trayChanged(e env) }

func (p *fightPage) setTray(t tray, e env) {
	p.view.tray = t
	for _, l := range e.over {
		if w, ok := l.(trayWatcher); ok {
			w.trayChanged(p.furnish(e))
		}
	}
}

// askAboutSpeakers stacks a question for each doubtful speaker who is new, with the first on top.
func (p *fightPage) askAboutSpeakers(e env) action {
	var questions sequence
	for _, s := range p.view.tray.waiting() {
		if s.owners == nil && s.Speaker != "" && !slices.Contains(p.askedAbout, s.Speaker) {
			p.askedAbout = append(p.askedAbout, s.Speaker)
			questions = append(questions, askSpeaker(e, s))
		}
	}
	slices.Reverse(questions)
	return questions
}
