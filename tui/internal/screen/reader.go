package screen

import (
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A reader shows text that scrolls.
type reader struct {
	title string
	lines func(f *frame, width int) []canvas.Line
	first int
	hints []pane.Hint // after its own
}

func newReader(title string, paragraphs []string) *reader {
	return &reader{title: title, lines: func(_ *frame, width int) (lines []canvas.Line) {
		for _, paragraph := range paragraphs {
			lines = append(lines, pane.Hang(pane.Words(paragraph, canvas.Plain), width)...)
		}
		return lines
	}}
}

// showNotes opens the notes on a file that was read, if there are any.
func showNotes(e env, notes view.Problems) action {
	if len(notes) == 0 {
		return nil
	}
	return open{newReader(e.t("screen.notes"), strings.Split(e.lang.Error(notes), "\n"))}
}

func (r *reader) press(k keyPress, e env) action {
	switch k.name {
	case "down", "j":
		r.first++
	case "up", "k":
		r.first--
	case "pgdown", "space":
		r.first += e.height / 2
	case "pgup":
		r.first -= e.height / 2
	case "esc", "enter", "q":
		return closeTop{}
	}
	return nil
}

func (r *reader) draw(f *frame) {
	lines := r.lines(f, f.footer.W-4)
	box := f.dialog(f.body(), len(lines)+2)
	room := f.Box(box, canvas.Accent, pane.Words(r.title, canvas.Accent|canvas.Bold), nil).Inset(1, 0)
	f.Mark(box, canvas.Spot{Kind: canvas.PaneSpot, Name: dialogPane})
	r.first = max(0, min(r.first, len(lines)-room.H))
	f.Rows(room, lines[r.first:])
	hints := append([]pane.Hint{f.hint("enter", "hint.close")}, r.hints...)
	if len(lines) > room.H {
		hints = append(hints, pane.Hint{Key: "↑↓", Label: f.t("hint.scroll"), Note: strconv.Itoa(r.first+room.H) + "/" + strconv.Itoa(len(lines))})
	}
	f.Footer(f.footer, f.notice.line(), nil, hints)
}
