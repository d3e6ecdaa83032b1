package export

import (
	"slices"

	"engage/combat/view"
)

// A blow is an attack and what came of it, or harm that nobody dealt. Its sentences are written again as each
// line of the log adds to it.
type blow struct {
	by, means view.Message
	targets   []view.Message
	damage    view.Message // what was rolled, which is all that the players know of an enemy's loss
	victims   []victim
	settled   int // the step in which it landed or missed; later harm is not its doing

	deed, result *sentence // either may be nil
	unbroken     bool      // nothing was told between the two, so one sentence may do for both
}

// A victim is someone whom a blow was meant for or reached.
type victim struct {
	name view.Message
	fate fate
	// loss is how much harm was done, and health is the word for what is left. The audience knows one or the other.
	loss, health view.Message
}

// A fate is what a blow did to one victim. It is the last word of two phrases: story.blow.* and story.fate.*.
type fate string

const (
	dodged   fate = "dodged"
	unharmed fate = "unharmed"
	harmed   fate = "harmed"
	hurt     fate = "hurt"
	felled   fate = "felled"
	killed   fate = "killed"
)

// fates are in the order that a sentence tells them, with the worst last.
var fates = []fate{dodged, unharmed, harmed, hurt, felled, killed}

// readBlow reports whether m is part of a blow, and if so tells it.
func (t *teller) readBlow(m view.Message) bool {
	who := m.Arg(0)
	switch m.Text {
	case "dx3.log.attacks", "dx3.log.attacks_with", "horror.log_attacks_with":
		t.attack(who, m.Arg(1), combo(m.Arg(2)))
	case "horror.log_attacks":
		if t.blow == nil || t.blow.deed == nil || t.blow.deed.first != t.now { // A burst logs each of its targets so.
			t.attack(who, m.Arg(1), view.Message{})
		}
	case "horror.log_casts":
		t.attack(who, m.Arg(2), combo(m.Arg(1)))
	case "keyword.log_bursts":
		t.attack(who, m.Arg(1), view.Say("story.burst"))
	case "dx3.log.counters":
		t.attack(who, m.Arg(1), view.Say("story.counter"))
	case "dx3.log.damage":
		if t.blow != nil {
			t.blow.damage = view.Say("story.rolled", m.Arg(1))
		}
	case "dx3.log.misses", "horror.log_misses", "horror.log_astray":
		if t.blow == nil || t.blow.deed == nil {
			return false
		}
		t.settle()
	case "dx3.log.cancelled", "dx3.log.dropped":
		t.blow = nil
		return false
	case "dx3.log.dodges":
		if t.blow == nil {
			return false
		}
		t.blow.befall(victim{name: who, fate: dodged})
		t.tellResult()
	case "dx3.log.unharmed", "horror.log_unharmed":
		t.land(victim{name: who, fate: unharmed})
	case "dx3.log.hurt":
		t.land(victim{name: who, fate: hurt, health: m.Arg(1)})
	case "dx3.log.loses", "horror.log_takes":
		switch {
		case m.Arg(1).Number == 0:
			t.land(victim{name: who, fate: unharmed})
		case m.Text == "dx3.log.loses":
			t.land(victim{name: who, fate: harmed, loss: view.Say("story.damage", m.Arg(1))})
		default:
			t.land(victim{name: who, fate: harmed, loss: view.Say("story.wounds", m.Arg(1), m.Arg(2))})
		}
	case "dx3.log.falls", "dx3.log.dies", "horror.log_falls":
		if m.Text == "dx3.log.dies" || m.Arg(1).Text == "state.dead" {
			t.land(victim{name: who, fate: killed})
		} else {
			t.land(victim{name: who, fate: felled})
		}
		t.blow.result.event = view.FallEvent
		t.blow.retell()
	default:
		return false
	}
	return true
}

// combo words the weapon and powers of an action.
func combo(parts view.Message) view.Message {
	if parts.IsZero() {
		return parts
	}
	return view.Say("story.combo", chain("story.plus", items(parts)))
}

// with words the means of an action for a blank that may stay empty.
func with(means view.Message) view.Message {
	if means.IsZero() {
		return means
	}
	return view.Say("story.with", means)
}

