package dice

import (
	"cmp"
	"strconv"
)

// Kind is the way in which a pool's faces become a total.
type Kind uint8

// The kinds of pool.
const (
	Sum Kind = iota // the faces added up
	DX              // a Double Cross check: the highest d10, and 10 for each critical wave
	WW              // an Infinite Horror pool: one success for each 8, 9 or 10
)

const (
	ten            = 10 // the sides of a DX or WW die, and the usual critical and again value
	lowestCritical = 2
	lowestSuccess  = 8
)

// Pool is a handful of like dice and a bonus. The zero Pool is the constant 0.
type Pool struct {
	Kind Kind
	// Count is the number of dice. At 0 or less a Sum is its bonus, a DX check fails with a total
	// of 0, and a WW pool rolls a chance die.
	Count int
	// Sides is the size of a Sum's dice. The other kinds roll d10.
	Sides int
	// Critical is the lowest face that is rolled again; from 11 up, none is. For DX it is the
	// critical value, and less than 2 counts as 2. For WW it is the again value, from 8, and 0 means 10.
	Critical int
	// Bonus is added to the total. For WW it is bonus successes, which need a rolled success.
	Bonus int
	// Luck is added to the face of a WW pool's chance die. It has no notation, and earns no further die.
	Luck int
}

// D10 is the sum of count ten-sided dice and a bonus.
func D10(count, bonus int) Pool {
	return Pool{Count: count, Sides: ten, Bonus: bonus}
}

// String is the pool's normal form, which [Parse] reads back: "8DX8+3", "3D10+6", "7", "ww 8a9+2".
func (p Pool) String() string {
	return string(p.appendTo(make([]byte, 0, 32)))
}

func (p Pool) appendTo(b []byte) []byte {
	switch {
	case p.Kind == DX:
		b = append(appendInt(b, p.Count), "DX"...)
		if p.again() != ten {
			b = appendInt(b, p.again())
		}
	case p.Kind == WW:
		b = appendInt(append(b, "ww "...), p.Count)
		if p.again() != ten {
			b = appendInt(append(b, 'a'), p.again())
		}
	case p.Count > 0:
		b = appendInt(append(appendInt(b, p.Count), 'D'), p.Sides)
	default:
		return appendInt(b, p.Bonus)
	}
	return appendBonus(b, p.Bonus)
}

// again is the lowest face that earns a die in the next wave.
func (p Pool) again() int {
	if p.Kind == WW {
		return cmp.Or(p.Critical, ten)
	}
	return max(p.Critical, lowestCritical)
}

// isEmptyCheck reports whether the pool fails without a roll.
func (p Pool) isEmptyCheck() bool { return p.Kind == DX && p.Count <= 0 }

func (p Pool) checkLimits() error {
	switch {
	case p.Kind == WW && p.again() < lowestSuccess:
		return rangeError(FaultAgain, p.Critical, lowestSuccess)
	case p.Kind != DX && p.Kind != WW && p.Count > 0:
		if err := checkSides(p.Sides); err != nil {
			return err
		}
	}
	if err := checkCount(p.Count); err != nil {
		return err
	}
	return checkNumber(p.Bonus)
}

func appendInt(b []byte, n int) []byte {
	if 0 <= n && n <= 9 {
		return append(b, byte('0'+n))
	}
	return strconv.AppendInt(b, int64(n), 10)
}

func appendBonus(b []byte, bonus int) []byte {
	switch {
	case bonus > 0:
		return appendInt(append(b, '+'), bonus)
	case bonus < 0:
		return appendInt(b, bonus)
	}
	return b
}
