package combat

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/prose"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A Draft is a combatant that was read from text written for people, such as an entry of a bestiary.
type Draft struct {
	Name     string
	Readings []view.Reading // what was picked out of its prose, for the GM to confirm
	Notes    view.Problems
	Faults   view.Problems // a draft that has any cannot be added

	system view.System
	entry  prose.Entry
}

// Drafts returns the input's combatants if they are of a kind that the GM should confirm, and otherwise none.
// Open and Recruit accept every reading.
func (in Input) Drafts() []Draft {
	drafts := make([]Draft, len(in.entries))
	for i, e := range in.entries {
		drafts[i] = Draft{Name: e.Name, Notes: e.Notes, Faults: e.Faults, system: in.system, entry: e}
		for _, f := range e.Findings {
			drafts[i].Readings = append(drafts[i].Readings, view.Reading{Prose: f.Prose, Fields: givenFields(in.system, f.Fields)})
		}
	}
	return drafts
}

// givenFields returns those of a stat block's fields that have a value.
func givenFields(system view.System, values *doc.Node) []view.Field {
	var shapes []view.Field
	for _, f := range games()[system].Fields {
		if values.Get(f.Shape.Key) != nil {
			shapes = append(shapes, f.Shape)
		}
	}
	return schema.Fill(shapes, values)
}

// Confirmed returns the combatant, for Recruit. The prose of the readings with these indexes goes into its
// note instead.
func (d Draft) Confirmed(rejected ...int) Input {
	entry := d.entry
	entry.Findings = slices.Clone(entry.Findings)
	for _, i := range rejected {
		entry.Findings[i].Waits = true
	}
	return Input{source: source{root: encounterOf(d.system, entry.Block())}}
}

// proseReader makes a row of textReaders from a reader of one game's stat blocks. The source's notes say what
// was read from prose.
func proseReader(system view.System, recognises func(string) bool, read func(string) ([]prose.Entry, error)) textReader {
	return func(text string) (source, bool) {
		if !recognises(text) {
			return source{}, false
		}
		src := source{system: system}
		src.entries, src.err = read(text)
		var blocks []*doc.Node
		var faults view.Problems
		names := newNamer(nil)
		for _, e := range src.entries {
			block := e.Block()
			if name := block.Get("name"); name != nil {
				name.Text = names.unused(name.Text)
			}
			blocks, faults, src.notes = append(blocks, block), append(faults, e.Faults...), append(src.notes, e.Notes...)
			for _, f := range e.Findings {
				if f.Exact || !f.Applies() {
					continue
				}
				reading := view.Say("bestiary.read_as", view.Text(f.Prose), view.Text(doc.Flow(f.Fields)))
				src.notes = append(src.notes, view.Problem{Line: f.Line, Message: reading})
			}
		}
		slices.SortStableFunc(src.notes, func(a, b view.Problem) int { return a.Line - b.Line })
		if faults != nil {
			src.err = faults
		} else if src.err == nil {
			src.root = encounterOf(system, blocks...)
		}
		return src, true
	}
}
