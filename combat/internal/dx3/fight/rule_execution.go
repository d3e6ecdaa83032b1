package fight

import (
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dice"
)

// An execution is one outcome being carried out.
type execution struct {
	fight
	call   *core.Call // nil if the outcome is only foreseen; its dice then show their least
	due    *due
	attack *attack
	eval   power.Evaluator
	rolled map[rollKey]int
	// grantedSelf keeps a grant with "self: true" from coming once for each target.
	grantedSelf bool
}

type rollKey struct {
	formula dice.Formula
	purpose string
	dice    int
}

// roll works a formula out. Its dice are rolled once for all the recipients.
func (x *execution) roll(formula dice.Formula, purpose string) int {
	return x.rollWanting(formula, purpose, view.Wanted{})
}

func (x *execution) rollWanting(formula dice.Formula, purpose string, wanted view.Wanted) int {
	pool := x.eval.Sum(formula)
	if pool.Count == 0 || x.call == nil {
		return pool.Count + pool.Bonus
	}
	key := rollKey{formula, purpose, pool.Count}
	if _, done := x.rolled[key]; !done {
		if x.rolled == nil {
			x.rolled = map[rollKey]int{}
		}
		x.rolled[key] = x.rollFor(x.call, core.Request{Who: x.due.By, Purpose: purpose, Pool: pool, Wanted: wanted}) - pool.Bonus
	}
	return core.Clamp(x.rolled[key] + pool.Bonus)
}

// give does each of the outcome's operations to one recipient. Its formulas read the sum of fates.
func (x *execution) give(id view.ID, fates ...fate) {
	o := &x.due.Outcome
	x.eval.Dealt, x.eval.Prevented = 0, 0
	for _, one := range fates {
		x.eval.Dealt = core.Clamp(x.eval.Dealt + one.blow.loss())
		if one.hit && (x.due.Targets == nil || slices.Contains(x.due.Targets, one.bearer)) {
			x.eval.Prevented = core.Clamp(x.eval.Prevented + one.blow.saved(x.due.Reduce))
		}
	}
	if u := x.who(id); !u.Alive() && (!x.due.DefiesDeath || !u.Present()) {
		return
	}
	wasAlive := x.who(id).Alive()
	x.eval.Cured = 0
	for _, status := range x.who(id).Statuses {
		x.eval.Cured += core.OneIf(o.Lifts(status))
	}
	if loss := x.roll(o.Lose, "dx3.roll.lose"); loss > 0 {
		if loss == view.Unbounded { // The log then gives what was really lost.
			loss = max(1, x.who(id).HP)
		}
		x.harm(x.due.By, id, loss, view.Say("dx3.sum.power", view.Text(x.due.Power)))
	}
	if wasAlive && !x.who(id).Alive() {
		return
	}
	if len(o.Ends) > 0 {
		x.dispel(id)
	}
	for _, cure := range o.Cures {
		x.DropStatuses(id, cure.Covers)
	}
	for _, status := range o.Inflicts {
		x.inflict(id, status)
	}
	switch g := o.Grants; {
	case g == nil:
	case !g.ToSelf:
		x.grant(id, g)
	case !x.grantedSelf && x.who(x.due.By).Alive():
		x.grantedSelf = true
		x.grant(x.due.By, g)
	}
	x.restore(id)
	x.changeErosion(id)
	if o.Acted && x.who(id).Turn != view.Acted {
		x.edit(id).Turn = view.Acted
		x.Log("dx3.log.loses_turn", x.who(id).Said())
	}
	if o.Readies && x.who(id).Turn == view.Acted {
		x.edit(id).Turn = view.Ready
		x.Log("dx3.log.readied", x.who(id).Said())
	}
	if t := x.flow().Turn; o.SpareMinor && t.Of == id && t.Minor != "" {
		x.editFlow().Turn.Minor = minorSpare
	}
	if o.ExtraTurn {
		x.queueExtra(id)
	}
	x.changeItems(id)
	if o.Moves() && x.due.Way != nil {
		x.shift(id)
	}
	if o.Pulls && !x.who(id).beside(x.who(x.due.By)) {
		x.travel(id, x.plot(x.who(id), []view.Point{x.who(x.due.By).At}, -1, true), "dx3.log.moves")
	}
	if o.Blockade {
		x.turnBlockade(x.who(id), true)
	}
	for _, name := range o.Restores {
		x.refund(id, name)
	}
	if o.Summons != "" {
		x.call.Summon(o.Summoned(&x.eval, x.Game.Fields.Shapes()), x.due.By)
	}
	if o.Leaves {
		x.depart(id)
	}
}

func (x *execution) restore(id view.ID) {
	o := &x.due.Outcome
	heal, revive := x.roll(o.Heal, "dx3.roll.heal"), x.roll(o.Revive, "dx3.roll.heal")
	if !x.who(id).up() && revive > 0 {
		x.mend(id, revive)
	}
	if heal > 0 && x.who(id).Alive() {
		x.mend(id, heal)
	}
}

// changeErosion carries out an outcome's erode. It applies to enemies too, who are spared only costs (6.2).
func (x *execution) changeErosion(id view.ID) {
	if x.due.Erode.IsZero() {
		return
	}
	wanted := view.Wanted{Erosion: &view.ErosionDice{Rate: x.who(id).Erosion}}
	if n := x.rollWanting(x.due.Erode, "dx3.roll.erode", wanted); n != 0 {
		x.shiftErosion(id, n)
	}
}

// dispel ends the grants and made items that the outcome names.
func (x *execution) dispel(id view.ID) {
	x.EndLives(id, func(_ core.Status, t core.Timer) bool { return x.due.Dispels(t.Power) })
	x.DropMods(id, func(m core.Mod) bool { return x.due.Dispels(m.Timer.Power) })
	x.fitMaxHP(id)
}

func (x *execution) inflict(id view.ID, i power.Infliction) {
	status := i.Status(&x.eval)
	switch {
	case i.Cure:
		x.DropStatuses(id, i.Covers)
	case i.Name == power.Hatred && !i.Marker:
		status.Of = x.hated(i, x.due.By)
		x.Inflict(id, status)
	case i.RankBy.IsZero() || status.Rank > 0:
		x.Inflict(id, status)
	}
}

// grant gives modifiers and states (8.5).
func (x *execution) grant(id view.ID, g *power.Grants) {
	from := x.sourceName(x.who(x.due.By), x.due.Power)
	mods := g.Modifiers(func(formula dice.Formula) int { return x.roll(formula, "dx3.roll.grant") })
	earlier := func(m core.Mod) bool {
		_, granted := g.Mods[m.Stat]
		return from != "" && m.From == from && slices.EqualFunc(m.Only, g.Only, strings.EqualFold) && (granted || slices.Contains(g.Flags(), m.Stat))
	}
	if g.Renews {
		x.DropMods(id, earlier)
	}
	stacks := slices.ContainsFunc(x.who(id).Mods, earlier)
	for _, m := range mods {
		m.From, m.Timer.Power = from, x.due.Power
		x.Modify(id, m)
	}
	if stacks && !x.Quiet {
		x.LogAbout(id, view.Say("dx3.log.stacks", x.who(id).Said(), view.Text(from)), view.Message{})
	}
	for _, status := range g.Statuses() {
		status.Timer.Power = x.due.Power
		x.Inflict(id, status)
	}
	x.fitMaxHP(id)
}

// sourceName returns the power's name as a modifier shows it, or "" if its user is hidden.
func (f fight) sourceName(user unit, name string) string {
	if f.Unit(user.id).Hidden() {
		return ""
	}
	return name
}
