package core

import (
	"slices"
	"strings"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// A ManagedKind is a status that only a game's own rules and verbs put on and take off. The status command and a file's
// statuses treat its name as any other word, and so make a marker of it.
type ManagedKind struct {
	Name    StatusName
	Harmful bool
	// Unlisted keeps it out of the snapshot JSON.
	Unlisted bool
	// Guide, if it is set, puts it in the list of statuses. It returns the command that gives it to the
	// bearers, or lifts it.
	Guide func(g *Guide, bearers []string, on bool) string
}

func (g *Game) managed(name StatusName) (ManagedKind, bool) {
	if i := slices.IndexFunc(g.Managed, func(kind ManagedKind) bool { return kind.Name == name }); i >= 0 {
		return g.Managed[i], true
	}
	return ManagedKind{}, false
}

func (s *State) statusView(status Status) view.Status {
	game := s.Game
	v := view.Status{Code: s.statusCode(status), Label: s.SayStatus(status), Left: s.sayTimer(status.Timer)}
	if !status.Managed {
		kind, _ := game.status(string(status.Name))
		v.Harmful = kind.Harmful
		return v
	}
	kind, _ := game.managed(status.Name)
	v.Harmful = kind.Harmful
	if kind.Unlisted {
		v.Code = ""
	}
	return v
}

// managedStatuses lists the statuses that the game's rules have put on the combatant.
func (c *Condition) managedStatuses() []Status {
	return slices.DeleteFunc(slices.Clone(c.Statuses), func(s Status) bool { return !s.Managed })
}

// cautionManaged warns that lifting a word leaves the managed status of that name on.
func (c *Call) cautionManaged(bearers []view.ID, lifted Status) {
	for _, id := range bearers {
		u := c.Unit(id)
		if _, bears := u.Condition.Common().Bears(lifted); bears {
			continue
		}
		for _, s := range u.Condition.Common().managedStatuses() {
			if words.Means(string(lifted.Name), s.Name) {
				c.Caution(view.Say("marker.managed", u.Said(), s.Said()))
			}
		}
	}
}

// cautionLookalike warns that a marker which reads like a managed status, as pain:3 does, has none of its effects.
func (c *Call) cautionLookalike(marker Status) {
	name, _ := CutStatus(string(marker.Name))
	name = strings.TrimRight(words.Fold(name), "0123456789")
	for _, kind := range c.Game.Managed {
		if words.Means(name, kind.Name) && kind.Guide != nil {
			c.Caution(view.Say("marker.lookalike", marker.Said(), view.Term("status", kind.Name)))
		}
	}
}

// In the list of statuses, the answer for a managed status is one of these prefixes and its name.
const (
	giveManaged = "give "
	liftManaged = "lift "
)

// managedChoices offers the managed statuses that have a guide.
func (g *Guide) managedChoices(bearers []Unit) (lift, give []view.Choice) {
	for _, kind := range g.Game.Managed {
		if kind.Guide == nil {
			continue
		}
		name := view.Term("status", kind.Name)
		if slices.ContainsFunc(bearers, func(u Unit) bool { return u.Condition.Common().Is(kind.Name) }) {
			lift = append(lift, view.Choice{Value: liftManaged + string(kind.Name), Label: view.Say("choice.lift", name)})
		}
		give = append(give, view.Choice{Value: giveManaged + string(kind.Name), Label: name, Detail: view.Term("effect", kind.Name)})
	}
	return lift, give
}

// guideManaged goes on from an answer that managedChoices offered. It reports false for any other.
func (g *Guide) guideManaged(bearers []string, answer string) (line string, ok bool) {
	for _, kind := range g.Game.Managed {
		if on := answer == giveManaged+string(kind.Name); kind.Guide != nil && (on || answer == liftManaged+string(kind.Name)) {
			return kind.Guide(g, bearers, on), true
		}
	}
	return "", false
}
