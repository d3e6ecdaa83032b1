package fight

import (
	"cmp"
	"fmt"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
)

// nudgesOf gives no dice, since those of an attack depend on its target. See strikeNudge.
func nudgesOf(s *core.State) []view.Nudge {
	f := read(s)
	fl := f.flow()
	if !fl.fighting() || fl.Actor == 0 || f.who(fl.Actor).Side != view.PC {
		return nil
	}
	key := "nudge.declare"
	if fl.payment(standardAction) == "" {
		key = "nudge.act"
	}
	return []view.Nudge{{Text: view.Say(key, f.who(fl.Actor).Said())}}
}

// strikeNudge asks a PC's player for the dice that an attack is due. That gives away the sum of the target's
// defence, as it does at any table, but not its parts. An attack on a guessed place gets no dice, since they
// would tell whether anyone is there.
func (f fight) strikeNudge(k *strike, purpose string) *view.Nudge {
	if !k.explained || k.who.Side != view.PC || f.Unit(k.who.id).Hidden() {
		return nil
	}
	who := view.Name(k.who.PublicName())
	if k.guessed || k.target.id != 0 && f.hiddenFromPlayers(k.target) {
		return &view.Nudge{Text: view.Say("nudge.in_secret", who)}
	}
	roll := view.NudgeRoll{Purpose: view.Say(purpose)}
	switch {
	case !k.card:
		roll.Command = botCommand(k.dice())
	case k.shift < 0:
		roll.Known = view.Say("nudge.own_pool_less", view.Number(-k.shift))
	case k.shift > 0:
		roll.Known = view.Say("nudge.own_pool_plus", view.Number(k.shift))
	default:
		roll.Known = view.Say("nudge.own_pool")
	}
	return &view.Nudge{Text: view.Say("nudge.roll", who), Rolls: []view.NudgeRoll{roll}}
}

// botCommand writes a pool as the bots take it. They have no chance die, so that is a plain d10.
func botCommand(p dice.Pool) string {
	const usualAgain = 10
	if p.Count <= 0 {
		return ".r 1d10"
	}
	return fmt.Sprintf(".ww %da%d", p.Count, cmp.Or(p.Critical, usualAgain))
}
