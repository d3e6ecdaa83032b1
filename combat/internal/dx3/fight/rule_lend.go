package fight

import (
	"cmp"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
)

// loans lists what a combo adds to an action, as modifiers. Strength and guard are its attack power and guard, as rolled.
func (k *combo) loans(strength, guard int) []core.Mod {
	floor := k.Critical.Floor
	if k.Has(func(o *power.Outcome) bool { return o.Grants != nil && !o.Grants.Mods[core.CriticalFloor].IsZero() }) {
		floor = 0 // The combo's grant already carries the floor.
	}
	var mods []core.Mod
	add := func(stat core.ModStat, amount int) {
		if amount != 0 {
			mods = append(mods, core.Mod{Stat: stat, Amount: amount})
		}
	}
	add(power.ModDice, k.Dice)
	add(power.ModScore, k.Bonus)
	add(core.Critical, cmp.Or(k.Critical.Base, power.UsualCritical)-power.UsualCritical+k.Critical.Change)
	add(power.ModAttack, strength)
	add(power.ModGuard, guard)
	add(core.CriticalFloor, floor)
	for _, m := range k.Against.Mods() {
		add(core.AgainstMark+m.Stat, m.Amount)
	}
	for _, stat := range k.Stats() {
		if !k.Draws { // The attack that is drawn has taken them already.
			mods = append(mods, core.Mod{Stat: stat, Flag: true})
		}
	}
	if k.Steady {
		mods = append(mods, core.Mod{Stat: power.ModSteady, Flag: true})
	}
	return mods
}

func hinders(m core.Mod) bool { return strings.HasPrefix(string(m.Stat), core.AgainstMark) }

// lend gives the numbers of a combo that is used on its own to its target's pending or next action (8.5).
func (f fight) lend(u unit, k *combo, to view.ID, strength, guard int) {
	for _, m := range k.loans(strength, guard) {
		if f.lendNow(to, m) {
			continue
		}
		m.Amount, m.From, m.Timer.Until = core.Clamp(m.Amount), f.sourceName(u, strings.Join(k.names, "+")), core.UntilCheck
		if m.Stat == power.ModAttack || m.Flag && m.Stat != power.ModSteady || hinders(m) {
			m.Timer.Until = core.UntilAttack
		} else if m.Stat == power.ModGuard {
			m.Timer.Until = core.UntilRound
		}
		f.Modify(to, m)
	}
}

// lendNow puts a modifier into the pending attack or the check just rolled, and reports whether it could.
func (f fight) lendNow(id view.ID, m core.Mod) bool {
	a := f.flow().Attack
	scored, hasScore := f.scoreOf(id)
	switch {
	case m.Stat == power.ModScore && hasScore:
		f.rescore(id, scored.Score+m.Amount, scored.Throw.plus(m.Amount))
	case a == nil, m.Stat == power.ModSteady:
		return false
	case m.Stat == power.ModGuard:
		s := f.stake(id)
		s.Guard = core.Clamp(s.Guard + m.Amount)
	case m.Stat == power.ModAttack && id == a.By && a.Damage != nil:
		f.editFlow().Attack.Damage = new(core.Clamp(max(0, *a.Damage+m.Amount)))
	case hinders(m):
		return true // The pending attack has it already.
	case m.Flag && id == a.By:
		f.editFlow().Attack.Set(m.Stat)
	default:
		return false
	}
	return true
}
