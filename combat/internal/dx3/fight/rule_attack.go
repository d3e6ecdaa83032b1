package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// An attack is pending from its check until its damage is applied.
type attack struct {
	By    view.ID `json:"by"`
	Score int     `json:"score"`
	// Power and PowerDice are the attack power. Modifiers are added only when damage is rolled.
	Power     int  `json:"power,omitempty"`
	PowerDice int  `json:"power_dice,omitempty"`
	Damage    *int `json:"damage,omitempty"`
	power.Bypasses
	Against   power.Against `json:"against,omitzero"`
	Harmless  bool          `json:"harmless,omitempty"`
	Flat      bool          `json:"flat,omitempty"`      // The score adds no dice to the damage.
	Powered   bool          `json:"powered,omitempty"`   // It was made with a power.
	Wide      bool          `json:"wide,omitempty"`      // It could have had more targets than one.
	Announced bool          `json:"announced,omitempty"` // The attacker is no card, but only its player knows the damage.
	// The attacker was already down when it attacked, so being down does not cancel the attack.
	WhileDown bool     `json:"defiant,omitempty"`
	Deed      deed     `json:"deed,omitzero"`
	Weapon    string   `json:"weapon,omitempty"`
	Throw     *throw   `json:"throw,omitempty"`
	Dues      []due    `json:"dues,omitempty"` // never edited in place
	Targets   []target `json:"targets"`
	Covers    []cover  `json:"covers,omitempty"`
	Stakes    []stake  `json:"stakes,omitempty"`
}

func (a *attack) clone() *attack {
	own := *a
	own.Targets, own.Covers, own.Stakes = slices.Clone(a.Targets), slices.Clone(a.Covers), slices.Clone(a.Stakes)
	return &own
}

func (a *attack) isWide() bool { return a.Wide || len(a.Targets) > 1 }

// isAnnounced reports whether the attack's numbers come from the table.
func (f fight) isAnnounced(a *attack) bool { return a.Announced || f.Has(a.By) && f.who(a.By).IsCard() }

// scoreDice returns how many dice a score adds to the attack's damage.
func (a *attack) scoreDice(score int) int { return dx3.DamageDice(score) * core.OneIf(!a.Flat) }

// against returns the changes that the pending attack makes to u's reaction (8.12).
func (f fight) against(u unit) power.Against {
	if a := f.flow().Attack; a != nil && a.target(u.id) != nil {
		return a.Against
	}
	return power.Against{}
}

type reaction string

const (
	dodged  reaction = "dodge"
	guarded reaction = "guard"
	took    reaction = "take"
)

func (r reaction) Valid() bool { return r == "" || r == dodged || r == guarded || r == took }

type target struct {
	ID       view.ID  `json:"id"`
	Reaction reaction `json:"reaction,omitempty"`
	Score    int      `json:"score,omitempty"` // of a dodge
	Throw    *throw   `json:"throw,omitempty"`
}

type cover struct {
	By  view.ID `json:"by"`
	For view.ID `json:"for"`
}

// A stake holds one combatant's own numbers in the pending attack: what its powers cost, and what
// they take off its damage.
type stake struct {
	ID     view.ID  `json:"id"`
	Cost   int      `json:"cost,omitempty"`   // erosion, due when the attack is resolved (6.2)
	Weapon string   `json:"weapon,omitempty"` // This is the weapon that it chose to guard with.
	Guard  int      `json:"guard,omitempty"`  // This is the guard value that its powers add.
	Tags   []string `json:"tags,omitempty"`   // These are the tags of those powers.
	Armor  int      `json:"armor,omitempty"`  // This is the armor that it braces itself with.
	Reduce int      `json:"reduce,omitempty"`
	Lose   *int     `json:"lose,omitempty"` // The GM has stated the HP lost, in place of the calculation.
}

func (a *attack) target(id view.ID) *target {
	if i := slices.IndexFunc(a.Targets, func(t target) bool { return t.ID == id }); i >= 0 {
		return &a.Targets[i]
	}
	return nil
}

func (a *attack) hits(t target) bool {
	return t.Reaction != "" && a.Score > 0 && (t.Reaction != dodged || dx3.Beats(a.Score, t.Score))
}

// guards reports whether a sufferer takes the attack on its guard, as a coverer does too (4.5, 4.6).
func (a *attack) guards(id view.ID) bool {
	t := a.target(id)
	if t != nil && t.Reaction == guarded {
		return true // Only a power or a ruling allows a guard against no_guard, so it counts even then.
	}
	covers := slices.ContainsFunc(a.Covers, func(c cover) bool { return c.By == id })
	return covers && a.Leaves().Guard && (t == nil || t.Reaction != dodged)
}

func (a *attack) stakeOf(id view.ID) stake {
	if i := slices.IndexFunc(a.Stakes, func(s stake) bool { return s.ID == id }); i >= 0 {
		return a.Stakes[i]
	}
	return stake{ID: id}
}

