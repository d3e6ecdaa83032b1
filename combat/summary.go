package combat

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// Summary adds up the steps in force.
func (f *Fight) Summary() (view.Summary, error) {
	var summary view.Summary
	tallies := tallies{}
	steps := f.journal.Steps()
	samples := 0
	for n, step := range steps {
		m, err := f.seek(step)
		if err != nil {
			return view.Summary{}, err
		}
		tallies.enlist(m.state)
		if n > 0 {
			content, err := f.read(step)
			if err != nil {
				return view.Summary{}, err
			}
			tallies.count(content.Log)
			if n < f.Len() && steps[n+1].Mark.Round == step.Mark.Round {
				continue
			}
			summary.Rounds = append(summary.Rounds, step.Mark.Round)
		}
		tallies.sample(core.Board(m.state), samples)
		samples++
	}
	for _, id := range slices.Sorted(maps.Keys(tallies)) {
		t := *tallies[id]
		t.HP = padded(t.HP, samples)
		if t.Erosion != nil {
			t.Erosion = padded(t.Erosion, samples)
		}
		summary.Combatants = append(summary.Combatants, t)
	}
	return summary, nil
}

type tallies map[view.ID]*view.Tally

func (ts tallies) enlist(s *core.State) {
	for _, u := range s.Units {
		if ts[u.ID] == nil {
			ts[u.ID] = &view.Tally{ID: u.ID}
		}
		ts[u.ID].Name, ts[u.ID].Side = u.Name(), u.Side()
	}
}

func (ts tallies) count(log []view.Entry) {
	for _, e := range log {
		by, to := ts[e.By], ts[e.To]
		if by != nil && e.Event == view.RollEvent {
			by.BestRoll = max(by.BestRoll, e.Amount)
		}
		if by != nil && e.Event == view.HarmEvent {
			by.Dealt += e.Amount
		}
		if to != nil && e.Event == view.HarmEvent {
			to.Taken += e.Amount
		}
	}
}

// sample notes everyone's HP and erosion as their value number i.
func (ts tallies) sample(b view.Board, i int) {
	for _, c := range b.Combatants {
		t := ts[c.ID]
		t.HP, t.MaxHP = append(padded(t.HP, i), c.HP.Now), c.HP.Max
		if c.Erosion != nil {
			t.Erosion = append(padded(t.Erosion, i), c.Erosion.Rate)
		}
	}
}

func padded(values []int, length int) []int {
	return append(values, make([]int, length-len(values))...)
}
