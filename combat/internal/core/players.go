package core

import (
	"cmp"
	"reflect"
	"slices"

	"engage/combat/view"
)

// Players builds the players' view. Hidden combatants are removed first, so nothing in it can depend on them.
func Players(s *State) view.Players {
	known, m := s.stateShownToPlayers().withoutHidden(), s.progress()
	p := view.Players{Heading: heading(known.withKnownTerrain(), m.Phase), Figures: known.publicFigures(), Order: order(known)}
	p.Round = m.Round
	known.addStory(&p.Heading, known.publicLeads(), func(u Unit) string { return u.Sheet.Common().PublicName() })
	if known.Has(m.Actor) {
		p.Actor = known.Unit(m.Actor).Sheet.Common().PublicName()
	}
	return p
}

func (s *State) withoutHidden() *State {
	known := *s
	known.Units = slices.DeleteFunc(slices.Clone(s.Units), Unit.Hidden)
	return &known
}

func public(e view.Entry) bool { return e.ShownTo(true) }

// ToldPlayers reports whether the step from before told the players anything. Their step numbers count only such steps.
func (r Result) ToldPlayers(before *State) bool {
	return slices.ContainsFunc(r.Log, public) || !reflect.DeepEqual(Players(before), Players(r.State))
}

// publicFigures returns everyone as the players see them. S must hold nobody hidden.
func (s *State) publicFigures() []view.Figure {
	var figures []view.Figure
	for i, c := range combatants(s) {
		figures = append(figures, s.publicFigure(s.Units[i], c.Figure))
	}
	letterEngagements(figures)
	return figures
}

// publicFigure copies from full, field by field, what the players may know.
func (s *State) publicFigure(u Unit, full view.Figure) view.Figure {
	c := u.Condition.Common()
	f := view.Figure{Name: u.Sheet.Common().PublicName(), Side: full.Side, Turn: full.Turn, Initiative: full.Initiative}
	location := view.Precise
	if u.Side() == view.Enemy {
		seen := s.lastSeen(u)
		f.State, f.Health, f.Statuses = seen.State, seen.Health, s.publicStatuses(seen.Statuses, nil)
		location = s.Game.Placed(s, u.ID)
	} else {
		f.State, f.Health, f.Statuses = full.State, full.Health, s.publicStatuses(c.Statuses, c.Mods)
		f.HP, f.Wounds, f.Erosion, f.Notices = full.HP, full.Wounds, full.Erosion, full.Notices
		f.Counters, f.Invisible = full.Counters, full.Invisible
		if f.Erosion != nil {
			f.Erosion.Return = nil
		}
	}
	f.LeftBehind = full.LeftBehind && f.State == view.Dead
	if c.Present() {
		locate(&f, full, location)
	}
	return f
}

// publicStatuses words statuses with the names that the players know.
func (s *State) publicStatuses(statuses []Status, mods []Mod) []view.Status {
	views := s.statusViews(statuses, mods)
	for i := range views {
		views[i].Left, _ = s.forPlayers(views[i].Left)
	}
	for i, status := range statuses {
		if status.Of != 0 {
			views[i].Label, _ = s.forPlayers(views[i].Label)
		}
		if status.Of != 0 && status.Rank == 0 { // the code of a ranked one names nobody
			views[i].Code, _ = CutStatus(views[i].Code)
		}
	}
	return views
}

// letterEngagements letters the engagements afresh from left to right, since a skipped letter would
// give a hidden one away.
func letterEngagements(figures []view.Figure) {
	var places []view.Point
	for _, f := range figures {
		if f.Engagement != "" {
			places = append(places, *f.At)
		}
	}
	slices.SortFunc(places, leftToRight)
	places = slices.Compact(places)
	for i, f := range figures {
		if f.Engagement != "" {
			figures[i].Engagement = Letter(slices.Index(places, *f.At))
		}
	}
}

// addPlayersNames notes what the players call each of the GM's combatants, and its engagement.
func (s *State) addPlayersNames(all []view.Combatant) {
	letters := s.tableLetters(all)
	for i, u := range s.Units {
		c := &all[i]
		if theirs := u.Sheet.Common().PublicName(); theirs != c.Name && !u.Hidden() {
			c.KnownAs = theirs
		}
		if c.Engagement != "" {
			c.TableLetter = letters[*c.At]
		}
	}
}

// TableLetters returns the letter of the engagement at each place, as view.Combatant has it.
func (s *State) TableLetters() map[view.Point]string { return s.tableLetters(combatants(s)) }

func (s *State) tableLetters(all []view.Combatant) map[view.Point]string {
	var places []view.Point
	for _, c := range all {
		if c.Engagement != "" {
			places = append(places, *c.At)
		}
	}
	if len(places) == 0 {
		return nil
	}
	letters := map[view.Point]string{}
	for _, f := range s.stateShownToPlayers().withoutHidden().publicFigures() {
		if f.Engagement != "" {
			letters[*f.At] = f.Engagement
		}
	}
	slices.SortFunc(places, leftToRight)
	for _, at := range places {
		if letters[at] == "" {
			letters[at] = Letter(len(letters))
		}
	}
	return letters
}

func leftToRight(a, b view.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }
