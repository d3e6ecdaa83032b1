// Package horror is the arithmetic of Infinite Horror, as pure functions: checks, tiers of senses
// and concealments, derived traits, attacks and wounds. Numbers in comments are those of the rules.
package horror

// Category is the family of a skill, which decides what being untrained in it costs.
type Category string

// The categories of skill.
const (
	Physical Category = "physical"
	Social   Category = "social"
	Mental   Category = "mental"
)

// AttributeBonus is the bonus successes that an attribute gives (1.2).
func AttributeBonus(value int) int { return max(value-1, 0) / 5 }

// skillBonus is the bonus successes that a skill gives (1.2).
func skillBonus(level int) int { return reached(level, 5, 10, 11, 13, 15) }

// reached counts the thresholds that value is at or above.
func reached(value int, thresholds ...int) int {
	count := 0
	for _, threshold := range thresholds {
		if value >= threshold {
			count++
		}
	}
	return count
}

// Check is a pool of dice, with the bonuses and penalties that turn its rolled successes into a result.
type Check struct {
	Dice    int  // at 0 or less, a chance die
	Bonus   int  // bonus successes
	Penalty int  // rolled successes lost: to lack of training, or to a defender's bonus successes
	Fails   bool // the check fails whatever is rolled
	Halved  bool // the target is located only vaguely
}

// NewCheck is the check of an attribute and a skill, before any modifier (1.1, 1.2, 1.4).
func NewCheck(attribute, skill int, category Category) Check {
	c := Check{Dice: attribute + skill, Bonus: AttributeBonus(attribute) + skillBonus(skill)}
	if skill > 0 {
		return c
	}
	switch category {
	case Physical:
		c.Penalty = 1
	case Social:
		c.Penalty = 2
	case Mental:
		c.Fails = true
	}
	return c
}

// SpecialtyDice is what a roll gains from having its specialty (12.3).
const SpecialtyDice = 1

// Unspecialized returns the check with its skill counting half, which is never untrained (12.3).
func (c Check) Unspecialized(skill int) Check {
	c.Dice -= skill - skill/2
	c.Bonus -= skillBonus(skill) - skillBonus(skill/2)
	return c
}

// Absorbed is how many of a defender's bonus successes a roll uses up (6.7).
func (c Check) Absorbed(rolled, defence int) int {
	if c.Halved {
		rolled /= 2
	}
	return max(min(rolled-c.Penalty, defence), 0)
}

// Successes is the result for a number of rolled successes (1.2, 1.3, 3.3, 6.7). The rolled ones
// are halved before the penalty comes off, and bonus successes need one of them to be left.
func (c Check) Successes(rolled int) int {
	bonus := c.Bonus
	if c.Halved {
		rolled, bonus = rolled/2, bonus/2
	}
	rolled -= c.Penalty
	switch {
	case c.Fails || rolled <= 0:
		return 0
	case c.Dice <= 0:
		return rolled
	}
	return max(rolled+bonus, 0)
}
