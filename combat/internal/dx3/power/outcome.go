package power

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// An Outcome is one thing that follows from using a power: a moment, a recipient and operations (8.3).
type Outcome struct {
	When trigger   `json:"when,omitempty"`
	Who  Recipient `json:"who,omitempty"`
	// IfGuarded and If are conditions on the target.
	IfGuarded bool        `json:"if_guarded,omitempty"`
	If        *Infliction `json:"if,omitempty"`
	Given     *Conditions `json:"given,omitempty"` // This is an if that is written as a map.
	// The user chooses UpTo things of this kind, by default one. ForGood keeps the first choice for later uses.
	Choose  Choosable    `json:"choose,omitempty"`
	UpTo    dice.Formula `json:"up_to,omitzero"`
	ForGood bool         `json:"for_good,omitempty"`

	Damage     dice.Formula `json:"damage,omitzero"`
	Lose       dice.Formula `json:"lose,omitzero"`
	Heal       dice.Formula `json:"heal,omitzero"`
	Revive     dice.Formula `json:"revive,omitzero"`
	Erode      dice.Formula `json:"erode,omitzero"`
	Inflicts   []Infliction `json:"inflicts,omitempty"`
	Cures      []Infliction `json:"cures,omitempty"`
	Grants     *Grants      `json:"grants,omitempty"`
	Acted      bool         `json:"acted,omitempty"`
	Readies    bool         `json:"readies,omitempty"`     // The recipient gets this round's turn back.
	SpareMinor bool         `json:"spare_minor,omitempty"` // The recipient may take one more minor action that is no power.
	ExtraTurn  bool         `json:"extra_turn,omitempty"`
	Creates    *Creation    `json:"creates,omitempty"`
	Destroys   itemKind     `json:"destroys,omitempty"`
	Move       stride       `json:"move,omitzero"`
	Unhindered bool         `json:"unhindered,omitempty"`
	Pulls      bool         `json:"pulls,omitempty"` // The recipient is brought to the user.
	Leaves     bool         `json:"leaves,omitempty"`
	Blockade   bool         `json:"blockade,omitempty"`
	Restores   []string     `json:"restores,omitempty"` // Each of these powers gets one use back.
	Ends       []string     `json:"ends,omitempty"`     // What these powers gave the recipient ends.
	Summons    string       `json:"summons,omitempty"`  // a stat block, as a file writes it on one line
}

// trigger is the moment at which an outcome comes.
type trigger string

// The moments of an outcome (8.3).
const (
	OnUse    trigger = "use"
	OnHit    trigger = "hit"
	OnDamage trigger = "damage"
	OnAfter  trigger = "after"
)

var triggers = []trigger{OnUse, OnHit, OnDamage, OnAfter}

func (t trigger) Valid() bool { return t == "" || slices.Contains(triggers, t) }

// Moment returns when the outcome comes, which by default is on use.
func (o *Outcome) Moment() trigger { return cmp.Or(o.When, OnUse) }

// NeedsHit reports whether the outcome comes only when an attack lands.
func (o *Outcome) NeedsHit() bool { return o.When == OnHit || o.When == OnDamage }

// A Recipient says to whom an outcome happens.
type Recipient string

// The recipients.
const (
	ToTarget   Recipient = "target"
	ToSelf     Recipient = "self"
	ToAttacker Recipient = "attacker"
)

var recipients = []Recipient{ToTarget, ToSelf, ToAttacker}

// Valid reports whether a save may hold the recipient.
func (r Recipient) Valid() bool { return r == "" || slices.Contains(recipients, r) }

// Recipient returns to whom the outcome happens, which by default is the target.
func (o *Outcome) Recipient() Recipient { return cmp.Or(o.Who, ToTarget) }

type itemKind string

// The kinds of item that an outcome can destroy.
const (
	WeaponKind itemKind = "weapon"
	ArmorKind  itemKind = "armor"
)

