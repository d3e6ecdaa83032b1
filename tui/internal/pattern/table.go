package pattern

import (
	"slices"

	"engage/combat/view"
)

// The questions that several patterns share.
var (
	skill    = oneOf("skill", terms("skill", "melee", "ranged", "rc", "negotiation")...)
	anySkill = oneOf("skill", append([]Choice{{"", view.Say("pattern.any_skill")}}, skill.Choices...)...)
	target   = oneOf("target", terms("pattern.target", "single", "area-select", "area", "scene-select", "scene", "self")...)
	crowd    = oneOf("target", target.Choices[1:5]...)
	reach    = oneOf("range", terms("pattern.range", "sight", "close", "weapon")...)
	until    = oneOf("until", terms("pattern.until", "round", "scene", "turn", "check", "major", "attack")...)
	boon     = oneOf("what", terms("pattern.what", "dice", "score", "attack", "guard", "armor", "initiative")...)
	limit    = oneOf("uses", Choice{"", view.Say("pattern.no_limit")},
		per("1", "round"), per("1", "scene"), per("1", "scenario"), per("LV", "scene"), per("LV", "scenario"))
	once   = limit.usually("1/scenario")
	status = oneOf("status", append(terms("status", "dazed", "rigor", "pressure", "berserk", "hatred"),
		Choice{"taint:LV", view.Say("pattern.taint")})...)
)

func per(count, period string) Choice {
	said := view.Text(count)
	if count == "1" {
		said = view.Number(1)
	}
	return Choice{count + "/" + period, view.Say("pattern.per."+period, said)}
}

// The timings that several patterns share.
var (
	major    = []string{"major"}
	minor    = []string{"minor"}
	auto     = []string{"auto"}
	reaction = []string{"reaction"}
	onACheck = []string{"major", "reaction", "minor", "auto"}
	prepared = []string{"setup", "minor", "major", "initiative", "auto"}
)

const constant = "constant"

