package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// manoeuvres are the verbs of Infinite Horror that share one key, which lists them.
var manoeuvres = []string{"charge", "allout", "aim", "parry", "delay", "drop", "stand"}

const manoeuvresBinding = "manoeuvres"

// manoeuvreMenu puts the one that the prompt offers first, and those that are not possible last.
func manoeuvreMenu(e env) action {
	var offered, possible, barred menu
	for _, option := range e.fight.Snapshot.Menu(e.fight.selected) {
		if !slices.Contains(manoeuvres, option.Verb) {
			continue
		}
		it := item{label: pane.Words(e.lang.Say(option.Label), canvas.Plain), detail: e.lang.Say(view.Term("help", option.Verb)), alias: option.Verb}
		into := &possible
		if option.Refusal != nil {
			into, it.barred = &barred, e.lang.Say(option.Refusal.Message)
		} else if slices.ContainsFunc(e.fight.offers, func(o offer) bool { return o.Verb == option.Verb }) {
			into = &offered
		}
		into.add(it, takeOffer{offerOf(option), 0})
	}
	all := menu{slices.Concat(offered.items, possible.items, barred.items), slices.Concat(offered.actions, possible.actions, barred.actions)}
	return open{all.picker(e.t("hint.manoeuvres"))}
}

// keyOfOffer is the key that takes an offer of the prompt, or that lists it first.
func (m keymap) keyOfOffer(o offer) string {
	if slices.Contains(manoeuvres, o.Verb) {
		return m.keyFor(manoeuvresBinding, false)
	}
	return m.keyFor(o.bindingName(), true)
}
