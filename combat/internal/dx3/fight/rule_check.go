package fight

import (
	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// dazedDice is how many dice Dazed takes off every check (5.4).
const dazedDice = 2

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
	if n = withoutZeroing(n); t.explain && n != 0 {
		t.modifiers = append(t.modifiers, view.Say("label.mod", source, view.Number(n)))
	}
}

// zeroes reports whether a sum of bonuses holds view.ToZero, which is no number to show to anyone.
func zeroes(bonus int) bool { return bonus < view.ToZero/2 }

// withoutZeroing returns what is left of a sum of bonuses once every view.ToZero is taken out.
func withoutZeroing(bonus int) int {
	for zeroes(bonus) {
		bonus -= view.ToZero
	}
	return bonus
}

func sayZeroed() view.Message { return core.Mod{Stat: power.ModScore, Amount: view.ToZero}.Said() }

// An attempt is a check about to be rolled.
type attempt struct {
	core.Request
	deed      deed
	bonusDice int // These d10s are added to the score once the check is rolled (8.15).
}

func (a attempt) odds() dice.Distribution {
	if a.bonusDice == 0 {
		return a.Pool.Odds()
	}
	return a.Pool.Odds().Plus(dice.D10(min(a.bonusDice, dice.MaxDice), 0).Odds())
}

// shown returns the roll as the table sees it. If its score becomes 0, it keeps its usual dice, since they may still fumble.
func (a attempt) shown() core.Request {
	a.Pool.Bonus = withoutZeroing(a.Pool.Bonus)
	return a.Request
}

// sayPool words the pool, and says so if its score becomes 0.
func (a attempt) sayPool() view.Message {
	pool := view.Text(a.shown().Pool.String())
	if zeroes(a.Pool.Bonus) {
		return view.Say("dx3.log.because", pool, sayZeroed())
	}
	return pool
}

// meanPool returns the pool with its bonus dice at their mean.
func (a attempt) meanPool() dice.Pool {
	a.Pool.Bonus += int(power.Mean(dice.D10(a.bonusDice, 0)))
	return a.Pool
}

