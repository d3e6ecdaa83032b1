package horrorfight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

func (*game) Sighting(s *core.State, observer, target view.ID) view.Sighting {
	w := watching(s, get(s, observer), get(s, target))
	l, why := w.locate()
	return view.Sighting{
		Location: view.Location(l), Ruling: why == byRuling, Owed: flowOf(s).owes(observer, target) >= 0,
		Reason: w.reason(l, why),
	}
}

// sayLocation and sayNature spell their keys out, which saves the grid an allocation for each word.
func sayLocation(l horror.Location) view.Message {
	switch l {
	case horror.Precise:
		return view.Say("location.precise")
	case horror.Vague:
		return view.Say("location.vague")
	default:
		return view.Say("location.unlocated")
	}
}

func sayNature(n horror.Nature) view.Message {
	switch n {
	case horror.Tech:
		return view.Say("value.tech")
	case horror.Magic:
		return view.Say("value.magic")
	case horror.Anomalous:
		return view.Say("value.anomalous")
	default:
		return view.Say("value.natural")
	}
}

// reason is one sentence: the ground, the location, and what a search could add.
func (w *watch) reason(l horror.Location, why ground) view.Message {
	cause, result := w.cause(why), sayLocation(l)
	if why == byRuling || why == targetAbsent || why == observerOut || l == horror.Precise {
		return view.Say("horror.why", cause, result)
	}
	if why == bySense {
		result = view.Say("horror.why_unrolled", result)
	}
	if hope := w.hope(l); !hope.IsZero() {
		return view.Say("horror.why_and", cause, result, hope)
	}
	return view.Say("horror.why", cause, result)
}

func (w *watch) cause(why ground) view.Message {
	switch why {
	case targetAbsent:
		return view.Say("horror.why_absent", w.target.Said())
	case observerOut:
		return view.Say("horror.why_out", w.observer.Said(), view.Term("state", w.observer.State))
	case byRuling:
		return view.Say("horror.why_ruling")
	case bySense:
		return w.tiers()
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

// tiers compares the best sense with the concealment that gives it the most trouble.
func (w *watch) tiers() view.Message {
	r, _ := w.bestSense()
	rank := r.sense.rank()
	margin := func(c concealment) int { return int(rank.Against(c.rank())) - int(c.Tier) }
	var hardest concealment
	covered := false
	for c := range w.covers(r.sense.kind()) {
		if !covered || margin(c) < margin(hardest) {
			hardest, covered = c, true
		}
	}
	if !covered {
		return view.Say("horror.why_open", w.target.Said(), r.sense.said())
	}
	name := view.Text(hardest.Name)
	if hardest.Name == "" {
		name = view.Say("horror.stealth_level", view.Number(w.target.Skills[stealth]))
	}
	sense, cover := ranked(r.sense.said(), rank), ranked(name, hardest.rank())
	if counts := rank.Against(hardest.rank()); counts != rank.Tier {
		return view.Say("horror.why_raised", sense, sayTier(counts), cover)
	}
	return view.Say("horror.why_tiers", sense, cover)
}

// hope says what the observer could still do about a target that it has not pinned down.
func (w *watch) hope(l horror.Location) view.Message {
	r, ok := w.bestSense()
	switch searches := ok && !l.AtLeast(r.searched); {
	case searches && w.barred(searching):
		if !w.barred(listening) && w.observer.canUse(hearing) {
			return view.Say("horror.hope_listen_only")
		}
		return view.Say("horror.hope_locked")
	case searches && !w.within(searching):
		return view.Say("horror.hope_far", view.Number(w.observer.notices()))
	case searches:
		return view.Say("horror.hope_search", sayLocation(r.searched))
	case !w.observer.canUse(hearing) || !w.within(listening) || w.barred(listening):
		return view.Message{}
	case w.shrouded():
		return view.Say("horror.hope_pinpoint")
	case l == horror.Unlocated:
		return view.Say("horror.hope_listen")
	}
	return view.Message{}
}

func (s sense) said() view.Message {
	if s.Name == "" {
		return view.Say("horror.naked_eyes")
	}
	return view.Text(s.Name)
}

func sayTier(t horror.Tier) view.Message {
	if t == horror.TierNone {
		return view.Say("horror.no_tier")
	}
	return view.Text(t.String())
}

func ranked(name view.Message, r horror.Rank) view.Message {
	return view.Say("horror.ranked", name, sayNature(r.Nature), sayTier(r.Tier))
}
