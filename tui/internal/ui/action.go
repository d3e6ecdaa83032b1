package ui

import (
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// An Action is what a key, a paste or a finished job asks for. A nil action asks for nothing.
type Action interface {
	// carryOut reports false after a failure.
	carryOut(s *Stack) bool
}

// A change is an action that cannot fail.
type change func(*Stack)

func (c change) carryOut(s *Stack) bool {
	c(s)
	return true
}

// A followUp is an action that decides on another when its turn comes.
type followUp func(*Stack) Action

func (f followUp) carryOut(s *Stack) bool { return s.Do(f(s)) }

// A Sequence is carried out in order, and stops at the first failure.
type Sequence []Action

func (q Sequence) carryOut(s *Stack) bool {
	return !slices.ContainsFunc(q, func(each Action) bool { return !s.Do(each) })
}

// A Notice is shown until the next key.
type Notice struct {
	Text  string
	Style canvas.Style
}

func (n Notice) carryOut(s *Stack) bool {
	s.Notice = n
	return true
}

// Line returns the notice for drawing, or nil if there is none.
func (n Notice) Line() canvas.Line {
	if n.Text == "" {
		return nil
	}
	return pane.Words(n.Text, n.Style)
}

// A Job runs off the screen's goroutine. The action that it returns is carried out on it.
type Job func() Action

func (j Job) carryOut(s *Stack) bool {
	s.Commands = append(s.Commands, func() tea.Msg { return j() })
	return true
}

type failure struct{ err error }

// carryOut puts an error of one line in the footer, and a longer one in a reader.
func (f failure) carryOut(s *Stack) bool {
	if lines := strings.Split(s.Language.Error(f.err), "\n"); len(lines) > 1 {
		s.Push(NewReader(s.Language.T("screen.problems"), lines))
	} else {
		s.Notice = Notice{Text: "✗ " + lines[0], Style: canvas.Bad}
	}
	return false
}

// Fail shows an error and stops the sequence that it is in. With a nil error it does nothing.
func Fail(err error) Action {
	if err == nil {
		return nil
	}
	return failure{err}
}

// These actions close layers.
var (
	CloseTop Action = change((*Stack).Pop)
	// CloseDialogs goes back to the page, or to an anchor over it.
	CloseDialogs Action = change((*Stack).popDialogs)
	// CloseAll ends the program.
	CloseAll Action = change((*Stack).PopAll)
)

// Open puts a layer on top.
func Open(l Layer) Action { return change(func(s *Stack) { s.Push(l) }) }

// Withdraw takes a dialog out from under whatever it has opened.
func Withdraw(dialog Layer) Action {
	return change(func(s *Stack) { s.Layers = slices.DeleteFunc(s.Layers, func(l Layer) bool { return l == dialog }) })
}

// Resume lets a layer go on with work of its own, unless it has been closed meanwhile.
func Resume(l Layer, next func(Env) Action) Action {
	return followUp(func(s *Stack) Action {
		if !slices.Contains(s.Layers, l) {
			return nil
		}
		return next(s.EnvOf(l))
	})
}

// After carries out an action once a time has passed.
func After(delay time.Duration, then Action) Action {
	return change(func(s *Stack) {
		s.Commands = append(s.Commands, tea.Tick(delay, func(time.Time) tea.Msg { return then }))
	})
}

// On gives work to the top page if that is a T, and otherwise to the stack's owner if that is one.
// This is how a dialog changes what is not its own.
func On[T any](work func(T, Env) Action) Action {
	return followUp(func(s *Stack) Action {
		if p, ok := s.TopPage().(T); ok {
			return work(p, s.EnvOf(s.TopPage()))
		}
		if owner, ok := s.Owner.(T); ok {
			return work(owner, s.EnvOf(nil))
		}
		return nil
	})
}
