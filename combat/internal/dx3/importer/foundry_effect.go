package importer

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// allArmor is the amount of piercing that stands for ignoring all armor.
const allArmor = 99

var (
	// powerFields are the quantities that a power can add to the action that it is part of.
	powerFields = map[quantity]string{
		ofDice: "dice", ofScore: "bonus", ofCritical: "critical", ofFloor: "critical_floor",
		ofAttack: "attack", ofGuard: "guard", ofReduce: "reduce", ofPiercing: "ignore_armor",
	}
	durations = map[string]string{
		"roll": "check", "reaction": "check", "major": "major", "guard": "turn", "main": "turn", "turn": "turn",
		"round": "round", "battle": "scene", "scene": "scene", "session": "scene",
	}
	periods = map[string]string{
		"roll": "turn", "major": "turn", "reaction": "turn", "guard": "turn", "main": "turn", "turn": "turn",
		"round": "round", "battle": "scene", "scene": "scene", "session": "scenario",
	}
)

// An effect is a Foundry item being written as a power.
type effect struct {
	*entry
	f  *foundry
	it *item
}

// A boost is a modifier as a power holds it.
type boost struct {
	*modifier
	formula string
	filter  []string // alternatives
}

func (f *foundry) usage(it *item) usage {
	return usage{
		name: it.name, timing: it.text("timing"), skill: f.skillOf(it), difficulty: it.text("difficulty"),
		target: it.text("target"), reach: it.text("range"),
		cost: it.text("encroach", "value"), restriction: it.text("limit"), note: it.description(),
	}
}

func (f *foundry) readEffect(it *item) {
	u := f.usage(it)
	for _, choice := range items(it.data, "skillChoices") {
		u.skill += "/" + cmp.Or(string(f.skillKeys[choice.Text]), choice.Text)
	}
	if it.power = f.addEffect(u, nonZero(it.text("level", "init"))); it.power == nil {
		return
	}
	e := effect{it.power, f, it}
	if s, ok := match(it.text("comboBase"), stats...); ok {
		e.set("stat", string(s))
	}
	e.readPrice()
	if !isBlank(it.text("attackRoll")) && e.hasTiming("major") {
		e.set("attack", "0") // an attack of 0 marks the power as an attack that adds nothing to the weapon's
	}
	e.place(it.rolled, delivery{who: toUser, ends: "roll"})
	e.readModifiers()
	e.readExtensions()
	e.forLibrary = f.ownerless
	e.readEffectText(u.note, len(it.rolled)+len(it.own)+len(it.given) > 0 || e.fields.Get("then") != nil)
}

// formula reads a number of the item. If erosion does not raise the item's level, that level replaces LV.
func (e effect) formula(field, raw string, allowed allowance, least int) amount {
	fixed := raw
	if !e.it.risesWithErosion() && !e.f.ownerless {
		fixed = atLevel(raw, e.it.level())
	}
	a := readAmount(fixed, allowed)
	if a.formula != "" && !a.varies && a.value < least {
		a = amount{partial: true}
	}
	if a.partial {
		e.partlyRead(field, raw, a.formula)
	}
	return a
}

// readPrice reads the HP cost and the limit on uses.
func (e effect) readPrice() {
	if cost := nonZero(e.it.text("hp", "value")); cost != "" {
		e.setUnlessConstant("hp_cost", e.formula("hp_cost", cost, withAnything, 0).formula)
	}
	count := nonZero(e.it.text("used", "max"))
	if isSet(e.it.data, "used", "level") {
		count = "LV+" + count
	}
	switch period := e.it.text("used", "disable"); {
	case count == "" || isBlank(period) || period == "notCheck":
	case periods[period] == "":
		e.unreadable("uses", count+"/"+period)
	default:
		if a := e.formula("uses", count, withNames, 1); a.formula != "" {
			others := e.list("uses")
			e.remove("uses") // The limit in the item's field outranks any in its restriction.
			e.addUses(append([]string{a.formula + "/" + periods[period]}, others...), true)
		}
	}
	for _, key := range []string{"resourceCost", "multiWeapon"} {
		if isSet(e.it.data, key, "enabled") {
			e.unapplied(key, summary(child(e.it.data, key)))
		}
	}
}

func (e effect) readModifiers() {
	own := e.it.own
	toSelf := delivery{toUser, e.it.text("active", "runTiming"), e.it.text("active", "disable")}
	if slices.Contains(e.f.active, e.it) && (!e.isPartOfRoll() || toSelf.lasts()) {
		own = e.withoutCounted(own)
	}
	e.place(e.it.given, delivery{toTarget, e.it.text("effect", "runTiming"), e.it.text("effect", "disable")})
	e.place(own, toSelf)
}

