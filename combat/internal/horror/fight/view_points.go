package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func sayAttributes(list []attribute) view.Message {
	said := make([]view.Message, len(list))
	for i, a := range list {
		said[i] = view.Term("field", a)
	}
	return view.List(said...)
}

// sayAttribute words an attribute with its number, or with the mark of an absent one.
func (u unit) sayAttribute(a attribute) view.Message {
	if u.lacks(a) {
		return view.Say("label.ranked", view.Term("field", a), view.Text(absentMark))
	}
	return view.Say("label.ranked", view.Term("field", a), view.Number(u.attribute(a)))
}

// summary is empty for a weapon or a power that inflicts nothing.
func (a affliction) summary() (parts []view.Message) {
	for _, d := range a.Doses {
		parts = append(parts, d.status().Said())
	}
	if len(parts) == 0 {
		return nil
	}
	if a.Save == noSave {
		parts = append(parts, view.Say("points.no_save"))
	} else if a.Save != "" {
		parts = append(parts, view.Say(a.Save.purpose()))
	}
	if a.Stacks {
		parts = append(parts, view.Say("field.stacks"))
	}
	return parts
}

func (u unit) sayPastDouble(kind *pointKind) view.Message {
	return view.Say("points.past_double", u.Said(), dose{kind.name, u.pointsOf(kind.name)}.status().Said(), view.Number(u.severeAt(kind)))
}

// pointLines words what each kind of points does to the unit and when it turns severe, and the dice
// of saves that the sheet adds to.
func (u unit) pointLines() (lines []view.Message) {
	for kind, n := range u.points {
		m := view.Say("label.aimed", dose{kind.name, n}.status().Said(), view.Term("effect", kind.name))
		if kind.severe != "" {
			m = view.Say("points.detail_severe", m, view.Term("status", kind.severe), view.Number(u.severeAt(kind)))
		}
		lines = append(lines, m)
	}
	var extra []view.Message
	for _, s := range saves {
		if dice := u.Saves[s]; dice != 0 {
			extra = append(extra, view.Say("label.mod", view.Say(s.purpose()), view.Number(dice)))
		}
	}
	if len(extra) > 0 {
		lines = append(lines, view.List(extra...))
	}
	return lines
}

// pointReminders words what the tracker leaves to the GM.
func (u unit) pointReminders() (lines []view.Message) {
	var unplayed []view.Message
	for kind, n := range u.points {
		if kind.leftToGM {
			unplayed = append(unplayed, view.Say("points.with_effect", dose{kind.name, n}.status().Said(), view.Term("effect", kind.name)))
		}
		if u.Is(kind.severe) && !slices.Contains(playedSevere, kind.severe) {
			unplayed = append(unplayed, view.Term("status", kind.severe))
		}
		if u.pastDouble(kind) {
			lines = append(lines, u.sayPastDouble(kind))
		}
	}
	if len(unplayed) > 0 {
		lines = append(lines, view.Say("points.remind_yours", u.Said(), view.List(unplayed...)))
	}
	return lines
}

// likeliestManoeuvre returns the verb of the one manoeuvre that the prompt offers the actor, or "".
func (f fight) likeliestManoeuvre(actor unit) string {
	fl := f.flow()
	if actor.Is(prone) && fl.payment(moveAction) != "" {
		return "stand"
	}
	switch {
	case !fl.hasStandard():
		return ""
	case actor.Is(grappled):
		return "escape"
	case !actor.Is(held) && slices.ContainsFunc(f.victimsOf(actor), func(victim unit) bool { return !victim.pinned() }):
		return "grapple"
	case actor.IsCard():
		return ""
	}
	var nearest unit
	for u := range f.all {
		if u.up() && u.opposes(actor) && (nearest.id == 0 || actor.metresTo(u) < actor.metresTo(nearest)) {
			nearest = u
		}
	}
	if nearest.id == 0 {
		return ""
	}
	verbs := []string{"allout", "charge"}
	if actor.usualWeapon().takesAim() {
		verbs = []string{"aim"}
	}
	if len(actor.burstWeapons()) > 0 {
		verbs = slices.Insert(verbs, 0, "burst")
	}
	for _, verb := range verbs {
		if core.Vet(&f.State, verb+" "+nearest.quoted()) == nil {
			return verb
		}
	}
	return ""
}
