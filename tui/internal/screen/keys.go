package screen

import (
	"fmt"
	"slices"
	"strings"

	"charm.land/bubbles/v2/key"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// A scope is a kind of page on which a key works.
type scope string

const (
	inFight  scope = "fight"
	inReplay scope = "replay"
	inHome   scope = "home"
	inWatch  scope = "watch"
)

// A binding is one row of the key table, which drives dispatch, hints, menus, help and the reference.
// It is either a verb of a game, or something that the screen does, described by "key." + name.
type binding struct {
	name  string
	keys  key.Binding // the first is the one shown; a row without keys is reached through the menu
	verb  bool
	needs func(view.Game) bool // the feature that a game must have; nil for any game
	menu  menuGroup            // where the fight's menu lists a row that is no verb's, as "hint." + name

	// What it does on each page; nil where it does nothing.
	fight  func(ui.Env) ui.Action
	replay func(*replayPage, ui.Env) ui.Action
	home   func(*homePage, ui.Env) ui.Action
	watch  func(ui.Env) ui.Action
}

const allPrefix = "all-"

func verbKey(verb, keyName string) binding {
	return binding{name: verb, keys: keys(keyName), verb: true}
}

func keys(names ...string) key.Binding { return key.NewBinding(key.WithKeys(names...)) }

// bindings returns the key table. Verbs of different games may share a key.
func bindings() []binding {
	return []binding{
		{name: "confirm", keys: keys("enter"), fight: takeObvious, home: (*homePage).confirm},
		{name: "type_roll", keys: keys("="), fight: func(e ui.Env) ui.Action { return typeRoll(e, "") }},
		{name: "tray", keys: keys("@"), menu: sharing, fight: openTray},
		{name: "menu", keys: keys("space"), fight: func(e ui.Env) ui.Action { return verbMenu(e, 0) }},
		{name: "down", keys: keys("j", "down"), fight: selectsNeighbour(1), home: func(h *homePage, _ ui.Env) ui.Action { return h.step(1) }},
		{name: "up", keys: keys("k", "up"), fight: selectsNeighbour(-1), home: func(h *homePage, _ ui.Env) ui.Action { return h.step(-1) }},
		{name: "find", keys: keys("/"), fight: findMenu},
		{name: "reselect", keys: keys("esc"), fight: does(adjust((*fightPage).resetView))},
		{name: "undo", keys: keys("u"), menu: editing, fight: submits("undo")},
		{name: "redo", keys: keys("ctrl+r"), menu: editing, fight: submits("redo")},
		{name: "command", keys: keys(":"), fight: does(openCommandLine(""))},

		verbKey("attack", "a"), verbKey("move", "m"), verbKey("dash", "M"), verbKey("wait", "w"),
		verbKey("use", "p"), verbKey("dodge", "d"), verbKey("guard", "g"), verbKey("take", "t"),
		verbKey(allPrefix+"dodge", "D"), verbKey(allPrefix+"guard", "G"), verbKey(allPrefix+"take", "N"),
		verbKey("counter", "V"), verbKey("cover", "c"), verbKey("reduce", "r"), verbKey("titus", "T"), verbKey("revive", "R"), verbKey("stay", "x"),
		verbKey("recover", "S"), verbKey("hide", "h"), verbKey("enter", "i").in(hasEngagements), verbKey("pick", "o"),
		verbKey("erode", "e"), verbKey("impulse", "%"), verbKey("backtrack", "K"),
		verbKey("lois", "&"), verbKey("pay", "*"),

		verbKey("cast", "p"), verbKey("sneak", "h"), verbKey("listen", "i"), verbKey("fight", "r").in(hasDetection),
		verbKey("contest", "c"), verbKey(allPrefix+"contest", "D"), verbKey("defend", "d"), verbKey("aid", "t"),
		verbKey("willpower", "w"), verbKey("locate", "R"), verbKey("dark", "N"), verbKey("door", "g"), verbKey("initiative", "T"), verbKey("invisible", "J"),
		verbKey("expose", "x"), verbKey("face", "K"), verbKey("party", "V"),
		verbKey("afflict", "O"), verbKey("save", "%"),
		{name: manoeuvresBinding, keys: keys("G"), menu: acting, needs: hasManoeuvres, fight: manoeuvreMenu},
		{name: "grid", keys: keys("o"), menu: sharing, needs: hasDetection, fight: openGrid},
		{name: "eyes", keys: keys("e"), menu: sharing, needs: hasDetection, fight: does(adjust((*fightPage).toggleEyes))},
		{name: "draw", keys: keys("M"), menu: preparing, needs: hasTerrain, fight: openTerrainEditor},

		verbKey("search", "f"), verbKey("hurt", "-"), verbKey("heal", "+"), verbKey("status", "s"), verbKey("mod", "b"),
		verbKey("place", "P"), verbKey("reveal", "v"), verbKey("check", "C"), verbKey("note", "n"), verbKey("end", "E"),
		verbKey("remove", "delete"), verbKey("adjust", "$"), verbKey("scene", ">"),
		verbKey("investigate", "."), verbKey("lead", "["), verbKey("plan", "]"),

		{name: "pane", keys: keys("tab"), fight: does(adjust((*fightPage).nextPane))},
		{
			name: "log_faces", keys: keys("#"), menu: sharing, fight: does(adjust((*fightPage).toggleFaces)),
			watch:  asks((*watchPage).toggleFaces),
			replay: (*replayPage).toggleFaces,
		},
		{name: "scroll_up", keys: keys("pgup"), fight: does(scroll(-1))},
		{name: "scroll_down", keys: keys("pgdown"), fight: does(scroll(1))},
		{name: "amend", keys: keys("l"), menu: editing, fight: asks((*fightPage).amendMenu)},
		{name: "zoom_in", keys: keys("z"), fight: does(zoom(1))},
		{name: "zoom_out", keys: keys("Z"), fight: does(zoom(-1))},
		{name: "pan_left", keys: keys("shift+left"), fight: does(pan(-1, 0))},
		{name: "pan_right", keys: keys("shift+right"), fight: does(pan(1, 0))},
		{name: "pan_up", keys: keys("shift+up"), fight: does(pan(0, 1))},
		{name: "pan_down", keys: keys("shift+down"), fight: does(pan(0, -1))},

		{name: "quick_add", keys: keys("A"), menu: preparing, fight: quickAdd},
		{name: "edit", keys: keys("U"), menu: preparing, fight: openForm},
		{name: "give_power", keys: keys("O"), menu: preparing, needs: hasPowers, fight: givePower},
		{name: "undescribed", keys: keys("J"), menu: preparing, needs: hasPowers, fight: listUndescribed},
		{name: "import", keys: keys("I"), menu: preparing, fight: askImport},
		{name: "library", keys: keys("B"), menu: preparing, fight: openLibrary},
		{name: "keep", keys: keys("Y"), menu: preparing, fight: keepInLibrary},
		{name: "duplicate", keys: keys("y"), menu: preparing, fight: duplicate},
		{name: "copy_news", keys: keys(";"), menu: sharing, fight: asks((*app).copyNews)},
		{name: "serve", keys: keys("Q"), menu: sharing, fight: asks((*fightPage).askServe)},
		{name: "allow", keys: keys("!"), fight: does(decide(true))},
		{name: "decline", keys: keys("~"), fight: does(decide(false))},
		{name: "outline", keys: keys("<"), menu: preparing, fight: openOutline},
		{name: "forecast", keys: keys("F"), menu: preparing, fight: startForecast},
		{name: "tune", keys: keys("ctrl+t"), menu: preparing, fight: askTune},
		{name: "write", keys: keys("W"), menu: preparing, fight: askWriteEncounter},
		{name: "save_as", keys: keys("ctrl+s"), menu: sharing, fight: asks((*fightPage).askSaveAs)},
		{name: "replay", keys: keys("H"), menu: sharing, fight: asks((*fightPage).replay)},

		{name: "forward", keys: keys("right", "l", "enter"), replay: jumps(1, everyStep)},
		{name: "back", keys: keys("left", "h"), replay: jumps(-1, everyStep)},
		{name: "next_turn", keys: keys("down", "j"), replay: jumps(1, turnStart)},
		{name: "last_turn", keys: keys("up", "k"), replay: jumps(-1, turnStart)},
		{name: "next_round", keys: keys("]", "pgdown"), replay: jumps(1, roundStart)},
		{name: "last_round", keys: keys("[", "pgup"), replay: jumps(-1, roundStart)},
		{name: "next_scene", keys: keys("}"), replay: jumps(1, sceneStart)},
		{name: "last_scene", keys: keys("{"), replay: jumps(-1, sceneStart)},
		{name: "opening", keys: keys("g", "home"), replay: func(r *replayPage, _ ui.Env) ui.Action { return r.seek(0) }},
		{name: "ending", keys: keys("G", "end"), replay: func(r *replayPage, _ ui.Env) ui.Action { return r.seek(len(r.steps)) }},
		{name: "go_to", keys: keys(":"), replay: (*replayPage).askStep},
		{name: "play", keys: keys("space"), replay: (*replayPage).togglePlay},
		{name: "faster", keys: keys("+"), replay: func(r *replayPage, _ ui.Env) ui.Action { return r.changeSpeed(1) }},
		{name: "slower", keys: keys("-"), replay: func(r *replayPage, _ ui.Env) ui.Action { return r.changeSpeed(-1) }},
		{name: "search_log", keys: keys("/"), replay: (*replayPage).askSearch},
		{name: "search_next", keys: keys("n"), replay: (*replayPage).search},
		{name: "viewer", keys: keys("v"), replay: (*replayPage).toggleViewer},
		{name: "summary", keys: keys("s"), replay: (*replayPage).summary},
		{name: "fork", keys: keys("f"), replay: (*replayPage).fork},

		{name: "new", keys: keys("n"), home: (*homePage).askNew},
		{name: "open", keys: keys("o"), home: (*homePage).askOpen},
		{name: "demo", keys: keys("d"), home: (*homePage).askDemo},
		{name: "scenario", keys: keys("s"), home: func(h *homePage, _ ui.Env) ui.Action { return h.startScenario(combat.Snapshot{}) }},
		{name: "party", keys: keys("p"), home: (*homePage).askParty},
		{name: "review", keys: keys("r"), home: (*homePage).replay},
		{name: "rename", keys: keys("R"), home: (*homePage).askRename},
		{name: "delete", keys: keys("x", "delete"), home: (*homePage).askDelete},

		{name: "export", keys: keys("X"), menu: sharing, fight: asks((*fightPage).askExport), replay: (*replayPage).askExport},
		everywhere("language", ui.On((*app).nextLanguage), "L"),
		{name: "help", keys: keys("?"), menu: sharing, fight: fightHelp, replay: onReplay(keyHelp), home: onHome(keyHelp)},
		everywhere("quit", ui.On((*app).leave), "q"),
	}
}

func everywhere(name string, act ui.Action, keyName string) binding {
	run := does(act)
	return binding{name: name, keys: keys(keyName), menu: sharing, fight: run, replay: onReplay(run), home: onHome(run), watch: run}
}

func does(act ui.Action) func(ui.Env) ui.Action { return func(ui.Env) ui.Action { return act } }

func asks[T any](work func(T, ui.Env) ui.Action) func(ui.Env) ui.Action { return does(ui.On(work)) }

func submits(line string) func(ui.Env) ui.Action {
	return func(ui.Env) ui.Action { return submitLine(line, asNeeded) }
}

func selectsNeighbour(by int) func(ui.Env) ui.Action {
	return func(e ui.Env) ui.Action { return selectCombatant(fightOf(e).neighbour(by)) }
}

func jumps(by int, stops func(view.Mark) bool) func(*replayPage, ui.Env) ui.Action {
	return func(r *replayPage, _ ui.Env) ui.Action { return r.jump(by, stops) }
}

func onReplay(run func(ui.Env) ui.Action) func(*replayPage, ui.Env) ui.Action {
	return func(_ *replayPage, e ui.Env) ui.Action { return run(e) }
}

func onHome(run func(ui.Env) ui.Action) func(*homePage, ui.Env) ui.Action {
	return func(_ *homePage, e ui.Env) ui.Action { return run(e) }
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
	case b.needs != nil && !b.needs(combat.Game(system)):
		return false
	case b.verb:
		return combat.HasVerb(system, strings.TrimPrefix(b.name, allPrefix))
	}
	return b.fight != nil
}

