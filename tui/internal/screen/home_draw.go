package screen

import (
	"strconv"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

func (h *homePage) draw(f *frame) {
	r := f.stage
	top, r := r.SplitTop(len(starters) + 4)
	f.Line(2, 1, top.W-2, canvas.Line{{Text: "engage", Style: canvas.Accent | canvas.Bold}, {Text: "  " + f.t("screen.tagline"), Style: canvas.Dim}})
	for i, name := range starters {
		line := canvas.Line{{Text: canvas.Pad(h.keys.keyFor(name, false), 3), Style: canvas.Key | canvas.Bold}, {Text: f.lang.Say(view.Term("key", name))}}
		h.drawRow(f, canvas.Rect{X: 2, Y: 3 + i, W: top.W - 4, H: 1}, line, i)
	}
	room := f.Frame(r, f.t("screen.saves"), pane.Words(strconv.Itoa(len(h.saves)), canvas.Dim))
	if len(h.saves) == 0 {
		f.Text(room.X, room.Y, room.W, f.t("screen.no_saves"), canvas.Dim)
	}
	first := pane.Window(h.at-len(starters), len(h.saves), room.H/2)
	for i, s := range h.saves[first:min(len(h.saves), first+room.H/2)] {
		head, more := s.describe(f.env, room.W-2)
		h.drawRow(f, canvas.Rect{X: room.X, Y: room.Y + 2*i, W: room.W, H: 2}, head, len(starters)+first+i)
		f.Line(room.X+2, room.Y+2*i+1, room.W-2, more)
		if h.current() == s {
			f.Tint(canvas.Rect{X: room.X, Y: room.Y + 2*i + 1, W: room.W, H: 1}, canvas.Selected)
		}
	}
	f.stage = r
	hints := []pane.Hint{f.hint("enter", "hint.choose")}
	if h.current() != nil {
		hints = append([]pane.Hint{f.hint("enter", "hint.resume")}, h.keys.hints(f.lang, "review", "party", "rename", "delete")...)
	}
	f.Footer(f.footer, f.notice.line(), nil, append(hints, h.keys.hints(f.lang, "language", "help", "quit")...))
}

func (h *homePage) drawRow(f *frame, r canvas.Rect, line canvas.Line, n int) {
	f.Mark(r, canvas.Spot{Kind: canvas.RowSpot, Index: n})
	f.Line(r.X+2, r.Y, r.W-2, line)
	if n == h.at {
		f.Text(r.X, r.Y, 1, "▸", canvas.Accent|canvas.Bold)
		r.H = 1
		f.Tint(r, canvas.Selected)
	}
}

func (s *save) describe(e env, width int) (head, more canvas.Line) {
	when := s.changed.Format("2006-01-02 15:04")
	head = canvas.Line{{Text: canvas.Pad(s.name(), max(0, width-len(when))), Style: canvas.Bold}, {Text: when, Style: canvas.Dim}}
	switch {
	case combat.NeedsNewer(s.err):
		return head, pane.Words(e.t("save.needs_newer"), canvas.Warn)
	case s.err != nil:
		return head, pane.Words("✗ "+e.t("screen.damaged"), canvas.Bad)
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
	return head, pane.Words(e.lang.In(s.System).T("screen.save_row", view.Term("system", s.System), stage, view.Texts(s.standing)), canvas.Dim)
}
