package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// sightOf returns what a combatant can see, or nil where the map does not decide that.
func (v fightView) sightOf(id view.ID) *mapview.Sight {
	i := v.index(id)
	if i < 0 {
		return nil
	}
	c, sees := v.board.Combatants[i], v.Snapshot.SightOf(id)
	if sees == nil {
		return nil
	}
	return &mapview.Sight{Sees: sees, Legend: view.Say("map.sight_of", view.Name(c.Name)), Hostile: c.Side == view.Enemy}
}

// moverAt returns who stands at a place: the selected one if they do, and otherwise the actor.
func (v fightView) moverAt(at view.Point) (view.Combatant, bool) {
	for _, id := range [...]view.ID{v.selected, v.prompt.Who} {
		if i := v.index(id); i >= 0 && v.board.Combatants[i].At != nil && *v.board.Combatants[i].At == at {
			return v.board.Combatants[i], true
		}
	}
	return view.Combatant{}, false
}

// sightToAvoid returns all that the opponents of a sneaker at a place can see, or nil if no sneaker is there.
// It remembers its answers, since every key asks the same of each cell.
func (v fightView) sightToAvoid(at view.Point) *mapview.Sight {
	mover, ok := v.moverAt(at)
	if !ok || !slices.ContainsFunc(mover.Statuses, func(s view.Status) bool { return s.Code == "sneaking" }) {
		return nil
	}
	var watchers []func(view.Point) bool
	for _, c := range v.board.Combatants {
		if !c.Side.Opposes(mover.Side) {
			continue
		}
		if sees := v.Snapshot.SightOf(c.ID); sees != nil {
			watchers = append(watchers, sees)
		}
	}
	if len(watchers) == 0 {
		return nil
	}
	anyoneSees := func(at view.Point) bool {
		return slices.ContainsFunc(watchers, func(sees func(view.Point) bool) bool { return sees(at) })
	}
	return &mapview.Sight{Sees: mapview.Remembering(anyoneSees), Legend: view.Say("map.watched"), Hostile: true}
}

// sayExposures words where a mover would be seen, and then where heard. Those who notice at one place share a line.
func sayExposures(pen pane.Pen, exposures []view.Exposure) (lines []canvas.Line) {
	for _, seen := range [...]bool{true, false} {
		rest := slices.DeleteFunc(slices.Clone(exposures), func(e view.Exposure) bool { return e.Seen != seen })
		for len(rest) > 0 {
			first := rest[0]
			var names []view.Message
			for ; len(rest) > 0 && rest[0].At == first.At; rest = rest[1:] {
				names = append(names, view.Name(rest[0].By))
			}
			glyph, style := mapview.ExposureMark(first)
			said := view.Say("map.exposed_at", mapview.SayExposure(seen, view.List(names...)), view.Text("("+pointText(first.At)+")"))
			lines = append(lines, append(pane.Words(glyph+" ", style|canvas.Bold), pen.Say(said, style)...))
		}
	}
	return lines
}