// stake returns a combatant's stake in the pending attack, to be changed.
func (f fight) stake(id view.ID) *stake {
	a := f.editFlow().Attack
	i := slices.IndexFunc(a.Stakes, func(s stake) bool { return s.ID == id })
	if i < 0 {
		i, a.Stakes = len(a.Stakes), append(a.Stakes, stake{ID: id})
	}
	return &a.Stakes[i]
}

// unanswered lists the targets who have yet to react.
func (a *attack) unanswered() (ids []view.ID) {
	for _, t := range a.Targets {
		if t.Reaction == "" {
			ids = append(ids, t.ID)
		}
	}
	return ids
}

func (a *attack) stage() view.Awaiting {
	switch {
	case slices.ContainsFunc(a.Targets, func(t target) bool { return t.Reaction == "" }):
		return view.AwaitReaction
	case a.Damage == nil:
		return view.AwaitDamage
	}
	return view.AwaitApply
}

func (f fight) attack(c *core.Call) core.Effect {
	a := f.beginAs(c, f.actor(c), power.AtMajor, minorSpent)
	var named []view.ID
	if !c.AtKeyword("with") {
		named = c.SeveralTargets(a.id)
	}
	k := f.readCombo(c, a.unit)
	return withCost(c, a.unit, k, maybeCost(c), func() core.Effect { return f.declare(c, a, k, named) })
}

func (f fight) declare(c *core.Call, a action, k *combo, named []view.ID) core.Effect {
	k.arm(a.unit)
	k.requireTiming(c, a.unit, power.AtMajor)
	if len(named) == 0 && k.Aim != power.AimScene {
		c.Fail("dx3.target.none")
	}
	targets := f.targets(c, f.afterMoving(a.unit, k, named), k, named, true)
	if len(targets) == 0 {
		c.Fail("dx3.target.none")
	}
	if hated, ok := a.Status(power.Hatred); ok && !slices.Contains(targets, hated.Of) && f.Has(hated.Of) {
		c.Require(false, "5.6", "dx3.attack.hatred", a.Said(), f.who(hated.Of).Said())
	}
	if len(k.Requires) > 0 {
		f.requireTargets(c, f.afterMoving(a.unit, k, named), k, targets...)
		own := f.newAttack(a.unit, k, forAttack, score{deed: k.deed(forAttack)}, targets)
		c.RequireUnbroken(circumstances{fight: f, user: a.unit, combo: k, attack: own}.unmetOf(power.OfAttack))
	}
	f.requireWay(c, a.unit, k, targets, asAttack)
	f.cautionSeatOfFriends(c, a.unit, k, targets)
	request := f.check(a.unit, k, forAttack, c.Previewing)
	if c.Previewing {
		f.attackOdds(c, a.unit, k, request.odds(), targets)
	}
	return func() {
		f.spend(a)
		s := f.roll(c, request)
		pending := f.newAttack(a.unit, k, forAttack, s, targets)
		f.editFlow().Attack = pending
		f.logAttack(a.unit, k, targets)
		f.logAttackCheck(a.unit, pending, s)
		f.pay(c, a.unit, k)
		f.deferCost(c, a.unit, k)
		f.await(f.launch(c, a.unit, k, asAttack, targets), k, 0)
	}
}

func (f fight) newAttack(u unit, k *combo, why occasion, s score, targets []view.ID) *attack {
	strength := f.attackPower(u, k, why)
	a := &attack{
		By: u.id, Score: s.Score, Throw: s.Throw, Deed: s.deed, Power: strength.Bonus, PowerDice: strength.Count, WhileDown: !u.up(),
		Bypasses: f.bypassesOf(u, k, s.deed), Targets: make([]target, len(targets)),
		Against: f.hindranceOf(u, k, s.deed), Harmless: k.Harmless, Flat: k.Flat, Powered: len(k.used()) > 0, Announced: k.announced && !u.IsCard(),
		Wide: len(targets) == 1 && k.breadth() > slices.Index(power.AimKinds, power.AimSingle),
	}
	if k.weapon != nil {
		a.Weapon = k.weapon.Name
	}
	for i, id := range targets {
		a.Targets[i].ID = id
	}
	return a
}

// logAttackCheck logs an attack's check. The attack keeps the attack power of modifiers that end with that check.
func (f fight) logAttackCheck(u unit, a *attack, s score) {
	before := f.who(u.id).timed(power.ModAttack, a.Deed)
	f.logCheck(s, "dx3.log.score")
	a.Power = core.Clamp(a.Power + before - f.who(u.id).timed(power.ModAttack, a.Deed))
}

// attackPower returns the attack power of the combo, without timed modifiers.
func (f fight) attackPower(u unit, k *combo, why occasion) dice.Pool {
	if k.Flat {
		return k.FixedDamage
	}
	bonus := f.constant(u, power.ModAttack, k.skill, k.deed(why))
	if k.weapon != nil && !u.IsCard() {
		bonus += k.weapon.Attack
	}
	return power.Plus(k.Attack, dice.D10(0, bonus))
}

// deferCost puts off a combo's cost until the pending attack is resolved.
func (f fight) deferCost(c *core.Call, u unit, k *combo) {
	if cost := f.costOf(c, u, k); cost != 0 {
		s := f.stake(u.id)
		s.Cost = core.Clamp(s.Cost + cost)
	}
}

