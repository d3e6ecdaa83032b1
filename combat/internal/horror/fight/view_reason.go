package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func sightingOf(s *core.State, observer, target view.ID) view.Sighting {
	f := read(s)
	w := f.watch(f.who(observer), f.who(target))
	l, why := w.locate()
	return view.Sighting{
		Location: view.Location(l), Ruling: why == byRuling, Owed: f.flow().owes(observer, target) >= 0,
		Reason: w.reason(l, why, f.obstacle(&w)),
	}
}

// reason is one sentence: the cause, the location, and what a search could add.
func (w *watch) reason(l horror.Location, why cause, obstacle view.Message) view.Message {
	because, result := w.sayCause(why), sayLocation(l)
	if why == byRuling || why == targetAbsent || why == observerOut || l == horror.Precise {
		return view.Say("horror.why", because, result)
	}
	switch {
	case obstacle.IsZero():
	case why == noSense:
		because = obstacle
	default:
		because = view.Say("horror.why_both", obstacle, because)
	}
	if why == bySense {
		result = view.Say("horror.why_unrolled", result)
	}
	if advice := w.advice(l); !advice.IsZero() {
		return view.Say("horror.why_and", because, result, advice)
	}
	return view.Say("horror.why", because, result)
}

// obstacle names what on the map, or which ruling, keeps the target out of plain view, if anything does.
func (f fight) obstacle(w *watch) view.Message {
	switch sees := w.observer.hasSight(w.dark); {
	case w.cut && sees && !w.Exposed:
		between, _ := f.screen(w.observer.At, w.target.At)
		return view.Say("horror.why_cut", between.said())
	case w.barred && w.metres <= float64(max(w.observer.Blindsense, w.observer.Blindsight)):
		between, _ := f.barrier(w.observer.At, w.target.At)
		return view.Say("horror.why_cut", between.said())
	case !sees || w.Exposed:
	case w.behind:
		return view.Say("horror.why_behind", w.target.Said(), w.observer.Said())
	case f.flow().Sight != byLines || !w.target.sneaksFrom(w.observer):
	case w.Obscured:
		return view.Say("horror.why_obscured")
	default:
		if cover, covered := f.coverOf(w.target); covered {
			return view.Say("horror.why_covered", w.target.Said(), cover.said())
		}
	}
	return view.Message{}
}

func (w *watch) sayCause(why cause) view.Message {
	switch why {
	case targetAbsent:
		return view.Say("horror.why_absent", w.target.Said())
	case observerOut:
		return view.Say("horror.why_out", w.observer.Said(), view.Term("state", w.observer.State))
	case byRuling:
		return view.Say("horror.why_ruling")
	case bySense:
		return w.sayTiers()
	case byBlindsight:
		return view.Say("horror.why_blindsight", view.Number(w.observer.Blindsight))
	case byBlindsense:
		return view.Say("horror.why_blindsense", view.Number(w.observer.Blindsense))
	case byPlainView:
		return view.Say("horror.why_exposed", w.target.Said())
	case bySearch:
		return view.Say("horror.why_found", w.observer.Said(), w.target.Said())
	case byListening:
		return view.Say("horror.why_heard", w.observer.Said(), w.target.Said())
	default:
		if w.observer.Is(blind) {
			return view.Say("horror.why_blind", w.observer.Said())
		}
		return view.Say("horror.why_dark", w.observer.Said())
	}
}

// sayTiers compares the best sense with the concealment that gives it the most trouble.
func (w *watch) sayTiers() view.Message {
	r, _ := w.bestSense()
	rank := r.sense.rank()
	margin := func(c concealment) int { return int(rank.Against(c.rank())) - int(c.Tier) }
	var hardest concealment
	concealed := false
	for c := range w.concealments(r.sense.kind()) {
		if !concealed || margin(c) < margin(hardest) {
			hardest, concealed = c, true
		}
	}
	if !concealed {
		return view.Say("horror.why_open", w.target.Said(), r.sense.said())
	}
	name := hardest.said()
	if hardest.Name == "" {
		name = view.Say("horror.stealth_level", view.Number(w.target.Skills[stealth]))
	}
	sense, hiding := sayRanked(r.sense.said(), rank), sayRanked(name, hardest.rank())
	if counts := rank.Against(hardest.rank()); counts != rank.Tier {
		return view.Say("horror.why_raised", sense, sayTier(counts), hiding)
	}
	return view.Say("horror.why_tiers", sense, hiding)
}

// advice says what the observer could still do about a target that it has not located precisely.
func (w *watch) advice(l horror.Location) view.Message {
	r, ok := w.bestSense()
	switch searches := ok && !l.AtLeast(r.afterSearch); {
	case w.cut && !l.AtLeast(w.Found.Seen):
		return view.Say("horror.hope_line")
	case searches && w.locked(searching):
		if !w.locked(listening) && w.observer.canUse(hearing) {
			return view.Say("horror.hope_listen_only")
		}
		return view.Say("horror.hope_locked")
	case searches && !w.inRange(searching):
		return view.Say("horror.hope_far", view.Number(w.observer.noticeRange()))
	case searches:
		return view.Say("horror.hope_search", sayLocation(r.afterSearch))
	case !w.observer.canUse(hearing) || !w.inRange(listening) || w.locked(listening):
		return view.Message{}
	case w.invisibleOrSeenThrough():
		return view.Say("horror.hope_pinpoint")
	case l == horror.Unlocated:
		return view.Say("horror.hope_listen")
	}
	return view.Message{}
}
