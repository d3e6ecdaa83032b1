package clause

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
)

// modifier places a change of a number or a flag. Most of the work is to tell whose it is.
func (p *placer) modifier(e effect) *doc.Node {
	if !p.settle(&e) {
		return nil
	}
	if slices.Contains(e.only, chosen) && (e.until == "" || e.when != "" || e.of == "reaction" || p.choice == nil || p.at("constant") || p.attacks()) {
		return nil
	}
	value := strings.TrimPrefix(e.value, "+")
	isChange := value != e.value || strings.HasPrefix(value, "-")
	switch {
	case among(e.key, "no_dodge no_guard") && e.until == "" && p.has("unrolled"):
		return doc.NewMap()
	case e.key == "level" && e.of == "combo" && e.until == "":
		if !p.rolls() || e.when != "" || len(filter(e)) > 0 {
			return nil
		}
		return fieldsOf("raises", value)
	case e.of == "reaction" && e.until != "" && !p.rolls():
		// A change that helps the reaction may be meant for the user's own.
		if e.who == "" && p.target == "self" && slices.ContainsFunc(e.only, isTag) {
			e.who = "self"
		}
		if e.who != "self" || e.key == "critical_floor" || !hinders(e) {
			return nil
		}
		e.key, e.of = "against_"+e.key, ""
		return p.grant(e, value)
	case e.of == "reaction":
		if !p.rolls() || e.until != "" || e.when != "" || e.who == "self" || e.key == "critical_floor" || !isChange {
			return nil
		}
		return fieldsOf("against", fieldsOf(e.key, signedIfCritical(e)))
	case e.key == "critical" && !isChange && (e.until != "" || !p.rolls()):
		return nil
	case p.at("constant"):
		if e.who == "target" || e.until != "" || e.when != "" || strings.Contains(value, "D10") || among(e.key, "flying stealth") ||
			slices.ContainsFunc(p.effects, func(o *effect) bool { return isModifier(o.key) && !slices.Equal(filter(*o), filter(e)) }) {
			return nil
		}
		return fieldsOf("grants", fieldsOf(e.key, value, "only", filter(e)))
	case e.until != "":
		return p.grant(e, value)
	case e.when != "":
		return nil
	case !among(e.key, ofRoll) && e.key != "reduce":
		if !p.about.Typed {
			return nil
		}
		e.until = "scene"
		return p.grant(e, value)
	case p.rolls():
		return p.ownRoll(e)
	}
	return p.passed(e)
}

// settle decides what a modifier is, where its word has several meanings. It reports false if that cannot be told.
func (p *placer) settle(e *effect) bool {
	if e.spent.when && e.until == "" && e.who == "" {
		e.when = "" // "Dazed on a hit" does not make the "attack +5" after it wait for one.
	}
	if e.until == "" && !p.about.Typed {
		e.until = p.impliedEnd(e)
	}
	if !p.settleWeapon(e) {
		return false
	}
	lowers := strings.HasPrefix(e.value, "-")
	// An attacker does not dodge, so a penalty to dodging that ends with the attack is the target's.
	if lowers && among(e.key, "dice score") && p.at("major") && !p.at("reaction") && p.attacks() && e.until == "" && e.who != "self" &&
		!e.spent.only && slices.ContainsFunc(e.only, func(w string) bool { return among(w, "dodge reaction") }) {
		e.of, e.only = "reaction", nil
	}
	switch e.key {
	case "damage":
		switch taken := e.of == "incoming" || p.moment == "damage" || lowers && p.moment == "" && e.of == "" && len(e.only) == 0; {
		case taken && lowers:
			e.key, e.value = "reduce", negated(e.value)
		case taken:
			// A grant is rolled once, and the ends that are left out follow the bearer's own rolls.
			e.key, e.only = "damage_taken", filter(*e)
			return e.of == "incoming" && len(e.only) == 0 && (e.until == "hit" || among(e.until, "turn round scene") && !strings.Contains(e.value, "D10"))
		default:
			e.key = "attack"
		}
	case "dice": // In a count of dice, D is only their unit.
		if count, ok := strings.CutSuffix(e.value, "D10"); ok {
			e.value = count
		}
		fallthrough
	case "critical", "critical_floor":
		if strings.Contains(e.value, "D10") {
			return false
		}
	case "ignore_armor", "no_guard", "no_dodge", "no_cover": // "The target cannot dodge" speaks of the user's attack.
		if e.until == "" && e.when == "" && p.rolls() {
			e.who, e.only = "", nil
		} else if e.key != "ignore_armor" && !p.about.Typed && !p.has("unrolled") {
			return false
		}
	}
	if among(e.key, unfiltered) && len(e.only) > 0 {
		if !e.spent.only {
			return false
		}
		e.only = nil
	}
	return e.of != "incoming" || e.key == "reduce"
}

