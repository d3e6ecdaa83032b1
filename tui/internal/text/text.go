// Package text turns messages into sentences, in each language that the program speaks.
//
// A catalogue is a folder of "key = phrase" lines. In a phrase, {0} is the first argument, {+0} is
// a number with its sign, and {0|die|dice} picks a word by whether that number is 1.
// What follows {gm} is left out for players.
// A folder inside it, named after a game, holds that game's own wording of shared phrases.
package text

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"engage/combat/view"
)

// Missing marks a key that the catalogue lacks. There is no falling back to English, which would
// hide the gap from the tests.
const Missing = "⟦"

// T returns the phrase for key.
func (l Language) T(key string, args ...view.Message) string { return l.Say(view.Say(key, args...)) }

// Say returns m as one line of plain text.
func (l Language) Say(m view.Message) string {
	var b strings.Builder
	l.Spans(m, func(s string, _ view.MessageKind) { b.WriteString(s) })
	return b.String()
}

// Spans passes m to write piece by piece, for callers that style names or escape users' text.
// No piece holds a control character.
func (l Language) Spans(m view.Message, write func(s string, kind view.MessageKind)) {
	switch m.Kind {
	case view.NumberMessage:
		write(strconv.Itoa(m.Number), m.Kind)
	case view.ListMessage:
		for i, item := range m.Args {
			if i > 0 {
				write(catalogues[l]()["list.separator"], view.PhraseMessage)
			}
			l.Spans(item, write)
		}
	case view.PhraseMessage:
		l.phrase(m, write)
	default:
		write(Safe(m.Text), m.Kind)
	}
}

func (l Language) phrase(m view.Message, write func(string, view.MessageKind)) {
	rest, ok := catalogues[l]()[phraseKey(m)]
	if !ok {
		write(Missing+Safe(m.String())+"⟧", view.TextMessage)
	}
	args := l.wordEdit(m)
	for rest != "" {
		before, after, _ := strings.Cut(rest, "{")
		write(before, view.PhraseMessage)
		var blank string
		blank, rest, ok = strings.Cut(after, "}")
		if ok {
			l.fill(blank, args, write)
		}
	}
}

func (l Language) fill(blank string, args []view.Message, write func(string, view.MessageKind)) {
	index, forms, plural := strings.Cut(blank, "|")
	i, err := strconv.Atoi(index)
	switch {
	case err != nil:
		write("{"+blank+"}", view.PhraseMessage)
	case i >= len(args):
		write(Missing+blank+"⟧", view.TextMessage)
	case plural:
		word, many, _ := strings.Cut(forms, "|")
		if args[i].Number != 1 {
			word = many
		}
		write(word, view.PhraseMessage)
	case index[0] == '+' && args[i].Kind == view.NumberMessage:
		write(fmt.Sprintf("%+d", args[i].Number), view.NumberMessage)
	default:
		l.Spans(args[i], write)
	}
}

// Safe replaces whatever in s could steer a terminal or reorder a line.
func Safe(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u2028' || r == '\u2029' {
			return ' '
		}
		return r
	}, s)
}

// Problem returns "file:line: cause".
func (l Language) Problem(p view.Problem) string {
	place := Safe(p.File)
	switch {
	case p.Line > 0 && place == "":
		place = l.T("problem.line", view.Number(p.Line))
	case p.Line > 0:
		place += ":" + strconv.Itoa(p.Line)
	case place == "":
		return l.Say(p.Message)
	}
	return place + ": " + l.Say(p.Message)
}

// Error words any error of the program, one line to a cause.
func (l Language) Error(err error) string {
	if refusal, ok := errors.AsType[*view.Refusal](err); ok {
		if refusal.Overrulable() {
			return l.T("refusal.rule", refusal.Message, view.Text(refusal.Rule))
		}
		return l.Say(refusal.Message)
	}
	if problems, ok := errors.AsType[view.Problems](err); ok {
		lines := make([]string, len(problems))
		for i, p := range problems {
			lines[i] = l.Problem(p)
		}
		return strings.Join(lines, "\n")
	}
	return Safe(err.Error())
}
