package screen

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
)

// A recruitKind is what the quick-add line adds.
type recruitKind struct {
	label, fields string
}

var recruitKinds = []recruitKind{
	{"side.pc", "side=pc"}, {"side.enemy", "side=enemy"}, {"screen.hidden_enemy", "side=enemy secret=true"}, {"side.ally", "side=ally"},
}

// quickAdd takes cards a line at a time, until an empty one.
func quickAdd(e env) action {
	kind, system := 0, e.fight.Snapshot.System()
	if slices.ContainsFunc(e.fight.viewpoint.Figures, func(f view.Figure) bool { return f.Side == view.PC }) {
		kind = 1
	}
	scene := "" // the planned one that the lines go into, if any
	title := func() string {
		adding := view.Say("screen.add_as", view.Say(recruitKinds[kind].label))
		if scene != "" {
			adding = view.Say("stage.add_into", adding, view.Text(scene))
		}
		return e.lang.Say(adding)
	}
	in := newInput(title(), "", nil)
	add := func(lines string, e env) action {
		adding, last := recruitCards(lines, e.fight.board, recruitKinds[kind], scene)
		return sequence{adding, resume{in, func(e env) action {
			if last != scene && recruitKinds[kind].label == "side.pc" {
				kind++ // a scene's own cast is seldom of PCs
			}
			scene = last
			in.set("")
			in.title, in.hints = title(), quickAddHints(e)
			return nil
		}}}
	}
	in.accept = func(line string, e env) action {
		if line == "" {
			return closeTop{}
		}
		return add(line, e)
	}
	in.onPaste = func(s string, e env) (action, bool) {
		switch text := strings.TrimSpace(s); {
		case strings.HasPrefix(text, "{"), strings.HasPrefix(text, "<"), len(combat.ReadBestiary([]byte(s))) > 0:
			return recruitSheet(e, s), true
		case strings.ContainsAny(text, lineEnds):
			return add(in.value()+s, e), true
		}
		return nil, false
	}
	in.hints = quickAddHints(e)
	in.onKey = func(k keyPress, e env) (action, bool) {
		switch k.name {
		case "tab":
			kind = (kind + 1) % len(recruitKinds)
		case "down":
			scene = sceneBeside(e.fight.board, scene, 1)
		case "up":
			scene = sceneBeside(e.fight.board, scene, -1)
		default:
			return nil, false
		}
		in.title = title()
		return nil, true
	}
	in.notes = func(e env) canvas.Line {
		if strings.TrimSpace(in.value()) == "" {
			return pane.Words(e.lang.Say(cardExample(e.fight.board.Heading)), canvas.Dim)
		}
		if heading, ok := sceneHeading(in.value()); ok && heading != "" {
			return pane.Words(e.t("stage.add_heading", view.Text(heading)), canvas.Plain)
		} else if ok {
			return pane.Words(e.t("stage.add_no_title"), canvas.Dim)
		}
		c, fault := parseCard(in.value(), system)
		if !fault.IsZero() {
			return pane.Words(e.lang.Say(fault), canvas.Warn)
		}
		return pane.Words(e.lang.Say(c.reading(e.fight.board.Heading)), canvas.Plain)
	}
	return open{in}
}

func quickAddHints(e env) []pane.Hint {
	hints := []pane.Hint{e.hint("enter", "hint.add_line"), e.hint("tab", "hint.side")}
	if len(scenesToCome(e.fight.board)) > 0 {
		hints = append(hints, e.hint("down", "hint.into_scene"))
	}
	return append(hints, e.hint("#", "hint.plan_scene"), e.hint("esc", "hint.done"))
}

func scenesToCome(board view.Board) (titles []string) {
	for _, s := range board.Scenes {
		if !s.Opened {
			titles = append(titles, s.Title)
		}
	}
	return titles
}

// sceneBeside steps through the scenes to come, and "" for none of them.
func sceneBeside(board view.Board, scene string, by int) string {
	titles := append([]string{""}, scenesToCome(board)...)
	return titles[(max(0, slices.Index(titles, scene))+by+len(titles))%len(titles)]
}

// sceneHeading reads a line of the form "# TITLE". One that starts as "#1" does is a name.
func sceneHeading(line string) (title string, ok bool) {
	line = strings.TrimSpace(line)
	rest := strings.TrimLeft(line, "#＃")
	return strings.TrimSpace(rest), rest != line && strings.IndexFunc(rest, unicode.IsDigit) != 0
}

