package fight

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// traits are what one power does, as its file states it: a field for each ability.
type traits struct {
	Final       finalPool    `json:"check,omitzero"`
	Dice        dice.Formula `json:"dice,omitzero"`
	Bonus       dice.Formula `json:"bonus,omitzero"`
	Critical    dice.Formula `json:"critical,omitzero"`
	Floor       dice.Formula `json:"critical_floor,omitzero"`
	Attack      dice.Formula `json:"attack,omitzero"`
	Guard       dice.Formula `json:"guard,omitzero"`
	Cost        dice.Formula `json:"cost,omitzero"`
	Heal        dice.Formula `json:"heal,omitzero"`
	Reduce      dice.Formula `json:"reduce,omitzero"`
	Revive      dice.Formula `json:"revive,omitzero"`
	Target      aim          `json:"target,omitzero"`
	Range       reach        `json:"range,omitempty"`
	Inflicts    []infliction `json:"inflicts,omitempty"`
	InflictsOn  trigger      `json:"inflicts_on,omitempty"`
	Grants      *grants      `json:"grants,omitempty"`
	Cover       coverKind    `json:"cover,omitempty"`
	ExtraTurn   bool         `json:"extra_turn,omitempty"`
	HPCost      dice.Formula `json:"hp_cost,omitzero"`
	NotClose    bool         `json:"not_close,omitempty"`
	Overrides   *overrides   `json:"overrides,omitempty"`
	Then        []outcome    `json:"then,omitempty"`
	Cancels     bool         `json:"cancels,omitempty"`
	Draws       bool         `json:"draws,omitempty"`
	CriticalDie bool         `json:"critical_die,omitempty"`
	Counter     bool         `json:"counter,omitempty"`
	bypasses
}

// bypasses are the abilities that take a defence away from an attack's targets. A power, a combo and
// the pending attack each hold them.
type bypasses struct {
	IgnoreArmor bool `json:"ignore_armor,omitempty"`
	NoGuard     bool `json:"no_guard,omitempty"`
	NoDodge     bool `json:"no_dodge,omitempty"`
}

// defences are what a target may still use against an attack.
type defences struct{ dodge, guard, armor bool }

var allDefences = defences{dodge: true, guard: true, armor: true}

// bypassKinds has the row of each bypass. It is an ability, and can be granted as a modifier too.
var bypassKinds = []bypassKind{
	{"ignore_armor", func(b *bypasses) *bool { return &b.IgnoreArmor }, func(d *defences) *bool { return &d.armor }},
	{"no_guard", func(b *bypasses) *bool { return &b.NoGuard }, func(d *defences) *bool { return &d.guard }},
	{"no_dodge", func(b *bypasses) *bool { return &b.NoDodge }, func(d *defences) *bool { return &d.dodge }},
}

// totals are the traits of all the powers in a combo, worked out and added up.
type totals struct {
	// The power that is being added, and what its formulas read.
	power string
	eval  evaluator

	final       finalPool
	dice, bonus int
	critical    dx3.Critical

	attack, guard, cost, hpCost, heal, reduce, revive dice.Pool

	aim         aimKind
	count       int  // of targets, where aim is a number
	reach       int  // in metres; -1 while no power states one
	weaponReach bool // a power's range is the weapon's
	overridden  overridden
	strikes     bool // a power has attack power
	then        []due
	cover       coverKind

	extraTurn, notClose, cancels, draws, criticalDie, counter bool
	bypasses
}

// overridden is the widest target and the longest range among a combo's overrides (8.6).
type overridden struct {
	aim   aimKind
	count int
	reach reach
}

