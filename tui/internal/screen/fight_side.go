package screen

import (
	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A sidePane is what stands beside the turn order, and how far it is scrolled.
type sidePane struct {
	showing    sideContent
	logBack    int // how many steps the log is scrolled back
	detailsTop int // the first line of the details that is in view
}

type sideContent uint8

const (
	sideLog sideContent = iota
	sideDetails
	sideGrid
)

func (p *fightPage) nextPane() {
	s := &p.side
	s.showing++
	if s.showing > sideGrid || s.showing == sideGrid && !combat.Game(p.view.board.System).Detection {
		s.showing = sideLog
	}
}

func (s *sidePane) scroll(by, steps int) {
	const stride = 3
	if s.showing == sideDetails {
		s.detailsTop = max(0, s.detailsTop+by*stride)
	} else {
		s.logBack = max(0, min(s.logBack-by*stride, steps-1))
	}
}

func (s *sidePane) draw(f *ui.Frame, l layout, log logbook) {
	v, note := fightOf(f.Env), keyNote(f.Env, "pane")
	switch s.showing {
	case sideLog:
		if s.logBack > 0 {
			note = pane.Words(f.T("screen.scrolled_back"), canvas.Warn)
		} else if both := pane.Join(keyNote(f.Env, "log_faces"), note); both.Width()+canvas.Width(f.T("pane.log"))+8 <= l.log.W {
			note = both
		}
		f.Log(l.log, log.before(v.Steps-s.logBack, false), note)
		if v.Steps == 0 {
			room := l.log.Inset(2, 1)
			f.Rows(room, canvas.Wrap(f.Say(view.Say("screen.welcome"), canvas.Dim), room.W))
		}
	case sideDetails:
		lines := f.Details(l.log, v.figure(), v.Snapshot.Details(v.selected), s.detailsTop, note)
		s.detailsTop = max(0, min(s.detailsTop, lines-l.log.H+2))
	case sideGrid:
		f.Grid(l.lower, v.grid(false), note)
	}
}
