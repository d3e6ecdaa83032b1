package screen

import (
	"strconv"
	"strings"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A selectable shows text alone on the screen, for the GM to select. While it is open, the terminal handles the
// mouse.
type selectable struct {
	text  string
	more  bool // there is another piece
	first int
}

func (s *selectable) Press(k ui.KeyPress, e ui.Env) ui.Action {
	if b, bound := keysOf(e).find(k); bound && b.name == "copy_news" {
		if s.more {
			return ui.Sequence{ui.CloseTop, ui.On((*app).copyNews)}
		}
		return ui.CloseTop
	}
	switch k.Name {
	case "down", "j":
		s.first++
	case "up", "k":
		s.first--
	case "pgdown", "space":
		s.first += e.Height - ui.FooterRows
	case "pgup":
		s.first -= e.Height - ui.FooterRows
	case "esc", "enter", "q":
		return ui.CloseTop
	}
	return nil
}

func (s *selectable) Draw(f *ui.Frame) {
	f.Fill(f.Bounds(), canvas.Plain)
	room, footer := f.Bounds().SplitBottom(ui.FooterRows)
	var lines []canvas.Line
	for line := range strings.SplitSeq(s.text, "\n") {
		lines = append(lines, canvas.Wrap(pane.Words(line, canvas.Plain), room.W)...)
	}
	s.first = max(0, min(s.first, len(lines)-room.H))
	f.Rows(room, lines[s.first:])
	hints := []pane.Hint{f.Hint("enter", "hint.close")}
	if k := keysOf(f.Env).keyFor("copy_news", false); s.more && k != "" {
		hints = append(hints, pane.Hint{Key: k, Label: f.T("news.next_piece")})
	}
	if len(lines) > room.H {
		hints = append(hints, pane.Hint{Key: "↑↓", Label: f.T("hint.scroll"), Note: strconv.Itoa(s.first+room.H) + "/" + strconv.Itoa(len(lines))})
	}
	f.Footer(footer, f.Warn("news.select").Line(), nil, hints)
}
