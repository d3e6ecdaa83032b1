package power

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// Totals are the traits of all the powers in a combo, worked out and added up.
type Totals struct {
	// The power that is being added, and what its formulas read.
	Current string
	Eval    Evaluator

	Final       FinalPool
	Dice, Bonus int
	LostDice    int // This is the part of Dice that is below 0.
	Brace       int // The reaction takes the hit, with this much more armor.
	Raises      int // The powers have this many more levels.
	BonusDice   int // These d10s are rolled and added to the score.
	FixedScore  int // It is 0 if the score is rolled.
	Critical    dx3.Critical

	Attack, Guard, Cost, HPCost, Heal, Reduce, Revive dice.Pool

	Aim         aimKind
	Count       int  // of targets, where aim is a number
	Reach       int  // in metres; -1 while no power states one
	WeaponReach bool // a power's range is the weapon's
	Overridden  Overridden
	Strikes     bool // a power has attack power
	Then        []Declared
	Cover       coverKind

	ExtraTurn, NotClose, Cancels, Draws, CriticalDie, Counter, Steady, KeepsTarget bool
	Bypasses

	Requires []Requirement
	Despite  []Obstacle
	Against  Against
	Harmless bool
	// Flat says that FixedDamage is all of the damage, with no dice from the score.
	Flat        bool
	FixedDamage dice.Pool
	// Chooses says that the user chooses an amount, from 1 up to MostAmount.
	Chooses    bool
	MostAmount int
}

// A Requirement holds the conditions of one power in a combo.
type Requirement struct {
	Power string
	*Conditions
}

func addDice(k *Totals, t *Traits) {
	n := k.Eval.Number(t.Dice)
	k.Dice, k.LostDice = k.Dice+n, k.LostDice+min(n, 0)
}

func addBonus(k *Totals, t *Traits) {
	sum := k.Eval.Sum(t.Bonus)
	k.Bonus, k.BonusDice = k.Bonus+sum.Bonus, k.BonusDice+sum.Count
}

// addAmount keeps the lowest limit, since all the powers of a combo read one amount.
func addAmount(k *Totals, t *Traits) {
	if most := k.Eval.Number(t.Amount); !k.Chooses || most < k.MostAmount {
		k.Chooses, k.MostAmount = true, most
	}
}

// Overridden is the widest target and the longest range among a combo's overrides (8.6).
type Overridden struct {
	Aim   aimKind
	count int
	reach Reach
}

// Add works a power's traits out, and adds them in (7.3).
func (k *Totals) Add(t *Traits) {
	for i := range abilities {
		if a := &abilities[i]; a.add != nil && a.stated(t) {
			a.add(k, t)
		}
	}
}

// compareAims orders targets from the narrowest to the widest.
func compareAims(kind aimKind, count int, other aimKind, otherCount int) int {
	return cmp.Or(slices.Index(AimKinds, kind)-slices.Index(AimKinds, other), count-otherCount)
}

// addTarget keeps the narrowest (7.3).
func addTarget(k *Totals, t *Traits) {
	if count := k.Eval.Number(t.Target.Count); k.Aim == "" || compareAims(t.Target.Kind, count, k.Aim, k.Count) < 0 {
		k.Aim, k.Count = t.Target.Kind, count
	}
}

func addRange(k *Totals, t *Traits) {
	if t.Range == weaponRange {
		k.WeaponReach = true
	} else {
		k.Shorten(t.Range.WorkedOut(&k.Eval).Metres())
	}
}

// Shorten applies a member's range, of which the shortest holds (7.3).
func (k *Totals) Shorten(metres int) {
	if k.Reach < 0 || metres < k.Reach {
		k.Reach = metres
	}
}

func addOverrides(k *Totals, t *Traits) {
	best, target := &k.Overridden, t.Overrides.Target
	if count := k.Eval.Number(target.Count); compareAims(target.Kind, count, best.Aim, best.count) > 0 {
		best.Aim, best.count = target.Kind, count
	}
	if reach := t.Overrides.Range.WorkedOut(&k.Eval); reach != "" && (best.reach == "" || reach.Metres() > best.reach.Metres()) {
		best.reach = reach
	}
}

