package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A method is a way of looking for someone, named after its verb.
type method string

const (
	searching method = "search"
	listening method = "listen"
	smelling  method = "smell"
)

// A circumstance helps or hinders an observer (5.5).
type circumstance struct {
	name   string
	dice   int
	method method
}

var circumstances = []circumstance{
	{"twigs", 3, listening}, {"leaves", 1, listening}, {"still", -5, listening}, {"traffic", -3, listening},
	{"unwashed", 3, smelling}, {"perfume", 1, smelling}, {"washed", -3, smelling}, {"gym", -1, smelling}, {"papermill", -3, smelling},
}

// readCircumstances takes "with CIRCUMSTANCES|±N". A plain number has no name.
func readCircumstances(c *core.Call) (given []circumstance) {
	if !c.Keyword("with") {
		return nil
	}
	known := make([]string, len(circumstances))
	for i, each := range circumstances {
		known[i] = each.name
	}
	for more := true; more; more = c.Punct(",") || c.More() {
		if c.AtNumber() {
			given = append(given, circumstance{dice: c.Signed()})
			continue
		}
		c.Punct("+")
		if each := circumstances[slices.Index(known, core.OneOf(c, known...))]; !slices.Contains(given, each) {
			given = append(given, each)
		}
	}
	return given
}

// within reports whether the target is near enough to be looked for (4.4).
func (w *watch) within(m method) bool {
	for s := range w.senses() {
		if s.Name != "" && (m == searching || m == listening && s.kind() == hearing || m == smelling && s.kind() == smell) {
			return true
		}
	}
	return w.observer.inEarshot(w.target)
}

// A contest is an observer's roll against a hider's.
type contest struct {
	watch
	method        method
	seeker, hider pool
	by            senseKind
	// prize is what a win gives, and pinpoints that a wide one gives precise location instead (5.3).
	prize     horror.Location
	pinpoints bool
}

func newContest(w watch, m method, given []circumstance, worded bool) *contest {
	k := &contest{
		watch: w, method: m, prize: horror.Vague,
		seeker: skillPool(w.observer, perception, investigation, worded),
		hider:  skillPool(w.target, dexterity, stealth, worded),
	}
	k.hider.secret = true
	switch m {
	case searching:
		r, _ := w.bestSense()
		k.by, k.prize = r.sense.kind(), horror.Best(r.searched, horror.Vague)
		k.hider.addBonus(w.target.concealmentBonus(k.by), "horror.part_concealment")
	case listening:
		k.by, k.pinpoints = hearing, w.shrouded()
		if k.pinpoints {
			k.addCues()
		} else {
			k.hider.addBonus(w.target.concealmentBonus(hearing), "horror.part_concealment")
		}
		if w.invisible() {
			k.hider.add(horror.InvisibleHidingDice, "horror.part_invisible")
		}
	case smelling:
		k.by = smell
		k.hider.addBonus(w.target.scentBonus(), "horror.part_concealment")
	}
	for _, each := range given {
		k.seeker.addCircumstance(each)
	}
	return k
}

// scentBonus counts only the effects that are made to hide from smell: invisibility adds nothing (5.5).
func (f fighter) scentBonus() int {
	best := 0
	for _, c := range f.Concealments {
		if !c.Off && slices.Contains(c.Hides, smell) {
			best = max(best, c.bonus())
		}
	}
	return best
}

func (p *pool) addCircumstance(each circumstance) {
	if each.name == "" {
		p.add(each.dice, "horror.part_circumstances")
	} else if p.Dice += each.dice; p.worded {
		p.parts = append(p.parts, each.said())
	}
}

func (each circumstance) said() view.Message {
	return view.Say("label.mod", view.Term("circumstance", each.name), view.Number(each.dice))
}

// addCues gives the listener the dice of 5.4.
func (k *contest) addCues() {
	for _, given := range k.target.Cues {
		k.seeker.Dice += horror.CueDice
		if k.seeker.worded {
			k.seeker.parts = append(k.seeker.parts, view.Say("label.mod", view.Term("cue", given), view.Number(horror.CueDice)))
		}
	}
	k.seeker.add(horror.NearnessDice(k.metres), "horror.part_near")
}

func (k *contest) known() bool { return !k.seeker.card && !k.hider.card }

