package core

import (
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A Game brings its own records, verbs and views to the shared machinery.
type Game interface {
	Stager
	// Rules returns the game's tables. They are built once.
	Rules() *Rules

	// NewFlow and NewUnit return records as an encounter opens them, before its file is read.
	NewFlow() FlowRecord
	NewUnit() Unit
	// Check reports what is wrong between the fields of a stat block just read from block.
	Check(r *schema.Reader, block *doc.Node, u Unit)
	// Edited updates whatever depends on a combatant that the GM has edited. Before is the zero Unit for a new one.
	Edited(d *Draft, id view.ID, before Unit)
	// Carry returns a PC's condition as the next fight takes it over.
	Carry(u Unit) ConditionRecord
	// Settle runs on the opening and after every command. It drops whatever refers to a combatant who is
	// gone, and takes the steps that need no answer, so that the fight never gets stuck. It rolls nothing.
	Settle(d *Draft)
	// Validate reports what would be impossible in a state that came from a save. IDs, the size of
	// numbers and every type with a Valid method have been checked already.
	Validate(s *State) error

	// Awaited returns the answer that is needed, and who acts when a command names nobody.
	Awaited(s *State) (view.Awaiting, view.ID)
	// Next returns the command that next stands for, or "" if it is the game's own next verb.
	Next(s *State) string
	Prompt(s *State) view.Prompt
	// Nudges says which PCs are awaited, and for what rolls. It is given a Known fight.
	Nudges(s *State) []view.Nudge

	// Order lists the combatants in turn order.
	Order(s *State) []view.ID
	HP(u Unit) view.Gauge
	// Draw completes combatants, one for each unit, with what the game knows.
	Draw(s *State, combatants []view.Combatant)
	Details(s *State, id view.ID) []view.Message
	// Placed says how well the players know where an enemy is.
	Placed(s *State, id view.ID) view.Location
	// PublicTurn returns the phase and actor that the players see. Known holds nobody hidden. Its flow may
	// still name a hidden actor, in a save that stored no Held for that turn.
	PublicTurn(known *State) (view.Phase, view.ID)
	// PausedInSecret reports whether the fight waits only for an enemy to decide on a power. The players
	// must not see such a pause, which would tell them that the enemy has one.
	PausedInSecret(s *State) bool
	// KnownFlow and KnownUnit return new records that hold only what the players know, with every ID
	// passed through k.ID. Known fills in the parts that both games have.
	KnownFlow(k Knowledge, seen Progress) FlowRecord
	KnownUnit(k Knowledge, u Unit) (SheetRecord, ConditionRecord)
}

// A Detector is a Game in which each observer has its own idea of where each target is.
type Detector interface {
	Sighting(s *State, observer, target view.ID) view.Sighting
}

// Rules are a game's tables.
type Rules struct {
	System view.System
	Phases []view.Phase
	// Verbs holds the game's own verbs and SharedVerbs.
	Verbs []Verb
	// Fields holds SharedFields and the game's own fields of a stat block.
	Fields schema.Fields[Unit]
	// Options holds RollsOption and the game's own options.
	Options  schema.Fields[Draft]
	Statuses []StatusKind
	Managed  []ManagedKind
	// Innate lists the statuses that outlast a scene if a stat block has them, as its markers do.
	Innate []StatusName
	Mods   []ModStat
	// Flags are the modifiers that have no amount. A power gives them, and the GM can only take them off.
	Flags []ModStat
	// News lists the log keys that report harm, healing or a status. Their first argument is a name or a
	// list of names, from which unlocated enemies are removed for the players.
	News []string
	// Tallied lists the purposes of the rolls whose totals are kept for a card.
	Tallied []string
	// Foreign lists the other game's verbs, so that a refusal can say whose they are.
	Foreign map[string]view.System
}

// A FormFiller is a Game that adds defaults to a value entered in a form. A file's values get none.
type FormFiller interface {
	FillIn(s *State, id view.ID, key string, value *doc.Node)
}

// A Concluder is a Game with steps that need no answer but may roll dice, which Settle cannot.
// Conclude runs as the last part of every command's effect.
type Concluder interface {
	Conclude(c *Call)
}

// A Doubter is a Game that can warn of something in a stat block only once it sees the whole fight.
type Doubter interface {
	Doubt(r *schema.Reader, s *State, block *doc.Node, u Unit)
}
