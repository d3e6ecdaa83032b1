package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/horror"
)

// A willUse is what a point of willpower is spent on.
type willUse string

const (
	forAttack  willUse = "attack"
	forDefence willUse = "defence"
)

func (c *condition) willFlag(use willUse) *bool {
	if use == forAttack {
		return &c.WillAttack
	}
	return &c.WillDefence
}

func (f fight) willpower(c *core.Call) core.Effect {
	u := f.doer(c)
	requireUp(c, u)
	c.Require(u.IsCard() || u.willpowerLeft() > 0, "6.7", "horror.no_willpower", u.Said())
	use := core.OneOf(c, forAttack, forDefence)
	c.Require(!*u.willFlag(use), "6.7", "horror.willpower_once", u.Said())
	return func() {
		e := f.edit(u.id)
		*e.willFlag(use), e.WillSpent = true, u.spentLeaving(u.willpowerLeft()-1)
		c.LogAbout(u.id, view.Say("horror.log_willpower", u.Said(), u.sayWillpower(use)), view.Message{})
	}
}

// checker returns who makes a check, which needs no turn.
func (f fight) checker(c *core.Call) unit {
	u := f.who(c.Doer())
	if u.Present() {
		requireUp(c, u)
	}
	return u
}

func (f fight) check(c *core.Call) core.Effect {
	u := f.checker(c)
	if !u.listsSkill(c.Peek()) {
		if s := core.Maybe(c, saves...); s != "" {
			return checkSave(c, u, s)
		}
	}
	a := core.Maybe(c, attributes...)
	var s skill
	if a == "" || c.Punct("+") {
		s = readSkill(c, u)
	}
	if a == "" {
		a, _ = s.basis()
	}
	requireAttributes(c, u, a)
	var named specialty
	if s != "" && c.Keyword("with") {
		c.Expect(func() []string { return strings.Split(grammar.QuoteAll(core.Strings(u.Specialties[s]), "\n"), "\n") })
		named = specialty(c.Label())
	}
	needed := readNeeded(c)
	return func() {
		p := specialtyPool(u, a, s, named, explains(c))
		if s == stealth && u.hiddenFromSight() {
			p.add(horror.InvisibleHidingDice, "horror.part_invisible")
		}
		p.failIfListedUntrained(s)
		p.showChance(c, needed)
		p.rollAgainst(c, "horror.roll_check", sayCheck(a, s), needed)
	}
}

// sayCheck names a check by its skill, or by its attribute if it has none.
func sayCheck(a attribute, s skill) view.Message {
	if s == "" {
		return view.Term("field", a)
	}
	return s.said()
}

// listsSkill reports whether the sheet has a skill of this name. Such a skill wins over a save of the same name.
func (u unit) listsSkill(typed string) bool {
	_, listed := u.Skills[skill(words.Fold(typed))]
	return listed
}

// readNeeded reads "vs N", the successes that a check needs.
func readNeeded(c *core.Call) int {
	if c.Keyword("vs") {
		return c.Int(0)
	}
	return 1
}

func (p *pool) showChance(c *core.Call, needed int) {
	if c.Previewing && !p.card {
		c.Odds("horror.odds_succeeds", core.Chance(p.chanceOf(needed)))
	}
}

// readSkill reads a skill of the game or of the sheet. A card may have any.
func readSkill(c *core.Call, u unit) skill {
	// The sheet's own skills come first: an older save may have one whose name is now a built-in skill's synonym.
	if _, own := u.Skills[skill(c.Peek())]; own {
		return skill(c.Label())
	}
	if s := core.Maybe(c, skills...); s != "" {
		return s
	}
	typed := c.Label()
	s, complaint := parseSkill(typed)
	c.FailOn(complaint)
	if _, listed := u.Skills[s]; !listed && !u.IsCard() && !slices.Contains(skills, s) {
		c.Fail("value.not_choice", view.Text(typed), view.Texts(u.knownSkills()))
	}
	return s
}

// rollAgainst rolls the pool, logs the roll, and reports whether it got the successes needed.
func (p *pool) rollAgainst(c *core.Call, purpose string, what view.Message, needed int) bool {
	return p.rollSuccesses(c, purpose, what, needed) >= needed
}

// rollSuccesses is rollAgainst, but returns the successes.
func (p *pool) rollSuccesses(c *core.Call, purpose string, what view.Message, needed int) int {
	rolled := p.roll(c, purpose)
	successes := p.successes(rolled.Total)
	if !c.Quiet {
		verdict := view.Say("horror.failure")
		if successes >= needed {
			verdict = view.Say("horror.success")
		}
		c.LogAbout(p.who.id, view.Say("horror.log_check", p.who.Said(), what, p.said(rolled, successes), verdict), view.Message{})
		c.Mark(view.RollEvent, p.who.id, 0, successes)
	}
	return successes
}

// failIfListedUntrained treats a listed skill that has no attribute like one of the sheet's own, which counts as mental
// (8.1).
func (p *pool) failIfListedUntrained(s skill) {
	if level, listed := p.who.Skills[s]; listed && level == 0 && !p.Fails && !slices.Contains(pairedSkills, s) {
		p.Fails = true
		p.note(true, "horror.part_fails", 0)
	}
}
