package screen

import (
	"slices"
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

func findMenu(e ui.Env) ui.Action {
	var m ui.Menu
	pen, board := penOf(e), fightOf(e).board
	order := slices.Clone(board.Order)
	for i := range board.Combatants { // those off the scene come last
		if !slices.Contains(board.Order, i) {
			order = append(order, i)
		}
	}
	for _, i := range order {
		c := board.Combatants[i]
		m.Add(ui.Item{Label: pen.Say(view.Name(c.Name), canvas.Plain), Detail: ui.Plain(pen.Marks(&c.Figure, c.Secret || c.Unmet))}, selectCombatant(c.ID))
	}
	return ui.Open(m.Picker(e.T("key.find")))
}

// amendMenu lists the latest steps, and puts the chosen one on the command line to be corrected.
func (p *fightPage) amendMenu(e ui.Env) ui.Action {
	const most = 500
	var m ui.Menu
	var logs [][]view.Entry
	for n := fightOf(e).Steps; n > max(0, fightOf(e).Steps-most); n-- {
		step, err := p.log.read(n)
		if err != nil {
			return ui.Fail(err)
		}
		logs = append(logs, step.Log)
		m.Add(ui.Item{Key: strconv.Itoa(n), Label: pane.Words(step.Command, canvas.Plain)}, openCommandLine("amend "+strconv.Itoa(n)+" "+step.Command))
	}
	if len(logs) == 0 {
		return e.Warn("history.no_steps")
	}
	list, pen := m.TallPicker(e.T("screen.amend")), penOf(e)
	list.Notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			for _, e := range logs[i] {
				if e.ShownTo(false) {
					lines = append(lines, pen.Say(e.Message, canvas.Plain))
				}
			}
		}
		return lines
	}
	return ui.Open(list)
}

// manoeuvres are the verbs of Infinite Horror that share one key, which lists them.
var manoeuvres = []string{"charge", "allout", "burst", "grapple", "escape", "release", "aim", "parry", "delay", "drop", "stand"}

const manoeuvresBinding = "manoeuvres"

// manoeuvreMenu puts the one that the prompt offers first, and those that are not possible last.
func manoeuvreMenu(e ui.Env) ui.Action {
	var offered, possible, barred ui.Menu
	for _, option := range fightOf(e).Snapshot.Menu(fightOf(e).selected) {
		if !slices.Contains(manoeuvres, option.Verb) {
			continue
		}
		into := &possible
		if option.Refusal != nil {
			into = &barred
		} else if slices.ContainsFunc(fightOf(e).offers, func(o offer) bool { return o.Verb == option.Verb }) {
			into = &offered
		}
		into.Add(verbItem(e, option), takeOffer(offerOf(option), 0))
	}
	return ui.Open(offered.Join(possible, barred).Picker(e.T("hint.manoeuvres")))
}

// keyOfOffer is the key that takes an offer of the prompt, or that lists it first.
func (m keymap) keyOfOffer(o offer) string {
	if slices.Contains(manoeuvres, o.Verb) {
		return m.keyFor(manoeuvresBinding, false)
	}
	return m.keyFor(o.bindingName(), true)
}
