package clause

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
)

// outcome places something that happens to somebody.
func (p *placer) outcome(e effect) *doc.Node {
	endsAttack := e.when == "after" && among(p.moment, "checked roll guard damage") && (among(e.who, "self attacker") || e.key == "lose")
	if e.until != "" && !e.spent.until || e.when != "" && !p.rolls() && !p.about.Typed && !endsAttack {
		return nil
	}
	onUser := p.target == "self" || p.target == "" && !p.attacks()
	var value any = e.value
	switch e.key {
	case "suffers", "inflicts":
		return p.infliction(e)
	case "heal":
		if p.has("rises") {
			e.key = "revive"
		} else if p.moment == "down" { // Healing does not raise the downed, and the text does not say that they rise.
			return nil
		} else if e.who == "" && e.when != "" {
			e.who = "self"
		}
	case "strikes":
		switch e.key = "lose"; {
		case e.who == "attacker" && p.moment == "guard":
			e.when = "hit"
		case e.who == "attacker" && e.when != "", e.who == "target" && (!p.rolls() || p.has("unrolled")) && p.moment != "roll":
		default:
			return nil
		}
	case "destroys":
		e.who, e.when = "", cmp.Or(e.when, "after")
		if e.value == "weapon" {
			e.who = "self"
		}
		if !p.at("major") {
			return nil
		}
	case "lose", "erode", "acted", "leaves":
		if e.who == "" && (e.when != "" && e.when != "after" || !onUser && !p.attacks()) {
			return nil
		}
		if e.who = cmp.Or(e.who, "self"); e.who == "self" && e.when == "" && p.attacks() {
			e.when = "after"
		}
		if e.value == "max_hp" && e.who != "self" { // A formula reads the user's maximum, which may be the lower.
			value = unbounded
		}
	case "readies":
		if e.who = cmp.Or(e.who, p.subject); e.when != "" || e.who == "" && !onUser {
			return nil
		}
		e.who = cmp.Or(e.who, "self")
	case "restores_any", "cures_some", "narrows":
		return p.chosenOutcome(e, onUser)
	case "spare_minor":
		if !p.at("minor") || e.who == "target" {
			return nil
		}
		e.who = "self"
	case "extra_turn": // One that needs an unspent turn spends it.
		if p.requires("self", "-acted") {
			return nil
		}
	case "pulls":
		e.who = ""
	case "restores", "blockade":
		if e.who == "" && (e.key == "blockade" || !onUser) {
			return nil
		}
		if e.who = cmp.Or(e.who, "self"); e.key == "restores" {
			value = []string{e.value}
		}
	case "ends":
		bears := slices.ContainsFunc(p.effects, func(o *effect) bool { return o.term == term{"requires.self", e.value} })
		if e.who == "" && (bears || p.target == "self") {
			e.who = "self"
		}
		if e.who == "" && !p.about.Typed {
			return nil
		}
		if e.who == "self" && e.when == "" && p.attacks() {
			e.when = "after"
		}
		value = []string{e.value}
	case "cures":
		value = strings.Split(e.value, ",")
		if e.toll != "" {
			if e.when != "" || e.who != "self" && (e.who != "" || !onUser) {
				return nil
			}
			return fieldsOf("then", doc.NewList(fieldsOf("who", "self", "cures", value, "lose", "cured*("+e.toll+")")))
		}
	case "moves":
		kind, free := strings.CutSuffix(e.value, ",unhindered")
		pushes := e.who == "target" && among(e.when, "hit damage") && !p.at("reaction")
		charges := slices.IndexFunc(p.effects, func(o *effect) bool { return o.key == "attacks" }) >
			slices.IndexFunc(p.effects, func(o *effect) bool { return o.key == "moves" })
		if e.given == "" && !pushes && (e.when != "" || e.who == "" && !onUser && !charges || p.at("reaction")) {
			return nil
		}
		fields := fieldsOf("when", e.when, "who", cmp.Or(e.who, "self"))
		if free {
			fields.Set("unhindered", doc.Text("true"))
		}
		return fieldsOf("then", doc.NewList(fields.Set("move", doc.Text(kind))))
	case "summons":
		hp, stat, _ := strings.Cut(e.value, ",")
		e.who, value = "self", fieldsOf("name", cmp.Or(p.about.Name, "helper"), "max_hp", hp, "body", stat, "sense", stat, "mind", stat, "social", stat)
	}
	switch {
	case e.who != "self" && e.when == "" && p.attacks():
		return nil
	case e.when == "" && among(e.key, "heal revive extra_turn") && (e.who != "self" || p.target == "self") && !p.at("reaction"):
		return fieldsOf(e.key, value)
	}
	return then(e, e.key, value)
}

// chosenOutcome places an outcome whose object the user names: a power, some statuses, or the one target of an attack.
func (p *placer) chosenOutcome(e effect, onUser bool) *doc.Node {
	if e.who == "" && onUser {
		e.who = "self"
	}
	if e.key == "narrows" {
		if !p.at("auto") || p.target != "single" {
			return nil
		}
		return fieldsOf("then", doc.NewList(fieldsOf("choose", "target")))
	}
	if e.when != "" || p.attacks() || p.at("reaction") || !among(e.who, "self target") {
		return nil
	}
	outcome := fieldsOf("who", strings.TrimPrefix(e.who, "target"), "choose", "power")
	if e.key == "cures_some" {
		most, statuses, _ := strings.Cut(e.value, ";")
		outcome = fieldsOf("who", strings.TrimPrefix(e.who, "target"), "choose", "status", "up_to", most, "cures", strings.Split(statuses, ","))
	}
	return fieldsOf("then", doc.NewList(outcome))
}

// then writes one operation as an outcome, with the effect's moment and recipient.
func then(e effect, key string, value any) *doc.Node {
	return fieldsOf("then", doc.NewList(fieldsOf("when", e.when, "who", strings.TrimPrefix(e.who, "target"), key, value)))
}

func (p *placer) infliction(e effect) *doc.Node {
	statuses := strings.Split(e.value, ",")
	switch {
	case e.key == "inflicts" && e.who != "attacker" && (e.who != "self" || !p.about.Typed):
		e.who = "target"
	case e.who == "" && e.when == "" && p.target == "self":
		e.who = "self"
	case e.who == "" && p.subject == "target" && p.moment == "attack":
		e.who = "target"
	}
	switch {
	case e.who == "", slices.Contains(statuses, "taint"), e.who == "self" && slices.Contains(statuses, "hatred"):
		return nil
	case e.who != "target" || e.when == "after" || !p.rolls() || p.at("reaction"):
		return then(e, "inflicts", statuses)
	case e.when == "damage":
		return fieldsOf("inflicts", statuses, "inflicts_on", "damage")
	}
	if slices.ContainsFunc(p.effects, func(other *effect) bool { return other.when == "damage" && among(other.key, "inflicts suffers") }) {
		e.when = "hit"
		return then(e, "inflicts", statuses)
	}
	return fieldsOf("inflicts", statuses)
}
