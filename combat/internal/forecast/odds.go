package forecast

import "engage/rules/dice"

// Odds keeps the distributions that a policy has needed. The same few pools come up in every fight.
type Odds map[dice.Pool]*dice.Distribution

// Of returns a pool's distribution.
func (o Odds) Of(pool dice.Pool) *dice.Distribution {
	d := o[pool]
	if d == nil {
		d = new(pool.Odds())
		o[pool] = d
	}
	return d
}