func (k itemKind) Valid() bool { return k == "" || k == WeaponKind || k == ArmorKind }

// A stride is how far an outcome moves someone: one of their own moves, or some metres.
type stride struct {
	Kind   strideKind   `json:"kind,omitempty"`
	Metres dice.Formula `json:"metres,omitzero"`
}

type strideKind string

// The moves that an outcome can give.
const (
	CombatStride strideKind = "combat"
	FullStride   strideKind = "full"
)

func (k strideKind) Valid() bool { return k == "" || k == CombatStride || k == FullStride }

// Moves reports whether the outcome moves its recipient.
func (o *Outcome) Moves() bool { return o.Move != stride{} }

// A Creation is a weapon or an armor that a power makes, with formulas for its numbers.
type Creation struct {
	Name       string       `json:"name"`
	Skill      dx3.Skill    `json:"skill,omitempty"`
	Tags       []string     `json:"tags,omitempty"`
	Accuracy   dice.Formula `json:"accuracy,omitzero"`
	Attack     dice.Formula `json:"attack,omitzero"`
	Guard      dice.Formula `json:"guard,omitzero"`
	Range      Reach        `json:"range,omitempty"`
	NotClose   bool         `json:"not_close,omitempty"`
	Initiative dice.Formula `json:"initiative,omitzero"`
	Armor      dice.Formula `json:"armor,omitzero"`
	Dodge      dice.Formula `json:"dodge,omitzero"`
	// Each attack with the weapon inflicts these statuses and costs HPCost. Each attack or guard then loses Lose.
	Inflicts   []Infliction `json:"inflicts,omitempty"`
	InflictsOn trigger      `json:"inflicts_on,omitempty"`
	HPCost     dice.Formula `json:"hp_cost,omitzero"`
	Lose       dice.Formula `json:"lose,omitzero"`
	duration
}

// Outcomes returns what follows from each attack with the weapon.
func (c *Creation) Outcomes() (list []Outcome) {
	if len(c.Inflicts) > 0 {
		list = append(list, Outcome{When: cmp.Or(c.InflictsOn, OnHit), Inflicts: c.Inflicts})
	}
	if !c.Lose.IsZero() {
		list = append(list, Outcome{When: OnAfter, Who: ToSelf, Lose: c.Lose})
	}
	return list
}

// An Infliction is a status that a power names.
type Infliction struct {
	Name   core.StatusName `json:"name"`
	Marker bool            `json:"marker,omitempty"`
	Rank   int             `json:"rank,omitempty"`
	RankBy dice.Formula    `json:"rank_by,omitzero"` // in place of Rank
	Of     string          `json:"of,omitempty"`     // This names the object of Hatred. Empty means the power's user.
	Cure   bool            `json:"cure,omitempty"`   // it is taken off, not put on
}

// Status returns the status to put on, with its rank worked out.
func (i Infliction) Status(e *Evaluator) core.Status {
	return core.Status{Name: i.Name, Marker: i.Marker, Rank: max(i.Rank, e.Number(i.RankBy))}
}

// named returns the status without its rank or its object.
func (i Infliction) named() core.Status { return core.Status{Name: i.Name, Marker: i.Marker} }

// AllBad stands for the six bad statuses in a list of cures. It is stored as a marker.
const AllBad core.StatusName = "all"

// Covers reports whether a cure that names i takes the status off.
func (i Infliction) Covers(s core.Status) bool {
	if i.Name == AllBad && i.Marker {
		return IsBad(s)
	}
	return i.named().SameAs(s)
}

// Lifts reports whether the outcome cures the status.
func (o *Outcome) Lifts(s core.Status) bool {
	return slices.ContainsFunc(o.Cures, func(i Infliction) bool { return i.Covers(s) })
}

// EveryPower stands for any power in a list of those whose effects end.
const EveryPower = "all"

