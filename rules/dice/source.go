// Package dice reads dice notation, rolls it from a reproducible source and computes its exact odds.
//
// It knows three kinds of roll: plain sums, the checks of Double Cross and the success pools of
// Infinite Horror. Every error that it returns is an [*Error].
package dice

import "math/bits"

// Source is a stream of dice. Its two fields are its whole state, so a copy rolls the same dice
// again. The stream of a seed never changes between versions. It is not fit for secrets.
type Source struct{ Seed, Draws uint64 }

// Die rolls one die, from 1 to sides, with exactly one draw.
func (s *Source) Die(sides int) int {
	const golden = 0x9e3779b97f4a7c15
	s.Draws++
	// The seed is scrambled first so that related seeds do not give shifted copies of one stream.
	random := scramble(scramble(s.Seed) + s.Draws*golden)
	// Scaling without rejection keeps it to one draw, and biases a face by less than 2⁻⁶⁴.
	face, _ := bits.Mul64(random, uint64(max(sides, 1)))
	return int(face) + 1
}

// scramble is the output function of SplitMix64.
func scramble(x uint64) uint64 {
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
