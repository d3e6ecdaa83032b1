package horrorfight

import (
	"iter"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A watch is one observer's attention on one target. It is stale after an edit.
type watch struct {
	observer, target fighter
	pair
	metres float64
	dark   bool
	// best is bestSense once it has been worked out: one cell of the grid needs it three times.
	best reading
}

func watching(s *core.State, observer, target fighter) watch {
	return watch{observer: observer, target: target, pair: target.pair(observer.id), metres: observer.At.To(target.At), dark: flowOf(s).Dark}
}

// senses yields the observer's senses that work and reach the target (3.5, 3.6). Naked eyes come last.
func (w *watch) senses() iter.Seq[sense] {
	return func(yield func(sense) bool) {
		for _, s := range w.observer.Senses {
			if w.observer.canUse(s.kind()) && s.reaches(w.metres) && !yield(s) {
				return
			}
		}
		if !w.dark && w.observer.canUse(sight) {
			yield(sense{})
		}
	}
}

func (f fighter) canUse(kind senseKind) bool {
	return (kind != sight || !f.Is(blind)) && (kind != hearing || !f.Is(deaf))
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

// A reading is what one sense makes of the target.
type reading struct {
	sense              sense
	unrolled, searched horror.Location
}

// covers yields what the target has up against a kind of the observer's senses. Sneaking has no name.
func (w *watch) covers(kind senseKind) iter.Seq[concealment] {
	return func(yield func(concealment) bool) {
		for _, c := range w.target.Concealments {
			if c.hidesFrom(kind) && !yield(c) {
				return
			}
		}
		if w.target.sneaksFrom(w.observer) && (!w.Exposed || kind != sight) {
			yield(concealment{Tier: horror.Sneaking(w.target.Skills[stealth]).Tier})
		}
	}
}

// bestSense returns the reading of the sense that does best (2.4). One that does better after a search
// never does worse without one. It reports false if the observer has no sense that can locate.
func (w *watch) bestSense() (best reading, ok bool) {
	if w.best.searched != "" {
		return w.best, true
	}
	for s := range w.senses() {
		ranks := make([]horror.Rank, 0, 4)
		for c := range w.covers(s.kind()) {
			ranks = append(ranks, c.rank())
		}
		r := reading{sense: s}
		r.unrolled, r.searched = (horror.Sense{Rank: s.rank(), Limit: s.limit()}).Locates(ranks...)
		if r.searched == horror.Unlocated {
			continue
		}
		if !ok || !best.searched.AtLeast(r.searched) || best.searched == r.searched && !best.unrolled.AtLeast(r.unrolled) {
			best = r
		}
		ok = true
	}
	w.best = best
	return best, ok
}

func (w *watch) blindly(metres int) bool {
	return metres > 0 && w.metres <= float64(metres) && !w.Blocked
}

// inPlainView is what standing in plain view gives away (4.2).
func (w *watch) inPlainView() horror.Location {
	if !w.Exposed || !w.sees() {
		return horror.Unlocated
	}
	r, _ := w.bestSense()
	return horror.Best(r.unrolled, horror.Vague)
}

// A ground is why an observer locates a target as well as it does.
type ground uint8

const (
	noSense ground = iota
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

// locate works out how well the observer has located the target, and on what ground.
func (w *watch) locate() (horror.Location, ground) {
	switch {
	case w.Ruling != "":
		return w.Ruling, byRuling
	case !w.target.Present():
		return horror.Unlocated, targetAbsent
	case !w.observer.up():
		return horror.Unlocated, observerOut
	}
	best, why := horror.Unlocated, noSense
	consider := func(l horror.Location, g ground) {
		if !best.AtLeast(l) {
			best, why = l, g
		}
	}
	consider(w.inPlainView(), byPlainView)
	if r, ok := w.bestSense(); ok && why == noSense {
		best, why = r.unrolled, bySense
	}
	if w.blindly(w.observer.Blindsight) {
		consider(horror.Precise, byBlindsight)
	}
	if w.blindly(w.observer.Blindsense) {
		consider(horror.Vague, byBlindsense)
	}
	if w.Found.Seen != "" && w.observer.hasSight(w.dark) {
		consider(w.Found.Seen, bySearch)
	}
	if w.observer.canUse(hearing) {
		consider(w.Found.Heard, byListening)
	}
	consider(w.Found.Sensed, bySearch)
	return best, why
}

// hasSight reports whether any of the fighter's sight works, at whatever range.
func (f fighter) hasSight(dark bool) bool {
	nearby := watch{observer: f, dark: dark}
	return nearby.sees()
}

func (w *watch) location() horror.Location {
	l, _ := w.locate()
	return l
}

func located(s *core.State, observer, target fighter) horror.Location {
	if observer.id == target.id {
		return horror.Precise
	}
	w := watching(s, observer, target)
	return w.location()
}

// invisible reports whether the target has an effect up that none of the observer's senses gets past (5.1).
func (w *watch) invisible() bool {
	if w.blindly(w.observer.Blindsight) {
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

// shrouded reports whether the target is invisible, or would be if the observer's senses were worse.
// Listening treats the two alike but for the hider's dice, so that a better sense never hinders (5.3).
func (w *watch) shrouded() bool {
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

func invisibleTo(s *core.State, observer, target fighter) bool {
	w := watching(s, observer, target)
	return observer.id != target.id && w.invisible()
}

// Placed is the best that any PC has located a combatant. The players always know where their side is.
func (*game) Placed(s *core.State, id view.ID) view.Location {
	return view.Location(placed(s, get(s, id)))
}

func placed(s *core.State, target fighter) horror.Location {
	if target.Side != view.Enemy {
		return horror.Precise
	}
	best := horror.Unlocated
	for _, u := range s.Units {
		if pc := of(u); pc.Side == view.PC && !u.Hidden() {
			best = horror.Best(best, located(s, pc, target))
			if best == horror.Precise {
				break
			}
		}
	}
	return best
}