// settleWeapon names the weapon that a modifier is for. A filter cannot ask for both a weapon and a syndrome, since
// any one of its tags is enough.
func (p *placer) settleWeapon(e *effect) bool {
	i := slices.IndexFunc(e.only, isWeapon)
	switch {
	case i < 0:
		return true
	case slices.ContainsFunc(e.only, isTag), among(e.key, "damage_taken level"), e.of == "incoming", e.who == "target" && p.rolls():
		return false
	case e.only[i] == madeWeapon:
		if p.made == nil || p.made.value == "armor" || cmp.Or(p.made.until, "scene") != e.until || p.rolls() {
			return false
		}
		e.only = slices.Concat(e.only[:i], []string{p.madeName()}, e.only[i+1:])
	}
	return true
}

// impliedEnd returns how long a modifier lasts whose own sentence does not say. One of a preparation lasts as long
// as the one before it, and a longer stride lasts for the move that the power makes.
func (p *placer) impliedEnd(e *effect) (until string) {
	if among(e.key, "move flying") && p.has("moves") {
		return "turn"
	}
	for _, earlier := range p.effects {
		if earlier.clauses[0] < e.clauses[0] && isModifier(earlier.key) && among(earlier.until, "turn round scene") && (p.at("setup") || p.at("minor")) {
			until = earlier.until
		}
	}
	return until
}

// hinders reports whether a modifier is a change that makes a check worse.
func hinders(e effect) bool {
	if e.key == "critical" {
		return strings.HasPrefix(e.value, "+")
	}
	return strings.HasPrefix(e.value, "-")
}

// signedIfCritical drops a plus sign, except from a critical value, where it marks a change (8.17).
func signedIfCritical(e effect) string {
	if e.key == "critical" {
		return e.value
	}
	return strings.TrimPrefix(e.value, "+")
}

// filter returns a modifier's filter in a file's words, without those that limit nothing.
func filter(e effect) (only []string) {
	for _, w := range e.only {
		switch {
		case w == "shot":
			only = append(only, "ranged", "rc", "negotiation")
		case w == "check", w == chosen, w == "attack" && among(e.key, ofAttack), w == "guard" && e.key == "guard", slices.Contains(only, w):
		default:
			only = append(only, w)
		}
	}
	return only
}

