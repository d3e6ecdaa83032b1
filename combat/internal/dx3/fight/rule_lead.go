package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

// inquiring is the game's part in leads (9.10).
func inquiring() core.Inquiring {
	return core.Inquiring{
		ParseSkill: func(typed string) (string, view.Message) {
			skill, complaint := power.SkillIn(power.Checkable)(typed)
			return string(skill), complaint
		},
		SaySkill: func(skill string) view.Message { return saySkill(dx3.Skill(skill)) },
		Covers:   func(listed, skill string) bool { return skillsMeet(dx3.Skill(listed), dx3.Skill(skill)) },
		Pool: func(s *core.State, id view.ID, skill string) core.SkillPool {
			f := read(s)
			check := f.plainCheck(f.who(id), dx3.Skill(skill))
			return core.SkillPool{Dice: check.shown().Pool.String(), Mean: check.odds().Mean()}
		},
		Check: checkLead,
		GuideAids: func(g *core.Guide, id view.ID, skill, line string) string {
			f := fight{g.Draft}
			return f.withAids(g, f.who(id), dx3.Skill(skill), line)
		},
	}
}

// skillsMeet reports whether two skills are the same, or one is the other's whole family.
func skillsMeet(a, b dx3.Skill) bool {
	return power.SameSkill(a, b) || a == b.Family() || b == a.Family()
}

func checkLead(c *core.Call, id view.ID, skills []string, q core.Inquiry) core.Effect {
	f := fight{c.Draft}
	u := f.who(id)
	requireConscious(c, u)
	k := f.readAids(c, u, dx3.Skill(skills[0]))
	suited := slices.IndexFunc(skills, func(skill string) bool { return k.allows(dx3.Skill(skill)) })
	k.skill = dx3.Skill(skills[max(suited, 0)])
	c.Require(suited >= 0, "7.3", "dx3.combo.weapon_skill", k.said(), saySkill(k.skill))
	if c.Previewing && !k.announced && !u.IsCard() {
		c.TierOdds(q, f.check(u, k, forItself, false).odds().Succeeds)
	}
	return func() {
		others := f.flow().recentsWithout(id)
		check := f.rollAided(c, id, k, forItself)
		f.reveal(q, check)
		f.payAids(c, u, k)
		f.remember(recent{For: recentCheck, Inquiry: &q, Checks: []rolledCheck{check}, Payable: takesSavings(k.skill)}, others)
	}
}

// reveal gives a lead the outcome of a check. A fumble reaches no tier, whatever its bonus (1.4).
func (f fight) reveal(q core.Inquiry, check rolledCheck) {
	f.Reveal(q, check.Score*core.OneIf(!check.Failed))
}

// goal returns the difficulty that a recent check has to meet next, or nil if it has none.
func (f fight) goal(r *recent) *int {
	if r.Inquiry == nil {
		return r.Difficulty
	}
	if ahead := f.Lead(r.Inquiry.Lead).Ahead(); len(ahead) > 0 {
		return &ahead[0]
	}
	return nil
}
