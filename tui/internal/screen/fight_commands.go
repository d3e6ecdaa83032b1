package screen

import (
	"errors"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
)

// takeObvious takes the step that the bottom line names for Enter.
func takeObvious(e env) action {
	switch _, _, pasted := e.fight.offeredSlip(); {
	case len(e.fight.viewpoint.Figures) == 0:
		return quickAdd(e)
	case pasted:
		return submit{e.fight.offers[0].command, rolling{fromTray: true}}
	case len(e.fight.offers) == 0:
		return nil
	case e.fight.offers[0].Line == "":
		return startWizardAsOffered(e, e.fight.offers[0].Option)
	}
	return take(e, e.fight.offers[0], 0)
}

// startVerb begins a verb by its name in the key table. It takes what the prompt offers under that
// name, or else asks the verb's questions.
func startVerb(e env, name string, object view.ID) action {
	v := e.fight
	verb, all := strings.CutPrefix(name, allPrefix)
	if object == 0 && (all || v.selected == v.prompt.Who || v.prompt.Who == 0) {
		// The first offer has Enter, so the key goes to the last one of the verb.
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

func take(e env, o offer, object view.ID) action {
	if o.Line == "" {
		return startWizard(e, o.Verb, object)
	}
	return sequence{failIf(o.err), submit{o.command, asNeeded}}
}

func submitLine(line string, how rolling) action {
	cmd, err := combat.Parse(line)
	return sequence{failIf(err), submit{cmd, how}}
}

func (p *fightPage) submit(s submit, e env) action {
	next := newPending(p.view.Moment, s.command, s.how)
	if next.preview.Refusal == nil && !next.preview.Caution.IsZero() {
		return open{&confirmation{question: e.lang.Say(next.preview.Caution), key: "y", label: "dx3.hint.anyway", yes: proceed{next}}}
	}
	return p.proceed(next, e)
}

// proceed asks for the next roll that a command needs or, if it needs no more, gives it to the host.
func (p *fightPage) proceed(next pending, e env) action {
	if next.takesRolls {
		roll, wanted := next.skipToWantedRoll(p.view.tray)
		if s, _, pasted := p.view.offeredSlip(); pasted && next.how.fromTray && !next.costLastTime() {
			next.costSettled = true
			next, err := next.withSlip(s, roll)
			return sequence{failIf(err), proceed{next}}
		}
		if wanted {
			return open{newRollPrompt(e, next, roll)}
		}
		if next.wantsCost() {
			return open{newCostPrompt(e, next)}
		}
		next.how = asNeeded
	}
	cmd := next.command
	result, err := p.changeWith(next.slips, func(h *host.Host) (host.Result, error) { return h.DoIf(cmd, next.stillMeant) })
	refusal, refused := errors.AsType[*view.Refusal](err)
	switch {
	case refused && refusal.Overrulable() && !cmd.IsRuling() && !cmd.Rewrites():
		return open{&confirmation{question: "✗ " + e.lang.Error(err), key: "!", label: "hint.overrule", yes: submit{cmd.AsRuling(), next.how}}}
	case err != nil:
		return failure{err}
	case cmd.Rewrites() && len(result.Log) > 0: // the log pane will not show what was undone
		return sequence{notice{e.lang.Say(result.Log[0].Message), canvas.Good}, closeDialogs{}}
	}
	return closeDialogs{}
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

func (p *fightPage) recruit(r recruit, e env) action {
	if _, err := p.change(func(h *host.Host) (host.Result, error) { return h.DoAll(r.commands) }); err != nil {
		return failure{err}
	}
	if all := p.view.board.Combatants; len(all) > 0 {
		p.choose(all[len(all)-1].ID)
	}
	return showNotes(e, r.notes)
}

func (p *fightPage) setField(s setField) action {
	if p.view.index(s.id) < 0 {
		return failure{errOvertaken}
	}
	cmd, err := p.view.Snapshot.Edit(s.id, s.field)
	if err == nil {
		_, err = p.change(func(h *host.Host) (host.Result, error) { return h.Do(cmd) })
	}
	p.choose(s.id)
	return failIf(err)
}
