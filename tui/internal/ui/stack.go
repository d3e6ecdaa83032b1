package ui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// A Stack holds the open layers, and carries out their actions.
type Stack struct {
	Owner         any // the program, which can be given work as a page can
	Language      text.Language
	Width, Height int
	Layers        []Layer
	Notice        Notice
	Commands      []tea.Cmd // what Bubble Tea has yet to be asked for
}

// Do carries out an action and all that follows from it. It reports false after a failure.
func (s *Stack) Do(act Action) bool { return act == nil || act.carryOut(s) }

// EnvOf returns a layer's env, with what its page adds. If the layer is not open, no page adds anything.
func (s *Stack) EnvOf(l Layer) Env {
	e := Env{Language: s.Language, Height: s.Height, Notice: s.Notice}
	at := slices.Index(s.Layers, l)
	e.Over = s.Layers[at+1:]
	if p := lastPage(s.Layers[:at+1]); p != nil {
		return p.Furnish(e)
	}
	return e
}

// TopPage returns the page that is showing, or nil.
func (s *Stack) TopPage() Page { return lastPage(s.Layers) }

// Top returns the layer that gets the keys, or nil.
func (s *Stack) Top() Layer {
	if len(s.Layers) == 0 {
		return nil
	}
	return s.Layers[len(s.Layers)-1]
}

// Push opens a layer.
func (s *Stack) Push(l Layer) { s.Layers = append(s.Layers, l) }

// Pop closes the top layer, and wakes the one under it.
func (s *Stack) Pop() {
	top := s.Top()
	e := s.EnvOf(top)
	s.Layers = s.Layers[:len(s.Layers)-1]
	if c, ok := top.(Closer); ok {
		s.Do(c.Close(e))
	}
	if w, ok := s.Top().(Waker); ok {
		s.Do(w.Wake(s.EnvOf(s.Top())))
	}
}

func (s *Stack) popDialogs() {
	for {
		switch s.Top().(type) {
		case nil, Page, anchor:
			return
		}
		s.Pop()
	}
}

// PopAll closes every layer.
func (s *Stack) PopAll() {
	for len(s.Layers) > 0 {
		s.Pop()
	}
}

// Flush returns what Bubble Tea is to do next. With no layer left, that is to quit.
func (s *Stack) Flush() tea.Cmd {
	if len(s.Layers) == 0 {
		return tea.Quit
	}
	commands := s.Commands
	s.Commands = nil
	return tea.Batch(commands...)
}

// Paint draws the top page and, if there is one, the top dialog on its backdrop.
func (s *Stack) Paint(c *canvas.Canvas, ascii bool) *Frame {
	c.Reset(s.Width, s.Height)
	p := s.TopPage()
	e := s.EnvOf(p)
	f := &Frame{Pen: pane.Pen{Canvas: c, Lang: e.Language}, Env: e, ASCII: ascii}
	if s.Width < LeastWidth || s.Height < LeastHeight {
		f.Rows(c.Bounds(), canvas.Wrap(pane.Words(f.T("screen.too_small"), canvas.Plain), max(1, s.Width)))
		return f
	}
	if p == nil {
		return f
	}
	f.Stage, f.Bottom = c.Bounds().SplitBottom(FooterRows)
	p.Draw(f)
	if b := f.backdrop(); b != nil {
		b.DrawBackdrop(f)
	}
	if !f.OnTop() {
		f.Cursor, f.Over = nil, nil
		s.Top().Draw(f)
	}
	return f
}

func lastPage(layers []Layer) Page {
	for _, l := range slices.Backward(layers) {
		if p, ok := l.(Page); ok {
			return p
		}
	}
	return nil
}

// A screen smaller than this shows only a request for more room.
const (
	LeastWidth  = 40
	LeastHeight = 12
)
