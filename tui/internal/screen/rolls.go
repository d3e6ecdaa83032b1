package screen

import (
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/rollentry"
)

// typeRoll takes the table's roll for the step that Enter stands for.
func typeRoll(e env, first string) action {
	if len(e.fight.nextRolls()) == 0 {
		return e.warn("screen.no_roll")
	}
	return submit{e.fight.offers[0].command, rolling{always: true, typed: first}}
}

// newRollPrompt asks for the next roll of a pending command.
func newRollPrompt(e env, waiting pending, roll view.Roll) *input {
	pasted := func(e env) (slip, bool) { return e.fight.tray.answer(roll, true, waiting.slips) }
	// Someone later in the round may have a roll in the tray.
	rollsThemAll := func(e env) bool { return waiting.allRollAlike() && len(e.fight.tray.waiting()) == 0 }
	accept := func(waiting pending, value string, e env) action {
		if s, found := pasted(e); found && value == "" {
			next, err := waiting.withSlip(s, roll)
			return sequence{failIf(err), proceed{next}}
		}
		switch {
		case value != "" || roll.Pool != "":
		case roll.Wanted.What.IsZero():
			return e.warn("screen.card_roll")
		default:
			return e.warn("wanted.card_roll")
		}
		next, err := waiting.withRollForGroup(rollentry.Roll(value, roll), value == "" && rollsThemAll(e))
		next.how = rolling{always: waiting.how.always && value != ""}
		return sequence{failIf(err), proceed{next}}
	}
	in := newInput(e.t("screen.roll", view.Name(roll.Who), roll.Purpose), roll.Last, func(value string, e env) action {
		return accept(waiting, value, e)
	})
	field := in.editor
	in.onTray = func(e env) {
		if _, found := pasted(e); found {
			field.set("")
		}
	}
	in.onTray(e)
	in.onEnter = func(e env) canvas.Line {
		if s, found := pasted(e); found && strings.TrimSpace(field.value()) == "" {
			return sayTaking(e, showKey("enter"), s, roll)
		}
		return nil
	}
	if waiting.how.typed != "" {
		in.set(waiting.how.typed)
	}
	in.notes = func(e env) canvas.Line { return sayRoll(e.pen(), roll) }
	if !roll.Wanted.What.IsZero() {
		in.preface = func(e env) canvas.Line { return sayDice(e.pen(), roll, roll.Modifiers) }
		in.notes = func(e env) canvas.Line { return e.pen().Say(rollentry.SayWanted(roll.Wanted), canvas.Plain) }
	}
	if roll.Wanted.Erosion != nil {
		in.notes = func(e env) canvas.Line {
			return pane.Join(sayRoll(e.pen(), roll), pane.Words(e.t("wanted.erosion_dice"), canvas.Dim))
		}
	}
	in.hints = rollHints(e, roll)
	if rollsThemAll(e) {
		in.hints[len(in.hints)-1] = e.hint("enter", "hint.roll_them_all")
	}
	if waiting.groupRollsOn() {
		in.hints[1].Label = e.t("card.serves_group", view.Text(roll.Group))
	}
	in.hints = append(in.hints, e.hint("esc", "hint.back_out"))
	if roll.Wanted.Nudge != nil {
		askInChat(e, in, waiting, roll)
	}
	if waiting.wantsCost() {
		askCostToo(e, in, waiting, accept)
	}
	return in
}

// sayRoll words a roll to come: its pool, and all that bears on it.
func sayRoll(p pane.Pen, roll view.Roll) canvas.Line {
	return sayDice(p, roll, slices.Concat(roll.Modifiers, roll.Wanted.Then))
}

func sayDice(p pane.Pen, roll view.Roll, modifiers []view.Message) canvas.Line {
	line := p.Say(view.Say("screen.roll", view.Name(roll.Who), roll.Purpose), canvas.Plain)
	if pool := rollentry.Pool(roll); pool != "" {
		line = append(line, canvas.Span{Text: " " + pool, Style: canvas.Bold})
	}
	if len(modifiers) > 0 {
		line = append(line, canvas.Span{Text: " (" + p.Lang.Say(view.List(modifiers...)) + ")", Style: canvas.Dim})
	}
	return line
}
