package forecast

import (
	"context"
	"math/rand/v2"

	"engage/combat/internal/core"
	"engage/combat/view"
)

const (
	// MaxRounds is how many rounds are played before a fight is called undecided.
	MaxRounds = 50
	// ReserveRound is the first round in which reserves enter.
	ReserveRound = 2
)

// An outcome is how a fight ended for the PCs. The outcome of several fights is the highest of these values.
type outcome uint8

const (
	won outcome = iota
	undecided
	stuck // undecided, because the policy found no way on
	lost
	outcomes
)

// A playout is where one goroutine plays the evening, run after run.
type playout struct {
	*core.Playout
	*evening
	choices  rand.PCG // behind Random
	pcs      []view.ID
	fell     []bool          // for each of pcs, in this run
	results  []sceneResult   // for each of scenes, in this run
	terrains []*core.Terrain // the terrain that each of scenes opens with
	policies []core.Policy   // the policy that plays each of scenes
}

func newPlayout(ctx context.Context, e *evening, focus bool) *playout {
	pcs, scenes := pcsOf(e.opening), len(e.scenes)
	p := &playout{
		Playout: core.NewPlayout(ctx, focus), evening: e, pcs: pcs, fell: make([]bool, len(pcs)),
		results: make([]sceneResult, scenes), terrains: make([]*core.Terrain, scenes), policies: make([]core.Policy, scenes),
	}
	p.Random = rand.New(&p.choices)
	return p
}

func pcsOf(s *core.State) (ids []view.ID) {
	for _, u := range s.Units {
		if u.Side() == view.PC && !u.Sheet.Common().Summoned {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// playFight plays the fight in p.State to its end. The round under way counts as the first of MaxRounds.
func (p *playout) playFight(policy core.Policy) (result outcome, round int) {
	last := max(p.round(), 1) + MaxRounds - 1
	result = undecided
	for result == undecided && p.round() <= last {
		result = p.playRound(policy)
	}
	return result, max(1, min(p.round(), last))
}

func (p *playout) round() int { return p.State.Flow.Common().Round }

// playRound gives up on a round that takes more commands than everyone attacking everyone would.
func (p *playout) playRound(policy core.Policy) outcome {
	p.NewRound()
	n, round := len(p.State.Units), p.round()
	for range 4 * (n + 4) * (n + 4) {
		p.noteFalls()
		if result := judge(p.State); result != undecided || p.round() != round {
			return result
		}
		if p.Stopped() || !policy.Step(p.Playout) {
			break
		}
	}
	return stuck
}

func (p *playout) noteFalls() {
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