// abilities has a row for each thing that a power can do, in the order of a file and a form.
var abilities = append([]ability{
	single("check", finalCodec(), func(t *traits) *finalPool { return &t.Final }).
		adding(func(k *totals, t *traits) { k.final = cmp.Or(k.final, t.Final) }),
	number("dice", modDice, func(t *traits) *dice.Formula { return &t.Dice }, func(k *totals) *int { return &k.dice }),
	number("bonus", modScore, func(t *traits) *dice.Formula { return &t.Bonus }, func(k *totals) *int { return &k.bonus }),
	diceless("critical", func(t *traits) *dice.Formula { return &t.Critical }).worded(sayCritical).
		adding(func(k *totals, t *traits) { k.critical = withCritical(k.critical, t.Critical, &k.eval) }),
	diceless("critical_floor", func(t *traits) *dice.Formula { return &t.Floor }).
		adding(func(k *totals, t *traits) { k.critical = withFloor(k.critical, k.eval.number(t.Floor)) }),
	rollable("attack", func(t *traits) *dice.Formula { return &t.Attack }, func(k *totals) *dice.Pool { return &k.attack }, "dx3.detail.attack").
		alsoAdding(func(k *totals) { k.strikes = true }),
	single("target", aimCodec(), func(t *traits) *aim { return &t.Target }).adding(addTarget).
		holding(func(t *traits) []dice.Formula { return []dice.Formula{t.Target.Count} }),
	single("range", powerReachCodec(closeRange, weaponRange, sightRange), func(t *traits) *reach { return &t.Range }).adding(addRange).
		holding(func(t *traits) []dice.Formula { return []dice.Formula{t.Range.formula()} }),
	flag("not_close", func(t *traits) *bool { return &t.NotClose }, func(k *totals) *bool { return &k.notClose }, "field.not_close").asRider(),
	single("overrides", optionalBlock(overrideFields()), func(t *traits) **overrides { return &t.Overrides }).adding(addOverrides).
		holding(func(t *traits) []dice.Formula {
			return []dice.Formula{t.Overrides.Target.Count, t.Overrides.Range.formula()}
		}),
	rollable("cost", func(t *traits) *dice.Formula { return &t.Cost }, func(k *totals) *dice.Pool { return &k.cost }, ""),
	rollable("hp_cost", func(t *traits) *dice.Formula { return &t.HPCost }, func(k *totals) *dice.Pool { return &k.hpCost }, "dx3.detail.hp_cost").asRider(),
	rollable("guard", func(t *traits) *dice.Formula { return &t.Guard }, func(k *totals) *dice.Pool { return &k.guard }, "dx3.option.guard"),
	rollable("reduce", func(t *traits) *dice.Formula { return &t.Reduce }, func(k *totals) *dice.Pool { return &k.reduce }, "dx3.detail.reduce"),
	rollable("heal", func(t *traits) *dice.Formula { return &t.Heal }, func(k *totals) *dice.Pool { return &k.heal }, "dx3.detail.heal"),
	rollable("revive", func(t *traits) *dice.Formula { return &t.Revive }, func(k *totals) *dice.Pool { return &k.revive }, "dx3.detail.revive"),
	several("inflicts", inflictsCodec(), func(t *traits) *[]infliction { return &t.Inflicts }).adding(addInflictions).
		holding(func(t *traits) []dice.Formula { return rankFormulas(t.Inflicts) }),
	single("inflicts_on", schema.Choice(onHit, onDamage), func(t *traits) *trigger { return &t.InflictsOn }),
	single("grants", grantsCodec(), func(t *traits) **grants { return &t.Grants }).adding(addGrants).
		holding(func(t *traits) []dice.Formula { return t.Grants.formulas() }),
	several("then", outcomesCodec(), func(t *traits) *[]outcome { return &t.Then }).adding(addOutcomes).worded(sayOutcomes).asRider(),
	single("cover", coverCodec(), func(t *traits) *coverKind { return &t.Cover }).adding(addCover).worded(sayCover),
	flag("extra_turn", func(t *traits) *bool { return &t.ExtraTurn }, func(k *totals) *bool { return &k.extraTurn }, "verb.extra"),
	flag("cancels", func(t *traits) *bool { return &t.Cancels }, func(k *totals) *bool { return &k.cancels }, "field.cancels"),
	flag("draws", func(t *traits) *bool { return &t.Draws }, func(k *totals) *bool { return &k.draws }, "field.draws"),
	flag("critical_die", func(t *traits) *bool { return &t.CriticalDie }, func(k *totals) *bool { return &k.criticalDie }, "field.critical_die"),
	flag("counter", func(t *traits) *bool { return &t.Counter }, func(k *totals) *bool { return &k.counter }, "field.counter"),
}, bypassAbilities()...)

