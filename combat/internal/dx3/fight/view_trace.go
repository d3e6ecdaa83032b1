package fight

import (
	"engage/combat/internal/core"
	"engage/combat/view"
)

func traceStep(t *core.Tracer) {
	damage := read(t.Before).tracePending(t)
	for _, line := range t.Lines {
		if line.Text == "dx3.log.because" { // It adds the working to another line.
			line = line.Arg(0)
		}
		switch who, object := line.Arg(0), line.Arg(1); line.Text {
		case "dx3.log.attacks", "dx3.log.attacks_with", "dx3.log.counters", "dx3.log.finishes":
			t.Aim(who, object, true)
		case "dx3.log.uses_on":
			t.Aim(who, line.Arg(2), false)
		case "dx3.log.dodges":
			t.Blow(who, view.Miss, view.Say("map.miss"))
		case "dx3.log.misses":
			t.Missed(who)
		case "dx3.log.loses", "dx3.log.pays", "dx3.log.unharmed":
			t.Harmed(who, object)
		case "dx3.log.hurt": // The players do not learn what an enemy loses, but they have heard the damage rolled.
			if label, ok := damage[who.Text]; ok {
				object = label
				delete(damage, who.Text)
			}
			t.Blow(who, view.Harm, object)
		case "dx3.log.regains", "dx3.log.rises":
			t.Healed(who, object)
		case "dx3.log.mended", "dx3.log.risen":
			t.Blow(who, view.Healing, view.Say("map.healed"))
		}
	}
}

// tracePending keeps an attack's lines on the map through all of its steps. If the damage has been rolled, it returns
// that as a label for each name that it may fall on.
func (f fight) tracePending(t *core.Tracer) map[string]view.Message {
	a := f.flow().Attack
	if a == nil {
		return nil
	}
	var targets []view.Message
	for _, target := range a.Targets {
		targets = append(targets, f.who(target.ID).Said())
	}
	t.Aim(f.who(a.By).Said(), view.List(targets...), !a.Harmless)
	if a.Damage == nil {
		return nil
	}
	for _, c := range a.Covers {
		targets = append(targets, f.who(c.By).Said())
	}
	damage := map[string]view.Message{}
	for _, name := range targets {
		damage[name.Text] = view.Say("map.damage", view.Number(*a.Damage))
	}
	return damage
}
