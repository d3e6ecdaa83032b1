package fight

import (
	"cmp"
	"fmt"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

// nudgesOf gives no dice, since those of an attack depend on its target. See strikeNudge.
func nudgesOf(s *core.State) []view.Nudge {
	f := read(s)
	fl := f.flow()
	if !fl.fighting() || fl.Actor == 0 || f.who(fl.Actor).Side != view.PC {
		return nil
	}
	key := "nudge.declare"
	if !f.mayAttack(f.who(fl.Actor)) {
		key = "nudge.act"
	}
	return []view.Nudge{{Text: view.Say(key, f.who(fl.Actor).Said())}}
}

// strikeNudge asks a PC's player for the dice that an attack is due. That gives away the sum of the target's
// defence, as it does at any table, but not its parts. An attack on a guessed place gets no dice, since they
// would tell whether anyone is there.
func (f fight) strikeNudge(k *strike, purpose string) *view.Nudge {
	if !f.nudgesRoller(&k.pool) {
		return nil
	}
	if k.guessed || k.target.id != 0 && f.hiddenFromPlayers(k.target) {
		return &view.Nudge{Text: view.Say("nudge.in_secret", view.Name(k.who.PublicName()))}
	}
	return k.askPlayer(purpose)
}

// nudgesRoller reports whether someone will read the pool, and its roller is a PC whom the players know.
func (f fight) nudgesRoller(p *pool) bool {
	return p.explained && p.who.Side == view.PC && !f.Unit(p.who.id).Hidden()
}

func (p *pool) askPlayer(purpose string) *view.Nudge {
	roll := view.NudgeRoll{Purpose: view.Say(purpose)}
	switch {
	case !p.card:
		roll.Command = botCommand(p.dice())
	case p.final: // a card's number is final, so the bot must add the bonus successes
		roll.Command = botCommand(p.dice())
		if p.Bonus != 0 && p.Dice > 0 {
			roll.Command += fmt.Sprintf("%+d", p.Bonus)
		}
	case p.shift < 0:
		roll.Known = view.Say("nudge.own_pool_less", view.Number(-p.shift))
	case p.shift > 0:
		roll.Known = view.Say("nudge.own_pool_plus", view.Number(p.shift))
	default:
		roll.Known = view.Say("nudge.own_pool")
	}
	return &view.Nudge{Text: view.Say("nudge.roll", view.Name(p.who.PublicName())), Rolls: []view.NudgeRoll{roll}}
}

// botCommand writes a pool as the bots take it. They have no chance die, so that is a plain d10.
func botCommand(p dice.Pool) string {
	if p.Count <= 0 {
		return ".r 1d10"
	}
	return fmt.Sprintf(".ww %da%d", p.Count, cmp.Or(p.Critical, horror.UsualAgain))
}
