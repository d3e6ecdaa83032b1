package screen

import (
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/chat"
	"engage/tui/internal/pane"
	"engage/tui/internal/tray"
	"engage/tui/internal/ui"
)

// saySlip words a slip: whose it is, and what it says.
func saySlip(e ui.Env, s tray.Slip) canvas.Line {
	const widestSpeaker = 20
	who := pane.Words(canvas.CutName(s.Speaker, widestSpeaker)+"?", canvas.Warn)
	if len(s.Owners) > 0 {
		who = penOf(e).Say(view.Name(s.Owners[0]), canvas.Plain)
	}
	what, result := s.Dice, strconv.Itoa(s.Total)
	if s.Kind == chat.Change {
		what = e.Language.Say(tray.TrackedAs(s.Label).Name())
	}
	if edit, differs := s.Correction(fightOf(e).board); differs {
		what += " " + strconv.Itoa(edit.From)
	}
	if s.Fumble {
		result = e.T("tray.fumble")
	}
	return append(who, canvas.Span{Text: " " + what + " → ", Style: canvas.Dim}, canvas.Span{Text: result, Style: canvas.Bold})
}

// sayTaking says that Enter takes a slip as a roll, and how its dice differ from the tracker's.
func sayTaking(e ui.Env, enter string, s tray.Slip, roll view.Roll) canvas.Line {
	s.Owners = []string{roll.Who}
	line := canvas.Line{{Text: enter, Style: canvas.Key | canvas.Bold}, {Text: " " + e.T("tray.takes") + " "}}
	line = append(line, saySlip(e, s)...)
	if counts := s.Counts(roll); !counts.IsZero() {
		line = pane.Join(line, penOf(e).Say(counts, canvas.Plain))
	}
	if difference := s.Differs(roll); !difference.IsZero() {
		return pane.Join(line, penOf(e).Say(difference, canvas.Warn))
	}
	if roll.Pool == "" { // the dice cannot be checked, so the GM is told what they should allow for
		return pane.Join(line, penOf(e).Say(view.List(roll.Modifiers...), canvas.Dim))
	}
	return line
}

// trayRows lays the waiting slips out in at most two rows. Those that do not fit whole are counted.
func trayRows(e ui.Env, width int) []canvas.Line {
	const mostRows = 2
	slips := fightOf(e).tray.Waiting()
	if len(slips) == 0 {
		return nil
	}
	more := func(n int) canvas.Line { return pane.Words(e.T("tray.more", view.Number(n)), canvas.Dim) }
	title := pane.Words(e.T("tray.title"), canvas.Plain)
	if key := keysOf(e).keyFor("tray", false); key != "" {
		title = append(pane.Words(key+" ", canvas.Key|canvas.Bold), title...)
	}
	rows := []canvas.Line{title}
	for i, s := range slips {
		said, last := saySlip(e, s), len(rows)-1
		needed := pane.Join(rows[last], said)
		if len(rows) == mostRows && i < len(slips)-1 {
			needed = pane.Join(needed, more(len(slips)-i-1))
		}
		switch {
		case needed.Width() <= width:
			rows[last] = pane.Join(rows[last], said)
		case len(rows) < mostRows:
			rows = append(rows, said)
		default:
			rows[last] = pane.Join(rows[last], more(len(slips)-i))
			return rows
		}
	}
	return rows
}

// drawTray takes the tray's rows from the bottom of the stage.
func drawTray(f *ui.Frame) {
	rows := trayRows(f.Env, f.Stage.Inset(1, 0).W)
	var r canvas.Rect
	f.Stage, r = f.Stage.SplitBottom(len(rows))
	f.Rows(r.Inset(1, 0), rows)
}
