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

func (f fight) standingPCs() []view.ID {
	return f.where(func(u unit) bool { return u.isPC() && u.up() })
}

func (f fight) impulse(c *core.Call) core.Effect {
	ids := f.standingPCs()
	if !c.All() {
		ids = []view.ID{c.Doer()}
		requireConscious(c, f.who(ids[0]))
	}
	difficulty := impulseDifficulty
	if c.Keyword("vs") || c.AtNumber() {
		difficulty = c.Signed()
	}
	aids := f.readImpulseAids(c, ids)
	return func() {
		var checks []rolledCheck
		for _, id := range ids {
			u, k := f.who(id), cmp.Or(aids[id], &combo{skill: dx3.Will})
			check := f.rollAided(c, id, k, forImpulse)
			check.WasBerserk = u.Is(power.Berserk)
			checks = append(checks, check)
			f.logOutcome(u, check.meets(difficulty), difficulty)
			f.erode(id, f.rollFor(c, f.erosionDice(id, "dx3.roll.impulse", dice.D10(2, 0))))
			f.payAids(c, u, k)
			if !check.meets(difficulty) {
				f.Inflict(id, core.Status{Name: power.Berserk})
			}
		}
		if len(checks) > 0 {
			f.editFlow().Recent = &recent{For: recentImpulse, Difficulty: &difficulty, Checks: checks}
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
