package fight

import (
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// backtracking offers the next step of backtrack (9.5): the E-Lois, each PC's own dice, then the extra rolls.
func (p *prompter) backtracking() {
	if p.flow().backtrackWaits {
		p.Who, p.Text = 0, view.Say("log.end")
		return
	}
	if p.Who = p.nextInPass(); p.Who == 0 {
		p.Text = view.Say("log.end")
		p.remindOfExperience()
		p.offerAfterplay()
		return
	}
	u := p.who(p.Who)
	switch eLois := p.enemyELois(); {
	case eLois > 0 && !p.backtrackBegun():
		p.Text = view.Say("dx3.prompt.e_lois", view.Number(eLois))
		p.Options = append(p.Options, view.Option{
			Verb: "backtrack", All: true, Line: "all: backtrack elois " + strconv.Itoa(eLois),
			Label: view.Say("dx3.option.e_lois", view.Number(eLois)),
		})
		p.offerGuided("backtrack", view.Say("dx3.option.no_e_lois"))
	case u.backtracked():
		p.Text = view.Say("dx3.prompt.extra_roll", u.Said(), view.Number(u.Erosion))
		p.offer("backtrack", grammar.Quote(u.Name)+": backtrack extra", view.Say("backtrack.extra"))
	default:
		p.Text = view.Say("dx3.prompt.backtrack", u.Said(), view.Number(u.Erosion))
		if p.SpeaksFor(u.id) {
			line := grammar.Quote(u.Name) + ": backtrack"
			p.Options = append(p.Options, view.Option{Verb: "backtrack", Label: view.Say("dx3.option.choose_dice"), ByDice: []view.Option{
				{Verb: "backtrack", Line: line, Label: view.Term("backtrack", plainRoll)},
				{Verb: "backtrack", Line: line + " double", Label: view.Term("backtrack", doubleRoll)},
			}})
		}
	}
}

// remindOfExperience sums up how backtrack went for each PC.
func (p *prompter) remindOfExperience() {
	var party power.Facts
	for u := range p.all {
		if u.lost() {
			party.Add(true, "dx3.log.lost", u.Said())
		} else if earned := u.backtrackExperience(); earned != nil {
			party.Add(true, "label.mod", u.Said(), view.Number(*earned))
		}
	}
	if len(party) > 0 {
		p.Text = view.Say("dx3.prompt.backtracked")
		p.remind("dx3.remind.experience", view.List(party...))
	}
}

// windingUp keeps a backtrack that has begun ahead of the next scene.
func windingUp(s *core.State) bool {
	return read(s).backtrackBegun() && owesBacktrack(s)
}

func owesBacktrack(s *core.State) bool { return read(s).nextInPass() != 0 }
