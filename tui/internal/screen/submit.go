package screen

import (
	"errors"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// obvious takes the step that the bottom line names for Enter.
func (t *table) obvious() {
	switch {
	case len(t.scene.Figures) == 0:
		t.quickAdd()
	case len(t.prompt.Options) > 0:
		t.take(t.prompt.Options[0], 0)
	}
}

// start begins a verb from its key: the option that the prompt offers under it, or else its questions.
func (t *table) start(verb string, all bool, object view.ID) {
	option := view.Option{Verb: verb}
	if all {
		option.Line = "all: " + verb
	}
	// The first option has Enter, so the key is free for another of the same verb.
	for _, offered := range t.prompt.Options {
		ours := all || t.selected == t.prompt.Who || t.prompt.Who == 0
		if offered.Verb == verb && offered.All == all && object == 0 && ours {
			option = offered
		}
	}
	t.take(option, object)
}

func (t *table) take(option view.Option, object view.ID) {
	if option.Line != "" {
		t.submit(option.Line)
	} else {
		(&wizard{app: t.app, table: t, verb: option.Verb, object: object}).advance(nil, asNeeded)
	}
}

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

func (t *table) submit(line string) { t.send(line, asNeeded) }

// send asks for a command's rolls if it has to, and then carries it out.
func (t *table) send(line string, how rolling) {
	if cmd, err := combat.Parse(line); err == nil && !cmd.HasRolls() && t.now.Preview(cmd).Refusal == nil {
		t.askRolls(line, nil, how)
	} else {
		t.carryOut(line, how)
	}
}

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
	in := t.ask(t.t("screen.roll", view.Name(roll.Who), roll.Purpose), "", func(_ *input, value string) {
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
			t.askRolls(line, more, rolling{always: how.always && value != ""})
		}
	})
	in.set(how.typed)
	in.notes = func() canvas.Line { return sayRoll(pane.Pen{Lang: t.lang(), Sides: t.scene.Sides}, roll) }
	in.hints = []pane.Hint{{Key: "23", Label: t.t("hint.total")}, {Key: "10 8 5", Label: t.t("hint.faces")}, t.hint("enter", "hint.roll_for_me")}
	if roll.Pool == "" {
		in.hints = []pane.Hint{in.hints[0], {Key: sampleDice[t.now.System()], Label: t.t("hint.expression")}}
	}
	in.hints = append(in.hints, t.hint("esc", "hint.back_out"))
}

var sampleDice = map[view.System]string{view.DX3: "5dx+2", view.Horror: "ww 6"}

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

// carryOut applies a line and closes the dialogs that led to it. A broken rule can be overruled.
func (t *table) carryOut(line string, how rolling) {
	err := t.do(line)
	refusal, refused := errors.AsType[*view.Refusal](err)
	switch {
	case err == nil:
		t.closeDialogs()
	case refused && refusal.Overrulable() && !strings.HasPrefix(line, "!") && !strings.HasPrefix(line, "amend"):
		t.push(&confirmation{app: t.app, question: "✗ " + t.lang().Error(err), key: "!", label: "hint.overrule", yes: func() { t.send("! "+line, how) }})
	default:
		t.failed(err)
	}
}

// closeDialogs goes back to the fight, or to the detection grid if the command started there.
func (t *table) closeDialogs() {
	if t.gridOpen() {
		t.popTo(t.gridDialog)
	} else {
		t.popTo(t)
	}
}

func (t *table) do(line string) error {
	cmd, err := combat.Parse(line)
	if err != nil {
		return err
	}
	return t.apply(cmd)
}

func (t *table) apply(cmd combat.Command) error {
	steps := t.fight.Len()
	entries, err := t.fight.Do(cmd)
	if err != nil {
		return err
	}
	if t.fight.Len() != steps+1 || strings.HasPrefix(cmd.String(), "redo") {
		clear(t.log.steps)
		if len(entries) > 0 {
			t.notice = notice{t.lang().Say(entries[0].Message), canvas.Good}
		}
	}
	t.refresh()
	return nil
}
