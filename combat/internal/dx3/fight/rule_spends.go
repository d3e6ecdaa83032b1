package fight

import "engage/combat/internal/core"

// spends lists what the combo takes from its user's counters (9.6). Guarding with a weapon takes nothing.
func (k *combo) spends() (amounts []core.Quantity) {
	for _, p := range k.used() {
		amounts = append(amounts, p.Spends...)
	}
	if k.armed && k.weapon != nil {
		amounts = append(amounts, k.weapon.Spends...)
	}
	return amounts
}

func (k *combo) requireCounters(u unit) {
	if k.broken == nil {
		k.broken = core.Unit{ID: u.id, Sheet: u.sheet, Condition: u.condition}.Shortfall(k.spends())
	}
}
