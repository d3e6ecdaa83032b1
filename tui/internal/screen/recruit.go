package screen

import (
	"errors"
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
	"engage/tui/internal/ui"
)

const lineEnds = "\r\n\u2028\u2029"

// A recruitKind is what the quick-add line adds.
type recruitKind struct {
	label string
	as    view.Newcomer
}

var recruitKinds = []recruitKind{
	{"side.pc", view.Newcomer{Side: view.PC}}, {"side.enemy", view.Newcomer{Side: view.Enemy}},
	{"screen.hidden_enemy", view.Newcomer{Side: view.Enemy, Secret: true}}, {"side.ally", view.Newcomer{Side: view.Ally}},
}

func (k recruitKind) adding() view.Message { return view.Say("screen.add_as", view.Say(k.label)) }

// intoScene says which planned scene something is being added to, if any.
func intoScene(adding view.Message, scene string) view.Message {
	if scene == "" {
		return adding
	}
	return view.Say("stage.add_into", adding, view.Text(scene))
}

// quickAdd takes cards a line at a time, until an empty one.
func quickAdd(e ui.Env) ui.Action {
	kind := 0
	if slices.ContainsFunc(fightOf(e).viewpoint.Figures, func(f view.Figure) bool { return f.Side == view.PC }) {
		kind = 1
	}
	scene := "" // the planned one that the lines go into, if any
	title := func() string { return e.Language.Say(intoScene(recruitKinds[kind].adding(), scene)) }
	in := ui.NewInput(title(), "", nil)
	add := func(lines string, e ui.Env) ui.Action {
		adding, last := recruitCards(lines, fightOf(e), recruitKinds[kind].as, scene)
		return ui.Sequence{adding, ui.Resume(in, func(e ui.Env) ui.Action {
			if last != scene && recruitKinds[kind].as.Side == view.PC {
				kind++ // a scene's cast is mostly enemies, so the side moves on from PCs
			}
			scene = last
			in.Set("")
			in.Title, in.Hints = title(), quickAddHints(e)
			return nil
		})}
	}
	in.Accept = func(line string, e ui.Env) ui.Action {
		if line == "" {
			return ui.CloseTop
		}
		return add(line, e)
	}
	in.OnPaste = func(s string, e ui.Env) (ui.Action, bool) {
		pasted := combat.ReadPaste(s)
		switch text, drafts := strings.TrimSpace(s), pasted.Drafts(); {
		case len(drafts) > 0:
			for _, d := range drafts {
				d.As.Scene, d.As.Secret = scene, recruitKinds[kind].as.Secret && d.As.Side == view.Enemy
			}
			return offerDrafts(e, pasted.System(), drafts), true
		case pasted.HoldsScenes(), strings.HasPrefix(text, "{"), strings.HasPrefix(text, "<"):
			return takeInput(e, pasted), true
		case strings.ContainsAny(text, lineEnds):
			return add(in.Value()+s, e), true
		}
		return nil, false
	}
	in.Hints = quickAddHints(e)
	in.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
		switch k.Name {
		case "tab":
			kind = (kind + 1) % len(recruitKinds)
		case "down":
			scene = sceneBeside(fightOf(e).board, scene, 1)
		case "up":
			scene = sceneBeside(fightOf(e).board, scene, -1)
		default:
			return nil, false
		}
		in.Title = title()
		return nil, true
	}
	in.Notes = func(e ui.Env) canvas.Line {
		if strings.TrimSpace(in.Value()) == "" {
			return pane.Words(e.Language.Say(fightOf(e).Snapshot.QuickAddExample()), canvas.Dim)
		}
		if heading, ok := sceneHeading(in.Value()); ok && heading != "" {
			return pane.Words(e.T("stage.add_heading", view.Text(heading)), canvas.Plain)
		} else if ok {
			return pane.Words(e.T("stage.add_no_title"), canvas.Dim)
		}
		_, reading, err := fightOf(e).Snapshot.QuickAdd(in.Value(), recruitKinds[kind].as)
		if err != nil {
			return pane.Words(e.Language.Error(err), canvas.Warn)
		}
		return pane.Words(e.Language.Say(reading), canvas.Plain)
	}
	return ui.Open(in)
}

func quickAddHints(e ui.Env) []pane.Hint {
	hints := []pane.Hint{e.Hint("enter", "hint.add_line"), e.Hint("tab", "hint.side")}
	if len(scenesToCome(fightOf(e).board)) > 0 {
		hints = append(hints, e.Hint("down", "hint.into_scene"))
	}
	return append(hints, e.Hint("#", "hint.plan_scene"), e.Hint("esc", "hint.done"))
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
func recruitCards(text string, fight fightView, as view.Newcomer, scene string) (ui.Action, string) {
	var commands []combat.Command
	planned, soFar := scenesToCome(fight.board), fight.Snapshot
	for _, line := range strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(lineEnds, r) }) {
		if strings.TrimSpace(line) == "" {
			continue
		}
		var command combat.Command
		var err error
		switch title, isHeading := sceneHeading(line); {
		case !isHeading:
			as.Scene = scene
			command, _, err = soFar.QuickAdd(line, as)
		case title == "":
			err = &view.Refusal{Message: view.Say("stage.add_no_title")}
		default:
			if i := slices.IndexFunc(planned, func(t string) bool { return ui.Fold(t) == ui.Fold(title) }); i >= 0 {
				scene = planned[i]
				continue
			}
			scene, planned = title, append(planned, title)
			command, err = combat.Parse("plan " + combat.Quote(title))
		}
		if refusal, ok := errors.AsType[*view.Refusal](err); ok && line != text {
			err = &view.Refusal{Message: view.Say("screen.add_nobody", view.Text(line), refusal.Message)}
		}
		if err != nil {
			return ui.Fail(err), ""
		}
		commands = append(commands, command)
		soFar, _, _ = combat.Apply(soFar, command) // so that the next line is placed apart; recruit reports a refusal
	}
	return recruit(commands, nil), scene
}

