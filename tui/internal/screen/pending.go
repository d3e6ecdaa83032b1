package screen

import (
	"slices"
	"strings"
	"unicode"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
	"engage/tui/internal/rollentry"
	"engage/tui/internal/tray"
)

// rolling says which of a command's rolls the GM is asked for.
type rolling struct {
	always   bool   // ask for every roll, and not only those that the table must make
	typed    string // what has been typed of the first roll so far
	fromTray bool   // the GM has been shown the tray's slip for the first roll, and takes it
}

var asNeeded rolling

// errOvertaken refuses what the GM began before another client changed the fight.
var errOvertaken = &view.Refusal{Message: view.Say("screen.overtaken")}

// A pending is a command on its way to the host, while the GM confirms it or types its rolls.
type pending struct {
	begun   host.Moment
	command combat.Command
	preview view.Preview // the preview of command at the moment begun
	how     rolling

	takesRolls  bool // the command came without rolls, and the rules accept it
	costSettled bool
	given       int // how many rolls are settled
	// spelt is command with every settled roll. Command itself has none until one is typed, so that
	// a step whose rolls are all left to the program is recorded without a row of question marks.
	spelt    combat.Command
	anyTyped bool
	slips    []tray.SlipID // the tray's slips that were used for its rolls
	asker    live.Link     // the seat that asked for it, if any
}

func newPending(now host.Moment, cmd combat.Command, how rolling) pending {
	preview := now.Snapshot.Preview(cmd)
	return pending{begun: now, command: cmd, spelt: cmd, preview: preview, how: how, takesRolls: !cmd.HasRolls() && preview.Refusal == nil}
}

// skipToWantedRoll leaves rolls to the program until it meets one that the GM must be asked for, or
// that waits in the tray.
func (p *pending) skipToWantedRoll(t tray.Tray) (roll view.Roll, wanted bool) {
	for ; p.given < len(p.preview.Rolls); p.given++ {
		roll = p.preview.Rolls[p.given]
		if _, pasted := t.Answer(roll, false, p.slips); pasted || roll.Asked || p.how.always {
			return roll, true
		}
		p.spelt, _ = p.spelt.WithRoll(rollentry.ProgramRolls) // which always parses
		if p.anyTyped {
			p.command = p.spelt
		}
	}
	return roll, false
}

// withRoll settles the next roll. Which rolls follow may depend on it, so the command is previewed again.
func (p pending) withRoll(roll string) (pending, error) {
	spelt, err := p.spelt.WithRoll(roll)
	if err != nil {
		return p, err
	}
	p.spelt, p.given, p.anyTyped = spelt, p.given+1, p.anyTyped || roll != rollentry.ProgramRolls
	if p.anyTyped {
		p.command = spelt
	}
	p.preview = p.begun.Snapshot.Preview(p.command)
	if p.preview.Refusal != nil {
		return p, p.preview.Refusal
	}
	return p, nil
}

// withSlip settles the next roll with one from the tray.
func (p pending) withSlip(s tray.Slip, roll view.Roll) (pending, error) {
	p.slips, p.how = append(slices.Clip(p.slips), s.ID), rolling{always: p.how.always}
	return p.withRoll(rollentry.FromBot(s.Roll, roll))
}

// withCost settles the cost that the preview asks for. It comes before any roll is typed.
func (p pending) withCost(typed string) (pending, error) {
	asked := p.preview.Cost
	if asked == nil {
		return p, nil
	}
	line, err := rollentry.WithCost(p.command.String(), typed, *asked)
	if err != nil {
		return p, err
	}
	p.costSettled = true
	if line == p.command.String() {
		return p, nil
	}
	cmd, err := combat.Parse(line)
	if err != nil {
		return p, err
	}
	p.command, p.spelt, p.preview = cmd, cmd, p.begun.Snapshot.Preview(cmd)
	for range p.given {
		p.spelt, _ = p.spelt.WithRoll(rollentry.ProgramRolls) // which always parses
	}
	if p.preview.Refusal != nil {
		return p, p.preview.Refusal
	}
	return p, nil
}

// wantsCost reports whether the GM has yet to be asked for a card's cost.
func (p pending) wantsCost() bool { return p.preview.Cost != nil && !p.costSettled }

// costLastTime reports whether a card paid for this command last time, so that its cost must be asked for.
func (p pending) costLastTime() bool { return p.wantsCost() && p.preview.Cost.Last > 0 }

// withRollForGroup is withRoll, except that dice typed for a mook also serve the rest of its group.
// With forAll, the answer serves every roll that is left.
func (p pending) withRollForGroup(typed string, forAll bool) (next pending, err error) {
	isDice := strings.ContainsFunc(typed, unicode.IsLetter)
	for {
		serves := forAll || isDice && p.groupRollsOn()
		p, err = p.withRoll(typed)
		if err != nil || !serves || p.given >= len(p.preview.Rolls) {
			return p, err
		}
	}
}

// groupRollsOn reports whether the next two rolls are the same roll of two mooks of one group.
func (p pending) groupRollsOn() bool {
	rolls := p.preview.Rolls[min(p.given, len(p.preview.Rolls)):]
	return len(rolls) > 1 && rolls[0].Group != "" && rolls[0].Group == rolls[1].Group && rolls[0].Purpose.Text == rolls[1].Purpose.Text
}

// allRollAlike reports whether several are about to make the same roll, such as the entry die.
func (p pending) allRollAlike() bool {
	rolls := p.preview.Rolls
	return p.given == 0 && len(rolls) > 1 && !slices.ContainsFunc(rolls[1:], func(r view.Roll) bool {
		return r.Pool == "" || r.Pool != rolls[0].Pool || r.Purpose.Text != rolls[0].Purpose.Text || r.Who == rolls[0].Who
	})
}

// stillMeant refuses the command if another client's step has made it stand for another verb or another combatant.
// This can happen to the command "next".
func (p pending) stillMeant(now host.Moment) error {
	if now.Revision == p.begun.Revision {
		return nil
	}
	if preview := now.Snapshot.Preview(p.command); preview.Verb != p.preview.Verb || preview.Who != p.preview.Who {
		return errOvertaken
	}
	return nil
}
