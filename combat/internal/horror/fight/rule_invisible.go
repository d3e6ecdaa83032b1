package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

// invisibility is the concealment that the verb invisible gives by default. Its tier is D, the lowest that naked eyes do
// not outrank (2.2).
var invisibility = concealment{Name: "Invisibility", Nature: horror.Magic, Tier: horror.TierD, Hides: []senseKind{sight}}

var tierNames = []string{"D", "C", "B", "A", "S"}

func (c concealment) isInvisibility() bool { return c.Name == invisibility.Name }

// said is the concealment's name. The one that the tracker named is translated.
func (c concealment) said() view.Message {
	if c.isInvisibility() {
		return view.Say("invisible.name")
	}
	return view.Text(c.Name)
}

// hiddenFromSight reports whether u has a concealment up that works against sight.
func (u unit) hiddenFromSight() bool {
	return slices.ContainsFunc(u.Concealments, func(c concealment) bool { return c.hidesFrom(sight) })
}

// turnInvisible is the GM's edit that gives invisibility, or ends whatever hides combatants from sight.
func (f fight) turnInvisible(c *core.Call) core.Effect {
	ids := c.Several()
	on, given := core.Maybe(c, "on", "off") != "off", invisibility
	if on {
		given.Nature = cmp.Or(core.Maybe(c, natures...), given.Nature)
		if c.More() {
			given.Tier, _ = horror.ParseTier(core.OneOf(c, tierNames...))
		}
	}
	return func() {
		for _, id := range ids {
			u := f.who(id)
			list := slices.DeleteFunc(slices.Clone(u.Concealments), concealment.isInvisibility)
			if on {
				list = append(list, given)
				c.LogAbout(id, view.Say("invisible.log_on", u.Said(), sayNature(given.Nature), sayTier(given.Tier)), view.Message{})
			} else {
				for i := range list {
					list[i].Off = list[i].Off || list[i].hidesFrom(sight)
				}
				c.LogAbout(id, view.Say("invisible.log_off", u.Said()), view.Message{})
			}
			c.EditSheet(id).(*sheet).Concealments = list
		}
	}
}

// guideInvisible puts the likeliest change first, so that Enter gives invisibility or takes it away.
func (f fight) guideInvisible(g *core.Guide) string {
	const other = "other"
	u := unitOf(g.Selected())
	line := "invisible " + u.quoted()
	picked := g.Pick(view.Say("label.aimed", u.Said(), view.Say("verb.invisible")), func() (choices []view.Choice) {
		if u.hiddenFromSight() {
			choices = append(choices, view.Choice{Value: line + " off", Label: view.Say("invisible.choice_off")})
		}
		for _, own := range u.Concealments {
			if own.Off && (len(own.Hides) == 0 || slices.Contains(own.Hides, sight)) {
				choices = append(choices, view.Choice{Value: u.quoted() + ": cloak " + grammar.Quote(own.Name) + " on", Label: sayRanked(own.said(), own.rank())})
			}
		}
		return append(choices,
			view.Choice{Value: line, Label: sayRanked(invisibility.said(), invisibility.rank())},
			view.Choice{Value: other, Label: view.Say("invisible.choice_other")})
	})
	if picked != other {
		return picked
	}
	nature := core.PickTerm(g, view.Say("field.nature"), "value", horror.Magic, horror.Tech, horror.Anomalous, horror.Natural)
	return line + " " + string(nature) + " " + core.PickTerm(g, view.Say("field.tier"), "value", tierNames...)
}

// strictlyBarred reports whether the option strict_invisibility keeps an attacker from picking a target (5.2).
func (f fight) strictlyBarred(attacker, target unit) bool {
	return f.flow().StrictInvisibility && f.aimedLocation(attacker, target) != horror.Precise && f.invisibleTo(attacker, target)
}
