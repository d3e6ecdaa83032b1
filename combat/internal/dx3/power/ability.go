package power

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
)

// Traits are what one power does, as its file states it: a field for each ability.
type Traits struct {
	Final       FinalPool    `json:"check,omitzero"`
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
	Target      Aim          `json:"target,omitzero"`
	Range       Reach        `json:"range,omitempty"`
	Inflicts    []Infliction `json:"inflicts,omitempty"`
	InflictsOn  trigger      `json:"inflicts_on,omitempty"`
	Grants      *Grants      `json:"grants,omitempty"`
	Cover       coverKind    `json:"cover,omitempty"`
	ExtraTurn   bool         `json:"extra_turn,omitempty"`
	HPCost      dice.Formula `json:"hp_cost,omitzero"`
	NotClose    bool         `json:"not_close,omitempty"`
	Overrides   *overrides   `json:"overrides,omitempty"`
	Then        []Outcome    `json:"then,omitempty"`
	Cancels     bool         `json:"cancels,omitempty"`
	Draws       bool         `json:"draws,omitempty"`
	CriticalDie bool         `json:"critical_die,omitempty"`
	Counter     bool         `json:"counter,omitempty"`
	Requires    *Conditions  `json:"requires,omitempty"`
	Against     *hindrance   `json:"against,omitempty"`
	Harmless    bool         `json:"harmless,omitempty"`
	Despite     []Obstacle   `json:"despite,omitempty"`
	Amount      dice.Formula `json:"amount,omitzero"`
	FixedScore  dice.Formula `json:"fixed_score,omitzero"`
	FixedDamage dice.Formula `json:"fixed_damage,omitzero"`
	Steady      bool         `json:"steady,omitempty"`
	Raises      dice.Formula `json:"raises,omitzero"`
	Brace       dice.Formula `json:"brace,omitzero"`
	KeepsTarget bool         `json:"keeps_target,omitempty"`
	Bypasses
}

// Bypasses are the abilities that take a defence away from an attack's targets. A power, a combo and
// the pending attack each hold them.
type Bypasses struct {
	IgnoreArmor bool `json:"ignore_armor,omitempty"`
	NoGuard     bool `json:"no_guard,omitempty"`
	NoDodge     bool `json:"no_dodge,omitempty"`
	NoCover     bool `json:"no_cover,omitempty"`
}

// Defences are what a target may still use against an attack.
type Defences struct{ Dodge, Guard, Armor, Cover bool }

var allDefences = Defences{Dodge: true, Guard: true, Armor: true, Cover: true}

// bypassKinds has the row of each bypass. It is an ability, and can be granted as a modifier too.
var bypassKinds = []bypassKind{
	{"ignore_armor", func(b *Bypasses) *bool { return &b.IgnoreArmor }, func(d *Defences) *bool { return &d.Armor }},
	{"no_guard", func(b *Bypasses) *bool { return &b.NoGuard }, func(d *Defences) *bool { return &d.Guard }},
	{"no_dodge", func(b *Bypasses) *bool { return &b.NoDodge }, func(d *Defences) *bool { return &d.Dodge }},
	{"no_cover", func(b *Bypasses) *bool { return &b.NoCover }, func(d *Defences) *bool { return &d.Cover }},
}