// compareAims orders targets from the narrowest to the widest.
func compareAims(kind aimKind, count int, other aimKind, otherCount int) int {
	return cmp.Or(slices.Index(aimKinds, kind)-slices.Index(aimKinds, other), count-otherCount)
}

// addTarget keeps the narrowest (7.3).
func addTarget(k *totals, t *traits) {
	if count := k.eval.number(t.Target.Count); k.aim == "" || compareAims(t.Target.Kind, count, k.aim, k.count) < 0 {
		k.aim, k.count = t.Target.Kind, count
	}
}

func addRange(k *totals, t *traits) {
	if t.Range == weaponRange {
		k.weaponReach = true
	} else {
		k.shorten(t.Range.workedOut(&k.eval).metres())
	}
}

func (k *totals) shorten(metres int) {
	if k.reach < 0 || metres < k.reach {
		k.reach = metres
	}
}

func addOverrides(k *totals, t *traits) {
	best, target := &k.overridden, t.Overrides.Target
	if count := k.eval.number(target.Count); compareAims(target.Kind, count, best.aim, best.count) > 0 {
		best.aim, best.count = target.Kind, count
	}
	if reach := t.Overrides.Range.workedOut(&k.eval); reach != "" && (best.reach == "" || reach.metres() > best.reach.metres()) {
		best.reach = reach
	}
}

// applyOverrides comes last, so that they win over the narrowest target and the shortest range.
func (k *totals) applyOverrides() {
	if k.overridden.aim != "" {
		k.aim, k.count = k.overridden.aim, k.overridden.count
	}
	switch k.overridden.reach {
	case "":
	case weaponRange:
		k.reach, k.weaponReach = -1, true
	default:
		k.reach, k.weaponReach = k.overridden.reach.metres(), false
	}
}

func addOutcomes(k *totals, t *traits) {
	for _, o := range t.Then {
		k.then = append(k.then, due{outcome: o, Power: k.power, Values: k.eval.values, reduction: k.eval.sum(t.Reduce)})
	}
}

// addShorthand adds the outcome that an older field stands for in an attack.
func (k *totals) addShorthand(o outcome) {
	k.then = append(k.then, due{outcome: o, Power: k.power, Values: k.eval.values, shorthand: true})
}

func addInflictions(k *totals, t *traits) {
	k.addShorthand(outcome{When: cmp.Or(t.InflictsOn, onHit), Inflicts: t.Inflicts})
}

func addGrants(k *totals, t *traits) {
	granted := t.Grants
	// A floor beside a granted critical value, with none of the power's own, can only be the grant's.
	if !t.Floor.IsZero() && t.Critical.IsZero() && !granted.Mods[core.Critical].IsZero() && granted.Mods[core.CriticalFloor].IsZero() {
		granted = new(*granted)
		granted.Mods = maps.Clone(granted.Mods)
		granted.Mods[core.CriticalFloor] = t.Floor
	}
	k.addShorthand(granted.outcome())
}

func addCover(k *totals, t *traits) {
	if k.cover != coverFree {
		k.cover = t.Cover
	}
}

func sayCritical(line *facts, k *totals) {
	if k.critical.Base == 0 && k.critical.Change > 0 { // a penalty is for someone else, whose value is not known
		line.add(true, "label.mod", view.Term("mod", core.Critical), view.Number(k.critical.Change))
		return
	}
	line.add(k.critical.Value() != usualCritical, "label.ranked", view.Term("mod", core.Critical), view.Number(k.critical.Value()))
}

func sayCover(line *facts, k *totals) { line.add(k.cover == coverFree, "dx3.choice.free_cover") }
