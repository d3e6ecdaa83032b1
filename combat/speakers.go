package combat

import "engage/combat/internal/core"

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
