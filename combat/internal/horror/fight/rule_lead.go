package fight

import (
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// inquiring is the game's part in leads, whose difficulties are successes (9.10).
func inquiring() core.Inquiring {
	return core.Inquiring{ParseSkill: parseLeadSkill, SaySkill: sayLeadSkill, Pool: describeLeadPool, Check: checkLead}
}

// parseLeadSkill takes a skill, ATTRIBUTE+SKILL, or an attribute for a check that needs no skill.
func parseLeadSkill(typed string) (string, view.Message) {
	if first, second, isPair := strings.Cut(words.Narrow(typed), "+"); isPair {
		if a, ok := words.Match(strings.TrimSpace(first), attributes); ok {
			s, complaint := parseSkill(strings.TrimSpace(second))
			return string(a) + "+" + string(s), complaint
		}
	}
	if !words.Means(typed, skills...) {
		if a, ok := words.Match(typed, attributes); ok {
			return string(a), view.Message{}
		}
	}
	s, complaint := parseSkill(typed)
	return string(s), complaint
}

// leadCheck returns what a lead's skill rolls.
func leadCheck(listed string) (attribute, skill) {
	if a, ok := words.MatchListed(listed, attributes); ok {
		return a, ""
	}
	if first, second, isPair := strings.Cut(listed, "+"); isPair {
		if a, ok := words.MatchListed(first, attributes); ok {
			return a, skill(second)
		}
	}
	a, _ := skill(listed).basis()
	return a, skill(listed)
}

func sayLeadSkill(listed string) view.Message { return sayCheck(leadCheck(listed)) }

func leadPool(u unit, listed string, explained bool) pool {
	a, s := leadCheck(listed)
	p := skillPool(u, a, s, explained)
	p.failIfListedUntrained(s)
	return p
}

func describeLeadPool(s *core.State, id view.ID, listed string) core.SkillPool {
	p := leadPool(unitOf(s.Unit(id)), listed, false)
	described := core.SkillPool{Dice: p.dice().String()}
	p.outcomes(func(rolled int, chance float64) { described.Mean += chance * float64(p.successes(rolled)) })
	return described
}

func checkLead(c *core.Call, _ view.ID, listed []string, q core.Inquiry) core.Effect {
	u := fight{c.Draft}.checker(c)
	a, s := leadCheck(listed[0])
	requireAttributes(c, u, a)
	return func() {
		p := leadPool(u, listed[0], explains(c))
		if c.Previewing && !p.card {
			c.TierOdds(q, p.chanceOf)
		}
		needed := append(c.Lead(q.Lead).Ahead(), q.Before)[0]
		c.Reveal(q, p.rollSuccesses(c, "horror.roll_check", sayCheck(a, s), needed))
	}
}
