package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// titusUse is one of the things that a Titus can be spent on (6.6, 9.12).
type titusUse string

const (
	titusRevive   titusUse = "revive"
	titusDice     titusUse = "dice"
	titusCritical titusUse = "critical"
	titusScore    titusUse = "score"
	titusCleanse  titusUse = "cleanse"
	titusDamage   titusUse = "damage"
	titusRestore  titusUse = "restore"
	titusRefresh  titusUse = "refresh"
)

var titusUses = []titusUse{titusRevive, titusScore, titusDice, titusCritical, titusCleanse}

// titusBonus is both the dice that a Titus adds and the HP beyond Body that it revives with.
const titusBonus = 10

func (u unit) hasBond() bool { return len(u.Bonds.Lois)+len(u.Bonds.Titus) > 0 }

func (u unit) mayHaveBond() bool { return u.hasBond() || u.loisUnknown() && u.isPC() }

// titusSpender returns who spends the Titus: the combatant who is named or awaited, or else whose score or damage it is.
func (f fight) titusSpender(c *core.Call) view.ID {
	if f.flow().Recent != nil && c.AtKeyword(string(titusScore)) {
		return c.DoerOr(f.lastScorer())
	}
	if a := f.flow().Attack; a != nil && c.AtKeyword(string(titusDamage)) {
		return c.DoerOr(a.By)
	}
	return c.Doer()
}

func (f fight) titus(c *core.Call) core.Effect {
	u := f.who(f.titusSpender(c))
	c.Require(u.mayHaveBond(), "6.6", "dx3.titus.none", u.Said())
	var effect core.Effect
	how := core.OneOf(c, slices.Concat(titusUses, specialUses)...)
	switch untilCheck := (core.Timer{Until: core.UntilCheck}); how {
	case titusRevive:
		f.requireDown(c, u)
		hp := u.stat(dx3.Body) + titusBonus
		if c.More() && !c.AtKeyword("from") {
			hp = c.Int(1)
			c.AskGMIf(!u.IsCard())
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
	case titusDamage:
		effect = f.moreDamageDice(c, u)
	case titusRestore:
		f.requireDown(c, u)
		effect = func() { f.mend(u.id, u.maxHP()) }
	case titusRefresh:
		effect = f.refreshPower(c, u)
	}
	if how != titusRevive && how != titusRestore {
		c.Require(u.Alive(), "6.6", "dx3.not_up", u.Said(), view.Term("state", u.State))
	}
	needsSpecial := slices.Contains(specialUses, how)
	inHand, lois := f.whichBond(c, u, needsSpecial)
	spendsSpecial := lois >= 0 && u.Bonds.isSpecial(u.Bonds.Lois[lois]) || lois < 0 && inHand < len(u.Bonds.Titus) && u.Bonds.isSpecial(u.Bonds.Titus[inHand])
	c.Require(spendsSpecial || !needsSpecial, "9.12", "dx3.titus.not_special", u.Said())
	return func() {
		if lois >= 0 {
			f.turnLois(u.id, lois)
		}
		if b := &f.edit(u.id).Bonds; inHand < len(b.Titus) {
			b.Titus, b.Spent = slices.Delete(slices.Clone(b.Titus), inHand, inHand+1), b.Spent+1
			b.SpecialSpent = b.SpecialSpent || spendsSpecial
		}
		f.Log("dx3.log.titus", u.Said(), view.Term("titus", how))
		f.Lift(u.id, power.Stealth)
		effect()
	}
}

// whichBond reads "from NAME". It returns the Titus to spend, and the Lois to turn into it first, or -1.
// With no name that is the oldest Titus, or else the last Lois. The S-Lois comes first where it is needed, and otherwise last.
func (f fight) whichBond(c *core.Call, u unit, needsSpecial bool) (titus, lois int) {
	b, held := u.Bonds, len(u.Bonds.Titus)
	if !c.Keyword("from") {
		switch {
		case needsSpecial && b.specialIsTitus():
			return slices.Index(b.Titus, b.Special), -1
		case needsSpecial && b.specialIsIntact():
			return held, slices.Index(b.Lois, b.Special)
		case held > 0:
			return core.OneIf(held > 1 && b.isSpecial(b.Titus[0])), -1
		}
		return 0, b.lastOrdinary()
	}
	bonds := slices.Concat(u.Bonds.Titus, u.Bonds.Lois)
	c.Expect(func() []string { return bonds })
	if !c.More() {
		c.Label() // This refuses the command, since the name is missing.
	}
	if i, complaint := core.Resolve(c.Peek(), view.Message{}, bonds); complaint.IsZero() && i < held {
		return c.Name(view.Say("field.titus"), u.Bonds.Titus), -1
	}
	lois, _ = f.whichLois(c, u)
	return held, lois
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
	switch core.OneOf(c, "add", "titus", "special", "drop") {
	case "special":
		return f.markSpecial(c, u)
	case "drop":
		return f.dropLois(c, u)
	case "add":
		name := unnamed
		if c.More() {
			name = c.Label()
		}
		c.AskGMIf(u.backtracked()) // It would add a die to the extra roll.
		c.Require(u.bondSlots() < maxBonds, "6.6", "dx3.lois.full", u.Said(), view.Number(maxBonds))
		return func() {
			b := &f.edit(u.id).Bonds
			b.Lois, b.Known = append(slices.Clip(b.Lois), name), !u.loisUnknown()
			f.LogAbout(u.id, view.Say("dx3.log.lois", u.Said(), view.Text(name)), view.Message{})
		}
	}
	i, _ := f.whichLois(c, u)
	return func() {
		if i < 0 {
			f.Log("dx3.log.turns_one", u.Said())
		} else {
			f.turnLois(u.id, i)
		}
	}
}

// dropLois erases a Lois, which frees its slot (9.12).
func (f fight) dropLois(c *core.Call, u unit) core.Effect {
	i, name := f.whichLois(c, u)
	return func() {
		if b := &f.edit(u.id).Bonds; i >= 0 {
			b.Lois = slices.Delete(slices.Clone(b.Lois), i, i+1)
			if !b.holdsSpecial() && !b.SpecialSpent {
				b.Special = ""
			}
		}
		f.LogAbout(u.id, view.Say("dx3.log.drops", u.Said(), view.Text(name)), view.Message{})
	}
}

// whichLois reads the name of a Lois, and returns its place and what it is called. Any name will do for one that was only counted, and for a card
// whose Lois are unknown, for which it returns -1.
func (f fight) whichLois(c *core.Call, u unit) (i int, name string) {
	lois, what := u.Bonds.Lois, view.Say("field.lois")
	if !c.More() && len(lois) > 0 {
		i = u.Bonds.lastOrdinary()
		return i, lois[i]
	}
	counted := slices.Index(lois, unnamed)
	if _, complaint := core.Resolve(c.Peek(), what, lois); !complaint.IsZero() && (counted >= 0 || u.loisUnknown()) {
		if c.More() {
			return counted, c.Label()
		}
		return counted, unnamed
	}
	if len(lois) == 0 {
		c.Fail("dx3.titus.none", u.Said())
	}
	i = c.Name(what, lois)
	return i, lois[i]
}

func (u unit) bondSlots() int {
	return len(u.Bonds.Lois) + len(u.Bonds.Titus) + u.Bonds.Spent + len(u.DLois) + len(u.ELois)
}
