package dx3fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// traits are what one power does, as its file states it: a field for each ability.
type traits struct {
	Final      finalPool    `json:"check,omitzero"`
	Dice       dice.Formula `json:"dice,omitzero"`
	Bonus      dice.Formula `json:"bonus,omitzero"`
	Critical   dice.Formula `json:"critical,omitzero"`
	Floor      dice.Formula `json:"critical_floor,omitzero"`
	Attack     dice.Formula `json:"attack,omitzero"`
	Guard      dice.Formula `json:"guard,omitzero"`
	Cost       dice.Formula `json:"cost,omitzero"`
	Heal       dice.Formula `json:"heal,omitzero"`
	Reduce     dice.Formula `json:"reduce,omitzero"`
	Revive     dice.Formula `json:"revive,omitzero"`
	Target     aim          `json:"target,omitzero"`
	Range      reach        `json:"range,omitempty"`
	Inflicts   []infliction `json:"inflicts,omitempty"`
	InflictsOn trigger      `json:"inflicts_on,omitempty"`
	Grants     *grants      `json:"grants,omitempty"`
	Cover      coverKind    `json:"cover,omitempty"`
	ExtraTurn  bool         `json:"extra_turn,omitempty"`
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

// totals are the traits of all the powers in a combo, worked out and added up.
type totals struct {
	final       finalPool
	dice, bonus int
	critical    dx3.Critical

	attack, guard, cost, heal, reduce, revive dice.Pool

	aim         aimKind
	count       int  // of targets, where aim is a number
	reach       int  // in metres; -1 while no power states one
	weaponReach bool // a power's range is the weapon's
	strikes     bool // a power has attack power
	inflicts    []infliction
	gifts       []gift
	cover       coverKind
	extraTurn   bool
	bypasses
}

// abilities has a row for each thing that a power can do, in the order of a file and a form.
var abilities = []ability{
	single("check", finalCodec(), func(t *traits) *finalPool { return &t.Final }).
		adding(func(k *totals, t *traits, _ int) { k.final = cmp.Or(k.final, t.Final) }),
	number("dice", modDice, func(t *traits) *dice.Formula { return &t.Dice }, func(k *totals) *int { return &k.dice }),
	number("bonus", modScore, func(t *traits) *dice.Formula { return &t.Bonus }, func(k *totals) *int { return &k.bonus }),
	diceless("critical", func(t *traits) *dice.Formula { return &t.Critical }).adding(addCritical).worded(sayCritical),
	diceless("critical_floor", func(t *traits) *dice.Formula { return &t.Floor }).adding(addCriticalFloor),
	rollable("attack", func(t *traits) *dice.Formula { return &t.Attack }, func(k *totals) *dice.Pool { return &k.attack }, "dx3.detail.attack").
		alsoAdding(func(k *totals) { k.strikes = true }),
	single("target", aimCodec(), func(t *traits) *aim { return &t.Target }).adding(addTarget).
		holding(func(t *traits) []dice.Formula { return []dice.Formula{t.Target.Count} }),
	single("range", reachCodec(closeRange, weaponRange, sightRange), func(t *traits) *reach { return &t.Range }).adding(addRange),
	rollable("cost", func(t *traits) *dice.Formula { return &t.Cost }, func(k *totals) *dice.Pool { return &k.cost }, ""),
	rollable("guard", func(t *traits) *dice.Formula { return &t.Guard }, func(k *totals) *dice.Pool { return &k.guard }, "dx3.option.guard"),
	rollable("reduce", func(t *traits) *dice.Formula { return &t.Reduce }, func(k *totals) *dice.Pool { return &k.reduce }, "dx3.detail.reduce"),
	rollable("heal", func(t *traits) *dice.Formula { return &t.Heal }, func(k *totals) *dice.Pool { return &k.heal }, "dx3.detail.heal"),
	rollable("revive", func(t *traits) *dice.Formula { return &t.Revive }, func(k *totals) *dice.Pool { return &k.revive }, "dx3.detail.revive"),
	several("inflicts", inflictsCodec(), func(t *traits) *[]infliction { return &t.Inflicts }).adding(addInflictions).riding(sayInflictions),
	single("inflicts_on", schema.Choice(onHit, onDamage), func(t *traits) *trigger { return &t.InflictsOn }),
	single("grants", grantsCodec(), func(t *traits) **grants { return &t.Grants }).adding(addGrants).riding(sayGifts).
		holding(func(t *traits) []dice.Formula { return t.Grants.formulas() }),
	single("cover", coverCodec(), func(t *traits) *coverKind { return &t.Cover }).adding(addCover).worded(sayCover),
	flag("extra_turn", func(t *traits) *bool { return &t.ExtraTurn }, func(k *totals) *bool { return &k.extraTurn }, "verb.extra"),
	bypass("ignore_armor", func(b *bypasses) *bool { return &b.IgnoreArmor }, func(d *defences) *bool { return &d.armor }),
	bypass("no_guard", func(b *bypasses) *bool { return &b.NoGuard }, func(d *defences) *bool { return &d.guard }),
	bypass("no_dodge", func(b *bypasses) *bool { return &b.NoDodge }, func(d *defences) *bool { return &d.dodge }),
}

func addCritical(k *totals, t *traits, level int) {
	if n := amount(t.Critical, level).Bonus; n > 0 {
		k.critical.Base = lower(k.critical.Base, n)
	} else {
		k.critical.Change += n
	}
}

func addCriticalFloor(k *totals, t *traits, level int) {
	k.critical.Floor = lower(k.critical.Floor, max(0, amount(t.Floor, level).Bonus))
}

// addTarget keeps the narrowest (7.3).
func addTarget(k *totals, t *traits, level int) {
	kind, count := t.Target.Kind, amount(t.Target.Count, level).Bonus
	if k.aim == "" || slices.Index(aimKinds, kind) < slices.Index(aimKinds, k.aim) || kind == k.aim && count < k.count {
		k.aim, k.count = kind, count
	}
}

func addRange(k *totals, t *traits, _ int) {
	if t.Range == weaponRange {
		k.weaponReach = true
	} else {
		k.shorten(t.Range.metres())
	}
}

func (k *totals) shorten(metres int) {
	if k.reach < 0 || metres < k.reach {
		k.reach = metres
	}
}

func addInflictions(k *totals, t *traits, _ int) {
	for _, status := range t.Inflicts {
		status.OnDamage = t.InflictsOn == onDamage
		k.inflicts = append(k.inflicts, status)
	}
}

func addGrants(k *totals, t *traits, level int) {
	k.gifts = append(k.gifts, t.Grants.gifts(level)...)
	// A floor beside a granted critical value, with none of the power's own, can only be the grant's.
	if floor := amount(t.Floor, level).Bonus; floor > 0 && t.Critical.IsZero() && !t.Grants.Mods[core.Critical].IsZero() {
		k.gifts = append(k.gifts, gift{Mod: &core.Mod{Stat: core.CriticalFloor, Amount: floor, Timer: t.Grants.timer()}, ToSelf: t.Grants.ToSelf})
	}
}

func addCover(k *totals, t *traits, _ int) {
	if k.cover != coverFree {
		k.cover = t.Cover
	}
}

func sayCritical(line *facts, k *totals) {
	line.add(k.critical.Value() != usualCritical, "label.ranked", view.Term("mod", core.Critical), view.Number(k.critical.Value()))
}

func sayCover(line *facts, k *totals) { line.add(k.cover == coverFree, "dx3.choice.free_cover") }

func sayInflictions(line *facts, k *totals) {
	for _, i := range k.inflicts {
		*line = append(*line, core.Status{Name: i.Name, Marker: i.Marker, Rank: i.Rank}.Said())
	}
}

func sayGifts(line *facts, k *totals) {
	for _, g := range k.gifts {
		if g.Mod != nil {
			*line = append(*line, g.Mod.Said())
		} else {
			*line = append(*line, g.Status.Said())
		}
	}
}
