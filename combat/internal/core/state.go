// Package core is the machinery that all games share: the description of a game, the records of a fight,
// the draft in which a command edits them, and the verbs that belong to no one game.
package core

import (
	"cmp"
	"slices"
	"strconv"

	"engage/combat/internal/schema"
	"engage/combat/view"
)

// MaxUnits is the most combatants that a fight can hold.
const MaxUnits = 500

// A State is a fight at one moment. Neither it nor any record that it points to is ever changed:
// a Draft copies a record before editing it. The records' JSON is the save format.
type State struct {
	Game  *Game
	Setup *Setup
	Flow  FlowRecord
	Units []Unit // by ID, which is the order listed
	Held  *Held  // nil while the players' view keeps up with the fight
	// Terrain is nil on a map that has none.
	Terrain *Terrain
	Unseen  *Unseen // nil if the players have seen all of it

	shown   *State  // the one that Held describes
	isKnown bool    // it was made by Known
	seat    view.ID // the PC whose player is asking; never set on a state that is played
}

// rollModes lists whose rolls the table can make.
var rollModes = []view.RollMode{view.RollAuto, view.RollAskPCs, view.RollAsk}

// Setup is what seldom changes in a fight.
type Setup struct {
	Title  string        `json:"title,omitempty"`
	Seed   uint64        `json:"seed,string"`
	Rolls  view.RollMode `json:"rolls,omitempty"`
	Issued int           `json:"issued,omitempty"` // the highest ID ever given out
	// Scenes is never edited in place. Scene is the one under way, counted from 1.
	Scenes []Scene `json:"scenes,omitempty"`
	Scene  int     `json:"scene,omitempty"`
	// Building says that the GM is still laying out the scene, so that the PCs see nothing of it yet (12.17).
	Building bool `json:"building,omitempty"`
	// Leads is never edited in place.
	Leads []Lead `json:"leads,omitempty"`
	// Retired holds, by group, the highest numbers of the mooks who are gone. It is never edited in place.
	Retired map[string]Numbering `json:"retired,omitempty"`
	// Habits holds those of each card by its name, or its group's. It is never edited in place.
	Habits map[string]Habits `json:"habits,omitempty"`
	// Speakers holds whom each speaker in a chat rolls for, by folded name. It is never edited in place.
	Speakers map[string]Voice `json:"speakers,omitempty"`
}

// Flow is the part of the flow record that both games have.
type Flow struct {
	Round int        `json:"round,omitempty"`
	Phase view.Phase `json:"phase"`
	Actor view.ID    `json:"actor,omitempty"`
	Draws uint64     `json:"draws,omitempty"`
}

// Sheet is the part of a combatant's stat block that both games have.
type Sheet struct {
	Name   string    `json:"name"`
	Side   view.Side `json:"side"`
	Secret bool      `json:"secret,omitempty"`
	Note   string    `json:"note,omitempty"`
	Usual  *Usual    `json:"usual,omitempty"`
	// Scene is the title of the planned scene that it joins. If it is Late, it then stays in reserve.
	Scene  string      `json:"scene,omitempty"`
	Late   bool        `json:"late,omitempty"`
	Home   *view.Point `json:"home,omitempty"`   // where it comes onto each scene, if not at its side's usual place
	Innate []Status    `json:"innate,omitempty"` // from its stat block, so that they outlast a scene
	// Counters holds each counter's maximum.
	Counters []Quantity `json:"counters,omitempty"`
	// Summoned marks one that a power brought into the scene, and that leaves with it.
	Summoned bool `json:"summoned,omitempty"`
	// Group is the name that numbered mooks share. Seen is the mook's number for the players, or 0 until they see it. Mooks
	// get that number in order of appearance, since a gap would reveal a hidden one.
	Group string `json:"group,omitempty"`
	Seen  int    `json:"seen,omitempty"`
	// Alias is the name that the players know instead. AliasNumber follows it where it would be ambiguous.
	Alias       string `json:"alias,omitempty"`
	AliasNumber int    `json:"alias_number,omitempty"`
}

