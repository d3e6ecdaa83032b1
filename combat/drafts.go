package combat

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/prose"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Draft is a combatant or a lead that was read from text written for people, and that the GM may correct.
type Draft struct {
	Notes  view.Problems
	Doubts view.Problems // numbers that the text contradicts
	Faults view.Problems // a draft that has any cannot be added
	As     view.Newcomer
	IsLead bool

	system      view.System
	entry       prose.Entry
	fromLibrary []int
}

// Drafts returns the input's combatants or leads if they are of a kind that the GM should confirm, and otherwise none.
// Open and Recruit take every reading that does not wait for the GM.
func (in Input) Drafts() (drafts []*Draft) {
	if len(in.entries) == 0 {
		return nil
	}
	lines := strings.Split(in.text, "\n")
	for _, e := range in.entries {
		d := &Draft{Notes: e.Notes, Doubts: e.Doubts, Faults: e.Faults, IsLead: in.root != nil && in.leads() != nil, system: in.system, entry: e.Itemised(lines)}
		d.As.Side = view.Side(cmp.Or(e.Block().TextAt("side"), string(view.Enemy)))
		drafts = append(drafts, d)
	}
	return drafts
}

// Name returns what the combatant or the lead is called.
func (d *Draft) Name() string {
	block := d.entry.Block()
	return cmp.Or(block.TextAt("name"), block.TextAt("title"), d.entry.Name)
}

// Count returns how many copies of it will be added.
func (d *Draft) Count() int {
	count, _ := words.Number(d.entry.Block().TextAt("count"))
	return max(count, 1)
}

// Readings lists the whole text, piece by piece, with what was made of each piece.
func (d *Draft) Readings() []view.Reading {
	readings := make([]view.Reading, len(d.entry.Findings))
	for i, f := range d.entry.Findings {
		readings[i] = view.Reading{Prose: f.Prose, Unread: f.Unread, Power: f.Power, Exact: f.Exact && !f.Waits, Taken: f.Applies()}
		readings[i].FromLibrary = slices.Contains(d.fromLibrary, i)
		if f.Fields != nil {
			readings[i].Fields = givenFields(d.shapes(f), withoutTierTexts(f.Fields))
		}
	}
	return readings
}

// shapes lists the fields that a finding may have. The side and the scene are not among them, since As has those.
func (d *Draft) shapes(f prose.Finding) (shapes []view.Field) {
	if d.IsLead {
		return leadShapes
	}
	if f.Power != "" {
		return slices.DeleteFunc(slices.Clone(powerShapes(d.system)), func(shape view.Field) bool { return shape.Key == "name" })
	}
	for _, field := range games()[d.system].Fields {
		if field.Shape.Key != "side" && field.Shape.Key != "scene" {
			shapes = append(shapes, field.Shape)
		}
	}
	return shapes
}

func powerShapes(system view.System) []view.Field {
	powers, _ := games()[system].Fields.Find("powers")
	return powers.Shape.Fields
}

// givenFields returns those of the fields that have a value.
func givenFields(shapes []view.Field, values *doc.Node) []view.Field {
	return schema.Fill(slices.DeleteFunc(slices.Clone(shapes), func(f view.Field) bool { return values.Get(f.Key).IsEmpty() }), values)
}

// Consult gives each power that the library knows the library's mechanics, which win over a reading (13.2).
func (d *Draft) Consult(l *Library) {
	for i := range d.entry.Findings {
		f := &d.entry.Findings[i]
		if f.Power == "" || f.Exact || f.Settled || !l.Has(f.Power) {
			continue
		}
		if as := l.Describe(d.PowerOf(i), ""); as.FromLibrary {
			f.Fields, f.Unread, f.Waits = as.given, nil, false
			d.fromLibrary = append(d.fromLibrary, i)
		}
	}
}

// Take says yes or no to a reading.
func (d *Draft) Take(reading int, yes bool) {
	d.entry.Findings[reading].Waits = !yes
	d.entry.Findings[reading].Settled = true
}

// A Value is one place in a reading that the GM can fill in or correct.
type Value struct {
	view.Field
	Of    string // the weapon, power or other item that it is a field of, if any
	Entry string // its name within a field that lists names with numbers, as skills does

	reading int
	parent  *doc.Node
}

// Values lists a reading's values, and then the plain fields that no reading gives.
func (d *Draft) Values(reading int) []Value {
	f := d.entry.Findings[reading]
	fields := cmp.Or(f.Fields, doc.NewMap())
	values := valuesIn(d.shapes(f), fields, Value{reading: reading})
	whole := d.entry.Block()
	if f.Power != "" {
		whole = prose.PowerIn(whole, f.Power)
	}
	for _, shape := range d.shapes(f) {
		if fields.Get(shape.Key) == nil && whole.Get(shape.Key) == nil && shape.Kind != view.ListField && shape.Kind != view.BlockField && shape.Key != "note" {
			values = append(values, Value{Field: shape, reading: reading, parent: fields})
		}
	}
	return values
}

