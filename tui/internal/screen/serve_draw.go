package screen

import (
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

const (
	connectedMark = "⊙"
	silencedMark  = "✗"
)

// seatMarks returns the turn order's mark for each seat, by the GM's name for its PC.
func (v fightView) seatMarks() map[string]canvas.Span {
	if !v.audience.served() {
		return nil
	}
	marks := map[string]canvas.Span{}
	for _, seat := range v.audience.seats() {
		mark := canvas.Span{Text: "·", Style: canvas.Dim}
		if seat.Silenced {
			mark = canvas.Span{Text: silencedMark, Style: canvas.Warn}
		} else if seat.Connected > 0 {
			mark = canvas.Span{Text: connectedMark, Style: canvas.Good}
		}
		marks[v.nameOf(seat.PC)] = mark
	}
	return marks
}

func (v fightView) nameOf(id view.ID) string {
	if i := v.index(id); i >= 0 {
		return v.board.Combatants[i].Name
	}
	return ""
}

// audienceNote is what the header says of the seats: who asks or is waited for, and how many are connected.
func audienceNote(e ui.Env) canvas.Line {
	const widestNames = 14
	a := fightOf(e).audience
	if !a.served() {
		return nil
	}
	var awaited []view.Message
	connected := 0
	for _, seat := range a.seats() {
		connected += min(1, seat.Connected)
		if seat.Awaited && seat.Connected > 0 && !seat.Silenced { // the GM answers for a seat that is away or silenced
			awaited = append(awaited, view.Text(fightOf(e).nameOf(seat.PC)))
		}
	}
	say := func(key string, who view.Message, style canvas.Style) canvas.Line {
		return pane.Words(e.T(key, view.Text(canvas.Cut(e.Language.Say(who), widestNames))), style)
	}
	var who canvas.Line
	if seat, asks := a.asking(); asks {
		who = say("serving.asks", view.Text(fightOf(e).nameOf(seat.PC)), canvas.Warn|canvas.Bold|canvas.Reverse)
	} else if len(awaited) > 0 {
		who = say("serving.waiting_for", view.List(awaited...), canvas.Accent)
	}
	return pane.Join(who, pane.Words(connectedMark+" "+strconv.Itoa(connected)+"/"+strconv.Itoa(len(a.seats())), canvas.Dim))
}

// drawQuestion takes rows from the bottom of the stage for a command that waits for the GM. Under a
// dialog it leaves the question to the header, so that nothing moves.
func drawQuestion(f *ui.Frame) {
	seat, asks := fightOf(f.Env).audience.asking()
	if !asks || !f.OnTop() {
		return
	}
	question := f.Say(view.Say("serving.question", view.Name(fightOf(f.Env).nameOf(seat.PC)), view.Text(seat.Held)), canvas.Warn|canvas.Bold)
	question = pane.Join(question, pane.Words(whyHeld(f.Env, fightOf(f.Env).held(seat)), canvas.Warn))
	hints := keysOf(f.Env).hints(f.Lang, "allow", "decline")
	var r canvas.Rect
	f.Stage, r = f.Stage.SplitBottom(min(pane.FooterRows(f.Stage.W, question, nil, hints), f.Bounds().H/4))
	f.Footer(r, question, nil, hints)
}

func whyHeld(e ui.Env, held pending) string {
	switch {
	case held.preview.Refusal != nil:
		return "✗ " + e.Language.Error(held.preview.Refusal)
	case !held.preview.Caution.IsZero():
		return e.Language.Say(held.preview.Caution)
	case held.needsTheTable():
		return e.T("serving.needs_roll")
	}
	return e.T("serving.you_first")
}
