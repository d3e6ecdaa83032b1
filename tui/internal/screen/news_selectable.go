package screen

import (
	"strconv"
	"strings"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A selectable shows text alone on the screen, for the GM to select. The mouse is the terminal's meanwhile.
type selectable struct {
	text  string
	more  bool // there is another piece
	first int
}

func (s *selectable) press(k keyPress, e env) action {
	if b, bound := e.keys.find(k); bound && b.name == "copy_news" {
		if s.more {
			return sequence{closeTop{}, copyNews{}}
		}
		return closeTop{}
	}
	switch k.name {
	case "down", "j":
		s.first++
	case "up", "k":
		s.first--
	case "pgdown", "space":
		s.first += e.height - footerRows
	case "pgup":
		s.first -= e.height - footerRows
	case "esc", "enter", "q":
		return closeTop{}
	}
	return nil
}

func (s *selectable) draw(f *frame) {
	f.Fill(f.Bounds(), canvas.Plain)
	room, footer := f.Bounds().SplitBottom(footerRows)
	var lines []canvas.Line
	for line := range strings.SplitSeq(s.text, "\n") {
		lines = append(lines, canvas.Wrap(pane.Words(line, canvas.Plain), room.W)...)
	}
	s.first = max(0, min(s.first, len(lines)-room.H))
	f.Rows(room, lines[s.first:])
	hints := []pane.Hint{f.hint("enter", "hint.close")}
	if k := f.keys.keyFor("copy_news", false); s.more && k != "" {
		hints = append(hints, pane.Hint{Key: k, Label: f.t("news.next_piece")})
	}
	if len(lines) > room.H {
		hints = append(hints, pane.Hint{Key: "↑↓", Label: f.t("hint.scroll"), Note: strconv.Itoa(s.first+room.H) + "/" + strconv.Itoa(len(lines))})
	}
	f.Footer(footer, f.warn("news.select").line(), nil, hints)
}
