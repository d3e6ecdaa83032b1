package core

import (
	"slices"

	"engage/combat/view"
)

// Board builds the GM's view.
func Board(s *State) view.Board {
	flow := s.Flow.Common()
	b := view.Board{Heading: heading(s, flow.Phase), Combatants: combatants(s), Order: order(s)}
	if s.isKnown {
		for i, figure := range s.publicFigures() {
			if c := &b.Combatants[i]; s.IsStandIn(c.ID) {
				c.Figure, c.Stats = figure, nil
			}
		}
	}
	b.SceneNote, b.Scenes = s.scene().Note, s.sceneViews()
	s.addStory(&b.Heading, s.Setup.Leads, Unit.Name)
	s.addPlayersNames(b.Combatants)
	b.Awaiting, _ = s.Game.Awaited(s)
	if s.Has(flow.Actor) {
		b.Actor = s.Unit(flow.Actor).Name()
	}
	return b
}

func heading(s *State, phase view.Phase) view.Heading {
	game := s.Game
	return view.Heading{
		System: game.System, Title: s.Setup.Title, Round: s.Flow.Common().Round, Phase: phase, Phases: slices.Clone(game.Phases),
		Scene: s.scene().Title, Terrain: s.terrainViews(),
	}
}

// addStory completes a heading with the chapter and the leads. NameOf gives the name by which its viewer knows a PC.
func (s *State) addStory(h *view.Heading, leads []Lead, nameOf func(Unit) string) {
	h.Chapter, h.Leads = s.Chapter(), s.leadViews(leads)
	for _, u := range s.yetToTry() {
		h.YetToTry = append(h.YetToTry, nameOf(u))
	}
	if with := s.scene().With; h.Chapter != "" {
		h.MasterScene = with.Master
		if player := s.scenePlayer(with); player.ID != 0 {
			h.ScenePlayer = nameOf(player)
		}
	}
}

func order(s *State) []int {
	// A single fight lists its reserves and those who have left. A scenario lists only who is on the scene.
	singleFight := s.Setup.Scene == 0 && s.Flow.Common().Phase != view.ScenePhase
	var indexes []int
	for _, id := range s.Game.Order(s) {
		if u := s.Unit(id); u.Condition.Common().Present() || singleFight && !u.isPlanned() {
			indexes = append(indexes, s.index(id))
		}
	}
	return indexes
}

func combatants(s *State) []view.Combatant {
	list := make([]view.Combatant, len(s.Units))
	for i, u := range s.Units {
		sheet, c := u.Sheet.Common(), u.Condition.Common()
		hp := s.Game.HP(u)
		list[i] = view.Combatant{
			Figure: view.Figure{
				Name: sheet.Name, Side: sheet.Side, State: c.State, Turn: c.Turn, HP: &hp, Health: HealthOf(hp),
				At: new(c.At), Statuses: s.statusViews(c.Statuses, c.Mods),
			},
			ID: u.ID, Secret: sheet.Secret, Card: u.Sheet.IsCard(), Planned: u.isPlanned(),
		}
		list[i].LeftBehind, list[i].Unmet = c.isLeftBehind(), u.isUnmet()
	}
	s.Game.Draw(s, list)
	return list
}

func (s *State) statusViews(statuses []Status, mods []Mod) []view.Status {
	var views []view.Status
	for _, status := range statuses {
		views = append(views, s.statusView(status))
	}
	for _, m := range mods {
		views = append(views, view.Status{Label: m.Said(), Left: s.sayTimer(m.Timer), Harmful: m.Harmful()})
	}
	return views
}

// HealthOf puts HP into a word.
func HealthOf(hp view.Gauge) view.Health {
	switch {
	case hp.Now <= 0:
		return view.Fallen
	case hp.Now >= hp.Max:
		return view.Unhurt
	case hp.Now*3 > hp.Max*2:
		return view.Grazed
	case hp.Now*3 > hp.Max:
		return view.Wounded
	}
	return view.Critical
}

// locate gives f as much of full's place as location allows.
func locate(f *view.Figure, full view.Figure, location view.Location) {
	f.Facing, f.Height = nil, 0
	switch location {
	case view.Precise:
		f.Facing, f.Height = full.Facing, full.Height
		f.At, f.Engagement, f.Engaged, f.Blockaded = full.At, full.Engagement, full.Engaged, full.Blockaded
	case view.Vague:
		middle := func(n int) int { return n - ((n%view.RoughSpan)+view.RoughSpan)%view.RoughSpan + view.RoughSpan/2 }
		f.At, f.Rough = &view.Point{X: middle(full.At.X), Y: middle(full.At.Y)}, true
	case view.Unlocated:
		f.At = nil
	}
}

// Letter returns the nth of A, B, ... Z, AA, AB, counted from 0.
func Letter(n int) string {
	if n < 26 {
		return string(rune('A' + n))
	}
	return Letter(n/26-1) + Letter(n%26)
}

// Eyes returns the figures as one combatant locates them.
func Eyes(s *State, observer view.ID) []view.Figure {
	var figures []view.Figure
	for _, c := range combatants(s) {
		f := c.Figure
		if c.ID != observer {
			locate(&f, c.Figure, s.Game.Sight.Sighting(s, observer, c.ID).Location)
		}
		figures = append(figures, f)
	}
	return figures
}
