package horrorfight

import (
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// pointsGuide leads from the list of statuses to afflict.
func pointsGuide(name core.StatusName) func(*core.Guide, []string, bool) string {
	return func(g *core.Guide, bearers []string, on bool) string {
		line := "afflict " + core.QuoteAll(bearers, ", ") + " " + string(name) + " "
		if !on {
			return line + "0"
		}
		u := unitOf(g.Selected())
		return line + g.Number(view.Say("points.ask_number", view.Term("status", name)), strconv.Itoa(u.pointsOf(name)+1))
	}
}

// guideProne makes an edit, so that the GM can knock down or pick up anyone at no cost.
func guideProne(_ *core.Guide, bearers []string, on bool) string {
	return "set " + core.QuoteAll(bearers, ", ") + " prone " + strconv.FormatBool(on)
}
