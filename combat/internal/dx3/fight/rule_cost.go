package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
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
	if !u.IsCard() {
		return effect
	}
	return func() {
		c.KeepUsage(u.id, k.names, cost)
		effect()
	}
}
