package forecast

import (
	"context"
	"math/rand/v2"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

const (
	// MaxRounds is how many rounds are played before a fight is called undecided.
	MaxRounds = 50
	// ReserveRound is the first round in which reserves enter.
	ReserveRound = 2

	maxParsed = 1 << 14 // the most parsed commands that a Playout caches
)

// An outcome is how a fight ended for the PCs. That of several fights is the highest of theirs.
type outcome uint8

const (
	won outcome = iota
	undecided
	stuck // undecided, because the policy found no way on
	lost
	outcomes
)

// A Playout is where one goroutine plays its fights, one after another.
type Playout struct {
	// State is the fight as it stands. Each accepted command replaces it.
	State *core.State
	// Focus is whether enemies pile on the best target instead of spreading their attacks.
	Focus bool

	*evening
	done     <-chan struct{} // closed when the forecast is cancelled
	source   rand.PCG
	random   *rand.Rand
	quoted   map[string]string // names, as a command writes them
	scratch  core.Scratch
	line     []byte
	commands map[string]*grammar.Command

	pcs       []view.ID
	fell      []bool          // for each of pcs, in this run
	results   []sceneResult   // for each of scenes, in this run
	terrains  []*core.Terrain // that each of scenes opens with
	policies  []Policy        // that plays each of scenes
	used      map[action]bool // in any run
	thisRound map[action]bool
}

// An action is something that one combatant has done.
type action struct {
	by   view.ID
	what string
}

func newPlayout(ctx context.Context, e *evening, focus bool) *Playout {
	p := &Playout{
		Focus: focus, done: ctx.Done(), evening: e, quoted: map[string]string{}, commands: map[string]*grammar.Command{},
		pcs: pcsOf(e.opening), results: make([]sceneResult, len(e.scenes)), used: map[action]bool{}, thisRound: map[action]bool{},
	}
	p.fell = make([]bool, len(p.pcs))
	p.terrains = make([]*core.Terrain, len(e.scenes))
	p.policies = make([]Policy, len(e.scenes))
	p.random = rand.New(&p.source)
	return p
}

// Random is for a policy's own choices. It is seeded for each fight, so a report never depends on which core played it.
func (p *Playout) Random() *rand.Rand { return p.random }

// Stopped reports whether the forecast was cancelled. A long search must ask.
func (p *Playout) Stopped() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
}

func pcsOf(s *core.State) (ids []view.ID) {
	for _, u := range s.Units {
		if u.Side() == view.PC && !u.Sheet.Common().Summoned {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// Names writes combatants as a command's argument.
func (p *Playout) Names(ids ...view.ID) string {
	if len(ids) == 1 {
		return p.name(ids[0])
	}
	names := make([]string, len(ids))
	for i, id := range ids {
		names[i] = p.name(id)
	}
	return strings.Join(names, ",")
}

// name goes by the fight as it stands, because an ID that was summoned in one fight is someone else's in the next.
func (p *Playout) name(id view.ID) string {
	u := p.State.Unit(id)
	if u.Sheet == nil {
		return ""
	}
	quoted, known := p.quoted[u.Name()]
	if !known {
		quoted = grammar.Quote(u.Name())
		p.quoted[u.Name()] = quoted
	}
	return quoted
}

// Try runs the command that words make up, as who or with no speaker for 0, and reports whether it was
// accepted. It overrules only core.CardRule, the refusal to use a card whose numbers are unknown.
func (p *Playout) Try(who view.ID, words ...string) bool {
	cmd := p.parse(who, words)
	if cmd == nil {
		return false
	}
	next, refusal := p.scratch.Apply(p.State, *cmd)
	if refusal != nil && refusal.Rule == core.CardRule {
		ruling := *cmd
		ruling.Overrule = true
		next, refusal = p.scratch.Apply(p.State, ruling)
	}
	if refusal == nil {
		p.State = next
	}
	return refusal == nil
}

// parse returns nil for a line that is no command, such as one that is too long.
func (p *Playout) parse(who view.ID, words []string) *grammar.Command {
	p.line = p.line[:0]
	if who != 0 {
		p.line = append(append(p.line, p.name(who)...), ':')
	}
	for _, word := range words {
		p.line = append(append(p.line, ' '), word...)
	}
	cmd, known := p.commands[string(p.line)]
	if !known {
		if len(p.commands) >= maxParsed {
			clear(p.commands)
		}
		line := string(p.line)
		if parsed, refusal := grammar.Parse(line); refusal == nil {
			cmd = &parsed
		}
		p.commands[line] = cmd
	}
	return cmd
}

// Used notes that a combatant has used a power, which the report then does not list as left out.
func (p *Playout) Used(who view.ID, power string) { p.used[action{who, power}] = true }

// Once returns true the first time in a round that it is called with these arguments.
func (p *Playout) Once(who view.ID, what string) bool {
	first := !p.thisRound[action{who, what}]
	p.thisRound[action{who, what}] = true
	return first
}

// playFight plays the fight in p.State to its end. The round under way counts as the first of MaxRounds.
func (p *Playout) playFight(policy Policy) (result outcome, round int) {
	last := max(p.round(), 1) + MaxRounds - 1
	result = undecided
	for result == undecided && p.round() <= last {
		result = p.playRound(policy)
	}
	return result, max(1, min(p.round(), last))
}

func (p *Playout) round() int { return p.State.Flow.Common().Round }

// playRound gives up on a round that takes more commands than everyone attacking everyone would.
func (p *Playout) playRound(policy Policy) outcome {
	clear(p.thisRound)
	n, round := len(p.State.Units), p.round()
	for range 4 * (n + 4) * (n + 4) {
		p.noteFalls()
		if result := judge(p.State); result != undecided || p.round() != round {
			return result
		}
		if p.Stopped() || !policy.Step(p) {
			break
		}
	}
	return stuck
}

func (p *Playout) noteFalls() {
	for i, id := range p.pcs {
		if u := p.State.Unit(id); u.ID != 0 { // one who joins in a later scene is set aside
			state := u.Condition.Common().State
			p.fell[i] = p.fell[i] || state == view.Down || state == view.Dead
		}
	}
}

// judge says who has won. A side is beaten when it has nobody up or in reserve, and no answer is awaited that
// might change that. If both sides fall together, the PCs have lost.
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
