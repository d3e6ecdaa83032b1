package core

import (
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A Game is the whole description of one game: its tables, its records, and the functions that the shared
// machinery calls. Only System is needed. Describe gives the rest a default, which is to do nothing unless a
// comment says otherwise.
type Game struct {
	// Game holds the name and the features that a screen asks about. Describe sets Detection and Terrain in it.
	view.Game
	// Phases lists the phases of a round in order. The default is the main phase alone.
	Phases []view.Phase
	// Verbs holds the game's own verbs. Describe adds those that every game has.
	Verbs []Verb
	// Fields holds the fields of a stat block, as SharedFields returns them.
	Fields schema.Fields[Unit]
	// Options holds RollsOption and the game's own options.
	Options schema.Fields[Draft]

	Statuses []StatusKind
	Managed  []ManagedKind
	Mods     []ModStat
	// Flags are the modifiers that have no amount. A power gives them, and the GM can only take them off.
	Flags []ModStat
	// Tallied lists the purposes of the rolls whose totals are kept for a card.
	Tallied []string

	// NewFlow and NewUnit return records as an encounter opens them, before its file is read. The default
	// records hold only what every game has.
	NewFlow func() FlowRecord
	NewUnit func() Unit
	// Validate reports what would be impossible in a state that came from a save. IDs, the size of
	// numbers and every type with a Valid method have been checked already, and so have the records that s shares with sound.
	Validate func(sound, s *State) error

	Editing
	Playing
	Drawing
	Secrecy
	Scenes   Staging
	Leads    Inquiring
	QuickAdd QuickAdd

	// Each of these is nil in a game that lacks it.
	Filters  *Filters
	Sight    *Sight
	Map      *Mapping
	Forecast *Autoplay

	// Foreign holds the other games' verbs, so that a refusal can say whose they are. The list of games sets it.
	Foreign map[string]view.System
}

// Editing is what a game does when a stat block is read or changed.
type Editing struct {
	// Check reports what is wrong between the fields of a stat block just read from block.
	Check func(r *schema.Reader, game *Game, block *doc.Node, u Unit)
	// Doubt warns of what looks wrong in a stat block only beside the rest of the fight.
	Doubt func(r *schema.Reader, s *State, block *doc.Node, u Unit)
	// FillIn adds defaults to a value entered in a form. A file's values get none.
	FillIn func(s *State, id view.ID, key string, value *doc.Node)
	// KeepCard makes a sheet stay a card whatever numbers it is given. If it is nil, set takes no "as card".
	KeepCard func(u Unit)
	// Edited updates whatever depends on a combatant that the GM has edited. Before is the zero Unit for a new one.
	Edited func(d *Draft, id view.ID, before Unit)
}

// Playing is how a game's fight goes on between its verbs.
type Playing struct {
	// Conclude is the last part of every command's effect. It takes the steps that need no answer but may roll dice.
	Conclude func(c *Call)
	// Settle runs on the opening and after every command. It drops whatever refers to a combatant who is
	// gone, and takes the steps that need no answer, so that the fight never gets stuck. It rolls nothing.
	Settle func(d *Draft)
	// Awaited returns the answer that is needed, and who acts when a command names nobody.
	Awaited func(s *State) (view.Awaiting, view.ID)
	// Next returns the command that next stands for, or "" if it is the game's own next verb.
	Next func(s *State) string
	// Obvious returns the command that answers a PC's action if the GM has no choice to make, or "".
	Obvious func(s *State) string
	// Order lists the combatants in turn order. The default is the order listed.
	Order func(s *State) []view.ID
	// CountAnnounced returns what a total that the table gave counts for. The default is the total. It may note
	// in rolled what the total included, which the save then keeps.
	CountAnnounced func(c *Call, r Request, typed grammar.Roll, rolled *Rolled) int
	// HasHadTurn reports whether this round is left out of a duration in rounds that the combatant is given now.
	HasHadTurn func(s *State, id view.ID) bool
}

// Drawing is what a game puts into the views.
type Drawing struct {
	// Prompt says what the fight is waiting for. The default offers the game's own verbs.
	Prompt func(s *State) view.Prompt
	// Nudges says which PCs are awaited, and for what rolls. It is given a Known fight.
	Nudges func(s *State) []view.Nudge
	// HP is 1 of 1 by default.
	HP func(u Unit) view.Gauge
	// Draw completes combatants, one for each unit, with what the game knows.
	Draw    func(s *State, combatants []view.Combatant)
	Details func(s *State, id view.ID) []view.Message
	// Trace draws the attacks, powers and blows of a step.
	Trace func(t *Tracer)
	// Afterplay is nil in a game that awards no experience.
	Afterplay func(s *State) view.Afterplay
}

// Secrecy is what a game keeps from the players.
type Secrecy struct {
	// News lists the log keys that report harm, healing or a status. Their first argument is a name or a
	// list of names, from which unlocated enemies are removed for the players.
	News []string
	// Placed says how well the players know where an enemy is. The default is precisely.
	Placed func(s *State, id view.ID) view.Location
	// PublicTurn returns the phase and actor that the players see. Known holds nobody hidden. Its flow may
	// still name a hidden actor, in a save that stored no Held for that turn. The default is the flow's own.
	PublicTurn func(known *State) (view.Phase, view.ID)
	// PausedInSecret reports whether the fight waits only for an enemy to decide on a power. The players
	// must not see such a pause, which would tell them that the enemy has one.
	PausedInSecret func(s *State) bool
	// PassOver moves play on past whatever is waited for in secret, as if it were not there. The draft is only shown.
	PassOver func(d *Draft)
	// KnownFlow and KnownUnit return new records that hold only what the players know, with every ID passed
	// through k.ID. Known fills in the parts that every game has. The defaults are blank, and so tell nothing.
	KnownFlow func(k Knowledge, seen Progress) FlowRecord
	KnownUnit func(k Knowledge, u Unit) (SheetRecord, ConditionRecord)
}

// Staging is a game's part in scenes.
type Staging struct {
	// Fields holds the game's own fields of a scene in a file.
	Fields schema.Fields[Scene]
	// Innate lists the statuses that outlast a scene if a stat block has them, as its markers do.
	Innate []StatusName
	// InFight reports whether a fight is under way, which a new scene would cut short.
	InFight func(s *State) bool
	// WindingUp reports whether the game's own steps after the last fight have begun and are not over.
	WindingUp func(s *State) bool
	// OwesWindUp reports whether anyone still has those steps to take.
	OwesWindUp func(s *State) bool
	// Close ends all that lasts a scene, and leaves the flow as a new scene starts. Core then takes everyone off it.
	Close func(c *Call)
	// Arrive does what follows a combatant's entry, once it is on the scene.
	Arrive func(c *Call, id view.ID)
	// Carry returns a PC's condition as the next fight takes it over. The default is a copy.
	Carry func(u Unit) ConditionRecord
}

// Inquiring is a game's part in leads: its skills, and the check.
type Inquiring struct {
	// ParseSkill returns a skill as a lead stores it. The default takes any name.
	ParseSkill func(typed string) (string, view.Message)
	SaySkill   func(skill string) view.Message
	// Covers reports whether a skill will do where a lead lists another. The default is that they are the same.
	Covers func(listed, skill string) bool
	// Pool describes a combatant's plain check with a skill.
	Pool func(s *State, id view.ID, skill string) SkillPool
	// Check reads the rest of the command and returns the check, which gives its score to Reveal. It rolls the first of
	// skills that suits the rest.
	Check func(c *Call, id view.ID, skills []string, q Inquiry) Effect
	// GuideAids asks for what Check reads, and returns line with that added.
	GuideAids func(g *Guide, id view.ID, skill, line string) string
}

// A SkillPool is a check's dice as they are written, and the score to expect of them.
type SkillPool struct {
	Dice string
	Mean float64
}

// QuickAdd says what a card's line holds after its name.
type QuickAdd struct {
	// Numbers lists the fields that the line's numbers give, in order. Percent is the one that may end in "%".
	Numbers []string
	Percent string
	// WithBonus holds the numbers that may be followed by a bonus, as in 12+2, each with the format that writes both as fields.
	WithBonus map[string]string
	// Fixed is a FIELD=VALUE that every such card gets.
	Fixed string
	// Example shows what to type, and Reading says what was understood. The defaults give the name alone.
	Example func(s *State) view.Message
	Reading func(s *State, c Card) view.Message
}

// Filters let a modifier be limited to some actions, skills or powers.
type Filters struct {
	// Read takes the words after "only", and returns them as a Mod stores them.
	Read func(c *Call) []string
	// Guide asks for those words, and returns them as a command writes them.
	Guide func(g *Guide) string
}

// Sight gives each observer its own idea of where each target is.
type Sight struct {
	Sighting func(s *State, observer, target view.ID) view.Sighting
	// Reach returns a test of whether an observer's sight reaches a place, or nil when the map does not decide.
	Reach func(s *State, observer view.ID) func(view.Point) bool
}

// Mapping lets a game be played on terrain.
type Mapping struct {
	// Pieces reads and writes the terrain key of a file.
	Pieces schema.Codec[Pieces]
	// Commands returns those that draw the pieces.
	Commands func(pieces Pieces) []string
	LayOut   func(pieces Pieces) Layout
	// Survey calls Learn with what the PCs can see at the end of a command.
	Survey func(d *Draft)
	// Known returns the pieces as the players know them.
	Known func(chart Chart) Pieces
	// Opened is called for an encounter file that has terrain, once its options have been read.
	Opened func(d *Draft)
	// Way returns the shortest way between two places, if there is any.
	Way func(s *State, from, to view.Point) ([]view.Point, bool)
	// Metres is the distance between two combatants, with their heights.
	Metres func(a, b Unit) float64
	// CopyStance gives a combatant who is not in a fight yet another's facing and height.
	CopyStance func(to, from Unit)
}

// Autoplay lets a game play itself, for a forecast.
type Autoplay struct {
	// Policy returns a policy for the fights that go on from s. Only one goroutine uses it.
	Policy func(s *State) Policy
	Powers func(u Unit) []Power
	// Arm puts a combatant's Usual, and a card's habits, on its sheet. With neither it does nothing.
	Arm func(d *Draft, id view.ID)
	// StartFight may be nil. It takes the steps between a scene's opening and its fight. The climax is the first fight of
	// that chapter, or else the last fight.
	StartFight func(p *Playout, climax bool)
}