// ApplyOverrides puts the overrides in the place of the narrowest target and the shortest range. Call it after the last Add.
func (k *Totals) ApplyOverrides() {
	if k.Overridden.Aim != "" && !k.KeepsTarget {
		k.Aim, k.Count = k.Overridden.Aim, k.Overridden.count
	}
	switch k.Overridden.reach {
	case "":
	case weaponRange:
		k.Reach, k.WeaponReach = -1, true
	default:
		k.Reach, k.WeaponReach = k.Overridden.reach.Metres(), false
	}
}

func addOutcomes(k *Totals, t *Traits) {
	for _, o := range t.Then {
		k.Then = append(k.Then, Declared{Outcome: o, Power: k.Current, Values: k.Eval.Values, Reduction: k.Eval.Sum(t.Reduce)})
	}
}

// addShorthand adds the outcome that a shorthand field, such as inflicts, stands for in an attack.
func (k *Totals) addShorthand(o Outcome) {
	k.Then = append(k.Then, Declared{Outcome: o, Power: k.Current, Values: k.Eval.Values, Shorthand: true})
}

func addInflictions(k *Totals, t *Traits) {
	k.addShorthand(Outcome{When: cmp.Or(t.InflictsOn, OnHit), Inflicts: t.Inflicts})
}

func addGrants(k *Totals, t *Traits) {
	granted := t.Grants
	// If the power has a floor but changes the critical value only by its grant, the floor belongs to that grant.
	if !t.Floor.IsZero() && t.Critical.IsZero() && !granted.Mods[core.Critical].IsZero() && granted.Mods[core.CriticalFloor].IsZero() {
		granted = new(*granted)
		granted.Mods = maps.Clone(granted.Mods)
		granted.Mods[core.CriticalFloor] = t.Floor
	}
	k.addShorthand(granted.outcome())
}

func addCover(k *Totals, t *Traits) {
	if k.Cover != CoverFree {
		k.Cover = t.Cover
	}
}

// Has reports whether any of the combo's outcomes passes the test.
func (k *Totals) Has(test func(*Outcome) bool) bool {
	for i := range k.Then {
		if test(&k.Then[i].Outcome) {
			return true
		}
	}
	return false
}

// GrantsAny reports whether any of the outcomes grants something.
func (k *Totals) GrantsAny() bool { return k.Has(func(o *Outcome) bool { return o.Grants != nil }) }

// Granted lists the modifiers that the combo grants, with any dice at their mean.
func (k *Totals) Granted() (mods []core.Mod) {
	for i := range k.Then {
		mods = append(mods, k.Then[i].granted()...)
	}
	return mods
}

// Harms reports whether the combo does its targets harm without being an attack.
func (k *Totals) Harms() bool {
	return k.Has(func(o *Outcome) bool {
		afflicts := slices.ContainsFunc(o.Inflicts, func(i Infliction) bool { return !i.Cure })
		return o.Recipient() == ToTarget && (afflicts || !o.Lose.IsZero() || o.Acted || o.Pulls || o.Choose == ChooseTarget || o.Destroys == ArmorKind)
	})
}

// UsualCritical is the critical value of a check that nothing changes (1.2).
const UsualCritical = 10

// WithCritical takes in a power's critical: a change if it is written with a sign or is not above 0, and else
// the value itself (8.17).
func WithCritical(critical dx3.Critical, formula dice.Formula, eval *Evaluator) dx3.Critical {
	if n := eval.Number(formula); n > 0 && !HasSign(strings.TrimLeft(formula.String(), "([（［ ")) {
		critical.Base = Lower(critical.Base, n)
	} else {
		critical.Change += n
	}
	return critical
}

// WithFloor adds a floor to a critical value. The lowest floor holds (1.7).
func WithFloor(critical dx3.Critical, floor int) dx3.Critical {
	critical.Floor = Lower(critical.Floor, max(0, floor))
	return critical
}

// HasSign reports whether a number is written as a change (8.17).
func HasSign(number string) bool {
	n, _ := words.Number(number)
	return n < 0 || strings.IndexAny(words.Fold(number), "+-") == 0
}

// Lower returns the lower of two numbers, where 0 stands for no number at all.
func Lower(a, b int) int {
	if a == 0 || b > 0 && b < a {
		return b
	}
	return a
}
