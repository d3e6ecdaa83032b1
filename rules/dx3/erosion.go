package dx3

import "engage/rules/dice"

// LostAt is the erosion rate that bars Resurrect (6.4), and that loses a character after backtrack (6.7).
const LostAt = 100

// Table is a table of erosion bonuses (6.1). The zero Table is the core rules'.
type Table struct {
	EffectArchive bool
	Origin        bool
}

var (
	coreDice    = []int{60, 80, 100, 130, 160, 200, 240, 300}
	archiveDice = []int{60, 80, 100, 130, 190, 260, 300}
	usualLevels = []int{100, 160, 220}
	originLevel = []int{80, 100, 150, 200}
)

func (t Table) thresholds() (bonusDice, levels []int) {
	bonusDice, levels = archiveDice, usualLevels
	if t.Origin {
		bonusDice, levels = nil, originLevel
	}
	if !t.EffectArchive {
		levels = levels[:len(levels)-1]
		if !t.Origin {
			bonusDice = coreDice
		}
	}
	return bonusDice, levels
}

func reached(thresholds []int, rate int) int {
	n := 0
	for n < len(thresholds) && rate >= thresholds[n] {
		n++
	}
	return n
}

// Dice is the bonus to every check's dice at this rate.
func (t Table) Dice(rate int) int {
	bonusDice, _ := t.thresholds()
	return reached(bonusDice, rate)
}

// Levels is the bonus to every power's level at this rate.
func (t Table) Levels(rate int) int {
	_, levels := t.thresholds()
	return reached(levels, rate)
}

// Next is the next rate at which a bonus grows, or 0 if none does.
func (t Table) Next(rate int) int {
	next := 0
	bonusDice, levels := t.thresholds()
	for _, thresholds := range [][]int{bonusDice, levels} {
		if n := reached(thresholds, rate); n < len(thresholds) && (next == 0 || thresholds[n] < next) {
			next = thresholds[n]
		}
	}
	return next
}

// ReturnChance is the chance that a backtrack of this many d10 ends below LostAt (6.7).
func ReturnChance(rate, d10 int) float64 {
	return dice.D10(d10, 0).Odds().AtLeast(rate - LostAt + 1)
}

// Experience is what a backtrack earns by the rate that it ends at, and by the dice that it took (9.5).
func Experience(rate int, doubled, extra bool) int {
	switch {
	case rate >= LostAt || extra:
		return 0
	case doubled:
		return 3
	}
	return 2 + reached([]int{31, 51, 71}, rate)
}
