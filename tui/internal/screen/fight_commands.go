package screen

import (
	"errors"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// takeObvious takes the step that the bottom line names for Enter.
func takeObvious(e ui.Env) ui.Action {
	switch _, _, pasted := fightOf(e).offeredSlip(); {
	case len(fightOf(e).viewpoint.Figures) == 0:
		return quickAdd(e)
	case pasted:
		return submit(fightOf(e).obviousOffer().command, rolling{fromTray: true})
	case len(fightOf(e).offers) == 0:
		return nil
	case fightOf(e).offers[0].Line == "":
		return startWizardAsOffered(e, fightOf(e).offers[0].Option)
	}
	return ui.Sequence{take(e, fightOf(e).offers[0], 0), noteIdled(fightOf(e))}
}

// noteIdled warns if Enter has just ended a PC's turn with nothing done, since the key may have been pressed twice.
// The warning is kept in the view, because a third Enter would wipe a notice.
func noteIdled(before fightView) ui.Action {
	i := before.index(before.prompt.Who)
	if i < 0 || !before.offers[0].preview.Idle || before.board.Combatants[i].Side != view.PC {
		return nil
	}
	return adjust(func(p *fightPage) {
		if name := before.board.Combatants[i].Name; p.view.Steps > before.Steps && !slices.Contains(p.view.idled, name) {
			p.view.idled = append(slices.Clip(p.view.idled), name)
		}
	})
}

// startVerb begins a verb by its name in the key table. It takes what the prompt offers under that
// name, or else asks the verb's questions.
func startVerb(e ui.Env, name string, object view.ID) ui.Action {
	v := fightOf(e)
	verb, all := strings.CutPrefix(name, allPrefix)
	if object == 0 && (all || v.selected == v.prompt.Who || v.prompt.Who == 0) {
		// Enter already takes the first offer, so the verb's key takes its last offer.
		for _, o := range slices.Backward(v.offers) {
			if o.bindingName() == name {
				return take(e, o, 0)
			}
		}
	}
	if all {
		return submitLine("all: "+verb, asNeeded)
	}
	return startWizard(e, verb, object)
}

func take(e ui.Env, o offer, object view.ID) ui.Action {
	if o.Line == "" {
		return startWizard(e, o.Verb, object)
	}
	return ui.Sequence{ui.Fail(o.err), askBlanks(o.command, asNeeded)}
}

func submitLine(line string, how rolling) ui.Action {
	cmd, err := combat.Parse(line)
	return ui.Sequence{ui.Fail(err), submit(cmd, how)}
}

// adviseKey rewords a refusal whose advice is a command, where a key would do. A script has no keys, and the
// GM may have moved them, so the refusal cannot name one itself.
func adviseKey(e ui.Env, err error) error {
	refusal, refused := errors.AsType[*view.Refusal](err)
	if !refused {
		return err
	}
	var advice, key string
	switch refusal.Message.Text {
	case "terrain.door_in_way":
		advice, key = "screen.open_by_key", keysOf(e).keyFor("door", true)
	case "terrain.is_locked", "terrain.locked_in_way":
		advice, key = "screen.unlock_by_key", keysOf(e).keyFor("door", true)
	case "terrain.no_doors":
		advice, key = "screen.draw_by_key", keysOf(e).keyFor("draw", false)
	}
	if key == "" {
		return err
	}
	reworded := *refusal
	reworded.Message = view.Say(advice, view.Text(sayBarred(e.Language, refusal)), view.Text(key))
	return &reworded
}

// proceed asks for the next roll that a command needs or, if it needs no more, gives it to the host.
func (p *fightPage) proceed(next pending, e ui.Env) ui.Action {
	if next.takesRolls {
		roll, wanted := next.skipToWantedRoll(p.view.tray)
		if s, _, pasted := p.view.offeredSlip(); pasted && next.how.fromTray && !next.costLastTime() {
			next.costSettled = true
			next, err := next.withSlip(s, roll)
			return ui.Sequence{ui.Fail(err), proceed(next)}
		}
		if wanted {
			return ui.Open(newRollPrompt(e, next, roll))
		}
		if next.wantsCost() {
			return ui.Open(newCostPrompt(e, next))
		}
		next.how = asNeeded
	}
	cmd := next.command
	result, err := p.changeWith(next.slips, func(h *host.Host) (host.Result, error) {
		if next.asker.Held != "" {
			err := p.server.AllowAs(next.asker, cmd)
			return host.Result{Moment: h.Now()}, err
		}
		return h.DoIf(cmd, next.stillMeant)
	})
	err = adviseKey(e, err)
	refusal, refused := errors.AsType[*view.Refusal](err)
	switch {
	case refused && refusal.Overrulable() && !cmd.IsRuling() && !cmd.Rewrites():
		return ui.Open(&ui.Confirmation{Question: "✗ " + e.Language.Error(err), Key: "!", Label: "hint.overrule", Yes: submit(cmd.AsRuling(), next.how)})
	case err != nil:
		return ui.Fail(err)
	case cmd.Rewrites() && len(result.Log) > 0: // the log pane will not show what was undone
		return ui.Sequence{ui.Notice{Text: e.Language.Say(result.Log[0].Message), Style: canvas.Good}, ui.CloseDialogs}
	}
	return ui.CloseDialogs
}

// change gives the host the GM's commands, and shows what they lead to.
func (p *fightPage) change(give func(*host.Host) (host.Result, error)) (host.Result, error) {
	result, err := p.client.change(give)
	if err == nil {
		p.show(result.Moment)
		p.followPrompt()
		p.side.logBack = 0
	}
	return result, err
}

// do gives the host one command that needs no roll and no confirmation.
func (p *fightPage) do(cmd combat.Command) error {
	_, err := p.change(func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
	return err
}

// askBlanks submits a command once the GM has been asked for the numbers that its cards lack. Each is asked for only once,
// even if the answer is that there is none.
func askBlanks(cmd combat.Command, how rolling) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		preview := p.view.Snapshot.Preview(cmd)
		i := slices.IndexFunc(preview.Blanks, func(b view.Blank) bool { return !slices.Contains(p.leftBlank, b.Line) })
		if i < 0 || preview.Refusal != nil {
			return submit(cmd, how)
		}
		blank := preview.Blanks[i]
		in := ui.NewInput(e.Language.Say(blank.Title), "", func(number string, _ ui.Env) ui.Action {
			if strings.Trim(number, "0０") == "" {
				return ui.Sequence{adjust(func(p *fightPage) { p.leftBlank = append(p.leftBlank, blank.Line) }), ui.CloseTop, askBlanks(cmd, how)}
			}
			set, err := combat.Parse(blank.Line + combat.Quote(number))
			keep := ui.On(func(p *fightPage, _ ui.Env) ui.Action { return ui.Fail(p.do(set)) })
			return ui.Sequence{ui.Fail(err), keep, ui.CloseTop, askBlanks(cmd, how)}
		})
		in.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("card.asked_once"), canvas.Plain) }
		return ui.Open(in)
	})
}

