package clause

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// among reports whether a word is one of a list that has spaces between them.
func among(word, list string) bool { return slices.Contains(strings.Fields(list), word) }

// The numbers and flags of one roll, and those that only a grant can change.
const (
	ofRoll     = "dice score critical critical_floor attack damage guard steady ignore_armor no_guard no_dodge no_cover"
	ofAttack   = "attack damage ignore_armor no_guard no_dodge no_cover"
	unfiltered = "armor initiative move max_hp regain reduce flying stealth"
)

func isModifier(key string) bool {
	return among(key, ofRoll) || among(key, unfiltered) || among(key, "level damage_taken")
}

func isOutcome(key string) bool {
	return among(key, "inflicts suffers heal lose strikes revive cures erode moves pulls acted readies spare_minor extra_turn summons destroys leaves restores restores_any cures_some narrows blockade ends")
}

// unbounded is the amount that stands for "all" or "anywhere".
var unbounded = strconv.Itoa(view.Unbounded)

// unclear stands in a filter for words that can be taken in two ways.
const unclear = "?"

// madeWeapon stands in a filter for the weapon that the power makes.
const madeWeapon = "made"

// chosen stands in a filter for what the text has the user choose.
const chosen = "chosen"

// archetype is the tag of the items that one syndrome's effects are for.
const archetype = "archetype"

func isWeapon(word string) bool { return word == "hands" || word == madeWeapon || word == archetype }

// isTag reports whether a word of a filter is a syndrome, which the tables write with a capital.
func isTag(word string) bool { return word != strings.ToLower(word) }

// A placer finds the field that an effect belongs in, from what is known of the whole power.
type placer struct {
	*grammar
	timings []string
	target  string
	made    *effect // the item that the power makes, once the text has named it
}

func (g *grammar) newPlacer() *placer {
	p := &placer{grammar: g, timings: g.about.Timings, target: g.about.Target}
	var stated []string
	for _, e := range g.effects {
		switch e.key {
		case "timing":
			stated = append(stated, strings.Split(e.value, ",")...)
		case "target":
			p.target = e.value
		}
	}
	switch {
	case stated != nil:
		p.timings = stated
	case len(p.timings) == 0 && (g.moment != "" || p.has("cover", "cancels", "reduce")):
		p.timings = []string{"auto"}
	}
	return p
}

func (p *placer) has(keys ...string) bool {
	return slices.ContainsFunc(p.effects, func(e *effect) bool { return slices.Contains(keys, e.key) })
}

func (p *placer) at(timing string) bool { return slices.Contains(p.timings, timing) }

func (p *placer) modifies() bool {
	return slices.ContainsFunc(p.effects, func(e *effect) bool { return isModifier(e.key) })
}

// rolls reports whether the power is part of its user's roll. One with no timing is taken to be.
func (p *placer) rolls() bool { return len(p.timings) == 0 || p.at("major") || p.at("reaction") }

// attacks reports whether the text speaks of an attack that the power is part of.
func (p *placer) attacks() bool {
	return p.rolls() && !p.has("unrolled") && slices.ContainsFunc(p.effects, func(e *effect) bool {
		return e.key == "attacks" || e.when != "" || e.of == "reaction" ||
			e.until == "" && (among(e.key, ofAttack) || slices.Contains(e.only, "attack"))
	})
}

// place returns the fields that an effect gives, or nil if it has no certain place.
func (p *placer) place(e *effect) *doc.Node {
	switch {
	case slices.Contains(e.only, unclear), strings.Contains(e.value, "X") && !strings.HasPrefix(e.key, "requires") && !p.has("amount"):
		return nil
	case e.key == "armed":
		return p.armed(e.value)
	case e.key == "choose":
		if e != p.choice || !slices.ContainsFunc(p.effects, func(o *effect) bool { return isModifier(o.key) && slices.Contains(o.only, chosen) }) {
			return nil
		}
		return doc.NewMap()
	case slices.Contains(e.only, chosen) && !isModifier(e.key):
		return nil
	case e.given != "":
		return p.conditional(*e)
	case e.key == "make":
		return p.make(e)
	case strings.HasPrefix(e.key, "stated_") || p.made != nil && p.about.Typed && among(e.key, "attack guard armor range skill"):
		return p.stated(e)
	case isModifier(e.key):
		return p.modifier(*e)
	case p.at("constant"):
		if e.key == "timing" || e.key == "requires.self" && p.modifies() {
			return p.usage(e)
		}
		return nil
	case isOutcome(e.key):
		return p.outcome(*e)
	case e.key != "uses" && (e.when != "" && !e.spent.when || e.until != "" && !e.spent.until):
		return nil
	}
	return p.usage(e)
}