func (k *contest) chanceToWin() float64 { return k.seeker.chanceToBeat(&k.hider, 1) }

func (k *contest) showOdds(c *core.Call) {
	switch {
	case !c.Previewing || !k.known():
	case k.pinpoints:
		precise := k.seeker.chanceToBeat(&k.hider, horror.PinpointMargin)
		c.Odds("horror.odds_pinpoint", core.Percent(k.chanceToWin()), core.Percent(precise))
	default:
		c.Odds("horror.odds_wins", core.Percent(k.chanceToWin()))
	}
}

// play rolls both sides, the observer first.
func (k *contest) play(c *core.Call) {
	k.showOdds(c)
	sought := k.rollSeeker(c)
	k.decide(c, sought, k.hider.roll(c, "horror.roll_hide"))
}

func (k *contest) rollSeeker(c *core.Call) core.Rolled {
	switch k.method {
	case searching:
		return k.seeker.roll(c, "horror.roll_search")
	case smelling:
		return k.seeker.roll(c, "horror.roll_smell")
	default:
		return k.seeker.roll(c, "horror.roll_listen")
	}
}

// decide compares the rolls; the hider wins ties (2.6). Only the GM reads them (5.5).
func (k *contest) decide(c *core.Call, sought, hid core.Rolled) {
	observer, target := k.observer.id, k.target.id
	seeker, hider := k.seeker.successes(sought.Total), k.hider.successes(hid.Total)
	before := k.location()
	editPair(c.Draft, observer, target, func(p *pair) {
		if seeker > hider {
			p.Found.add(k.by, horror.Best(k.prize, horror.Heard(seeker, hider, k.pinpoints)))
		} else if k.target.sneaksFrom(k.observer) {
			p.Eluded = true
		}
	})
	if c.Quiet {
		return
	}
	after := located(&c.State, k.observer, get(&c.State, target))
	c.LogGM("horror.log_contest", k.observer.Said(), view.Term("method", k.method), k.target.Said(),
		k.seeker.said(sought, seeker), k.hider.said(hid, hider))
	c.Mark(view.RollEvent, observer, target, seeker)
	k.logOutcome(c, seeker > hider, before, after)
}

func (k *contest) logOutcome(c *core.Call, won bool, before, after horror.Location) {
	if !won {
		c.LogGM("horror.log_eluded", k.target.Said(), k.observer.Said())
		return
	}
	var public view.Message
	full := view.Say("horror.log_notices", k.observer.Said(), k.target.Said(), sayLocation(after))
	if k.observer.Side == view.PC && !before.AtLeast(after) {
		public = full
		if c.Unit(k.target.id).Hidden() {
			public = view.Say("horror.log_notices_someone", k.observer.Said())
		}
	}
	c.LogBoth(full, public)
}

// guard is the verb of an active contest (4.4).
func (m method) guard(c *core.Call) core.Effect {
	observer := doer(c)
	pay := afford(c, observer, moveAction)
	c.Require(!observer.ThisRound.Searched, "6.3", "horror.one_contest", observer.Said())
	c.Require(m != listening || observer.canUse(hearing), "3.5", "horror.deaf", observer.Said())
	c.Require(m != smelling || observer.hasNose(), "5.5", "horror.no_nose", observer.Said())
	w := watching(&c.State, observer, other(c, observer))
	given := readCircumstances(c)
	if _, ok := w.bestSense(); m == searching {
		c.Require(ok, "3.5", "horror.no_sense", observer.Said())
	}
	c.Require(observer.IsCard() || w.within(m), "4.4", "horror.too_far_to_find",
		w.target.Said(), view.Number(observer.At.Metres(w.target.At)), view.Number(observer.notices()))
	return func() {
		pay()
		if flowOf(&c.State).fighting() {
			edit(c.Draft, observer.id).ThisRound.Searched = true
		}
		if observer.Side != view.Enemy && !c.Quiet {
			c.Log("horror.log_looks", observer.Said(), view.Term("method", m))
		}
		if !w.barred(m) {
			newContest(w, m, given, c.Previewing).play(c)
			return
		}
		c.IgnoreRolls()
		c.Odds("horror.odds_locked")
		logLocked(c, owed{Observer: observer.id, Target: w.target.id})
	}
}
