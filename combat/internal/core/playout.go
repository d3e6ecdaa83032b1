package core

import (
	"context"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// maxParsed is the most parsed commands that a Playout caches.
const maxParsed = 1 << 14

// A Playout is where a Policy plays its fights, one after another. Only one goroutine may use it.
type Playout struct {
	// State is the fight as it stands. Each accepted command replaces it.
	State *State
	// Focus is whether enemies pile on the best target instead of spreading their attacks.
	Focus bool
	// PowersUsed holds the powers that were used in any fight.
	PowersUsed map[Action]bool
	// Random is for a policy's own choices. It is seeded for each fight, so a report never depends on which core played it.
	Random interface {
		IntN(n int) int
		Shuffle(n int, swap func(i, j int))
	}

	done      <-chan struct{}   // closed when the forecast is cancelled
	quoted    map[string]string // names, as a command writes them
	scratch   Scratch
	line      []byte
	commands  map[string]*grammar.Command
	thisRound map[Action]bool
}

// An Action is something that one combatant has done.
type Action struct {
	By   view.ID
	What string
}

// NewPlayout returns a playout that stops when ctx is cancelled.
func NewPlayout(ctx context.Context, focus bool) *Playout {
	return &Playout{
		Focus: focus, PowersUsed: map[Action]bool{}, done: ctx.Done(),
		quoted: map[string]string{}, commands: map[string]*grammar.Command{}, thisRound: map[Action]bool{},
	}
}

// Start begins a run from s, in which the program makes every roll from seed.
func (p *Playout) Start(s *State, seed uint64) {
	d := s.Draft()
	setup := d.EditSetup()
	setup.Seed, setup.Rolls = seed, view.RollAuto
	p.State = d.Commit()
}

// NewRound makes Once forget the round before.
func (p *Playout) NewRound() { clear(p.thisRound) }

// A Power is what the report needs to know to say whether one was left out.
type Power struct {
	Name    string
	Passive bool // it works without being used, so the report never lists it as left out
	Noted   bool // it has a note, which only a GM can read
}

// A Policy decides for both sides. It may cache, but its choices must depend only on the fight's state, or the
// report would depend on which goroutine played which fight.
type Policy interface {
	// Step tries commands until one is accepted, and reports whether any was.
	Step(t *Playout) bool
}

// Stopped reports whether the forecast was cancelled. A long search must ask.
func (p *Playout) Stopped() bool {
	select {
	case <-p.done:
		return true
	default:
		return false
	}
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
// accepted. It overrules only cardRule, the refusal to use a card whose numbers are unknown.
func (p *Playout) Try(who view.ID, words ...string) bool {
	cmd := p.parse(who, words)
	if cmd == nil {
		return false
	}
	next, refusal := p.scratch.Apply(p.State, *cmd)
	if refusal != nil && refusal.Rule == cardRule {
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
func (p *Playout) Used(who view.ID, power string) { p.PowersUsed[Action{who, power}] = true }

// Once returns true the first time in a round that it is called with these arguments.
func (p *Playout) Once(who view.ID, what string) bool {
	first := !p.thisRound[Action{who, what}]
	p.thisRound[Action{who, what}] = true
	return first
}
