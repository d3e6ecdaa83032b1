package core

import (
	"math"
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// A Surveyor is a Game whose map can say what an observer sees.
type Surveyor interface {
	// SightOf returns nil when the map does not decide.
	SightOf(s *State, observer view.ID) func(view.Point) bool
	// UseLines is called for an encounter file that has terrain, once its options have been read.
	UseLines(d *Draft)
	// Metres is the distance between two combatants, with their heights.
	Metres(a, b Unit) float64
	// CopyStance gives a combatant who is not in a fight yet another's facing and height.
	CopyStance(to, from Unit)
}

// IsNowhere reports whether p only stands in for a place that the players do not know.
func (s *State) IsNowhere(p view.Point) bool { return s.isKnown && p == nowhere }

// Expose tells a preview of the next place at which a move gives the mover away.
func (c *Call) Expose(e view.Exposure) { c.preview.Exposures = append(c.preview.Exposures, e) }

// mentionsTerrain reports whether an encounter file, or one of its scenes, has the terrain key.
func mentionsTerrain(root *doc.Node) bool {
	has := func(n *doc.Node) bool { return n.Get("terrain") != nil }
	return has(root) || slices.ContainsFunc(listed(root.Get("scenes")), has)
}

// metres is the distance between two combatants, rounded up.
func (s *State) metres(a, b Unit) int {
	if game, ok := s.Game.(Surveyor); ok {
		return int(math.Ceil(game.Metres(a, b)))
	}
	return a.Condition.Common().At.Metres(b.Condition.Common().At)
}
