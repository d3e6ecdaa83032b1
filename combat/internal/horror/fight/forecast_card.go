package fight

import (
	"maps"
	"math"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/horror"
)

var usualForm = core.UsualForm{Dice: dice.WW, Parts: []string{"range"}, Example: "ww 9, range 20"}

// cardAttacks are the rolls of a card that a forecast can learn from.
var cardAttacks = []string{"horror.roll_attack", "horror.roll_power"}

// successesPerDie is the mean of a die that is rolled again on a 10.
const successesPerDie = 1.0 / 3

// armCard gives a combatant its usual attack as a weapon. A card that has anything to fight with stops being one.
func armCard(d *core.Draft, id view.ID) {
	f := fight{d}
	u, usual := f.who(id), d.UsualOf(id)
	pool, known := usual.Check.Pool()
	if own := u.usualWeapon(); !known && own.Name == plainAttack && own.Pool != nil {
		pool, known = dice.Pool{Kind: dice.WW, Count: *own.Pool, Bonus: own.Bonus, Critical: own.Again}, true
	}
	if !known {
		pool, known = f.rememberedAttack(u)
	}
	if !known && (!u.Card || len(u.Weapons)+len(u.Powers) == 0) {
		return
	}
	w := weapon{Name: pool.String(), Skill: archery, Range: schema.Or(usual.Range, schema.MaxNumber), Again: pool.Critical}
	w.Pool, w.Bonus = &pool.Count, pool.Bonus
	if w.Range <= horror.MeleeReach {
		w.Skill = weaponry
	}
	trained := []skill{w.Skill}
	if u.IsCard() { // a card's rolls have no penalty for being untrained
		trained = append(trained, investigation, athletics, survival)
	}
	s := d.EditSheet(id).(*sheet)
	s.Card, s.Skills = false, map[skill]int{}
	maps.Copy(s.Skills, u.Skills)
	for _, each := range trained {
		s.Skills[each] = max(s.Skills[each], 1)
	}
	if known {
		s.Weapons = append([]weapon{w}, u.Weapons...)
	}
}

// rememberedAttack returns the best pool that a card has attacked with. The table's roll already had a defence taken off,
// so an average opponent's defence is added back.
func (f fight) rememberedAttack(u unit) (best dice.Pool, known bool) {
	habits := f.CardHabits(u.id)
	for _, roll := range cardAttacks {
		pool, ok := core.Notation(habits.Dice[roll]).Pool()
		if !ok || pool.Kind != dice.WW {
			mean, announced := habits.Mean(roll)
			pool, ok = dice.Pool{Kind: dice.WW, Count: int(math.Round(mean / successesPerDie))}, announced
		}
		if ok && (!known || pool.Count > best.Count) {
			best, known = pool, true
		}
	}
	if !known {
		return best, false
	}
	defence, opponents := 0, f.where(u.opposes)
	for _, other := range opponents {
		defence += other.protectionAgainst(true).Total()
	}
	best.Count = core.Clamp(best.Count + defence/max(len(opponents), 1))
	return best, true
}
