package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

func traceStep(t *core.Tracer) {
	for _, line := range t.Lines {
		if line.Text == "horror.log_wounds" { // It adds the wound track to another line.
			line = line.Arg(0)
		}
		switch who, object := line.Arg(0), line.Arg(1); line.Text {
		case "horror.log_attacks", "horror.log_attacks_with", "keyword.log_bursts", "grapple.log_grabs":
			t.Aim(who, object, true)
		case "horror.log_casts":
			t.Aim(who, line.Arg(2), false)
			t.Blast(line.Arg(2))
		case "horror.log_misses", "horror.log_astray":
			t.Missed(who)
		case "horror.log_takes", "horror.log_unharmed":
			t.Harmed(who, object)
		case "horror.log_heals", "blocks.log_regenerates":
			t.Healed(who, object)
		}
	}
}

func wayOn(s *core.State, from, to view.Point) ([]view.Point, bool) { return read(s).way(from, to) }

// showArea tells a preview whom an area power would catch. It leaves out an enemy whose place the players know only roughly.
func (f fight) showArea(c *core.Call, caster unit, centre aim, radius int) {
	area := view.Area{Centre: centre.at, Radius: radius}
	for _, u := range f.inArea(centre, radius) {
		switch {
		case !u.opposes(caster):
			area.Friends = append(area.Friends, u.Name)
		case !f.IsStandIn(u.id) || f.Game.Placed(&f.State, u.id) == view.Precise:
			area.Foes = append(area.Foes, u.Name)
		}
	}
	c.Area(area)
}