// recruitRead takes what reading a sheet or a file has returned.
func recruitRead(commands []combat.Command, notes view.Problems, err error) ui.Action {
	return ui.Sequence{ui.Fail(err), recruit(commands, notes)}
}

func recruitSheet(e ui.Env, pasted string) ui.Action { return takeInput(e, combat.ReadPaste(pasted)) }

func importFile(path string, e ui.Env) ui.Action { return takeInput(e, combat.ReadFile(path)) }

// takeInput adds everyone in a file or a paste to the fight, and lists their effects that have no mechanics. If it
// holds nobody, its powers go into the library, or its rolls into the tray.
func takeInput(e ui.Env, in combat.Input) ui.Action {
	if drafts := in.Drafts(); len(drafts) > 0 {
		return offerDrafts(e, in.System(), drafts)
	}
	s := fightOf(e).Snapshot
	if in.Failed() && in.System() == s.System() {
		if kept, dropped, err := libraryOf(e).Import(in); err == nil {
			return ui.Sequence{e.Tell("describe.imported", view.Number(kept)), showNotes(e, dropped)}
		}
	}
	commands, notes, err := libraryOf(e).Recruit(s, in)
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		if in.Failed() {
			if act, isChat := p.readChat(in.Text(), e); isChat {
				return act
			}
		}
		first := len(p.view.board.Combatants)
		listNew := ui.Resume(p, func(e ui.Env) ui.Action { return listUndescribedFrom(e, first) })
		return ui.Sequence{ui.Fail(err), recruit(commands, nil), listNew, showNotes(e, notes)}
	})
}

// askImport asks for a path, and also takes a whole sheet pasted in its place.
func askImport(e ui.Env) ui.Action {
	in := newPathInput(e, e.T("screen.import"), "", importFile)
	in.OnPaste = func(s string, e ui.Env) (ui.Action, bool) {
		if !isSheet(s) {
			return nil, false
		}
		return ui.Sequence{ui.CloseTop, recruitSheet(e, s)}, true
	}
	return ui.Open(in)
}

func isSheet(pasted string) bool {
	text := strings.TrimSpace(pasted)
	return strings.HasPrefix(text, "{") || strings.HasPrefix(text, "<") || strings.ContainsAny(text, "\r\n") ||
		len(combat.ReadPaste(text).Drafts()) > 0
}

func duplicate(e ui.Env) ui.Action {
	v := fightOf(e)
	if v.figure() == nil {
		return nil
	}
	return recruitRead(v.Snapshot.Recruit(v.Snapshot.StatBlock(v.selected)))
}

// keepInLibrary puts the selected combatant into the library, beside any of the same name.
func keepInLibrary(e ui.Env) ui.Action {
	v := fightOf(e)
	selected := v.figure()
	if selected == nil {
		return nil
	}
	path := unusedPath(settings.Library(v.Snapshot.System()), fileName(selected.Name), ".yaml")
	return ui.Sequence{
		writeFile(path, v.Snapshot.StatBlock(v.selected)),
		e.Tell("screen.kept", view.Name(selected.Name), view.Text(keysOf(e).keyFor("library", false))),
	}
}

func openLibrary(e ui.Env) ui.Action {
	folder := settings.Library(fightOf(e).Snapshot.System())
	entries, _ := os.ReadDir(folder) // one that is missing is empty
	entries = slices.DeleteFunc(entries, func(f os.DirEntry) bool {
		return f.IsDir() || combat.ReadFile(filepath.Join(folder, f.Name())).HoldsOnlyPowers()
	})
	if len(entries) == 0 {
		return e.Warn("screen.library_empty", view.Text(keysOf(e).keyFor("keep", false)))
	}
	p := &ui.Picker{Title: e.T("hint.library"), Typing: true, Choose: func(picked []int, e ui.Env) ui.Action {
		in := combat.ReadFile(filepath.Join(folder, entries[picked[0]].Name()))
		return ui.Sequence{ui.CloseTop, recruitRead(libraryOf(e).Recruit(fightOf(e).Snapshot, in))}
	}}
	for _, entry := range entries {
		p.AddRow(strings.TrimSuffix(entry.Name(), filepath.Ext(entry.Name())), canvas.Plain)
	}
	return ui.Open(p.Ready())
}
