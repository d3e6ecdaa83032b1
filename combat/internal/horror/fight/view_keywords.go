package fight

import "engage/combat/view"

// keywordParts words a weapon's keywords and its number of attacks (12.9, 12.11).
func (w weapon) keywordParts() (parts []view.Message) {
	add := func(has bool, m view.Message) {
		if has {
			parts = append(parts, m)
		}
	}
	add(w.Attacks > 1, view.Say("keyword.attacks", view.Number(w.Attacks)))
	add(w.Energy, view.Say("field.energy"))
	add(w.Stun, view.Say("field.stun"))
	add(w.Burst, view.Say("field.burst"))
	add(w.Bolt, view.Say("field.bolt"))
	add(w.Mighty, view.Say("field.mighty"))
	add(w.Bolt || w.Mighty, view.Say("label.ranked", view.Say("field.size"), view.Number(w.Size)))
	return parts
}

// flurryLines reminds the actor of the attacks that are paid for.
func (f fight) flurryLines(actor unit) []view.Message {
	w, paid := f.flurryWeapon(actor)
	if !paid {
		return nil
	}
	return []view.Message{view.Say("keyword.remind_attacks", view.Number(actor.ThisRound.Flurry.Left), w.said())}
}
