package core

import (
	"slices"
	"strings"

	"engage/combat/view"
)

// ModStat is what a modifier changes.
type ModStat string

// A Mod is a timed modifier.
type Mod struct {
	Stat   ModStat `json:"stat"`
	Amount int     `json:"amount"`
	Timer  Timer   `json:"timer"`
	// Late marks one that counts only after the stat's floor has been applied.
	Late bool `json:"late,omitempty"`
	// Flag marks one that has no amount. Its stat is one of the game's Flags.
	Flag bool `json:"flag,omitempty"`
	// Only holds the words that limit what it counts for. It is never edited in place.
	Only []string `json:"only,omitempty"`
	From string   `json:"from,omitempty"` // the power that gave it

	page int // where a save holds it: see pages.go
}

// The stats that do not add up as the others do.
const (
	Critical      ModStat = "critical"       // less is better
	CriticalFloor ModStat = "critical_floor" // a value, not a change; the lowest holds
)

// AgainstMark starts a stat that changes the numbers of the bearer's opponents.
const AgainstMark = "against_"

// Harmful reports whether the modifier works against its bearer.
func (m Mod) Harmful() bool {
	stat, theirs := strings.CutPrefix(string(m.Stat), AgainstMark)
	return !m.Flag && (m.Amount < 0) != (ModStat(stat) == Critical) != theirs
}

// Said words the modifier without its time.
func (m Mod) Said() view.Message {
	said := view.Term("mod", m.Stat)
	switch {
	case m.Flag:
	case m.Amount < view.ToZero/2: // other bonuses may have been added to it
		said = view.Say("label.to_zero", said)
	case m.Stat == "reduce" && m.Amount >= view.Unbounded:
		said = view.Say("label.all_damage")
	case m.Stat == CriticalFloor:
		said = view.Say("label.ranked", said, view.Number(m.Amount))
	default:
		said = view.Say("label.mod", said, view.Number(m.Amount))
	}
	if len(m.Only) > 0 {
		said = view.Say("label.only", said, SayFilter(m.Only))
	}
	if m.From != "" {
		said = view.Say("label.from", said, view.Text(m.From))
	}
	return said
}

// Mod adds up the combatant's modifiers to a stat.
func (c *Condition) Mod(stat ModStat) int {
	sum := 0
	for _, m := range c.Mods {
		if m.Stat == stat {
			sum += m.Amount
		}
	}
	return Clamp(sum)
}

// Modify gives a combatant a modifier.
func (d *Draft) Modify(id view.ID, m Mod) {
	d.EditCondition(id).Common().AddMod(m)
	if !d.Quiet {
		d.LogAbout(id, view.Say("log.mod_on", d.Unit(id).Said(), m.Said(), d.sayTimer(m.Timer)), view.Message{})
	}
}

// DropMods takes away the modifiers that pass the test, and logs each.
func (d *Draft) DropMods(id view.ID, test func(Mod) bool) {
	mods := d.Unit(id).Condition.Common().Mods
	if !slices.ContainsFunc(mods, test) {
		return
	}
	for _, m := range mods {
		if test(m) && !d.Quiet {
			d.LogAbout(id, view.Say("log.status_off", d.Unit(id).Said(), m.Said()), view.Message{})
		}
	}
	c := d.EditCondition(id).Common()
	c.Mods = slices.DeleteFunc(c.Mods, test)
}

// TagMark starts a filter's word that is a user's own tag. The game's words have none.
const TagMark = "#"

// SayFilter words what a modifier is limited to.
func SayFilter(only []string) view.Message {
	list := view.List()
	for _, word := range only {
		family, speciality, has := strings.Cut(word, ":")
		switch tag, isTag := strings.CutPrefix(word, TagMark); {
		case isTag:
			list.Args = append(list.Args, view.Text(tag))
		case has:
			list.Args = append(list.Args, view.Say("label.aimed", view.Term("only", family), view.Text(speciality)))
		default:
			list.Args = append(list.Args, view.Term("only", word))
		}
	}
	return list
}