// Condition holds what play changes about a combatant, as far as both games have it.
type Condition struct {
	State    view.State `json:"state"`
	Turn     view.Turn  `json:"turn"`
	At       view.Point `json:"at,omitzero"`
	Statuses []Status   `json:"statuses,omitempty"`
	Mods     []Mod      `json:"mods,omitempty"`
	Offstage bool       `json:"offstage,omitempty"` // it died in an earlier scene
	// Investigated says that it has had its one try at a lead in this scene (9.10).
	Investigated bool `json:"investigated,omitempty"`
	// Drawn is how far each counter is below its maximum. It is never edited in place.
	Drawn map[string]int `json:"drawn,omitempty"`
	// LastSeen is how an unlocated enemy looked when it was last located. It is nil if nothing has changed since.
	LastSeen *Look `json:"last_seen,omitempty"`
	// Unmet marks an enemy whom the players have not come across in this scene (12.15).
	Unmet bool `json:"unmet,omitempty"`
}

// A FlowRecord is a game's flow. Clone is deep enough for a draft to edit the result in place.
type FlowRecord interface {
	Common() *Flow
	Clone() FlowRecord
}

// A SheetRecord is a game's stat block. Clone is shallow: an edit replaces a list or map whole.
type SheetRecord interface {
	Common() *Sheet
	Clone() SheetRecord
	// IsCard reports whether it is a card: a combatant with no stats, whose rolls the table announces.
	IsCard() bool
}

// A ConditionRecord is a game's condition. Clone is deep enough for a draft to edit the result in place.
type ConditionRecord interface {
	Common() *Condition
	Clone() ConditionRecord
}

// Common returns f, for the records that embed it.
func (f *Flow) Common() *Flow { return f }

// Common returns s, for the records that embed it.
func (s *Sheet) Common() *Sheet { return s }

// Common returns c, for the records that embed it.
func (c *Condition) Common() *Condition { return c }

// Copy returns c with lists of its own.
func (c *Condition) Copy() Condition {
	own := *c
	own.Statuses, own.Mods = slices.Clone(c.Statuses), slices.Clone(c.Mods)
	return own
}

// Present reports whether the combatant is on the scene, in whatever shape.
func (c *Condition) Present() bool {
	return c.State != view.Reserve && c.State != view.Left && !c.isLeftBehind()
}

// Alive reports whether the combatant is on the scene and can still be hurt.
func (c *Condition) Alive() bool { return c.State == view.Up || c.State == view.Down }

// Said returns the name, for a message.
func (s *Sheet) Said() view.Message { return view.Name(s.Name) }

// PublicName is the name by which the players know the combatant.
func (s *Sheet) PublicName() string {
	switch {
	case s.AliasNumber > 0:
		return s.Alias + " " + strconv.Itoa(s.AliasNumber)
	case s.Alias != "":
		return s.Alias
	case s.Group == "":
		return s.Name
	}
	return s.Group + " " + strconv.Itoa(s.Seen)
}

// A Unit is one combatant. The zero Unit is nobody.
type Unit struct {
	ID        view.ID
	Sheet     SheetRecord
	Condition ConditionRecord
}

// Name returns the combatant's name.
func (u Unit) Name() string { return u.Sheet.Common().Name }

// Said returns the name, for a message.
func (u Unit) Said() view.Message { return view.Name(u.Name()) }

// Side returns the combatant's side.
func (u Unit) Side() view.Side { return u.Sheet.Common().Side }

// Hidden reports whether the players know nothing of the combatant.
func (u Unit) Hidden() bool {
	c := u.Condition.Common()
	return u.Sheet.Common().Secret || c.Unmet || c.State == view.Reserve
}

func (s *State) index(id view.ID) int {
	if i := int(id) - 1; i >= 0 && i < len(s.Units) && s.Units[i].ID == id {
		return i
	}
	if i, ok := slices.BinarySearchFunc(s.Units, id, func(u Unit, id view.ID) int { return cmp.Compare(u.ID, id) }); ok {
		return i
	}
	return -1
}

// Unit returns the combatant with this ID, or nobody.
func (s *State) Unit(id view.ID) Unit {
	if i := s.index(id); i >= 0 {
		return s.Units[i]
	}
	return Unit{}
}

// Has reports whether there is a combatant with this ID.
func (s *State) Has(id view.ID) bool { return s.index(id) >= 0 }

// Named returns the combatant with exactly this name, or nobody.
func (s *State) Named(name string) Unit {
	for _, u := range s.Units {
		if u.Name() == name {
			return u
		}
	}
	return Unit{}
}

// Names lists the combatants' names.
func (s *State) Names() []string {
	names := make([]string, len(s.Units))
	for i, u := range s.Units {
		names[i] = u.Name()
	}
	return names
}

// Clamp keeps a running total within the limit on numbers.
func Clamp(n int) int { return max(-schema.MaxNumber, min(n, schema.MaxNumber)) }
