package dx3fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// impulseDifficulty is the difficulty of an impulse check unless another is stated (6.5).
const impulseDifficulty = 9

// erode adds erosion by the rules, under which an enemy's stays fixed (6.2).
func (f fight) erode(id view.ID, n int) {
	if n != 0 && f.Has(id) && f.who(id).Side != view.Enemy {
		f.shiftErosion(id, n)
	}
}

func (f fight) shiftErosion(id view.ID, n int) {
	c := f.edit(id)
	before := c.Erosion
	c.Erosion = core.Clamp(max(0, before+n))
	if f.Quiet {
		return
	}
	u := f.who(id)
	m := view.Say("dx3.log.erosion", u.Said(), view.Number(c.Erosion-before), view.Number(c.Erosion))
	if bonus := f.erosionTable(u).Dice(c.Erosion); bonus != f.erosionTable(u).Dice(before) {
		m = view.Say("dx3.log.because", m, view.Say("dx3.bonus_dice", view.Number(bonus)))
	}
	f.LogAbout(id, m, view.Message{})
}

func (f fight) erodeByHand(c *core.Call) core.Effect {
	ids, n := c.Several(), c.Signed()
	return func() {
		for _, id := range ids {
			f.shiftErosion(id, n)
		}
	}
}

func (u unit) highestStat() int {
	return max(u.stat(dx3.Body), u.stat(dx3.Sense), u.stat(dx3.Mind), u.stat(dx3.Social))
}

func (f fight) geneShift(c *core.Call) core.Effect {
	a := f.begin(c, atMinor)
	n := c.Int(1)
	c.Require(a.IsCard() || n <= a.highestStat(), "6.3", "dx3.geneshift.most", a.Said(), view.Number(a.highestStat()))
	return func() {
		f.spend(a)
		f.erode(a.id, f.rollSum(c, a.id, "dx3.roll.geneshift", dice.D10(n, 0)))
	}
}

func (f fight) impulse(c *core.Call) core.Effect {
	ids := f.where(func(u unit) bool { return u.isPC() && u.up() })
	if !c.All() {
		ids = []view.ID{c.Doer()}
		requireConscious(c, f.who(ids[0]))
	}
	difficulty := impulseDifficulty
	if c.Keyword("vs") || c.More() && !c.AtKeyword("with") {
		difficulty = c.Signed()
	}
	k := &combo{skill: dx3.Will}
	if !c.All() {
		k = f.readAids(c, f.who(ids[0]), dx3.Will)
	}
	return func() {
		var checks []rolledCheck
		for _, id := range ids {
			u := f.who(id)
			check := f.rollAided(c, id, k, forItself)
			check.WasBerserk = u.Is(berserk)
			checks = append(checks, check)
			f.logOutcome(u, check.meets(difficulty), difficulty)
			f.erode(id, f.rollSum(c, id, "dx3.roll.impulse", dice.D10(2, 0)))
			f.payAids(c, u, k)
			if !check.meets(difficulty) {
				f.Inflict(id, core.Status{Name: berserk})
			}
		}
		if len(checks) > 0 {
			f.editFlow().Recent = &recent{For: recentImpulse, Difficulty: &difficulty, Checks: checks}
		}
	}
}

// backtrackStage is how far a PC has got with backtrack (6.7).
type backtrackStage string

const (
	afterELois backtrackStage = "elois"
	afterLois  backtrackStage = "rolled"
	afterExtra backtrackStage = "extra"
)

func (s backtrackStage) Valid() bool {
	return slices.Contains([]backtrackStage{"", afterELois, afterLois, afterExtra}, s)
}

func (u unit) backtracked() bool { return u.Backtrack == afterLois || u.Backtrack == afterExtra }

func (u unit) loisUnknown() bool { return u.IsCard() && !u.Bonds.Known }

func (f fight) backtrack(c *core.Call) core.Effect {
	c.Require(f.flow().Phase == view.Over, "6.7", "dx3.backtrack.early")
	u := f.who(c.Doer())
	c.Require(u.Side != view.Enemy && u.State != view.Dead, "6.7", "dx3.backtrack.who", u.Said())
	request := core.Request{Who: u.id, Purpose: "dx3.roll.backtrack", Pool: dice.D10(len(u.Bonds.Lois), 0), Unknown: u.loisUnknown()}
	stage := afterLois
	switch core.Maybe(c, "double", "extra", "elois") {
	case "elois":
		stage, request.Pool.Count, request.Unknown = afterELois, c.Int(1), false
		c.Require(u.Backtrack == "", "6.7", "dx3.backtrack.elois")
	case "extra":
		stage = afterExtra
		c.Require(u.Backtrack == afterLois, "6.7", "dx3.backtrack.extra")
	case "double":
		request.Pool.Count *= 2
		fallthrough
	default:
		c.Require(!u.backtracked(), "6.7", "dx3.backtrack.done", u.Said())
	}
	if c.Previewing && !request.Unknown && stage != afterELois {
		c.Odds("dx3.odds.return", core.Percent(dx3.ReturnChance(u.Erosion, request.Pool.Count)))
	}
	return func() {
		rolled := c.Roll(request).Floored()
		f.Log("dx3.log.rolls", u.Said(), view.Say(request.Purpose), rolled.Said())
		f.shiftErosion(u.id, -rolled.Value())
		own := f.edit(u.id)
		own.Backtrack = stage
		switch {
		case stage == afterELois:
		case own.Erosion < dx3.LostAt:
			f.Log("dx3.log.returns", u.Said())
		case stage == afterLois:
			f.Log("dx3.log.lost_unless", u.Said())
		default:
			f.Log("dx3.log.lost", u.Said())
		}
	}
}
