package screen

import (
	"slices"
	"strings"
	"unicode"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// typeRoll takes the table's roll for the step that Enter stands for.
func (t *table) typeRoll(first string) {
	if len(t.previews) == 0 || len(t.previews[0].Rolls) == 0 {
		t.notice = notice{t.t("screen.no_roll"), canvas.Warn}
		return
	}
	t.send(t.prompt.Options[0].Line, rolling{always: true, typed: first})
}

// rolling says which of a command's rolls the GM is asked for.
type rolling struct {
	always bool   // every one, and not only those that the table must make
	typed  string // the start of the first
}

var asNeeded rolling

func withRolls(line string, rolls []string) string {
	if !slices.ContainsFunc(rolls, func(roll string) bool { return roll != "?" }) {
		return line
	}
	return line + " = " + strings.Join(rolls, ", ")
}

// askRolls asks for the next roll that is wanted after those given. Which rolls follow may depend on them.
func (t *table) askRolls(line string, given []string, how rolling) {
	rolls := t.preview(withRolls(line, given)).Rolls
	for len(given) < len(rolls) && !rolls[len(given)].Asked && !how.always {
		given = append(slices.Clip(given), "?")
	}
	if len(given) >= len(rolls) {
		t.carryOut(withRolls(line, given), asNeeded)
		return
	}
	roll := rolls[len(given)]
	in := t.ask(t.t("screen.roll", view.Name(roll.Who), roll.Purpose), t.cardDice.recall(roll), func(_ *input, value string) {
		if value == "" && roll.Pool == "" {
			t.notice = notice{t.t("screen.card_roll"), canvas.Warn}
			return
		}
		more := append(slices.Clip(given), asRoll(value))
		cmd, err := combat.Parse(withRolls(line, more))
		if err == nil {
			if refusal := t.now.Preview(cmd).Refusal; refusal != nil {
				err = refusal
			}
		}
		if !t.failed(err) {
			t.cardDice.keep(roll, asRoll(value))
			t.askRolls(line, more, rolling{always: how.always && value != ""})
		}
	})
	if how.typed != "" {
		in.set(how.typed)
	}
	in.notes = func() canvas.Line { return sayRoll(pane.Pen{Lang: t.lang(), Sides: t.scene.Sides}, roll) }
	in.hints = []pane.Hint{{Key: "23", Label: t.t("hint.total")}, {Key: "10 8 5", Label: t.t("hint.faces")}, t.hint("enter", "hint.roll_for_me")}
	if roll.Pool == "" {
		in.hints = []pane.Hint{in.hints[0], {Key: roll.Sample, Label: t.t("hint.expression")}}
	}
	in.hints = append(in.hints, t.hint("esc", "hint.back_out"))
}

// cardDice holds the dice last typed for a card's roll, so that a troop's pool is typed once for all of it.
type cardDice map[cardRoll]string

type cardRoll struct{ troop, purpose string }

func cardRollOf(roll view.Roll) cardRoll {
	return cardRoll{strings.TrimRight(roll.Who, "0123456789"), roll.Purpose.Text}
}

func (d cardDice) recall(roll view.Roll) string {
	if roll.Pool != "" {
		return ""
	}
	return d[cardRollOf(roll)]
}

// keep forgets the dice when a number is typed instead: the table rolls for this card again.
func (d cardDice) keep(roll view.Roll, typed string) {
	if strings.ContainsFunc(typed, unicode.IsLetter) {
		d[cardRollOf(roll)] = typed
	} else {
		delete(d, cardRollOf(roll))
	}
}

// asRoll writes what was typed as the command language has it: several numbers are faces.
func asRoll(typed string) string {
	typed = fold(typed)
	parts := strings.FieldsFunc(typed, func(r rune) bool { return strings.ContainsRune(" ,、", r) })
	switch {
	case len(parts) == 0:
		return "?"
	case len(parts) > 1 && strings.Trim(strings.Join(parts, ""), "0123456789") == "":
		return "[" + strings.Join(parts, " ") + "]"
	}
	return typed
}

// sayRoll words a roll to come: its pool and each modifier.
func sayRoll(p pane.Pen, roll view.Roll) canvas.Line {
	line := p.Say(view.Say("screen.roll", view.Name(roll.Who), roll.Purpose), canvas.Plain)
	if roll.Pool != "" {
		line = append(line, canvas.Span{Text: " " + roll.Pool, Style: canvas.Bold})
	}
	if len(roll.Modifiers) > 0 {
		line = append(line, canvas.Span{Text: " (" + p.Lang.Say(view.List(roll.Modifiers...)) + ")", Style: canvas.Dim})
	}
	return line
}
