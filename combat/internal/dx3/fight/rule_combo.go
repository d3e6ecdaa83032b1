package fight

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A combo is the weapon and powers named for one action, added up (7.3).
type combo struct {
	names   []string       // These are the names that the command gave.
	parts   []*power.Power // These include the powers that a ready-made combo combines.
	members []*power.Power // The numbers of these powers are already included in one of the parts.
	weapon  *weapon
	unarmed bool
	armed   bool          // The combo is an attack, so its weapon spends counters too.
	broken  *view.Refusal // the first rule that using it now would break
	lonely  *view.Refusal // a condition on the company of a power that the combo does not meet
	amount  int           // This is the X that the command gave, or 0.
	raised  int           // The powers have this many more levels, from one of them.
	// announced says that the command gave a label, whose numbers only the player knows.
	announced bool

	timings power.TimingSet
	skill   dx3.Skill
	stat    dx3.Stat
	tags    []string
	way     *way // where the command says that its move goes
	power.Totals
}

// readItems reads WEAPON|POWER[+POWER...]. For a card, the names are only labels, and a PC without attacks may give labels too.
func (f fight) readItems(c *core.Call, u unit) (names []string) {
	const usualCount = 4
	names = make([]string, 0, usualCount)
	for more := true; more; more = c.Punct("+") {
		if u.IsCard() {
			names = append(names, c.Label())
			continue
		}
		name := c.Peek()
		switch {
		case u.power(name) != nil || u.weapon(name) != nil:
			c.Label()
		case words.Means(name, bareHands.Name) && !u.owns(name):
			c.Label()
			name = bareHands.Name
		case u.improvises() && !u.mayMeanItem(name):
			name = c.Label()
		default:
			own := u.itemNames()
			name = own[c.Name(view.Say("dx3.what.item"), own)]
		}
		if slices.Contains(names, name) {
			c.Fail("name.twice", power.SayItem(name))
		}
		names = append(names, name)
	}
	return names
}

// improvises reports whether u is a PC with stats but nothing to attack with, as a token often is. Its player
// announces attacks as a card's does.
func (u unit) improvises() bool {
	attacks := func(p power.Power) bool { return isReadyMade(&p) || p.StatesAttack() }
	return u.isPC() && !u.IsCard() && len(u.Weapons) == 0 && !slices.ContainsFunc(u.Powers, attacks)
}

func (u unit) mayMeanItem(typed string) bool {
	typed = words.OneScript(words.Fold(typed))
	return slices.ContainsFunc(u.itemNames(), func(name string) bool { return strings.HasPrefix(words.OneScript(words.Fold(name)), typed) })
}

// maybeAmount reads an optional "amount X" (8.14). It returns 0 if there is none.
func maybeAmount(c *core.Call) int {
	if !c.Keyword("amount") {
		return 0
	}
	return c.Int(1)
}

// readCombo reads an optional "with MEANS [amount X] [to PLACE]" and adds it up.
func (f fight) readCombo(c *core.Call, u unit) *combo {
	if !c.Keyword("with") {
		return f.combine(u, nil)
	}
	names, amount, where := f.readMeans(c, u)
	k := f.combineAt(u, names, amount)
	k.way = where
	return k
}

// readMeans reads the items of a combo, and then its amount and its place in either order.
func (f fight) readMeans(c *core.Call, u unit) (names []string, amount int, where *way) {
	names, amount, where = f.readItems(c, u), maybeAmount(c), maybeWay(c)
	if amount == 0 {
		amount = maybeAmount(c)
	}
	return names, amount, where
}

// combine adds up a combo for which no amount has been chosen. Its formulas read X as 1.
func (f fight) combine(u unit, names []string) *combo { return f.combineAt(u, names, 0) }

func (f fight) combineAt(u unit, names []string, amount int) *combo {
	k := f.combineRaised(u, names, amount, 0)
	if k.Raises != 0 { // Only the whole combo tells at which level each of its powers counts.
		return f.combineRaised(u, names, amount, k.Raises)
	}
	return k
}

