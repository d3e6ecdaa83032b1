package core

import (
	"cmp"
	"slices"

	"engage/combat/view"
)

// addPlayersNames notes what the players call each of the GM's combatants, and its engagement.
func (s *State) addPlayersNames(all []view.Combatant) {
	letters := s.tableLetters(all)
	for i, u := range s.Units {
		c := &all[i]
		if theirs := u.Sheet.Common().PublicName(); theirs != c.Name && !u.Hidden() {
			c.KnownAs = theirs
		}
		if c.Engagement != "" {
			c.TableLetter = letters[*c.At]
		}
	}
}

// TableLetters returns the letter of the engagement at each place, as view.Combatant has it.
func (s *State) TableLetters() map[view.Point]string { return s.tableLetters(combatants(s)) }

func (s *State) tableLetters(all []view.Combatant) map[view.Point]string {
	var places []view.Point
	for _, c := range all {
		if c.Engagement != "" {
			places = append(places, *c.At)
		}
	}
	if len(places) == 0 {
		return nil
	}
	letters := map[view.Point]string{}
	for _, f := range s.stateShownToPlayers().withoutHidden().publicFigures() {
		if f.Engagement != "" {
			letters[*f.At] = f.Engagement
		}
	}
	slices.SortFunc(places, leftToRight)
	for _, at := range places {
		if letters[at] == "" {
			letters[at] = Letter(len(letters))
		}
	}
	return letters
}

func leftToRight(a, b view.Point) int { return cmp.Or(a.X-b.X, a.Y-b.Y) }
