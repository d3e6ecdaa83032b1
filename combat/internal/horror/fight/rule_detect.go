package fight

import (
	"iter"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A watch holds what is needed to work out how well one observer locates one target.
// It goes stale when either is edited.
type watch struct {
	observer, target unit
	pair
	metres float64
	dark   bool
	// cut is set when a wall or a shut door is between them (7.1), and behind when the target is outside
	// the observer's facing (7.3).
	cut, behind bool
	// barred is set when there is no line of effect, which a shut window also stops (12.12).
	barred bool
	// uncovered is set when the target is in plain view of any sight that reaches it (4.2, 7.4).
	uncovered bool
	// best caches bestSense, which one cell of the grid needs three times.
	best reading
}

func (f fight) watch(observer, target unit) watch {
	w := watch{
		observer: observer, target: target, pair: target.pair(observer.id), metres: observer.metresTo(target), dark: f.flow().Dark,
		barred: f.isCut(observer.At, target.At), behind: f.isBehind(observer, target.At),
	}
	w.cut = w.barred && f.ground().opaque.Cuts(observer.At, target.At)
	w.uncovered = w.Exposed
	if !w.cut && f.mapDecides(observer, target) {
		_, covered := f.coverOf(target)
		w.uncovered = !covered
	}
	return w
}

// outOfSight reports whether the map keeps all sight from the target. The GM's expose overrules it (7.4).
func (w *watch) outOfSight() bool { return (w.cut || w.behind) && !w.Exposed }

// senses yields the observer's senses that work and reach the target (3.5, 3.6, 7.1, 7.3). Naked eyes come last.
func (w *watch) senses() iter.Seq[sense] {
	return func(yield func(sense) bool) {
		for _, s := range w.observer.Senses {
			if w.observer.canUse(s.kind()) && (s.kind() != sight || !w.outOfSight()) && s.reaches(w.metres) && !yield(s) {
				return
			}
		}
		if (!w.dark || w.observer.seesInDark()) && !w.outOfSight() && w.observer.canUse(sight) {
			yield(sense{})
		}
	}
}

func (u unit) canUse(kind senseKind) bool {
	return (kind != sight || !u.Is(blind)) && (kind != hearing || !u.Is(deaf))
}

// sees reports whether the observer has any sight that reaches the target's place.
func (w *watch) sees() bool {
	for s := range w.senses() {
		if s.kind() == sight && s.limit() != horror.Unlocated {
			return true
		}
	}
	return false
}

// A reading is how well one sense locates the target, without a roll and after a won search.
type reading struct {
	sense                    sense
	withoutRoll, afterSearch horror.Location
}

// concealments yields what hides the target from one kind of sense. Sneaking is yielded as a concealment
// with no name.
func (w *watch) concealments(kind senseKind) iter.Seq[concealment] {
	return func(yield func(concealment) bool) {
		for _, c := range w.target.Concealments {
			if c.hidesFrom(kind) && !yield(c) {
				return
			}
		}
		if w.target.sneaksFrom(w.observer) && (!w.uncovered || kind != sight) {
			yield(concealment{Tier: horror.Sneaking(w.target.Skills[stealth]).Tier})
		}
	}
}

// bestSense returns the reading of the sense that does best after a search (2.4), which is also the
// best without a roll. It reports false if the observer has no sense that can locate.
func (w *watch) bestSense() (best reading, ok bool) {
	if w.best.afterSearch != "" {
		return w.best, true
	}
	for s := range w.senses() {
		ranks := make([]horror.Rank, 0, 4)
		for c := range w.concealments(s.kind()) {
			ranks = append(ranks, c.rank())
		}
		r := reading{sense: s}
		r.withoutRoll, r.afterSearch = (horror.Sense{Rank: s.rank(), Limit: s.limit()}).Locates(ranks...)
		if r.afterSearch == horror.Unlocated {
			continue
		}
		if !ok || !best.afterSearch.AtLeast(r.afterSearch) || best.afterSearch == r.afterSearch && !best.withoutRoll.AtLeast(r.withoutRoll) {
			best = r
		}
		ok = true
	}
	w.best = best
	return best, ok
}

// inBlindRange reports whether blindsight or blindsense of this range reaches the target (3.6).
func (w *watch) inBlindRange(metres int) bool {
	return metres > 0 && w.metres <= float64(metres) && !w.Blocked && !w.barred
}

// inPlainView is how well the observer locates the target just because it is in plain view (4.2).
func (w *watch) inPlainView() horror.Location {
	if !w.uncovered || !w.sees() {
		return horror.Unlocated
	}
	r, _ := w.bestSense()
	return horror.Best(r.withoutRoll, horror.Vague)
}

// A cause is why an observer locates a target as well as it does.
type cause uint8

const (
	noSense cause = iota
	targetAbsent
	observerOut
	byRuling
	bySense
	byBlindsight
	byBlindsense
	byPlainView
	bySearch
	byListening
)

// locate works out how well the observer has located the target, and why.
func (w *watch) locate() (horror.Location, cause) {
	switch {
	case w.Ruling != "":
		return w.Ruling, byRuling
	case !w.target.Present():
		return horror.Unlocated, targetAbsent
	case !w.observer.up():
		return horror.Unlocated, observerOut
	}
	best, why := horror.Unlocated, noSense
	consider := func(l horror.Location, by cause) {
		if !best.AtLeast(l) {
			best, why = l, by
		}
	}
	consider(w.inPlainView(), byPlainView)
	if r, ok := w.bestSense(); ok && why == noSense {
		best, why = r.withoutRoll, bySense
	}
	if w.inBlindRange(w.observer.Blindsight) {
		consider(horror.Precise, byBlindsight)
	}
	if w.inBlindRange(w.observer.Blindsense) {
		consider(horror.Vague, byBlindsense)
	}
	if w.Found.Seen != "" && (!w.cut || w.Exposed) && w.observer.hasSight(w.dark) {
		consider(w.Found.Seen, bySearch)
	}
	if w.observer.canUse(hearing) {
		consider(w.Found.Heard, byListening)
	}
	consider(w.Found.Sensed, bySearch)
	return best, why
}

// hasSight reports whether any of the unit's sight works, at whatever range.
func (u unit) hasSight(dark bool) bool {
	nearby := watch{observer: u, dark: dark}
	return nearby.sees()
}

func (w *watch) location() horror.Location {
	l, _ := w.locate()
	return l
}

func (f fight) located(observer, target unit) horror.Location {
	if observer.id == target.id {
		return horror.Precise
	}
	w := f.watch(observer, target)
	return w.location()
}

// invisible reports whether the target has a concealment on that none of the observer's senses gets past (5.1).
func (w *watch) invisible() bool {
	if w.inBlindRange(w.observer.Blindsight) {
		return false
	}
	for _, c := range w.target.Concealments {
		if !c.Off && !w.pierces(c) {
			return true
		}
	}
	return false
}

func (w *watch) pierces(c concealment) bool {
	for s := range w.senses() {
		if s.rank().Outranks(c.rank()) || !c.hidesFrom(s.kind()) && s.limit() == horror.Precise {
			return true
		}
	}
	return false
}

// invisibleOrSeenThrough reports whether the target is invisible, or would be if the observer's senses were worse.
// A listener can pinpoint it in both cases; otherwise a better sense would be a handicap (5.3).
func (w *watch) invisibleOrSeenThrough() bool {
	for _, c := range w.target.Concealments {
		if c.hidesFrom(sight) || !c.Off && w.outranks(c) {
			return true
		}
	}
	return w.invisible()
}

func (w *watch) outranks(c concealment) bool {
	for s := range w.senses() {
		if s.rank().Outranks(c.rank()) {
			return true
		}
	}
	return false
}

func (f fight) invisibleTo(observer, target unit) bool {
	if observer.id == target.id || len(target.Concealments) == 0 {
		return false
	}
	w := f.watch(observer, target)
	return w.invisible()
}

// placed returns the best location that any PC has for a combatant. The players always know where their own side is.
func placed(s *core.State, id view.ID) view.Location {
	f := read(s)
	return view.Location(f.locatedByPCs(f.who(id)))
}

func (f fight) locatedByPCs(target unit) horror.Location {
	if target.Side != view.Enemy {
		return horror.Precise
	}
	best := horror.Unlocated
	for _, u := range f.Units {
		if pc := unitOf(u); pc.Side == view.PC && !u.Hidden() {
			best = horror.Best(best, f.located(pc, target))
			if best == horror.Precise {
				break
			}
		}
	}
	return best
}

// logIfLocated logs something that a combatant does, for the players too if any PC has located it.
func (f fight) logIfLocated(u unit, m view.Message) {
	switch {
	case f.Quiet:
	case f.locatedByPCs(u) == horror.Unlocated:
		f.LogBoth(m, view.Message{})
	default:
		f.LogBoth(m, m)
	}
}

// hiddenFromPlayers reports whether the players cannot tell what becomes of a combatant.
func (f fight) hiddenFromPlayers(u unit) bool {
	return f.Unit(u.id).Hidden() || f.locatedByPCs(u) == horror.Unlocated
}
