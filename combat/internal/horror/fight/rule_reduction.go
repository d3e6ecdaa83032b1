package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/horror"
)

// reducesDamage reports whether the type of damage can matter to a combatant.
func (u unit) reducesDamage() bool {
	return len(u.Reductions)+len(u.Kinds)+len(u.Vulnerable)+u.TempHP > 0
}

// reductionsAgainst lists what a hit meets on a combatant, in order (8.4, 12.9).
func (u unit) reductionsAgainst(hit horror.Hit) horror.Reductions {
	entries := u.reductions()
	if u.TempHP > 0 {
		entries = append(slices.Clip(entries), horror.Reduction{Kind: horror.TempHP, Amount: u.TempHP})
	}
	met := hit.Meets(entries)
	if slices.ContainsFunc(u.Vulnerable, hit.Has) {
		met = slices.DeleteFunc(met, func(r horror.Reduction) bool { return r.Kind == horror.Hardness })
		met = slices.Insert(met, 0, horror.Reduction{Kind: horror.Vulnerable})
	}
	return met
}

// suffer puts damage through a combatant's reductions and onto its track, and returns what got past
// them (8.4). It is the one way by which damage that has a type is dealt.
func (f fight) suffer(id view.ID, h harm) int {
	u := f.who(id)
	met, dealt := u.reductionsAgainst(h.hit), h.points
	var steps []view.Message
	for _, r := range met {
		if h.points == 0 {
			break
		}
		taken := h.points - r.Left(h.points)
		h.points -= taken
		if r.Kind == horror.TempHP {
			f.edit(id).TempHP -= taken
		}
		if !f.Quiet && (taken != 0 || r.Kind == horror.Bulletproof) {
			steps = append(steps, sayStep(r, taken))
		}
	}
	if len(steps) > 0 {
		sum := view.Say("blocks.log_reduced", u.Said(), view.Number(dealt), sayTypes(h.hit.Types), view.List(steps...), view.Number(h.points))
		f.LogAbout(id, sum, view.Message{})
	}
	if h.points == 0 {
		f.logIfLocated(u, view.Say("horror.log_unharmed", u.Said()))
		return 0
	}
	h.grade = met.Grade(h.grade)
	for _, part := range f.byGrade(u, h) {
		f.wound(id, part)
	}
	return h.points
}

// byGrade splits what got past a combatant's reductions into a harm for each grade, the gravest first (12.9, 12.11).
func (f fight) byGrade(u unit, h harm) (parts []harm) {
	seared, worse := min(h.searing, h.points), 0
	for _, bane := range u.banes() {
		if h.hit.Has(bane) {
			worse = h.points - seared
		} else if slices.Contains(h.hit.Traits, horror.Trait(bane)) {
			worse = max(worse, min(h.weaponDamage, h.points-seared))
		}
	}
	if worse > 0 && h.grade != horror.Aggravated && !f.Quiet {
		f.LogAbout(u.id, view.Say("blocks.log_bane", u.Said(), view.Number(worse)), view.Message{})
	}
	add := func(points int, grade horror.Grade) {
		part := harm{by: h.by, points: points, grade: u.track().Lands(grade)}
		if last := len(parts) - 1; last >= 0 && parts[last].grade == part.grade {
			parts[last].points += points
		} else if points > 0 {
			parts = append(parts, part)
		}
	}
	add(seared, horror.Aggravated)
	add(worse, h.grade.Worse())
	add(h.points-seared-worse, h.grade)
	return parts
}

// sayStep words what one reduction takes off.
func sayStep(r horror.Reduction, taken int) view.Message {
	switch r.Kind {
	case horror.Bulletproof:
		return view.Say("blocks.step_lighter")
	case horror.Vulnerable:
		return view.Say("blocks.step_doubled")
	case horror.Immune:
		return sayReductionKind(r.Kind)
	}
	return view.Say("label.mod", sayReductionKind(r.Kind), view.Number(-taken))
}

// hitOn is the strike as a target's reductions see it. Pierce is spent on the solid group first, even in
// an area, whose dice that group does not touch.
func (k *strike) hitOn(target unit) horror.Hit {
	hit := horror.Hit{Types: k.with.Types, Traits: k.with.Traits, Firearm: k.firearm}
	if k.with.Pierce > 0 && len(target.Reductions) > 0 {
		hit.Pierced, hit.SparePierce = target.protectionAgainst(k.ranged).Pierced(target.pierceOf(&k.with))
	}
	return hit
}

func (k *strike) meets(target unit) horror.Reductions {
	return target.reductionsAgainst(k.hitOn(target))
}

// land deals a strike's damage to a target, and returns what got past its reductions.
func (f fight) land(k *strike, target unit, damage int) int {
	return f.suffer(target.id, harm{
		by: k.who.id, points: damage, grade: k.grade, hit: k.hitOn(target), searing: k.searingOn(target), weaponDamage: k.weaponDamage,
	})
}

// noteReductions lists, among the parts of the pool, what will come off the damage.
func (k *strike) noteReductions() {
	if !k.explained || k.grabs {
		return
	}
	if met := k.meets(k.target); len(met) > 0 {
		k.parts = append(k.parts, view.Say("blocks.part_reductions", sayReductions(met)))
	}
}

// shot is the trait by which a command says that damage comes from a firearm.
const shot = horror.Trait(firearms)

// readTypes reads "as TYPES" if it stands next. Traits follow a slash, as in physical/silver.
func readTypes(c *core.Call) (hit horror.Hit, given bool) {
	if !c.Keyword("as") {
		return hit, false
	}
	for more := true; more; more = c.Punct(",") || c.Punct("+") || c.More() {
		t := core.Maybe(c, horror.DamageTypes()...)
		if t == "" {
			head, traits, complaint := cutTraits(c.Label())
			c.FailOn(complaint)
			t, complaint = schema.ParseChoice(head, horror.DamageTypes())
			c.FailOn(complaint)
			hit.Traits = append(hit.Traits, traits...)
		}
		hit.Types = append(hit.Types, t)
	}
	hit.Firearm = slices.ContainsFunc(hit.Traits, func(t horror.Trait) bool {
		s, _ := parseSkill(string(t))
		return s == firearms
	})
	return hit, true
}

// readCardTypes reads the "as TYPES" with which a card's attack or power may end, and reports whether it
// names a firearm.
func readCardTypes(c *core.Call, attacker unit, into *impact) (firearm bool) {
	hit, given := readTypes(c)
	if given {
		c.Require(attacker.IsCard(), "8.4", "blocks.own_types", attacker.Said())
		into.Types, into.Traits = hit.Types, hit.Traits
	}
	return hit.Firearm
}
