package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/rules/horror"
)

// hindered is a set of things that points can reduce. It also says which of those things a roll counts as.
type hindered uint16

const (
	fromAttacks hindered = 1 << iota
	fromDefence
	fromSpeed
	fromInitiative
	fromPhysical
	fromMental
	fromSocial
	fromAthletics
	fromWill
	fromStrength
	fromDexterity
	fromPerception
	fromSearch
	fromListening

	fromSkills = fromPhysical | fromMental | fromSocial
)

// A pointKind is one row of the table of status points (8.7).
type pointKind struct {
	name core.StatusName
	// keys are the attributes whose sum the points must reach to be severe.
	keys   []attribute
	takes  hindered
	severe core.StatusName
	// harms is the type of the lethal damage that each point does as a round ends.
	harms horror.DamageType
	// leftToGM is set if the tracker does not play what each point does.
	leftToGM bool
}

// The kinds of points.
const (
	frozen    core.StatusName = "frozen"
	entangled core.StatusName = "entangled"
	slowed    core.StatusName = "slowed"
	paralysis core.StatusName = "paralysis"
	pain      core.StatusName = "pain"
	dizzy     core.StatusName = "dizzy"
	nausea    core.StatusName = "nausea"
	dazzled   core.StatusName = "dazzled"
	tinnitus  core.StatusName = "tinnitus"
	fatigue   core.StatusName = "fatigue"
	bound     core.StatusName = "bound"
	drowsy    core.StatusName = "drowsy"
	petrified core.StatusName = "petrified"
	despair   core.StatusName = "despair"
	mania     core.StatusName = "mania"
	fear      core.StatusName = "fear"
	charm     core.StatusName = "charm"
	maimed    core.StatusName = "maimed"
	burning   core.StatusName = "burning"
	bleeding  core.StatusName = "bleeding"
)

// The statuses that severe points and manoeuvres put on.
const (
	retching    core.StatusName = "retching"
	exhausted   core.StatusName = "exhausted"
	asleep      core.StatusName = "asleep"
	stiff       core.StatusName = "stiff"
	listless    core.StatusName = "listless"
	frantic     core.StatusName = "frantic"
	fleeing     core.StatusName = "fleeing"
	crippled    core.StatusName = "crippled"
	held        core.StatusName = "held"
	halted      core.StatusName = "halted" // speed 0
	unconscious core.StatusName = "unconscious"
	prone       core.StatusName = "prone"
	aiming      core.StatusName = "aiming"
)

// playedSevere lists the severe statuses that have a rule behind them. The rest are the GM's to play.
var playedSevere = []core.StatusName{held, halted, unconscious, blind, deaf}

var pointKinds = func() []pointKind {
	limbs, vitals, nerve := []attribute{strength, dexterity}, []attribute{stamina, resolve}, []attribute{resolve, composure}
	senses := []attribute{stamina, perception}
	const (
		rigid   = fromPhysical | fromSpeed | fromDefence
		tangled = fromAttacks | fromAthletics | fromSpeed | fromDefence
		reeling = fromAttacks | fromAthletics | fromPerception | fromSpeed
	)
	return []pointKind{
		{name: frozen, keys: limbs, takes: rigid, severe: held},
		{name: entangled, keys: limbs, takes: tangled, severe: held},
		{name: slowed, keys: limbs, takes: fromSpeed, severe: halted},
		{name: paralysis, keys: vitals, takes: tangled, severe: held},
		{name: pain, keys: vitals, takes: fromMental | fromSocial | fromWill | fromDefence, severe: unconscious},
		{name: dizzy, keys: vitals, takes: reeling, severe: unconscious},
		{name: nausea, keys: vitals, takes: fromAttacks | fromSkills, severe: retching},
		{name: dazzled, keys: senses, takes: fromAttacks | fromSearch, severe: blind},
		{name: tinnitus, keys: senses, takes: fromListening, severe: deaf},
		{name: fatigue, keys: []attribute{stamina, strength}, takes: fromStrength | fromDexterity | fromSpeed, severe: exhausted},
		{name: bound, keys: nerve, takes: fromMental | fromSpeed | fromDefence, severe: held},
		{name: drowsy, keys: nerve, takes: reeling, severe: asleep},
		{name: petrified, keys: nerve, takes: rigid, severe: stiff},
		{name: despair, keys: nerve, takes: fromAttacks | fromSkills, severe: listless},
		{name: mania, keys: nerve, takes: fromSocial | fromInitiative | fromDefence, severe: frantic},
		{name: fear, keys: nerve, leftToGM: true, severe: fleeing},
		{name: charm, keys: []attribute{resolve, presence}, leftToGM: true},
		{name: maimed, keys: []attribute{strength, dexterity, stamina}, leftToGM: true, severe: crippled},
		{name: burning, keys: []attribute{dexterity}, harms: horror.Fire},
		{name: bleeding, keys: []attribute{stamina}, harms: horror.PhysicalDamage},
	}
}()

