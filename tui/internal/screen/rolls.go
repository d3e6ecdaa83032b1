package screen

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/rollentry"
	"engage/tui/internal/tray"
	"engage/tui/internal/ui"
)

// typeRoll takes the table's roll for the step that Enter stands for.
func typeRoll(e ui.Env, first string) ui.Action {
	if len(fightOf(e).nextRolls()) == 0 {
		return e.Warn("screen.no_roll")
	}
	return submit(fightOf(e).offers[0].command, rolling{always: true, typed: first})
}

// A rollPrompt is an input that follows the tray.
type rollPrompt struct {
	*ui.Input
	onTray func(e ui.Env)
	nudge  *view.Nudge // what the news asks of a player while it is open
}

// newRollPrompt asks for the next roll of a pending command.
func newRollPrompt(e ui.Env, waiting pending, roll view.Roll) *rollPrompt {
	pasted := func(e ui.Env) (tray.Slip, bool) { return fightOf(e).tray.Answer(roll, true, waiting.slips) }
	// Someone later in the round may have a roll in the tray.
	rollsThemAll := func(e ui.Env) bool { return waiting.allRollAlike() && len(fightOf(e).tray.Waiting()) == 0 }
	accept := func(waiting pending, value string, e ui.Env) ui.Action {
		if s, found := pasted(e); found && value == "" {
			next, err := waiting.withSlip(s, roll)
			return ui.Sequence{ui.Fail(err), proceed(next)}
		}
		switch {
		case value != "" || roll.Pool != "":
		case roll.Wanted.What.IsZero():
			return e.Warn("screen.card_roll")
		default:
			return e.Warn("wanted.card_roll")
		}
		next, err := waiting.withRollForGroup(rollentry.Roll(value, roll), value == "" && rollsThemAll(e))
		next.how = rolling{always: waiting.how.always && value != ""}
		return ui.Sequence{ui.Fail(err), proceed(next)}
	}
	in := &rollPrompt{}
	in.Input = ui.NewInput(e.T("screen.roll", view.Name(roll.Who), roll.Purpose), roll.Last, func(value string, e ui.Env) ui.Action {
		return accept(waiting, value, e)
	})
	field := in.Editor
	in.onTray = func(e ui.Env) {
		if _, found := pasted(e); found {
			field.Set("")
		}
	}
	in.onTray(e)
	in.OnEnter = func(e ui.Env) canvas.Line {
		if s, found := pasted(e); found && strings.TrimSpace(field.Value()) == "" {
			return sayTaking(e, ui.ShowKey("enter"), s, roll)
		}
		return nil
	}
	if waiting.how.typed != "" {
		in.Set(waiting.how.typed)
	}
	in.Notes = func(e ui.Env) canvas.Line { return sayRoll(penOf(e), roll) }
	if !roll.Wanted.What.IsZero() {
		in.Preface = func(e ui.Env) canvas.Line { return sayDice(penOf(e), roll, roll.Modifiers) }
		in.Notes = func(e ui.Env) canvas.Line { return penOf(e).Say(rollentry.SayWanted(roll.Wanted), canvas.Plain) }
	}
	if roll.Wanted.Erosion != nil {
		in.Preface = func(e ui.Env) canvas.Line { return sayRoll(penOf(e), roll) }
		in.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("wanted.erosion_dice"), canvas.Dim) }
	}
	in.Hints = rollHints(e, roll)
	if rollsThemAll(e) {
		in.Hints[len(in.Hints)-1] = e.Hint("enter", "hint.roll_them_all")
	}
	if waiting.groupRollsOn() {
		in.Hints[1].Label = e.T("card.serves_group", view.Text(roll.Group))
	}
	in.Hints = append(in.Hints, e.Hint("esc", "hint.back_out"))
	if roll.Wanted.Nudge != nil {
		askInChat(e, in, waiting, roll)
	}
	if waiting.wantsCost() {
		askCostToo(e, in.Input, waiting, accept)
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

func (in *rollPrompt) trayChanged(e ui.Env) { in.onTray(e) }

// rollHints gives an example of each way to answer. Enter comes last, where the dice are known.
func rollHints(e ui.Env, roll view.Roll) []pane.Hint {
	hint := func(example, label string) pane.Hint { return pane.Hint{Key: example, Label: e.T(label)} }
	exampleTotal, exampleFaces := exampleOf(roll.Pool)
	total, faces, enter := hint(exampleTotal, "hint.total"), hint(exampleFaces, "hint.faces"), e.Hint("enter", "hint.roll_for_me")
	successes, plain := hint("3", "wanted.hint_successes"), roll.Wanted.What.IsZero()
	switch {
	case plain && roll.Pool == "":
		return []pane.Hint{total, hint(roll.Sample, "hint.expression")}
	case plain && !strings.Contains(exampleFaces, " "): // a single number is always read as the total, so faces are not offered
		return []pane.Hint{total, enter}
	case plain:
		return []pane.Hint{total, faces, enter}
	case roll.Wanted.Number == view.AsTotal:
		return []pane.Hint{hint("15", "wanted.hint_total"), hint("[8]", "wanted.hint_die"), enter}
	case roll.Wanted.Dice == view.Unhalved:
		return []pane.Hint{successes, hint("ww N", "wanted.hint_dice_halved")}
	case roll.Pool == "":
		return []pane.Hint{successes, hint("ww N", "wanted.hint_dice")}
	case roll.Pool == dice.D10(1, 0).String():
		return []pane.Hint{hint("8", "wanted.hint_face"), enter}
	}
	return []pane.Hint{successes, faces, enter}
}

// exampleOf returns a total and faces to show, which a sum of only a few dice could really give.
func exampleOf(notation string) (total, faces string) {
	some := []int{10, 8, 5}
	sum := 0
	if expr, err := dice.Parse(notation); err == nil {
		if p, single := expr.Pool(); single && p == dice.D10(p.Count, p.Bonus) && p.Count > 0 && p.Count <= len(some) {
			some, sum = some[len(some)-p.Count:], p.Bonus
		}
	}
	var written []string
	for _, face := range some {
		sum, written = sum+face, append(written, strconv.Itoa(face))
	}
	return strconv.Itoa(sum), strings.Join(written, " ")
}

// askInChat makes the prompt of a declared attack's roll give the news its dice, and keeps it from taking a
// slip that was rolled without them.
func askInChat(e ui.Env, in *rollPrompt, waiting pending, roll view.Roll) {
	earlier := fightOf(e).tray.Waiting().IDs()
	outdated := func(e ui.Env) (tray.Slip, bool) {
		s, found := fightOf(e).tray.Answer(roll, true, waiting.slips)
		// A card's pool is unknown, so its dice cannot be checked. Its slip is outdated if it was rolled before the player
		// could know of the change in dice.
		early := roll.Pool == "" && slices.Contains(earlier, s.ID)
		return s, found && roll.Wanted.Shift != 0 && (early || s.Miscounts(roll))
	}
	accept, onEnter := in.Accept, in.OnEnter
	in.nudge = roll.Wanted.Nudge
	in.Accept = func(value string, e ui.Env) ui.Action {
		switch s, found := outdated(e); {
		case found && value == "":
			return ui.Sequence{dropSlips(s.ID), ui.On((*app).copyNews)}
		case found: // the outdated slip is dropped, or the PC's next roll would take it
			return ui.Sequence{dropSlips(s.ID), accept(value, e)}
		case value == "" && s.ID != 0:
			replaced := slices.DeleteFunc(fightOf(e).tray.Replaced(s, roll).IDs(), func(id tray.SlipID) bool { return slices.Contains(waiting.slips, id) })
			if len(replaced) > 0 {
				return ui.Sequence{dropSlips(replaced...), accept(value, e)}
			}
		}
		return accept(value, e)
	}
	in.OnEnter = func(e ui.Env) canvas.Line {
		if s, found := outdated(e); found && strings.TrimSpace(in.Value()) == "" {
			return append(pane.Words(ui.ShowKey("enter")+" ", canvas.Key|canvas.Bold), e.Warn("news.ask_again", view.Text(s.Dice)).Line()...)
		}
		return onEnter(e)
	}
	// A key that could be part of a roll stays with the field.
	if key := keysOf(e).keyFor("copy_news", false); key != "" && !strings.ContainsAny(key, "0123456789adwx+-[], ") {
		in.Hints = slices.Insert(in.Hints, len(in.Hints)-1, pane.Hint{Key: key, Label: e.T("news.ask_for_roll")})
		in.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
			b, bound := keysOf(e).find(k)
			return ui.On((*app).copyNews), bound && b.name == "copy_news"
		}
	}
}

