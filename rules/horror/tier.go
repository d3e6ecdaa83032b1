package horror

import (
	"fmt"
	"slices"
	"strings"
)

// Tier ranks a sense or a concealment (2.1). Tiers compare with < and >, and are saved as text.
type Tier uint8

// The tiers, from the lowest.
const (
	TierNone Tier = iota
	TierD
	TierC
	TierB
	TierA
	TierS
)

var tierNames = [...]string{"none", "D", "C", "B", "A", "S"}

// ParseTier reads "none" or a tier's letter, in either case.
func ParseTier(text string) (Tier, bool) {
	i := slices.IndexFunc(tierNames[:], func(name string) bool { return strings.EqualFold(name, text) })
	if i < 0 {
		return TierNone, false
	}
	return Tier(i), true
}

// String is "none" or the tier's letter.
func (t Tier) String() string { return tierNames[min(t, TierS)] }

// MarshalText returns what String does.
func (t Tier) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what [ParseTier] does.
func (t *Tier) UnmarshalText(text []byte) error {
	tier, ok := ParseTier(string(text))
	if !ok {
		return fmt.Errorf("%q is not a tier: use none, D, C, B, A or S", text)
	}
	*t = tier
	return nil
}

// Nature is what a sense or a concealment works by (2.1).
type Nature string

// The natures.
const (
	Natural   Nature = "natural"
	Tech      Nature = "tech"
	Magic     Nature = "magic"
	Anomalous Nature = "anomalous"
)

// Valid reports whether n is a nature, or is unstated.
func (n Nature) Valid() bool {
	return n == "" || n == Natural || n == Tech || n == Magic || n == Anomalous
}

// Rank is the nature and tier of a sense or a concealment.
type Rank struct {
	Nature Nature
	Tier   Tier
}

// Against is the tier that a sense of this rank counts as against a concealment (2.2).
func (r Rank) Against(concealment Rank) Tier {
	if r.Nature != concealment.Nature {
		return min(r.Tier+1, TierS)
	}
	return r.Tier
}

// Outranks reports whether a sense of this rank is of a higher tier than a concealment (2.4).
func (r Rank) Outranks(concealment Rank) bool { return r.Against(concealment) > concealment.Tier }

// Sneaking is the rank of sneaking with a stealth skill (2.3).
func Sneaking(stealth int) Rank {
	return Rank{Nature: Natural, Tier: Tier(reached(stealth, 5, 8, 11, 14))}
}

// ConcealmentBonus is the bonus successes that a concealing effect gives its hider, unless it has a
// figure of its own (2.6).
func ConcealmentBonus(tier Tier) int { return int(tier) + 1 }
