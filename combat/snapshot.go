package combat

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A Snapshot is a fight at one moment. It is immutable, cheap to copy and safe to share between
// goroutines. Two snapshots are equal only if they are the same moment of the same fight.
// The zero Snapshot is no fight, and its methods must not be called.
type Snapshot struct{ state *core.State }

// System returns the game being played.
func (s Snapshot) System() view.System { return s.state.Game.System }

// Game returns the features of the game being played.
func (s Snapshot) Game() view.Game { return s.state.Game.Game }

// Seed returns the seed of the fight's dice.
func (s Snapshot) Seed() uint64 { return s.state.Setup.Seed }

// Board returns the GM's view.
func (s Snapshot) Board() view.Board { return core.Board(s.state) }

// Players returns the players' view.
func (s Snapshot) Players() view.Players { return core.Players(s.state) }

// Known returns the fight as the players know it, to ask for their Prompt, Menu, Guide, Preview and
// Complete. It holds nobody hidden and no seed, and stands still during a secret turn. Its names are
// the players', its IDs are its own (see its Board), and each enemy is a card.
//
// It is only for asking: play a command on s itself, after FromPlayers.
func (s Snapshot) Known() Snapshot { return Snapshot{core.Known(s.state)} }

// FromPlayers rewrites a command from the names that the players know into the GM's. It refuses a GM's
// edit, and whatever makes no sense in Known: so a hidden name is refused exactly as an unknown one is.
// Whether the command keeps the rules is for Preview and Apply to say.
func (s Snapshot) FromPlayers(c Command) (Command, error) {
	parsed, refusal := core.FromPlayers(s.state, c.parsed)
	if refusal != nil {
		return Command{}, refusal
	}
	return Command{parsed}, nil
}

// Afterplay returns the experience earned so far. It is empty in a game that awards none.
func (s Snapshot) Afterplay() view.Afterplay {
	if s.state.Game.Afterplay == nil {
		return view.Afterplay{}
	}
	return s.state.Game.Afterplay(s.state)
}

// Prompt says what the fight is waiting for.
func (s Snapshot) Prompt() view.Prompt { return core.Prompt(s.state) }

// Details describes a combatant to the GM, a line at a time.
func (s Snapshot) Details(id view.ID) []view.Message {
	if !s.state.Has(id) || s.state.IsStandIn(id) {
		return nil
	}
	u := s.state.Unit(id)
	lines := append(u.SayCounters(), s.state.Game.Details(s.state, id)...)
	if sheet := u.Sheet.Common(); !u.Hidden() && sheet.PublicName() != sheet.Name {
		lines = append(lines, view.Say("detail.known_as", view.Text(sheet.PublicName())))
	}
	if note := u.Sheet.Common().Note; note != "" {
		lines = append(lines, view.Say("log.note", view.Text(note)))
	}
	return lines
}

// Sighting says what an observer knows of a target's place. It reports false in a game without
// detection, and for a pair that does not exist.
func (s Snapshot) Sighting(observer, target view.ID) (view.Sighting, bool) {
	if !s.Game().Detection || observer == target || !s.state.Has(observer) || !s.state.Has(target) {
		return view.Sighting{}, false
	}
	return s.state.Game.Sight.Sighting(s.state, observer, target), true
}

// Eyes returns the figures as one combatant locates them, or nil in a game without detection.
func (s Snapshot) Eyes(observer view.ID) []view.Figure {
	if s.Game().Detection && s.state.Has(observer) {
		return core.Eyes(s.state, observer)
	}
	return nil
}

// historyVerbs are the commands that a Fight carries out itself, in every game.
var historyVerbs = []view.Verb{
	{Name: grammar.Undo, Group: view.FlowGroup},
	{Name: grammar.Redo, Group: view.FlowGroup},
	{Name: grammar.Amend, Usage: "STEP COMMAND", Group: view.FlowGroup},
}

// HasVerb reports whether Verbs lists a command.
func HasVerb(system view.System, name string) bool {
	game, ok := games()[system]
	return ok && (slices.ContainsFunc(game.Verbs, func(v core.Verb) bool { return v.Name == name }) ||
		slices.ContainsFunc(historyVerbs, func(v view.Verb) bool { return v.Name == name }))
}

// Verbs lists a game's commands.
func Verbs(system view.System) []view.Verb {
	game, ok := games()[system]
	if !ok {
		return nil
	}
	verbs := slices.Clone(historyVerbs)
	for _, v := range game.Verbs {
		verbs = append(verbs, view.Verb{Name: v.Name, Usage: v.Usage, Group: v.Group})
	}
	return verbs
}

// Menu lists every verb of the game, each with the reason if it is not possible now.
// Subject is the combatant that the GM has selected.
func (s Snapshot) Menu(subject view.ID) []view.Option { return core.Menu(s.state, subject) }

