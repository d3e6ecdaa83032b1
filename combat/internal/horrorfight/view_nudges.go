package horrorfight

import (
	"cmp"
	"fmt"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

// Nudges gives the actor's attacks before range and defence, since an enemy's defence is a secret.
func (*game) Nudges(s *core.State) []view.Nudge {
	f := read(s)
	fl := f.flow()
	if !fl.fighting() || fl.Actor == 0 || f.who(fl.Actor).Side != view.PC {
		return nil
	}
	actor := f.who(fl.Actor)
	nudge := view.Nudge{Text: view.Say("nudge.act", actor.Said())}
	if actor.IsCard() || fl.payment(standardAction) == "" {
		return []view.Nudge{nudge}
	}
	weapons := actor.Weapons
	if len(weapons) == 0 {
		weapons = []weapon{fists}
	}
	for _, w := range weapons {
		k := f.weaponStrike(actor, w, aim{at: actor.At, location: horror.Precise}, false)
		nudge.Rolls = append(nudge.Rolls, view.NudgeRoll{Purpose: view.Say("nudge.before_defence", w.said()), Command: botCommand(k.dice())})
	}
	return []view.Nudge{nudge}
}

// botCommand writes a pool as the bots take it. They have no chance die, so that is a plain d10.
func botCommand(p dice.Pool) string {
	const usualAgain = 10
	if p.Count <= 0 {
		return ".r 1d10"
	}
	return fmt.Sprintf(".ww %da%d", p.Count, cmp.Or(p.Critical, usualAgain))
}
