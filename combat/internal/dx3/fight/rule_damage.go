package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

func (f fight) damagePool(a *attack) dice.Pool {
	return dice.D10(a.scoreDice(a.Score)+a.PowerDice, core.Clamp(a.Power+f.who(a.By).timed(power.ModAttack, a.Deed)))
}

func (f fight) damage(c *core.Call) core.Effect {
	a := f.pendingAt(c, view.AwaitDamage)
	u := f.who(a.By)
	if !c.All() && c.DoerOr(a.By) != a.By {
		c.Fail("dx3.attack.whose", u.Said())
	}
	request := core.Request{Who: a.By, Purpose: "dx3.roll.damage", Pool: f.damagePool(a), Unknown: f.isAnnounced(a)}
	if c.Previewing && request.Unknown {
		request.Modifiers = []view.Message{view.Say("dx3.part.damage", view.Text(request.Pool.String()))}
	}
	return func() {
		rolled := c.Roll(request).Floored()
		total := rolled.Value()
		f.editFlow().Attack.Damage = &total
		if !f.Quiet {
			f.LogAbout(a.By, view.Say("dx3.log.damage", u.Said(), rolled.Said()), view.Say("dx3.log.damage", u.Said(), view.Number(total)))
		}
	}
}

// sufferers lists who takes the pending attack: those hit and not covered, and those who cover.
// One who has not reacted yet may still be hit, and is listed too.
func (a *attack) sufferers() (ids []view.ID) {
	for _, t := range a.Targets {
		spoken := slices.ContainsFunc(a.Covers, func(c cover) bool { return c.For == t.ID || c.By == t.ID })
		if !spoken && (t.Reaction == "" || a.hits(t)) {
			ids = append(ids, t.ID)
		}
	}
	for _, c := range a.Covers {
		ids = append(ids, c.By)
	}
	return ids
}

// A blow is the pending attack's damage on its way to one sufferer.
type blow struct {
	dx3.Blow
	more int // This is the part of Damage that outcomes add for this sufferer alone.
	lose *int
}

func (b blow) loss() int {
	if b.lose != nil {
		return *b.lose
	}
	return core.Clamp(b.Loss())
}

// saved returns how much HP this part of the blow's reduction really saved.
func (b blow) saved(reduction int) int {
	without := b
	without.Reduction -= min(reduction, b.Reduction)
	return without.loss() - b.loss()
}

func (b blow) plus(damage int) blow {
	b.Damage, b.more = core.Clamp(b.Damage+damage), core.Clamp(b.more+damage)
	return b
}

func (f fight) armorAgainst(a *attack, u unit) int {
	if !a.Leaves().Armor {
		return 0
	}
	return core.Clamp(f.armor(u, a.Deed) + a.stakeOf(u.id).Armor)
}

// reductionAgainst is what u takes off the attack's damage besides armor and guard (4.4, 8.5).
func (f fight) reductionAgainst(a *attack, u unit) int {
	return core.Clamp(a.stakeOf(u.id).Reduce + f.boost(u, power.ModReduce, a.Deed))
}

// guardValue is what u takes off by guarding. It is not stored, since a weapon or a modifier may change
// before the damage is applied.
func (f fight) guardValue(u unit, s stake) int {
	value, _ := f.bestGuard(u, s)
	if a := f.flow().Attack; a != nil {
		value += a.Against.Guard
	}
	return max(0, value)
}

// bestGuard returns u's guard value with the weapon that it chose, or else with the best, and that weapon's name.
func (f fight) bestGuard(u unit, s stake) (best int, name string) {
	with := func(base int, labels []string) int {
		return base + s.Guard + f.boost(u, power.ModGuard, deed{For: forGuard, Tags: slices.Concat(s.Tags, labels)})
	}
	if w := u.weapon(s.Weapon); w != nil {
		return with(w.Guard, w.labels()), w.Name
	}
	best = with(u.Guard, nil)
	try := func(w *weapon) {
		if value := with(w.Guard, w.labels()); value > best {
			best, name = value, w.Name
		}
	}
	try(u.hands())
	for w := range u.weapons {
		if u.holds(w) {
			try(w)
		}
	}
	return best, name
}

// drainGuards takes the HP that a guard with a made weapon loses (8.3).
func (f fight) drainGuards(a *attack, blows map[view.ID]blow) {
	for _, id := range a.sufferers() {
		if _, struck := blows[id]; !struck || !a.guards(id) || len(f.who(id).Made) == 0 || !f.who(id).up() {
			continue
		}
		_, name := f.bestGuard(f.who(id), a.stakeOf(id))
		if made := f.who(id).made(name); made != nil && made.Lose > 0 {
			f.harm(id, id, made.Lose, view.Say("dx3.sum.power", power.SayItem(name)))
		}
	}
}