// Guide leads from a verb to a whole command: given the answers so far, it returns the next
// question or else the command. Subject is the combatant that the GM has selected, and object the
// second of a selected pair; either may be 0.
func (s Snapshot) Guide(verb string, subject, object view.ID, answers ...view.Answer) (view.Guidance, error) {
	guidance, refusal := core.RunGuide(s.state, verb, subject, object, answers)
	if refusal != nil {
		return view.Guidance{}, refusal
	}
	return guidance, nil
}

// Preview works out what a command would roll and its odds, without drawing a die.
func (s Snapshot) Preview(c Command) view.Preview { return core.Preview(s.state, c.parsed) }

// Complete returns the lines that line could grow into by finishing its last word.
func (s Snapshot) Complete(line string) []string { return core.Complete(s.state, line) }

// Form returns a combatant's stat block for a form to edit.
func (s Snapshot) Form(id view.ID) []view.Field {
	if !s.state.Has(id) {
		return nil
	}
	return core.Form(s.state, id)
}

// Edit returns the command that gives a combatant one of its Form's fields, as it has been changed.
func (s Snapshot) Edit(id view.ID, field view.Field) (Command, error) {
	if !s.state.Has(id) {
		return Command{}, &view.Refusal{Message: view.Say("guide.nobody")}
	}
	value := grammar.QuoteValue(field.Value)
	if field.Kind == view.ListField || field.Kind == view.BlockField {
		node, err := schema.Node(field)
		if err != nil {
			return Command{}, err
		}
		s.state.Game.FillIn(s.state, id, field.Key, node)
		value = doc.Flow(node)
	}
	return Parse(core.SetLine(s.state, id, field.Key, value))
}

// Encounter writes an encounter file that opens with everyone as they are now.
func (s Snapshot) Encounter() []byte { return doc.Format(core.Encounter(s.state)) }

// EncounterJSON is Encounter as JSON, with the same field names (13.4).
func (s Snapshot) EncounterJSON() []byte {
	return doc.JSON(core.Encounter(s.state), "name", "title", "note", "unread", "members", "combine", "lois", "titus", "d_lois", "e_lois")
}

// StatBlock writes an encounter file that holds one combatant, fresh and in no particular place,
// to be recruited into other fights.
func (s Snapshot) StatBlock(id view.ID) []byte {
	if !s.state.Has(id) {
		return nil
	}
	root := doc.NewMap().Set("system", doc.Text(string(s.System())))
	return doc.Format(root.Set("combatants", doc.NewList(core.FreshBlock(s.state, id))))
}

// QuickAdd reads a card from one line, such as "Rin 12 27 x2". It returns the command that adds the card, and
// a sentence that says what was understood.
func (s Snapshot) QuickAdd(line string, as view.Newcomer) (Command, view.Message, error) {
	form := s.state.Game.QuickAdd
	card, refusal := form.Parse(line)
	if refusal != nil {
		return Command{}, view.Message{}, refusal
	}
	command, err := Parse(form.Line(s.state, card, as))
	return command, form.Reading(s.state, card), err
}

// QuickAddExample shows what QuickAdd takes at this point of the fight.
func (s Snapshot) QuickAddExample() view.Message { return s.state.Game.QuickAdd.Example(s.state) }

// Nudges says which players are awaited, and what each would give a dice bot. It is worked out from
// Known, so it can be read out to the table.
func (s Snapshot) Nudges() []view.Nudge { return s.state.Game.Nudges(core.Known(s.state)) }

// SightOf returns a test of whether an observer's sight reaches a place, given walls, doors, facing
// and light. It returns nil when the map does not decide what is in plain view.
func (s Snapshot) SightOf(observer view.ID) func(view.Point) bool {
	if s.Game().Detection && s.state.Has(observer) {
		return s.state.Game.Sight.Reach(s.state, observer)
	}
	return nil
}

// Speakers returns the combatants for whom a speaker in a chat rolls. It is sure of a match that the verb
// speaker has stored, and of an exact name, alias or group of mooks. A part of only one name is a guess.
// Sure with no names means that the speaker is to be ignored.
func (s Snapshot) Speakers(text string) (names []string, sure bool) { return s.state.Speakers(text) }

// SpeakerCommand returns the command that stores whom a speaker rolls for: a combatant, a group such as
// "enemies", or nobody if name is empty. The error is the refusal that the command would meet.
func (s Snapshot) SpeakerCommand(speaker, name string) (Command, error) {
	line := core.SpeakerLine(speaker, name)
	if refusal := core.Vet(s.state, line); refusal != nil {
		return Command{}, refusal
	}
	return Parse(line)
}
