package fight

import (
	"cmp"
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
	"engage/rules/dx3"
)

// A power is an effect, a ready-made combo or an item (7.1).
type power struct {
	Name     string          `json:"name"`
	Timing   []timing        `json:"timing,omitempty"`
	Level    *int            `json:"level,omitempty"`
	Needs    int             `json:"needs,omitempty"`
	Uses     uses            `json:"uses,omitzero"`
	MoreUses []uses          `json:"more_uses,omitempty"` // limits by shorter periods than Uses
	Spends   []core.Quantity `json:"spends,omitempty"`
	Tags     []string        `json:"tags,omitempty"`
	Skill    []dx3.Skill     `json:"skill,omitempty"`
	Stat     dx3.Stat        `json:"stat,omitempty"`
	Weapon   string          `json:"weapon,omitempty"`
	Combine  []string        `json:"combine,omitempty"`
	Members  []string        `json:"members,omitempty"` // like Combine, but their numbers are in this power's already
	traits
	Bands []band `json:"bands,omitempty"` // lowest first
	Note  string `json:"note,omitempty"`
}

// noWeapon is the weapon of a power whose attack power is whole already.
const noWeapon = "none"

// A band restates some of a power's traits from an erosion rate up (7.2).
type band struct {
	From int `json:"from"`
	traits
	// Off lists the keys that the band turns off or empties, which its traits alone could not tell from
	// those that it leaves as they are.
	Off []string `json:"off,omitempty"`
}

// at returns the power's traits at this erosion rate (7.2).
func (p *power) at(rate int) *traits {
	for i := len(p.Bands) - 1; i >= 0; i-- {
		if rate >= p.Bands[i].From {
			return p.Bands[i].over(&p.traits)
		}
	}
	return &p.traits
}

// over returns the band's traits, with those that it leaves out taken from base.
func (b *band) over(base *traits) *traits {
	t := new(*base)
	for i := range abilities {
		if a := &abilities[i]; a.stated(&b.traits) || slices.Contains(b.Off, a.key) {
			a.copy(t, &b.traits)
		}
	}
	return t
}

type timing string

const (
	atSetup      timing = "setup"
	atInitiative timing = "initiative"
	atMinor      timing = "minor"
	atMajor      timing = "major"
	atReaction   timing = "reaction"
	atAuto       timing = "auto"
	atCleanup    timing = "cleanup"
	atConstant   timing = "constant"
)

var timings = []timing{atSetup, atInitiative, atMinor, atMajor, atReaction, atAuto, atCleanup, atConstant}

func (t timing) Valid() bool { return slices.Contains(timings, t) }

// A timingSet has one bit for each of timings.
type timingSet uint8

const anyTiming timingSet = 0xFF

// timings returns when the power can be used. One that names no timing imposes none.
func (p *power) timings() (own timingSet) {
	for _, t := range p.Timing {
		own |= t.set()
	}
	return cmp.Or(own, anyTiming)
}

func (t timing) set() timingSet { return 1 << slices.Index(timings, t) }

func (s timingSet) has(t timing) bool { return s&t.set() != 0 }

func (s timingSet) said() view.Message {
	list := view.List()
	for _, t := range timings {
		if s.has(t) {
			list.Args = append(list.Args, view.Term("timing", t))
		}
	}
	return list
}

type period string

const (
	perTurn     period = "turn"
	perRound    period = "round"
	perScene    period = "scene"
	perScenario period = "scenario"
)

var periods = []period{perTurn, perRound, perScene, perScenario}

func (p period) Valid() bool { return p == "" || slices.Contains(periods, p) }

type uses struct {
	Count dice.Formula `json:"count,omitzero"`
	Per   period       `json:"per,omitempty"`
}

// limits yields each limit on the power's uses, with the key under which a condition counts them.
func (p *power) limits(yield func(key string, limit uses) bool) {
	if p.Uses.Per == "" || !yield(p.Name, p.Uses) {
		return
	}
	for _, limit := range p.MoreUses {
		if !yield(p.Name+"/"+string(limit.Per), limit) {
			return
		}
	}
}

// periodOf returns the period by which the uses under a key are counted, or "" if there is no such limit.
func (s *sheet) periodOf(key string) period {
	for i := range s.Powers {
		for own, limit := range s.Powers[i].limits {
			if own == key {
				return limit.Per
			}
		}
	}
	return ""
}

// finalPool is a check that only statuses and timed modifiers alter. Its Critical is 0 when there is none.
type finalPool struct {
	Dice     int `json:"dice"`
	Critical int `json:"critical"`
	Bonus    int `json:"bonus,omitempty"`
}

type aimKind string

// The kinds of target (4.7).
const (
	aimSelf        aimKind = "self"
	aimSingle      aimKind = "single"
	aimSome        aimKind = "number"
	aimAreaSelect  aimKind = "area-select"
	aimArea        aimKind = "area"
	aimSceneSelect aimKind = "scene-select"
	aimScene       aimKind = "scene"
)

// aimKinds goes from the narrowest to the widest.
var aimKinds = []aimKind{aimSelf, aimSingle, aimSome, aimAreaSelect, aimArea, aimSceneSelect, aimScene}

func (k aimKind) Valid() bool { return k == "" || slices.Contains(aimKinds, k) }

type aim struct {
	Kind  aimKind      `json:"kind,omitempty"`
	Count dice.Formula `json:"count,omitzero"`
}

// reach is a range: one of the words below, a number of metres, in a power also a formula, or empty when
// none is stated.
type reach string

const (
	closeRange  reach = "close"
	sightRange  reach = "sight"
	weaponRange reach = "weapon"
)

// unlimited is further than any two places can be apart.
const unlimited = 10 * dice.MaxNumber

// metres returns how far it goes. Close range is 0, since an engagement's members share one place.
func (r reach) metres() int {
	switch r {
	case "", closeRange, weaponRange:
		return 0
	case sightRange:
		return unlimited
	}
	n, _ := strconv.Atoi(string(r)) // 0 for a formula that has not been worked out
	return n
}

// formula returns the zero Formula unless the range is one.
func (r reach) formula() (formula dice.Formula) {
	if r == "" || r == closeRange || r == weaponRange || r.metres() > 0 {
		return formula
	}
	formula, _ = dice.ParseFormula(string(r)) // Valid has seen it
	return formula
}

// workedOut returns the range with a number in the place of its formula.
func (r reach) workedOut(e *evaluator) reach {
	if formula := r.formula(); !formula.IsZero() {
		return inMetres(e.number(formula))
	}
	return r
}

func inMetres(metres int) reach {
	if metres <= 0 {
		return closeRange
	}
	return reach(strconv.Itoa(metres))
}

func (r reach) Valid() bool {
	return r == "" || r == closeRange || r == weaponRange || r.metres() > 0 || !r.formula().IsZero()
}

func sayRange(metres int) view.Message {
	switch metres {
	case 0:
		return view.Say("dx3.range.close")
	case unlimited:
		return view.Say("dx3.range.sight")
	}
	return view.Say("unit.metres", view.Number(metres))
}

type coverKind string

const (
	coverFree   coverKind = "free"
	coverNormal coverKind = "normal"
)

func (k coverKind) Valid() bool { return k == "" || k == coverFree || k == coverNormal }

// overrides are a target and a range that hold whatever the rest of a combo says (8.6).
type overrides struct {
	Target aim   `json:"target,omitzero"`
	Range  reach `json:"range,omitempty"`
}
