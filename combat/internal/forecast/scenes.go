package forecast

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A scene is one that a forecast plays. A single fight is one scene, under way.
type scene struct {
	title   string
	planned bool      // it has yet to open
	fight   bool      // it has enemies
	climax  bool      // it is in the chapter of that name
	opener  string    // the command that opens it
	cast    []view.ID // those in reserve who may join it, in rising order
	// guests are those of the cast who are left out of play until it opens.
	guests []core.Unit
}

// An evening is all that is left to play, in order.
type evening struct {
	opening *core.State
	start   *core.State // the opening without the scenes' guests
	scenes  []scene
	climax  int       // the index of the first fight of the climax, or else of the last fight, or -1
	billed  []view.ID // those whom a scene's lineup names
}

func eveningOf(s *core.State) *evening {
	e := &evening{opening: s, climax: -1}
	for i, planned := range s.Setup.Scenes {
		if planned.IsAhead() {
			next := scene{title: planned.Title, planned: true, climax: s.ChapterOf(i) == view.Climax, opener: "scene with all", cast: reservesOf(s, planned.Title)}
			next.fight = slices.ContainsFunc(next.cast, func(id view.ID) bool { return s.Unit(id).Side() == view.Enemy })
			if planned.With.IsGiven() && !next.fight { // the whole party comes to a fight, whoever opens its scene
				next.opener = "scene"
			}
			e.scenes, e.billed = append(e.scenes, next), append(e.billed, planned.With.Named...)
		}
	}
	now := scene{title: s.Setup.Title, fight: true, climax: s.Chapter() == view.Climax, cast: reservesOf(s, "")}
	if n := s.Setup.Scene; n > 0 {
		now.title = s.Setup.Scenes[n-1].Title
	}
	// While scenes are still planned, enemies in reserve may be meant for any of them, so they do not make this scene a fight.
	flow := s.Flow.Common()
	joined := len(e.scenes) == 0 || flow.Round > 0 || slices.ContainsFunc(s.Units, isStandingEnemy)
	if stage, _ := now.stage(s); joined && flow.Phase != view.Over && judge(stage) == undecided {
		e.scenes = slices.Insert(e.scenes, 0, now)
	}
	for i, each := range e.scenes {
		if each.fight {
			e.climax = i
			if each.climax {
				break
			}
		}
	}
	e.setGuestsAside()
	return e
}

// setGuestsAside keeps each planned scene's guests for it. Every command passes over every combatant, so each scene would
// otherwise take longer for all the others.
func (e *evening) setGuestsAside() {
	units := slices.Clone(e.opening.Units)
	for i := range e.scenes {
		sc := &e.scenes[i]
		units = slices.DeleteFunc(units, func(u core.Unit) bool {
			waits := sc.planned && sc.casts(u.ID) && e.isGuest(u)
			if waits {
				sc.guests = append(sc.guests, u)
			}
			return waits
		})
	}
	e.start = withUnits(e.opening, units)
}

// isGuest reports whether a combatant has a part in one scene at most.
func (e *evening) isGuest(u core.Unit) bool {
	return (u.Side() != view.PC || u.Sheet.Common().Summoned) && !slices.Contains(e.billed, u.ID)
}

// withoutPast drops the scenes before the one under way, and their guests. One stays if a status or a timer depends on it.
func (e *evening) withoutPast(s *core.State) *core.State {
	var remembered []view.ID
	for _, u := range s.Units {
		for _, status := range u.Condition.Common().Statuses {
			remembered = append(remembered, status.Of)
		}
		for timer := range u.Condition.Common().Timers {
			remembered = append(remembered, timer.Of)
		}
	}
	d := withUnits(s, slices.DeleteFunc(slices.Clone(s.Units), func(u core.Unit) bool {
		c := u.Condition.Common()
		return !c.Present() && c.State != view.Reserve && e.isGuest(u) && !slices.Contains(remembered, u.ID)
	})).Draft()
	setup := d.EditSetup()
	setup.Scenes, setup.Scene = setup.Scenes[setup.Scene-1:], 1
	return d.Commit()
}

func isStandingEnemy(u core.Unit) bool {
	return u.Side() == view.Enemy && u.Condition.Common().State == view.Up
}

