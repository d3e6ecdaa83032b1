package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// firstFightKeys are the rows of the key table on which the help opens. Those of either game fit on a screen of 80×24.
var firstFightKeys = []string{
	"confirm", "type_roll", "quick_add", "fight", "move", "attack", "use", "cast", "dodge", "guard", "sneak",
	"down", "hurt", "heal", "status", "undo", "end", "menu", "quit",
}

// fightHelp opens on the keys that a first fight needs. Typing searches every key and command, and Enter does what is
// under the cursor.
func fightHelp(e ui.Env) ui.Action {
	var front, commands ui.Menu
	for _, name := range firstFightKeys {
		if i := slices.IndexFunc(keysOf(e), func(b binding) bool { return b.name == name && len(b.keys.Keys()) > 0 }); i >= 0 {
			b := keysOf(e)[i]
			front.Add(ui.Item{Key: b.shownKeys(), Label: pane.Words(b.describe(e.Language), canvas.Plain)}, b.press())
		}
	}
	keys, verbs := keyMenu(e), combat.Verbs(fightOf(e).Snapshot.System())
	for _, verb := range verbs {
		it := ui.Item{
			Key: ":", Label: pane.Words(verb.Name, canvas.Accent), Detail: e.Language.Say(view.Term("help", verb.Name)),
			Aliases: append(aliasesOf(e, verb.Name, view.Term("verb", verb.Name)), verb.Usage),
		}
		commands.Add(it, openCommandLine(verb.Name+" "))
	}
	all := keys.Join(commands)
	explain := func(i int) (lines []canvas.Line) {
		if n := i - len(keys.Items); n >= 0 {
			lines = append(lines, pane.Words(":"+verbs[n].Name+" "+verbs[n].Usage, canvas.Bold))
		}
		return append(lines, pane.Words(all.Items[i].Detail, canvas.Plain))
	}
	explaining := func(p *ui.Picker) ui.Action {
		p.Notes = func(picked []int) (lines []canvas.Line) {
			for _, i := range picked {
				lines = append(lines, explain(i-p.Front)...)
			}
			return lines
		}
		return ui.Open(p)
	}
	everything := e.T("menu.every_key")
	front.Add(ui.Item{Key: "›", Label: pane.Words(everything, canvas.Accent), Section: e.T("menu.the_rest")}, explaining(all.TallPicker(everything)))
	return explaining(front.Before(all, e.T("menu.first_keys")))
}

func keyMenu(e ui.Env) (m ui.Menu) {
	for _, b := range keysOf(e) {
		if len(b.keys.Keys()) == 0 {
			continue
		}
		it := ui.Item{Key: b.shownKeys(), Label: pane.Words(b.name, canvas.Plain), Detail: b.describe(e.Language)}
		if e.Language.Plain() != text.English { // the name is an English word, so it is only there to be searched for
			it.Label, it.Aliases = nil, []string{b.name}
		}
		if label := b.label(); !label.IsZero() && fightOf(e).fightState != nil {
			it.Aliases = aliasesOf(e, b.name, label)
			if it.Label == nil {
				it.Label = pane.Words(e.Language.Say(label), canvas.Plain)
			}
		}
		m.Add(it, b.press())
	}
	return m
}

// keyHelp lists the keys of a page.
func keyHelp(e ui.Env) ui.Action { return ui.Open(keyMenu(e).TallPicker(e.T("hint.help"))) }

// press gives the page a row's first key.
func (b binding) press() ui.Action {
	return ui.On(func(p ui.Page, e ui.Env) ui.Action { return p.Press(ui.KeyPress{Name: b.keys.Keys()[0]}, e) })
}

// label returns what the fight's menu calls a row. It is empty for one that the menu does not list.
func (b binding) label() view.Message {
	switch {
	case b.verb:
		return view.Term("verb", strings.TrimPrefix(b.name, allPrefix))
	case b.menu != "":
		return view.Term("hint", b.name)
	}
	return view.Message{}
}