// abilities has a row for each thing that a power can do, in the order of a file and a form.
var abilities = append([]ability{
	single("check", finalCodec(), func(t *Traits) *FinalPool { return &t.Final }).
		adding(func(k *Totals, t *Traits) { k.Final = cmp.Or(k.Final, t.Final) }),
	number("dice", ModDice, func(t *Traits) *dice.Formula { return &t.Dice }, func(k *Totals) *int { return &k.Dice }).adding(addDice),
	formulaAbility("bonus", true, func(t *Traits) *dice.Formula { return &t.Bonus }).adding(addBonus).worded(sayBonus),
	diceless("critical", func(t *Traits) *dice.Formula { return &t.Critical }).worded(sayCritical).
		adding(func(k *Totals, t *Traits) { k.Critical = WithCritical(k.Critical, t.Critical, &k.Eval) }),
	diceless("critical_floor", func(t *Traits) *dice.Formula { return &t.Floor }).
		adding(func(k *Totals, t *Traits) { k.Critical = WithFloor(k.Critical, k.Eval.Number(t.Floor)) }),
	rollable("attack", func(t *Traits) *dice.Formula { return &t.Attack }, func(k *Totals) *dice.Pool { return &k.Attack }, "dx3.detail.attack").
		alsoAdding(func(k *Totals) { k.Strikes = true }),
	single("target", aimCodec(), func(t *Traits) *Aim { return &t.Target }).adding(addTarget).
		holding(func(t *Traits) []dice.Formula { return []dice.Formula{t.Target.Count} }),
	single("range", powerReachCodec(CloseRange, weaponRange, SightRange), func(t *Traits) *Reach { return &t.Range }).adding(addRange).
		holding(func(t *Traits) []dice.Formula { return []dice.Formula{t.Range.formula()} }),
	flag("not_close", func(t *Traits) *bool { return &t.NotClose }, func(k *Totals) *bool { return &k.NotClose }, "field.not_close").asRider(),
	single("overrides", optionalBlock(overrideFields()), func(t *Traits) **overrides { return &t.Overrides }).adding(addOverrides).
		holding(func(t *Traits) []dice.Formula {
			return []dice.Formula{t.Overrides.Target.Count, t.Overrides.Range.formula()}
		}),
	rollable("cost", func(t *Traits) *dice.Formula { return &t.Cost }, func(k *Totals) *dice.Pool { return &k.Cost }, ""),
	rollable("hp_cost", func(t *Traits) *dice.Formula { return &t.HPCost }, func(k *Totals) *dice.Pool { return &k.HPCost }, "dx3.detail.hp_cost").asRider(),
	rollable("guard", func(t *Traits) *dice.Formula { return &t.Guard }, func(k *Totals) *dice.Pool { return &k.Guard }, "dx3.option.guard"),
	rollable("reduce", func(t *Traits) *dice.Formula { return &t.Reduce }, func(k *Totals) *dice.Pool { return &k.Reduce }, "").worded(sayReduce),
	rollable("heal", func(t *Traits) *dice.Formula { return &t.Heal }, func(k *Totals) *dice.Pool { return &k.Heal }, "dx3.detail.heal"),
	rollable("revive", func(t *Traits) *dice.Formula { return &t.Revive }, func(k *Totals) *dice.Pool { return &k.Revive }, "dx3.detail.revive"),
	several("inflicts", inflictsCodec(), func(t *Traits) *[]Infliction { return &t.Inflicts }).adding(addInflictions).
		holding(func(t *Traits) []dice.Formula { return rankFormulas(t.Inflicts) }),
	single("inflicts_on", schema.Choice(OnHit, OnDamage), func(t *Traits) *trigger { return &t.InflictsOn }),
	single("grants", grantsCodec(), func(t *Traits) **Grants { return &t.Grants }).adding(addGrants).
		holding(func(t *Traits) []dice.Formula { return t.Grants.formulas() }),
	several("then", outcomesCodec(), func(t *Traits) *[]Outcome { return &t.Then }).adding(addOutcomes).worded(sayOutcomes).asRider(),
	single("cover", coverCodec(), func(t *Traits) *coverKind { return &t.Cover }).adding(addCover).worded(sayCover),
	flag("extra_turn", func(t *Traits) *bool { return &t.ExtraTurn }, func(k *Totals) *bool { return &k.ExtraTurn }, "verb.extra"),
	flag("cancels", func(t *Traits) *bool { return &t.Cancels }, func(k *Totals) *bool { return &k.Cancels }, "field.cancels"),
	flag("draws", func(t *Traits) *bool { return &t.Draws }, func(k *Totals) *bool { return &k.Draws }, "field.draws"),
	flag("critical_die", func(t *Traits) *bool { return &t.CriticalDie }, func(k *Totals) *bool { return &k.CriticalDie }, "field.critical_die"),
	flag("counter", func(t *Traits) *bool { return &t.Counter }, func(k *Totals) *bool { return &k.Counter }, "field.counter"),
	single("requires", conditionsCodec(), func(t *Traits) **Conditions { return &t.Requires }).worded(sayConditions).asRider().
		adding(func(k *Totals, t *Traits) { k.Requires = append(k.Requires, Requirement{k.Current, t.Requires}) }),
	several("despite", schema.List(schema.Choice(obstacles...)), func(t *Traits) *[]Obstacle { return &t.Despite }).worded(sayObstacles).asRider().
		adding(func(k *Totals, t *Traits) { k.Despite = append(k.Despite, t.Despite...) }),
	diceless("amount", func(t *Traits) *dice.Formula { return &t.Amount }).adding(addAmount).asRider().
		worded(func(line *Facts, k *Totals) {
			line.Add(k.Chooses, "dx3.detail.amount", view.Number(k.MostAmount), view.Number(k.Eval.Amount))
		}),
	single("against", optionalBlock(hindranceFields()), func(t *Traits) **hindrance { return &t.Against }).worded(sayAgainst).asRider().
		adding(func(k *Totals, t *Traits) { k.Against = k.Against.Plus(t.Hindrance(&k.Eval)) }).
		holding(func(t *Traits) []dice.Formula {
			return []dice.Formula{t.Against.Dice, t.Against.Critical, t.Against.Score, t.Against.Guard}
		}),
	flag("harmless", func(t *Traits) *bool { return &t.Harmless }, func(k *Totals) *bool { return &k.Harmless }, "field.harmless").asRider(),
	diceless("fixed_score", func(t *Traits) *dice.Formula { return &t.FixedScore }).
		adding(func(k *Totals, t *Traits) { k.FixedScore = max(k.FixedScore, k.Eval.Number(t.FixedScore)) }),
	rollable("fixed_damage", func(t *Traits) *dice.Formula { return &t.FixedDamage }, func(k *Totals) *dice.Pool { return &k.FixedDamage }, "dx3.detail.fixed_damage").
		alsoAdding(func(k *Totals) { k.Strikes, k.Flat = true, true }).asRider(),
	flag("steady", func(t *Traits) *bool { return &t.Steady }, func(k *Totals) *bool { return &k.Steady }, "mod.steady").asRider(),
	diceless("raises", func(t *Traits) *dice.Formula { return &t.Raises }).asRider().
		adding(func(k *Totals, t *Traits) { k.Raises += k.Eval.Number(t.Raises) }).
		worded(func(line *Facts, k *Totals) { line.Add(k.Raises != 0, "dx3.detail.raises", view.Number(k.Raises)) }),
	diceless("brace", func(t *Traits) *dice.Formula { return &t.Brace }).
		adding(func(k *Totals, t *Traits) { k.Brace += k.Eval.Number(t.Brace) }).
		worded(func(line *Facts, k *Totals) { line.Add(k.Brace != 0, "dx3.detail.brace", view.Number(k.Brace)) }),
	flag("keeps_target", func(t *Traits) *bool { return &t.KeepsTarget }, func(k *Totals) *bool { return &k.KeepsTarget }, "field.keeps_target").asRider(),
}, bypassAbilities()...)

