package screen

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// askInChat makes the prompt of a declared attack's roll give the news its dice, and keeps it from taking a
// slip that was rolled without them.
func askInChat(e env, in *input, waiting pending, roll view.Roll) {
	earlier := e.fight.tray.waiting().ids()
	outdated := func(e env) (slip, bool) {
		s, found := e.fight.tray.answer(roll, true, waiting.slips)
		// A card's pool is unknown, so all that tells is whether it was rolled before the player could know the shift.
		early := roll.Pool == "" && slices.Contains(earlier, s.id)
		return s, found && roll.Wanted.Shift != 0 && (early || s.Miscounts(roll))
	}
	accept, onEnter := in.accept, in.onEnter
	in.nudge = roll.Wanted.Nudge
	in.accept = func(value string, e env) action {
		switch s, found := outdated(e); {
		case found && value == "":
			return sequence{dropSlips{[]slipID{s.id}}, copyNews{}}
		case found: // or the PC's next roll would take it
			return sequence{dropSlips{[]slipID{s.id}}, accept(value, e)}
		}
		return accept(value, e)
	}
	in.onEnter = func(e env) canvas.Line {
		if s, found := outdated(e); found && strings.TrimSpace(in.value()) == "" {
			return append(pane.Words(showKey("enter")+" ", canvas.Key|canvas.Bold), e.warn("news.ask_again", view.Text(s.Dice)).line()...)
		}
		return onEnter(e)
	}
	// A key that could be part of a roll stays with the field.
	if key := e.keys.keyFor("copy_news", false); key != "" && !strings.ContainsAny(key, "0123456789adwx+-[], ") {
		in.hints = slices.Insert(in.hints, len(in.hints)-1, pane.Hint{Key: key, Label: e.t("news.ask_for_roll")})
		in.onKey = func(k keyPress, e env) (action, bool) {
			b, bound := e.keys.find(k)
			return copyNews{}, bound && b.name == "copy_news"
		}
	}
}

// declaredNudge returns what an open roll prompt asks of a player, if anything.
func (a *app) declaredNudge() *view.Nudge {
	for _, l := range slices.Backward(a.layers) {
		if in, ok := l.(*input); ok && in.nudge != nil {
			return in.nudge
		}
	}
	return nil
}