func (f fight) combineRaised(u unit, names []string, amount, raised int) *combo {
	k := &combo{names: names, amount: amount, raised: raised, announced: u.IsCard(), timings: power.AnyTiming, Totals: power.Totals{Reach: -1}}
	if u.IsCard() {
		return k
	}
	k.parts = slices.Grow(k.parts, len(names))
	for _, name := range names {
		if p := u.power(name); p != nil {
			f.include(k, u, p)
		} else if w := u.weapon(name); w != nil {
			if k.weapon != nil {
				k.breaks("4.1", "dx3.combo.two_weapons")
			}
			k.weapon = w
		} else {
			k.announced = true
		}
	}
	for _, p := range k.parts {
		k.unarmed = k.unarmed || p.Weapon == power.NoWeapon
		if k.weapon == nil {
			k.weapon = u.weapon(p.Weapon)
			if k.weapon == nil && p.Weapon != "" && p.Weapon != power.NoWeapon {
				k.breaks("4.1", "dx3.combo.not_in_hand", view.Text(p.Weapon))
			}
		}
	}
	k.ApplyOverrides()
	if k.Chooses && max(amount, 1) > k.MostAmount {
		k.breaks("8.14", "dx3.amount.most", k.said(), view.Number(k.MostAmount))
	}
	if k.Eval.Fault != nil && k.broken == nil {
		k.breaks("8.1", "dx3.log.formula_fault", k.said())
	}
	k.requireHP(u)
	if k.weapon != nil && !u.holds(k.weapon) {
		k.breaks("4.1", "dx3.combo.not_in_hand", view.Text(k.weapon.Name))
	}
	k.requireCounters(u)
	if k.timings == 0 {
		k.breaks("7.3", "dx3.combo.timings")
	}
	f.judgeConditions(k, u)
	return k
}

func (k *combo) requireHP(u unit) {
	if least := k.HPCost.Count + k.HPCost.Bonus; least > 0 && least >= u.HP {
		k.breaks("8.2", "dx3.combo.hp", u.Said(), view.Number(least))
	}
}

func (k *combo) breaks(rule, key string, args ...view.Message) {
	if k.broken == nil {
		k.broken = core.Broken(rule, key, args...)
	}
}

func (f fight) include(k *combo, u unit, p *power.Power) {
	if !f.admit(k, u, p) {
		return
	}
	k.parts = append(k.parts, p)
	k.timings &= p.Timings()
	k.stat = cmp.Or(k.stat, p.Stat)
	k.Add(p.At(u.Erosion))
	for _, name := range p.Members {
		f.includeMember(k, u, p, u.power(name))
	}
	for _, name := range p.Combine {
		f.include(k, u, u.power(name))
	}
}

// admit makes p the power that is being added, and states its limits. It reports false if the combo has it already.
func (f fight) admit(k *combo, u unit, p *power.Power) bool {
	if slices.Contains(k.parts, p) || slices.Contains(k.members, p) {
		k.breaks("7.3", "name.twice", view.Text(p.Name))
		return false
	}
	k.Current, k.Eval.Values = p.Name, f.evaluator(u, p).Values
	if k.raised != 0 && p.At(u.Erosion).Raises.IsZero() {
		k.Eval.Level = core.Clamp(max(0, k.Eval.Level+k.raised))
	}
	k.Eval.Amount = max(k.amount, core.OneIf(p.TakesAmount()))
	if i := slices.IndexFunc(k.names, func(name string) bool { return u.weapon(name) != nil }); i >= 0 {
		k.Eval.WeaponAttack = u.weapon(k.names[i]).Attack
	}
	if u.Erosion < p.Needs {
		k.breaks("7.1", "dx3.combo.needs", view.Text(p.Name), view.Number(p.Needs))
	}
	for key, limit := range p.Limits {
		if u.Spent[key] >= f.mostUses(u, p, limit) {
			k.breaks("7.1", "dx3.combo.used_up", view.Text(p.Name), view.Term("period", limit.Per))
		}
	}
	if slices.Contains(f.flow().Used, use{u.id, p.Name}) {
		k.breaks("2.2", "dx3.combo.this_phase", view.Text(p.Name))
	}
	k.tags = append(k.tags, p.Tags...)
	return true
}

// allows reports whether every power in the combo can be used with a skill.
func (k *combo) allows(skill dx3.Skill) bool {
	return !slices.ContainsFunc(k.parts, func(p *power.Power) bool { return !p.Allows(skill) })
}

// chooseSkill picks a skill that every power in the combo allows, preferring usual.
func (k *combo) chooseSkill(usual dx3.Skill) {
	k.skill = usual
	if k.allows(usual) {
		return
	}
	for _, p := range k.parts {
		if i := slices.IndexFunc(p.Skill, k.allows); i >= 0 {
			k.skill = p.Skill[i]
			return
		}
	}
	k.breaks("7.3", "dx3.combo.skills")
}

func (k *combo) namesSkill() bool {
	return slices.ContainsFunc(k.parts, func(p *power.Power) bool { return len(p.Skill) > 0 })
}