// withoutCounted drops the modifiers that the actor's own numbers hold, because the effect is switched on.
func (e effect) withoutCounted(own []*modifier) (rest []*modifier) {
	for _, m := range own {
		if m.of == "" || e.isConstant() && !m.isInTotals() {
			rest = append(rest, m)
		} else {
			e.keep(m.key, m.raw)
		}
	}
	if len(rest) < len(own) && !e.isConstant() {
		e.warn(view.Say("sheet.active"))
	}
	return rest
}

// place writes modifiers as the power's own numbers where they belong to one action, and else as grants.
func (e effect) place(modifiers []*modifier, d delivery) {
	var granted []boost
	limited := map[quantity]bool{} // the power's own numbers that Foundry limits to some of its rolls
	for _, b := range e.boosts(modifiers) {
		switch {
		case e.isConstant() && strings.Contains(b.formula, "D"): // a constant effect is never declared, so its dice are never rolled
			e.unapplied(b.key, b.raw)
		case !e.isOwnNumber(b, d) && isRolled(b.of) && e.isForOwnRoll(b, d): // a grant would arrive too late for the power's own roll
			e.unapplied(b.key, b.raw)
		case !e.isOwnNumber(b, d):
			granted = append(granted, b)
		case e.alwaysHolds(b.filter):
			e.addOwn(b)
		case limited[b.of]:
			e.unapplied(b.key, b.raw)
		default:
			limited[b.of] = true
			e.addOwn(b)
			e.keep(b.key, b.raw)
			e.warn(view.Say("sheet.unlimited", excerpt(b.key), excerpt(b.raw)))
		}
	}
	e.grant(granted, d)
}

// boosts reads modifiers, joins those that differ only in whom they are limited to, and reports the rest.
func (e effect) boosts(modifiers []*modifier) (all []boost) {
	for _, m := range modifiers {
		b := boost{modifier: m, formula: e.boostFormula(m)}
		twin := slices.IndexFunc(all, func(other boost) bool { return other.isAlternativeTo(b) })
		switch {
		case b.formula == "":
		case twin >= 0:
			all[twin].filter = append(all[twin].filter, m.only)
		case m.only != "":
			b.filter = []string{m.only}
			fallthrough
		default:
			all = append(all, b)
		}
	}
	return all
}

func (e effect) boostFormula(m *modifier) string {
	least := signed
	if m.of == ofFloor {
		least = 2
	}
	if m.of == "" || m.d10s && strings.HasPrefix(m.raw, "-") || m.of == ofPiercing && readAmount(m.raw, plainNumber).value < allArmor {
		e.unapplied(m.key, m.raw)
		return ""
	}
	if m.of == ofPiercing {
		return "true"
	}
	return e.formula(m.key, m.formula(), withAnything, least).formula
}

// isAlternativeTo reports whether two boosts can be joined, because they are equal and no check passes both filters.
func (b boost) isAlternativeTo(other boost) bool {
	if b.of != other.of || b.formula != other.formula || b.only == "" || other.only == "" || slices.Contains(b.filter, other.only) {
		return false
	}
	if slices.Contains(actions, b.only) || slices.Contains(actions, other.only) {
		return len(b.filter) == 1 && slices.Contains(actions, b.only) && slices.Contains(actions, other.only) &&
			(b.only == "major" || other.only == "major") // a dodge is a reaction too
	}
	return slices.Contains(stats, stat(b.only)) == slices.Contains(stats, stat(other.only))
}

// isOwnNumber reports whether a boost counts for just the action in which the power is used.
func (e effect) isOwnNumber(b boost, d delivery) bool {
	shields := b.of == ofGuard || b.of == ofReduce
	switch {
	case powerFields[b.of] == "",
		b.of == ofCritical && !strings.HasPrefix(b.formula, "-") && !e.isPartOfRoll(),
		strings.Contains(b.formula, "D") && !shields && b.of != ofAttack:
		return false
	case e.isConstant():
		return d.who == toUser && b.filter == nil && b.of != ofFloor
	case d.lasts() || d.isAfterAttack():
		return false
	case e.isPartOfRoll():
		return e.isForOwnRoll(b, d) && (!shields || e.hasTiming("reaction"))
	case e.hasTiming("auto"): // its numbers go to its target
		return shields || (d.who == toTarget || e.aimsAtUser()) && (b.filter == nil || b.of == ofScore)
	}
	return false
}

