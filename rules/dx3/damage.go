package dx3

// DamageDice is how many d10 a hit with this score rolls (4.3).
func DamageDice(score int) int { return max(score, 0)/10 + 1 }

// A Blow is damage on its way to one combatant.
type Blow struct {
	Damage    int
	Armor     int
	Guard     int
	Doubled   bool // taken twice, by one who covers another in an attack on both (4.6)
	Reduction int
}

// Loss is the HP that the blow takes (4.4, 4.6).
func (b Blow) Loss() int {
	loss := max(0, b.Damage-b.Armor-b.Guard)
	if b.Doubled {
		loss *= 2
	}
	return max(0, loss-b.Reduction)
}

// TaintLoss is the HP that Taint of this rank takes at cleanup (5.3).
func TaintLoss(rank int) int { return 3 * rank }
