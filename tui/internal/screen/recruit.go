package screen

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/settings"
	"engage/tui/internal/ui"
)

// recruit adds everyone or, if one of them does not fit, nobody.
func recruit(commands []combat.Command, notes view.Problems) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		before := len(p.view.board.Combatants)
		if _, err := p.change(func(h *host.Host) (host.Result, error) { return h.DoAll(commands) }); err != nil {
			return ui.Fail(err)
		}
		if all := p.view.board.Combatants; len(all) > before {
			p.choose(all[len(all)-1].ID)
		}
		return showNotes(e, notes)
	})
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
