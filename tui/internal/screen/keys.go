package screen

import (
	"fmt"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

// A scope is a page on which a key works.
type scope string

const (
	inFight  scope = "fight"
	inReplay scope = "replay"
	inHome   scope = "home"
	inWatch  scope = "watch"
)

// A binding is one row of the key table, which drives dispatch, hints, menus, help and the reference.
// It is either a verb of a game or an action of the screen, whose description is "key." + action.
type binding struct {
	action string
	keys   []string // the first is the one shown; none leaves it to the menu
	verb   bool
	only   view.System

	fight  func(*table)
	replay func(*replay)
	home   func(*home)
	watch  func(*watch)
}

const allPrefix = "all-"

func verbKey(name, key string) binding { return binding{action: name, keys: []string{key}, verb: true} }

func keys(names ...string) []string { return names }

// bindings returns the key table. Verbs of different games may share a key.
func bindings() []binding {
	return []binding{
		{action: "confirm", keys: keys("enter"), fight: (*table).obvious, home: (*home).open},
		{action: "type_roll", keys: keys("="), fight: func(t *table) { t.typeRoll("") }},
		{action: "menu", keys: keys("space"), fight: (*table).menu},
		{action: "down", keys: keys("j", "down"), fight: func(t *table) { t.step(1) }, home: func(h *home) { h.step(1) }},
		{action: "up", keys: keys("k", "up"), fight: func(t *table) { t.step(-1) }, home: func(h *home) { h.step(-1) }},
		{action: "find", keys: keys("/"), fight: (*table).find},
		{action: "reselect", keys: keys("esc"), fight: (*table).reset},
		{action: "undo", keys: keys("u"), fight: func(t *table) { t.submit("undo") }},
		{action: "redo", keys: keys("ctrl+r"), fight: func(t *table) { t.submit("redo") }},
		{action: "command", keys: keys(":"), fight: func(t *table) { t.commandLine("") }},

		verbKey("attack", "a"), verbKey("move", "m"), verbKey("dash", "M"), verbKey("wait", "w"),
		verbKey("use", "p"), verbKey("dodge", "d"), verbKey("guard", "g"), verbKey("take", "t"),
		verbKey(allPrefix+"dodge", "D"), verbKey(allPrefix+"guard", "G"), verbKey(allPrefix+"take", "N"),
		verbKey("cover", "c"), verbKey("reduce", "r"), verbKey("titus", "T"), verbKey("revive", "R"), verbKey("stay", "x"),
		verbKey("recover", "S"), verbKey("hide", "h"), verbKey("enter", "i"), verbKey("pick", "o"),
		verbKey("erode", "e"), verbKey("backtrack", "K"),

		verbKey("cast", "p"), verbKey("sneak", "h"), verbKey("listen", "i"), verbKey("fight", "r"),
		verbKey("contest", "c"), verbKey(allPrefix+"contest", "D"), verbKey("defend", "d"), verbKey("aid", "t"),
		verbKey("willpower", "w"), verbKey("locate", "R"), verbKey("dark", "N"), verbKey("initiative", "T"),
		{action: "grid", keys: keys("o"), only: view.Horror, fight: (*table).openGrid},
		{action: "eyes", keys: keys("e"), only: view.Horror, fight: (*table).toggleEyes},

		verbKey("search", "f"), verbKey("hurt", "-"), verbKey("heal", "+"), verbKey("status", "s"), verbKey("mod", "b"),
		verbKey("place", "P"), verbKey("reveal", "v"), verbKey("check", "C"), verbKey("note", "n"), verbKey("end", "E"),
		verbKey("remove", "delete"),

		{action: "pane", keys: keys("tab"), fight: (*table).nextPane},
		{action: "scroll_up", keys: keys("pgup"), fight: func(t *table) { t.scroll(-1) }},
		{action: "scroll_down", keys: keys("pgdown"), fight: func(t *table) { t.scroll(1) }},
		{action: "amend", keys: keys("l"), fight: (*table).amend},
		{action: "zoom_in", keys: keys("z"), fight: func(t *table) { t.zoom(1) }},
		{action: "zoom_out", keys: keys("Z"), fight: func(t *table) { t.zoom(-1) }},
		{action: "pan_left", keys: keys("shift+left"), fight: func(t *table) { t.camera.PanX-- }},
		{action: "pan_right", keys: keys("shift+right"), fight: func(t *table) { t.camera.PanX++ }},
		{action: "pan_up", keys: keys("shift+up"), fight: func(t *table) { t.camera.PanY++ }},
		{action: "pan_down", keys: keys("shift+down"), fight: func(t *table) { t.camera.PanY-- }},

		{action: "quick_add", keys: keys("A"), fight: (*table).quickAdd},
		{action: "edit", keys: keys("U"), fight: (*table).edit},
		{action: "import", keys: keys("I"), fight: (*table).importFile},
		{action: "library", keys: keys("B"), fight: (*table).library},
		{action: "keep", keys: keys("Y"), fight: (*table).keep},
		{action: "duplicate", keys: keys("y"), fight: (*table).duplicate},
		{action: "forecast", keys: keys("F"), fight: (*table).forecast},
		{action: "write", keys: keys("W"), fight: (*table).writeEncounter},
		{action: "save_as", keys: keys("ctrl+s"), fight: (*table).saveAs},
		{action: "replay", keys: keys("H"), fight: (*table).replay},

		{action: "forward", keys: keys("right", "l", "enter"), replay: func(r *replay) { r.jump(1, everyStep) }},
		{action: "back", keys: keys("left", "h"), replay: func(r *replay) { r.jump(-1, everyStep) }},
		{action: "next_turn", keys: keys("down", "j"), replay: func(r *replay) { r.jump(1, turnStart) }},
		{action: "last_turn", keys: keys("up", "k"), replay: func(r *replay) { r.jump(-1, turnStart) }},
		{action: "next_round", keys: keys("]", "pgdown"), replay: func(r *replay) { r.jump(1, roundStart) }},
		{action: "last_round", keys: keys("[", "pgup"), replay: func(r *replay) { r.jump(-1, roundStart) }},
		{action: "opening", keys: keys("g", "home"), replay: func(r *replay) { r.seek(0) }},
		{action: "ending", keys: keys("G", "end"), replay: func(r *replay) { r.seek(len(r.steps)) }},
		{action: "go_to", keys: keys(":"), replay: (*replay).goTo},
		{action: "play", keys: keys("space"), replay: (*replay).togglePlay},
		{action: "faster", keys: keys("+"), replay: func(r *replay) { r.changeSpeed(1) }},
		{action: "slower", keys: keys("-"), replay: func(r *replay) { r.changeSpeed(-1) }},
		{action: "search_log", keys: keys("/"), replay: (*replay).askSearch},
		{action: "search_next", keys: keys("n"), replay: (*replay).search},
		{action: "viewer", keys: keys("v"), replay: (*replay).toggleViewer},
		{action: "summary", keys: keys("s"), replay: (*replay).summary},
		{action: "fork", keys: keys("f"), replay: (*replay).fork},

		{action: "new", keys: keys("n"), home: (*home).create},
		{action: "open", keys: keys("o"), home: (*home).openFile},
		{action: "demo", keys: keys("d"), home: (*home).demo},
		{action: "review", keys: keys("r"), home: (*home).replay},
		{action: "rename", keys: keys("R"), home: (*home).rename},
		{action: "delete", keys: keys("x", "delete"), home: (*home).delete},

		{action: "export", keys: keys("X"), fight: func(t *table) { t.export(t.fight) }, replay: func(r *replay) { r.export(r.fight) }},
		everywhere("language", (*app).nextLanguage, "L"),
		{action: "help", keys: keys("?"), fight: (*table).help, replay: func(r *replay) { r.showKeys(inReplay) }, home: func(h *home) { h.showKeys(inHome) }},
		everywhere("quit", (*app).quit, "q"),
	}
}

func everywhere(action string, run func(*app), names ...string) binding {
	return binding{
		action: action, keys: names,
		fight: func(t *table) { run(t.app) }, replay: func(r *replay) { run(r.app) },
		home: func(h *home) { run(h.app) }, watch: func(w *watch) { run(w.app) },
	}
}

// worksIn reports whether the binding belongs on a page. The system matters only in a fight.
func (b binding) worksIn(s scope, system view.System) bool {
	switch {
	case s == inReplay:
		return b.replay != nil
	case s == inHome:
		return b.home != nil
	case s == inWatch:
		return b.watch != nil
	case b.verb:
		name := strings.TrimPrefix(b.action, allPrefix)
		return slices.ContainsFunc(combat.Verbs(system), func(v view.Verb) bool { return v.Name == name })
	}
	return b.fight != nil && (b.only == "" || b.only == system)
}

func (b binding) describe(lang text.Language) string {
	if name, all := strings.CutPrefix(b.action, allPrefix); all {
		return lang.T("screen.for_all", view.Term("verb", name))
	} else if b.verb {
		return lang.Say(view.Term("help", name))
	}
	return lang.Say(view.Term("key", b.action))
}

// KeyReference writes the key table as Markdown tables, for the manual.
func KeyReference(lang text.Language) string {
	var out strings.Builder
	all := keymap(bindings())
	section := func(title string, rows keymap) {
		fmt.Fprintf(&out, "\n## %s\n\n| Key | Name | Does |\n|---|---|---|\n", title)
		for _, b := range rows {
			fmt.Fprintf(&out, "| `%s` | `%s` | %s |\n", strings.ReplaceAll(b.shownKeys(), " ", "` `"), b.action, b.describe(lang))
		}
	}
	shared := func(b binding) bool { return b.worksIn(inFight, view.DX3) && b.worksIn(inFight, view.Horror) }
	section("In any fight", slices.DeleteFunc(slices.Clone(all), func(b binding) bool { return !shared(b) }))
	for _, system := range combat.Systems() {
		section("In "+lang.Say(view.Term("system", system)), slices.DeleteFunc(all.on(inFight, system), shared))
	}
	section("In a replay", all.on(inReplay, ""))
	section("On the start screen", all.on(inHome, ""))
	return out.String()
}
