package core

import (
	"cmp"
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// An Inquiry is one PC's check into a lead. A game keeps it for as long as the check's score can change.
type Inquiry struct {
	Lead   string `json:"lead"`
	Before int    `json:"before,omitempty"` // the lead's Reached before the check
}

// Reveal makes the lead follow from the check's score. A score that is lowered takes back only what this check revealed.
func (d *Draft) Reveal(q Inquiry, score int) {
	i := leadIndex(d.Setup.Leads, q.Lead)
	if i < 0 {
		return // the GM has dropped the lead since
	}
	leads := slices.Clone(d.Setup.Leads)
	l, had := &leads[i], leads[i].Reached
	l.Reached = l.tierAt(max(score, q.Before))
	d.putLeads(leads)
	if l.Reached <= had && len(l.Ahead()) > 0 {
		d.logLead(*l, "log.lead_short", view.Text(l.Title), view.Number(l.Ahead()[0]))
	}
}

// logLead adds a line that names a lead, for the players too if it is open.
func (d *Draft) logLead(l Lead, key string, args ...view.Message) {
	if d.isOpen(l) {
		d.Log(key, args...)
	} else {
		d.LogGM(key, args...)
	}
}

// TierOdds tells a preview the chance of each tier that is still to be reached.
func (c *Call) TierOdds(q Inquiry, chance func(difficulty int) float64) {
	for _, difficulty := range c.Lead(q.Lead).Ahead() {
		c.Odds("lead.odds", view.Number(difficulty), Chance(chance(difficulty)))
	}
}

// isWorthTrying reports whether a check into the lead could reveal anything.
func (s *State) isWorthTrying(l Lead) bool { return s.isOpen(l) && len(l.Ahead()) > 0 }

// yetToTry lists the PCs on the scene who can still investigate in it. It is empty if there is nothing to find out.
func (s *State) yetToTry() (pcs []Unit) {
	if !slices.ContainsFunc(s.Setup.Leads, s.isWorthTrying) {
		return nil
	}
	for _, id := range s.party() {
		if c := s.Unit(id).Condition.Common(); c.State == view.Up && !c.Investigated {
			pcs = append(pcs, s.Unit(id))
		}
	}
	return pcs
}

// isDoneInvestigating reports whether the story has what it needs from earlier scenes: some leads are required, and every lead
// that is not kept for a later scene has given up a tier. What is left is then a bonus, which should not hold up each scene.
func (s *State) isDoneInvestigating() bool {
	return slices.ContainsFunc(s.Setup.Leads, func(l Lead) bool { return l.Required }) &&
		!slices.ContainsFunc(s.Setup.Leads, func(l Lead) bool { return l.Reached == 0 && l.Scene == "" }) &&
		!slices.ContainsFunc(s.Units, func(u Unit) bool { return u.Condition.Common().Investigated })
}

// investigator returns who is meant when nobody is named: the scene player if they have yet to try, or else the first who has yet to.
func (s *State) investigator(preferred view.ID) view.ID {
	pcs := s.yetToTry()
	for _, id := range []view.ID{preferred, s.scenePlayer(s.scene().With).ID} {
		if slices.ContainsFunc(pcs, func(u Unit) bool { return u.ID == id }) {
			return id
		}
	}
	return append(pcs, Unit{ID: preferred})[0].ID
}

// bestFirst orders skills by what a combatant can expect of a check with each.
func (s *State) bestFirst(id view.ID, skills []string) []string {
	return slices.SortedStableFunc(slices.Values(skills), func(a, b string) int {
		return cmp.Compare(s.Game.Leads.Pool(s, id, b).Mean, s.Game.Leads.Pool(s, id, a).Mean)
	})
}

func investigate(c *Call) Effect {
	if len(c.Setup.Leads) == 0 {
		c.Fail("lead.none")
	}
	u := c.Unit(c.DoerOr(c.investigator(0)))
	condition := u.Condition.Common()
	c.Require(u.Side() == view.PC && !u.Sheet.Common().Summoned, "9.10", "lead.not_pc", u.Said())
	c.Require(condition.State == view.Up, "9.10", "lead.not_here", u.Said(), view.Term("state", condition.State))
	c.Require(!condition.Investigated, "9.10", "lead.tried", u.Said())
	l := c.Setup.Leads[c.Name(view.Say("what.lead"), leadTitles(c.Setup.Leads))]
	c.Require(c.isOpen(l), "9.10", "lead.closed", view.Text(l.Title))
	skills := c.bestFirst(u.ID, l.Skills)
	if c.Keyword("by") {
		c.Expect(func() []string { return l.Skills })
		skill, complaint := c.Game.Leads.ParseSkill(c.Compound())
		c.FailOn(complaint)
		isListed := skills == nil || slices.ContainsFunc(skills, func(listed string) bool { return c.Game.Leads.Covers(listed, skill) })
		c.Require(isListed, "9.10", "lead.other_skill", view.Text(l.Title), view.List(c.saySkills(l.Skills)...))
		skills = []string{skill}
	}
	if skills == nil {
		c.Fail("lead.no_skill", view.Text(l.Title))
	}
	if len(l.Ahead()) == 0 {
		c.Caution(view.Say("lead.exhausted", view.Text(l.Title)))
	}
	check := c.Game.Leads.Check(c, u.ID, skills, Inquiry{l.Title, l.Reached})
	return func() {
		c.EditCondition(u.ID).Common().Investigated = true
		c.logLead(l, "log.investigates", u.Said(), view.Text(l.Title))
		check()
	}
}

func guideInvestigate(g *Guide) string {
	if len(g.Setup.Leads) == 0 {
		g.Fail("lead.none")
	}
	id := cmp.Or(g.seat, g.investigator(g.Subject))
	if pcs := g.yetToTry(); len(pcs) > 1 && g.seat == 0 {
		id = g.Named(g.Pick(view.Say("lead.ask_who"), func() []view.Choice {
			others := g.UnitChoices(0, func(u Unit) bool { return u.ID != id && slices.Contains(pcs, u) })
			return append(g.UnitChoices(0, func(u Unit) bool { return u.ID == id }), others...)
		})).ID
	}
	line := g.Begin(id, "investigate")
	l := g.Lead(g.Pick(view.Say("lead.ask_which", g.Unit(id).Said()), func() []view.Choice { return g.leadChoices(id) }))
	line += grammar.InQuotes(l.Title)
	var skill string
	switch {
	case l.Title == "":
		g.Fail("guide.no_answer")
	case len(l.Skills) == 0:
		skill = g.Text(view.Say("ask.skill", g.Unit(id).Said()), false)
		line += " by " + grammar.Quote(skill)
	case g.Unit(id).Sheet.IsCard(): // only the player knows which is best
		var choices []view.Choice
		for _, listed := range l.Skills {
			choices = append(choices, view.Choice{Value: listed, Label: g.Game.Leads.SaySkill(listed)})
		}
		skill = g.PickAmong(view.Say("ask.skill", g.Unit(id).Said()), choices)
		line += " by " + grammar.Quote(skill)
	default:
		skill = g.bestFirst(id, l.Skills)[0]
	}
	return g.Game.Leads.GuideAids(g, id, skill, line)
}

// leadChoices lists the leads that have tiers left, the open ones first, each with the PC's best check.
func (s *State) leadChoices(id view.ID) []view.Choice {
	var open, closed []view.Choice
	for _, l := range s.Setup.Leads {
		if len(l.Ahead()) == 0 {
			continue
		}
		check, ahead := view.List(s.saySkills(l.Skills)...), view.List()
		if len(l.Skills) > 0 && !s.Unit(id).Sheet.IsCard() {
			best := s.bestFirst(id, l.Skills)[0]
			check = view.Say("label.ranked", s.Game.Leads.SaySkill(best), view.Text(s.Game.Leads.Pool(s, id, best).Dice))
		}
		for _, difficulty := range l.Ahead() {
			ahead.Args = append(ahead.Args, view.Number(difficulty))
		}
		choice := view.Choice{Value: l.Title, Label: view.Text(l.Title), Detail: view.Say("lead.against", check, ahead)}
		if s.isOpen(l) {
			open = append(open, choice)
		} else {
			choice.Refusal = Broken("9.10", "lead.closed", view.Text(l.Title))
			closed = append(closed, choice)
		}
	}
	return append(open, closed...)
}

// leadVerbs returns the verbs that plan leads and look into them, in every game.
func leadVerbs() []Verb {
	return []Verb{
		{
			Name: "investigate", Usage: "LEAD [by SKILL] [with POWERS] [= SCORE]", Group: view.SpecialGroup, Anytime: true,
			Seat: Licence{Granted: true}, Guard: investigate, Guide: guideInvestigate,
		},
		{Name: "lead", Usage: "{BLOCK} ... | TITLE {BLOCK} | TITLE off", Group: view.EditGroup, Anytime: true, Guard: editLead, Guide: guideLead},
	}
}
