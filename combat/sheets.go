package combat

import (
	"errors"
	"path/filepath"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/importer"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// parse reads an encounter file, or makes one of a character sheet.
func parse(data []byte) (*doc.Node, view.Problems, error) {
	if !importer.Recognises(data) {
		root, err := doc.Parse(data)
		return root, nil, err
	}
	characters, err := importer.Read(data)
	if err != nil {
		return nil, nil, err
	}
	root := doc.NewMap().Set("system", doc.Text(string(view.DX3)))
	var notes view.Problems
	list := doc.NewList()
	for _, c := range characters {
		list.Items = append(list.Items, c.Block)
		for _, warning := range c.Warnings {
			notes = append(notes, view.Problem{Message: warning})
		}
		if c.Table != "" {
			root.Set("options", doc.NewMap().Set("erosion_table", doc.Text(c.Table)))
		}
	}
	return root.Set("combatants", list), notes, nil
}

// expandSheets replaces each "sheet: FILE" with that sheet's fields. Fields written beside it win.
func expandSheets(r *schema.Reader, game core.Game, root *doc.Node, folder string) (notes view.Problems) {
	list := root.Get("combatants")
	if list.IsEmpty() {
		return nil
	}
	blocks := schema.Items(list)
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
		base, warnings, err := loadBlock(game, path, block.Get("name"))
		if problems, ok := errors.AsType[view.Problems](err); ok {
			r.Fault(named, "file.in_field", view.Text(named.Text), problems[0].Message)
			base = doc.NewMap().Set("name", doc.Text(named.Text))
		}
		notes = append(notes, inFile(path, warnings)...)
		for _, item := range base.Items {
			if block.Get(item.Key) == nil {
				block.Items = append(block.Items, atLine(item, named.Line))
			}
		}
	}
	return notes
}

// respell writes a stat block's keys as the game's table has them.
func respell(game core.Game, block *doc.Node) {
	for _, item := range block.Items {
		if f, ok := game.Rules().Fields.Find(item.Key); ok {
			item.Key = f.Shape.Key
		}
	}
}

func atLine(n *doc.Node, line int) *doc.Node {
	n.Line = line
	for _, item := range n.Items {
		atLine(item, line)
	}
	return n
}

// statBlocks returns the stat blocks in a character sheet, an encounter file or a file of one block.
func statBlocks(game core.Game, data []byte) (root *doc.Node, blocks []*doc.Node, notes view.Problems, err error) {
	root, notes, err = parse(data)
	if err != nil {
		return nil, nil, nil, err
	}
	var r schema.Reader
	isEncounter := slices.ContainsFunc(root.Items, func(item *doc.Node) bool {
		_, ok := words.Match(item.Key, []string{"system", "combatants"})
		return ok
	})
	if !isEncounter {
		root = doc.NewMap().Set("combatants", root)
	} else if other := gameOf(&r, root); other != nil && other != game {
		r.Fault(root.Get("system"), "file.other_game", view.Term("system", other.Rules().System))
	}
	if list := root.Get("combatants"); !list.IsEmpty() && list.Kind != doc.Scalar {
		blocks = schema.Items(list)
	}
	if len(blocks) == 0 && len(r.Problems) == 0 {
		r.Fault(root, "file.no_blocks")
	}
	for _, block := range blocks {
		respell(game, block)
	}
	return root, blocks, notes, r.Err()
}

// loadBlock returns a file's only stat block, or else the one with this name.
func loadBlock(game core.Game, path string, name *doc.Node) (*doc.Node, view.Problems, error) {
	data, err := doc.ReadFile(path, importer.MaxSize)
	if err != nil {
		return nil, nil, err
	}
	_, blocks, notes, err := statBlocks(game, data)
	if err != nil {
		return nil, nil, err
	}
	for _, block := range blocks {
		own := block.Get("name")
		if len(blocks) == 1 || own != nil && name != nil && words.Fold(own.Text) == words.Fold(name.Text) {
			return block, notes, nil
		}
	}
	return nil, nil, view.Problems{{Message: view.Say("file.which_block", view.Number(len(blocks)))}}
}

// inlineFile rewrites "reload NAME FILE" to hold the stat block itself, so that the machine reads no
// file and a save needs no other. Any other command comes back as it is.
func inlineFile(s *core.State, cmd core.Command) (core.Command, *view.Refusal) {
	head, typed, path, ok := cmd.Reloads()
	if !ok {
		return cmd, nil
	}
	i, complaint := core.Resolve(typed, view.Say("what.combatant"), s.Names())
	if !complaint.IsZero() {
		return cmd, &view.Refusal{Message: complaint}
	}
	name := s.Units[i].Sheet.Common().Group
	if name == "" {
		name = s.Units[i].Name()
	}
	path = TypedPath(path)
	block, _, err := loadBlock(s.Game, path, doc.Text(name))
	if err == nil {
		var r schema.Reader
		wrapper := doc.NewMap().Set("combatants", doc.NewList(block))
		_ = expandSheets(&r, s.Game, wrapper, filepath.Dir(path)) // a command has nowhere to show notes
		err = r.Err()
		if err == nil {
			return core.Parse(head + doc.Flow(block))
		}
	}
	problems, _ := errors.AsType[view.Problems](err)
	return cmd, &view.Refusal{Message: view.Say("file.in_field", view.Text(path), problems[0].Message)}
}
