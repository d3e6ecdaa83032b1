package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// titusUse is one of the five things that a Titus can be spent on (6.6).
type titusUse string

const (
	titusRevive   titusUse = "revive"
	titusDice     titusUse = "dice"
	titusCritical titusUse = "critical"
	titusScore    titusUse = "score"
	titusCleanse  titusUse = "cleanse"
)

var titusUses = []titusUse{titusRevive, titusScore, titusDice, titusCritical, titusCleanse}

// titusBonus is both the dice that a Titus adds and the HP beyond Body that it revives with.
const titusBonus = 10

func (u unit) hasBond() bool { return len(u.Bonds.Lois)+len(u.Bonds.Titus) > 0 }

func (u unit) mayHaveBond() bool { return u.hasBond() || u.loisUnknown() && u.isPC() }

// titusSpender returns who spends the Titus: the combatant who is named or awaited, or for a score whoever has just rolled.
func (f fight) titusSpender(c *core.Call) view.ID {
	if f.flow().Recent != nil && c.AtKeyword(string(titusScore)) {
		return c.DoerOr(f.lastScorer())
	}
	return c.Doer()
}

func (f fight) titus(c *core.Call) core.Effect {
	u := f.who(f.titusSpender(c))
	c.Require(u.mayHaveBond(), "6.6", "dx3.titus.none", u.Said())
	var effect core.Effect
	how := core.OneOf(c, titusUses...)
	switch untilCheck := (core.Timer{Until: core.UntilCheck}); how {
	case titusRevive:
		f.requireDown(c, u)
		hp := u.stat(dx3.Body) + titusBonus
		if c.More() && !c.AtKeyword("from") {
			hp = c.Int(1)
		}
		effect = func() { f.mend(u.id, hp) }
	case titusDice:
		effect = func() { f.Modify(u.id, core.Mod{Stat: power.ModDice, Amount: titusBonus, Timer: untilCheck}) }
	case titusCritical:
		effect = func() { f.Modify(u.id, core.Mod{Stat: core.Critical, Amount: -1, Timer: untilCheck, Late: true}) }
	case titusScore:
		old := f.requireScore(c, u)
		c.Require(!old.Failed, "1.4", "dx3.check.fumbled", u.Said())
		effect = func() {
			more := f.rollSum(c, u.id, "dx3.roll.titus", dice.D10(1, 0))
			f.rescore(u.id, old.Score+more, old.Throw.plus(more))
		}
	case titusCleanse:
		effect = func() {
			f.DropStatuses(u.id, power.IsBad)
			f.DropMods(u.id, core.Mod.Harmful)
		}
	}
	if how != titusRevive {
		c.Require(u.Alive(), "6.6", "dx3.not_up", u.Said(), view.Term("state", u.State))
	}
	inHand, lois := f.whichBond(c, u)
	return func() {
		if lois >= 0 {
			f.turnLois(u.id, lois)
		}
		if b := &f.edit(u.id).Bonds; inHand < len(b.Titus) {
			b.Titus, b.Spent = slices.Delete(slices.Clone(b.Titus), inHand, inHand+1), b.Spent+1
		}
		f.Log("dx3.log.titus", u.Said(), view.Term("titus", how))
		f.Lift(u.id, power.Stealth)
		effect()
	}
}

// whichBond reads "from NAME". It returns the Titus to spend, and the Lois to turn into it first, or -1.
// With no name that is the oldest Titus, or else the last Lois.
func (f fight) whichBond(c *core.Call, u unit) (titus, lois int) {
	held := len(u.Bonds.Titus)
	if !c.Keyword("from") {
		if held > 0 {
			return 0, -1
		}
		return 0, len(u.Bonds.Lois) - 1
	}
	bonds := slices.Concat(u.Bonds.Titus, u.Bonds.Lois)
	c.Expect(func() []string { return bonds })
	if !c.More() {
		c.Label() // This refuses the command, since the name is missing.
	}
	if i, complaint := core.Resolve(c.Peek(), view.Message{}, bonds); complaint.IsZero() && i < held {
		return c.Name(view.Say("field.titus"), u.Bonds.Titus), -1
	}
	return held, f.whichLois(c, u)
}

func (f fight) turnLois(id view.ID, i int) {
	b := &f.edit(id).Bonds
	name := b.Lois[i]
	b.Lois, b.Titus = slices.Delete(slices.Clone(b.Lois), i, i+1), append(slices.Clip(b.Titus), name)
	if name == unnamed {
		f.Log("dx3.log.turns_one", f.who(id).Said())
	} else {
		f.Log("dx3.log.turns", f.who(id).Said(), view.Text(name))
	}
}

func (f fight) lois(c *core.Call) core.Effect {
	u := f.who(c.Who())
	if core.OneOf(c, "add", "titus") == "add" {
		name := unnamed
		if c.More() {
			name = c.Label()
		}
		c.Require(u.bondSlots() < maxBonds, "6.6", "dx3.lois.full", u.Said(), view.Number(maxBonds))
		return func() {
			b := &f.edit(u.id).Bonds
			b.Lois, b.Known = append(slices.Clip(b.Lois), name), !u.loisUnknown()
			f.LogAbout(u.id, view.Say("dx3.log.lois", u.Said(), view.Text(name)), view.Message{})
		}
	}
	i := f.whichLois(c, u)
	return func() {
		if i < 0 {
			f.Log("dx3.log.turns_one", u.Said())
		} else {
			f.turnLois(u.id, i)
		}
	}
}

// whichLois reads the name of a Lois. Any name will do for one that was only counted, and for a card
// whose Lois are unknown, for which it returns -1.
func (f fight) whichLois(c *core.Call, u unit) int {
	lois, what := u.Bonds.Lois, view.Say("field.lois")
	if !c.More() && len(lois) > 0 {
		return len(lois) - 1
	}
	counted := slices.Index(lois, unnamed)
	if _, complaint := core.Resolve(c.Peek(), what, lois); !complaint.IsZero() && (counted >= 0 || u.loisUnknown()) {
		if c.More() {
			c.Label()
		}
		return counted
	}
	if len(lois) == 0 {
		c.Fail("dx3.titus.none", u.Said())
	}
	return c.Name(what, lois)
}
