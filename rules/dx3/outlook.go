package dx3

import "engage/rules/dice"

// An Outlook holds the exact odds of an attack, to be asked about one target after another.
type Outlook struct {
	score dice.Distribution
	power dice.Pool
	// beyond[n][k] is the mean of how far n d10 go past k.
	beyond [][]float64
}

// NewOutlook takes an attack's score and its attack power, which may hold d10s of its own.
// It reports false if the damage could take more dice than a pool can hold.
func NewOutlook(score dice.Distribution, power dice.Pool) (Outlook, bool) {
	most := DamageDice(score.Max()) + power.Count
	if most > dice.MaxDice {
		return Outlook{}, false
	}
	o := Outlook{score: score, power: power, beyond: [][]float64{{0}}}
	for n := 1; n <= most; n++ {
		row := make([]float64, 10*n+1)
		window := 0.0 // one more die shifts the mean by each of its ten faces
		for face := 1; face <= 10; face++ {
			window += o.past(n-1, -face)
		}
		for k := range row {
			row[k] = max(0, window/10)
			window += o.past(n-1, k) - o.past(n-1, k-10)
		}
		o.beyond = append(o.beyond, row)
	}
	return o, true
}

// past is the mean of how far n d10 go past k, counting 0 when they fall short.
func (o Outlook) past(n, k int) float64 {
	switch {
	case k < 0:
		return 5.5*float64(n) - float64(k)
	case k >= 10*n:
		return 0
	}
	return o.beyond[n][k]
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
	for score := max(1, o.score.Min()); score <= o.score.Max(); score++ {
		p := o.score.Chance(score)
		if dodge != nil {
			p *= 1 - dodge.AtLeast(score)
		}
		if p <= 0 {
			continue
		}
		n := DamageDice(score) + o.power.Count
		c.Hit += p
		c.Loss += p * (o.past(n, absorbed) - o.past(n, absorbed+hp))
		c.Down += p * (o.past(n, absorbed+max(hp, 1)-1) - o.past(n, absorbed+max(hp, 1)))
	}
	return c
}