// conditional places an effect that counts only under a condition.
func (p *placer) conditional(e effect) *doc.Node {
	condition := doc.Text(e.given)
	key, word, isKeyed := strings.Cut(e.given, ":")
	if isKeyed {
		condition = fieldsOf(key, []string{word})
	}
	onHit := func(key string) *doc.Node {
		return fieldsOf("then", doc.NewList(fieldsOf("when", "hit", "if", condition, key, strings.TrimPrefix(e.value, "+"))))
	}
	switch {
	case p.at("constant") && isModifier(e.key) && key == "self":
		fields := p.modifier(e)
		if fields == nil || slices.ContainsFunc(p.effects, func(o *effect) bool { return isModifier(o.key) && o.given != e.given }) {
			return nil
		}
		return fields.Set("requires", condition)
	case key == "maker", key == "self" && p.requires("with", word) && !p.rolls():
		return p.enhancement(e, key == "maker", word)
	case key == madeWeapon:
		return p.weaponRule(e, word)
	case e.given == "self:dodged":
		return p.afterDodge(e, condition)
	case !p.at("major") || e.until != "" || e.when != "" || e.of == "incoming":
		return nil
	case among(e.key, "attack damage") && strings.HasPrefix(e.value, "+") && e.who != "target":
		return onHit("damage")
	case e.given == "guarded" && e.key == "guard" && strings.HasPrefix(e.value, "-") && e.who != "self":
		return fieldsOf("against", fieldsOf("guard", e.value))
	case e.key == "lose" && e.who == "target":
		return onHit("lose")
	}
	return nil
}

func (p *placer) requires(topic, word string) bool {
	return slices.ContainsFunc(p.effects, func(e *effect) bool { return e.term == term{"requires." + topic, word} })
}

// enhancement places a modifier that lasts as long as the power that this one is combined with. It may be only for the
// weapon which that power makes.
func (p *placer) enhancement(e effect, forWeapon bool, other string) *doc.Node {
	for _, o := range p.effects {
		if other == "" && o.key == "requires.with" && o.value != "alone" && !strings.ContainsAny(o.value, "-|") {
			other = o.value
		}
	}
	if other == "" || !isModifier(e.key) || p.target != "self" || e.when != "" || p.rolls() || p.at("constant") {
		return nil
	}
	if forWeapon {
		if !among(e.key, "attack guard") || len(filter(e)) > 0 {
			return nil
		}
		e.only = []string{other}
	}
	e.until, e.while = cmp.Or(e.until, "scene"), other
	return p.modifier(e)
}

// weaponRule places what follows from a use of the weapon that the power makes. The use is a hit, an attack, or any.
func (p *placer) weaponRule(e effect, use string) *doc.Node {
	statuses := strings.Split(e.value, ",")
	switch {
	case !slices.ContainsFunc(p.effects, func(o *effect) bool { return o.key == "make" && o.value != "armor" }), strings.Contains(e.value, "D10"):
		return nil
	case use == "hit" && among(e.key, "inflicts suffers") && (e.who == "target" || e.who == "" && e.key == "inflicts") && !slices.Contains(statuses, "taint"):
		return p.item("inflicts", statuses, "inflicts_on", strings.TrimPrefix(e.when, "hit"))
	case e.who != "" && e.who != "self" || e.when != "":
		return nil
	case use == "attack" && e.key == "hp_cost", use == "any" && e.key == "lose":
		return p.item(e.key, e.value)
	}
	return nil
}

// armed places the weapon that some words are limited to. Either a lasting modifier's filter holds it, or it is the
// weapon of the power's own attack.
func (p *placer) armed(weapon string) *doc.Node {
	switch {
	case weapon == archetype && p.rolls() && p.attacks() && !p.at("reaction"):
		return fieldsOf("requires", fieldsOf("weapon", []string{weapon}))
	case slices.ContainsFunc(p.effects, func(e *effect) bool {
		return isModifier(e.key) && slices.Contains(e.only, weapon) && (e.until != "" || !p.rolls())
	}):
		return doc.NewMap()
	case weapon == "hands" && p.rolls() && !p.at("reaction"):
		return fieldsOf("weapon", weapon)
	}
	return nil
}

// afterDodge places what follows from a reaction that escapes the attack. The text must say to whom it happens.
func (p *placer) afterDodge(e effect, condition *doc.Node) *doc.Node {
	if e.who == "" && among(e.key, "heal moves") {
		e.who = "self"
	}
	if !p.at("reaction") || e.when != "" || !among(e.who, "self attacker") || !among(e.key, "heal lose strikes inflicts suffers erode moves") {
		return nil
	}
	e.when = "after"
	fields := p.outcome(e)
	if fields != nil {
		outcome := fields.Get("then").Items[0]
		outcome.Items = slices.Insert(outcome.Items, 1, fieldsOf("if", condition).Items...)
	}
	return fields
}

