package tray

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/chat"
)

// A Tracked is a number that both a chat's status lines and the tracker keep, by its field's key.
type Tracked string

const (
	trackedHP      Tracked = "hp"
	trackedErosion Tracked = "erosion"
)

// TrackedAs returns what a status line's label stands for, or "" for one that the tracker does not keep.
func TrackedAs(label string) Tracked {
	switch strings.ToLower(width.Fold.String(strings.TrimSpace(label))) {
	case "hp", "生命", "生命值", "生命力":
		return trackedHP
	case "erosion", "encroachment", "侵蝕", "侵蝕率", "侵蝕値", "侵蝕值", "侵食", "侵食率", "侵食値", "侵蚀", "侵蚀率", "침식률":
		return trackedErosion
	}
	return ""
}

// isAboutTheSameAs reports whether other is a status line about the same number.
func (s Slip) isAboutTheSameAs(other Slip) bool {
	return other.Kind == chat.Change && other.Speaker == s.Speaker && TrackedAs(other.Label) == TrackedAs(s.Label)
}

// A Correction brings one of the tracker's numbers into line with the chat's.
type Correction struct {
	who      string
	number   Tracked
	From, to int
}

// Correction returns the edit that a status line calls for, and whether it calls for one.
func (s Slip) Correction(board view.Board) (Correction, bool) {
	i := slices.IndexFunc(board.Combatants, func(c view.Combatant) bool { return slices.Contains(s.Owners, c.Name) })
	if i < 0 || s.Kind != chat.Change {
		return Correction{}, false
	}
	who := board.Combatants[i]
	c := Correction{who: who.Name, number: TrackedAs(s.Label), to: max(0, s.Total)}
	switch {
	case c.number == trackedHP && who.HP != nil:
		c.From = who.HP.Now
	case c.number == trackedErosion && who.Erosion != nil:
		c.From = who.Erosion.Rate
	default:
		return Correction{}, false
	}
	return c, c.From != c.to
}

// Command returns hurt, heal or erode and not set, so that a fall or a threshold is noticed as usual.
func (c Correction) Command() (combat.Command, error) {
	verb, by := "heal", c.to-c.From
	switch {
	case c.number == trackedErosion:
		verb = "erode"
	case by < 0:
		verb, by = "hurt", -by
	}
	return combat.Parse(fmt.Sprintf("%s %s %d", verb, combat.Quote(c.who), by))
}
