package forecast

import (
	"context"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/view"
)

const (
	// MaxRounds is how many rounds are played before a fight is called undecided.
	MaxRounds = 50
	// ReserveRound is the first round in which reserves enter.
	ReserveRound = 2

	mostCommands = 1 << 14 // that a table keeps parsed
)

// An outcome is how a fight ended for the PCs.
type outcome uint8

const (
	undecided outcome = iota
	won
	lost
	stuck // undecided, because the policy found no way on
	outcomes
)

// A Playout is where one goroutine plays its fights, one after another.
type Playout struct {
	// State is the fight as it stands. Each accepted command replaces it.
	State *core.State

	opening  *core.State
	names    map[view.ID]string // as a command writes them
	scratch  core.Scratch
	line     []byte
	commands map[string]*core.Command

	pcs       []view.ID
	fell      []bool // for each of pcs, in this fight
	used      map[deed]bool
	thisRound map[deed]bool
}

// A deed is something that one combatant has done.
type deed struct {
	by   view.ID
	what string
}

func newPlayout(opening *core.State) *Playout {
	t := &Playout{
		opening: opening, names: map[view.ID]string{}, commands: map[string]*core.Command{},
		pcs: pcsOf(opening), used: map[deed]bool{}, thisRound: map[deed]bool{},
	}
	t.fell = make([]bool, len(t.pcs))
	for _, u := range opening.Units {
		t.names[u.ID] = core.Quote(u.Name())
	}
	return t
}

func pcsOf(s *core.State) (ids []view.ID) {
	for _, u := range s.Units {
		if u.Side() == view.PC {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// Names writes combatants as a command's argument.
func (t *Playout) Names(ids ...view.ID) string {
	if len(ids) == 1 {
		return t.names[ids[0]]
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = t.names[id]
	}
	return strings.Join(names, ",")
}

// Try gives the command that words make up, for a combatant or for 0, and reports whether it was
// accepted. The one rule that it overrules is that a card's numbers are unknown.
func (t *Playout) Try(who view.ID, words ...string) bool {
	cmd := t.parse(who, words)
	if cmd == nil {
		return false
	}
	next, refusal := t.scratch.Apply(t.State, *cmd)
	if refusal != nil && refusal.Rule == core.CardRule {
		ruling := *cmd
		ruling.Overrule = true
		next, refusal = t.scratch.Apply(t.State, ruling)
	}
	if refusal == nil {
		t.State = next
	}
	return refusal == nil
}

// parse returns nil for a line that is no command, such as one that is too long.
func (t *Playout) parse(who view.ID, words []string) *core.Command {
	t.line = t.line[:0]
	if who != 0 {
		t.line = append(append(t.line, t.names[who]...), ':')
	}
	for _, word := range words {
		t.line = append(append(t.line, ' '), word...)
	}
	cmd, known := t.commands[string(t.line)]
	if !known {
		if len(t.commands) >= mostCommands {
			clear(t.commands)
		}
		line := string(t.line)
		if parsed, refusal := core.Parse(line); refusal == nil {
			cmd = &parsed
		}
		t.commands[line] = cmd
	}
	return cmd
}

// Used notes that a combatant has used a power, which the report then does not list as left out.
func (t *Playout) Used(who view.ID, power string) { t.used[deed{who, power}] = true }

// Once reports whether this is the first time in the round that it is asked about a deed.
func (t *Playout) Once(who view.ID, what string) bool {
	first := !t.thisRound[deed{who, what}]
	t.thisRound[deed{who, what}] = true
	return first
}

// play plays one fight from the opening, and leaves its end in t.State.
func (t *Playout) play(ctx context.Context, policy Policy, seed uint64) outcome {
	d := t.opening.Draft()
	setup := d.EditSetup()
	setup.Seed, setup.Rolls = seed, view.RollAuto
	t.State = d.Commit()
	clear(t.fell)
	clear(t.used)
	for last := lastRound(t.opening); t.round() <= last; {
		if result := t.playRound(ctx, policy); result != undecided {
			return result
		}
	}
	return undecided
}

// lastRound counts the round under way as the first.
func lastRound(opening *core.State) int { return max(opening.Flow.Common().Round, 1) + MaxRounds - 1 }

func (t *Playout) round() int { return t.State.Flow.Common().Round }

// playRound gives up on a round that takes more commands than everyone attacking everyone would.
func (t *Playout) playRound(ctx context.Context, policy Policy) outcome {
	clear(t.thisRound)
	n, round := len(t.State.Units), t.round()
	for range 4 * (n + 4) * (n + 4) {
		t.noteFalls()
		if result := judge(t.State); result != undecided || t.round() != round {
			return result
		}
		if ctx.Err() != nil || !policy.Step(t) {
			break
		}
	}
	return stuck
}

func (t *Playout) noteFalls() {
	for i, id := range t.pcs {
		if state := t.State.Unit(id).Condition.Common().State; state == view.Down || state == view.Dead {
			t.fell[i] = true
		}
	}
}

// judge calls a side beaten when it has nobody up or in reserve, and no answer is awaited that might
// change that. PCs who fall with the last enemy have lost.
func judge(s *core.State) outcome {
	var friends, enemies bool
	for _, u := range s.Units {
		if state := u.Condition.Common().State; state == view.Up || state == view.Reserve {
			if u.Side() == view.Enemy {
				enemies = true
			} else {
				friends = true
			}
			if friends && enemies {
				return undecided
			}
		}
	}
	switch awaiting, _ := s.Game.Awaited(s); {
	case awaiting != "":
		return undecided
	case friends:
		return won
	}
	return lost
}
