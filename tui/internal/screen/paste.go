package screen

import (
	"strconv"
	"strings"
)

// paste gives text to the fight's tray if it holds rolls, whatever is open, and else to the top layer. A
// layer that has no use for it says so.
func (a *app) paste(s string) {
	if len(a.layers) == 0 {
		return
	}
	if p, ok := a.page().(*fightPage); ok {
		if act, isChat := p.readChat(s, a.envOf(p)); isChat {
			a.do(act)
			return
		}
	}
	switch top := a.top().(type) {
	case paster:
		a.do(top.paste(s, a.envOf(a.top())))
	case *reader, *selectable: // these only show something, so closing them loses no work
		a.pop()
		a.paste(s)
	case page:
		a.notice = a.envOf(nil).warn("paste.needs_fight")
	default:
		a.do(pasteUnasked(s, a.envOf(top)))
	}
}

// pasteUnasked deals with a paste over a dialog that did not ask for it. A sheet joins the fight all the same.
func pasteUnasked(s string, e env) action {
	if e.fight.fightState != nil && isSheet(s) {
		return sequence{closeDialogs{}, recruitSheet(e, s)}
	}
	return e.warn("paste.not_here")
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
