package combat

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

// SightOf returns a test of whether an observer's sight reaches a place, given walls, doors, facing
// and light. It returns nil when the map does not decide what is in plain view.
func (s Snapshot) SightOf(observer view.ID) func(view.Point) bool {
	if game, ok := s.state.Game.(core.Surveyor); ok && s.state.Has(observer) {
		return game.SightOf(s.state, observer)
	}
	return nil
}