// isForOwnRoll reports whether a boost is meant for just the roll that the power is part of.
func (e effect) isForOwnRoll(b boost, d delivery) bool {
	return e.isPartOfRoll() && d.who == toUser && !d.lasts() && !d.isAfterAttack() && e.mayHold(b.filter)
}

func (e effect) aimsAtUser() bool { return e.get("target") == "" || e.get("target") == "self" }

// mayHold reports whether a filter can hold for a roll that the power is part of.
func (e effect) mayHold(filter []string) bool {
	return filter == nil || slices.ContainsFunc(filter, func(word string) bool {
		return !slices.Contains(actions, word) || word == "major" && e.hasTiming("major") || word != "major" && e.hasTiming("reaction")
	})
}

// alwaysHolds reports whether a filter holds for every roll that the power can be part of.
func (e effect) alwaysHolds(filter []string) bool {
	if filter == nil {
		return true
	}
	if slices.Contains(actions, filter[0]) {
		reacts := slices.Contains(filter, "reaction") || slices.Contains(filter, "dodge")
		return e.isPartOfRoll() && (!e.hasTiming("major") || slices.Contains(filter, "major")) && (!e.hasTiming("reaction") || reacts)
	}
	skills := e.list("skill")
	return len(skills) > 0 && !slices.ContainsFunc(skills, func(s string) bool {
		return !slices.Contains(filter, s) && !slices.Contains(filter, string(skill(s).stat()))
	})
}

// addOwn adds a boost to the power's own number. A change of the critical value keeps its sign, without which it
// would be the value itself (8.17).
func (e effect) addOwn(b boost) {
	isSigned := func() bool { return strings.IndexAny(e.get("critical"), "+-") == 0 }
	isChange := b.of == ofCritical && (e.get("critical") == "" || isSigned())
	addFormula(e.fields, powerFields[b.of], b)
	if isChange && !isSigned() {
		e.set("critical", "+"+e.get("critical"))
	}
}

// addFormula adds a boost to what a field holds already.
func addFormula(to *doc.Node, field string, b boost) {
	formula := b.formula
	if before := nonZero(text(to, field)); before != "" && b.of != ofFloor && b.of != ofPiercing {
		formula = firstOf(readAmount(before+"+"+formula, withAnything).formula, before)
	}
	to.Set(field, doc.Text(formula))
}

// grant writes one grant for each filter among the boosts.
func (e effect) grant(boosts []boost, d delivery) {
	if critical := slices.IndexFunc(boosts, func(b boost) bool { return b.of == ofCritical }); critical >= 0 {
		for i := range boosts {
			if boosts[i].of == ofFloor { // a floor takes the filter of the change in critical value that it limits
				boosts[i].filter = boosts[critical].filter
			}
		}
	}
	for len(boosts) > 0 {
		filter, grant := boosts[0].filter, doc.NewMap()
		var held, rest []boost
		for _, b := range boosts {
			if slices.Equal(b.filter, filter) {
				addFormula(grant, string(b.of), b)
				held = append(held, b)
			} else {
				rest = append(rest, b)
			}
		}
		if filter != nil {
			grant.Set("only", doc.Texts(filter))
		}
		if !e.give(grant, d) {
			for _, b := range held {
				e.unapplied(b.key, b.raw)
			}
		}
		boosts = rest
	}
}

// give writes a grant, and reports whether the power had a place for it.
func (e effect) give(grant *doc.Node, d delivery) bool {
	vacant := e.fields.Get("grants") == nil
	if e.isConstant() {
		if vacant && d.who == toUser {
			e.fields.Set("grants", grant)
		}
		return vacant && d.who == toUser
	}
	if d.ends == "session" {
		e.partlyRead("until", d.ends, "scene")
	}
	grant.Set("until", doc.Text(cmp.Or(durations[d.ends], "scene"))).Set("renews", doc.Text("true"))
	// A major power's grants reach the target on a hit, or at once if it is no attack.
	onSuccess := d.moment == afterSuccess && d.who == toTarget && e.hasTiming("major")
	if !vacant || d.isAfterAttack() && !onSuccess {
		return e.addOutcome(doc.NewMap().Set("grants", grant), d)
	}
	if d.who == toUser && e.get("target") != "self" {
		grant.Set("self", doc.Text("true"))
	}
	e.fields.Set("grants", grant)
	return true
}

// atStats puts the actor's stats in place of their names in a formula.
func (f *foundry) atStats(formula string) string {
	return statWord().ReplaceAllStringFunc(formula, func(word string) string { return "(" + strconv.Itoa(f.stat(statIn(word))) + ")" })
}
