package horror

import (
	"math"
	"slices"
)

// DamageType is what damage is made of (8.2).
type DamageType string

// The types of damage. Those from Fire on are the energies.
const (
	PhysicalDamage DamageType = "physical"
	Force          DamageType = "force"
	MentalDamage   DamageType = "mental"
	Poison         DamageType = "poison"
	Fire           DamageType = "fire"
	Cold           DamageType = "cold"
	Holy           DamageType = "holy"
	Unholy         DamageType = "unholy"
	Energy         DamageType = "energy"
	Lightning      DamageType = "lightning"
	Acid           DamageType = "acid"
	Sonic          DamageType = "sonic"
	Light          DamageType = "light"
)

var (
	energies    = []DamageType{Fire, Cold, Holy, Unholy, Energy, Lightning, Acid, Sonic, Light}
	damageTypes = append([]DamageType{PhysicalDamage, Force, MentalDamage, Poison}, energies...)
)

// DamageTypes lists every type of damage.
func DamageTypes() []DamageType { return slices.Clone(damageTypes) }

// Valid reports whether t is a type of damage.
func (t DamageType) Valid() bool { return slices.Contains(damageTypes, t) }

// A Trait is a free word about an attack, such as silver, that can defeat a reduction (8.2).
type Trait string

// ReductionKind is one way of lessening damage (8.4).
type ReductionKind string

// The kinds of reduction, in the order in which damage meets them.
const (
	Immune      ReductionKind = "immune"
	Hardness    ReductionKind = "hardness"
	Absorb      ReductionKind = "absorb"
	Bulletproof ReductionKind = "bulletproof"
	DR          ReductionKind = "dr"
	Resist      ReductionKind = "resist"
	TempHP      ReductionKind = "temp_hp"
)

// Vulnerable is met before every reduction, and doubles the damage (12.9). No stat block stores it as an entry.
const Vulnerable = "vulnerable"

// A reductionRule is one row of 8.4.
type reductionRule struct {
	step  int          // of the entries in one step, only the best counts
	types []DamageType // all that it can work against
	// worth is the points that an entry takes off a hit, and whether it counts at all.
	worth func(Reduction, Hit, DamageType) (int, bool)
}

const reductionSteps = 6

var reductionRules = map[ReductionKind]reductionRule{
	Immune: {0, damageTypes, func(Reduction, Hit, DamageType) (int, bool) { return math.MaxInt32, true }},
	Hardness: {1, []DamageType{PhysicalDamage, Fire, Cold, Holy, Unholy, Energy},
		func(r Reduction, h Hit, _ DamageType) (int, bool) {
			return r.Amount - h.SparePierce, r.Amount > h.SparePierce
		}},
	Absorb: {2, append([]DamageType{PhysicalDamage, Force, MentalDamage}, energies...), faceValue},
	Bulletproof: {3, []DamageType{PhysicalDamage},
		func(_ Reduction, h Hit, _ DamageType) (int, bool) { return 0, h.Firearm && !h.Pierced }},
	DR: {4, []DamageType{PhysicalDamage, Force},
		func(r Reduction, _ Hit, t DamageType) (int, bool) { return r.Amount, t != Force || len(r.Unless) == 0 }},
	Resist: {4, energies, faceValue},
	TempHP: {5, damageTypes, faceValue},
}

func faceValue(r Reduction, _ Hit, _ DamageType) (int, bool) { return r.Amount, true }

// Valid reports whether k is a kind of reduction.
func (k ReductionKind) Valid() bool { return reductionRules[k].worth != nil }

// Types lists the types of damage that this kind of reduction can work against.
func (k ReductionKind) Types() []DamageType { return slices.Clone(reductionRules[k].types) }

// A Reduction is one entry of a stat block that lessens damage (8.4).
type Reduction struct {
	Kind ReductionKind `json:"kind"`
	// Against is a type of damage or, for an immunity, a kind of points. Empty is every type that Kind allows.
	Against string  `json:"against,omitempty"`
	Amount  int     `json:"amount,omitempty"`
	Unless  []Trait `json:"unless,omitempty"` // any one of these defeats it
}

// DefeatedBy reports whether an attack with these traits ignores the entry.
func (r Reduction) DefeatedBy(traits []Trait) bool {
	return slices.ContainsFunc(r.Unless, func(t Trait) bool { return slices.Contains(traits, t) })
}

// Left is the damage that remains after this entry.
func (r Reduction) Left(points int) int {
	if r.Kind == Vulnerable {
		return 2 * max(points, 0)
	}
	return max(points-r.Amount, 0)
}

// A Hit describes damage in as much detail as reductions need.
type Hit struct {
	Types   []DamageType // none means physical
	Traits  []Trait
	Firearm bool
	// Pierced is set when pierce has emptied the solid group, and SparePierce is what was left of it (8.3).
	Pierced     bool
	SparePierce int
}

// Has reports whether any of the hit's damage is of this type.
func (h Hit) Has(t DamageType) bool {
	return slices.Contains(h.Types, t) || len(h.Types) == 0 && t == PhysicalDamage
}

// Meets returns the entries that count against the hit, in the order of 8.4, each with the amount that it
// is worth. At each step, mixed types get what the least protected of them would.
func (h Hit) Meets(entries []Reduction) (met Reductions) {
	if len(entries) == 0 {
		return nil
	}
	types := h.Types
	if len(types) == 0 {
		types = damageTypes[:1]
	}
	for step := range reductionSteps {
		least := h.best(entries, step, types[0])
		for _, t := range types[1:] {
			if other := h.best(entries, step, t); other.Kind == "" || other.Amount < least.Amount {
				least = other
			}
		}
		if least.Kind != "" {
			met = append(met, least)
		}
	}
	return met
}

// best returns the entry of one step that is worth most against one type, or the zero Reduction.
func (h Hit) best(entries []Reduction, step int, t DamageType) (best Reduction) {
	for _, r := range entries {
		rule := reductionRules[r.Kind]
		if rule.step != step || !slices.Contains(rule.types, t) || r.Against != "" && r.Against != string(t) || r.DefeatedBy(h.Traits) {
			continue
		}
		if amount, counts := rule.worth(r, h, t); counts && (best.Kind == "" || amount > best.Amount) {
			best = r
			best.Amount = amount
		}
	}
	return best
}

// Reductions are the entries that count against one hit, in order.
type Reductions []Reduction

// Left is the damage that remains after every reduction.
func (rs Reductions) Left(points int) int {
	for _, r := range rs {
		points = r.Left(points)
	}
	return points
}

// Grade is how grave the damage is after the reductions.
func (rs Reductions) Grade(g Grade) Grade {
	switch {
	case !slices.ContainsFunc(rs, func(r Reduction) bool { return r.Kind == Bulletproof }):
		return g
	case g == Aggravated:
		return Lethal
	}
	return Bashing
}

// Regenerate mends bashing and lethal boxes, the lightest first, and one aggravated box for every
// 4 points left over (8.5).
func (t Track) Regenerate(points int) Track {
	const perAggravated = 4
	light := min(max(points, 0), t.Bashing+t.Lethal)
	return t.Mend(light).Heal((points-light)/perAggravated, Aggravated)
}
