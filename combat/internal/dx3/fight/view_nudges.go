package fight

import (
	"fmt"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

func nudgesOf(s *core.State) (nudges []view.Nudge) {
	f := read(s)
	awaiting, first := awaitedAnswer(s)
	ids, nudge := []view.ID{first}, f.turnNudge
	switch {
	case awaiting == "" && len(f.calledForImpulse()) > 0:
		ids, nudge = f.calledForImpulse(), f.impulseNudge
	case first == 0, awaiting == view.AwaitApply, f.flow().Phase == view.Over && f.flow().backtrackWaits:
		return nil
	case awaiting == view.AwaitRevive:
		ids, nudge = f.asked(), f.revivalNudge
	case awaiting == view.AwaitReaction:
		ids, nudge = f.flow().Attack.unanswered(), f.reactionNudge
	case awaiting == view.AwaitDamage:
		nudge = f.damageNudge
	}
	for _, id := range ids {
		if u := f.who(id); u.Side == view.PC {
			nudges = append(nudges, nudge(u))
		}
	}
	return nudges
}

func (f fight) turnNudge(u unit) view.Nudge {
	if f.flow().Phase == view.Over {
		return view.Nudge{Text: view.Say("nudge.backtrack", u.Said())}
	}
	return view.Nudge{Text: view.Say("nudge.act", u.Said())}
}

func (f fight) revivalNudge(u unit) view.Nudge {
	nudge := view.Nudge{Text: view.Say("nudge.get_up", u.Said())}
	if f.resurrectBarred(u) == nil && !u.IsCard() {
		nudge.Rolls = []view.NudgeRoll{{Purpose: view.Say("dx3.roll.resurrect"), Command: dice.D10(f.resurrectDice(u), 0).String()}}
	}
	return nudge
}

func (f fight) reactionNudge(u unit) view.Nudge {
	a, nudge := f.flow().Attack, view.Nudge{Text: view.Say("nudge.react", u.Said())}
	if !a.Leaves().Dodge {
		return view.Nudge{Text: view.Say("nudge.react_no_dodge", u.Said())}
	}
	dodge := f.check(u, &combo{skill: dx3.Dodge}, forDodge, true)
	roll := view.NudgeRoll{Purpose: view.Say("nudge.dodge")}
	switch {
	case u.Evasion != nil:
		return nudge
	case dodge.Unknown, zeroes(dodge.Pool.Bonus): // A bot would call a score that becomes 0 a success.
		roll.Known = view.List(append([]view.Message{view.Say("nudge.difficulty", view.Number(a.Score))}, dodge.Modifiers...)...)
	default:
		roll.Command = fmt.Sprintf("%s>=%d", dodge.Pool, a.Score)
	}
	nudge.Rolls = []view.NudgeRoll{roll}
	return nudge
}

func (f fight) damageNudge(u unit) view.Nudge {
	pool := f.damagePool(f.flow().Attack).String()
	roll := view.NudgeRoll{Purpose: view.Say("nudge.damage"), Command: pool}
	if u.IsCard() {
		roll.Command, roll.Known = "", view.Say("dx3.part.damage", view.Text(pool))
	}
	return view.Nudge{Text: view.Say("nudge.roll", u.Said()), Rolls: []view.NudgeRoll{roll}}
}

func (f fight) impulseNudge(u unit) view.Nudge {
	difficulty, will := f.flow().Impulse.Difficulty, f.check(u, &combo{skill: dx3.Will}, forImpulse, true)
	roll := view.NudgeRoll{Purpose: view.Say("verb.impulse"), Command: fmt.Sprintf("%s>=%d", will.Pool, difficulty)}
	if will.Unknown || zeroes(will.Pool.Bonus) {
		roll.Command, roll.Known = "", view.List(append([]view.Message{view.Say("nudge.difficulty", view.Number(difficulty))}, will.Modifiers...)...)
	}
	erosion := view.NudgeRoll{Purpose: view.Say("dx3.roll.impulse"), Command: impulseErosion.String()}
	return view.Nudge{Text: view.Say("nudge.roll", u.Said()), Rolls: []view.NudgeRoll{roll, erosion}}
}
