package dx3fight

import (
	"cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

const (
	dazedDice     = 2  // what Dazed takes off every check (5.4)
	usualCritical = 10 // 1.2
)

// A poolSum adds up a pool. With explain set, it also lists each part for a preview.
type poolSum struct {
	pool      dice.Pool
	explain   bool
	modifiers []view.Message
}

func (t *poolSum) dice(n int, source view.Message) {
	t.pool.Count += n
	if t.explain && n != 0 {
		t.modifiers = append(t.modifiers, view.Say("dx3.part.dice", source, view.Number(n)))
	}
}

func (t *poolSum) bonus(n int, source view.Message) {
	t.pool.Bonus += n
	if t.explain && n != 0 {
		t.modifiers = append(t.modifiers, view.Say("label.mod", source, view.Number(n)))
	}
}

// An occasion is what a check is made for, which decides the modifiers that count in it (5.13).
type occasion uint8

const (
	forItself occasion = iota // outside the action economy
	forReaction
	forMajor // a major action that is no attack
	forAttack
)

func (o occasion) purpose() string {
	switch o {
	case forAttack:
		return "dx3.roll.attack"
	case forReaction:
		return "dx3.roll.dodge"
	default:
		return "dx3.roll.check"
	}
}

// counts reports whether a modifier bears on the check. One that waits for a major action or an
// attack helps nothing on the way.
func (o occasion) counts(m core.Mod) bool {
	switch m.Timer.Until {
	case core.UntilMajor:
		return o == forMajor || o == forAttack
	case core.UntilAttack:
		return o == forAttack
	default:
		return true
	}
}

// check works out the pool of a check with a combo whose skill is settled (1.1, 1.7).
func (f fight) check(u unit, k *combo, why occasion, explain bool) core.Request {
	t := poolSum{pool: dice.Pool{Kind: dice.DX}, explain: explain && !u.IsCard()}
	critical := dx3.Critical{Base: k.final.Critical}
	if k.final.Critical > 0 {
		t.pool = k.final.pool()
	} else {
		critical = f.withConstantCriticals(u, k.skill, k.critical)
		f.addSheet(&t, u, k)
		t.explain = explain
		t.dice(f.erosionTable(u).Dice(u.Erosion), view.Say("field.erosion"))
	}
	if u.Is(dazed) {
		t.dice(-dazedDice, view.Term("status", dazed))
	}
	moreDice, moreScore := 0, 0
	for _, m := range u.Mods {
		if !why.counts(m) {
			continue
		}
		switch {
		case m.Stat == modDice:
			moreDice += m.Amount
		case m.Stat == modScore:
			moreScore += m.Amount
		case m.Stat == core.CriticalFloor:
			critical.Floor = lower(critical.Floor, max(0, m.Amount))
		case m.Stat == core.Critical && m.Late:
			critical.Titus += m.Amount
		case m.Stat == core.Critical:
			critical.Change += m.Amount
		}
		if explain && (m.Stat == core.Critical || m.Stat == core.CriticalFloor) {
			t.modifiers = append(t.modifiers, m.Said())
		}
	}
	t.dice(core.Clamp(moreDice), view.Say("dx3.part.modifiers"))
	t.bonus(core.Clamp(moreScore), view.Say("dx3.part.modifiers"))
	if k.final.Critical > 0 {
		critical.Floor = min(critical.Floor, k.final.Critical) // a gift must not spoil a pool that is lower already
	}
	t.pool.Critical, t.pool.Count, t.pool.Bonus = min(critical.Value(), 11), max(t.pool.Count, 0), core.Clamp(t.pool.Bonus)
	return core.Request{Who: u.id, Purpose: why.purpose(), Pool: t.pool, Unknown: u.IsCard(), Modifiers: t.modifiers}
}

func (f fight) addSheet(t *poolSum, u unit, k *combo) {
	stat := cmp.Or(k.stat, k.skill.Stat())
	var statName, skillName, weaponName view.Message
	if t.explain {
		statName, skillName = view.Term("skill", stat), saySkill(k.skill)
	}
	t.dice(u.stat(stat), statName)
	t.bonus(u.skill(k.skill), skillName)
	if k.weapon != nil {
		weaponName = sayItem(k.weapon.Name)
		t.bonus(k.weapon.Accuracy, weaponName)
	}
	t.dice(k.dice+f.constant(u, modDice, k.skill), view.Say("field.powers"))
	t.bonus(k.bonus+f.constant(u, modScore, k.skill), view.Say("field.powers"))
}

// plainCheck is a check with no weapon or power.
func (f fight) plainCheck(u unit, skill dx3.Skill) core.Request {
	return f.check(u, &combo{skill: skill}, forItself, false)
}

// A score is the outcome of a check.
type score struct {
	value int
	// failed marks a fumble, or a check with no dice, which fails whatever the difficulty (1.4, 1.6).
	failed bool
	rolled core.Rolled
}

// roll makes a check. The caller then calls logCheck, which ends what lasted until this check.
func (f fight) roll(c *core.Call, r core.Request) score {
	rolled := c.Roll(r).Floored()
	s := score{value: rolled.Value(), rolled: rolled}
	s.failed = !rolled.Announced && (rolled.Fumble || r.Pool.Count == 0)
	return s
}

// logCheck tells of a check under key, whose last blank is the roll. The players read only an enemy's score.
func (f fight) logCheck(id view.ID, s score, key string, args ...view.Message) {
	if !f.Quiet {
		with := func(roll view.Message) view.Message {
			return view.Say(key, append(append([]view.Message{f.who(id).Said()}, args...), roll)...)
		}
		f.LogAbout(id, with(s.rolled.Said()), with(view.Number(s.value)))
		f.Mark(view.RollEvent, id, 0, s.value)
	}
	f.Expire(id, core.UntilCheck)
}

func (f fight) rollPlain(c *core.Call, id view.ID, skill dx3.Skill, why occasion) score {
	s := f.roll(c, f.check(f.who(id), &combo{skill: skill}, why, c.Previewing))
	f.logCheck(id, s, "dx3.log.checks", saySkill(skill))
	return s
}

// contest is an opposed check made as a major action: the acting side rolls once, and must beat them all (1.5).
func (f fight) contest(c *core.Call, id view.ID, skill dx3.Skill, opponents []view.ID) bool {
	if c.Previewing {
		f.contestOdds(c, f.who(id), skill, opponents)
	}
	own, won := f.rollPlain(c, id, skill, forMajor), true
	for _, opponent := range opponents {
		won = dx3.Beats(own.value, f.rollPlain(c, opponent, skill, forItself).value) && won
	}
	return won
}

func (f fight) freeCheck(c *core.Call) core.Effect {
	u := f.who(c.Doer())
	requireConscious(c, u)
	c.Expect(func() []string { return core.Strings(checkable) })
	skill, complaint := skillIn(checkable)(c.Compound())
	c.FailOn(complaint)
	difficulty, against := 0, c.Keyword("vs")
	if against {
		difficulty = c.Signed()
	}
	if c.Previewing && against && !u.IsCard() {
		c.Odds("dx3.odds.success", core.Percent(f.plainCheck(u, skill).Pool.Odds().Succeeds(difficulty)))
	}
	return func() {
		if s := f.rollPlain(c, u.id, skill, forItself); against {
			f.logOutcome(u, s.meets(difficulty), difficulty)
		}
	}
}

func (s score) meets(difficulty int) bool { return !s.failed && s.value >= difficulty }

func (f fight) logOutcome(u unit, success bool, difficulty int) {
	if success {
		f.Log("dx3.log.succeeds", u.Said(), view.Number(difficulty))
	} else {
		f.Log("dx3.log.fails", u.Said(), view.Number(difficulty))
	}
}
