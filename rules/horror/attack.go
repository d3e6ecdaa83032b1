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

// ThrowRange is the range increment of a thrown weapon in the hands of this strength (12.1).
func ThrowRange(metres, strength int) int { return metres * (AttributeBonus(strength) + 1) }

// LegendaryCap is what dexterity adds to the cap of a bow or a throw that rolls it (12.1).
func LegendaryCap(dexterity int) int { return 3 * AttributeBonus(dexterity) }

// SizePenalty is the dice that a weapon made for larger targets loses against this one (12.9).
func SizePenalty(least, size int) int { return max(least-size, 0) }

// The numbers of a burst (12.11).
const (
	BurstDice       = 3
	MostBurstExtras = 10 // targets besides the one aimed at
)

// BurstRadius is how many metres round its target a burst reaches (12.11).
func BurstRadius(dexterity int) int { return 1 + AttributeBonus(dexterity) }
