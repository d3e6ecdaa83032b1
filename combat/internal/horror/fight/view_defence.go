package fight

import (
	"slices"

	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/horror"
)

func sayReductionKind(kind horror.ReductionKind) view.Message { return view.Term("field", kind) }

func sayTypes(types []horror.DamageType) view.Message {
	if len(types) == 0 {
		return view.Term("value", horror.PhysicalDamage)
	}
	said := make([]view.Message, len(types))
	for i, t := range types {
		said[i] = view.Term("value", t)
	}
	return view.List(said...)
}

func sayTrait(t horror.Trait) view.Message {
	if t == shot || slices.Contains(usualTraits, t) {
		return view.Term("value", t)
	}
	return view.Text(string(t))
}

func (k protectionKind) said() view.Message {
	if slices.Contains(protectionKinds, k) {
		return view.Term("protection", k)
	}
	return view.Text(string(k))
}

func (term defenceTerm) said() view.Message {
	switch {
	case term.Kind == restDefence:
		return view.Say("blocks.rest")
	case term.legendary:
		return view.Say("blocks.legendary", term.Kind.said())
	}
	return term.Kind.said()
}

// sayReduction words an entry of a sheet, without its kind: "fire 4", "5/silver".
func sayReduction(r horror.Reduction) view.Message {
	against := view.Term("status", r.Against)
	if r.Against == "" {
		against = view.Say("value.all")
	} else if slices.Contains(broadImmunities, r.Against) {
		against = view.Term("immunity", r.Against)
	} else if horror.DamageType(r.Against).Valid() {
		against = view.Term("value", r.Against)
	}
	m := view.Number(r.Amount)
	switch r.Kind {
	case horror.Immune:
		m = against
	case horror.Absorb, horror.Resist:
		m = view.Say("label.ranked", against, m)
	case horror.DR:
		if len(r.Unless) == 0 {
			return view.Say("blocks.unless", m, view.Text(noTrait))
		}
	}
	for _, t := range r.Unless {
		m = view.Say("blocks.unless", m, sayTrait(t))
	}
	return m
}

// defenceLines words the defences and reductions of chapter 8, each in one line if there are any.
func (u unit) defenceLines() (lines []view.Message) {
	var parts []view.Message
	number := func(name view.Message, n int) {
		if n != 0 {
			parts = append(parts, view.Say("label.ranked", name, view.Number(n)))
		}
	}
	for _, term := range u.defenceTerms(nil) {
		if term.split != (split{}) {
			parts = append(parts, view.Say("label.ranked", term.said(), view.Text(term.String())))
		}
	}
	number(view.Say("field.anti_pierce"), u.AntiPierce)
	number(view.Say("field.anti_velocity"), u.AntiVelocity)
	number(view.Say("field.defence_bonus"), u.wholeDefenceBonus())
	number(view.Say("field.parry"), schema.Or(u.Parry, 0))
	if !u.hasPlainDefence() || u.FinalDefence != nil || u.Parry != nil || u.AntiPierce+u.AntiVelocity+u.wholeDefenceBonus() > 0 {
		melee, ranged := u.protectionAgainst(false), u.protectionAgainst(true)
		total := split{melee.Total(), ranged.Total()}
		melee.Agile, ranged.Agile = 0, 0
		flat := split{melee.Total(), ranged.Total()}
		lines = append(lines, view.Say("blocks.detail_defence", view.Text(total.String()), view.Text(flat.String()), view.List(parts...)))
	}

	parts = nil
	for _, kind := range []horror.ReductionKind{horror.Immune, horror.Hardness, horror.Absorb, horror.Bulletproof, horror.DR, horror.Resist} {
		for _, r := range u.reductionsOf(kind) {
			if kind == horror.Bulletproof {
				parts = append(parts, sayReductionKind(kind))
			} else {
				parts = append(parts, view.Say("label.ranked", sayReductionKind(kind), sayReduction(r)))
			}
		}
	}
	if u.Energyproof {
		parts = append(parts, view.Say("field.energyproof"))
	}
	if u.SizeAttack {
		parts = append(parts, view.Say("field.size_attack"))
	}
	if u.SizeDefence {
		parts = append(parts, view.Say("field.size_defence"))
	}
	if len(u.Vulnerable) > 0 {
		parts = append(parts, view.Say("label.ranked", view.Say("field.vulnerable"), sayTypes(u.Vulnerable)))
	}
	number(view.Say("field.temp_hp"), u.TempHP)
	number(view.Say("field.regeneration"), u.Regeneration)
	if len(parts) > 0 {
		lines = append(lines, view.List(parts...))
	}
	for _, kind := range u.Kinds {
		lines = append(lines, kind.traits().said())
	}
	return lines
}

// said words a kind with all that it brings.
func (row *kindTraits) said() view.Message {
	var parts, immune []view.Message
	if row.seesInDark {
		parts = append(parts, view.Say("blocks.kind_sees"))
	}
	if row.undead {
		parts = append(parts, view.Say("blocks.kind_undead"))
	}
	if row.bane != "" {
		parts = append(parts, view.Say("blocks.kind_bane", view.Term("value", row.bane)))
	}
	for _, r := range row.immune {
		immune = append(immune, sayReduction(r))
	}
	if len(immune) > 0 {
		parts = append(parts, view.Say("label.ranked", sayReductionKind(horror.Immune), view.List(immune...)))
	}
	return view.Say("label.aimed", view.Term("value", row.kind), view.List(parts...))
}

// parts words what is not at its default.
func (with impact) parts() (parts []view.Message) {
	if len(with.Types) > 0 {
		parts = append(parts, sayTypes(with.Types))
	}
	for _, t := range with.Traits {
		parts = append(parts, sayTrait(t))
	}
	number := func(name view.Message, n int) {
		if n != 0 {
			parts = append(parts, view.Say("label.ranked", name, view.Number(n)))
		}
	}
	number(view.Say("field.pierce"), with.Pierce)
	number(view.Say("field.velocity"), with.Velocity)
	number(view.Say("field.dispel"), with.Dispel)
	if with.Uncapped {
		parts = append(parts, view.Say("label.ranked", view.Say("field.cap"), view.Say("value.none")))
	} else if with.Cap != nil {
		parts = append(parts, view.Say("label.ranked", view.Say("field.cap"), view.Number(*with.Cap)))
	}
	return parts
}

// presetParts words what a weapon has besides its skill, damage and range (8.2).
func (w weapon) presetParts() (parts []view.Message) {
	if w.Attribute != "" {
		parts = append(parts, view.Term("field", w.Attribute))
	}
	if w.Specialty != "" {
		parts = append(parts, view.Say("label.ranked", view.Say("field.specialty"), w.Specialty.said()))
	}
	if w.MinSize > 0 {
		parts = append(parts, view.Say("label.ranked", view.Say("field.min_size"), view.Number(w.MinSize)))
	}
	if w.Dice != 0 && w.Pool == nil {
		parts = append(parts, view.Say("blocks.part_extra", view.Number(w.Dice)))
	}
	if w.Bonus != 0 {
		parts = append(parts, view.Say("horror.part_bonus", view.Number(w.Bonus)))
	}
	return append(parts, w.parts()...)
}

func sayReductions(met horror.Reductions) view.Message {
	steps := make([]view.Message, len(met))
	for i, r := range met {
		steps[i] = sayStep(r, r.Amount)
	}
	return view.List(steps...)
}
