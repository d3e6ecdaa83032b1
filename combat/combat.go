// Package combat is the state machine of a fight, for Double Cross 3rd and Infinite Horror.
//
// A Snapshot is a fight at one moment and never changes. Apply takes a snapshot and a Command and
// returns the next snapshot with its log entries, or a refusal; it has no I/O, clock or global
// randomness. A Fight strings snapshots into a history with undo, and saves it as it is played.
//
// A refused command is a *view.Refusal, and a faulty file is a view.Problems.
package combat

import (
	"sync"

	"engage/combat/internal/core"
	dx3fight "engage/combat/internal/dx3/fight"
	horrorfight "engage/combat/internal/horror/fight"
	"engage/combat/view"
)

// described is the one place that lists the games.
var described = sync.OnceValue(func() []*core.Game {
	all := []*core.Game{dx3fight.New(), horrorfight.New()}
	owners := map[string]view.System{}
	for _, game := range all {
		game.Foreign = owners // consulted only for a verb that the game lacks
		for _, verb := range game.Verbs {
			owners[verb.Name] = game.System
		}
	}
	return all
})

// games holds the games by name.
var games = sync.OnceValue(func() map[view.System]*core.Game {
	byName := map[view.System]*core.Game{}
	for _, game := range described() {
		byName[game.System] = game
	}
	return byName
})

// Systems lists the games.
func Systems() (systems []view.System) {
	for _, game := range described() {
		systems = append(systems, game.System)
	}
	return systems
}

// Game returns a game's features. An unknown game has none.
func Game(system view.System) view.Game {
	if game, known := games()[system]; known {
		return game.Game
	}
	return view.Game{}
}

// Apply carries out a command. If it is refused, Apply returns s itself and a *view.Refusal.
// Undo, redo, amend and reloading from a file need more than a snapshot: see Fight.Do.
func Apply(s Snapshot, c Command) (Snapshot, []view.Entry, error) {
	result, refusal := core.Apply(s.state, c.parsed)
	if refusal != nil {
		return s, nil, refusal
	}
	return Snapshot{result.State}, result.Log, nil
}

// SystemWith returns the first game that has a feature, or "" if none has.
func SystemWith(feature func(view.Game) bool) view.System {
	for _, game := range described() {
		if feature(game.Game) {
			return game.System
		}
	}
	return ""
}
