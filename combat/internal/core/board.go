package core

import (
	"cmp"
	"slices"

	"engage/combat/view"
)

// Board builds the GM's view.
func Board(s *State) view.Board {
	flow := s.Flow.Common()
	b := view.Board{Heading: heading(s, flow.Phase), Combatants: combatants(s), Order: order(s)}
	b.Awaiting, _ = s.Game.Awaited(s)
	if s.Has(flow.Actor) {
		b.Actor = s.Unit(flow.Actor).Name()
	}
	return b
}

func heading(s *State, phase view.Phase) view.Heading {
	rules := s.Game.Rules()
	return view.Heading{System: rules.System, Title: s.Setup.Title, Round: s.Flow.Common().Round, Phase: phase, Phases: slices.Clone(rules.Phases)}
}

func order(s *State) []int {
	var indexes []int
	for _, id := range s.Game.Order(s) {
		indexes = append(indexes, s.index(id))
	}
	return indexes
}

func combatants(s *State) []view.Combatant {
	list := make([]view.Combatant, len(s.Units))
	for i, u := range s.Units {
		sheet, c := u.Sheet.Common(), u.Condition.Common()
		list[i] = view.Combatant{
			Figure: view.Figure{Name: sheet.Name, Side: sheet.Side, State: c.State, Turn: c.Turn, At: new(c.At), Statuses: s.statusViews(c)},
			ID:     u.ID, Secret: sheet.Secret, Card: u.Sheet.IsCard(),
		}
	}
	s.Game.Draw(s, list)
	for i := range list {
		list[i].Health = HealthOf(*list[i].HP)
	}
	return list
}

func (s *State) statusViews(c *Condition) []view.Status {
	var views []view.Status
	for _, status := range c.Statuses {
		kind, _ := s.Game.Rules().status(string(status.Name))
		views = append(views, view.Status{Code: s.statusCode(status), Label: s.SayStatus(status), Left: status.Timer.Said(), Harmful: kind.Harmful})
	}
	for _, m := range c.Mods {
		views = append(views, view.Status{Label: m.Said(), Left: m.Timer.Said(), Harmful: m.Harmful()})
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

// Players builds the players' view from a fight that holds only those whom they know of.
func Players(s *State) view.Players {
	known := s.known()
	phase, actor := s.Game.PublicTurn(known)
	p := view.Players{Heading: heading(s, phase), Order: order(known)}
	if known.Has(actor) {
		p.Actor = known.Unit(actor).Sheet.Common().PublicName()
	}
	for i, c := range combatants(known) {
		p.Figures = append(p.Figures, known.publicFigure(known.Units[i], c.Figure))
	}
	letter(p.Figures)
	return p
}

func (s *State) known() *State {
	known := *s
	known.Units = slices.DeleteFunc(slices.Clone(s.Units), Unit.Hidden)
	return &known
}

// counted reports whether the players count the step. What follows the end of a turn falls in another
// step if someone hidden acts in between, so it never decides: next counts if they know whose it is.
func (c *Call) counted() bool {
	before := c.base.Flow.Common()
	if c.verb.Name != "next" {
		return slices.ContainsFunc(c.log[:c.unsettled], func(e view.Entry) bool { return e.ShownTo(true) })
	}
	if before.Actor != 0 {
		return !c.base.Unit(before.Actor).Hidden()
	}
	phase, _ := c.Game.PublicTurn(c.base.known())
	return phase == before.Phase
}

// publicFigure copies from full, field by field, what the players may know.
func (s *State) publicFigure(u Unit, full view.Figure) view.Figure {
	f := view.Figure{
		Name: u.Sheet.Common().PublicName(), Side: full.Side, State: full.State, Turn: full.Turn,
		Initiative: full.Initiative, Health: full.Health,
	}
	friend := u.Side() != view.Enemy
	statuses := u.Condition.Common().Statuses
	for i, status := range full.Statuses {
		if friend || i < len(statuses) && !statuses[i].Marker {
			if status.Label, _ = s.forPlayers(status.Label); i < len(statuses) && statuses[i].Of != 0 {
				status.Code = string(statuses[i].Name)
			}
			f.Statuses = append(f.Statuses, status)
		}
	}
	location := view.Precise
	if friend {
		f.HP, f.Wounds, f.Erosion, f.Notices = full.HP, full.Wounds, full.Erosion, full.Notices
		if f.Erosion != nil {
			f.Erosion.Return = nil
		}
	} else {
		location = s.Game.Placed(s, u.ID)
	}
	if u.Condition.Common().Present() {
		locate(&f, full, location)
	}
	return f
}

// locate gives f as much of full's place as location allows.
func locate(f *view.Figure, full view.Figure, location view.Location) {
	switch location {
	case view.Precise:
		f.At, f.Engagement, f.Engaged, f.Blockaded = full.At, full.Engagement, full.Engaged, full.Blockaded
	case view.Vague:
		middle := func(n int) int { return n - ((n%view.RoughSpan)+view.RoughSpan)%view.RoughSpan + view.RoughSpan/2 }
		f.At, f.Rough = &view.Point{X: middle(full.At.X), Y: middle(full.At.Y)}, true
	case view.Unlocated:
		f.At = nil
	}
}

// letter names the players' engagements from left to right, so that no gap tells of a hidden one.
func letter(figures []view.Figure) {
	var places []view.Point
	for _, f := range figures {
		if f.Engagement != "" {
			places = append(places, *f.At)
		}
	}
	slices.SortFunc(places, func(a, b view.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) })
	places = slices.Compact(places)
	for i, f := range figures {
		if f.Engagement != "" {
			figures[i].Engagement = Letter(slices.Index(places, *f.At))
		}
	}
}

// Letter counts A, B, ... Z, AA, AB.
func Letter(n int) string {
	if n < 26 {
		return string(rune('A' + n))
	}
	return Letter(n/26-1) + Letter(n%26)
}

// Eyes returns the figures as one combatant locates them.
func Eyes(s *State, detector Detector, observer view.ID) []view.Figure {
	var figures []view.Figure
	for _, c := range combatants(s) {
		f := c.Figure
		if c.ID != observer {
			locate(&f, c.Figure, detector.Sighting(s, observer, c.ID).Location)
		}
		figures = append(figures, f)
	}
	return figures
}
