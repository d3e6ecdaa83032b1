package screen

import (
	"cmp"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// A menuGroup is a submenu of the fight's menu, called "menu." + its value.
type menuGroup string

const (
	acting    menuGroup = "acting"
	reacting  menuGroup = "reacting"
	editing   menuGroup = "editing"
	preparing menuGroup = "preparing"
	sharing   menuGroup = "sharing"
)

var menuGroups = []menuGroup{acting, reacting, editing, preparing, sharing}

// groupOf returns where the menu lists a verb.
func groupOf(verb view.Verb) menuGroup {
	switch {
	case slices.Contains([]string{"add", "remove", "reload", "option", "scene", "plan", "lead", "terrain"}, verb.Name):
		return preparing
	case verb.Group == view.EditGroup:
		return editing
	case verb.Group == view.ReactionGroup, verb.Group == view.SpecialGroup:
		return reacting
	}
	return acting
}

// likelyNames returns what a GM most often wants now besides the prompt's offers, the likeliest first. A name is a verb's or
// a row's of the key table, in any game.
func (v fightView) likelyNames() []string {
	switch {
	case len(v.viewpoint.Figures) == 0:
		return []string{"quick_add", "import", "library", "plan", "draw", "language", "help"}
	case v.board.Phase == view.Over:
		return []string{"backtrack", "afterplay", "scene", "replay", "export", "undo", "heal", "copy_news", "quit"}
	case v.betweenFights():
		return []string{"investigate", "scene", "enter", "check", "lois", "erode", "fight", "undo", "outline", "plan", "quick_add", "edit", "note", "serve"}
	case v.board.Phase == view.ExplorePhase:
		return []string{"investigate", "undo", "check", "grid", "door", "quick_add", "edit", "place", "draw", "serve"}
	case v.prompt.Who == 0:
		return []string{"quick_add", "edit", "place", "undo", "check", "hurt", "heal", "status", "forecast", "serve", "import", "note"}
	case v.figure() != nil && v.figure().Side == view.PC:
		return []string{"undo", "titus", "willpower", manoeuvresBinding, "hurt", "heal", "status", "erode", "mod", "check", "edit", "note"}
	}
	return []string{"undo", manoeuvresBinding, "hurt", "heal", "status", "mod", "reveal", "check", "edit", "quick_add", "note"}
}

// A menuRow is a verb or a row of the key table, as the fight's menu lists it.
type menuRow struct {
	ui.Item
	name  string
	group menuGroup
	act   ui.Action
}

// menuRows returns all that the menu holds, with the verbs that are not possible last.
func menuRows(e ui.Env, object view.ID) []menuRow {
	v := fightOf(e)
	groups := map[string]menuGroup{}
	for _, verb := range combat.Verbs(v.Snapshot.System()) {
		groups[verb.Name] = groupOf(verb)
	}
	var possible, barred []menuRow
	for _, option := range v.Snapshot.Menu(v.selected) {
		row := menuRow{verbItem(e, option), option.Verb, groups[option.Verb], takeOffer(offerOf(option), object)}
		if option.Refusal != nil {
			barred = append(barred, row)
		} else {
			possible = append(possible, row)
		}
	}
	for _, b := range keysOf(e) {
		if b.menu != "" {
			label := view.Term("hint", b.name)
			it := ui.Item{Key: keysOf(e).keyFor(b.name, false), Label: pane.Words(e.Language.Say(label), canvas.Plain), Detail: b.describe(e.Language), Aliases: aliasesOf(e, b.name, label)}
			possible = append(possible, menuRow{it, b.name, b.menu, invoke(b.name)})
		}
	}
	return append(possible, barred...)
}

func verbItem(e ui.Env, option view.Option) ui.Item {
	it := ui.Item{
		Key: keysOf(e).keyFor(option.Verb, true), Label: pane.Words(e.Language.Say(option.Label), canvas.Plain),
		Detail: e.Language.Say(view.Term("help", option.Verb)), Aliases: aliasesOf(e, option.Verb, option.Label),
	}
	if option.Refusal != nil {
		it.Barred = sayBarred(e.Language, option.Refusal)
	}
	return it
}

// aliasesOf returns a row's name and its label in every language, since a GM may know the rulebook in another.
func aliasesOf(e ui.Env, name string, label view.Message) []string {
	aliases := []string{name}
	for _, language := range text.Languages {
		aliases = append(aliases, language.In(fightOf(e).board.System).Say(label))
	}
	return aliases
}

// verbMenu opens on what makes sense now, with the rest in groups. Typing searches all of it. If object is not 0, the verbs
// are aimed at it.
func verbMenu(e ui.Env, object view.ID) ui.Action {
	const dozen = 12
	v, rows := fightOf(e), menuRows(e, object)
	var front, all ui.Menu
	var listed []string
	for i, o := range v.offers {
		if len(v.viewpoint.Figures) == 0 || object != 0 && o.Line != "" {
			continue
		}
		it, act := offerItem(e, o), takeOffer(o, object)
		if i == 0 && object == 0 {
			it.Key, act = keysOf(e).keyFor("confirm", false), invoke("confirm")
		} else if it.Key == "" && o.Line != "" { // no verb's row stands for it
			all.Add(it, act)
		}
		front.Add(it, act)
		listed = append(listed, o.Verb)
	}
	for _, name := range v.likelyNames() {
		i := slices.IndexFunc(rows, func(r menuRow) bool { return r.name == name && r.Barred == "" })
		if i >= 0 && len(front.Items) < dozen && !slices.Contains(listed, name) && (name != "undo" || v.Steps > 0) {
			front.Add(rows[i].Item, rows[i].act)
		}
	}
	for _, group := range menuGroups {
		var sub ui.Menu
		var labels []string
		for _, row := range rows {
			if row.group == group {
				sub.Add(row.Item, row.act)
				labels = append(labels, ui.Plain(row.Label))
			}
		}
		front.AddSubmenu(ui.Item{Label: pane.Words(e.Language.Say(view.Term("menu", group)), canvas.Plain), Detail: e.Language.Say(view.Texts(labels)), Section: e.T("menu.the_rest")}, sub)
	}
	for _, row := range rows {
		all.Add(row.Item, row.act)
	}
	title := e.T("screen.menu")
	if selected := v.figure(); selected != nil {
		title = e.T("label.aimed", view.Text(title), view.Name(selected.Name))
	}
	return ui.Open(front.Before(all, title))
}

// offerItem gives an offer of the prompt with its odds or, if it has none, with what its verb does.
func offerItem(e ui.Env, o offer) ui.Item {
	detail := cmp.Or(e.Language.Say(view.List(o.preview.Odds...)), e.Language.Say(view.Term("help", o.Verb)))
	if o.Verb == "next" { // its help would only point at the bottom line, which the menu covers
		detail = e.Language.Say(fightOf(e).prompt.Text)
	}
	return ui.Item{Key: keysOf(e).keyOfOffer(o), Label: pane.Words(e.Language.Say(o.Label), canvas.Bold), Detail: detail}
}