func valuesIn(shapes []view.Field, block *doc.Node, at Value) (values []Value) {
	for _, field := range givenFields(shapes, block) {
		node, v := block.Get(field.Key), at
		v.Field, v.parent = field, block
		switch {
		case field.Kind == view.BlockField:
			values = append(values, valuesIn(field.Fields, node, at)...)
		case field.Kind == view.ListField:
			for _, item := range node.Items {
				v.Of = cmp.Or(item.TextAt("name"), at.Of)
				values = append(values, valuesIn(field.Fields, item, v)...)
			}
		case node.Kind == doc.Map:
			for _, item := range node.Items {
				v.Entry, v.Value, v.Choices, v.parent = item.Key, cmp.Or(item.Text, doc.Flow(item)), nil, node
				values = append(values, v)
			}
		default:
			values = append(values, v)
		}
	}
	return values
}

// Correct gives a value new text, or removes it if that is empty. It refuses text that the field cannot take.
func (d *Draft) Correct(v Value, text string) error {
	old, key := v.Value, cmp.Or(v.Entry, v.Key)
	v.Value = text
	node, err := schema.Node(v.Field)
	if err != nil {
		return err
	}
	items, findings, before := v.parent.Items, slices.Clone(d.entry.Findings), d.fault()
	v.parent.Items = slices.DeleteFunc(slices.Clone(items), func(item *doc.Node) bool { return item.Key == key })
	v.parent.Set(key, node)
	for i := range d.entry.Findings {
		if f := &d.entry.Findings[i]; key == "name" && v.Of != "" && f.Power == old {
			f.Power = text
		}
	}
	f := &d.entry.Findings[v.reading]
	f.Fields, f.Waits = cmp.Or(f.Fields, v.parent), false
	if fault := d.fault(); !fault.IsZero() && fault.String() != before.String() {
		v.parent.Items, d.entry.Findings = items, findings
		return &view.Refusal{Message: fault}
	}
	d.Take(v.reading, true)
	return nil
}

func (d *Draft) fault() view.Message {
	root := encounterOf(d.system, d.entry.Block())
	if d.IsLead {
		alone := leadBlock(d.entry).Remove("after") // the lead that opens it is checked when both are added
		root = encounterOf(d.system).Set("leads", doc.NewList(alone))
	}
	_, err := Read(doc.Format(root), Options{})
	return firstProblem(err)
}

// PowerOf returns the power that a reading is about, as it is without that reading. Its note is the reading's text.
func (d *Draft) PowerOf(reading int) Power {
	entry, f := d.entry, d.entry.Findings[reading]
	entry.Findings = slices.Delete(slices.Clone(entry.Findings), reading, reading+1)
	return Power{prose.PowerIn(entry.Block(), f.Power).Set("note", doc.Text(f.Prose))}
}

// Describe puts the GM's description of a power in the place of a reading's fields.
func (d *Draft) Describe(reading int, as Description) {
	f := &d.entry.Findings[reading]
	f.Fields, f.Unread = as.given, as.Unread
	d.fromLibrary = slices.DeleteFunc(d.fromLibrary, func(i int) bool { return i == reading && !as.FromLibrary })
	d.Take(reading, true)
}

// ConfirmedPowers returns the powers whose mechanics the GM has said yes to, for the library.
func (d *Draft) ConfirmedPowers() (powers []Power) {
	block := d.entry.Block()
	for _, f := range d.entry.Findings {
		if f.Power == "" || !f.Applies() || !f.Settled {
			continue
		}
		if p := (Power{prose.PowerIn(block, f.Power)}); p.HasMechanics() && !p.IsCombo() {
			powers = append(powers, p)
		}
	}
	return powers
}

// Confirmed returns some drafts of one input as they now stand, for Recruit.
func Confirmed(drafts []*Draft) Input {
	var blocks []*doc.Node
	if drafts[0].IsLead {
		for _, d := range drafts {
			blocks = append(blocks, leadBlock(d.entry).Set("scene", doc.Text(d.As.Scene)))
		}
		return Input{source: source{root: doc.NewMap().Set("leads", doc.NewList(blocks...))}}
	}
	origins := map[*doc.Node]prose.Entry{}
	for _, d := range drafts {
		block := d.entry.Block().Set("side", doc.Text(string(d.As.Side))).Set("scene", doc.Text(d.As.Scene))
		if d.As.Secret {
			block.Set("secret", doc.Text("true"))
		}
		for _, f := range d.entry.Findings {
			if f.Settled && f.Power != "" && f.Applies() {
				prose.PowerIn(block, f.Power).Remove(verdictKeys...)
			}
		}
		blocks, origins[block] = append(blocks, block), d.entry
	}
	return Input{source: source{root: encounterOf(drafts[0].system, blocks...), origins: origins}}
}