// Loose returns the formula that the power itself adds to this stat, apart from its grants.
func (t *Traits) Loose(stat core.ModStat) dice.Formula {
	switch stat {
	case ModDice:
		return t.Dice
	case ModScore:
		return t.Bonus
	case ModAttack:
		return t.Attack
	case ModGuard:
		return t.Guard
	case ModReduce:
		return t.Reduce
	}
	return dice.Formula{}
}

// Beyond returns a member's traits without those that the whole holds already. A member that is not used
// together with the whole, but at a moment of its own, keeps none that act on a roll or a pending attack.
func (t *Traits) Beyond(whole *Traits, together bool) *Traits {
	var none dice.Formula
	rest := *t
	rest.Cost, rest.Target, rest.Range, rest.Overrides, rest.KeepsTarget = none, Aim{}, "", nil, false
	if whole.statesRoll() || !together {
		rest.Final, rest.Dice, rest.Bonus, rest.Critical, rest.Floor, rest.Attack = FinalPool{}, none, none, none, none, none
		rest.FixedScore, rest.FixedDamage = none, none
	}
	if whole.Against != nil {
		rest.Against = nil
	}
	if together {
		return &rest
	}
	rest.Guard, rest.Reduce, rest.Cover = none, none, ""
	rest.Cancels, rest.Draws, rest.CriticalDie, rest.Counter = false, false, false, false
	if !whole.statesRoll() {
		return &rest
	}
	onUser := t.Target.Kind == AimSelf
	rest.Grants, rest.Then = t.Grants.beyondRoll(onUser), slices.Clone(t.Then)
	for i, o := range rest.Then {
		if o.Moment() == OnUse {
			rest.Then[i].Grants = o.Grants.beyondRoll(onUser || o.Who == ToSelf)
		}
	}
	return &rest
}

// statesRoll reports whether the traits give any number of a check or of an attack's power.
func (t *Traits) statesRoll() bool {
	return t.Final.Critical > 0 || !t.Dice.IsZero() || !t.Bonus.IsZero() || !t.Critical.IsZero() || !t.Attack.IsZero() ||
		!t.FixedScore.IsZero() || !t.FixedDamage.IsZero()
}