// reservesOf lists those who wait for a planned scene, or with "" for none.
func reservesOf(s *core.State, title string) (ids []view.ID) {
	for _, u := range s.Units {
		if u.Condition.Common().State == view.Reserve && words.Fold(u.Sheet.Common().Scene) == words.Fold(title) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (sc scene) casts(id view.ID) bool {
	_, found := slices.BinarySearch(sc.cast, id)
	return found
}

// stage sets aside the reserves of other scenes, so that no policy brings them in and no fight waits for them.
func (sc scene) stage(s *core.State) (stage *core.State, aside []core.Unit) {
	var staying []core.Unit
	for _, u := range s.Units {
		if u.Condition.Common().State == view.Reserve && !sc.casts(u.ID) {
			aside = append(aside, u)
		} else {
			staying = append(staying, u)
		}
	}
	return withUnits(s, staying), aside
}

func withUnits(s *core.State, units []core.Unit) *core.State {
	changed := *s
	changed.Units = units
	return &changed
}

func including(s *core.State, others []core.Unit) *core.State {
	units := slices.Concat(s.Units, others)
	slices.SortFunc(units, func(a, b core.Unit) int { return cmp.Compare(a.ID, b.ID) })
	return withUnits(s, units)
}

// isScenario reports whether any scene has yet to open. If none has, the report is a single fight's.
func (e *evening) isScenario() bool { return e.scenes[len(e.scenes)-1].planned }

// features reports whether a combatant has a part in what is left.
func (e *evening) features(u core.Unit) bool {
	c := u.Condition.Common()
	return c.Alive() && !e.scenes[0].planned ||
		e.isScenario() && u.Side() == view.PC && c.State != view.Dead ||
		slices.ContainsFunc(e.scenes, func(sc scene) bool { return sc.casts(u.ID) })
}

// comesLate reports whether a combatant enters a fight that has begun.
func (e *evening) comesLate(u core.Unit) bool {
	return slices.ContainsFunc(e.scenes, func(sc scene) bool {
		return sc.fight && sc.casts(u.ID) && (!sc.planned || u.Sheet.Common().Late)
	})
}

// A sceneResult is how one scene went in one run.
type sceneResult struct {
	outcome outcome
	round   int // in which its fight ended
	erosion int // of all the PCs together, once they have entered
}

// play plays the evening once. It leaves the end in p.State, and each scene's result in p.results. The story goes on
// after a defeat, so that every run has figures for every scene.
func (p *playout) play(policy core.Policy, seed uint64) {
	p.Start(p.start, seed)
	p.choices.Seed(seed, ^seed)
	clear(p.fell)
	for i, sc := range p.scenes {
		result := sceneResult{outcome: won, round: 1}
		opened := !sc.planned || !p.Stopped() && p.openScene(i)
		if eroder, erodes := policy.(Eroder); erodes && p.isScenario() {
			for _, id := range p.pcs {
				erosion, _ := eroder.Aftermath(p.State, id)
				result.erosion += erosion
			}
		}
		switch {
		case !opened:
			result.outcome = stuck
		case sc.fight:
			result.outcome, result.round = p.playScene(i, policy)
		}
		p.results[i] = result
	}
}

func (p *playout) openScene(i int) bool {
	p.State = including(p.State, p.scenes[i].guests)
	if p.State.Game.Scenes.InFight(p.State) && !p.Try(0, "end") || !p.Try(0, p.scenes[i].opener) {
		return false
	}
	opened := p.withoutPast(p.State)
	// Every run shares the terrain that the first one made, since the ways across it are slow to work out.
	p.terrains[i] = cmp.Or(p.terrains[i], opened.Terrain)
	opened.Terrain = p.terrains[i]
	p.State = opened
	return true
}

func (p *playout) playScene(i int, policy core.Policy) (result outcome, round int) {
	if !p.State.HasScenes() {
		return p.playFight(policy)
	}
	if p.policies[i] == nil { // the evening's policy would count on the combatants who are set aside
		stage, _ := p.scenes[i].stage(p.opening)
		p.policies[i] = stage.Game.Forecast.Policy(stage)
	}
	var aside []core.Unit
	p.State, aside = p.scenes[i].stage(p.State)
	if start := p.State.Game.Forecast.StartFight; start != nil {
		start(p.Playout, i == p.climax)
	}
	result, round = p.playFight(p.policies[i])
	p.State = including(p.State, aside)
	return result, round
}
