package screen

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/chat"
)

// A chatMemory is what the page remembers of earlier pastes. Its zero value remembers nothing.
type chatMemory struct {
	seen   map[saying]int // the most times that each has been in one paste
	asked  []string       // the speakers whom the GM has been asked about
	lastID slipID
}

// A saying tells a roll that is pasted again from a new one.
type saying struct{ speaker, said string }

// unseen returns the rolls that no earlier paste held. Two alike in one paste are two rolls.
func (m *chatMemory) unseen(rolls []chat.Roll) (fresh tray) {
	if m.seen == nil {
		m.seen = map[saying]int{}
	}
	times := map[saying]int{}
	for _, roll := range rolls {
		key := saying{roll.Speaker, roll.Said}
		times[key]++
		if times[key] > m.seen[key] && (roll.Kind != chat.Change || trackedAs(roll.Label) != "") {
			m.seen[key] = times[key]
			m.lastID++
			fresh = append(fresh, slip{Roll: roll, id: m.lastID})
		}
	}
	return fresh
}

// paste gives text to the fight's tray if it holds rolls, whatever is open, and else to the top layer.
func (a *app) paste(s string) {
	if p, ok := a.page().(*fightPage); ok {
		if act, isChat := p.readChat(s, a.envOf(p)); isChat {
			a.do(act)
			return
		}
	}
	if p, ok := a.top().(paster); ok {
		a.do(p.paste(s, a.envOf(a.top())))
	}
}

func (p *fightPage) readChat(text string, e env) (act action, isChat bool) {
	reading, err := chat.Read(strings.NewReader(text))
	if err != nil {
		return failure{err}, true
	}
	if len(reading.Rolls) == 0 && len(reading.CutOff) == 0 {
		return nil, false
	}
	fresh := p.chat.unseen(reading.Rolls)
	tooMany := len(fresh) > mostPerPaste
	fresh = fresh[max(0, len(fresh)-mostPerPaste):]
	p.setTray(slices.Concat(p.view.tray, fresh).matched(p.view.fightState), e)

	var said notice
	switch {
	case len(reading.CutOff) > 0:
		said = e.warn("tray.cut_off", view.Number(reading.CutOff[0]))
	case tooMany:
		said = e.warn("tray.too_many", view.Number(mostPerPaste))
	case !slices.ContainsFunc(p.view.tray, func(s slip) bool { return len(fresh) > 0 && s.id >= fresh[0].id }):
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
		if s.owners == nil && s.Speaker != "" && !slices.Contains(p.chat.asked, s.Speaker) {
			p.chat.asked = append(p.chat.asked, s.Speaker)
			questions = append(questions, askSpeaker(e, s))
		}
	}
	slices.Reverse(questions)
	return questions
}

// bareNumber returns pasted text that is one whole number, in plain digits.
func bareNumber(pasted string) (string, bool) {
	number := fold(strings.TrimSpace(pasted))
	_, err := strconv.Atoi(number)
	return number, err == nil
}

var _ paster = chooser{}

// paste takes a bare number as the roll, where a digit would begin it.
func (c chooser) paste(s string, e env) action {
	if number, ok := bareNumber(s); ok && !c.typing {
		if act, rolls := c.typeRoll(number); rolls {
			return act
		}
	}
	return c.picker.paste(s, e)
}
