package fight

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// An occasion is what a check is made for, which decides the modifiers that count in it (5.13, 8.4).
type occasion string

const (
	forItself  occasion = "" // The check uses up no action.
	forImpulse occasion = "impulse"
	forDodge   occasion = "dodge"
	forGuard   occasion = "guard"
	forCounter occasion = "counter"
	forMajor   occasion = "major" // a major action that is no attack
	forAttack  occasion = "attack"
)

func (o occasion) Valid() bool {
	return slices.Contains([]occasion{forItself, forImpulse, forDodge, forGuard, forCounter, forMajor, forAttack}, o)
}

func (o occasion) isMajor() bool  { return o == forMajor || o == forAttack }
func (o occasion) isAttack() bool { return o == forAttack || o == forCounter }

func (o occasion) purpose() string {
	switch {
	case o.isAttack():
		return "dx3.roll.attack"
	case o == forDodge:
		return "dx3.roll.dodge"
	}
	return "dx3.roll.check"
}

// A deed is what a check or an attack is made for and with: all that a filter looks at.
type deed struct {
	For     occasion  `json:"for,omitempty"`
	Skill   dx3.Skill `json:"skill,omitempty"`
	Stat    dx3.Stat  `json:"stat,omitempty"`
	Tags    []string  `json:"tags,omitempty"`
	Wide    bool      `json:"wide,omitempty"`    // It can have more targets than one.
	Powered bool      `json:"powered,omitempty"` // It is made with a power.
}

func (k *combo) deed(why occasion) deed {
	d := deed{For: why, Skill: k.skill, Stat: cmp.Or(k.stat, k.skill.Stat()), Tags: k.tags}
	d.Wide, d.Powered = k.breadth() > slices.Index(power.AimKinds, power.AimSingle), len(k.used()) > 0 || k.announced
	if k.weapon != nil && why.isAttack() {
		d.Tags = slices.Concat(k.tags, k.weapon.labels())
	}
	return d
}

// counts reports whether a modifier bears on a check. One that waits for a major action or an attack
// does not count for other checks before then.
func (d deed) counts(m core.Mod) bool {
	major, attack := m.Timer.Names(core.UntilMajor), m.Timer.Names(core.UntilAttack)
	due := !major && !attack || major && d.For.isMajor() || attack && d.For.isAttack() || m.Timer.Names(core.UntilCheck)
	return due && d.passes(m.Only)
}

// passes reports whether the deed meets a filter: one word of each kind that it has (8.4).
func (d deed) passes(only []string) bool {
	if len(only) == 0 {
		return true
	}
	var asked, met [6]bool
	for _, word := range only {
		kind, matches := d.match(word)
		asked[kind], met[kind] = true, met[kind] || matches
	}
	return asked == met
}

// match returns which of the six kinds a filter's word is, and whether the deed meets it.
func (d deed) match(word string) (kind int, matches bool) {
	const action, skill, stat, tag, breadth, means = 0, 1, 2, 3, 4, 5
	switch {
	case word == "major":
		return action, d.For.isMajor()
	case word == "attack":
		return action, d.For.isAttack()
	case word == "reaction":
		return action, d.For == forDodge || d.For == forGuard || d.For == forCounter
	case word == power.Single:
		return breadth, !d.Wide
	case word == power.Powered:
		return means, d.Powered
	case word == "impulse":
		return action, d.For == forImpulse
	case word == "dodge":
		return action, d.For == forDodge || d.Skill == dx3.Dodge
	case slices.Contains(power.Stats, dx3.Stat(word)):
		return stat, d.Stat == dx3.Stat(word)
	case strings.HasPrefix(word, core.TagMark):
		return tag, slices.ContainsFunc(d.Tags, func(own string) bool { return words.Same(own, word[1:]) })
	}
	return skill, d.Skill != "" && power.Fits(dx3.Skill(word), d.Skill)
}

// readFilter takes the words that a modifier is limited to.
func readFilter(c *core.Call) (only []string) {
	known := filterWords(&c.State)
	for len(only) == 0 || c.Punct(",") || c.More() && !c.AtDuration() {
		c.Expect(func() []string { return untagged(known) })
		word := power.FilterWord(c.Compound())
		if tag, isTag := strings.CutPrefix(word, core.TagMark); isTag && !slices.Contains(known, word) {
			c.Caution(view.Say("doc.unknown_filter", view.Text(tag)))
		}
		only = append(only, word)
	}
	return only
}

// untagged returns a filter's words as they are typed.
func untagged(only []string) (typed []string) {
	for _, word := range only {
		typed = append(typed, strings.TrimPrefix(word, core.TagMark))
	}
	return typed
}