// recruitCards adds a combatant for each line of text or, if one of the lines is wrong, nobody. They go into
// the planned scene, if one is named, until a heading names another. The last of these is returned.
func recruitCards(text string, board view.Board, kind recruitKind, scene string) (action, string) {
	var commands []combat.Command
	planned := scenesToCome(board)
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var typed string
		var fault view.Message
		switch title, isHeading := sceneHeading(line); {
		case !isHeading:
			var c card
			c, fault = parseCard(line, board.System)
			typed = c.command(kind, board.System)
			if scene != "" {
				typed += " scene=" + combat.Quote(scene)
			}
		case title == "":
			fault = view.Say("stage.add_no_title")
		default:
			if i := slices.IndexFunc(planned, func(t string) bool { return fold(t) == fold(title) }); i >= 0 {
				scene = planned[i]
				continue
			}
			scene, planned, typed = title, append(planned, title), "plan "+combat.Quote(title)
		}
		if !fault.IsZero() && line != text {
			fault = view.Say("screen.add_nobody", view.Text(line), fault)
		}
		if !fault.IsZero() {
			return failure{&view.Refusal{Message: fault}}, ""
		}
		command, err := combat.Parse(typed)
		if err != nil {
			return failure{err}, ""
		}
		commands = append(commands, command)
	}
	return recruit{commands: commands}, scene
}

// recruitRead takes what reading a sheet or a file has returned.
func recruitRead(commands []combat.Command, notes view.Problems, err error) action {
	return sequence{failIf(err), recruit{commands, notes}}
}

// importRead is recruitRead for what comes from outside, whose effects may still need describing.
func importRead(commands []combat.Command, notes view.Problems, err error) action {
	return sequence{failIf(err), importSheets{commands, notes}}
}

func recruitSheet(e env, pasted string) action {
	if monsters := combat.ReadBestiary([]byte(pasted)); len(monsters) > 0 {
		return offerMonsters(e, monsters)
	}
	return importRead(e.library.Recruit(e.fight.Snapshot, []byte(pasted)))
}

// importFile adds everyone in a file to the fight or, if it holds only powers, puts those into the library.
func importFile(path string, e env) action {
	if monsters := combat.LoadBestiary(path); len(monsters) > 0 {
		return offerMonsters(e, monsters)
	}
	commands, notes, err := e.library.RecruitFile(e.fight.Snapshot, path)
	if err != nil && e.fight.Snapshot.System() == view.DX3 {
		if kept, dropped, err := e.library.Import(path); err == nil {
			return sequence{e.tell("pattern.imported", view.Number(kept)), showNotes(e, dropped)}
		}
	}
	return importRead(commands, notes, err)
}

// askImport asks for a path, and also takes a whole sheet pasted in its place.
func askImport(e env) action {
	in := newPathInput(e, e.t("screen.import"), "", importFile)
	in.onPaste = func(s string, e env) (action, bool) {
		if !isSheet(s) {
			return nil, false
		}
		return sequence{closeTop{}, recruitSheet(e, s)}, true
	}
	return open{in}
}

func isSheet(pasted string) bool {
	text := strings.TrimSpace(pasted)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "<") || strings.ContainsAny(text, "\r\n")
}

func duplicate(e env) action {
	v := e.fight
	if v.figure() == nil {
		return nil
	}
	return recruitRead(v.Snapshot.Recruit(v.Snapshot.StatBlock(v.selected)))
}

// keepInLibrary puts the selected combatant into the library, beside any of the same name.
func keepInLibrary(e env) action {
	v := e.fight
	selected := v.figure()
	if selected == nil {
		return nil
	}
	path := unusedPath(settings.Library(v.Snapshot.System()), fileName(selected.Name), ".yaml")
	return sequence{
		writeFile{path, v.Snapshot.StatBlock(v.selected)},
		e.tell("screen.kept", view.Name(selected.Name), view.Text(e.keys.keyFor("library", false))),
	}
}

func openLibrary(e env) action {
	folder := settings.Library(e.fight.Snapshot.System())
	entries, _ := os.ReadDir(folder) // one that is missing is empty
	entries = slices.DeleteFunc(entries, func(f os.DirEntry) bool {
		return f.IsDir() || combat.HoldsOnlyPowers(filepath.Join(folder, f.Name()))
	})
	if len(entries) == 0 {
		return e.warn("screen.library_empty", view.Text(e.keys.keyFor("keep", false)))
	}
	p := &picker{title: e.t("hint.library"), typing: true, choose: func(picked []int, e env) action {
		return sequence{closeTop{}, recruitRead(e.library.RecruitFile(e.fight.Snapshot, filepath.Join(folder, entries[picked[0]].Name())))}
	}}
	for _, entry := range entries {
		p.items = append(p.items, item{label: pane.Words(strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())), canvas.Plain)})
	}
	return open{p.ready()}
}
