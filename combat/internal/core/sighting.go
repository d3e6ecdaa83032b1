package core

import "engage/combat/view"

// isUnmet reports whether the combatant is on the scene, but the players do not know because no PC has located it.
func (u Unit) isUnmet() bool { return u.Condition.Common().Unmet && u.Condition.Common().Present() }

// isLocated reports whether the combatant is on the scene, and the players can tell that it is.
func (s *State) isLocated(id view.ID) bool {
	u := s.Unit(id)
	return u.ID != 0 && u.Condition.Common().Present() && (!s.Game.Detection || s.Game.Placed(s, id) != view.Unlocated)
}

// meetIfLocated makes an unmet combatant known to the players, if it is now located or is no longer an enemy.
func (d *Draft) meetIfLocated(id view.ID) {
	if u := d.Unit(id); u.Condition.Common().Unmet && (u.Side() != view.Enemy || d.isLocated(id)) {
		d.Sight(id)
	}
}

// Sight notes that a PC has an enemy located at this point of the command, so that it stays known for
// the scene. The caller tells the players, in a line that may now name it.
func (d *Draft) Sight(id view.ID) {
	if d.Setup.Building && d.Unit(id).Side() == view.Enemy {
		return
	}
	d.noteTold(id, true)
	if d.Unit(id).Condition.Common().Unmet {
		d.EditCondition(id).Common().Unmet = false
		d.numberForPlayers()
	}
}

// endBuilding lets the PCs look round, just before the first step of play (12.17). They get no look at a scene that the step closes.
func (c *Call) endBuilding() {
	if !c.Setup.Building || c.verb.Group != view.FlowGroup && c.verb.Group != view.ActionGroup {
		return
	}
	c.EditSetup().Building = false
	if !c.Quiet && c.verb.Name != "scene" {
		c.survey()
		c.LogSightings()
	}
}

// InSight reports whether the players' latest news of an enemy is that they have located it.
func (d *Draft) InSight(id view.ID) bool {
	if located, ok := d.told[id]; ok {
		return located
	}
	return d.base.isLocated(id)
}

func (d *Draft) noteTold(id view.ID, located bool) {
	if d.told == nil {
		d.told = map[view.ID]bool{}
	}
	d.told[id] = located
}

// LogSightings tells the players which enemies they have located or lost, as far as no other line has (12.15).
func (d *Draft) LogSightings() {
	if !d.Game.Detection {
		return
	}
	var sighted, lost []view.ID
	for _, u := range d.Units {
		if u.Side() != view.Enemy || !u.Condition.Common().Present() {
			continue
		}
		switch now, before := d.isLocated(u.ID), d.InSight(u.ID); {
		case now && (!before || u.Condition.Common().Unmet):
			d.Sight(u.ID)
			sighted = append(sighted, u.ID)
		case before && !now:
			d.noteTold(u.ID, false)
			lost = append(lost, u.ID)
		}
	}
	if _, known := d.SaidAll(sighted); !known.IsZero() {
		d.Log("log.sighted", known)
	}
	if _, known := d.SaidAll(lost); !known.IsZero() {
		d.Log("log.lost", known)
	}
}