// submit gives a command, once the GM has confirmed any caution and typed its rolls.
func submit(cmd combat.Command, how rolling) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		next := newPending(p.view.Moment, cmd, how)
		if next.preview.Refusal == nil && !next.preview.Caution.IsZero() {
			return ui.Open(&ui.Confirmation{Question: e.Language.Say(next.preview.Caution), Key: "y", Label: "dx3.hint.anyway", Yes: proceed(next)})
		}
		return p.proceed(next, e)
	})
}

// proceed goes on with a submitted command once the GM has confirmed it, or typed a roll or a cost.
func proceed(next pending) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action { return p.proceed(next, e) })
}

// takeOffer submits an offer's command or, if it has none, asks its verb's questions.
func takeOffer(o offer, object view.ID) ui.Action {
	return ui.On(func(_ *fightPage, e ui.Env) ui.Action { return take(e, o, object) })
}

// setField replaces a top-level field of a stat block.
func setField(id view.ID, field view.Field) ui.Action {
	return ui.On(func(p *fightPage, _ ui.Env) ui.Action {
		if p.view.index(id) < 0 {
			return ui.Fail(errOvertaken)
		}
		cmd, err := p.view.Snapshot.Edit(id, field)
		if err == nil {
			err = p.do(cmd)
		}
		p.choose(id)
		return ui.Fail(err)
	})
}