// usage places what says how, when and on whom the power is used.
func (p *placer) usage(e *effect) *doc.Node {
	list := strings.Split(e.value, ",")
	when := func(fits bool, pairs ...any) *doc.Node {
		if !fits {
			return nil
		}
		return fieldsOf(pairs...)
	}
	switch group, key, _ := strings.Cut(e.key, "."); group {
	case "uses":
		return when(e.when == "" || e.spent.when, "uses", list)
	case "timing", "skill", "despite":
		return fieldsOf(e.key, list)
	case "requires":
		if key == "self" && e.who == "target" { // The words before it may make it the target's condition.
			return nil
		}
		// A preparation is used before there is an attack to judge.
		return when(!among(key, "attack weapon") || p.rolls() || p.at("auto"), "requires", fieldsOf(key, []string{e.value}))
	case "overrides":
		return when(!p.at("auto") && (e.who == "" || e.of == "combo") && !slices.ContainsFunc(e.only, isTag), "overrides", fieldsOf(key, e.value))
	case "moment":
		if len(p.about.Timings) == 0 && !p.has("timing") {
			return fieldsOf("timing", p.timings)
		}
		return when(p.at("auto"))
	case "during":
		return when(p.at(e.value))
	case "attacks":
		if slices.ContainsFunc(p.effects, func(o *effect) bool {
			return among(o.key, "attack damage stated_attack") && o.until == "" && o.given == ""
		}) {
			return when(p.rolls() && e.who != "target")
		}
		return when(p.rolls() && e.who != "target", "attack", "0")
	case "beside": // It says no more than the effects that it names, wherever those stand.
		return when(p.has(list...))
	case "undying": // Only a power's user can be brought back from death.
		return when(e.who != "target" && (p.target == "self" || p.target == ""), "despite", []string{"dead"})
	case "keeps_target":
		return when(!p.has("overrides.target") && p.target != "", e.key, e.value)
	case "covers_within":
		return when(p.at("auto") && p.companion != "", "requires", fieldsOf("with", []string{p.companion}), "overrides", fieldsOf("range", e.value))
	case "brace":
		return when(p.at("reaction") && !p.at("major"), e.key, e.value)
	case "uncovered":
		return when(p.has("draws"), "no_cover", "true")
	case "unrolled":
		return when(p.has("strikes"))
	case "rises":
		return when(p.has("revive", "heal"))
	case "dodges":
		return when(p.at("reaction"))
	case "cover":
		return when(p.at("auto") && e.who != "target", e.key, e.value)
	case "draws", "cancels", "critical_die":
		return when(p.at("auto") || p.about.Typed, e.key, e.value)
	case "hp_cost":
		return when(e.who != "target" && e.when == "", e.key, e.value)
	case "fixed_score", "fixed_damage":
		return when(p.rolls() && e.who != "target" && e.of != "reaction" && e.of != "incoming", e.key, e.value)
	case "not_close", "harmless", "weapon", "stat":
		return when(p.rolls() && p.made == nil, e.key, e.value)
	}
	return fieldsOf(e.key, e.value)
}

// make places a made item. A text that leaves out its numbers makes nothing.
func (p *placer) make(e *effect) *doc.Node {
	number := "attack"
	if e.value == "armor" {
		number = "armor"
	}
	if p.made != nil || p.at("constant") || e.who == "target" || e.when != "" || !p.has("stated_"+number) && (!p.about.Typed || !p.has(number)) {
		return nil
	}
	p.made = e
	name := p.madeName()
	if e.until == "" || e.until == "scene" {
		return p.item("name", name)
	}
	return p.item("name", name, "until", strings.Split(e.until, ","))
}

func (p *placer) madeName() string {
	if p.made.value == "hands" {
		return p.made.value
	}
	return cmp.Or(p.about.Name, p.made.value)
}

func (p *placer) item(pairs ...any) *doc.Node {
	return fieldsOf("then", doc.NewList(fieldsOf("who", "self", "creates", fieldsOf(pairs...))))
}

// stated places a labelled value, such as "range: 20m". It is the made item's, if there is one.
func (p *placer) stated(e *effect) *doc.Node {
	key, value := strings.TrimPrefix(e.key, "stated_"), strings.TrimPrefix(e.value, "+")
	switch {
	case p.made == nil && among(key, "attack guard") && !p.has("make"):
		plain := *e
		plain.key = key
		return p.modifier(plain)
	case p.made == nil && p.about.Typed && among(key, "range skill"):
		return p.usage(&effect{term: term{key, value}})
	case p.made == nil:
		return nil
	case key == "kind" && value == "armor":
		return doc.NewMap()
	case p.made.value == "armor" != among(key, "armor dodge") && key != "initiative", strings.Contains(value, "D10"), strings.Contains(value, ","):
		return nil
	case key == "kind" && p.has("stated_skill"):
		return doc.NewMap()
	case key == "kind":
		key = "skill"
	}
	return p.item(key, value)
}
