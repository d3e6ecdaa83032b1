package fight

import (
	"cmp"
	"math"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

var usualForm = core.UsualForm{
	Dice: dice.DX, Parts: []string{"attack", "cost", "range", "targets", "dodge"}, Example: "8dx+4@8, attack 12, cost 5",
}

// The rolls of a card that a forecast can learn from.
const (
	attackRoll = "dx3.roll.attack"
	damageRoll = "dx3.roll.damage"
	dodgeRoll  = "dx3.roll.dodge"
)

// armCard gives a combatant its usual attack and dodge as powers, which are named after their dice.
func armCard(d *core.Draft, id view.ID) {
	f := fight{d}
	u, usual, habits := f.who(id), d.UsualOf(id), d.CardHabits(id)
	check, known := usualCheck(usual.Check, habits, attackRoll)
	if !known && u.Usual == nil {
		return
	}
	if !known {
		check = dice.Pool{Kind: dice.DX, Count: u.stat(dx3.Body)}
	}
	attack := schema.Or(usual.Attack, usualAttackPower(check, habits))
	strike := power.Power{Name: check.String(), Timing: []power.Timing{power.AtMajor}, Weapon: power.NoWeapon, Traits: power.Traits{
		Final: finalOf(check), Attack: constant(attack), Cost: constant(schema.Or(usual.Cost, habits.LastCost("attack"))), Range: power.SightRange,
	}}
	if usual.Range != nil {
		strike.Range = power.InMetres(*usual.Range)
	}
	if n := schema.Or(usual.Targets, 1); n > 1 {
		strike.Target = power.Aim{Kind: power.AimSome, Count: constant(n)}
	}
	made := []power.Power{strike}
	if dodge, known := usualCheck(usual.Dodge, habits, dodgeRoll); known {
		made = append(made, power.Power{Name: "(" + dodge.String() + ")", Timing: []power.Timing{power.AtReaction}, Skill: []dx3.Skill{dx3.Dodge}, Traits: power.Traits{
			Final: finalOf(dodge), Cost: constant(habits.LastCost("dodge")),
		}})
	}
	if a := f.flow().Attack; u.IsCard() && a != nil && a.By == id && a.Damage == nil {
		f.editFlow().Attack.Power = core.Clamp(a.Power + attack)
	}
	s := d.EditSheet(id).(*sheet)
	s.wasCard, s.Powers = u.IsCard(), append(made, u.Powers...)
}

// usualCheck returns the dice that were given, or else those remembered, or else some that score what the table has announced.
func usualCheck(given core.Notation, habits core.Habits, roll string) (dice.Pool, bool) {
	if pool, ok := cmp.Or(given, core.Notation(habits.Dice[roll])).Pool(); ok && pool.Kind == dice.DX {
		return pool, true
	}
	mean, ok := habits.Mean(roll)
	if !ok {
		return dice.Pool{}, false
	}
	// A higher score comes from a lower critical value, and so varies more.
	const usualDice, lowestCritical = 6, 7
	pool := dice.Pool{Kind: dice.DX, Count: usualDice, Critical: lowestCritical}
	for pool.Critical < 10 && meanScore(pool) > mean {
		pool.Critical++
	}
	for pool.Count > 1 && meanScore(pool) > mean {
		pool.Count--
	}
	pool.Bonus = core.Clamp(int(math.Round(mean - meanScore(pool))))
	return pool, true
}

func meanScore(pool dice.Pool) float64 { return pool.Odds().Mean() }

// usualAttackPower estimates a card's attack power from its past damage, less the dice that its scores gave.
func usualAttackPower(check dice.Pool, habits core.Habits) int {
	if pool, ok := core.Notation(habits.Dice[damageRoll]).Pool(); ok && pool.Kind == dice.Sum {
		return pool.Bonus
	}
	damage, ok := habits.Mean(damageRoll)
	if !ok {
		return 0
	}
	return core.Clamp(int(math.Round(damage - meanScore(dice.D10(dx3.DamageDice(int(meanScore(check))), 0)))))
}

func finalOf(pool dice.Pool) power.FinalPool {
	return power.FinalPool{Dice: pool.Count, Critical: cmp.Or(pool.Critical, 10), Bonus: pool.Bonus}
}

func constant(n int) dice.Formula {
	formula, _ := dice.ParseFormula(strconv.Itoa(n)) // A plain number is always a valid formula.
	return formula
}
