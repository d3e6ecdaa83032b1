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
	scores := scoreboard{}
	steps := f.journal.Steps()
	samples := 0
	for n, step := range steps {
		m, err := f.seek(step)
		if err != nil {
			return view.Summary{}, err
		}
		scores.addCombatants(m.state)
		if n > 0 {
			content, err := f.read(step)
			if err != nil {
				return view.Summary{}, err
			}
			scores.addLog(content.Log)
			if n < f.Len() && steps[n+1].Mark.Round == step.Mark.Round {
				continue
			}
			summary.Rounds = append(summary.Rounds, step.Mark.Round)
		}
		scores.sample(core.Board(m.state), samples)
		samples++
	}
	for _, id := range slices.Sorted(maps.Keys(scores)) {
		t := *scores[id]
		t.HP = padded(t.HP, samples)
		if t.Erosion != nil {
			t.Erosion = padded(t.Erosion, samples)
		}
		summary.Combatants = append(summary.Combatants, t)
	}
	return summary, nil
}

// A scoreboard collects how each combatant fares while a summary goes through the steps.
type scoreboard map[view.ID]*view.Tally

func (sb scoreboard) addCombatants(s *core.State) {
	for _, u := range s.Units {
		if sb[u.ID] == nil {
			sb[u.ID] = &view.Tally{ID: u.ID}
		}
		sb[u.ID].Name, sb[u.ID].Side = u.Name(), u.Side()
	}
}

func (sb scoreboard) addLog(log []view.Entry) {
	for _, e := range log {
		by, to := sb[e.By], sb[e.To]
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
func (sb scoreboard) sample(b view.Board, i int) {
	for _, c := range b.Combatants {
		t := sb[c.ID]
		t.HP, t.MaxHP = append(padded(t.HP, i), c.HP.Now), c.HP.Max
		if c.Erosion != nil {
			t.Erosion = append(padded(t.Erosion, i), c.Erosion.Rate)
		}
	}
}

func padded(values []int, length int) []int {
	return append(values, make([]int, length-len(values))...)
}
