package screen

import (
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A confirmation asks for one particular key before something is done. Any other key cancels.
type confirmation struct {
	question string
	key      string
	label    string // of the key's hint
	yes      action
}

func (c *confirmation) press(k keyPress, _ env) action {
	if k.name != c.key {
		return closeTop{}
	}
	return sequence{closeTop{}, c.yes}
}

func (c *confirmation) draw(f *frame) {
	f.Footer(f.footer, pane.Words(c.question, canvas.Warn), f.notice.line(), []pane.Hint{f.hint(c.key, c.label), f.hint("esc", "hint.cancel")})
}
