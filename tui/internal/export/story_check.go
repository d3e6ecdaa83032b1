package export

import (
	"slices"

	"engage/combat/view"
)

// A roll is a check that the audience saw made.
type roll struct {
	by    view.Message
	score int
	what  view.Message // the skill or the combo, if any
	step  int
	blow  *blow // the attack that it was for, if any
}

// credit says who made a roll, and with what.
func (r roll) credit() view.Message {
	if r.what.IsZero() {
		return r.by
	}
	return view.Say("story.credit", r.by, r.what)
}

// A check is a roll outside an attack. What it was for shows only in the lines that follow it.
type check struct {
	by, skill, score view.Message
	lead             view.Message // what is being looked into, if anything
	failed           bool
	impulse          bool
	sentence         *sentence
}

// noteRoll keeps a roll's score. It reads the message and not the entry's amount, which the players' entries lack.
func (t *teller) noteRoll(m view.Message) {
	r := roll{by: m.Arg(0), step: t.now}
	switch m.Text {
	case "dx3.log.score", "horror.log_rolls":
		r.score = scoreIn(m.Arg(1))
		if t.blow != nil && t.blow.deed != nil {
			r.blow, r.what = t.blow, t.blow.means
		}
	case "dx3.log.dodges", "dx3.log.dodge_fails":
		r.score, r.what = scoreIn(m.Arg(1)), view.Say("skill.dodge")
	case "dx3.log.checks", "horror.log_check":
		r.score, r.what = scoreIn(m.Arg(2)), m.Arg(1)
	}
	t.rolls = append(t.rolls, r)
}

// rescore changes the score of someone's last roll, and returns the step that made it.
func (t *teller) rescore(who view.Message, score int) (step int) {
	for i, r := range slices.Backward(t.rolls) {
		if same(r.by, who) {
			t.rolls[i].score = score
			return r.step
		}
	}
	return 0
}

// scoreIn returns what a worded roll came to, or 0 for a fumble.
func scoreIn(m view.Message) int {
	switch {
	case m.Kind != view.PhraseMessage:
		return m.Number
	case m.Text == "dx3.log.with_bonus":
		return scoreIn(m.Arg(1))
	case m.Text == "horror.sum":
		return scoreIn(m.Arg(2))
	case m.Text == "horror.sum_capped":
		return scoreIn(m.Arg(0))
	}
	return 0
}

// enoughRolls is how many rolls there must be for the best of them to be worth a remark.
const enoughRolls = 10

// bestRoll returns the first of the highest rolls that the PCs made, and has an attack's sentence remark on it.
func (t *teller) bestRoll(cast []view.Figure) (best roll) {
	for _, r := range t.rolls {
		if r.score > best.score && slices.ContainsFunc(cast, func(f view.Figure) bool { return f.Side == view.PC && f.Name == r.by.Text }) {
			best = r
		}
	}
	if best.blow != nil && len(t.rolls) >= enoughRolls {
		best.blow.deed.message = view.Say("story.with_best", best.blow.deed.message, view.Number(best.score))
	}
	return best
}

// readCheck reports whether m is part of a check, and if so tells it.
func (t *teller) readCheck(m view.Message) bool {
	c, who := &t.check, m.Arg(0)
	ours := c.sentence != nil && same(c.by, who)
	switch {
	case m.Text == "log.investigates":
		t.pause("")
		*c = check{by: who, lead: m.Arg(1)}
		c.sentence = t.say(view.Say("story.looks_in_vain", who, c.lead))
	case m.Text == "log.learned":
		if c.sentence != nil && c.sentence.last == t.now && same(c.lead, m.Arg(0)) {
			c.sentence.message = view.Say("story.looks", c.by, c.lead)
		}
		if !m.Arg(2).IsZero() {
			t.quote(m.Arg(2), foundEvent)
		}
	case m.Text == "dx3.log.checks" || m.Text == "horror.log_check":
		if ours && !c.lead.IsZero() && c.sentence.first == t.now {
			break
		}
		*c = check{by: who, skill: m.Arg(1), score: view.Number(scoreIn(m.Arg(2))), sentence: t.say(view.Message{})}
		c.retell("story.checks")
		if m.Text == "horror.log_check" {
			c.sentence.message = view.Say("story.checks_to", who, c.skill, c.score, m.Arg(3))
		}
	case m.Text == "dx3.log.rescored":
		if step := t.rescore(who, m.Arg(1).Number); !ours || c.impulse || step != c.sentence.first {
			return false
		}
		c.score, c.sentence.last = m.Arg(1), t.now
		c.retell("story.checks")
	case ours && m.Text == "dx3.log.succeeds":
		c.failed = false
		c.retell("story.passes")
	case ours && m.Text == "dx3.log.fails":
		c.failed = true
		c.retell("story.fails")
	case ours && m.Text == "dx3.log.rolls" && m.Arg(1).Text == "dx3.roll.impulse":
		c.impulse, c.sentence.message = true, view.Message{}
		if c.failed {
			t.sayOf(who, "story.yields", view.Message{})
		} else {
			t.sayOf(who, "story.resists", view.Message{})
		}
	case ours && c.impulse && c.failed && m.Text == "log.status_on" && m.Arg(1).Text == "status.berserk":
		*c = check{}
	default:
		return false
	}
	return true
}

func (c *check) retell(key string) {
	if c.lead.IsZero() {
		c.sentence.message = view.Say(key, c.by, c.skill, c.score)
	}
}