func (t *teller) attack(by, targets, means view.Message) {
	approach := t.latest()
	t.blow = &blow{by: by, means: means, targets: items(targets), deed: t.say(view.Message{})}
	if approach.key == "story.move.up" && same(and(approach.who), view.List(by)) && holds(items(targets), approach.detail) {
		approach.message, t.blow.deed.first, t.blow.by = view.Message{}, approach.first, view.Say("story.closing", by)
	}
	t.blow.retell()
}

// land tells what harm did to someone. Harm that no attack is waiting for is a blow of its own.
func (t *teller) land(v victim) {
	if t.blow == nil || t.blow.settled != 0 && t.blow.settled != t.now {
		t.paused = t.latest().last != t.now
		t.blow = &blow{}
	}
	t.blow.befall(v)
	t.settle()
}

func (t *teller) settle() {
	t.blow.settled = t.now
	t.tellResult()
}

// tellResult moves the blow's result to the end of the story so far, unless it has been told in this step.
func (t *teller) tellResult() {
	b := t.blow
	if b.result == nil || b.result.last != t.now {
		b.unbroken = t.latest() == b.deed || b.unbroken && t.latest() == b.result
		if b.result != nil {
			b.result.message = view.Message{}
		}
		b.result = t.say(view.Message{})
	}
	b.retell()
}

// befall records a victim's latest fate, and keeps the loss that led to it.
func (b *blow) befall(v victim) {
	i := slices.IndexFunc(b.victims, func(known victim) bool { return same(known.name, v.name) })
	switch {
	case i < 0:
		b.victims = append(b.victims, v)
	case v.fate == felled || v.fate == killed:
		b.victims[i].fate, b.victims[i].health = v.fate, view.Message{}
	case b.victims[i].fate == dodged:
		b.victims[i] = v
	default: // Harm that comes on top of other harm is told by itself, so that no number is lost.
		b.victims = append(b.victims, v)
	}
}

// brought reports whether the blow has left someone down or dead.
func (b *blow) brought(name view.Message) bool {
	return slices.ContainsFunc(b.victims, func(v victim) bool { return same(v.name, name) && (v.fate == felled || v.fate == killed) })
}

func (b *blow) retell() {
	if b.deed != nil {
		b.deed.message = view.Say("story.attacks", b.by, and(b.targets), with(b.means))
	}
	if b.result == nil {
		return
	}
	b.result.message = b.results()
	if b.deed == nil {
		return
	}
	b.deed.last = b.result.last
	if whole := b.whole(); b.unbroken && !whole.IsZero() {
		b.deed.message, b.deed.event, b.result.message = whole, b.result.event, view.Message{}
	}
}

// whole tells the attack and its result in one sentence, if all of its targets and nobody else fared alike.
func (b *blow) whole() view.Message {
	if len(b.victims) == 0 {
		return view.Say("story.blow.missed", b.by, and(b.targets), with(b.means))
	}
	v := b.victims[0]
	if len(b.victims) != len(b.targets) || slices.ContainsFunc(b.victims, func(o victim) bool { return !o.faresAs(v) || !holds(b.targets, o.name) }) {
		return view.Message{}
	}
	m := view.Say("story.blow."+string(v.fate), b.by, and(b.targets), with(b.means), view.Number(len(b.targets)), v.detail())
	switch {
	case v.fate == dodged || v.fate == harmed:
		return m
	case v.loss.IsZero() || len(b.victims) > 1:
		return aside(m, b.damage)
	}
	return aside(m, v.loss)
}

// results tells what became of each victim, with those who fared alike together.
func (b *blow) results() view.Message {
	if len(b.victims) == 0 {
		return view.Say("story.fate.missed")
	}
	var clauses []view.Message
	for _, f := range fates {
		for i, v := range b.victims {
			if v.fate != f || slices.ContainsFunc(b.victims[:i], v.faresAs) {
				continue
			}
			var alike []view.Message
			for _, other := range b.victims {
				if other.faresAs(v) {
					alike = append(alike, other.name)
				}
			}
			clauses = append(clauses, sayOfAll("story.fate."+string(f), alike, v.detail()))
		}
	}
	if v := b.victims[0]; len(b.victims) == 1 && v.fate != harmed {
		return aside(clauses[0], v.loss)
	}
	return chain("story.also", clauses)
}

func (v victim) faresAs(other victim) bool {
	return v.fate == other.fate && same(v.detail(), other.detail())
}

// detail fills the last blank of a fate's phrases.
func (v victim) detail() view.Message {
	if v.fate == harmed {
		return v.loss
	}
	return v.health
}
