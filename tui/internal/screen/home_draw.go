package screen

import (
	"strconv"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

func (h *homePage) Draw(f *ui.Frame) {
	r := f.Stage
	top, r := r.SplitTop(len(starters) + 4)
	f.Line(2, 1, top.W-2, canvas.Line{{Text: "engage", Style: canvas.Accent | canvas.Bold}, {Text: "  " + f.T("screen.tagline"), Style: canvas.Dim}})
	for i, name := range starters {
		line := canvas.Line{{Text: canvas.Pad(h.keys.keyFor(name, false), 3), Style: canvas.Key | canvas.Bold}, {Text: f.Lang.Say(view.Term("key", name))}}
		h.drawRow(f, canvas.Rect{X: 2, Y: 3 + i, W: top.W - 4, H: 1}, line, i)
	}
	room := f.Frame(r, f.T("screen.saves"), pane.Words(strconv.Itoa(len(h.saves)), canvas.Dim))
	if len(h.saves) == 0 {
		f.Text(room.X, room.Y, room.W, f.T("screen.no_saves"), canvas.Dim)
	}
	first := pane.Window(h.at-len(starters), len(h.saves), room.H/2)
	for i, s := range h.saves[first:min(len(h.saves), first+room.H/2)] {
		head, more := s.describe(f.Env, room.W-2)
		h.drawRow(f, canvas.Rect{X: room.X, Y: room.Y + 2*i, W: room.W, H: 2}, head, len(starters)+first+i)
		f.Line(room.X+2, room.Y+2*i+1, room.W-2, more)
		if h.current() == s {
			f.Tint(canvas.Rect{X: room.X, Y: room.Y + 2*i + 1, W: room.W, H: 1}, canvas.Selected)
		}
	}
	f.Stage = r
	hints := []pane.Hint{f.Hint("enter", "hint.choose")}
	if h.current() != nil {
		hints = append([]pane.Hint{f.Hint("enter", "hint.resume")}, h.keys.hints(f.Lang, "review", "party", "rename", "delete")...)
	}
	f.Footer(f.Bottom, f.Notice.Line(), nil, append(hints, h.keys.hints(f.Lang, "language", "help", "quit")...))
}

func (h *homePage) drawRow(f *ui.Frame, r canvas.Rect, line canvas.Line, n int) {
	f.Mark(r, canvas.Spot{Kind: canvas.RowSpot, Index: n})
	f.Line(r.X+2, r.Y, r.W-2, line)
	if n == h.at {
		f.Text(r.X, r.Y, 1, "▸", canvas.Accent|canvas.Bold)
		r.H = 1
		f.Tint(r, canvas.Selected)
	}
}

func (s *save) describe(e ui.Env, width int) (head, more canvas.Line) {
	when := s.changed.Format("2006-01-02 15:04")
	head = canvas.Line{{Text: canvas.Pad(s.name(), max(0, width-len(when))), Style: canvas.Bold}, {Text: when, Style: canvas.Dim}}
	switch {
	case combat.NeedsNewer(s.err):
		return head, pane.Words(e.T("save.needs_newer"), canvas.Warn)
	case s.err != nil:
		return head, pane.Words("✗ "+e.T("screen.damaged"), canvas.Bad)
	case s.System == "":
		return head, nil
	}
	stage := view.Say("log.round", view.Number(s.Round))
	if s.Phase == view.Over || s.Round == 0 {
		stage = view.Term("phase", s.Phase)
	}
	if s.Scene != "" && s.Phase == view.ScenePhase {
		stage = view.Text(s.Scene)
	} else if s.Scene != "" {
		stage = view.List(view.Text(s.Scene), stage)
	}
	return head, pane.Words(e.Language.In(s.System).T("screen.save_row", view.Term("system", s.System), stage, view.Texts(s.standing)), canvas.Dim)
}
