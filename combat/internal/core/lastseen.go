package core

import (
	"slices"

	"engage/combat/view"
)

// A Look is what the players can see of an enemy whom they have located.
type Look struct {
	State    view.State  `json:"state"`
	Health   view.Health `json:"health"`
	Statuses []Status    `json:"statuses,omitempty"`
}

// Valid reports whether a look from a save is one that play could have stored.
func (l Look) Valid() bool {
	return l.State != "" && slices.Contains([]view.Health{view.Unhurt, view.Grazed, view.Wounded, view.Critical, view.Fallen}, l.Health)
}

func (l Look) equal(other Look) bool {
	return l.State == other.State && l.Health == other.Health && slices.EqualFunc(l.Statuses, other.Statuses, Status.equal)
}

// look returns how an enemy looks now.
func (s *State) look(u Unit) Look {
	c := u.Condition.Common()
	statuses := slices.DeleteFunc(slices.Clone(c.Statuses), func(status Status) bool { return status.Marker })
	return Look{State: c.State, Health: HealthOf(s.Game.HP(u)), Statuses: statuses}
}

// lastSeen returns how an enemy looked when the players last had it located.
func (s *State) lastSeen(u Unit) Look {
	if seen := u.Condition.Common().LastSeen; seen != nil {
		return *seen
	}
	return s.look(u)
}

// unlocated reports whether the combatant is an enemy whom the players know of, but have not located.
func (s *State) unlocated(id view.ID) bool {
	u := s.Unit(id)
	return u.ID != 0 && u.Side() == view.Enemy && !u.Hidden() && s.Game.Placed(s, id) == view.Unlocated
}

// staysUnlocated reports whether an enemy was unlocated before this command, and still is.
func (d *Draft) staysUnlocated(id view.ID) bool { return d.unlocated(id) && d.base.unlocated(id) }

// hideUnlocated keeps from the players whatever this command did to unlocated enemies.
func (d *Draft) hideUnlocated() {
	for _, u := range d.Units {
		if u.Condition.Common().LastSeen != nil || u != d.base.Unit(u.ID) {
			d.updateLastSeen(u)
		}
	}
	d.withholdUnlocatedNews()
}

// updateLastSeen stores how an unlocated enemy last looked, and clears that once the enemy is located
// or looks the same again.
func (d *Draft) updateLastSeen(u Unit) {
	var seen *Look
	if d.staysUnlocated(u.ID) {
		last := d.base.lastSeen(d.base.Unit(u.ID))
		last.Statuses = renumberTimers(last.Statuses, func(id view.ID) view.ID { return d.Unit(id).ID })
		last.Statuses = slices.DeleteFunc(last.Statuses, func(s Status) bool { return s.Of != 0 && !d.Has(s.Of) })
		if !last.equal(d.look(u)) {
			seen = &last
		}
	}
	if stored := u.Condition.Common().LastSeen; stored != seen && (stored == nil || seen == nil || !stored.equal(*seen)) {
		d.EditCondition(u.ID).Common().LastSeen = seen
	}
}

// sharedNews is Game.News for the lines that both games log.
var sharedNews = []string{"log.status_on", "log.status_off", "log.status_kept", "log.status_eased"}

// withholdUnlocatedNews removes unlocated enemies from the players' copy of each Game.News line.
func (d *Draft) withholdUnlocatedNews() {
	for i := len(d.log) - 1; i >= 0; i-- {
		e := d.log[i]
		if key := e.Message.Text; !public(e) || !slices.Contains(sharedNews, key) && !slices.Contains(d.Game.News, key) {
			continue
		}
		subjects := e.Message.Args[:1]
		if subjects[0].Kind == view.ListMessage {
			subjects = subjects[0].Args
		}
		rest := slices.DeleteFunc(slices.Clone(subjects), func(name view.Message) bool { return d.staysUnlocated(d.knownAs(name.Text)) })
		if len(rest) == len(subjects) {
			continue
		}
		lines := gmPart(e)
		if len(rest) > 0 {
			e.Message.Args = slices.Concat([]view.Message{view.List(rest...)}, e.Message.Args[1:])
			lines = slices.Insert(lines, 0, playersPart(e))
		}
		d.log = slices.Replace(d.log, i, i+1, lines...)
	}
}

// knownAs returns the combatant whom the players know by this name, or 0.
func (s *State) knownAs(name string) view.ID {
	for _, u := range s.Units {
		if !u.Hidden() && u.Sheet.Common().PublicName() == name {
			return u.ID
		}
	}
	return 0
}
