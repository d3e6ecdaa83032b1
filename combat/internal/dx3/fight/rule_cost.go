package fight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// maybeCost reads an optional "cost N" (10.3).
func maybeCost(c *core.Call) *int {
	if !c.Keyword("cost") {
		return nil
	}
	return new(c.Int(0))
}

// withCost adds an announced cost, if there is one, to what the combo costs. It returns the effect of
// guard, after which a card's labels and cost are remembered.
func withCost(c *core.Call, u unit, k *combo, cost *int, guard func() core.Effect) core.Effect {
	if cost != nil {
		k.Cost = power.Plus(k.Cost, dice.D10(0, *cost))
	}
	effect := guard()
	if !k.announced {
		return effect
	}
	return func() {
		c.KeepUsage(u.id, k.names, cost)
		effect()
	}
}

// spends lists what the combo takes from its user's counters (9.6). Guarding with a weapon takes nothing.
func (k *combo) spends() (amounts []core.Quantity) {
	for _, p := range k.used() {
		amounts = append(amounts, p.Spends...)
	}
	if k.armed && k.weapon != nil {
		amounts = append(amounts, k.weapon.Spends...)
	}
	return amounts
}

func (k *combo) requireCounters(u unit) {
	if k.broken == nil {
		k.broken = core.Unit{ID: u.id, Sheet: u.sheet, Condition: u.condition}.Shortfall(k.spends())
	}
}

// pay takes what a combo costs at once: a use of each part that has a limit, counters (9.6) and HP (8.2).
func (f fight) pay(c *core.Call, u unit, k *combo) {
	for _, p := range k.used() {
		for key := range p.Limits {
			own := f.edit(u.id)
			spent := map[string]int{}
			maps.Copy(spent, own.Spent)
			spent[key] = core.Clamp(spent[key] + 1)
			own.Spent = spent
		}
	}
	f.Spend(u.id, k.spends())
	if hp := min(f.rollSum(c, u.id, "dx3.roll.hp_cost", k.HPCost), f.who(u.id).HP-1); hp > 0 {
		f.edit(u.id).HP -= hp
		now := f.who(u.id)
		f.LogAbout(u.id, view.Say("dx3.log.pays", u.Said(), view.Number(hp), view.Number(now.HP), view.Number(now.maxHP())), view.Message{})
	}
}

// mostUses works a limit out. Levels that a power grants do not raise it (8.15).
func (f fight) mostUses(u unit, p *power.Power, limit power.Uses) int {
	eval := f.plainEvaluator(u, p)
	return eval.Number(limit.Count)
}

// refund gives one use of the named power back under each of its limits, if any was spent.
func (f fight) refund(id view.ID, name string) {
	u := f.who(id)
	i := slices.IndexFunc(u.Powers, func(p power.Power) bool { return words.Same(p.Name, name) })
	if i < 0 {
		return
	}
	spent := maps.Clone(u.Spent)
	for key := range u.Powers[i].Limits {
		if spent[key] > 1 {
			spent[key]--
		} else {
			delete(spent, key)
		}
	}
	if maps.Equal(spent, u.Spent) {
		return
	}
	if len(spent) == 0 {
		spent = nil
	}
	f.edit(id).Spent = spent
	f.LogAbout(id, view.Say("dx3.log.refunded", u.Said(), view.Text(u.Powers[i].Name)), view.Message{})
}

// rollSum rolls a pool of d10 for someone, unless it is only a number.
func (f fight) rollSum(c *core.Call, id view.ID, purpose string, pool dice.Pool) int {
	return f.rollFor(c, core.Request{Who: id, Purpose: purpose, Pool: pool})
}

// rollFor is rollSum for a request that says more about the roll.
func (f fight) rollFor(c *core.Call, r core.Request) int {
	if r.Pool.Count == 0 {
		return r.Pool.Bonus
	}
	rolled := c.Roll(r)
	if !f.Quiet {
		f.LogAbout(r.Who, view.Say("dx3.log.rolls", f.who(r.Who).Said(), view.Say(r.Purpose), rolled.Said()), view.Message{})
	}
	return core.Clamp(rolled.Total)
}

// costOf rolls what the combo costs its user. An enemy pays nothing (6.2).
func (f fight) costOf(c *core.Call, u unit, k *combo) int {
	if u.Side == view.Enemy {
		return 0
	}
	return f.rollFor(c, f.erosionDice(u.id, "dx3.roll.cost", k.Cost))
}

// periodOf returns the period by which the uses under a key are counted, or "" if there is no such limit.
func (s *sheet) periodOf(key string) power.Period {
	for i := range s.Powers {
		for own, limit := range s.Powers[i].Limits {
			if own == key {
				return limit.Per
			}
		}
	}
	return ""
}
