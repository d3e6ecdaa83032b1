package core

import "engage/rules/dice"

// A handful is the dice of one roll: the sum if there is one, and otherwise the pool. It is a struct because an interface
// would cost every roll two allocations.
type handful struct {
	pool dice.Pool
	sum  *dice.Expr
}

func (h handful) String() string {
	if h.sum != nil {
		return h.sum.String()
	}
	return h.pool.String()
}

func (h handful) roll(source *dice.Source) (dice.Result, error) {
	if h.sum != nil {
		return h.sum.Roll(source)
	}
	return h.pool.Roll(source)
}

func (h handful) read(faces []int) (dice.Result, error) {
	if h.sum != nil {
		return h.sum.Read(faces)
	}
	return h.pool.Read(faces)
}

func (h handful) working(result dice.Result) string {
	if h.sum != nil {
		return h.sum.Working(result)
	}
	return h.pool.Working(result)
}
