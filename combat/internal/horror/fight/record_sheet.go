package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/rules/horror"
)

type sheet struct {
	core.Sheet
	Card       bool              `json:"card,omitempty"`       // it stays a card whatever numbers it has
	Attributes map[attribute]int `json:"attributes,omitempty"` // only those that were given
	Absent     []attribute       `json:"absent,omitempty"`     // they are 0 in Attributes (8.8)
	Saves      map[save]int      `json:"saves,omitempty"`      // extra dice
	SaveBonus  map[save]int      `json:"save_bonus,omitempty"` // bonus successes
	Size       *int              `json:"size,omitempty"`
	Health     *int              `json:"health,omitempty"`
	Initiative *int              `json:"initiative,omitempty"` // what is added to the d10
	Speed      *int              `json:"speed,omitempty"`
	Fly        int               `json:"fly,omitempty"` // the speed above the ground
	Defence    *int              `json:"defence,omitempty"`
	Armor      int               `json:"armor,omitempty"`
	Again      int               `json:"again,omitempty"`
	Blindsense int               `json:"blindsense,omitempty"`
	Blindsight int               `json:"blindsight,omitempty"`
	KeenSmell  bool              `json:"keen_smell,omitempty"`
	Kinds      []creatureKind    `json:"kinds,omitempty"`
	Surge      surge             `json:"surge,omitzero"`
	defences

	Specialties map[skill][]specialty `json:"specialties,omitempty"`
	ExtraDice   map[boosted]int       `json:"extra_dice,omitempty"`

	Skills       map[skill]int `json:"skills,omitempty"`
	Senses       []sense       `json:"senses,omitempty"`
	Concealments []concealment `json:"concealments,omitempty"`
	Weapons      []weapon      `json:"weapons,omitempty"`
	Powers       []power       `json:"powers,omitempty"`
}

func (s *sheet) Clone() core.SheetRecord { return new(*s) }

// keepCard makes a sheet stay a card, whatever numbers it is given.
func keepCard(u core.Unit) { unitOf(u).Card = true }

func (s *sheet) IsCard() bool {
	return s.Card || len(s.Attributes)+len(s.Skills)+len(s.Weapons)+len(s.Powers) == 0
}

type attribute string

const (
	strength     attribute = "strength"
	dexterity    attribute = "dexterity"
	stamina      attribute = "stamina"
	intelligence attribute = "intelligence"
	perception   attribute = "perception"
	resolve      attribute = "resolve"
	presence     attribute = "presence"
	manipulation attribute = "manipulation"
	composure    attribute = "composure"
)

var attributes = []attribute{strength, dexterity, stamina, intelligence, perception, resolve, presence, manipulation, composure}

func (a attribute) Valid() bool { return a == "" || slices.Contains(attributes, a) }

// A senseKind is sight, hearing, smell, or any other word.
type senseKind string

const (
	sight   senseKind = "sight"
	hearing senseKind = "hearing"
	smell   senseKind = "smell"
)

type sense struct {
	Name    string          `json:"name"` // empty for naked eyes
	Kind    senseKind       `json:"kind,omitempty"`
	Nature  horror.Nature   `json:"nature,omitempty"`
	Tier    horror.Tier     `json:"tier,omitempty"`
	Range   int             `json:"range,omitempty"` // 0 is unlimited
	Locates horror.Location `json:"locates,omitempty"`
}

func (s sense) kind() senseKind { return cmp.Or(s.Kind, sight) }

func (s sense) rank() horror.Rank {
	return horror.Rank{Nature: cmp.Or(s.Nature, horror.Natural), Tier: s.Tier}
}

// limit is the best location that the sense can ever give (2.5).
func (s sense) limit() horror.Location {
	if s.kind() == sight {
		return cmp.Or(s.Locates, horror.Precise)
	}
	return cmp.Or(s.Locates, horror.Vague)
}

func (s sense) reaches(metres float64) bool { return s.Range == 0 || metres <= float64(s.Range) }

type concealment struct {
	Name   string        `json:"name"`
	Nature horror.Nature `json:"nature,omitempty"`
	Tier   horror.Tier   `json:"tier,omitempty"`
	Bonus  *int          `json:"bonus,omitempty"`
	Hides  []senseKind   `json:"hides,omitempty"` // empty means every kind
	Off    bool          `json:"off,omitempty"`
}

func (c concealment) rank() horror.Rank {
	return horror.Rank{Nature: cmp.Or(c.Nature, horror.Natural), Tier: c.Tier}
}

