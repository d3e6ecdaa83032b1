package combat

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

// Nudges says which players are awaited, and what each would give a dice bot. It is worked out from
// Known, so it can be read out to the table.
func (s Snapshot) Nudges() []view.Nudge { return s.state.Game.Nudges(core.Known(s.state)) }