// in limits a key to games with a feature, for a verb that other games have too.
func (b binding) in(games func(view.Game) bool) binding {
	b.needs = games
	return b
}

func hasDetection(g view.Game) bool   { return g.Detection }
func hasEngagements(g view.Game) bool { return g.Engagements }
func hasTerrain(g view.Game) bool     { return g.Terrain }
func hasPowers(g view.Game) bool      { return g.Powers }
func hasManoeuvres(g view.Game) bool  { return combat.HasVerb(g.System, manoeuvres[0]) }

func (b binding) describe(lang text.Language) string {
	if name, all := strings.CutPrefix(b.name, allPrefix); all {
		return lang.T("screen.for_all", view.Term("verb", name))
	} else if b.verb {
		return lang.Say(view.Term("help", name))
	}
	return lang.Say(view.Term("key", b.name))
}

// KeyReference writes the key table as Markdown tables, for the manual.
func KeyReference(lang text.Language) string {
	var out strings.Builder
	all := keymap(bindings())
	section := func(title string, rows keymap) {
		fmt.Fprintf(&out, "\n## %s\n\n| Key | Name | Does |\n|---|---|---|\n", title)
		for _, b := range rows {
			fmt.Fprintf(&out, "| `%s` | `%s` | %s |\n", strings.ReplaceAll(b.shownKeys(), " ", "` `"), b.name, b.describe(lang))
		}
	}
	shared := func(b binding) bool {
		return !slices.ContainsFunc(combat.Systems(), func(s view.System) bool { return !b.worksIn(inFight, s) })
	}
	section("In any fight", slices.DeleteFunc(slices.Clone(all), func(b binding) bool { return !shared(b) }))
	for _, system := range combat.Systems() {
		section("In "+lang.Say(view.Term("system", system)), slices.DeleteFunc(all.on(inFight, system), shared))
	}
	section("In a replay", all.on(inReplay, ""))
	section("On the start screen", all.on(inHome, ""))
	return out.String()
}