// declaredNudge returns what an open roll prompt asks of a player, if anything.
func (a *app) declaredNudge() *view.Nudge {
	for _, l := range slices.Backward(a.Layers) {
		if in, ok := l.(*rollPrompt); ok && in.nudge != nil {
			return in.nudge
		}
	}
	return nil
}

// newCostPrompt asks for the cost of a command that has no roll to ask it with. It says what it wants,
// since after a guard the number that comes to mind is the guard value.
func newCostPrompt(e ui.Env, waiting pending) *ui.Input {
	asked := waiting.preview.Cost
	in := ui.NewInput(e.T("card.ask_cost", view.Name(asked.Who)), strconv.Itoa(asked.Last), func(value string, _ ui.Env) ui.Action {
		next, err := waiting.withCost(value)
		return ui.Sequence{ui.Fail(err), proceed(next)}
	})
	in.Notes = func(e ui.Env) canvas.Line {
		return penOf(e).Say(view.Say("card.cost_wanted", view.Term("verb", waiting.preview.Verb)), canvas.Plain)
	}
	return in
}

// askCostToo gives a roll's prompt a second field, which Tab goes to and from. Enter accepts both.
func askCostToo(e ui.Env, in *ui.Input, waiting pending, accept func(p pending, roll string, e ui.Env) ui.Action) {
	roll, cost := in.Editor, ui.NewEditor(strconv.Itoa(waiting.preview.Cost.Last))
	rollTitle, rollHints := in.Title, in.Hints
	costHints := []pane.Hint{e.Hint("enter", "hint.accept"), e.Hint("tab", "card.to_roll"), e.Hint("esc", "hint.back_out")}
	toRoll := func() {
		in.Editor, in.Hints = roll, append([]pane.Hint{e.Hint("tab", "card.to_cost")}, rollHints...)
		in.Title = e.T("card.with_cost", view.Text(rollTitle), view.Text(cmp.Or(cost.Value(), "0")))
	}
	toCost := func() {
		in.Editor, in.Hints, cost.Fresh = cost, costHints, true
		in.Title = e.T("card.with_roll", view.Text(rollTitle), view.Text(cmp.Or(roll.Value(), "?")))
	}
	toRoll()
	in.OnKey = func(k ui.KeyPress, _ ui.Env) (ui.Action, bool) {
		switch {
		case k.Name != "tab" && k.Name != "shift+tab":
			return nil, false
		case in.Editor == roll:
			toCost()
		default:
			toRoll()
		}
		return nil, true
	}
	in.Accept = func(_ string, e ui.Env) ui.Action {
		next, err := waiting.withCost(cost.Value())
		if err != nil {
			toCost()
			return ui.Fail(err)
		}
		toRoll() // the cost is valid, so any remaining mistake is in the roll
		return accept(next, strings.TrimSpace(roll.Value()), e)
	}
}