var pointNames, severeNames = func() (points, severe []core.StatusName) {
	for _, kind := range pointKinds {
		points = append(points, kind.name)
		if kind.severe != "" && !slices.Contains(severe, kind.severe) {
			severe = append(severe, kind.severe)
		}
	}
	return points, severe
}()

// kindOfPoints returns the row of this name, or nil.
func kindOfPoints(name core.StatusName) *pointKind {
	if i := slices.Index(pointNames, name); i >= 0 {
		return &pointKinds[i]
	}
	return nil
}

// A dose is a number of points of one kind.
type dose struct {
	Kind   core.StatusName `json:"kind"`
	Points int             `json:"points"`
}

func (d dose) Valid() bool { return kindOfPoints(d.Kind) != nil && d.Points > 0 }

func (d dose) status() core.Status { return core.Status{Name: d.Kind, Rank: d.Points, Managed: true} }

// A save is a roll to resist (8.6). The zero value rolls the lower key attribute plus survival (8.7).
type save string

const (
	fortitude save = "fortitude"
	reflex    save = "reflex"
	will      save = "will"
	noSave    save = "none"
)

var saves = []save{fortitude, reflex, will}

func (s save) Valid() bool { return s == "" || s == noSave || slices.Contains(saves, s) }

// An affliction is the points that a weapon or a power inflicts.
type affliction struct {
	Doses  []dose `json:"doses,omitempty"` // in the order written, which is that of the saves
	Save   save   `json:"save,omitempty"`
	Stacks bool   `json:"stacks,omitempty"`
}

// points yields each kind of points that the combatant has, with their number.
func (c *condition) points(yield func(*pointKind, int) bool) {
	for _, s := range c.Statuses {
		if !s.Managed {
			continue
		}
		if kind := kindOfPoints(s.Name); kind != nil && !yield(kind, s.Rank) {
			return
		}
	}
}

func (c *condition) pointsOf(name core.StatusName) int {
	s, _ := c.Status(name)
	return s.Rank
}

// hindrance is how much the combatant's points reduce something. A point counts once, even if several of its effects
// apply.
func (c *condition) hindrance(what hindered) (sum int) {
	for kind, n := range c.points {
		if kind.takes&what != 0 {
			sum += n
		}
	}
	return core.Clamp(sum)
}

// putManaged puts on a managed status, replacing any of the same name, or lifts it. It logs nothing.
func (c *condition) putManaged(s core.Status, on bool) {
	s.Managed = true
	switch i := slices.IndexFunc(c.Statuses, s.SameAs); {
	case on && i < 0:
		c.Statuses = append(c.Statuses, s)
	case on:
		c.Statuses[i] = s
	case i >= 0:
		c.Statuses = slices.Delete(c.Statuses, i, i+1)
	}
}

// lacks reports whether any of the attributes is absent (8.8).
func (s *sheet) lacks(list ...attribute) bool {
	return slices.ContainsFunc(s.Absent, func(a attribute) bool { return slices.Contains(list, a) })
}
