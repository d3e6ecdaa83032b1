package dx3

import "engage/rules/dice"

// An Outlook holds the exact odds of an attack, to be asked about one target after another.
type Outlook struct {
	score dice.Distribution
	power dice.Pool
	flat  bool
	// beyond[n][k] is the mean of how far n d10 go past k.
	beyond []excess
}

// An excess holds, for each k from 0, the mean of how far some d10 go past k.
type excess []float64

// past returns the mean of how far the dice exceed k, counting 0 when they do not.
func (e excess) past(k int) float64 {
	switch {
	case k < 0:
		return e[0] - float64(k)
	case k >= len(e):
		return 0
	}
	return e[k]
}

// NewOutlook takes an attack's score and its attack power, which may hold d10s of its own.
// It reports false if the damage could take more dice than a pool can hold.
func NewOutlook(score dice.Distribution, power dice.Pool) (Outlook, bool) {
	most := DamageDice(score.Max()) + power.Count
	if most > dice.MaxDice {
		return Outlook{}, false
	}
	o := Outlook{score: score, power: power, beyond: []excess{{0}}}
	for n := 1; n <= most; n++ {
		fewer, row := o.beyond[n-1], make(excess, 10*n)
		window := 0.0 // one more die shifts the mean by each of its ten faces
		for face := 1; face <= 10; face++ {
			window += fewer.past(-face)
		}
		for k := range row {
			row[k] = max(0, window/10)
			window += fewer.past(k) - fewer.past(k-10)
		}
		o.beyond = append(o.beyond, row)
	}
	return o, true
}

// Flat returns the outlook of the same attack if its power is all of its damage, with no dice from the score.
func (o Outlook) Flat() Outlook {
	o.flat = true
	return o
}

// Chances are what an attack is likely to do to one target.
type Chances struct {
	Hit  float64
	Loss float64 // the mean HP lost, counting misses
	Down float64
}

// Against returns the odds against a target with this much HP, who takes soak off the damage.
// Dodge is the target's score, or nil if it does not dodge.
func (o Outlook) Against(dodge *dice.Distribution, soak, hp int) Chances {
	var c Chances
	absorbed := soak - o.power.Bonus
	for score, highest := max(1, o.score.Min()), o.score.Max(); score <= highest; score++ {
		p := o.score.Chance(score)
		if p > 0 && dodge != nil {
			p *= 1 - dodge.AtLeast(score)
		}
		if p <= 0 {
			continue
		}
		damage := o.beyond[DamageDice(score)+o.power.Count]
		if o.flat {
			damage = o.beyond[o.power.Count]
		}
		c.Hit += p
		c.Loss += p * (damage.past(absorbed) - damage.past(absorbed+hp))
		c.Down += p * (damage.past(absorbed+max(hp, 1)-1) - damage.past(absorbed+max(hp, 1)))
	}
	return c
}
