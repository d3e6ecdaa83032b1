package forecast

import (
	"maps"
	"math"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// totals sums the results of many fights. It holds only whole numbers, so the order in which goroutines finish
// cannot change it.
type totals struct {
	*evening
	runs     int
	outcomes [outcomes]int
	byScene  []sceneTotals
	pcs      []pcTotals
	used     map[core.Action]bool
}

type sceneTotals struct {
	wins    int
	rounds  counts
	erosion int64
}

type pcTotals struct {
	id               view.ID
	falls, deaths    int
	erosion          counts
	backtracks       bool
	lost, lostAtBest int64 // in chanceUnits
}

// chanceUnits is a chance of 1 in fixed point, so that chances can be summed as whole numbers.
const chanceUnits = 1e12

// counts says how many fights gave each value.
type counts map[int]int

func newTotals(e *evening) *totals {
	t := &totals{evening: e, used: map[core.Action]bool{}}
	for range e.scenes {
		t.byScene = append(t.byScene, sceneTotals{rounds: counts{}})
	}
	for _, id := range pcsOf(e.opening) {
		t.pcs = append(t.pcs, pcTotals{id: id, erosion: counts{}})
	}
	return t
}

// merge adds another worker's totals.
func (t *totals) merge(other *totals) {
	t.runs += other.runs
	for i, n := range other.outcomes {
		t.outcomes[i] += n
	}
	for i, from := range other.byScene {
		sc := &t.byScene[i]
		sc.wins, sc.erosion = sc.wins+from.wins, sc.erosion+from.erosion
		sc.rounds.merge(from.rounds)
	}
	for i, from := range other.pcs {
		pc := &t.pcs[i]
		pc.falls, pc.deaths = pc.falls+from.falls, pc.deaths+from.deaths
		pc.lost, pc.lostAtBest = pc.lost+from.lost, pc.lostAtBest+from.lostAtBest
		pc.backtracks = pc.backtracks || from.backtracks
		pc.erosion.merge(from.erosion)
	}
	maps.Copy(t.used, other.used)
}

func (c counts) merge(other counts) {
	for value, n := range other {
		c[value] += n
	}
}

// add counts the run that a playout has just finished.
func (t *totals) add(playout *playout, policy core.Policy) {
	worst := won
	for i, result := range playout.results {
		sc := &t.byScene[i]
		if result.outcome == won {
			sc.wins++
		}
		sc.rounds[result.round]++
		sc.erosion += int64(result.erosion)
		worst = max(worst, result.outcome)
	}
	t.runs++
	t.outcomes[worst]++
	if len(playout.PowersUsed) > len(t.used) {
		maps.Copy(t.used, playout.PowersUsed)
	}
	eroder, erodes := policy.(Eroder)
	for i := range t.pcs {
		pc := &t.pcs[i]
		if playout.fell[i] {
			pc.falls++
		}
		if playout.State.Unit(pc.id).Condition.Common().State == view.Dead {
			pc.deaths++
		}
		if erodes {
			pc.erode(eroder.Aftermath(playout.State, pc.id))
		}
	}
}

func (pc *pcTotals) erode(erosion int, chances *view.Backtrack) {
	pc.erosion[erosion]++
	if chances != nil {
		pc.backtracks = true
		pc.lost += int64(math.Round(chances.Lost * chanceUnits))
		pc.lostAtBest += int64(math.Round(chances.LostAtBest * chanceUnits))
	}
}

func (t *totals) report(o Options) view.Forecast {
	f := view.Forecast{
		System: t.opening.Game.System, Title: t.opening.Setup.Title, Runs: t.runs, Seed: o.Seed, Focus: o.Focus,
		Won: share(t.outcomes[won], t.runs), Lost: share(t.outcomes[lost], t.runs),
		Undecided: share(t.outcomes[undecided]+t.outcomes[stuck], t.runs),
		Rounds:    t.byScene[t.climax].rounds.histogram(), Scenes: t.sceneProspects(), Caveats: t.caveats(),
	}
	for _, pc := range t.pcs {
		p := view.Prospect{Name: t.opening.Unit(pc.id).Name(), Falls: share(pc.falls, t.runs), Dies: share(pc.deaths, t.runs)}
		if len(pc.erosion) > 0 {
			p.Erosion = new(pc.erosion.histogram())
		}
		if all := chanceUnits * float64(t.runs); pc.backtracks {
			p.Backtrack = &view.Backtrack{Lost: float64(pc.lost) / all, LostAtBest: float64(pc.lostAtBest) / all}
		}
		f.PCs = append(f.PCs, p)
	}
	return f
}

func (t *totals) sceneProspects() (prospects []view.SceneProspect) {
	if !t.isScenario() {
		return nil
	}
	for i, sc := range t.scenes {
		p, sum := view.SceneProspect{Title: sc.title, Fight: sc.fight}, t.byScene[i]
		if sc.fight {
			p.Won, p.Rounds = share(sum.wins, t.runs), sum.rounds.histogram()
		}
		if len(t.pcs) > 0 && len(t.pcs[0].erosion) > 0 {
			p.Erosion = new(float64(sum.erosion) / float64(t.runs*len(t.pcs)))
		}
		prospects = append(prospects, p)
	}
	return prospects
}

// share gives a proportion with Wilson's interval, which unlike the normal one is still valid at 0% and 100%.
func share(count, runs int) view.Share {
	const z = 1.959964 // 95% of a normal distribution lies within this many deviations
	k, n := float64(count), float64(runs)
	middle, half := (k+z*z/2)/(n+z*z), z*math.Sqrt(k*(n-k)/n+z*z/4)/(n+z*z)
	s := view.Share{Value: k / n, Low: middle - half, High: middle + half}
	switch count { // rounding must not move an end off its bound
	case 0:
		s.Low = 0
	case runs:
		s.High = 1
	}
	return s
}

func (c counts) histogram() view.Histogram {
	var h view.Histogram
	var sum, fights int64
	for _, value := range slices.Sorted(maps.Keys(c)) {
		h.Bins = append(h.Bins, view.Bin{Value: value, Count: c[value]})
		sum, fights = sum+int64(value)*int64(c[value]), fights+int64(c[value])
	}
	h.Mean = float64(sum) / float64(fights)
	return h
}
