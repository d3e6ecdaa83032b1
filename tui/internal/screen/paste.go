package screen

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"engage/tui/internal/chat"
	"engage/tui/internal/ui"
)

// paste gives text to the fight's tray if it holds rolls, whatever is open, and else to the top layer. A
// layer that has no use for it says so.
func (a *app) paste(s string) {
	if len(a.Layers) == 0 {
		return
	}
	if p, ok := a.TopPage().(*fightPage); ok {
		if act, isChat := p.readChat(s, a.EnvOf(p)); isChat {
			a.Do(act)
			return
		}
	}
	e := a.EnvOf(a.Top())
	_, isList := a.Top().(interface{ Picked() []int })
	switch top := a.Top().(type) {
	case *undescribedList:
		a.Do(top.Paste(s, e))
	case ui.Paster:
		if isList && isSheet(s) { // a sheet is never meant for a list's filter
			a.Do(pasteUnasked(s, e))
			return
		}
		a.Do(top.Paste(s, e))
	case *ui.Reader, *selectable: // these only show something, so closing them loses no work
		a.Pop()
		a.paste(s)
	case ui.Page:
		a.Notice = a.EnvOf(nil).Warn("paste.needs_fight")
	default:
		a.Do(pasteUnasked(s, e))
	}
}

// pasteUnasked deals with a paste over a dialog that did not ask for it. A sheet joins the fight all the same.
func pasteUnasked(s string, e ui.Env) ui.Action {
	if fightOf(e).fightState != nil && isSheet(s) {
		return ui.Sequence{ui.CloseDialogs, recruitSheet(e, s)}
	}
	return e.Warn("paste.not_here")
}

// bareNumber returns pasted text that is one whole number, in plain digits.
func bareNumber(pasted string) (string, bool) {
	number := ui.Fold(strings.TrimSpace(pasted))
	_, err := strconv.Atoi(number)
	return number, err == nil
}

var _ ui.Paster = chooser{}

// Paste takes a bare number as the roll, where a digit would begin it.
func (c chooser) Paste(s string, e ui.Env) ui.Action {
	if number, ok := bareNumber(s); ok && !c.Typing {
		if act, rolls := c.typeRoll(number); rolls {
			return act
		}
	}
	return c.Picker.Paste(s, e)
}

var (
	// wordyLine matches a line of words. It does not match a command, or a key or two followed by a number or dice.
	wordyLine = regexp.MustCompile(`^[^:].*(?:[^\x00-\x7F]|[A-Za-z]{3}| [A-Za-z])|^(?:[^\x00-\x7F]|[A-Za-z]{2})`)
	sentence  = regexp.MustCompile(`^[A-Za-z][!-9;-~]*(?: [!-~]+)* [A-Za-z]`)
	// textKeys name the keys of a fight's page after which a sentence may be typed.
	textKeys = []string{"note", "quick_add", "import"}
)

// pasted returns the burst's text if it is a paste: a bot's roll, a token, several lines of words, or a sentence
// where none can be typed. A held key, an IME's word and a script's few keys are none of these.
func (a *app) pasted(b ui.Burst) (string, bool) {
	text, plain := b.Text()
	lines := strings.FieldsFunc(text, func(r rune) bool { return r == '\r' || r == '\n' })
	wordy := slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !wordyLine.MatchString(line) })
	if len(lines) == 0 || len(wordy) == 0 && strings.HasPrefix(lines[0], ":") {
		return "", false
	}
	if reading := chat.Read(text); len(reading.Rolls) > 0 {
		return text, true
	}
	if p, onPage := a.Top().(*fightPage); onPage && plain && sentence.MatchString(lines[0]) {
		if first, _ := p.keys.find(ui.KeyPress{Name: lines[0][:1]}); !slices.Contains(textKeys, first.name) {
			return text, true
		}
	}
	return text, plain && (len(wordy) > 1 || strings.HasPrefix(lines[0], `{"`))
}

// takeBurst pastes a burst, or else plays it key by key.
func (a *app) takeBurst(b ui.Burst) {
	if text, ok := a.pasted(b); ok {
		a.paste(text)
		return
	}
	for i, msg := range b {
		if i > 0 {
			a.draw() // a key acts on what the one before it has drawn
		}
		a.take(msg)
	}
}
