package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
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

// seekingSpecialties holds the specialty that each method rolls with. Smelling names none (12.4).
var seekingSpecialties = map[method]specialty{searching: searchSpecialty, listening: listenSpecialty}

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

// readCircumstances reads "with CIRCUMSTANCES|±N". A plain number has no name.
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

// inRange reports whether the target is near enough to be looked for (4.4).
func (w *watch) inRange(m method) bool {
	for s := range w.senses() {
		if s.Name != "" && (m == searching || m == listening && s.kind() == hearing || m == smelling && s.kind() == smell) {
			return true
		}
	}
	return w.metres <= float64(w.observer.seekingRange(m))
}

// A contest is an observer's roll against a hider's.
type contest struct {
	watch
	method        method
	seeker, hider pool
	by            senseKind
	// onWin is the location that the observer gains by winning.
	// With pinpoints, winning by a wide margin gives a precise location instead (5.3).
	onWin     horror.Location
	pinpoints bool
}

func newContest(w watch, m method, given []circumstance, explained bool) *contest {
	k := &contest{
		watch: w, method: m, onWin: horror.Vague,
		seeker: seekerPool(w.observer, m, given, explained),
		hider:  specialtyPool(w.target, dexterity, stealth, sneakSpecialty, explained),
	}
	k.hider.secret = true
	switch m {
	case searching:
		k.seeker.hinder(fromSearch)
		r, _ := w.bestSense()
		k.by, k.onWin = r.sense.kind(), horror.Best(r.afterSearch, horror.Vague)
		k.hider.addBonus(w.target.concealmentBonus(k.by), "horror.part_concealment")
	case listening:
		k.seeker.hinder(fromListening)
		k.by, k.pinpoints = hearing, w.invisibleOrSeenThrough()
		if k.pinpoints {
			k.addCues()
		} else {
			k.hider.addBonus(w.target.concealmentBonus(hearing), "horror.part_concealment")
		}
	case smelling:
		k.by = smell
		k.hider.addBonus(w.target.scentBonus(), "horror.part_concealment")
	}
	if w.invisible() {
		k.hider.add(horror.InvisibleHidingDice, "horror.part_invisible")
	}
	return k
}

// seekerPool is what an observer rolls against anyone.
func seekerPool(observer unit, m method, given []circumstance, explained bool) pool {
	p := specialtyPool(observer, perception, investigation, seekingSpecialties[m], explained)
	if m == smelling {
		p.addOwn(observer.ExtraDice[smellDice], "horror.part_extra")
		if observer.goesByScent() {
			p.Fails = false
			p.parts = slices.DeleteFunc(p.parts, func(part view.Message) bool { return part.Text == "horror.part_fails" })
		}
	}
	for _, each := range given {
		p.addCircumstance(each)
	}
	return p
}

// scentBonus counts only the effects that are made to hide from smell: invisibility adds only its dice (5.5, 12.13).
func (u unit) scentBonus() int {
	best := 0
	for _, c := range u.Concealments {
		if !c.Off && slices.Contains(c.Hides, smell) {
			best = max(best, c.bonus())
		}
	}
	return best
}

func (p *pool) addCircumstance(each circumstance) {
	if each.name == "" {
		p.add(each.dice, "horror.part_circumstances")
		return
	}
	p.Dice += each.dice
	if p.explained {
		p.parts = append(p.parts, each.said())
	}
}

// addCues gives the listener dice for each of the target's cues, and for being near (5.4).
func (k *contest) addCues() {
	for _, given := range k.target.Cues {
		k.seeker.Dice += horror.CueDice
		if k.seeker.explained {
			k.seeker.parts = append(k.seeker.parts, view.Say("label.mod", view.Term("cue", given), view.Number(horror.CueDice)))
		}
	}
	k.seeker.add(horror.NearnessDice(k.metres), "horror.part_near")
}