// blowTo works out the sums for one sufferer (4.4 to 4.6).
func (f fight) blowTo(id view.ID) blow {
	a, u := f.flow().Attack, f.who(id)
	s, t := a.stakeOf(id), a.target(id)
	b := blow{Blow: dx3.Blow{Damage: *a.Damage, Armor: f.armorAgainst(a, u), Reduction: f.reductionAgainst(a, u)}, lose: s.Lose}
	if a.Harmless {
		return blow{lose: s.Lose}
	}
	b.Doubled = t != nil && a.hits(*t) && slices.ContainsFunc(a.Covers, func(c cover) bool { return c.By == id })
	if a.guards(id) {
		b.Guard = f.guardValue(u, s)
	}
	return b.plus(f.moreDamage(a, id).Bonus)
}

// working words the calculation of the blow, for the log.
func (b blow) working() view.Message {
	if b.lose != nil {
		return view.Say("dx3.sum.announced")
	}
	if b.Reduction >= view.Unbounded && b.loss() == 0 {
		return view.Say("label.all_damage")
	}
	m := view.Number(b.Damage - b.more)
	if b.more != 0 {
		m = view.Say("dx3.sum.more", m, view.Number(b.more))
	}
	less := func(n int, key string) {
		if n != 0 {
			m = view.Say(key, m, view.Number(n))
		}
	}
	less(b.Armor, "dx3.sum.armor")
	less(b.Guard, "dx3.sum.guard")
	if b.Doubled && (b.Armor != 0 || b.Guard != 0) {
		m = view.Say("dx3.sum.bracketed", m)
	}
	if b.Doubled {
		m = view.Say("dx3.sum.doubled", m)
	}
	less(b.Reduction, "dx3.sum.reduced")
	return m
}

func (f fight) apply(c *core.Call) core.Effect {
	a := f.pendingAt(c, view.AwaitApply)
	c.All() // it is applied to everyone anyway
	return func() {
		sufferers := a.sufferers()
		blows, rolled := make(map[view.ID]blow, len(sufferers)), map[int]int{}
		for _, id := range sufferers {
			count := f.moreDamage(a, id).Count * core.OneIf(!a.Harmless)
			if _, done := rolled[count]; !done && count > 0 {
				rolled[count] = f.rollSum(c, a.By, "dx3.roll.more_damage", dice.D10(count, 0))
			}
			blows[id] = f.blowTo(id).plus(rolled[count])
		}
		for _, id := range sufferers {
			if a.Harmless && blows[id].lose == nil {
				continue
			}
			var working view.Message
			if !f.Quiet {
				working = blows[id].working()
			}
			f.harm(a.By, id, blows[id].loss(), working)
		}
		f.closeAttack(c, blows)
	}
}

// sufferer returns whose damage a command changes: the one named, or the only one there is.
func (f fight) sufferer(c *core.Call) []view.ID {
	sufferers := f.pending(c).sufferers()
	if c.All() {
		return sufferers
	}
	if c.Speaker() == 0 && len(sufferers) != 1 {
		c.Fail("dx3.attack.which", f.names(sufferers))
	}
	if id := c.DoerOr(sufferers[0]); !slices.Contains(sufferers, id) {
		c.Fail("dx3.attack.not_suffering", f.who(id).Said(), f.names(sufferers))
	}
	return []view.ID{c.Speaker()}
}

func (f fight) reduce(c *core.Call) core.Effect {
	ids, n := f.sufferer(c), c.Int(0)
	return func() {
		for _, id := range ids {
			f.reduceDamage(id, n)
		}
	}
}

func (f fight) reduceDamage(id view.ID, n int) {
	s := f.stake(id)
	s.Reduce = core.Clamp(s.Reduce + max(n, 0))
	switch {
	case f.Quiet:
	case n >= view.Unbounded:
		f.LogAbout(id, view.Say("label.aimed", f.who(id).Said(), view.Say("label.all_damage")), view.Message{})
	default:
		f.LogAbout(id, view.Say("dx3.log.reduced", f.who(id).Said(), view.Number(n)), view.Message{})
	}
}

func (f fight) lose(c *core.Call) core.Effect {
	ids, n := f.sufferer(c), c.Int(0)
	return func() {
		for _, id := range ids {
			f.stake(id).Lose = &n
			f.LogAbout(id, view.Say("dx3.log.will_lose", f.who(id).Said(), view.Number(n)), view.Message{})
		}
	}
}
