package fight

import (
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// rescuable lists those who have just failed a check, and could still spend a Titus on it (8.8).
// The GM is reminded only of the latest check and of impulse checks, lest the hint stay up for a whole scene.
func (f fight) rescuable() (ids []view.ID) {
	for i, r := range f.flow().recents() {
		checks := r.Checks[:1] // the others are the opponents'
		if r.For == recentImpulse {
			checks = r.Checks
		} else if i > 0 && f.Seat() == 0 {
			continue
		}
		for _, own := range checks {
			failed := r.Difficulty != nil && !own.meets(*r.Difficulty) || r.Difficulty == nil && (len(r.Checks) == 1 || !r.won())
			if r.Inquiry != nil {
				failed = f.goal(&r) != nil
			}
			if failed && f.SpeaksFor(own.By) && f.who(own.By).mayHaveBond() {
				ids = append(ids, own.By)
			}
		}
	}
	return ids
}

// rescues offers what can still change a check that has just been rolled.
func (p *prompter) rescues() {
	p.offerSavings()
	failed := p.rescuable()
	if len(failed) == 0 {
		return
	}
	label := view.Say("dx3.option.titus_score", p.names(failed))
	if u := p.who(failed[0]); len(failed) == 1 && !u.choosesLois() {
		p.offer("titus", grammar.Quote(u.Name)+": titus score", label)
	} else {
		p.offerGuided("titus", label)
	}
}

// revival asks whether someone gets up. Staying down comes first only when nothing else is left, since
// the GM is used to pressing the first option's key for Resurrect.
func (p *prompter) revival(next string) {
	u := p.who(p.Who)
	p.Text = view.Say("dx3.prompt.revive", u.Said())
	switch {
	case next == "resurrect":
		p.offer(next, next, view.Term("verb", next))
	case next != "stay":
		p.offer("use", next, view.Text(p.revivingPower(u).Name))
	case !u.mayHaveBond():
		p.offer(next, next, view.Term("verb", next))
	case p.resurrectDice(u) > 0:
		p.Text = view.Say("dx3.prompt.no_resurrect", u.Said(), view.Number(u.Erosion))
	}
	if u.choosesLois() || u.Bonds.holdsSpecial() || u.IsCard() && u.mayHaveBond() {
		p.offerGuided("titus", view.Say("dx3.option.titus_revive"))
	} else {
		p.offer("titus", "titus revive", view.Say("dx3.option.titus_revive"))
	}
	p.offerGuided("revive", view.Say("verb.revive"))
	p.offer("stay", "stay", view.Say("verb.stay"))
	if u.hasBond() {
		p.remind("dx3.remind.bonds", u.Said(), view.Number(u.Erosion), view.Number(len(u.Bonds.Lois)), view.Number(len(u.Bonds.Titus)))
	}
}
