package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// An outcome is one thing that follows from using a power: a moment, a recipient and operations (8.3).
type outcome struct {
	When trigger   `json:"when,omitempty"`
	Who  recipient `json:"who,omitempty"`
	// IfGuarded and If are conditions on the target.
	IfGuarded bool        `json:"if_guarded,omitempty"`
	If        *infliction `json:"if,omitempty"`

	Damage     dice.Formula `json:"damage,omitzero"`
	Lose       dice.Formula `json:"lose,omitzero"`
	Heal       dice.Formula `json:"heal,omitzero"`
	Revive     dice.Formula `json:"revive,omitzero"`
	Erode      dice.Formula `json:"erode,omitzero"`
	Inflicts   []infliction `json:"inflicts,omitempty"`
	Cures      []infliction `json:"cures,omitempty"`
	Grants     *grants      `json:"grants,omitempty"`
	Acted      bool         `json:"acted,omitempty"`
	ExtraTurn  bool         `json:"extra_turn,omitempty"`
	Creates    *creation    `json:"creates,omitempty"`
	Destroys   itemKind     `json:"destroys,omitempty"`
	Move       stride       `json:"move,omitzero"`
	Unhindered bool         `json:"unhindered,omitempty"`
	Summons    string       `json:"summons,omitempty"` // a stat block, as a file writes it on one line
}

// trigger is the moment at which an outcome comes.
type trigger string

const (
	onUse    trigger = "use"
	onHit    trigger = "hit"
	onDamage trigger = "damage"
	onAfter  trigger = "after"
)

var triggers = []trigger{onUse, onHit, onDamage, onAfter}

func (t trigger) Valid() bool { return t == "" || slices.Contains(triggers, t) }

func (o *outcome) when() trigger { return cmp.Or(o.When, onUse) }

// needsHit reports whether the outcome comes only when an attack lands.
func (o *outcome) needsHit() bool { return o.When == onHit || o.When == onDamage }

type recipient string

const (
	toTarget   recipient = "target"
	toSelf     recipient = "self"
	toAttacker recipient = "attacker"
)

var recipients = []recipient{toTarget, toSelf, toAttacker}

func (r recipient) Valid() bool { return r == "" || slices.Contains(recipients, r) }

func (o *outcome) who() recipient { return cmp.Or(o.Who, toTarget) }

type itemKind string

const (
	weaponKind itemKind = "weapon"
	armorKind  itemKind = "armor"
)

func (k itemKind) Valid() bool { return k == "" || k == weaponKind || k == armorKind }

// A stride is how far an outcome moves someone: one of their own moves, or some metres.
type stride struct {
	Kind   strideKind   `json:"kind,omitempty"`
	Metres dice.Formula `json:"metres,omitzero"`
}

type strideKind string

const (
	combatStride strideKind = "combat"
	fullStride   strideKind = "full"
)

func (k strideKind) Valid() bool { return k == "" || k == combatStride || k == fullStride }

func (o *outcome) moves() bool { return o.Move != stride{} }

// A creation is a weapon or an armor that a power makes, with formulas for its numbers.
type creation struct {
	Name       string       `json:"name"`
	Skill      dx3.Skill    `json:"skill,omitempty"`
	Accuracy   dice.Formula `json:"accuracy,omitzero"`
	Attack     dice.Formula `json:"attack,omitzero"`
	Guard      dice.Formula `json:"guard,omitzero"`
	Range      reach        `json:"range,omitempty"`
	NotClose   bool         `json:"not_close,omitempty"`
	Initiative dice.Formula `json:"initiative,omitzero"`
	Armor      dice.Formula `json:"armor,omitzero"`
	Dodge      dice.Formula `json:"dodge,omitzero"`
	duration
}

// A duration is how long a grant or a creation lasts: the scene, unless it says otherwise.
type duration struct {
	Until  core.Until `json:"until,omitempty"`
	Rounds int        `json:"for,omitempty"`
}

func (d duration) timer() core.Timer {
	if d.Rounds > 0 {
		return core.ForRounds(d.Rounds)
	}
	return core.Timer{Until: cmp.Or(d.Until, core.UntilScene)}
}

