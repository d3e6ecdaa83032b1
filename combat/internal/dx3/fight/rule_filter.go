package fight

import (
	"cmp"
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
