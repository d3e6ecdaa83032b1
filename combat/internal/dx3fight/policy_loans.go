package dx3fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
)

// loans lists what a combo adds to an action, as modifiers. Power and guard have been rolled.
func (k *combo) loans(power, guard int) []core.Mod {
	mods := []core.Mod{
		{Stat: modDice, Amount: k.dice}, {Stat: modScore, Amount: k.bonus},
		{Stat: core.Critical, Amount: cmp.Or(k.critical.Base, usualCritical) - usualCritical + k.critical.Change},
		{Stat: modAttack, Amount: power}, {Stat: modGuard, Amount: guard},
	}
	if !k.has(func(o *outcome) bool { return o.Grants != nil && !o.Grants.Mods[core.CriticalFloor].IsZero() }) {
		mods = append(mods, core.Mod{Stat: core.CriticalFloor, Amount: k.critical.Floor})
	}
	for _, stat := range k.stats() {
		mods = append(mods, core.Mod{Stat: stat, Flag: true})
	}
	return slices.DeleteFunc(mods, func(m core.Mod) bool { return m.Amount == 0 && !m.Flag })
}
