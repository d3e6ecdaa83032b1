package horror

import "math"

// Defence is all that a target has against one attack.
type Defence struct {
	Base, Armor    int
	Other          int // willpower, invisibility and timed modifiers
	EarlierAttacks int // on this target in this round
	Full           bool
	FlatFooted     bool
}

// Dice is what comes off the pool of an attack from this many metres away, by a weapon with this
// velocity and pierce (6.3, 6.5, 6.6).
func (d Defence) Dice(velocity, pierce int, metres float64) int {
	const pointBlank = 5
	base := d.Base
	switch {
	case d.FlatFooted:
		base = 0
	case d.Full:
		base *= 2
	}
	if metres > pointBlank {
		base -= velocity
	}
	return max(base-d.EarlierAttacks, 0) + max(d.Armor-pierce, 0) + d.Other
}

// RangePenalty is the dice that a shot loses: 2 for each range increment past the first (6.6).
// A weapon without an increment loses none.
func RangePenalty(metres float64, increment int) int {
	if increment <= 0 {
		return 0
	}
	return 2 * max(int(math.Ceil(metres/float64(increment)))-1, 0)
}

// MeleeCap is the most damage that one melee attack does (6.7).
func MeleeCap(strength, skill, weapon int) int {
	return max(strength+skill+weapon+triangular(AttributeBonus(strength)), 0)
}

// FirearmCap is the most damage that one shot does (6.7).
func FirearmCap(skill, weapon int) int { return max(2*weapon+skill, 0) }
