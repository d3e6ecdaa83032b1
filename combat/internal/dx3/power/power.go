// Package power says what a Double Cross power is: its records, abilities and outcomes, its fields in a file,
// the checks on those, and its wording. It reads no state of a fight. The rule numbers are those of the manual.
package power

import (
	"cmp"
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A Power is an effect, a ready-made combo or an item (7.1).
type Power struct {
	Name     string          `json:"name"`
	Timing   []Timing        `json:"timing,omitempty"`
	Level    *int            `json:"level,omitempty"`
	Needs    int             `json:"needs,omitempty"`
	Uses     Uses            `json:"uses,omitzero"`
	MoreUses []Uses          `json:"more_uses,omitempty"` // limits by shorter periods than Uses
	Spends   []core.Quantity `json:"spends,omitempty"`
	Tags     []string        `json:"tags,omitempty"`
	Skill    []dx3.Skill     `json:"skill,omitempty"`
	Stat     dx3.Stat        `json:"stat,omitempty"`
	Weapon   string          `json:"weapon,omitempty"`
	Combine  []string        `json:"combine,omitempty"`
	Members  []string        `json:"members,omitempty"` // like Combine, but their numbers are in this power's already
	Traits
	Bands []band `json:"bands,omitempty"` // lowest first
	Note  string `json:"note,omitempty"`
	// Read and Unread tell how much of the power's text became fields (13.4). They do nothing in play.
	Read   Verdict  `json:"read,omitempty"`
	Unread []string `json:"unread,omitempty"`
}

// A Verdict says how much of a power's text was read.
type Verdict string

const (
	readWhole Verdict = "whole"
	readPart  Verdict = "part"
	readNone  Verdict = "none"
)

// Valid reports whether a save may hold the verdict.
func (r Verdict) Valid() bool { return r == "" || r == readWhole || r == readPart || r == readNone }

// NoWeapon is given as the weapon of a power whose attack power already includes everything.
const NoWeapon = "none"

// A band restates some of a power's traits from an erosion rate up (7.2).
type band struct {
	From int `json:"from"`
	Traits
	// Off lists the keys that the band turns off or empties, which its traits alone could not tell from
	// those that it leaves as they are.
	Off []string `json:"off,omitempty"`
}

// At returns the power's traits at this erosion rate (7.2).
func (p *Power) At(rate int) *Traits {
	for i := len(p.Bands) - 1; i >= 0; i-- {
		if rate >= p.Bands[i].From {
			return p.Bands[i].over(&p.Traits)
		}
	}
	return &p.Traits
}

// over returns the band's traits, with those that it leaves out taken from base.
func (b *band) over(base *Traits) *Traits {
	t := new(*base)
	for i := range abilities {
		if a := &abilities[i]; a.stated(&b.Traits) || slices.Contains(b.Off, a.key) {
			a.copy(t, &b.Traits)
		}
	}
	return t
}

// A Timing is a moment at which a power can be used (7.1).
type Timing string

// The timings.
const (
	AtSetup      Timing = "setup"
	AtInitiative Timing = "initiative"
	AtMinor      Timing = "minor"
	AtMajor      Timing = "major"
	AtReaction   Timing = "reaction"
	AtAuto       Timing = "auto"
	AtCleanup    Timing = "cleanup"
	AtConstant   Timing = "constant"
)

// Timings lists every timing, in the order of a round.
var Timings = []Timing{AtSetup, AtInitiative, AtMinor, AtMajor, AtReaction, AtAuto, AtCleanup, AtConstant}

// Valid reports whether a save may hold the timing.
func (t Timing) Valid() bool { return slices.Contains(Timings, t) }

// A TimingSet has one bit for each of Timings.
type TimingSet uint8

// AnyTiming is the set of a power that names no timing.
const AnyTiming TimingSet = 0xFF

// Timings returns when the power can be used. A power that names no timing can be used at any.
func (p *Power) Timings() (own TimingSet) {
	for _, t := range p.Timing {
		own |= t.set()
	}
	return cmp.Or(own, AnyTiming)
}

func (t Timing) set() TimingSet { return 1 << slices.Index(Timings, t) }

// Has reports whether the set holds the timing.
func (s TimingSet) Has(t Timing) bool { return s&t.set() != 0 }

// Said words the timings as a list.
func (s TimingSet) Said() view.Message {
	list := view.List()
	for _, t := range Timings {
		if s.Has(t) {
			list.Args = append(list.Args, view.Term("timing", t))
		}
	}
	return list
}

// A Period is the stretch of play over which uses are counted.
type Period string

// The periods, from the shortest.
const (
	PerTurn     Period = "turn"
	PerRound    Period = "round"
	PerScene    Period = "scene"
	PerScenario Period = "scenario"
)

var periods = []Period{PerTurn, PerRound, PerScene, PerScenario}

// Valid reports whether a save may hold the period.
func (p Period) Valid() bool { return p == "" || slices.Contains(periods, p) }

// Uses is one limit on how often a power can be used.
type Uses struct {
	Count dice.Formula `json:"count,omitzero"`
	Per   Period       `json:"per,omitempty"`
}

// Limits yields each limit on the power's uses, with the key under which a condition counts them.
func (p *Power) Limits(yield func(key string, limit Uses) bool) {
	if p.Uses.Per == "" || !yield(p.Name, p.Uses) {
		return
	}
	for _, limit := range p.MoreUses {
		if !yield(p.Name+"/"+string(limit.Per), limit) {
			return
		}
	}
}

// FinalPool is a check that only statuses and timed modifiers alter. Its Critical is 0 when there is none.
type FinalPool struct {
	Dice     int `json:"dice"`
	Critical int `json:"critical"`
	Bonus    int `json:"bonus,omitempty"`
}

type aimKind string

// The kinds of target (4.7).
const (
	AimSelf        aimKind = "self"
	AimSingle      aimKind = "single"
	AimSome        aimKind = "number"
	AimAreaSelect  aimKind = "area-select"
	AimArea        aimKind = "area"
	AimSceneSelect aimKind = "scene-select"
	AimScene       aimKind = "scene"
)

// AimKinds goes from the narrowest to the widest.
var AimKinds = []aimKind{AimSelf, AimSingle, AimSome, AimAreaSelect, AimArea, AimSceneSelect, AimScene}

func (k aimKind) Valid() bool { return k == "" || slices.Contains(AimKinds, k) }

// An Aim is a power's kind of target, with a count if it has one (4.7).
type Aim struct {
	Kind  aimKind      `json:"kind,omitempty"`
	Count dice.Formula `json:"count,omitzero"`
}

// Reach is a range: one of the words below, a number of metres, in a power also a formula, or empty when
// none is stated.
type Reach string

// The ranges that are words.
const (
	CloseRange  Reach = "close"
	SightRange  Reach = "sight"
	weaponRange Reach = "weapon"
)

// Unlimited is further than any two places can be apart.
const Unlimited = 10 * dice.MaxNumber

// Metres returns how far it goes. Close range is 0, since an engagement's members share one place.
func (r Reach) Metres() int {
	switch r {
	case "", CloseRange, weaponRange:
		return 0
	case SightRange:
		return Unlimited
	}
	n, _ := strconv.Atoi(string(r)) // 0 for a formula that has not been worked out
	return n
}

// formula returns the zero Formula unless the range is one.
func (r Reach) formula() (formula dice.Formula) {
	if r == "" || r == CloseRange || r == weaponRange || r.Metres() > 0 {
		return formula
	}
	formula, _ = dice.ParseFormula(string(r)) // Valid has already checked that it parses.
	return formula
}

// WorkedOut returns the range with a number in the place of its formula.
func (r Reach) WorkedOut(e *Evaluator) Reach {
	if formula := r.formula(); !formula.IsZero() {
		return InMetres(e.Number(formula))
	}
	return r
}

// InMetres returns the range of so many metres. No distance is close range.
func InMetres(metres int) Reach {
	if metres <= 0 {
		return CloseRange
	}
	return Reach(strconv.Itoa(metres))
}

// Valid reports whether a save may hold the range.
func (r Reach) Valid() bool {
	return r == "" || r == CloseRange || r == weaponRange || r.Metres() > 0 || !r.formula().IsZero()
}

// SayRange words a range that has been worked out.
func SayRange(metres int) view.Message {
	switch metres {
	case 0:
		return view.Say("dx3.range.close")
	case Unlimited:
		return view.Say("dx3.range.sight")
	}
	return view.Say("unit.metres", view.Number(metres))
}

type coverKind string

// The kinds of cover: one that leaves the turn unspent, and the usual one.
const (
	CoverFree   coverKind = "free"
	coverNormal coverKind = "normal"
)

func (k coverKind) Valid() bool { return k == "" || k == CoverFree || k == coverNormal }

// overrides are a target and a range that hold whatever the rest of a combo says (8.6).
type overrides struct {
	Target Aim   `json:"target,omitzero"`
	Range  Reach `json:"range,omitempty"`
}

// AllTraits yields the power's own traits, and then each band's.
func (p *Power) AllTraits(yield func(*Traits) bool) {
	more := yield(&p.Traits)
	for i := 0; more && i < len(p.Bands); i++ {
		more = yield(&p.Bands[i].Traits)
	}
}

// OnlyAt reports whether the power has timings, and all of them are among these.
func (p *Power) OnlyAt(among ...Timing) bool {
	return len(p.Timing) > 0 && !slices.ContainsFunc(p.Timing, func(t Timing) bool { return !slices.Contains(among, t) })
}

// outsideAttacks reports whether the power can never be used in or as an attack.
func (p *Power) outsideAttacks() bool { return p.OnlyAt(AtSetup, AtInitiative, AtMinor, AtCleanup) }

// Allows reports whether the power can be used with a skill.
func (p *Power) Allows(skill dx3.Skill) bool {
	return len(p.Skill) == 0 || slices.ContainsFunc(p.Skill, func(own dx3.Skill) bool { return Fits(own, skill) })
}

// IsVolatile reports whether any of the power's numbers changes with its user's HP or erosion.
func (p *Power) IsVolatile() bool {
	return slices.ContainsFunc(p.allFormulas(), func(f dice.Formula) bool { return f.Reads("hp") || f.Reads("max_hp") || f.Reads("erosion") })
}

// TakesAmount reports whether the power's user chooses an X, at any erosion.
func (p *Power) TakesAmount() bool {
	return !p.Amount.IsZero() || slices.ContainsFunc(p.Bands, func(b band) bool { return !b.Amount.IsZero() })
}

// StatesAttack reports whether the power may be a major action, and has any number of an attack.
func (p *Power) StatesAttack() bool {
	return p.Timings().Has(AtMajor) && (p.statesRoll() || p.Harmless || p.Against != nil)
}

func (p *Power) readsAmount() bool {
	return slices.ContainsFunc(p.allFormulas(), func(f dice.Formula) bool { return f.Reads("x") })
}

func (p *Power) summons() bool {
	return slices.ContainsFunc(p.Then, func(o Outcome) bool { return o.Summons != "" })
}

func (p *Power) allFormulas() (all []dice.Formula) {
	for _, limit := range p.Limits {
		all = append(all, limit.Count)
	}
	for t := range p.AllTraits {
		all = append(all, t.formulas()...)
		for i := range t.Then {
			all = append(all, t.Then[i].formulas()...)
		}
	}
	return all
}
