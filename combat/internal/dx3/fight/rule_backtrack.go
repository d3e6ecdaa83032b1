package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// backtrackStage is how far a PC has got with backtrack (6.7).
type backtrackStage string

const (
	afterELois  backtrackStage = "elois"
	afterLois   backtrackStage = "rolled"
	afterDouble backtrackStage = "doubled"
	afterExtra  backtrackStage = "extra"
)

func (s backtrackStage) Valid() bool {
	return slices.Contains([]backtrackStage{"", afterELois, afterLois, afterDouble, afterExtra}, s)
}

// backtrackRoll is one of the rolls that backtrack is made of.
type backtrackRoll string

const (
	plainRoll  backtrackRoll = "plain"
	doubleRoll backtrackRoll = "double"
	extraRoll  backtrackRoll = "extra"
	eLoisRoll  backtrackRoll = "elois"
)

func (u unit) backtracks() bool { return u.isPC() && u.State != view.Dead }

func (u unit) backtracked() bool { return u.Backtrack != "" && u.Backtrack != afterELois }

func (u unit) loisUnknown() bool { return (u.IsCard() || u.wasCard) && !u.Bonds.Known }

// finalRate is the rate that backtrack left. Erosion gained afterwards does not change it.
func (u unit) finalRate() int { return schema.Or(u.FinalRate, u.Erosion) }

func (u unit) hasExtraRoll() bool { return u.backtracked() && u.Backtrack != afterExtra }

func (u unit) needsExtraRoll() bool { return u.hasExtraRoll() && u.finalRate() >= dx3.LostAt }

// lost reports whether backtrack has failed, with no die left to roll.
func (u unit) lost() bool {
	hopeless := !u.hasExtraRoll() || len(u.Bonds.Lois) == 0 && !u.loisUnknown()
	return u.backtracked() && u.finalRate() >= dx3.LostAt && hopeless
}

// backtrackExperience returns the experience that u earned by backtrack, or nil if it has not backtracked (9.5).
func (u unit) backtrackExperience() *int {
	if !u.backtracked() {
		return nil
	}
	return new(dx3.Experience(u.finalRate(), u.Backtrack == afterDouble, u.Backtrack == afterExtra))
}

// toBacktrack returns whom a backtrack without a name is for: the first PC with a roll left to make, or 0.
func (f fight) toBacktrack() view.ID {
	return append(f.where(func(u unit) bool { return u.backtracks() && (!u.backtracked() || u.needsExtraRoll()) }), 0)[0]
}

// dueFor lists the PCs who have this roll ahead of them.
func (f fight) dueFor(roll backtrackRoll) []view.ID {
	return f.where(func(u unit) bool {
		switch {
		case !u.backtracks():
			return false
		case roll == eLoisRoll:
			return u.Backtrack == ""
		case roll == extraRoll:
			return u.needsExtraRoll() && !u.lost()
		}
		return !u.backtracked()
	})
}

// dice returns how many dice the roll has for this number of intact Lois.
func (r backtrackRoll) dice(lois int) int {
	if r == doubleRoll {
		return 2 * lois
	}
	return lois
}

func (u unit) backtrackDice(roll backtrackRoll) int { return roll.dice(len(u.Bonds.Lois)) }

func (f fight) backtrack(c *core.Call) core.Effect {
	c.Require(f.flow().Phase == view.Over || f.inScene(), "6.7", "dx3.backtrack.early")
	roll := cmp.Or(core.Maybe(c, doubleRoll, extraRoll, eLoisRoll), plainRoll)
	c.Require(c.Seat() == 0 || !f.flow().backtrackWaits, "9.5", "dx3.backtrack.not_called")
	if !c.All() {
		return f.backtrackWith(c, roll)
	}
	due := f.dueFor(roll)
	if len(due) == 0 {
		c.Fail("dx3.backtrack.nobody")
	}
	return c.Each(due, func() core.Effect { return f.backtrackWith(c, roll) })
}

func (f fight) backtrackWith(c *core.Call, roll backtrackRoll) core.Effect {
	u := f.who(c.DoerOr(f.toBacktrack()))
	c.Require(u.Side != view.Enemy && u.State != view.Dead, "6.7", "dx3.backtrack.who", u.Said())
	request := core.Request{Who: u.id, Pool: dice.D10(u.backtrackDice(roll), 0), Unknown: u.loisUnknown()}
	request.Wanted.Erosion = &view.ErosionDice{Rate: u.Erosion, Lowers: true}
	var stage backtrackStage
	switch roll {
	case eLoisRoll:
		stage, request.Purpose = afterELois, "dx3.roll.backtrack_elois"
		request.Pool.Count, request.Unknown = c.Int(1), false
		c.Require(u.Backtrack == "", "6.7", "dx3.backtrack.elois")
	case extraRoll:
		stage, request.Purpose = afterExtra, "dx3.roll.backtrack_extra"
		c.Require(u.hasExtraRoll(), "6.7", "dx3.backtrack.extra")
	case doubleRoll:
		stage, request.Purpose = afterDouble, "dx3.roll.backtrack_double"
	case plainRoll:
		stage, request.Purpose = afterLois, "dx3.roll.backtrack_plain"
	}
	if roll == plainRoll || roll == doubleRoll {
		c.Require(!u.backtracked(), "6.7", "dx3.backtrack.done", u.Said())
	}
	if request.Unknown {
		request.Ceiling = 10 * roll.dice(maxBonds)
	}
	if c.Previewing && !request.Unknown && roll != eLoisRoll && !c.All() {
		c.Odds("dx3.odds.return", core.Chance(dx3.ReturnChance(u.Erosion, request.Pool.Count)))
	}
	return func() {
		rolled := c.Roll(request).Floored()
		f.Log("dx3.log.rolls", u.Said(), view.Say(request.Purpose), rolled.Said())
		f.shiftErosion(u.id, -rolled.Value())
		own := f.edit(u.id)
		own.Backtrack, own.FinalRate = stage, nil
		if roll != eLoisRoll {
			own.FinalRate = new(own.Erosion)
			f.logReturn(f.who(u.id))
		}
	}
}

func (f fight) logReturn(u unit) {
	switch {
	case u.lost():
		f.Log("dx3.log.lost", u.Said())
	case u.needsExtraRoll():
		f.Log("dx3.log.lost_unless", u.Said())
	default:
		f.Log("dx3.log.returns_with", u.Said(), view.Number(*u.backtrackExperience()))
	}
}