func guideFilter(g *core.Guide) string {
	return grammar.QuoteAll(g.PickMany(view.Say("ask.only"), func() (choices []view.Choice) {
		for _, word := range filterWords(&g.State) {
			choices = append(choices, view.Choice{Value: strings.TrimPrefix(word, core.TagMark), Label: core.SayFilter([]string{word})})
		}
		return choices
	}), ", ")
}

func filterWords(s *core.State) []string {
	known := slices.Concat(power.ActionWords, core.Strings(power.Stats), core.Strings(slices.DeleteFunc(slices.Clone(power.Skills), func(s dx3.Skill) bool { return s == dx3.Dodge })))
	for u := range read(s).all {
		known = u.withTags(known)
	}
	return known
}

// withTags adds the tags of the sheet's powers, and the words for its weapons, to a list of filter words.
func (s *sheet) withTags(known []string) []string {
	var tags []string
	for i := range s.Powers {
		tags = append(tags, s.Powers[i].Tags...)
	}
	for _, tag := range append(tags, s.weaponLabels()...) {
		if word := core.TagMark + words.Fold(tag); !slices.Contains(known, word) {
			known = append(known, word)
		}
	}
	return known
}

// timed adds up a combatant's modifiers to a stat whose filters the deed passes.
func (u unit) timed(stat core.ModStat, d deed) int {
	sum := 0
	for _, m := range u.Mods {
		if m.Stat == stat && d.passes(m.Only) {
			sum += m.Amount
		}
	}
	return core.Clamp(sum)
}

// boost adds up a combatant's modifiers and constant powers for a stat that does not depend on a skill.
func (f fight) boost(u unit, stat core.ModStat, d deed) int {
	return u.timed(stat, d) + f.constant(u, stat, "", d)
}

// constants yields the traits of each constant power that counts in a check of this skill, if any.
func (f fight) constants(u unit, skill dx3.Skill) iter.Seq2[*power.Traits, power.Evaluator] {
	return func(yield func(*power.Traits, power.Evaluator) bool) {
		for i := range u.Powers {
			p := &u.Powers[i]
			if f.isInForce(u, p) && (skill == "" || p.Allows(skill)) && !yield(p.At(u.Erosion), f.evaluator(u, p)) {
				return
			}
		}
	}
}

// isInForce reports whether the power is a constant one that counts now.
func (f fight) isInForce(u unit, p *power.Power) bool {
	if !slices.Contains(p.Timing, power.AtConstant) || u.Erosion < p.Needs {
		return false
	}
	requires := p.At(u.Erosion).Requires
	return requires == nil || circumstances{fight: f, user: u}.unmet(power.Requirement{Power: p.Name, Conditions: requires}) == nil
}

// extraLevels adds up what modifiers and constant powers add to the level of one of u's powers (8.15). A constant
// power gives this at its own plain level, so that two cannot raise each other without end.
func (f fight) extraLevels(u unit, p *power.Power) (sum int) {
	for i := range u.Mods {
		if m := &u.Mods[i]; m.Stat == power.ModLevel && suits(p, m.Only) {
			sum += m.Amount
		}
	}
	for i := range u.Powers {
		giver := &u.Powers[i]
		if giver == p || giver.Grants == nil && giver.Bands == nil || !f.isInForce(u, giver) {
			continue
		}
		if g := giver.At(u.Erosion).Grants; g != nil && !g.Mods[power.ModLevel].IsZero() && suits(p, g.Only) {
			eval := f.plainEvaluator(u, giver)
			sum += eval.Number(g.Mods[power.ModLevel])
		}
	}
	return sum
}

// suits reports whether a filter passes any use that the power's own timings, skills and tags allow.
func suits(p *power.Power, only []string) bool {
	occasions := []occasion{forItself}
	if p.Timings().Has(power.AtMajor) {
		occasions = append(occasions, forAttack)
	}
	if p.Timings().Has(power.AtReaction) {
		occasions = append(occasions, forDodge)
	}
	return slices.ContainsFunc(occasions, func(why occasion) bool {
		return deed{For: why, Stat: p.Stat, Tags: p.Tags}.passes(only) || slices.ContainsFunc(p.Skill, func(skill dx3.Skill) bool {
			return deed{For: why, Skill: skill, Stat: cmp.Or(p.Stat, skill.Stat()), Tags: p.Tags}.passes(only)
		})
	})
}

// constant adds up what a combatant's constant powers give to a stat.
func (f fight) constant(u unit, stat core.ModStat, skill dx3.Skill, d deed) int {
	sum := 0
	for t, eval := range f.constants(u, skill) {
		if stat == power.ModMaxHP {
			eval.MaxHP = u.listedMaxHP() // A bonus that reads max_hp must not count itself.
		}
		if t.Grants != nil && d.passes(t.Grants.Only) {
			sum += eval.Number(t.Grants.Mods[stat])
		}
		sum += eval.Number(t.Loose(stat))
	}
	return sum
}