func (c concealment) hidesFrom(kind senseKind) bool {
	return !c.Off && (len(c.Hides) == 0 || slices.Contains(c.Hides, kind))
}

func (c concealment) bonus() int { return schema.Or(c.Bonus, horror.ConcealmentBonus(c.Tier)) }

type weapon struct {
	Name   string          `json:"name"` // empty for bare hands
	Skill  skill           `json:"skill,omitempty"`
	Damage int             `json:"damage,omitempty"`
	Grade  horror.Grade    `json:"grade,omitempty"`
	Range  int             `json:"range,omitempty"` // a shot's or a throw's increment, or a longer reach
	Spends []core.Quantity `json:"spends,omitempty"`
	Again  int             `json:"again,omitempty"`

	Attribute attribute `json:"attribute,omitempty"`
	Dice      int       `json:"dice,omitempty"`
	Bonus     int       `json:"bonus,omitempty"`
	Specialty specialty `json:"specialty,omitempty"`
	Pool      *int      `json:"pool,omitempty"`     // replaces every term of the sheet (12.5)
	MinSize   int       `json:"min_size,omitempty"` // a smaller target costs dice
	Attacks   int       `json:"attacks,omitempty"`  // for one action; 0 is one
	Energy    bool      `json:"energy,omitempty"`
	Stun      bool      `json:"stun,omitempty"`
	Burst     bool      `json:"burst,omitempty"`
	Size      int       `json:"size,omitempty"` // only Bolt and Mighty use it
	Bolt      bool      `json:"bolt,omitempty"`
	Mighty    bool      `json:"mighty,omitempty"`
	impact
	Affliction affliction `json:"affliction,omitzero"`
}

// plainAttack names the weapon that holds the pool given in quick add. It stands for whatever the card attacks with.
const plainAttack = "Attack"

var fists = weapon{Skill: brawl}

func (w weapon) skill() skill {
	if w.Range > horror.MeleeReach {
		return cmp.Or(w.Skill, firearms)
	}
	return cmp.Or(w.Skill, weaponry)
}

func (w weapon) attribute() attribute {
	if w.skill().ranged() {
		return cmp.Or(w.Attribute, dexterity)
	}
	return cmp.Or(w.Attribute, strength)
}

func (w weapon) grade() horror.Grade {
	if w.Skill == brawl && w.Damage == 0 {
		return cmp.Or(w.Grade, horror.Bashing)
	}
	return cmp.Or(w.Grade, horror.Lethal)
}

// reach is how far the weapon can strike, or 0 if there is no limit. Shots and throws only lose dice (8.2).
func (w weapon) reach() int {
	switch s := w.skill(); {
	case s == archery:
		return w.Range
	case s.ranged():
		return 0
	}
	return max(w.Range, horror.MeleeReach)
}

// targeting says whether a power picks a target or a place.
type targeting string

const (
	single targeting = "single"
	area   targeting = "area"
)

func (t targeting) Valid() bool { return t == "" || t == single || t == area }

type power struct {
	Name   string          `json:"name"`
	Dice   *int            `json:"dice,omitempty"`   // nil for a power that rolls no damage
	Damage *int            `json:"damage,omitempty"` // fixed, in the place of a roll (12.9)
	Bonus  int             `json:"bonus,omitempty"`
	Target targeting       `json:"target,omitempty"`
	Radius *int            `json:"radius,omitempty"`
	Range  int             `json:"range,omitempty"` // 0 is unlimited
	Grade  horror.Grade    `json:"grade,omitempty"`
	Again  int             `json:"again,omitempty"`
	Spends []core.Quantity `json:"spends,omitempty"`
	Note   string          `json:"note,omitempty"`

	impact
	Affliction affliction `json:"affliction,omitzero"`
}

// harms reports whether the power deals damage, rolled or fixed.
func (p power) harms() bool { return p.Dice != nil || p.Damage != nil }

func (p power) isArea() bool { return p.Target == area || p.Target == "" && p.Radius != nil }

func (p power) radius() int {
	const usual = 5
	return schema.Or(p.Radius, usual)
}

func (p power) grade() horror.Grade { return cmp.Or(p.Grade, horror.Lethal) }

// named is an item of one of a sheet's lists.
type named interface{ name() string }

func (s sense) name() string       { return s.Name }
func (c concealment) name() string { return c.Name }
func (w weapon) name() string      { return w.Name }
func (p power) name() string       { return p.Name }

func namesOf[T named](items []T) []string {
	list := make([]string, len(items))
	for i, item := range items {
		list[i] = item.name()
	}
	return list
}
