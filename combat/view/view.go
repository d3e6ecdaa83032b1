// Package view holds plain data for drawing a fight: the GM's view, the players' view, log entries,
// options and refusals. A value is a copy, so changing it changes no fight.
package view

import "engage/rules/plane"

// ID identifies a combatant for the whole of a fight, through renaming and undo. 0 is nobody.
type ID int

// System is the game being played.
type System string

// The games.
const (
	DX3    System = "dx3"
	Horror System = "horror"
)

// A Game says which features a game has, so that a screen need not know it by name.
type Game struct {
	System      System
	Detection   bool // each observer has its own idea of where each target is
	Terrain     bool // its map can have walls, doors and cover
	Engagements bool // those who stand in one place form an engagement
	Powers      bool // its powers can be described, and kept in the GM's library
	Bestiary    bool // its monsters can be read from a bestiary's text
	Scenario    bool // the built-in scenario is for this game
	// LostAt is the erosion at which a character is lost, or 0 in a game without erosion.
	LostAt int
	// FirstFields lists the fields with which a form opens: under "" the combatant's, and under a list's key
	// those of its items. It is nil if a form shows every field. It must not be changed.
	FirstFields map[string][]string
}

// Side is whom a combatant fights for. PCs and allies stand together against enemies.
type Side string

// The sides.
const (
	PC    Side = "pc"
	Ally  Side = "ally"
	Enemy Side = "enemy"
)

// Opposes reports whether the two sides fight each other.
func (s Side) Opposes(other Side) bool { return (s == Enemy) != (other == Enemy) }

// State is whether a combatant is in the fight.
type State string

// The states.
const (
	Up      State = "up"
	Down    State = "down"
	Dead    State = "dead"
	Reserve State = "reserve"
	Left    State = "left"
)

// Turn is how far a combatant is with this round.
type Turn string

// The turn states.
const (
	Ready   Turn = "ready"
	Waiting Turn = "waiting"
	Acted   Turn = "acted"
)

// Phase is a part of a round.
type Phase string

// The phases of Double Cross, those of Infinite Horror, and those that they share.
const (
	SetupPhase      Phase = "setup"
	InitiativePhase Phase = "initiative"
	MainPhase       Phase = "main"
	CleanupPhase    Phase = "cleanup"
	ExplorePhase    Phase = "explore"
	SurprisePhase   Phase = "surprise"
	TurnPhase       Phase = "turn"
	ScenePhase      Phase = "scene"
	Over            Phase = "over"
)

// Awaiting is the answer that a fight needs before it can go on. It is empty when there is none.
type Awaiting string

// The answers.
const (
	AwaitReaction Awaiting = "reaction"
	AwaitDamage   Awaiting = "damage"
	AwaitApply    Awaiting = "apply"
	AwaitRevive   Awaiting = "revive"
	AwaitContest  Awaiting = "contest"
)

// Location is how well an observer knows where a target is.
type Location string

// The degrees of location.
const (
	Precise   Location = "precise"
	Vague     Location = "vague"
	Unlocated Location = "unlocated"
)

// RollMode says whose rolls the table makes. The empty one is RollAuto.
type RollMode string

// The roll modes.
const (
	RollAuto   RollMode = "auto"
	RollAskPCs RollMode = "ask-pcs"
	RollAsk    RollMode = "ask"
)

// A Point is a place, in whole metres. Clients, games and the rules' geometry all use the same type.
type Point = plane.Point
