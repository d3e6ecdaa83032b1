package screen

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A menu is a searchable list of things to do.
type menu struct {
	items []item
	runs  []func()
}

func (m *menu) add(it item, run func()) { m.items, m.runs = append(m.items, it), append(m.runs, run) }

func (a *app) openMenu(title string, m menu) *picker {
	return a.pick(&picker{title: title, items: m.items, typing: true, tall: true, choose: func(picked []int) {
		a.pop()
		m.runs[picked[0]]()
	}})
}

func (t *table) menu() { t.menuFor(0) }

// menuFor lists what the prompt offers under no key, then every verb, the possible ones first, then the screen's own actions.
func (t *table) menuFor(object view.ID) {
	var m, barred menu
	for i, option := range t.prompt.Options {
		if option.Line != "" && object == 0 && i > 0 && t.keyOf(option) == "" {
			m.add(item{label: pane.Words(t.lang().Say(option.Label), canvas.Accent), detail: t.lang().Say(t.prompt.Text)}, func() { t.take(option, 0) })
		}
	}
	for _, option := range t.now.Menu(t.selected) {
		it := item{
			key: t.keys.keyFor(option.Verb, true), label: pane.Words(t.lang().Say(option.Label), canvas.Plain),
			detail: t.lang().Say(view.Term("help", option.Verb)), alias: option.Verb,
		}
		into := &m
		if option.Refusal != nil {
			into, it.barred = &barred, t.lang().Say(option.Refusal.Message)
		}
		into.add(it, func() { t.take(option, object) })
	}
	for _, b := range t.keys {
		if !b.verb && slices.Contains(menuActions, b.action) {
			it := item{key: t.keys.keyFor(b.action, false), label: pane.Words(t.lang().Say(view.Term("hint", b.action)), canvas.Plain), detail: b.describe(t.lang()), alias: b.action}
			m.add(it, func() { b.fight(t) })
		}
	}
	title := t.t("screen.menu")
	if selected := t.figure(); selected != nil {
		title = t.t("label.aimed", view.Text(title), view.Name(selected.Name))
	}
	t.openMenu(title, menu{append(m.items, barred.items...), append(m.runs, barred.runs...)})
}

// menuActions are the screen's actions that are worth a place in the menu.
var menuActions = strings.Fields("undo redo amend grid eyes quick_add edit import library keep duplicate forecast write save_as replay export language help quit")

// help lists every key and every command. Enter does what is under the cursor.
func (t *table) help() {
	m := t.keyMenu(t.keys, func(b binding) { t.press(key{name: b.keys[0]}) })
	for _, verb := range combat.Verbs(t.now.System()) {
		it := item{key: ":", label: pane.Words(verb.Name, canvas.Accent), detail: t.lang().Say(view.Term("help", verb.Name)), alias: verb.Usage}
		m.add(it, func() { t.commandLine(verb.Name + " ") })
	}
	p := t.openMenu(t.t("hint.help"), m)
	p.notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			if it := m.items[i]; it.key == ":" && it.label[0].Style == canvas.Accent {
				lines = append(lines, pane.Words(":"+plain(it.label)+" "+it.alias, canvas.Bold))
			}
			lines = append(lines, pane.Words(m.items[i].detail, canvas.Plain))
		}
		return lines
	}
}

func (a *app) keyMenu(keys keymap, run func(binding)) (m menu) {
	for _, b := range keys {
		if len(b.keys) > 0 {
			it := item{key: b.shownKeys(), label: pane.Words(b.action, canvas.Plain), detail: b.describe(a.lang())}
			m.add(it, func() { run(b) })
		}
	}
	return m
}

func (a *app) showKeys(s scope) {
	a.openMenu(a.t("hint.help"), a.keyMenu(a.keys.on(s, ""), func(b binding) { a.top().press(key{name: b.keys[0]}) }))
}

func (t *table) find() {
	var m menu
	pen := pane.Pen{Lang: t.lang(), Sides: t.scene.Sides}
	for _, i := range t.board.Order {
		c := t.board.Combatants[i]
		m.add(item{label: pen.Say(view.Name(c.Name), canvas.Plain), detail: plain(pen.Marks(&c.Figure, c.Secret))}, func() { t.choose(c.ID) })
	}
	t.openMenu(t.t("key.find"), m).tall = false
}

// amend lists the latest steps, and puts the chosen one on the command line to be corrected.
func (t *table) amend() {
	const most = 500
	var m menu
	var logs [][]view.Entry
	for n := t.fight.Len(); n > max(0, t.fight.Len()-most); n-- {
		step, err := t.fight.Step(n)
		if t.failed(err) {
			return
		}
		logs = append(logs, step.Log)
		m.add(item{key: strconv.Itoa(n), label: pane.Words(step.Command, canvas.Plain)}, func() { t.commandLine("amend " + strconv.Itoa(n) + " " + step.Command) })
	}
	if len(logs) == 0 {
		t.notice = notice{t.t("history.no_steps"), canvas.Warn}
		return
	}
	pen := pane.Pen{Lang: t.lang(), Sides: t.scene.Sides}
	t.openMenu(t.t("screen.amend"), m).notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			for _, e := range logs[i] {
				if e.ShownTo(false) {
					lines = append(lines, pen.Say(e.Message, canvas.Plain))
				}
			}
		}
		return lines
	}
}

func (t *table) replay() { t.push(newReplay(t.app, t.fight, t.fight.Len())) }

// quit leaves the page. A fight that is not on disk is not left by accident.
func (a *app) quit() {
	if t, ok := a.top().(*table); ok && t.unsaved() {
		question := a.t("screen.quit_unsaved", view.Text(t.keys.keyFor("save_as", false)))
		a.push(&confirmation{app: a, question: question, key: "y", label: "hint.quit", yes: a.pop})
		return
	}
	a.pop()
}