// withConstantCriticals adds what constant powers do to the critical value of a check.
func (f fight) withConstantCriticals(u unit, d deed, critical dx3.Critical) dx3.Critical {
	for t, eval := range f.constants(u, d.Skill) {
		critical = power.WithFloor(power.WithCritical(critical, t.Critical, &eval), eval.Number(t.Floor))
		if t.Grants != nil && d.passes(t.Grants.Only) {
			critical.Change += eval.Number(t.Grants.Mods[core.Critical])
			critical = power.WithFloor(critical, eval.Number(t.Grants.Mods[core.CriticalFloor]))
		}
	}
	return critical
}

// bypassesOf returns the defences that u's attack gets past: by its combo, modifiers and constant powers.
func (f fight) bypassesOf(u unit, k *combo, d deed) power.Bypasses {
	all := k.Bypasses
	for _, m := range u.Mods {
		if m.Flag && d.counts(m) {
			all.Set(m.Stat)
		}
	}
	for t := range f.constants(u, d.Skill) {
		all.Take(t.Bypasses)
		if t.Grants != nil && d.passes(t.Grants.Only) {
			all.Take(t.Grants.Bypasses)
		}
	}
	return all
}

// isSteady reports whether u's check loses no dice: by its combo, a modifier or a constant power (8.18).
func (f fight) isSteady(u unit, k *combo, d deed) bool {
	for t := range f.constants(u, d.Skill) {
		if t.Steady || t.Grants != nil && t.Grants.Steady && d.passes(t.Grants.Only) {
			return true
		}
	}
	return k.Steady || slices.ContainsFunc(u.Mods, func(m core.Mod) bool { return m.Stat == power.ModSteady && d.counts(m) })
}

// constantLostDice adds up the dice that constant powers take from a check, as a number below 0.
func (f fight) constantLostDice(u unit, d deed) (lost int) {
	for t, eval := range f.constants(u, d.Skill) {
		if t.Grants != nil && d.passes(t.Grants.Only) {
			lost += min(0, eval.Number(t.Grants.Mods[power.ModDice]))
		}
		lost += min(0, eval.Number(t.Dice))
	}
	return lost
}

// useUp ends what lasted until a check, unless a filter kept it out of that check (8.4).
func (f fight) useUp(id view.ID, d deed) {
	f.EndLives(id, func(_ core.Status, t core.Timer) bool { return t.EndsAt(core.UntilCheck) })
	f.DropMods(id, func(m core.Mod) bool { return m.Timer.EndsAt(core.UntilCheck) && d.passes(m.Only) })
}

// fitMaxHP brings the maximum into line with modifiers and constant powers. HP rises as much as the
// maximum does, and is cut to it when it falls (8.5).
func (f fight) fitMaxHP(id view.ID) {
	u := f.who(id)
	bonus := core.Clamp(f.boost(u, power.ModMaxHP, deed{}))
	if bonus == u.MaxBonus {
		return
	}
	before, c := u.maxHP(), f.edit(id)
	c.MaxBonus = bonus
	if most := f.who(id).maxHP(); c.HP > 0 {
		c.HP = min(c.HP+max(0, most-before), most)
	}
}

// regain gives or takes the HP that modifiers and constant powers do in each cleanup (8.5).
func (f fight) regain(u unit) {
	switch n := core.Clamp(f.boost(u, power.ModRegain, deed{})); {
	case n > 0 && u.up() && u.HP < u.maxHP():
		f.mend(u.id, n)
	case n < 0 && f.suffersInCleanup(u):
		f.harm(0, u.id, -n, view.Message{})
	}
}

func (f fight) suffersInCleanup(u unit) bool {
	return u.up() || u.State == view.Down && !f.flow().TaintSpares
}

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

// hindranceOf returns what u's attack does to reactions: by its combo, modifiers and constant powers (8.12).
func (f fight) hindranceOf(u unit, k *combo, d deed) power.Against {
	granted := func(stat core.ModStat) int { return u.timed(stat, d) + f.constant(u, stat, d.Skill, d) }
	all := k.Against.Plus(power.Against{
		Dice: granted(power.ModAgainstDice), Critical: granted(power.ModAgainstCritical), Score: granted(power.ModAgainstScore), Guard: granted(power.ModAgainstGuard),
	})
	for t, eval := range f.constants(u, d.Skill) {
		all = all.Plus(t.Hindrance(&eval))
	}
	return all
}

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
