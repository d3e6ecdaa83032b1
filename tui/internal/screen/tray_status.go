package screen

import (
	"fmt"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/chat"
	"engage/tui/internal/ui"
)

// A tracked is a number that both a chat's status lines and the tracker keep, by its field's key.
type tracked string

const (
	trackedHP      tracked = "hp"
	trackedErosion tracked = "erosion"
)

// trackedAs returns what a status line's label stands for, or "" for one that the tracker does not keep.
func trackedAs(label string) tracked {
	switch ui.Fold(strings.TrimSpace(label)) {
	case "hp", "生命", "生命值", "生命力":
		return trackedHP
	case "erosion", "encroachment", "侵蝕", "侵蝕率", "侵蝕値", "侵蝕值", "侵食", "侵食率", "侵食値", "侵蚀", "侵蚀率", "침식률":
		return trackedErosion
	}
	return ""
}

// isAboutTheSameAs reports whether other is a status line about the same number.
func (s slip) isAboutTheSameAs(other slip) bool {
	return other.Kind == chat.Change && other.Speaker == s.Speaker && trackedAs(other.Label) == trackedAs(s.Label)
}

// A correction brings one of the tracker's numbers into line with the chat's.
type correction struct {
	who      string
	number   tracked
	from, to int
}

// correction returns the edit that a status line calls for, and whether it calls for one.
func (s *fightState) correction(line slip) (correction, bool) {
	i := slices.IndexFunc(s.board.Combatants, func(c view.Combatant) bool { return slices.Contains(line.owners, c.Name) })
	if i < 0 || line.Kind != chat.Change {
		return correction{}, false
	}
	who := s.board.Combatants[i]
	c := correction{who: who.Name, number: trackedAs(line.Label), to: max(0, line.Total)}
	switch {
	case c.number == trackedHP && who.HP != nil:
		c.from = who.HP.Now
	case c.number == trackedErosion && who.Erosion != nil:
		c.from = who.Erosion.Rate
	default:
		return correction{}, false
	}
	return c, c.from != c.to
}

// command uses the GM's edits and not set, so that a fall or a threshold is noticed as usual.
func (c correction) command() (combat.Command, error) {
	verb, by := "heal", c.to-c.from
	switch {
	case c.number == trackedErosion:
		verb = "erode"
	case by < 0:
		verb, by = "hurt", -by
	}
	return combat.Parse(fmt.Sprintf("%s %s %d", verb, combat.Quote(c.who), by))
}
