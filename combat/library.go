package combat

import (
	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/library"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Library is the folder of Double Cross powers that a GM has described. A nil Library is empty.
// It is safe for concurrent use.
type Library struct{ folder library.Folder }

// OpenLibrary returns the library in a folder, which need not exist. Nothing is read until a power is
// looked for, and a file that changes is read again.
func OpenLibrary(folder string) *Library { return &Library{library.Folder{Path: folder}} }

func (l *Library) scope(game *core.Game) library.Scope {
	if l == nil {
		return library.NewScope(game, nil)
	}
	return library.NewScope(game, &l.folder)
}

// Names lists the powers.
func (l *Library) Names() []string {
	if l == nil {
		return nil
	}
	return l.folder.Names()
}

// Has reports whether Keep would replace or hide a power by keeping one with this name.
func (l *Library) Has(name string) bool { return l != nil && l.folder.Has(name) }

// Power returns the whole power with this name or alias, as YAML on one line. A power that has a fault is not found.
func (l *Library) Power(name string) (yaml string, ok bool) {
	power, ok := l.scope(games()[view.DX3]).Power(name)
	if !ok {
		return "", false
	}
	return doc.Flow(power), true
}

// Keep adds one power, or replaces the one with its name. The other powers and all comments stay.
// Its error is view.Problems.
func (l *Library) Keep(yaml string) error {
	power, err := doc.Parse([]byte(yaml))
	if err != nil {
		return err
	}
	if faults := l.scope(games()[view.DX3]).Faults(power); faults != nil {
		return faults
	}
	return l.store(library.Kept, []*doc.Node{power})
}

// Import keeps the effects that have numbers in a Foundry export of items or a character sheet. The notes name
// those that it dropped. An imported power never hides one that the GM described.
func (l *Library) Import(in Input) (kept int, notes view.Problems, err error) {
	if in.export == nil {
		if in.text != "" || in.err == nil {
			in.source = refused(view.Say("sheet.unknown"))
		}
		return 0, nil, errorInFile(in.path, in.err)
	}
	powers, warnings, err := in.export.Powers()
	if err != nil {
		return 0, nil, errorInFile(in.path, err)
	}
	powers, dropped := l.scope(games()[view.DX3]).Sift(powers)
	if err := l.store(library.Imported, powers); err != nil {
		return 0, nil, err
	}
	return len(powers), inFile(in.path, append(asNotes(warnings), dropped...)), nil
}

func (l *Library) store(series library.Series, powers []*doc.Node) error {
	if l == nil {
		return view.Problems{{Message: view.Say("library.none")}}
	}
	return l.folder.Store(series, powers)
}

// UseLibrary says where the fight's commands look for the powers that they name with "from".
func (f *Fight) UseLibrary(l *Library) { f.library = l }

// inlinePowers rewrites a command to hold in full each power that it names with "from", so that a save
// needs no library.
func (l *Library) inlinePowers(game *core.Game, cmd grammar.Command) (grammar.Command, *view.Refusal) {
	var faults view.Problems
	cmd, refusal := cmd.RewriteBlocks(func(path []string, typed string) string {
		block, err := doc.Parse([]byte(typed))
		if err != nil {
			return typed // the verb reports it
		}
		if len(path) == 1 || len(path) == 2 { // a list of powers, or one of them by name
			block.Key = path[0]
		} else if len(path) > 2 {
			block.Key = path[len(path)-1]
		}
		before := doc.Flow(block)
		faults = append(faults, l.scope(game).Expand(doc.NewList(block))...)
		if after := doc.Flow(block); after != before {
			return after
		}
		return typed
	})
	if faults != nil {
		return cmd, &view.Refusal{Message: faults[0].Message}
	}
	return cmd, refusal
}
