package statblock

import (
	"cmp"
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/view"
)

// entry has the importer make the combatant, and sets each of its fields beside the text that gave it.
func (b *block) entry(line int) prose.Entry {
	b.settlePowers()
	c, made := b.printed.Character()
	e := prose.Entry{Name: c.Block.TextAt("name"), Line: line, Head: doc.NewMap(), Members: c.Members, Listed: b.listedEffects, Trivia: b.trivia}
	for _, field := range c.Block.Items {
		switch source := b.sources[label(field.Key)]; {
		case field.Key == "side" && !b.printed.IsPlayer:
		case field.Key == "note":
			b.kept = append(b.kept, field.Text)
		case field.Key == "powers":
			for i, power := range field.Items {
				findings := b.powerFindings(power, made[i], line)
				if _, isCombo := e.Members[made[i].Name]; isCombo && len(findings) > 1 && findings[1].Fields != nil {
					e.Members[made[i].Name] = nil // its text sums up its members, which must not count twice
				}
				e.Findings = append(e.Findings, findings...)
			}
		case source.Prose != "":
			source.Fields, source.Exact = doc.NewMap().Set(field.Key, field), true
			e.Findings = append(e.Findings, source)
		default:
			e.Head.Set(field.Key, field)
		}
	}
	e.Findings = append(e.Findings, b.findings...)
	slices.SortStableFunc(e.Findings, func(a, b prose.Finding) int { return a.Line - b.Line })
	e.Kept = slices.DeleteFunc(b.kept, func(text string) bool { return text == e.Name })
	for _, warning := range c.Warnings {
		e.Notes = append(e.Notes, view.Problem{Line: line, Message: warning})
	}
	return e
}

// cite records some text that a field was read from.
func (b *block) cite(field label, line int, text string) {
	source := b.sources[field]
	if len(source.Prose) < maxLine {
		b.sources[field] = prose.Finding{Line: cmp.Or(source.Line, line), Prose: joined(source.Prose, text)}
	}
}

var listedEffect = lazy.Regexp(`(?i)(?:《([^《》]+)》|^([^《》\d]+?)) ?(?:lv\.? ?)?([1-9]\d?)(?:$|[、, /])`)

// list records the effects that a line only names, with their levels, since the GM's library may know them.
func (b *block) list(text string) {
	for _, m := range listedEffect().FindAllStringSubmatch(text, -1) {
		b.listedEffects = append(b.listedEffects, doc.NewMap().Set("name", doc.Text(m[1]+m[2])).Set("level", doc.Text(m[3])))
	}
}
