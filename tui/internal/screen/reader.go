package screen

import (
	"strconv"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A reader shows text that scrolls.
type reader struct {
	*app
	title string
	lines func(f *frame, width int) []canvas.Line
	first int
}

func newReader(a *app, title string, paragraphs []string) *reader {
	return &reader{app: a, title: title, lines: func(_ *frame, width int) (lines []canvas.Line) {
		for _, paragraph := range paragraphs {
			lines = append(lines, pane.Hang(pane.Words(paragraph, canvas.Plain), width)...)
		}
		return lines
	}}
}

func (r *reader) press(k key) {
	switch k.name {
	case "down", "j":
		r.first++
	case "up", "k":
		r.first--
	case "pgdown", "space":
		r.first += r.h / 2
	case "pgup":
		r.first -= r.h / 2
	case "esc", "enter", "q":
		r.pop()
	}
}

func (r *reader) draw(f *frame) {
	lines := r.lines(f, f.footer.W-4)
	box := f.dialog(f.body(), len(lines)+2)
	room := f.Box(box, canvas.Accent, pane.Words(r.title, canvas.Accent|canvas.Bold), nil).Inset(1, 0)
	r.first = max(0, min(r.first, len(lines)-room.H))
	f.Rows(room, lines[r.first:])
	hints := []pane.Hint{r.hint("enter", "hint.close")}
	if len(lines) > room.H {
		hints = append(hints, pane.Hint{Key: "↑↓", Label: r.t("hint.scroll"), Note: strconv.Itoa(r.first+room.H) + "/" + strconv.Itoa(len(lines))})
	}
	f.Footer(f.footer, nil, nil, hints)
}
