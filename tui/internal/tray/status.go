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
	trackedLois    Tracked = "lois"
	trackedSavings Tracked = "savings"
)

// labels holds what tables call each number, without an ending that only means "value", "rate" or "points".
var labels = map[Tracked][]string{
	trackedHP:      {"hp", "生命", "体力", "體力", "血量", "체력"},
	trackedErosion: {"erosion", "encroachment", "侵蝕", "侵食", "侵蚀", "浸蝕", "浸食", "浸蚀", "침식"},
	trackedLois:    {"lois", "ロイス", "露易丝", "露易絲", "露伊丝", "露伊絲", "로이스"},
	trackedSavings: {"savings", "財産", "財產", "财产", "재산"},
}

var labelEndings = []string{
	"", "率", "値", "值", "力", "点", "點", "数", "數", "点数", "點數", "p", "pt", "ポイント", "rate", "points", "률", "율", "치", "점", "포인트",
}

// TrackedAs returns what a status line's label stands for, or "" for one that the tracker does not keep.
func TrackedAs(label string) Tracked {
	label = strings.Join(strings.Fields(strings.ToLower(width.Fold.String(label))), "")
	label = strings.TrimPrefix(strings.TrimPrefix(strings.Trim(label, "【】()%"), "現在"), "残り")
	for number, names := range labels {
		for _, name := range names {
			if ending, ok := strings.CutPrefix(label, name); ok && slices.Contains(labelEndings, ending) {
				return number
			}
		}
	}
	return ""
}

// Name is what the screen calls the number.
func (t Tracked) Name() view.Message {
	if t == trackedSavings {
		return view.Say("tray.savings")
	}
	return view.Term("field", t)
}

// isAboutTheSameAs reports whether other is a status line about the same number.
func (s Slip) isAboutTheSameAs(other Slip) bool {
	return other.Kind == chat.Change && other.Speaker == s.Speaker && TrackedAs(other.Label) == TrackedAs(s.Label)
}

// A Correction brings one of the tracker's numbers into line with the chat's.
type Correction struct {
	who    string
	number Tracked
	From   int // the tracker's figure
	to     int // the chat's
	most   int // of savings
}

// Correction returns the edit that a status line calls for, and whether it calls for one.
func (s Slip) Correction(board view.Board) (Correction, bool) {
	i := slices.IndexFunc(board.Combatants, func(c view.Combatant) bool { return slices.Contains(s.Owners, c.Name) })
	if i < 0 || s.Kind != chat.Change {
		return Correction{}, false
	}
	who := board.Combatants[i]
	c := Correction{who: who.Name, number: TrackedAs(s.Label), to: max(0, s.Total)}
	savings := slices.IndexFunc(who.Counters, func(c view.Counter) bool { return c.Name == string(trackedSavings) })
	switch {
	case c.number == trackedHP && who.HP != nil:
		c.From = who.HP.Now
	case c.number == trackedErosion && who.Erosion != nil:
		c.From = who.Erosion.Rate
	case c.number == trackedLois && who.Erosion != nil && !who.Erosion.Uncounted:
		c.From = who.Erosion.Lois
	case c.number == trackedSavings && savings >= 0:
		c.From, c.most = who.Counters[savings].Now, who.Counters[savings].Max
	default:
		return Correction{}, false
	}
	return c, c.From != c.to
}

// difference says how the chat's figure and the tracker's have parted.
func (c Correction) difference() view.Message {
	return view.Say("tray.parted", view.Name(c.who), c.number.Name(), view.Number(c.to), view.Number(c.From))
}

// NeedsName reports whether only the GM can make the edit, because a count does not say which Lois has changed.
func (c Correction) NeedsName() bool { return c.number == trackedLois }

// Command returns hurt, heal or erode and not set, so that a fall or a threshold is noticed as usual.
func (c Correction) Command() (combat.Command, error) {
	verb, by := "heal", c.to-c.From
	switch {
	case c.NeedsName():
		return combat.Command{}, &view.Refusal{Message: view.Say("tray.which_lois")}
	case c.number == trackedSavings && c.to > c.most:
		return combat.Parse(fmt.Sprintf("set %s counters.savings %d", combat.Quote(c.who), c.to))
	case c.number == trackedSavings:
		return combat.Parse(fmt.Sprintf("adjust %s savings %+d", combat.Quote(c.who), by))
	case c.number == trackedErosion:
		verb = "erode"
	case by < 0:
		verb, by = "hurt", -by
	}
	return combat.Parse(fmt.Sprintf("%s %s %d", verb, combat.Quote(c.who), by))
}

// Parted describes the first figure on which the chat and the tracker differ. It passes over anyone who has a roll
// waiting, since that roll may be what brings the two together.
func (t Tray) Parted(board view.Board) view.Message {
	waiting := t.Waiting()
	for _, s := range waiting {
		edit, differs := s.Correction(board)
		theirRoll := func(other Slip) bool { return other.Kind != chat.Change && slices.Contains(other.Owners, edit.who) }
		if differs && !slices.ContainsFunc(waiting, theirRoll) {
			return edit.difference()
		}
	}
	return view.Message{}
}