// table has the commonest patterns first. A question about the power's frame, such as its skill, sets that
// field without being named in the fields.
var table = []Pattern{
	{"concentrate", onACheck[:2], "2", "critical: -$lower; critical_floor: $floor", []Question{number("lower", "LV"), number("floor", "7")}},
	{"dice", onACheck, "2", "dice: $dice", []Question{number("dice", "LV+1")}},
	{"score", onACheck, "2", "bonus: $score", []Question{number("score", "LV*2")}},
	{"attack", []string{"major", "minor", "auto"}, "2", "attack: $attack", []Question{number("attack", "LV*2"), anySkill}},
	{"shot", major, "2", "attack: $attack", []Question{number("attack", "LV*2+2"), skill.usually("rc"), reach}},
	{"area", major, "4", "attack: $attack; range: sight", []Question{number("attack", "LV*2"), skill.usually("rc"), crowd}},
	{"pierce", major, "3", "ignore_armor: true; attack: $attack; dice: -$fewer", []Question{number("attack", "0"), number("fewer", "1")}},
	{"inflict", major, "2", "inflicts: $status; inflicts_on: $when; attack: $attack",
		[]Question{status, oneOf("when", terms("pattern.when", "hit", "damage")...), number("attack", "0")}},
	{"widen", major, "3", "overrides: {target: $target}", []Question{crowd, limit.usually("LV/scenario")}},
	{"drain", major, "3", "attack: $attack; then: [{when: damage, who: self, heal: $heal}]", []Question{number("heal", "LV*4"), number("attack", "0")}},
	{"sacrifice", major, "2", "attack: $attack; hp_cost: $hp_cost", []Question{number("attack", "LV*3"), number("hp_cost", "3")}},

	{"barrier", auto, "2", "reduce: $reduce; range: sight", []Question{number("reduce", "1D10+LV*3"), target, limit.usually("1/round")}},
	{"guard", auto, "2", "target: self; guard: $guard", []Question{number("guard", "LV*3")}},
	{"cover", auto, "2", "cover: free", []Question{limit}},
	{"dodge", reaction, "2", "dice: $dice", []Question{number("dice", "LV"), oneOf("skill", slices.Concat(terms("skill", "dodge"), skill.Choices)...)}},
	{"counter", reaction, "4", "counter: true; attack: $attack", []Question{number("attack", "0"), skill, limit.usually("LV/scenario")}},
	{"thorns", auto, "3", "target: self; then: [{when: damage, who: attacker, lose: $lose}]", []Question{number("lose", "LV*5"), limit.usually("1/round")}},
	{"cancel", auto, "6", "cancels: true; range: sight", []Question{once}},

	{"claws", minor, "3", "target: self; then: [{who: self, creates: {name: hands, attack: $attack, guard: $guard}}]",
		[]Question{number("attack", "LV+8"), number("guard", "1")}},
	{"weapon", minor, "3", "target: self; then: [{who: self, creates: {name: $made, skill: melee, attack: $attack, guard: $guard, accuracy: $accuracy}}]",
		[]Question{number("attack", "LV+6"), number("guard", "2"), number("accuracy", "0")}},
	{"gun", minor, "3", "target: self; then: [{who: self, creates: {name: $made, skill: ranged, attack: $attack, range: $metres, accuracy: $accuracy}}]",
		[]Question{number("attack", "LV+4"), number("metres", "30"), number("accuracy", "0")}},
	{"armor", minor, "3", "target: self; then: [{who: self, creates: {name: $made, armor: $armor}}]", []Question{number("armor", "LV*3+5")}},
	{"form", []string{"minor", "setup"}, "4", "target: self; grants: {dice: $dice, only: [$checks], until: scene, renews: true}",
		[]Question{number("dice", "LV+2"), oneOf("checks", terms("skill", "body", "sense", "mind", "social")...)}},
	{"boost", prepared, "3", "target: self; grants: {$what: $amount, until: $until, renews: true}", []Question{boon.usually("attack"), number("amount", "LV*3"), until}},
	{"vigour", prepared, "3", "target: self; grants: {max_hp: $amount, until: scene, renews: true}", []Question{number("amount", "LV*10")}},
	{"move", []string{"minor", "setup", "initiative"}, "1", "target: self; then: [{who: self, move: $move, unhindered: $unhindered}]",
		[]Question{oneOf("move", terms("pattern.move", "combat", "full")...), oneOf("unhindered", terms("pattern.unhindered", "true", "false")...)}},

	{"heal", []string{"major", "minor", "auto", "cleanup"}, "2", "heal: $heal; range: sight", []Question{number("heal", "(LV)D10+mind"), target}},
	{"cure", []string{"minor", "major", "setup", "auto"}, "2", "then: [{cures: all}]", []Question{target.usually("self")}},
	{"help", prepared, "3", "range: sight; grants: {$what: $amount, until: $until, renews: true}", []Question{boon, number("amount", "LV"), until, target}},
	{"hinder", prepared, "3", "range: sight; grants: {$what: -$amount, until: $until, renews: true}", []Question{boon, number("amount", "LV"), until, target}},
	{"extra", []string{"initiative", "auto"}, "5", "target: self; extra_turn: true", []Question{once}},
	{"revive", auto, "5", "target: self; revive: $hp", []Question{number("hp", "LV*10"), once}},
	{"summon", []string{"major", "minor", "setup"}, "5",
		"target: self; then: [{who: self, summons: {name: $made, max_hp: $hp, body: $stats, sense: $stats, mind: $stats, social: $stats}}]",
		[]Question{number("hp", "LV*5+10"), number("stats", "3")}},
	{"always", []string{constant}, "", "grants: {$what: $amount}",
		[]Question{oneOf("what", slices.Concat(boon.Choices, terms("pattern.what", "max_hp", "reduce"))...), number("amount", "LV")}},
}
