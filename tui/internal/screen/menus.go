package screen

import (
	"slices"
	"strconv"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A menu is a searchable list of things to do.
type menu struct {
	items   []item
	actions []action
}

func (m *menu) add(it item, act action) {
	m.items, m.actions = append(m.items, it), append(m.actions, act)
}

// picker returns the menu as a dialog that leaves the map in view.
func (m menu) picker(title string) *picker {
	p := &picker{title: title, items: m.items, typing: true, choose: func(picked []int, _ env) action {
		return sequence{closeTop{}, m.actions[picked[0]]}
	}}
	return p.ready()
}

// tallPicker returns the menu as a dialog that may cover the map.
func (m menu) tallPicker(title string) *picker {
	p := m.picker(title)
	p.tall = true
	return p
}

// verbMenu lists the prompt's offers that have no key, the verbs that are possible, the screen's own
// actions, and last the verbs that are not possible. If object is not 0, the verbs are aimed at it.
func verbMenu(e env, object view.ID) action {
	v := e.fight
	var m, barred menu
	for i, o := range v.offers {
		if o.Line != "" && object == 0 && i > 0 && e.keys.keyFor(o.bindingName(), true) == "" {
			m.add(item{label: pane.Words(e.lang.Say(o.Label), canvas.Accent), detail: e.lang.Say(v.prompt.Text)}, takeOffer{o, 0})
		}
	}
	for _, option := range v.Snapshot.Menu(v.selected) {
		it := item{
			key: e.keys.keyFor(option.Verb, true), label: pane.Words(e.lang.Say(option.Label), canvas.Plain),
			detail: e.lang.Say(view.Term("help", option.Verb)), alias: option.Verb,
		}
		into := &m
		if option.Refusal != nil {
			into, it.barred = &barred, e.lang.Say(option.Refusal.Message)
		}
		into.add(it, takeOffer{offerOf(option), object})
	}
	for _, b := range e.keys {
		if b.inMenu {
			it := item{key: e.keys.keyFor(b.name, false), label: pane.Words(e.lang.Say(view.Term("hint", b.name)), canvas.Plain), detail: b.describe(e.lang), alias: b.name}
			m.add(it, invoke{b.name})
		}
	}
	title := e.t("screen.menu")
	if selected := v.figure(); selected != nil {
		title = e.t("label.aimed", view.Text(title), view.Name(selected.Name))
	}
	return open{menu{append(m.items, barred.items...), append(m.actions, barred.actions...)}.tallPicker(title)}
}

// fightHelp lists every key and every command. Enter does what is under the cursor.
func fightHelp(e env) action {
	m := keyMenu(e)
	firstVerb := len(m.items)
	for _, verb := range combat.Verbs(e.fight.Snapshot.System()) {
		it := item{key: ":", label: pane.Words(verb.Name, canvas.Accent), detail: e.lang.Say(view.Term("help", verb.Name)), alias: verb.Usage}
		m.add(it, openCommandLine{verb.Name + " "})
	}
	p := m.tallPicker(e.t("hint.help"))
	p.notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			it := m.items[i]
			if i >= firstVerb {
				lines = append(lines, pane.Words(":"+plain(it.label)+" "+it.alias, canvas.Bold))
			}
			lines = append(lines, pane.Words(it.detail, canvas.Plain))
		}
		return lines
	}
	return open{p}
}

func keyMenu(e env) (m menu) {
	for _, b := range e.keys {
		if keys := b.keys.Keys(); len(keys) > 0 {
			m.add(item{key: b.shownKeys(), label: pane.Words(b.name, canvas.Plain), detail: b.describe(e.lang)}, pressOnPage{keys[0]})
		}
	}
	return m
}

// keyHelp lists the keys of a page.
func keyHelp(e env) action { return open{keyMenu(e).tallPicker(e.t("hint.help"))} }

func findMenu(e env) action {
	var m menu
	pen, board := e.pen(), e.fight.board
	order := slices.Clone(board.Order)
	for i := range board.Combatants { // those off the scene come last
		if !slices.Contains(board.Order, i) {
			order = append(order, i)
		}
	}
	for _, i := range order {
		c := board.Combatants[i]
		m.add(item{label: pen.Say(view.Name(c.Name), canvas.Plain), detail: plain(pen.Marks(&c.Figure, c.Secret || c.Unmet))}, selectCombatant{c.ID})
	}
	return open{m.picker(e.t("key.find"))}
}

// amendMenu lists the latest steps, and puts the chosen one on the command line to be corrected.
func amendMenu(e env, read stepReader) action {
	const most = 500
	var m menu
	var logs [][]view.Entry
	for n := e.fight.Steps; n > max(0, e.fight.Steps-most); n-- {
		step, err := read(n)
		if err != nil {
			return failure{err}
		}
		logs = append(logs, step.Log)
		m.add(item{key: strconv.Itoa(n), label: pane.Words(step.Command, canvas.Plain)}, openCommandLine{"amend " + strconv.Itoa(n) + " " + step.Command})
	}
	if len(logs) == 0 {
		return e.warn("history.no_steps")
	}
	p, pen := m.tallPicker(e.t("screen.amend")), e.pen()
	p.notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			for _, e := range logs[i] {
				if e.ShownTo(false) {
					lines = append(lines, pen.Say(e.Message, canvas.Plain))
				}
			}
		}
		return lines
	}
	return open{p}
}
