// Package dx3 is the arithmetic of Double Cross 3rd Edition, as pure functions.
// The numbers in its comments are those of docs/dx3.md.
package dx3

import "strings"

// Stat is one of the four stats.
type Stat string

// The stats.
const (
	Body   Stat = "body"
	Sense  Stat = "sense"
	Mind   Stat = "mind"
	Social Stat = "social"
)

// Skill is a skill, a skill with its speciality such as "ride:bike", or a bare stat.
type Skill string

// The skills.
const (
	Melee       Skill = "melee"
	Dodge       Skill = "dodge"
	Ride        Skill = "ride"
	Ranged      Skill = "ranged"
	Perception  Skill = "perception"
	Art         Skill = "art"
	RC          Skill = "rc"
	Will        Skill = "will"
	Knowledge   Skill = "knowledge"
	Negotiation Skill = "negotiation"
	Procure     Skill = "procure"
	Info        Skill = "info"
)

// Family returns the skill without its speciality.
func (s Skill) Family() Skill {
	family, _, _ := strings.Cut(string(s), ":")
	return Skill(family)
}

// TakesSpeciality reports whether the skill is learnt by speciality (1.1).
func (s Skill) TakesSpeciality() bool {
	family := s.Family()
	return family == Ride || family == Art || family == Knowledge || family == Info
}

// Stat returns the stat whose dice the skill rolls (1.1), or "" if there is no such skill.
func (s Skill) Stat() Stat {
	switch s.Family() {
	case Melee, Dodge, Ride, Skill(Body):
		return Body
	case Ranged, Perception, Art, Skill(Sense):
		return Sense
	case RC, Will, Knowledge, Skill(Mind):
		return Mind
	case Negotiation, Procure, Info, Skill(Social):
		return Social
	}
	return ""
}

// Critical gathers what changes a critical value. The zero Critical is the usual 10.
type Critical struct {
	Base   int // a value stated outright; 0 for 10
	Change int
	Floor  int // the lowest floor that any part names; 0 for none
	Titus  int // the change that comes after the floor
}

// Value works the critical value out (1.6, 1.7).
func (c Critical) Value() int {
	base := c.Base
	if base == 0 {
		base = 10
	}
	return max(2, max(base+c.Change, c.Floor)+c.Titus)
}

// Beats reports whether the acting side wins an opposed check: the reacting side wins a tie (1.5).
func Beats(acting, reacting int) bool { return acting > reacting }

// MaxHP is the usual maximum (2.10).
func MaxHP(body, mind int) int { return body*2 + mind + 20 }

// Initiative is the usual initiative, before equipment (2.10).
func Initiative(sense, mind int) int { return sense*2 + mind }
