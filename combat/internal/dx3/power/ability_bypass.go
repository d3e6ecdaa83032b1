package power

import "engage/combat/internal/core"

// A bypassKind is a flag that goes into the pending attack, and takes one defence from its targets.
type bypassKind struct {
	stat  core.ModStat // also its key in a file
	place func(*Bypasses) *bool
	takes func(*Defences) *bool
}

func bypassAbilities() (rows []ability) {
	for _, b := range bypassKinds {
		own, total := func(t *Traits) *bool { return b.place(&t.Bypasses) }, func(k *Totals) *bool { return b.place(&k.Bypasses) }
		rows = append(rows, flag(string(b.stat), own, total, "field."+string(b.stat)).asRider())
	}
	return rows
}

// Leaves returns the defences that the attack allows. Reactions, damage, the odds and the forecast all ask it.
func (b *Bypasses) Leaves() Defences {
	if *b == (Bypasses{}) {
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

// Stats lists the bypasses that are on, as the stats of modifiers.
func (b *Bypasses) Stats() (on []core.ModStat) {
	if *b == (Bypasses{}) {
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

// Set turns on the bypass of this name.
func (b *Bypasses) Set(stat core.ModStat) {
	own := *b
	for _, kind := range bypassKinds {
		if kind.stat == stat {
			*kind.place(&own) = true
		}
	}
	*b = own
}

// Take adds the bypasses that other has.
func (b *Bypasses) Take(other Bypasses) {
	for _, stat := range other.Stats() {
		b.Set(stat)
	}
}

// FlagStats lists the modifiers that have no amount.
func FlagStats() []core.ModStat {
	all := []core.ModStat{ModMade, ModMadeHands, ModSteady}
	for _, kind := range bypassKinds {
		all = append(all, kind.stat)
	}
	return all
}
