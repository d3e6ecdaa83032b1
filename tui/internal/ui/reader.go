package ui

import (
	"strconv"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A Reader shows text that scrolls.
type Reader struct {
	Title string
	Lines func(f *Frame, width int) []canvas.Line
	first int
	Hints []pane.Hint // after its own
}

// NewReader shows paragraphs of plain text.
func NewReader(title string, paragraphs []string) *Reader {
	return &Reader{Title: title, Lines: func(_ *Frame, width int) (lines []canvas.Line) {
		for _, paragraph := range paragraphs {
			lines = append(lines, pane.Hang(pane.Words(paragraph, canvas.Plain), width)...)
		}
		return lines
	}}
}

// Press scrolls or closes.
func (r *Reader) Press(k KeyPress, e Env) Action {
	switch k.Name {
	case "down", "j":
		r.first++
	case "up", "k":
		r.first--
	case "pgdown", "space":
		r.first += e.Height / 2
	case "pgup":
		r.first -= e.Height / 2
	case "esc", "enter", "q":
		return CloseTop
	}
	return nil
}

// Draw puts the text in a box over the page.
func (r *Reader) Draw(f *Frame) {
	lines := r.Lines(f, f.Bottom.W-4)
	box := f.Dialog(f.Body(), len(lines)+2)
	room := f.ScrollingBox(box, pane.Words(r.Title, canvas.Accent|canvas.Bold), nil)
	r.first = max(0, min(r.first, len(lines)-room.H))
	f.Rows(room, lines[r.first:])
	hints := append([]pane.Hint{f.Hint("enter", "hint.close")}, r.Hints...)
	if len(lines) > room.H {
		hints = append(hints, pane.Hint{Key: "↑↓", Label: f.T("hint.scroll"), Note: strconv.Itoa(r.first+room.H) + "/" + strconv.Itoa(len(lines))})
	}
	f.Footer(f.Bottom, f.Notice.Line(), nil, hints)
}

// Wheel scrolls.
func (r *Reader) Wheel(by int, _ Pointer, _ Env) Action {
	const stride = 3
	r.first += by * stride
	return nil
}