func (f fight) logAttack(u unit, k *combo, targets []view.ID) {
	if f.Quiet {
		return
	}
	line := func(names view.Message) view.Message {
		switch {
		case names.IsZero():
			return names
		case len(k.names) == 0 && (u.IsCard() || k.weapon == nil):
			return view.Say("dx3.log.attacks", u.Said(), names)
		}
		return view.Say("dx3.log.attacks_with", u.Said(), names, k.said())
	}
	all, known := f.SaidAll(targets)
	f.LogBoth(line(all), line(known))
}

// conclude takes the pending attack as far as it goes without an answer. Closing it may roll an outcome's dice.
func conclude(c *core.Call) {
	f := fight{c.Draft}
	f.dropMissing()
	for f.flow().Attack != nil && f.advanceAttack() {
		f.closeAttack(c, nil)
	}
}

// advanceAttack drops the parts of the pending attack whose combatant is gone, answers for those who cannot
// react, and reports whether nothing is left to hit.
func (f fight) advanceAttack() bool {
	a := f.flow().Attack
	gone := func(id view.ID) bool { return !f.Has(id) || !f.who(id).Alive() }
	lostTarget := func(t target) bool { return gone(t.ID) }
	lostStake := func(s stake) bool { return !f.Has(s.ID) }
	lostCover := func(c cover) bool {
		t := a.target(c.For)
		return gone(c.By) || !f.who(c.By).up() || t == nil || gone(c.For) || t.Reaction != "" && !a.hits(*t)
	}
	if slices.ContainsFunc(a.Targets, lostTarget) || slices.ContainsFunc(a.Covers, lostCover) || slices.ContainsFunc(a.Stakes, lostStake) {
		a = f.editFlow().Attack
		a.Covers = slices.DeleteFunc(a.Covers, lostCover)
		a.Targets, a.Stakes = slices.DeleteFunc(a.Targets, lostTarget), slices.DeleteFunc(a.Stakes, lostStake)
	}
	if !f.Has(a.By) || len(a.Targets) == 0 || a.Damage == nil && !a.WhileDown && !f.who(a.By).up() {
		f.LogGM("dx3.log.dropped")
		return true
	}
	for i, t := range a.Targets {
		if u := f.who(t.ID); t.Reaction == "" && !f.mayReact(u) {
			a = f.editFlow().Attack
			a.Targets[i].Reaction = took
		}
	}
	if a.Score == 0 || a.stage() != view.AwaitReaction && !slices.ContainsFunc(a.Targets, a.hits) {
		f.Log("dx3.log.misses", f.who(a.By).Said())
		return true
	}
	if a.Harmless && a.stage() == view.AwaitDamage {
		f.editFlow().Attack.Damage = new(0)
	}
	return false
}

// mayReact reports whether u is asked for a reaction. A combatant who has just fallen is still asked, since it may get
// up first (6.8).
func (f fight) mayReact(u unit) bool {
	return (!u.Is(power.Berserk) || f.reactsBerserk(u)) && (u.up() || u.Asked && f.mayRise(u))
}

// closeAttack resolves the pending attack, whatever came of it. Blows holds what each sufferer took,
// and is nil if the attack never landed. Any counter is then the pending attack.
func (f fight) closeAttack(c *core.Call, blows map[view.ID]blow) {
	a := f.flow().Attack
	f.editFlow().Attack = nil
	if f.Has(a.By) {
		f.Expire(a.By, core.UntilAttack)
		if a.Deed.For != forCounter {
			f.Expire(a.By, core.UntilMajor)
		}
		if hate, hates := f.who(a.By).Status(power.Hatred); hates && a.target(hate.Of) != nil {
			f.Lapse(a.By, power.Hatred)
		}
	}
	for _, id := range a.sufferers() {
		if _, struck := blows[id]; struck && !a.Harmless {
			f.Expire(id, core.UntilHit)
		}
	}
	f.resolve(c, a, blows)
	f.drainGuards(a, blows)
	for _, s := range a.Stakes {
		f.erode(s.ID, s.Cost)
	}
	if blows == nil && a.Deed.For != forCounter {
		f.dropCounterattacks()
	}
	f.startCounter()
}

func (f fight) pending(c *core.Call) *attack {
	a := f.flow().Attack
	if a == nil {
		c.Fail("dx3.attack.none")
	}
	return a
}

// pendingAt returns the pending attack, which must have got this far and no further.
func (f fight) pendingAt(c *core.Call, stage view.Awaiting) *attack {
	a := f.pending(c)
	if a.stage() != stage {
		c.Fail("dx3.attack.stage", view.Term("awaiting", a.stage()))
	}
	f.requireAnswered(c)
	return a
}

func (f fight) cancel(c *core.Call) core.Effect {
	f.pending(c)
	return func() { f.cancelAttack(c) }
}

func (f fight) cancelAttack(c *core.Call) {
	f.Log("dx3.log.cancelled", f.who(f.flow().Attack.By).Said())
	f.closeAttack(c, nil)
}
