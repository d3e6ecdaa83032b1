package fight

import (
	"slices"

	"engage/combat/internal/core"
)

// A bypassKind is a flag that goes into the pending attack, and takes one defence from its targets.
type bypassKind struct {
	stat  core.ModStat // also its key in a file
	place func(*bypasses) *bool
	takes func(*defences) *bool
}

func bypassAbilities() (rows []ability) {
	for _, b := range bypassKinds {
		own, total := func(t *traits) *bool { return b.place(&t.bypasses) }, func(k *totals) *bool { return b.place(&k.bypasses) }
		rows = append(rows, flag(string(b.stat), own, total, "field."+string(b.stat)).asRider())
	}
	return rows
}

// leaves returns the defences that the attack allows. Reactions, damage, the odds and the forecast all ask it.
func (b *bypasses) leaves() defences {
	if *b == (bypasses{}) {
		return allDefences
	}
	d, own := allDefences, *b
	for _, kind := range bypassKinds {
		if *kind.place(&own) {
			*kind.takes(&d) = false
		}
	}
	return d
}

// stats lists the bypasses that are on, as the stats of modifiers.
func (b *bypasses) stats() (on []core.ModStat) {
	if *b == (bypasses{}) {
		return nil
	}
	own := *b
	for _, kind := range bypassKinds {
		if *kind.place(&own) {
			on = append(on, kind.stat)
		}
	}
	return on
}

func (b *bypasses) includes(stat core.ModStat) bool { return slices.Contains(b.stats(), stat) }

func (b *bypasses) set(stat core.ModStat) {
	own := *b
	for _, kind := range bypassKinds {
		if kind.stat == stat {
			*kind.place(&own) = true
		}
	}
	*b = own
}

func (b *bypasses) take(other bypasses) {
	for _, stat := range other.stats() {
		b.set(stat)
	}
}

// flagStats lists the modifiers that have no amount.
func flagStats() []core.ModStat {
	all := []core.ModStat{modMade, modMadeHands}
	for _, kind := range bypassKinds {
		all = append(all, kind.stat)
	}
	return all
}