// check works out the pool of a check with a combo whose skill is settled (1.1, 1.7).
func (f fight) check(u unit, k *combo, why occasion, explain bool) attempt {
	d := k.deed(why)
	t := poolSum{pool: dice.Pool{Kind: dice.DX}, explain: explain && !k.announced && !u.IsCard()}
	critical := dx3.Critical{Base: k.Final.Critical}
	if k.Final.Critical > 0 {
		t.pool = k.Final.Pool()
	} else {
		critical = f.withConstantCriticals(u, d, k.Critical)
		f.addSheet(&t, u, k, d)
		t.explain = explain
		t.dice(f.erosionTable(u).Dice(u.Erosion), view.Say("field.erosion"))
	}
	lost := 0
	if k.Final.Critical == 0 {
		lost = k.LostDice
	}
	if u.Is(power.Dazed) {
		t.dice(-dazedDice, view.Term("status", power.Dazed))
		lost -= dazedDice
	}
	if why == forDodge || why == forCounter {
		against := f.against(u)
		t.dice(against.Dice, view.Say("dx3.part.against"))
		t.bonus(against.Score, view.Say("dx3.part.against"))
		critical.Change += against.Critical
		lost += min(0, against.Dice)
	}
	moreDice, moreScore := 0, 0
	for _, m := range u.Mods {
		if !d.counts(m) {
			continue
		}
		switch {
		case m.Stat == power.ModDice:
			moreDice, lost = moreDice+m.Amount, lost+min(0, m.Amount)
		case m.Stat == power.ModScore:
			moreScore += m.Amount
		case m.Stat == core.CriticalFloor:
			critical.Floor = power.Lower(critical.Floor, max(0, m.Amount))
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
	if f.isSteady(u, k, d) {
		t.dice(-core.Clamp(lost+f.constantLostDice(u, d)*core.OneIf(k.Final.Critical == 0)), view.Term("mod", power.ModSteady))
	}
	if k.Final.Critical > 0 {
		critical.Floor = min(critical.Floor, k.Final.Critical) // A floor must not raise a final critical value that is already below it.
	}
	t.pool.Critical, t.pool.Count, t.pool.Bonus = min(critical.Value(), 11), max(t.pool.Count, 0), core.Clamp(t.pool.Bonus)
	if explain && zeroes(t.pool.Bonus) {
		t.modifiers = append(t.modifiers, sayZeroed())
	}
	request := core.Request{Who: u.id, Purpose: why.purpose(), Pool: t.pool, Unknown: u.IsCard() || k.announced, Modifiers: t.modifiers}
	if k.FixedScore > 0 {
		request.Pool, request.Modifiers = dice.D10(0, core.Clamp(max(0, k.FixedScore+moreScore))), nil
	}
	return attempt{request, d, k.BonusDice * core.OneIf(!k.isPrinted())}
}

func (f fight) addSheet(t *poolSum, u unit, k *combo, d deed) {
	stat := d.Stat
	var statName, skillName, weaponName view.Message
	if t.explain {
		statName, skillName = view.Term("skill", stat), saySkill(k.skill)
	}
	t.dice(u.stat(stat), statName)
	t.bonus(u.skill(k.skill), skillName)
	if k.weapon != nil {
		weaponName = power.SayItem(k.weapon.Name)
		t.bonus(k.weapon.Accuracy, weaponName)
	}
	if d.For == forDodge || k.skill == dx3.Dodge {
		t.bonus(u.worn().Dodge, view.Say("field.armor"))
	}
	t.dice(k.Dice+f.constant(u, power.ModDice, k.skill, d), view.Say("field.powers"))
	t.bonus(k.Bonus+f.constant(u, power.ModScore, k.skill, d), view.Say("field.powers"))
}

// plainDodge works out a dodge that uses no power.
func (f fight) plainDodge(u unit) attempt {
	return f.check(u, &combo{skill: dx3.Dodge}, forDodge, false)
}

// evasionPerDie is what each lost die takes off an evasion (4.8).
const evasionPerDie = 2

// evasion is u's fixed dodge score as things stand, for one who has it. Dice that it gains only make up
// for those that it loses (4.8).
func (f fight) evasion(u unit) int {
	against := f.against(u)
	d, moreDice, moreScore := (&combo{skill: dx3.Dodge}).deed(forDodge), against.Dice-dazedDice*core.OneIf(u.Is(power.Dazed)), against.Score
	for _, m := range u.Mods {
		switch {
		case !d.counts(m):
		case m.Stat == power.ModDice:
			moreDice += m.Amount
		case m.Stat == power.ModScore:
			moreScore += m.Amount
		}
	}
	if moreDice < 0 && f.isSteady(u, &combo{}, d) {
		moreDice = 0
	}
	return core.Clamp(max(0, *u.Evasion+evasionPerDie*min(moreDice, 0)+moreScore))
}

// plainCheck works out a check that belongs to no action and uses no power.
func (f fight) plainCheck(u unit, skill dx3.Skill) attempt {
	return f.check(u, &combo{skill: skill}, forItself, false)
}

// A score is a check that has been rolled.
type score struct {
	rolledCheck
	rolled core.Rolled
	deed   deed
	zeroed bool // A power has made it 0, whatever the dice show.
}

// roll makes a check. The caller then calls logCheck, which ends what lasted until this check.
func (f fight) roll(c *core.Call, a attempt) score {
	f.forgetRecent()
	if a.Pool.Kind != dice.DX && !c.Typed() { // A fixed score is not rolled.
		return score{rolledCheck: rolledCheck{By: a.Who, Score: a.Pool.Bonus}, rolled: core.Rolled{Result: dice.Result{Total: a.Pool.Bonus}}, deed: a.deed}
	}
	rolled := c.Roll(a.shown()).Floored()
	failed := rolled.Failure != "" || !rolled.Announced && (rolled.Fumble || a.Pool.Count == 0)
	s := score{rolledCheck{By: a.Who, Score: rolled.Value(), Failed: failed, Throw: throwOf(rolled, a.Pool)}, rolled, a.deed, zeroes(a.Pool.Bonus)}
	if a.bonusDice > 0 && !failed && !rolled.Announced { // An announced score holds its bonus already.
		bonus := f.rollSum(c, a.Who, "dx3.roll.bonus", dice.D10(a.bonusDice, 0))
		s.Score, s.Throw = core.Clamp(max(0, rolled.Total+bonus)), s.Throw.plus(bonus)
	}
	if s.zeroed {
		s.Score = 0
	}
	return s
}

// logCheck logs a check with the message key, whose last argument is the roll. Of an enemy's check, the players read only the score.
func (f fight) logCheck(s score, key string, args ...view.Message) {
	if !f.Quiet {
		with := func(roll view.Message) view.Message {
			return view.Say(key, append(append([]view.Message{f.who(s.By).Said()}, args...), roll)...)
		}
		said := s.rolled.Said()
		if s.zeroed {
			said = view.Say("dx3.log.because", view.Number(0), sayZeroed())
		} else if s.Score != s.rolled.Value() {
			said = view.Say("dx3.log.with_bonus", said, view.Number(s.Score))
		}
		f.LogAbout(s.By, with(said), with(view.Number(s.Score)))
		f.Mark(view.RollEvent, s.By, 0, s.Score)
	}
	f.useUp(s.By, s.deed)
}

// readAids reads the powers that a check outside an attack is made with, if any (8.8). One of them may
// name another skill than the usual.
func (f fight) readAids(c *core.Call, u unit, usual dx3.Skill) *combo {
	k := f.readCombo(c, u)
	if len(k.parts) < len(k.names) && !u.IsCard() && k.weapon != nil {
		c.Fail("dx3.use.weapon", power.SayItem(k.weapon.Name))
	}
	k.weapon = nil
	k.chooseSkill(usual)
	k.requireTiming(c, u, power.AtMajor, power.AtReaction, power.AtAuto)
	f.requireTargets(c, u, k, u.id)
	f.requireWay(c, u, k, []view.ID{u.id}, asAid)
	return k
}

// rollAided makes and logs a check outside an attack. The caller then calls payAids.
func (f fight) rollAided(c *core.Call, id view.ID, k *combo, why occasion) rolledCheck {
	u := f.who(id)
	f.logUse(u, k)
	s := f.roll(c, f.check(u, k, why, c.Previewing))
	f.logCheck(s, "dx3.log.checks", saySkill(k.skill))
	return s.rolledCheck
}

// payAids pays for the powers behind a check, and carries out their outcomes.
func (f fight) payAids(c *core.Call, u unit, k *combo) {
	f.pay(c, u, k)
	f.await(f.launch(c, u, k, asAid, []view.ID{u.id}), k, 0)
	f.erode(u.id, f.costOf(c, u, k))
}

// contest is an opposed check made as a major action: the acting side rolls once, and must beat them all (1.5).
func (f fight) contest(c *core.Call, u unit, k *combo, skill dx3.Skill, opponents []view.ID, result *recent) bool {
	if c.Previewing {
		f.contestOdds(c, u, k, skill, opponents)
	}
	others := f.flow().recentsWithout(append([]view.ID{u.id}, opponents...)...)
	result.Checks = []rolledCheck{f.rollAided(c, u.id, k, forMajor)}
	for _, opponent := range opponents {
		result.Checks = append(result.Checks, f.rollAided(c, opponent, &combo{skill: skill}, forItself))
	}
	f.payAids(c, u, k)
	f.remember(*result, others)
	return result.won()
}

func (f fight) freeCheck(c *core.Call) core.Effect {
	u := f.who(c.Doer())
	requireConscious(c, u)
	c.Expect(func() []string { return core.Strings(power.Checkable) })
	skill, complaint := power.SkillIn(power.Checkable)(c.Compound())
	c.FailOn(complaint)
	var difficulty *int
	readDifficulty := func() {
		if difficulty == nil && c.Keyword("vs") {
			difficulty = new(c.Signed())
		}
	}
	readDifficulty()
	k := f.readAids(c, u, skill)
	readDifficulty()
	c.Require(k.skill == skill, "7.3", "dx3.combo.weapon_skill", k.said(), saySkill(skill))
	k.skill = skill
	if c.Previewing && difficulty != nil && !k.announced {
		c.Odds("dx3.odds.success", core.Chance(f.check(u, k, forItself, false).odds().Succeeds(*difficulty)))
	}
	return func() {
		others := f.flow().recentsWithout(u.id)
		check := f.rollAided(c, u.id, k, forItself)
		if difficulty != nil {
			f.logOutcome(u, check.meets(*difficulty), *difficulty)
		}
		f.payAids(c, u, k)
		f.remember(recent{For: recentCheck, Difficulty: difficulty, Checks: []rolledCheck{check}, Payable: takesSavings(skill)}, others)
	}
}

func (f fight) logOutcome(u unit, success bool, difficulty int) {
	if success {
		f.Log("dx3.log.succeeds", u.Said(), view.Number(difficulty))
	} else {
		f.Log("dx3.log.fails", u.Said(), view.Number(difficulty))
	}
}