// arm settles the skill, weapon, target and range of an attack (7.3).
func (k *combo) arm(u unit) {
	named := k.weapon != nil
	usual := k.weapon
	if !named {
		usual = cmp.Or(u.inHand(func(*weapon) bool { return true }), u.hands())
	}
	k.chooseSkill(usual.skill())
	switch family := k.skill.Family(); {
	case named:
		if k.skill != usual.skill() && slices.Contains(k.names, usual.Name) {
			k.breaks("7.3", "dx3.combo.weapon_skill", power.SayItem(usual.Name), saySkill(k.skill))
		}
	case k.unarmed || k.announced && !u.IsCard() || k.isPrinted() && !k.namesSkill():
	case !k.namesSkill():
		k.weapon = usual
	case family == dx3.Melee || family == dx3.Ranged || family == dx3.Ride:
		k.weapon = u.inHand(func(w *weapon) bool { return power.Fits(k.skill, w.skill()) })
		if k.weapon != nil {
			k.skill = k.weapon.skill()
		} else if family == dx3.Melee {
			k.weapon = u.hands()
		}
	}
	k.armed = true
	k.requireCounters(u)
	if k.weapon != nil && (k.WeaponReach || k.Reach < 0) {
		k.Shorten(k.weapon.Range.Metres())
	} else if k.unarmed && k.WeaponReach {
		k.Shorten(cmp.Or(u.inHand(func(w *weapon) bool { return power.Fits(k.skill, w.skill()) }), u.hands()).Range.Metres())
	}
	if k.isPrinted() && !named && k.weapon == u.hands() {
		k.weapon = nil // A printed attack is already complete, so bare hands add only their range (8.17).
	}
	k.judgeWeapon(u)
	k.addWeaponRules(u)
}

// addWeaponRules adds what a made weapon costs and does in each attack (8.3).
func (k *combo) addWeaponRules(u unit) {
	if k.weapon == nil {
		return
	}
	if made := u.made(k.weapon.Name); made != nil {
		k.Then, k.HPCost = slices.Concat(k.Then, made.Then), power.Plus(k.HPCost, dice.D10(0, made.HPCost))
		k.requireHP(u)
	}
}

// isPrinted reports whether the combo states its check in full, as a pool or as a score.
func (k *combo) isPrinted() bool { return k.Final.Critical > 0 || k.FixedScore > 0 }

// isAttack reports whether the combo, used on its own, is an attack.
func (k *combo) isAttack() bool {
	return k.timings.Has(power.AtMajor) && k.Aim != power.AimSelf &&
		(k.Strikes || k.weapon != nil || k.Harmless || k.Against != power.Against{} || k.isPrinted() && !power.IsSome(k.Heal) && !k.GrantsAny())
}

func (k *combo) isLegal() bool { return k.broken == nil && k.lonely == nil }

// requireLegal states the rules that the combo breaks whatever it is used for.
func (k *combo) requireLegal(c *core.Call) {
	c.RequireUnbroken(k.broken)
	c.RequireUnbroken(k.lonely)
	if k.Chooses && k.amount == 0 {
		c.Fail("dx3.amount.missing", k.said(), view.Number(k.MostAmount))
	}
	if !k.Chooses && k.amount > 0 && !k.announced {
		c.Fail("dx3.amount.none", k.said())
	}
}

// requireTiming states that the combo can be used at one of these moments.
func (k *combo) requireTiming(c *core.Call, u unit, moments ...power.Timing) {
	k.requireLegal(c)
	if i := slices.IndexFunc(moments, k.timings.Has); i < 0 {
		c.Require(false, "7.1", "dx3.combo.timing", k.said(), k.timings.Said())
	} else if moments[i] == power.AtAuto && len(k.parts) > 0 {
		c.Require(!k.stifledBy(u), "5.1", "dx3.combo.pressure", u.Said())
	}
}

func (k *combo) said() view.Message {
	names := k.names
	if len(names) == 0 && k.weapon != nil {
		names = []string{k.weapon.Name}
	}
	list := view.List()
	for _, name := range names {
		list.Args = append(list.Args, power.SayItem(name))
	}
	return list
}

// used lists every power whose limits and counters the combo draws on.
func (k *combo) used() []*power.Power {
	if len(k.members) == 0 {
		return k.parts
	}
	return slices.Concat(k.parts, k.members)
}

// includeMember adds a power that the sheet has already added up into whole. It brings its limits, tags and
// outcomes, at its own level.
func (f fight) includeMember(k *combo, u unit, whole, member *power.Power) {
	if member.OnlyAt(power.AtConstant) || !f.admit(k, u, member) { // a constant power counts without being named
		return
	}
	k.members = append(k.members, member)
	own, first := member.At(u.Erosion), len(k.Then)
	k.Add(own.Beyond(whole.At(u.Erosion), whole.Timings()&member.Timings() != 0))
	for i := first; own.Target.Kind == power.AimSelf && i < len(k.Then); i++ {
		if d := &k.Then[i]; d.Recipient() == power.ToTarget { // The member targets its user, wherever the whole combo is aimed.
			d.Who = power.ToSelf
			if d.Shorthand {
				d.When = power.OnAfter
			}
		}
	}
	for _, name := range slices.Concat(member.Combine, member.Members) {
		f.includeMember(k, u, whole, u.power(name))
	}
}
