package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// askTypes asks what damage is made of, where that can matter to one of those whom it may reach, and
// returns the end of a command. If skippable, the first choice leaves the reductions out, as a plain hurt does.
func (f fight) askTypes(g *core.Guide, skippable bool, mayReach func(unit) bool) string {
	targets := f.where(func(u unit) bool { return mayReach(u) && u.reducesDamage() })
	if len(targets) == 0 {
		return ""
	}
	const untyped = " "
	picked := g.PickMany(view.Say("field.types"), func() (choices []view.Choice) {
		if skippable {
			choices = append(choices, view.Choice{Value: untyped, Label: view.Say("blocks.choice_untyped")})
		}
		return append(choices, typeChoices(targets)...)
	})
	var types []string
	traits := ""
	for _, value := range picked {
		switch {
		case strings.HasPrefix(value, "/"):
			traits += value
		case value != untyped:
			types = append(types, value)
		}
	}
	switch {
	case len(types) == 0 && traits == "":
		return ""
	case len(types) == 0:
		types = []string{string(horror.PhysicalDamage)}
	}
	types[0] += traits
	return " as " + grammar.QuoteAll(types, ", ")
}

// typeChoices lists physical damage, the traits that matter to the targets, and then the other types.
// A lone target's reductions are shown beside each.
func typeChoices(targets []unit) (choices []view.Choice) {
	offer := func(value string, label view.Message, hit horror.Hit) {
		if slices.ContainsFunc(choices, func(c view.Choice) bool { return c.Value == value }) {
			return
		}
		choice := view.Choice{Value: value, Label: label}
		if met := targets[0].reductionsAgainst(hit); len(targets) == 1 && len(met) > 0 {
			choice.Detail = sayReductions(met)
		}
		choices = append(choices, choice)
	}
	physical := sayTypes(nil)
	offer(string(horror.PhysicalDamage), physical, horror.Hit{})
	for _, u := range targets {
		for _, r := range u.reductions() {
			if r.Kind == horror.Bulletproof {
				r.Unless = []horror.Trait{shot}
			}
			for _, t := range r.Unless {
				offer("/"+string(t), view.Say("blocks.unless", physical, sayTrait(t)), horror.Hit{Traits: []horror.Trait{t}, Firearm: t == shot})
			}
		}
	}
	for _, t := range horror.DamageTypes() {
		offer(string(t), view.Term("value", t), horror.Hit{Types: []horror.DamageType{t}})
	}
	return choices
}

// isOrMayBe reports whether other is u. The zero unit, which stands for a place, may be anyone alive.
func (u unit) isOrMayBe(other unit) bool { return other.id == u.id || u.id == 0 && other.Alive() }
