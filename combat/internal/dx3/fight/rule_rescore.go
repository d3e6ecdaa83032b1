package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A throw is what is known of a check's dice: enough to roll on from its last wave (8.7).
type throw struct {
	Critical int `json:"critical"`
	Base     int `json:"base,omitempty"` // the score without the last wave
}

// throwOf returns what is known of a roll's dice, or nil if their faces are unknown.
func throwOf(rolled core.Rolled, pool dice.Pool) *throw {
	if rolled.Announced || len(rolled.Faces) == 0 {
		return nil
	}
	t := &throw{Critical: pool.Critical, Base: pool.Bonus}
	for faces, wave := rolled.Faces, pool.Count; wave > 0 && wave < len(faces); {
		criticals := 0
		for _, face := range faces[:wave] {
			criticals += core.OneIf(face >= pool.Critical)
		}
		faces, wave, t.Base = faces[wave:], criticals, core.Clamp(t.Base+10)
	}
	return t
}

func (t *throw) plus(n int) *throw {
	if t == nil {
		return nil
	}
	return &throw{t.Critical, core.Clamp(t.Base + n)}
}

// recent holds the checks that the last action rolled outside an attack, whose outcome can still change (8.8).
type recent struct {
	For        recentKind    `json:"for"`
	Difficulty *int          `json:"difficulty,omitempty"`
	Inquiry    *core.Inquiry `json:"inquiry,omitempty"` // of a check into a lead
	Checks     []rolledCheck `json:"checks"`            // in a contest, the acting side's first
	Route      []view.Point  `json:"route,omitempty"`   // of a disengage: its start and its end
	Payable    bool          `json:"payable,omitempty"` // savings can raise it (9.11)
}

type recentKind string

const (
	recentCheck     recentKind = "check"
	recentImpulse   recentKind = "impulse"
	recentSearch    recentKind = "search"
	recentDisengage recentKind = "disengage"
)

func (k recentKind) Valid() bool {
	return slices.Contains([]recentKind{recentCheck, recentImpulse, recentSearch, recentDisengage}, k)
}

func (r recent) Valid() bool {
	nobody := slices.ContainsFunc(r.Checks, func(c rolledCheck) bool { return c.By == 0 })
	return len(r.Checks) > 0 && !nobody && (r.For != recentDisengage || len(r.Route) == 2) &&
		(r.For != recentSearch || len(r.Checks) == 2) && (r.For != recentImpulse || r.Difficulty != nil)
}

type rolledCheck struct {
	By     view.ID `json:"by"`
	Score  int     `json:"score,omitempty"`
	Failed bool    `json:"failed,omitempty"` // by a fumble or for want of dice, whatever the difficulty (1.4, 1.6)
	Throw  *throw  `json:"throw,omitempty"`
	// WasBerserk says that the combatant was Berserk before this impulse check, so turning it into a success must not lift that.
	WasBerserk bool `json:"was_berserk,omitempty"`
}

func (c rolledCheck) meets(difficulty int) bool { return !c.Failed && c.Score >= difficulty }

// won reports whether the acting side of a contest beats all the others (1.5).
func (r *recent) won() bool {
	return !slices.ContainsFunc(r.Checks[1:], func(other rolledCheck) bool { return !dx3.Beats(r.Checks[0].Score, other.Score) })
}

func (r *recent) index(id view.ID) int {
	if r == nil {
		return -1
	}
	return slices.IndexFunc(r.Checks, func(c rolledCheck) bool { return c.By == id })
}

// recents lists the checks that can still change, the latest first. Nobody has a part in two of them.
func (fl *flow) recents() []recent {
	if fl.Recent == nil {
		return nil
	}
	return append([]recent{*fl.Recent}, fl.Earlier...)
}

func (fl *flow) setRecents(all []recent) {
	fl.Recent, fl.Earlier = nil, nil
	if len(all) > 0 {
		fl.Recent, fl.Earlier = &all[0], append(fl.Earlier, all[1:]...)
	}
}

// recentOf returns the recent checks in which a combatant has a part, or nil.
func (fl *flow) recentOf(id view.ID) *recent {
	if fl.Recent.index(id) >= 0 {
		return fl.Recent
	}
	if i := slices.IndexFunc(fl.Earlier, func(r recent) bool { return r.index(id) >= 0 }); i >= 0 {
		return &fl.Earlier[i]
	}
	return nil
}

// recentsWithout returns what is left of the recent checks once those of ids are fixed. A contest is fixed whole.
func (fl *flow) recentsWithout(ids ...view.ID) (left []recent) {
	for _, r := range fl.recents() {
		others := slices.DeleteFunc(slices.Clone(r.Checks), func(c rolledCheck) bool { return slices.Contains(ids, c.By) })
		if len(others) == len(r.Checks) || r.For == recentImpulse && len(others) > 0 {
			r.Checks = others
			left = append(left, r)
		}
	}
	return left
}

// remember makes a check the latest, ahead of others' that stay open.
func (f fight) remember(latest recent, others []recent) {
	f.editFlow().setRecents(append([]recent{latest}, others...))
}

func (f fight) forgetRecent() {
	if f.flow().Recent != nil {
		f.editFlow().setRecents(nil)
	}
}

// moveOn fixes the recent checks. Between fights the players act in no order, so an action fixes only its doer's.
func (f fight) moveOn(doer view.ID) {
	if doer == 0 || !f.inScene() {
		f.forgetRecent()
	} else if f.flow().recentOf(doer) != nil {
		f.editFlow().setRecents(f.flow().recentsWithout(doer))
	}
}

