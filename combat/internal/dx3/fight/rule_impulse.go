package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// impulseDifficulty is the difficulty of an impulse check unless another is stated (6.5).
const impulseDifficulty = 9

var impulseErosion = dice.D10(2, 0)

// An impulseRound is an impulse check that the PCs make one by one. It lasts until cleanup or the scene's end.
type impulseRound struct {
	Difficulty int       `json:"difficulty,omitempty"`
	Called     bool      `json:"called,omitempty"` // the GM has asked the players for it
	Made       []view.ID `json:"made,omitempty"`
}

func (r *impulseRound) has(id view.ID) bool { return r != nil && slices.Contains(r.Made, id) }

func (f fight) standingPCs() []view.ID {
	return f.where(func(u unit) bool { return u.isPC() && u.up() })
}

// yetToResist lists the standing PCs who have not made their impulse check.
func (f fight) yetToResist() []view.ID {
	return slices.DeleteFunc(f.standingPCs(), f.flow().Impulse.has)
}

// calledForImpulse lists those whose impulse check the GM is waiting for.
func (f fight) calledForImpulse() []view.ID {
	if r := f.flow().Impulse; r == nil || !r.Called {
		return nil
	}
	return f.yetToResist()
}

// impulseUnderWay returns the round that a new check belongs to. Once everyone has made theirs, that is a fresh one.
func (f fight) impulseUnderWay() impulseRound {
	r := f.flow().Impulse
	if r == nil || len(f.yetToResist()) == 0 {
		return impulseRound{Difficulty: impulseDifficulty}
	}
	return *r
}

// everyPC lists those whom "all: impulse" is for.
func (f fight) everyPC() []view.ID {
	round := f.impulseUnderWay()
	return slices.DeleteFunc(f.standingPCs(), round.has)
}

func readDifficulty(c *core.Call, usual int) int {
	if c.Keyword("vs") || c.AtNumber() {
		return c.Signed()
	}
	return usual
}

func (f fight) callForImpulse(c *core.Call) core.Effect {
	round := f.impulseUnderWay()
	round.Difficulty, round.Called = readDifficulty(c, round.Difficulty), true
	return func() {
		f.editFlow().Impulse = &round
		f.Log("dx3.log.impulse_called", view.Number(round.Difficulty))
	}
}

func (f fight) callOffImpulse() {
	f.editFlow().Impulse = nil
	f.Log("dx3.log.impulse_off")
}

func (f fight) impulse(c *core.Call) core.Effect {
	switch core.Maybe(c, "call", "off") {
	case "call":
		return f.callForImpulse(c)
	case "off":
		return f.callOffImpulse
	}
	round, ids := f.impulseUnderWay(), f.everyPC()
	if !c.All() {
		u := f.who(c.Doer())
		ids = []view.ID{u.id}
		requireConscious(c, u)
		c.Require(c.Seat() == 0 || !f.flow().Impulse.has(u.id), "6.5", "dx3.impulse.made", u.Said())
	}
	difficulty := readDifficulty(c, round.Difficulty)
	c.AskGMIf(difficulty < round.Difficulty)
	aids := f.readImpulseAids(c, ids)
	return func() {
		others := f.flow().recentsWithout(ids...)
		var checks []rolledCheck
		for _, id := range ids {
			u, k := f.who(id), cmp.Or(aids[id], &combo{skill: dx3.Will})
			check := f.rollAided(c, id, k, forImpulse)
			check.WasBerserk = u.Is(power.Berserk)
			checks = append(checks, check)
			f.logOutcome(u, check.meets(difficulty), difficulty)
			f.erode(id, f.rollFor(c, f.erosionDice(id, "dx3.roll.impulse", impulseErosion)))
			f.payAids(c, u, k)
			if !check.meets(difficulty) {
				f.Inflict(id, core.Status{Name: power.Berserk})
			}
		}
		if len(checks) > 0 {
			f.remember(recent{For: recentImpulse, Difficulty: &difficulty, Checks: checks}, others)
		}
		if made := slices.DeleteFunc(ids, func(id view.ID) bool { return round.has(id) || !f.who(id).isPC() }); len(made) > 0 {
			round.Made = slices.Concat(round.Made, made)
			f.editFlow().Impulse = &round
		}
	}
}

// readImpulseAids reads "with POWERS", or for the whole party "NAME with POWERS" for each who uses any.
func (f fight) readImpulseAids(c *core.Call, ids []view.ID) map[view.ID]*combo {
	if !c.All() {
		return map[view.ID]*combo{ids[0]: f.readAids(c, f.who(ids[0]), dx3.Will)}
	}
	aids := map[view.ID]*combo{}
	for c.More() {
		u := f.who(c.Who())
		switch {
		case !slices.Contains(ids, u.id) || !c.AtKeyword("with"):
			c.Fail("dx3.impulse.aids", u.Said())
		case aids[u.id] != nil:
			c.Fail("name.twice", u.Said())
		}
		aids[u.id] = f.readAids(c, u, dx3.Will)
		c.Punct(",")
	}
	return aids
}
