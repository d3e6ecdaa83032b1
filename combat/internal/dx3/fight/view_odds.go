package fight

import (
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// dodgeOf returns the scores that u would dodge with: nil if it cannot dodge, and false if it is a
// card whose dice are unknown.
func (f fight) dodgeOf(u unit, allowed bool) (*dice.Distribution, bool) {
	switch {
	case !allowed || !u.up() || u.Is(power.Berserk):
		return nil, true
	case u.Evasion != nil:
		return new(dice.D10(0, f.evasion(u)).Odds()), true
	}
	return new(f.plainDodge(u).Pool.Odds()), !u.IsCard()
}

func tenths(x float64) view.Message { return view.Text(strconv.FormatFloat(max(x, 0), 'f', 1, 64)) }

// attackOdds gives a line for each target, supposing that it dodges.
func (f fight) attackOdds(c *core.Call, u unit, k *combo, scores dice.Distribution, targets []view.ID) {
	if k.announced {
		return
	}
	a := f.newAttack(u, k, forAttack, score{deed: k.deed(forAttack)}, targets)
	a.Dues = k.outcomes(asAttack)
	for i := range a.Dues {
		a.Dues[i].By = u.id
	}
	outlook, ok := a.outlook(scores, dice.D10(a.PowerDice, a.Power+u.timed(power.ModAttack, a.Deed)))
	if a.Against != (power.Against{}) { // The targets dodge as they will once the attack is pending.
		f = fight{f.State.Draft()}
		f.editFlow().Attack = a
	}
	for _, id := range targets {
		target := f.who(id)
		if dodge, known := f.dodgeOf(target, a.Leaves().Dodge); ok && known && !f.IsStandIn(id) {
			chances := outlook.Against(dodge, f.soak(a, target), target.HP)
			line := view.Say("dx3.odds.attack", core.Chance(chances.Hit), tenths(chances.Loss), core.Chance(chances.Down))
			if len(targets) > 1 {
				line = view.Say("label.aimed", target.Said(), line)
			}
			c.Odds(line.Text, line.Args...)
		}
	}
}

// outlook returns the odds of the attack's damage, from the odds of its score and its attack power.
func (a *attack) outlook(scores dice.Distribution, strength dice.Pool) (dx3.Outlook, bool) {
	if a.Harmless {
		strength = dice.D10(0, -dice.MaxNumber)
	}
	outlook, ok := dx3.NewOutlook(scores, strength)
	if a.Flat || a.Harmless {
		outlook = outlook.Flat()
	}
	return outlook, ok
}

// soak returns how much comes off an attack's damage to u before any guard, less the mean damage that outcomes add.
func (f fight) soak(a *attack, u unit) int {
	return f.armorAgainst(a, u) + f.reductionAgainst(a, u) - int(power.Mean(f.moreDamage(a, u.id)))
}

func (f fight) dodgeOdds(c *core.Call, u unit, request attempt, fixed bool) {
	if fixed {
		request.Pool = dice.D10(0, f.evasion(u))
	} else if request.Unknown {
		return
	}
	dodge := request.odds()
	escapes := dodge.AtLeast(f.flow().Attack.Score)
	c.Odds("dx3.odds.chance", core.Chance(escapes))
	if escapes < 1 {
		f.blowOdds(c, u, &dodge, 0)
	}
}

// blowOdds gives what the pending attack is likely to do to u, who takes this much off besides armor.
func (f fight) blowOdds(c *core.Call, u unit, dodge *dice.Distribution, less int) {
	a := f.flow().Attack
	if f.isAnnounced(a) || u.IsCard() {
		return
	}
	strength := f.damagePool(a)
	strength.Count = a.PowerDice
	if outlook, ok := a.outlook(dice.D10(0, a.Score).Odds(), strength); ok {
		chances := outlook.Against(dodge, f.soak(a, u)+less, u.HP)
		c.Odds("dx3.odds.blow", tenths(chances.Loss), core.Chance(chances.Down))
	}
}

func (f fight) contestOdds(c *core.Call, u unit, k *combo, skill dx3.Skill, opponents []view.ID) {
	others := make([]dice.Distribution, len(opponents))
	for i, id := range opponents {
		if u.IsCard() || f.who(id).IsCard() {
			return
		}
		others[i] = f.plainCheck(f.who(id), skill).Pool.Odds()
	}
	own, wins := f.check(u, k, forMajor, false).odds(), 0.0
	for value := max(1, own.Min()); value <= own.Max(); value++ {
		p := own.Chance(value)
		for _, other := range others {
			p *= 1 - other.AtLeast(value)
		}
		wins += p
	}
	c.Odds("dx3.odds.success", core.Chance(wins))
}