// grant places a modifier that lasts.
func (p *placer) grant(e effect, value string) *doc.Node {
	only := filter(e)
	actions := slices.DeleteFunc(slices.Clone(only), func(w string) bool { return !among(w, "major reaction dodge attack impulse") })
	switch {
	case e.until == "guard" && e.key == "guard" && p.at("auto"):
		return p.passed(e)
	case e.until == "guard", slices.Contains(only, "guard"), len(actions) > 1 && !p.about.Typed, e.of == "combo" && e.when == "" && !slices.ContainsFunc(only, isTag),
		e.when != "" && !p.rolls() && !p.about.Typed:
		return nil
	}
	e.who = cmp.Or(e.who, p.subject)
	switch {
	case e.who != "":
	case p.target == "self" || p.target == "" && e.when == "" && !p.attacks():
		e.who = "self"
	case p.about.Typed || !p.rolls(), among(e.when, "hit damage") && strings.HasPrefix(value, "-") && among(e.key, "dice score move initiative armor guard"):
		e.who = "target"
	default:
		return nil
	}
	if e.who == "target" && e.when == "" && p.attacks() {
		return nil
	}
	if among(e.until, "major attack") && !slices.Contains(only, e.until) && !among(e.key, ofAttack) {
		only = append(only, e.until)
	}
	grants := fieldsOf(e.key, value, "only", only, "until", strings.Split(e.until, ","), "shake", e.shake, "while", e.while)
	if !e.stacks {
		grants.Set("renews", doc.Text("true"))
	}
	if slices.Contains(e.only, chosen) {
		kind, lasting := strings.CutSuffix(p.choice.value, ",for_good")
		outcome := fieldsOf("who", strings.TrimPrefix(e.who, "target"), "choose", kind)
		if lasting {
			outcome.Set("for_good", doc.Text("true"))
		}
		return fieldsOf("then", doc.NewList(outcome.Set("grants", grants)))
	}
	return then(e, "grants", grants)
}

// ownRoll places a modifier of the roll that the power is part of.
func (p *placer) ownRoll(e effect) *doc.Node {
	reacts := p.at("reaction") || len(p.timings) == 0
	// A raised critical value is nearly always the opponent's, unless the text says that it is the user's.
	raised := e.key == "critical" && strings.HasPrefix(e.value, "+") && e.of != "combo" && e.who != "self" && !p.about.Typed
	if e.who != "" && e.who != "self" || raised || among(e.key, "guard reduce") && !reacts {
		return nil
	}
	fields := ownField(e)
	for _, w := range e.only {
		switch {
		case among(w, "check attack hands powered"), w == archetype && p.attacks(), w == "major" && !p.at("reaction"), among(w, "dodge reaction guard") && p.at("reaction"):
		case len(p.about.Skills) > 0 && (w == "shot" || slices.Contains(p.about.Skills, w)):
		case len(p.about.Skills) == 0 && among(w, "melee shot ranged rc negotiation perception will procure info"):
			merge(fields, fieldsOf("skill", filter(effect{frame: frame{only: []string{w}}})))
		default:
			return nil
		}
	}
	return fields
}

// passed places a modifier that a power passes on to its target's pending or next roll (8.5).
func (p *placer) passed(e effect) *doc.Node {
	who := cmp.Or(e.who, p.subject)
	only := slices.DeleteFunc(filter(e), func(w string) bool { return w == "attack" && p.moment == "attack" })
	occasion := p.occasion
	if len(occasion) == 0 && p.moment == "check" && among(e.key, "dice critical critical_floor score steady") {
		occasion, only = only, nil
	}
	switch {
	case p.moment == "aimed" && (p.target != "single" || who == "self" || !among(e.key, "dice critical score") || !hinders(e)):
		return nil // Only a penalty is surely meant for the attacker's check.
	case len(only) > 0, p.moment == "event", e.of == "combo", who == "attacker", who == "self" && !among(cmp.Or(p.target, "self"), "self"):
		return nil
	case !p.at("auto") && (e.key == "reduce" || !p.about.Typed && (!p.at("minor") || e.key == "guard")):
		return nil
	case p.moment == "checked" && e.key != "score", p.moment == "guard" && !among(e.key, "guard reduce"):
		return nil
	}
	if len(occasion) > 0 && p.moment == "check" {
		e.only, e.until = occasion, "check"
		return p.grant(e, signedIfCritical(e))
	}
	fields := ownField(e)
	if who == "self" && p.target == "" {
		fields.Set("target", doc.Text("self"))
	}
	return fields
}

// ownField writes a modifier as a field of the power itself, where a score is called a bonus.
func ownField(e effect) *doc.Node {
	return fieldsOf(strings.Replace(e.key, "score", "bonus", 1), signedIfCritical(e))
}
