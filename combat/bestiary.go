package combat

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/horror/bestiary"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A Monster is one entry of an Infinite Horror bestiary, as it was read.
type Monster struct {
	Name     string
	Readings []view.Reading // what was picked out of its prose, for the GM to confirm
	Notes    view.Problems
	Faults   view.Problems // with any, it cannot be added

	entry bestiary.Entry
}

// ReadBestiary returns the monsters in the text of a bestiary, and none for any other text.
// Load and Recruit take such a text too, with every reading accepted.
func ReadBestiary(text []byte) []Monster {
	if !bestiary.Recognises(text) {
		return nil
	}
	entries, _ := bestiary.Read(text) // Recruit reports a text that has none
	monsters := make([]Monster, len(entries))
	for i, e := range entries {
		monsters[i] = Monster{Name: e.Name, Notes: e.Notes, Faults: e.Faults, entry: e}
		for _, f := range e.Findings {
			monsters[i].Readings = append(monsters[i].Readings, view.Reading{Prose: f.Prose, Fields: horrorFields(f.Fields)})
		}
	}
	return monsters
}

// LoadBestiary is ReadBestiary for a file. One that cannot be read has no monsters.
func LoadBestiary(path string) []Monster {
	text, _ := importer.ReadFile(path) // RecruitFile reports it
	return ReadBestiary(text)
}

// horrorFields returns those of a stat block's fields that have a value.
func horrorFields(values *doc.Node) []view.Field {
	var shapes []view.Field
	for _, f := range games()[view.Horror].Rules().Fields {
		if values.Get(f.Shape.Key) != nil {
			shapes = append(shapes, f.Shape)
		}
	}
	return schema.Fill(shapes, values)
}

// Encounter returns an encounter file that holds the monster, for Recruit. The prose of the readings
// with these indexes goes into its note instead.
func (m Monster) Encounter(rejected ...int) []byte {
	return doc.Format(horrorEncounter(doc.NewList(m.entry.Block(rejected...))))
}

func horrorEncounter(blocks *doc.Node) *doc.Node {
	return doc.NewMap().Set("system", doc.Text(string(view.Horror))).Set("combatants", blocks)
}

// parseBestiary makes an encounter of a bestiary's monsters. The notes say what was read from prose.
func parseBestiary(text []byte) (source, error) {
	entries, err := bestiary.Read(text)
	if err != nil {
		return source{}, err
	}
	var notes, faults view.Problems
	blocks, names := doc.NewList(), newNamer(nil)
	for _, e := range entries {
		block := e.Block()
		if name := block.Get("name"); name != nil {
			name.Text = names.unused(name.Text)
		}
		blocks.Items, faults, notes = append(blocks.Items, block), append(faults, e.Faults...), append(notes, e.Notes...)
		for _, f := range e.Findings {
			notes = append(notes, view.Problem{Line: f.Line, Message: view.Say("bestiary.read_as", view.Text(f.Prose), view.Text(doc.Flow(f.Fields)))})
		}
	}
	if faults != nil {
		return source{}, faults
	}
	slices.SortStableFunc(notes, func(a, b view.Problem) int { return a.Line - b.Line })
	return source{root: horrorEncounter(blocks), notes: notes}, nil
}
