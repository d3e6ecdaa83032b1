package fight

import (
	"cmp"
	"math"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// metresTo is the distance between two combatants, with their heights (7.7).
func (u unit) metresTo(other unit) float64 {
	return offset(u.At, other.At).Slant(other.Height - u.Height)
}

// metresToPlace is the distance to a place, which is on the ground.
func (u unit) metresToPlace(at view.Point) float64 { return offset(u.At, at).Slant(u.Height) }

// sayMetres rounds a distance up, so that one which is out of range also reads so.
func sayMetres(metres float64) view.Message { return view.Number(int(math.Ceil(metres))) }

// requireLine requires a line of effect from a combatant to a place (7.1).
func (f fight) requireLine(c *core.Call, from unit, to view.Point) {
	if between, cut := f.barrier(from.At, to); cut && !f.IsNowhere(from.At) && !f.IsNowhere(to) {
		c.Require(false, "7.1", "horror.no_line", between.said(), from.Said())
	}
}

// requireSense requires a sense to search with, and says so if only the map keeps the observer's sight away.
func (f fight) requireSense(c *core.Call, w *watch) {
	switch _, ok := w.bestSense(); {
	case ok || f.IsNowhere(w.target.At) && w.observer.hasSight(w.dark):
	case !w.outOfSight() || !w.observer.hasSight(w.dark):
		c.Require(false, "3.5", "horror.no_sense", w.observer.Said())
	case w.cut:
		c.Require(false, "7.1", "horror.cannot_see", f.obstacle(w))
	default:
		c.Require(false, "7.3", "horror.cannot_see", f.obstacle(w))
	}
}

// looksOneWay reports whether the observer's facing limits its sight at present (7.3).
func (f fight) looksOneWay(observer unit) bool {
	return observer.hasFacing() && (f.flow().Phase == view.ExplorePhase || observer.Is(surprised))
}

func (f fight) isBehind(observer unit, at view.Point) bool {
	return f.looksOneWay(observer) && !offset(observer.At, at).InView(horror.Offset(observer.Facing))
}

// mapDecides reports whether the map says if the target is in the observer's plain view: it does
// unless the GM has, or a concealing effect hides the target from sight anywhere (7.4).
func (f fight) mapDecides(observer, target unit) bool {
	if f.flow().Sight != byLines || f.IsNowhere(observer.At) || f.IsNowhere(target.At) {
		return false
	}
	p := target.pair(observer.id)
	return !p.Exposed && !p.Obscured && !slices.ContainsFunc(target.Concealments, func(c concealment) bool { return c.hidesFrom(sight) })
}

// findInPlainView lets each observer find the sneakers who stand in its plain view (4.2, 7.4).
func (f fight) findInPlainView() {
	if f.flow().Sight != byLines {
		return
	}
	for sneaker := range f.all {
		if !sneaker.Is(sneaking) || !sneaker.Present() {
			continue
		}
		for observer := range f.all {
			if sneaker.mayBeFoundBy(observer, horror.Precise) && (sneaker.pair(observer.id).Exposed || f.mapDecides(observer, sneaker)) {
				w := f.watch(observer, sneaker)
				if l := w.inPlainView(); l != horror.Unlocated {
					f.find(observer, sneaker, l, !f.Quiet && f.located(sneaker, observer) == horror.Precise)
				}
			}
		}
	}
}

// lookAround logs who is seen or lost before the turn passes. Logged later, the place of those lines among
// the turns would tell the players whether someone unknown had acted in between.
func (f fight) lookAround() {
	if !f.Quiet {
		f.findInPlainView()
		f.LogSightings()
	}
}

// mayBeFoundBy reports whether u is sneaking from an observer who has not yet seen it at location l or better.
func (u unit) mayBeFoundBy(observer unit, l horror.Location) bool {
	return observer.id != u.id && observer.up() && u.Present() && u.sneaksFrom(observer) && !u.pair(observer.id).Found.Seen.AtLeast(l)
}

// find records a sighting in plain view as a won location (7.4). The players read what a PC sees. They read that a PC has
// been seen only if the PC also sees the observer (12.15).
func (f fight) find(observer, sneaker unit, l horror.Location, mutual bool) {
	p := f.who(sneaker.id).pair(observer.id)
	if l == horror.Unlocated || p.Found.Seen.AtLeast(l) {
		return
	}
	f.editPair(observer.id, sneaker.id, func(p *pair) { p.Found.add(sight, l) })
	if f.Quiet || p.Exposed || p.Ruling != "" {
		return
	}
	switch {
	case observer.Side == view.PC:
		f.logSighted(observer, sneaker)
	case mutual && f.tellSeen(observer, sneaker):
	default:
		f.LogGM("horror.log_sighted", observer.Said(), sneaker.Said())
	}
}

// logSighted logs that a PC catches sight of someone.
func (f fight) logSighted(pc, target unit) {
	if !f.Unit(pc.id).Hidden() {
		f.Sight(target.id)
	}
	full := view.Say("horror.log_sighted", pc.Said(), target.Said())
	if f.Unit(target.id).Hidden() {
		f.LogBoth(full, view.Say("horror.log_notices_someone", pc.Said()))
	} else {
		f.LogBoth(full, full)
	}
}

// tellSeen tells a sneaking PC that an enemy whom they see has seen them, and reports whether the two are such a pair.
func (f fight) tellSeen(observer, sneaker unit) bool {
	if sneaker.Side != view.PC || observer.Side != view.Enemy || observer.Secret || sneaker.Secret {
		return false
	}
	f.Sight(observer.id)
	f.Log("horror.log_sighted", observer.Said(), sneaker.Said())
	return true
}

// face turns a combatant, or lets it see all round again (7.3).
func (f fight) face(c *core.Call) core.Effect {
	u := f.who(c.Who())
	if c.Keyword("off") {
		return func() {
			f.edit(u.id).Facing = view.Point{}
			c.LogPlace(u.id, view.Say("horror.log_faces_off", u.Said()))
		}
	}
	toward := c.Place()
	if toward == u.At {
		c.Fail("horror.no_direction", u.Said())
	}
	return func() {
		f.edit(u.id).turn(u.At, toward)
		// Only the GM reads this, since an unlocated combatant may stand at the place. The players' map shows the new facing.
		c.LogGM("horror.log_faces", u.Said(), core.Coordinates(toward))
	}
}

// sightOf tells whether an observer's sight reaches a place on the ground.
func sightOf(s *core.State, id view.ID) func(view.Point) bool {
	f := read(s)
	fl, observer := f.flow(), f.who(id)
	if fl.Sight != byLines || !observer.Present() || f.IsNowhere(observer.At) {
		return nil
	}
	reach := observer.sightRange(fl.Dark, horror.Vague)
	isCut := func(view.Point) bool { return false }
	if f.hasTerrain() {
		isCut = f.ground().opaque.CutFrom(observer.At)
	}
	return func(at view.Point) bool {
		return observer.up() && observer.metresToPlace(at) <= reach && !f.isBehind(observer, at) && !isCut(at)
	}
}

// sightRange is how many metres u's working sight can locate as well as l, or less than 0 if it cannot.
func (u unit) sightRange(dark bool, l horror.Location) float64 {
	reach, nearby := -1.0, watch{observer: u, dark: dark}
	for s := range nearby.senses() {
		switch {
		case s.kind() != sight || !s.limit().AtLeast(l):
		case s.Range == 0:
			return math.Inf(1)
		default:
			reach = max(reach, float64(s.Range))
		}
	}
	return reach
}

// useLines lets the map decide what is in plain view, unless the file says otherwise.
func useLines(d *core.Draft) {
	fl := fight{d}.editFlow()
	fl.Sight = cmp.Or(fl.Sight, byLines)
}

func metresBetween(a, b core.Unit) float64 { return unitOf(a).metresTo(unitOf(b)) }

func copyStance(to, from core.Unit) { unitOf(to).stance = unitOf(from).stance }

func (f fight) isCut(a, b view.Point) bool { return f.hasTerrain() && f.ground().walls.Cuts(a, b) }

// coverOf returns the cover that a combatant is in (7.4, 7.7).
func (f fight) coverOf(u unit) (piece, bool) {
	for _, cover := range f.covers() {
		if u.metresToPlace(cover.Corners[0]) <= float64(cover.Radius) {
			return cover, true
		}
	}
	return piece{}, false
}

func (f fight) covers() []piece {
	if !f.hasTerrain() {
		return nil
	}
	return f.ground().covers
}
