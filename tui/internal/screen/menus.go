package screen

import (
	"slices"
	"strconv"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// verbMenu lists the prompt's offers that have no key, the verbs that are possible, the screen's own
// actions, and last the verbs that are not possible. If object is not 0, the verbs are aimed at it.
func verbMenu(e ui.Env, object view.ID) ui.Action {
	v := fightOf(e)
	var m, barred ui.Menu
	for i, o := range v.offers {
		if o.Line != "" && object == 0 && i > 0 && keysOf(e).keyFor(o.bindingName(), true) == "" {
			m.Add(ui.Item{Label: pane.Words(e.Language.Say(o.Label), canvas.Accent), Detail: e.Language.Say(v.prompt.Text)}, takeOffer(o, 0))
		}
	}
	for _, option := range v.Snapshot.Menu(v.selected) {
		it := ui.Item{
			Key: keysOf(e).keyFor(option.Verb, true), Label: pane.Words(e.Language.Say(option.Label), canvas.Plain),
			Detail: e.Language.Say(view.Term("help", option.Verb)), Alias: option.Verb,
		}
		into := &m
		if option.Refusal != nil {
			into, it.Barred = &barred, e.Language.Say(option.Refusal.Message)
		}
		into.Add(it, takeOffer(offerOf(option), object))
	}
	for _, b := range keysOf(e) {
		if b.inMenu {
			it := ui.Item{Key: keysOf(e).keyFor(b.name, false), Label: pane.Words(e.Language.Say(view.Term("hint", b.name)), canvas.Plain), Detail: b.describe(e.Language), Alias: b.name}
			m.Add(it, invoke(b.name))
		}
	}
	title := e.T("screen.menu")
	if selected := v.figure(); selected != nil {
		title = e.T("label.aimed", view.Text(title), view.Name(selected.Name))
	}
	return ui.Open(m.Join(barred).TallPicker(title))
}

// fightHelp lists every key and every command. Enter does what is under the cursor.
func fightHelp(e ui.Env) ui.Action {
	m := keyMenu(e)
	firstVerb := len(m.Items)
	for _, verb := range combat.Verbs(fightOf(e).Snapshot.System()) {
		it := ui.Item{Key: ":", Label: pane.Words(verb.Name, canvas.Accent), Detail: e.Language.Say(view.Term("help", verb.Name)), Alias: verb.Usage}
		m.Add(it, openCommandLine(verb.Name+" "))
	}
	p := m.TallPicker(e.T("hint.help"))
	p.Notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			it := m.Items[i]
			if i >= firstVerb {
				lines = append(lines, pane.Words(":"+ui.Plain(it.Label)+" "+it.Alias, canvas.Bold))
			}
			lines = append(lines, pane.Words(it.Detail, canvas.Plain))
		}
		return lines
	}
	return ui.Open(p)
}

func keyMenu(e ui.Env) (m ui.Menu) {
	for _, b := range keysOf(e) {
		if keys := b.keys.Keys(); len(keys) > 0 {
			m.Add(ui.Item{Key: b.shownKeys(), Label: pane.Words(b.name, canvas.Plain), Detail: b.describe(e.Language)}, ui.On(func(p ui.Page, e ui.Env) ui.Action { return p.Press(ui.KeyPress{Name: keys[0]}, e) }))
		}
	}
	return m
}

// keyHelp lists the keys of a page.
func keyHelp(e ui.Env) ui.Action { return ui.Open(keyMenu(e).TallPicker(e.T("hint.help"))) }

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
		it := ui.Item{Label: pane.Words(e.Language.Say(option.Label), canvas.Plain), Detail: e.Language.Say(view.Term("help", option.Verb)), Alias: option.Verb}
		into := &possible
		if option.Refusal != nil {
			into, it.Barred = &barred, e.Language.Say(option.Refusal.Message)
		} else if slices.ContainsFunc(fightOf(e).offers, func(o offer) bool { return o.Verb == option.Verb }) {
			into = &offered
		}
		into.Add(it, takeOffer(offerOf(option), 0))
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
