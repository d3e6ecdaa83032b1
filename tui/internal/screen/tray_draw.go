package screen

import (
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/chat"
	"engage/tui/internal/pane"
)

// saySlip words a slip: whose it is, and what it says.
func saySlip(e env, s slip) canvas.Line {
	const widestSpeaker = 20
	who := pane.Words(canvas.Cut(s.Speaker, widestSpeaker)+"?", canvas.Warn)
	if len(s.owners) > 0 {
		who = e.pen().Say(view.Name(s.owners[0]), canvas.Plain)
	}
	what, result := s.Dice, strconv.Itoa(s.Total)
	if s.Kind == chat.Change {
		what = e.lang.Say(view.Term("field", trackedAs(s.Label)))
	}
	if edit, differs := e.fight.correction(s); differs {
		what += " " + strconv.Itoa(edit.from)
	}
	if s.Fumble {
		result = e.t("tray.fumble")
	}
	return append(who, canvas.Span{Text: " " + what + " → ", Style: canvas.Dim}, canvas.Span{Text: result, Style: canvas.Bold})
}

// sayTaking says that Enter takes a slip as a roll, and how its dice differ from the tracker's.
func sayTaking(e env, enter string, s slip, roll view.Roll) canvas.Line {
	s.owners = []string{roll.Who}
	line := canvas.Line{{Text: enter, Style: canvas.Key | canvas.Bold}, {Text: " " + e.t("tray.takes") + " "}}
	line = append(line, saySlip(e, s)...)
	if counts := s.Counts(roll); !counts.IsZero() {
		line = pane.Join(line, e.pen().Say(counts, canvas.Plain))
	}
	if difference := s.Differs(roll); !difference.IsZero() {
		return pane.Join(line, e.pen().Say(difference, canvas.Warn))
	}
	if roll.Pool == "" { // the dice cannot be checked, so the GM is told what they should allow for
		return pane.Join(line, e.pen().Say(view.List(roll.Modifiers...), canvas.Dim))
	}
	return line
}

// trayRows lays the waiting slips out in at most two rows. Those that do not fit whole are counted.
func trayRows(e env, width int) []canvas.Line {
	const mostRows = 2
	slips := e.fight.tray.waiting()
	if len(slips) == 0 {
		return nil
	}
	more := func(n int) canvas.Line { return pane.Words(e.t("tray.more", view.Number(n)), canvas.Dim) }
	title := pane.Words(e.t("tray.title"), canvas.Plain)
	if key := e.keys.keyFor("tray", false); key != "" {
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
func drawTray(f *frame) {
	rows := trayRows(f.env, f.stage.Inset(1, 0).W)
	var r canvas.Rect
	f.stage, r = f.stage.SplitBottom(len(rows))
	f.Rows(r.Inset(1, 0), rows)
}