// playContest rolls both sides, the observer first.
func (f fight) playContest(c *core.Call, k *contest) {
	k.showOdds(c)
	seekerRoll := k.rollSeeker(c)
	f.decide(c, k, seekerRoll, k.hider.roll(c, "horror.roll_hide"))
}

func (k *contest) rollSeeker(c *core.Call) core.Rolled { return k.seeker.roll(c, k.method.purpose()) }

func (m method) purpose() string {
	switch m {
	case searching:
		return "horror.roll_search"
	case smelling:
		return "horror.roll_smell"
	default:
		return "horror.roll_listen"
	}
}

// decide compares the rolls; the hider wins ties (2.6). Only the GM reads them (5.5).
func (f fight) decide(c *core.Call, k *contest, seekerRoll, hiderRoll core.Rolled) {
	observer, target := k.observer.id, k.target.id
	seeker, hider := k.seeker.successes(seekerRoll.Total), k.hider.successes(hiderRoll.Total)
	before := k.location()
	f.editPair(observer, target, func(p *pair) {
		if seeker > hider {
			p.Found.add(k.by, horror.Best(k.onWin, horror.Heard(seeker, hider, k.pinpoints)))
		} else if k.target.sneaksFrom(k.observer) {
			p.Eluded = true
		}
	})
	if c.Quiet {
		return
	}
	after := f.located(k.observer, f.who(target))
	c.LogGM("horror.log_contest", k.observer.Said(), view.Term("method", k.method), k.target.Said(),
		k.seeker.said(seekerRoll, seeker), k.hider.said(hiderRoll, hider))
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
		c.Sight(k.target.id)
		public = full
		if c.Unit(k.target.id).Hidden() {
			public = view.Say("horror.log_notices_someone", k.observer.Said())
		}
	}
	c.LogBoth(full, public)
}

// lookGuard is the guard of the verb that looks in this way.
func lookGuard(m method) guardFunc {
	return func(f fight, c *core.Call) core.Effect { return f.lookFor(c, m) }
}

// lookFor is the guard of search, listen and smell: the contests that an observer chooses to make (4.4).
func (f fight) lookFor(c *core.Call, m method) core.Effect {
	observer := f.ableDoer(c)
	pay := f.afford(c, observer, moveAction)
	if m != smelling || !observer.goesByScent() {
		requireAttributes(c, observer, perception)
	}
	c.Require(!observer.ThisRound.Searched, "6.3", "horror.one_contest", observer.Said())
	c.Require(m != listening || observer.canUse(hearing), "3.5", "horror.deaf", observer.Said())
	c.Require(m != smelling || observer.hasNose(), "5.5", "horror.no_nose", observer.Said())
	// A sweep has no target, and its guard must not depend on who is there (7.6).
	sweeping, w := !c.More() || c.AtKeyword("with"), watch{observer: observer, target: observer, dark: f.flow().Dark}
	c.Expect(func() []string { return strings.Split(grammar.QuoteAll(c.Names(), "\n"), "\n") })
	if !sweeping {
		w = f.watch(observer, f.readOther(c, observer))
	}
	given := readCircumstances(c)
	if m == searching {
		f.requireSense(c, &w)
	}
	c.Require(observer.IsCard() || w.inRange(m), "4.4", "horror.too_far_to_find",
		w.target.Said(), sayMetres(w.metres), view.Number(observer.seekingRange(m)))
	return func() {
		pay()
		if f.flow().fighting() {
			f.edit(observer.id).ThisRound.Searched = true
		}
		if observer.Side != view.Enemy && !c.Quiet {
			c.Log("horror.log_looks", observer.Said(), view.Term("method", m))
		}
		if sweeping {
			f.sweep(c, observer, m, given)
			return
		}
		if !w.locked(m) {
			f.playContest(c, newContest(w, m, given, explains(c)))
			return
		}
		c.IgnoreRolls()
		c.Odds("horror.odds_locked")
		logLocked(c, owedContest{Observer: observer.id, Target: w.target.id})
	}
}