// scoreOf returns a combatant's check that can still change: one just rolled, or one in the pending attack.
func (f fight) scoreOf(id view.ID) (rolledCheck, bool) {
	fl := f.flow()
	if r := fl.recentOf(id); r != nil {
		return r.Checks[r.index(id)], true
	}
	if fl.Attack == nil {
		return rolledCheck{}, false
	}
	if t := fl.Attack.target(id); t != nil && t.Reaction == dodged {
		return rolledCheck{By: id, Score: t.Score, Throw: t.Throw}, true
	}
	return rolledCheck{By: id, Score: fl.Attack.Score, Throw: fl.Attack.Throw}, id == fl.Attack.By
}

// scorers lists those whose score can still change.
func (f fight) scorers() []view.ID {
	return f.where(func(u unit) bool {
		_, has := f.scoreOf(u.id)
		return has
	})
}

// lastScorer returns whose score is meant when a command names nobody, or 0.
func (f fight) lastScorer() view.ID {
	switch fl := f.flow(); {
	case fl.Recent != nil:
		return fl.Recent.Checks[0].By
	case fl.Attack != nil:
		return fl.Attack.By
	}
	return 0
}

func (f fight) requireScore(c *core.Call, u unit) rolledCheck {
	scored, has := f.scoreOf(u.id)
	if !has {
		c.Fail("dx3.check.no_score", u.Said())
	}
	return scored
}

func (f fight) changeScore(c *core.Call) core.Effect {
	if f.lastScorer() == 0 {
		c.Fail("dx3.check.none")
	}
	u := f.who(c.DoerOr(f.lastScorer()))
	scored, isChange := f.requireScore(c, u), power.HasSign(c.Peek())
	n := c.Signed()
	if isChange {
		return func() { f.rescore(u.id, scored.Score+n, scored.Throw.plus(n)) }
	}
	return func() { f.rescore(u.id, n, nil) }
}

// rescore changes a score, and works its outcome out again. Damage is rolled anew if its dice change.
func (f fight) rescore(id view.ID, value int, thrown *throw) {
	value = core.Clamp(max(value, 0))
	f.Log("dx3.log.rescored", f.who(id).Said(), view.Number(value))
	fl := f.editFlow()
	if before := fl.recentOf(id); before != nil {
		now, i := *before, before.index(id)
		now.Checks = slices.Clone(before.Checks)
		check := &now.Checks[i]
		check.Score, check.Throw, check.Failed = value, thrown, false
		f.remember(now, slices.DeleteFunc(fl.recents(), func(r recent) bool { return r.index(id) >= 0 }))
		f.reconsider(before, &now, i)
		return
	}
	a := fl.Attack
	if t := a.target(id); t != nil && t.Reaction == dodged {
		t.Score, t.Throw = value, thrown
		return
	}
	if a.scoreDice(value) != a.scoreDice(a.Score) {
		a.Damage = nil
	}
	a.Score, a.Throw = value, thrown
}

// reconsider makes the fight follow from a recent check's new score.
func (f fight) reconsider(before, now *recent, i int) {
	check, actor := now.Checks[i], now.Checks[0].By
	if now.Inquiry != nil {
		q, old := *now.Inquiry, before.Checks[i]
		if reached := f.Lead(q.Lead).Reached; old.Failed || reached > old.Score || check.Score >= old.Score {
			q.Before = reached // Someone else may have got further since.
		}
		f.reveal(q, check)
	}
	if now.Difficulty != nil {
		f.logOutcome(f.who(check.By), check.meets(*now.Difficulty), *now.Difficulty)
	}
	switch {
	case now.For == recentImpulse && check.meets(*now.Difficulty) == before.Checks[i].meets(*now.Difficulty):
	case now.For == recentImpulse && !check.meets(*now.Difficulty):
		f.Inflict(check.By, core.Status{Name: power.Berserk})
	case now.For == recentImpulse && !check.WasBerserk:
		f.Lift(check.By, power.Berserk)
	case now.For != recentSearch && now.For != recentDisengage, now.won() == before.won():
	case now.For == recentSearch && now.won():
		f.Lift(now.Checks[1].By, power.Stealth)
	case now.For == recentSearch:
		f.Inflict(now.Checks[1].By, core.Status{Name: power.Stealth})
	case now.won():
		f.travel(actor, route{points: now.Route}, "dx3.log.disengages")
	default:
		f.station(actor, now.Route[0])
		f.Log("dx3.log.held", f.who(actor).Said())
	}
}

// rollOn turns one die of a check's last wave into a 10, and rolls on from there (8.7).
func (f fight) rollOn(c *core.Call, id view.ID) {
	scored, _ := f.scoreOf(id)
	request := core.Request{Who: id, Purpose: "dx3.roll.new_score", Pool: dice.Pool{Kind: dice.DX, Count: 1, Critical: power.UsualCritical}}
	if scored.Throw == nil {
		request.Unknown = true
	} else {
		request.Pool.Critical, request.Pool.Bonus = max(2, scored.Throw.Critical), core.Clamp(scored.Throw.Base+10)
	}
	if request.Pool.Critical > 10 || zeroes(request.Pool.Bonus) { // not even a 10 rolls on, or no die could help
		f.rescore(id, max(0, request.Pool.Bonus), scored.Throw)
		return
	}
	rolled := c.Roll(request)
	if rolled.Fumble { // only a first wave can fumble
		rolled.Fumble, rolled.Total = false, request.Pool.Bonus+1
	}
	if !f.Quiet && !rolled.Announced {
		f.LogAbout(id, view.Say("dx3.log.rolls", f.who(id).Said(), view.Say(request.Purpose), rolled.Said()), view.Message{})
	}
	f.rescore(id, rolled.Total, throwOf(rolled, request.Pool))
}
