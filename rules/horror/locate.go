package horror

import "slices"

// Location is how well one observer has located one target (3.1).
type Location string

// The locations, from the worst.
const (
	Unlocated Location = "unlocated"
	Vague     Location = "vague"
	Precise   Location = "precise"
)

// Modifiers of the contests to locate someone, and of fighting the unseen.
const (
	InvisibleHidingDice = 10 // for the stealth rolls of the invisible (12.13)
	InvisibleAttackDice = 4  // for an invisible attacker (5.2)
	InvisibleDefence    = 4  // for an invisible defender (5.2)
	PinpointMargin      = 3  // the win by which listening locates an invisible target precisely (5.3)
	CueDice             = 2  // for a listener, from each thing that gives an invisible target away (5.4)
	FastSneakDice       = -8 // for a sneaker who moves at more than half speed (4.5)
	VagueSpellFace      = 6  // the lowest d10 on which a spell finds a vague target (3.3)
)

// Valid reports whether l is a location, or is unstated.
func (l Location) Valid() bool { return l == "" || l == Unlocated || l == Vague || l == Precise }

// AtLeast reports whether l is as good as other.
func (l Location) AtLeast(other Location) bool {
	switch other {
	case Precise:
		return l == Precise
	case Vague:
		return l == Precise || l == Vague
	}
	return true
}

// Best is the better of two locations.
func Best(a, b Location) Location {
	if a.AtLeast(b) {
		return a
	}
	return b
}

// Sense is one way of locating a target.
type Sense struct {
	Rank
	Limit Location // the best that it can do by nature (2.5)
}

// Locates is what the sense makes of a target behind these concealments, without a roll and after
// a won search (2.4, 2.5).
func (s Sense) Locates(concealments ...Rank) (unrolled, searched Location) {
	switch {
	case !s.Limit.AtLeast(Vague):
		return Unlocated, Unlocated
	case len(concealments) == 0:
		return s.Limit, s.Limit
	case slices.ContainsFunc(concealments, func(c Rank) bool { return !s.Outranks(c) }):
		return Unlocated, Vague
	}
	return Vague, s.Limit
}

// NoticeRange is how far, in metres, an observer listens and searches for a sneaker (4.3, 4.4).
func NoticeRange(perception int) int { return 10 * perception }

// SensingRange is how far, in metres, a sense reaches whose text gives no range (12.1).
func SensingRange(perception int) int {
	return NoticeRange(perception) + 20*triangular(AttributeBonus(perception))
}

// ScentRange is how far, in metres, a keen nose works without perception (12.14).
const ScentRange = 20

// Heard is what a listening contest yields, from each side's successes (5.3).
func Heard(listener, hider int, invisible bool) Location {
	switch {
	case listener <= hider:
		return Unlocated
	case invisible && listener-hider >= PinpointMargin:
		return Precise
	}
	return Vague
}

// NearnessDice is what a listener gains from being this many metres from an invisible target (5.4).
func NearnessDice(metres float64) int {
	dice := 0
	for _, near := range [...]float64{3, 10} {
		if metres <= near {
			dice++
		}
	}
	return dice
}
