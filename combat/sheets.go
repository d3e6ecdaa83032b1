package combat

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/dx3/library"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

func (src source) blocks() []*doc.Node {
	if list := src.root.Get("combatants"); !list.IsEmpty() && list.Kind != doc.Scalar {
		return schema.Items(list)
	}
	return nil
}

// expand fills in what some of the source's blocks take from the library. The notes include the importer's.
func (src source) expand(scope library.Scope, blocks []*doc.Node) (notes, faults view.Problems) {
	notes = slices.Clone(src.notes)
	if src.export != nil {
		for _, c := range src.export.Characters {
			notes = append(notes, asNotes(c.Warnings)...)
			if slices.Contains(blocks, c.Block) {
				notes = append(notes, scope.Describe(c)...)
			}
		}
	}
	for _, block := range blocks {
		if e := src.origins[block]; e.Members != nil {
			c := importer.Character{Block: block, Members: e.Members, Listed: e.Listed}
			for _, f := range e.Findings {
				c.FromText = append(c.FromText, f.Power)
				if f.Settled && f.Applies() {
					c.Settled = append(c.Settled, f.Power)
				}
			}
			notes = append(notes, scope.Describe(c)...)
		}
	}
	return notes, scope.Expand(doc.NewList(blocks...))
}

func asNotes(warnings []view.Message) (notes view.Problems) {
	for _, warning := range warnings {
		notes = append(notes, view.Problem{Message: warning})
	}
	return notes
}

// expandSheets replaces each "sheet: FILE" with that sheet's fields. Fields written beside it win.
func expandSheets(r *schema.Reader, game *core.Game, scope library.Scope, blocks []*doc.Node, folder string) (notes view.Problems) {
	for _, block := range blocks[:min(len(blocks), core.MaxUnits)] {
		respell(game, block)
		named := block.Get("sheet")
		if named == nil {
			continue
		}
		block.Items = slices.DeleteFunc(block.Items, func(item *doc.Node) bool { return item == named })
		path := named.Text
		if !filepath.IsAbs(path) {
			path = filepath.Join(folder, path)
		}
		sheet, err := loadBlock(game, scope, path, block.Get("name"))
		if problems, ok := errors.AsType[view.Problems](err); ok {
			r.Fault(named, "file.in_field", view.Text(named.Text), problems[0].Message)
			sheet.block = doc.NewMap().Set("name", doc.Text(named.Text))
		}
		notes = append(notes, inFile(path, sheet.notes)...)
		for _, item := range sheet.block.Items {
			if block.Get(item.Key) == nil {
				block.Items = append(block.Items, library.AtLine(item, named.Line))
			}
		}
	}
	return notes
}

// respell writes a stat block's keys as the game's table has them.
func respell(game *core.Game, block *doc.Node) {
	for _, item := range block.Items {
		if f, ok := game.Fields.Find(item.Key); ok {
			item.Key = f.Shape.Key
		}
	}
}

// statBlocks returns the source as an encounter of this game that has at least one combatant.
func (src source) statBlocks(game *core.Game) (source, error) {
	if src.err != nil {
		return source{}, src.err
	}
	var r schema.Reader
	if !hasKey(src.root, "system", "combatants") {
		src.root = doc.NewMap().Set("combatants", src.root)
	} else if other := gameOf(&r, src.root); other != nil && other != game {
		r.Fault(src.root.Get("system"), "file.other_game", view.Term("system", other.System))
	}
	if len(src.blocks()) == 0 && len(r.Problems) == 0 {
		r.Fault(src.root, "file.no_blocks")
	}
	for _, block := range src.blocks() {
		respell(game, block)
	}
	return src, r.Err()
}

// A loadedBlock is a stat block from a file of its own, with its powers in full.
type loadedBlock struct {
	block *doc.Node
	scope library.Scope // where its file looks for powers
	notes view.Problems
}

// loadBlock returns a file's only stat block, or else the one with this name.
func loadBlock(game *core.Game, outer library.Scope, path string, name *doc.Node) (loadedBlock, error) {
	src, err := ReadFile(path).statBlocks(game)
	if err != nil {
		return loadedBlock{}, err
	}
	blocks := src.blocks()
	i := slices.IndexFunc(blocks, func(block *doc.Node) bool {
		own := block.Get("name")
		return len(blocks) == 1 || own != nil && name != nil && words.Same(own.Text, name.Text)
	})
	if i < 0 {
		return loadedBlock{}, view.Problems{{Message: view.Say("file.which_block", view.Number(len(blocks)))}}
	}
	scope, faults := outer.Within(src.root, filepath.Dir(path))
	var notes view.Problems
	if faults == nil {
		notes, faults = src.expand(scope, blocks[i:i+1])
	}
	if faults != nil {
		return loadedBlock{}, view.Problems{{Message: view.Say("library.on_line", view.Number(faults[0].Line), faults[0].Message)}}
	}
	return loadedBlock{blocks[i], scope, notes}, nil
}

// inlineFile rewrites "reload NAME FILE" to hold the stat block itself, so that the machine reads no
// file and a save needs no other. Any other command comes back as it is.
func (l *Library) inlineFile(s *core.State, cmd grammar.Command) (grammar.Command, *view.Refusal) {
	head, typed, path, ok := cmd.Reloads()
	if !ok {
		return cmd, nil
	}
	i, complaint := core.Resolve(typed, view.Say("what.combatant"), s.Names())
	if !complaint.IsZero() {
		return cmd, &view.Refusal{Message: complaint}
	}
	name := cmp.Or(s.Units[i].Sheet.Common().Group, s.Units[i].Name())
	path = TypedPath(path)
	loaded, err := loadBlock(s.Game, l.scope(s.Game), path, doc.Text(name))
	if err == nil {
		var r schema.Reader
		_ = expandSheets(&r, s.Game, loaded.scope, []*doc.Node{loaded.block}, filepath.Dir(path)) // a command has nowhere to show notes
		err = r.Err()
		if err == nil {
			return grammar.Parse(head + doc.Flow(loaded.block))
		}
	}
	problems, _ := errors.AsType[view.Problems](err)
	return cmd, &view.Refusal{Message: view.Say("file.in_field", view.Text(path), problems[0].Message)}
}
