package horror

// Defaults and modifiers of the fight (6.1, 6.6, 6.7).
const (
	AverageAttribute = 2
	AverageSize      = 5
	UsualAgain       = 10 // the lowest face that earns another die (1.1)
	MeleeReach       = 2  // metres
	WillpowerDice    = 3  // dice or defence that one willpower buys
)

// triangular is T(n) of 6.1.
func triangular(n int) int { return n * (n + 1) / 2 }

// Speed is the metres of one move (6.1).
func Speed(strength, dexterity, size int) int {
	return strength + dexterity + size + 3*AttributeBonus(dexterity)
}

// Health is the number of boxes in the wound track (6.1).
func Health(stamina, size int) int { return stamina + size + triangular(AttributeBonus(stamina)) }

// BaseDefence is the dice that one takes off an attack unaided (6.1).
func BaseDefence(dexterity, perception int) int { return min(dexterity, perception) }

// DefenceBonus is a defender's bonus successes for a round (6.7).
func DefenceBonus(dexterity, perception int) int {
	return AttributeBonus(dexterity) + AttributeBonus(perception)
}

// Willpower is the number of points that one can spend (6.1, 12.1).
func Willpower(resolve, composure int) int {
	return resolve + composure + AttributeBonus(resolve) + AttributeBonus(composure)
}

// LegendaryWill is the dice that a will save has beyond resolve and composure (12.1).
func LegendaryWill(resolve, composure int) int {
	return 2*AttributeBonus(resolve) + AttributeBonus(composure)
}

// Initiative is what is added to the d10 for initiative (6.2).
func Initiative(dexterity, composure int) int {
	return dexterity + composure + AttributeBonus(composure)
}
