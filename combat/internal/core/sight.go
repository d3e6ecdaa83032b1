package core

import "engage/combat/view"

// A Surveyor is a Game whose map can say what an observer sees.
type Surveyor interface {
	// SightOf returns nil when the map does not decide.
	SightOf(s *State, observer view.ID) func(view.Point) bool
}

// IsNowhere reports whether p only stands in for a place that the players do not know.
func (s *State) IsNowhere(p view.Point) bool { return s.isKnown && p == nowhere }
