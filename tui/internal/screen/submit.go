package screen

import (
	"errors"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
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

func (t *table) submit(line string) { t.send(line, asNeeded) }

// send asks for a command's rolls if it has to, and then carries it out.
func (t *table) send(line string, how rolling) {
	cmd, err := combat.Parse(line)
	if t.failed(err) {
		return
	}
	preview := t.now.Preview(cmd)
	proceed := func() {
		if !cmd.HasRolls() && preview.Refusal == nil {
			t.askRolls(line, nil, how)
		} else {
			t.carryOut(line, how)
		}
	}
	if preview.Refusal == nil && !preview.Caution.IsZero() {
		t.push(&confirmation{app: t.app, question: t.lang().Say(preview.Caution), key: "y", label: "dx3.hint.anyway", yes: proceed})
		return
	}
	proceed()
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
