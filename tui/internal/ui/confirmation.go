package ui

import (
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A Confirmation asks for one particular key before something is done. Any other key cancels.
type Confirmation struct {
	Question string
	Key      string
	Label    string // the message key of the hint that says what the key does
	Yes      Action
}

// Press closes the question, and goes ahead if the key is the right one.
func (c *Confirmation) Press(k KeyPress, _ Env) Action {
	if k.Name != c.Key {
		return CloseTop
	}
	return Sequence{CloseTop, c.Yes}
}

// Draw puts the question in the footer.
func (c *Confirmation) Draw(f *Frame) {
	f.Footer(f.Bottom, pane.Words(c.Question, canvas.Warn), f.Notice.Line(), []pane.Hint{f.Hint(c.Key, c.Label), f.Hint("esc", "hint.cancel")})
}
