package screen

import (
	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A furnishing is what a page adds to the env that it and its dialogs are given.
type furnishing struct {
	keys keymap
	// These are zero unless the page is a fight's.
	fight   fightView
	library *combat.Library
}

func furnishingOf(e ui.Env) furnishing {
	f, _ := e.Furnishing.(furnishing)
	return f
}

func keysOf(e ui.Env) keymap { return furnishingOf(e).keys }

func fightOf(e ui.Env) fightView { return furnishingOf(e).fight }

func libraryOf(e ui.Env) *combat.Library { return furnishingOf(e).library }

func gameOf(e ui.Env) view.Game { return combat.Game(fightOf(e).board.System) }

// penOf words messages with the fight's names in their colours. The pen has no canvas to draw on.
func penOf(e ui.Env) pane.Pen { return pane.Pen{Lang: e.Language, Sides: fightOf(e).viewpoint.Sides} }