// Dispels reports whether the outcome ends what the named power gave. What no power gave has no name, and stays.
func (o *Outcome) Dispels(name string) bool {
	return name != "" && slices.ContainsFunc(o.Ends, func(ended string) bool { return ended == EveryPower || words.Same(ended, name) })
}

// A Declared outcome is one whose power has been named for use, with the values that its formulas read.
type Declared struct {
	Outcome
	Power  string `json:"power,omitempty"`
	Values Values `json:"values,omitzero"`

	// Shorthand says that it stands for a field such as inflicts, whose moment depends on how the power is used.
	Shorthand bool `json:"-"`
	// Reduction is the power's own reduce, before it is rolled.
	Reduction dice.Pool `json:"-"`
}

// granted lists the modifiers that the outcome grants, with any dice at their mean.
func (d *Declared) granted() []core.Mod {
	if d.Grants == nil {
		return nil
	}
	eval := Evaluator{Values: d.Values}
	return d.Grants.Modifiers(func(formula dice.Formula) int { return int(Mean(eval.Sum(formula))) })
}

// formulas lists all of the outcome's formulas, so that they can be tried when a file is read.
func (o *Outcome) formulas() []dice.Formula {
	all := slices.Concat([]dice.Formula{o.Damage, o.Lose, o.Heal, o.Revive, o.Erode, o.Move.Metres, o.UpTo}, rankFormulas(o.Inflicts))
	if o.Grants != nil {
		all = append(all, o.Grants.formulas()...)
	}
	if made := o.Creates; made != nil {
		all = append(all, made.Accuracy, made.Attack, made.Guard, made.Range.formula(), made.Initiative, made.Armor, made.Dodge, made.HPCost, made.Lose)
		all = append(all, rankFormulas(made.Inflicts)...)
	}
	return all
}

func rankFormulas(list []Infliction) (all []dice.Formula) {
	for _, i := range list {
		all = append(all, i.RankBy)
	}
	return all
}

// BearsOnMoves reports whether the outcome could change anyone's speed, or who is in whose way.
func (o *Outcome) BearsOnMoves() bool {
	return o.Blockade || o.Grants != nil || o.Creates != nil || o.Destroys != "" || !o.Lose.IsZero() || len(o.Cures)+len(o.Inflicts)+len(o.Ends) > 0
}

// A hindrance is what a power does to the reactions to its attack, as a file states it (8.12).
type hindrance struct {
	Dice     dice.Formula `json:"dice,omitzero"`
	Critical dice.Formula `json:"critical,omitzero"`
	Score    dice.Formula `json:"score,omitzero"`
	Guard    dice.Formula `json:"guard,omitzero"`
}

// Against holds the changes to the reactions to an attack (8.12).
type Against struct {
	Dice     int `json:"dice,omitempty"`
	Critical int `json:"critical,omitempty"`
	Score    int `json:"score,omitempty"`
	Guard    int `json:"guard,omitempty"`
}

// Plus adds up two changes to the reactions.
func (a Against) Plus(b Against) Against {
	return Against{core.Clamp(a.Dice + b.Dice), core.Clamp(a.Critical + b.Critical), core.Clamp(a.Score + b.Score), core.Clamp(a.Guard + b.Guard)}
}

// Mods lists the changes as modifiers to a reaction.
func (a Against) Mods() []core.Mod {
	if a == (Against{}) {
		return nil
	}
	mods := []core.Mod{{Stat: ModDice, Amount: a.Dice}, {Stat: core.Critical, Amount: a.Critical}, {Stat: ModScore, Amount: a.Score}, {Stat: ModGuard, Amount: a.Guard}}
	return slices.DeleteFunc(mods, func(m core.Mod) bool { return m.Amount == 0 })
}

// Hindrance works out what the traits do to reactions.
func (t *Traits) Hindrance(e *Evaluator) Against {
	if t.Against == nil {
		return Against{}
	}
	return Against{e.Number(t.Against.Dice), e.Number(t.Against.Critical), e.Number(t.Against.Score), e.Number(t.Against.Guard)}
}