// An infliction is a status that a power names.
type infliction struct {
	Name   core.StatusName `json:"name"`
	Marker bool            `json:"marker,omitempty"`
	Rank   int             `json:"rank,omitempty"`
	RankBy dice.Formula    `json:"rank_by,omitzero"` // in place of Rank
	Of     string          `json:"of,omitempty"`     // whom Hatred is of; empty for the user
	Cure   bool            `json:"cure,omitempty"`   // it is taken off, not put on
}

// allBad stands for the six bad statuses in a list of cures. It is stored as a marker.
const allBad core.StatusName = "all"

// grants are the timed modifiers and states that a power gives (7.4, 8.5).
type grants struct {
	Mods    map[core.ModStat]dice.Formula `json:"mods,omitempty"`
	Flying  bool                          `json:"flying,omitempty"`
	Stealth bool                          `json:"stealth,omitempty"`
	bypasses
	Only []string `json:"only,omitempty"`
	duration
	ToSelf bool `json:"self,omitempty"`
	Renews bool `json:"renews,omitempty"`
}

// A due is an outcome of a power that has been declared, with all that is needed to carry it out later.
type due struct {
	outcome
	By     view.ID `json:"by"`
	Power  string  `json:"power,omitempty"`
	Values values  `json:"values,omitzero"`
	// Targets are the power's own, or nil if it speaks of whomever the attack is aimed at.
	Targets []view.ID `json:"targets,omitempty"`
	Reduce  int       `json:"reduce,omitempty"` // what the power took off the damage
	Way     *way      `json:"way,omitempty"`
	Weapon  string    `json:"weapon,omitempty"` // that the power was used with

	// These two matter only until the power is declared.
	shorthand bool      // it stands for a field such as inflicts, whose moment depends on how the power is used
	reduction dice.Pool // the power's own reduce
}

// values are what a power's formulas read (8.1).
type values struct {
	Level        int `json:"level,omitempty"`
	Body         int `json:"body,omitempty"`
	Sense        int `json:"sense,omitempty"`
	Mind         int `json:"mind,omitempty"`
	Social       int `json:"social,omitempty"`
	HP           int `json:"hp,omitempty"`
	MaxHP        int `json:"max_hp,omitempty"`
	Erosion      int `json:"erosion,omitempty"`
	Dealt        int `json:"dealt,omitempty"`
	Prevented    int `json:"prevented,omitempty"`
	WeaponAttack int `json:"weapon_attack,omitempty"`
}

// An evaluator works formulas out. One that fails, as by dividing by zero, counts as 0 and is kept in fault.
type evaluator struct {
	values
	fault error
}

func (e *evaluator) sum(formula dice.Formula) dice.Pool {
	if formula.IsZero() {
		return dice.Pool{}
	}
	pool, err := formula.With(dice.Values(e.values))
	if e.fault == nil {
		e.fault = err
	}
	return pool
}

func (e *evaluator) number(formula dice.Formula) int { return e.sum(formula).Bonus }

// outcome returns what a power's own grants field stands for in an attack.
func (g *grants) outcome() outcome {
	if g.ToSelf {
		return outcome{When: onAfter, Who: toSelf, Grants: g}
	}
	return outcome{When: onHit, Grants: g}
}

// formulaOf writes a sum as a formula. Nothing is no formula.
func formulaOf(sum dice.Pool) (formula dice.Formula) {
	if isSome(sum) {
		formula, _ = dice.ParseFormula(sum.String()) // a sum of too many dice gives nothing, as it could not be rolled
	}
	return formula
}

// formulas lists all of the outcome's, so that they can be tried when a file is read.
func (o *outcome) formulas() []dice.Formula {
	all := slices.Concat([]dice.Formula{o.Damage, o.Lose, o.Heal, o.Revive, o.Erode, o.Move.Metres}, rankFormulas(o.Inflicts))
	if o.Grants != nil {
		all = append(all, o.Grants.formulas()...)
	}
	if made := o.Creates; made != nil {
		all = append(all, made.Accuracy, made.Attack, made.Guard, made.Range.formula(), made.Initiative, made.Armor, made.Dodge)
	}
	return all
}

func rankFormulas(list []infliction) (all []dice.Formula) {
	for _, i := range list {
		all = append(all, i.RankBy)
	}
	return all
}

func (g *grants) formulas() (all []dice.Formula) {
	for _, stat := range modStats {
		all = append(all, g.Mods[stat])
	}
	return all
}
