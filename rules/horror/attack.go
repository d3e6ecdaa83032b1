package horror

import "math"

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
