package horror

// The numbers of a burst (12.11).
const (
	BurstDice       = 3
	MostBurstExtras = 10 // targets besides the one aimed at
)

// BurstRadius is how many metres round its target a burst reaches (12.11).
func BurstRadius(dexterity int) int { return 1 + AttributeBonus(dexterity) }
