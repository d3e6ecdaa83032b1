package horror

import "math"

// The numbers of aiming and of lying prone (8.10).
const (
	AimDice     = 1
	FullAimDice = 3
	MostAimDice = 5
	ProneDice   = 2 // against areas; also the cover gained at range and lost in melee
)

// AllOutTrade is the base defence that an all-out attack turns into dice (8.9).
func AllOutTrade(strength, base int) int { return max(min(strength/2, base), 0) }

// ChargeTrade is the base defence that a charge of this many metres turns into dice (8.9).
func ChargeTrade(metres float64, strength, base int) int {
	return max(min(int(metres), strength, base), 0)
}

// Charge returns how far a straight run must go to bring a goal within reach, when the goal is rise
// metres above or below (8.9). It is false if no run can.
func Charge(way Offset, rise, reach int) (metres float64, ok bool) {
	if rise > reach || -rise > reach {
		return 0, false
	}
	return max(way.Metres()-math.Sqrt(float64(reach*reach-rise*rise)), 0), true
}

// Stops lists the whole-metre offsets round the point that lies this many metres along a way, the
// nearest to its start first.
func (o Offset) Stops(metres float64) [4]Offset {
	along := func(n int) (short, long int) {
		if n == 0 {
			return 0, 0
		}
		exact := float64(n) * metres / o.Metres()
		return int(exact), int(math.Copysign(math.Ceil(math.Abs(exact)), exact))
	}
	shortX, longX := along(o.X)
	shortY, longY := along(o.Y)
	stops := [4]Offset{{shortX, shortY}, {longX, shortY}, {shortX, longY}, {longX, longY}}
	if stops[2].Metres() < stops[1].Metres() {
		stops[1], stops[2] = stops[2], stops[1]
	}
	return stops
}
