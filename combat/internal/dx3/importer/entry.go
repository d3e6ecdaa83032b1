package importer

import (
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// An entry is a combatant, or one of its items or powers, being filled in. All that a sheet says passes
// through its methods, which emit only what an encounter file may hold, and note the rest.
type entry struct {
	name     string
	fields   *doc.Node
	notes    []string
	warnings []view.Message

	fromText   bool // its mechanics are those that its text gave
	confirms   bool // the GM is shown its text, so even a whole reading is not applied here
	reading    Reading
	forLibrary bool // it has no owner, and so no level of its own
}

func newEntry(name string) *entry {
	return &entry{name: name, fields: doc.NewMap().Set("name", doc.Text(name))}
}

func (e *entry) set(field, value string) { e.fields.Set(field, doc.Text(value)) }

func (e *entry) get(field string) string { return text(e.fields, field) }

func (e *entry) remove(field string) {
	e.fields.Remove(field)
}

// list returns what setList wrote.
func (e *entry) list(field string) []string { return listed(e.fields.Get(field)) }

// setList writes one value as itself, and several as a list.
func setList[T ~string](e *entry, field string, values []T) {
	switch {
	case len(values) == 1:
		e.set(field, string(values[0]))
	case len(values) > 1:
		e.fields.Set(field, doc.Texts(values))
	}
}

// note adds text to the entry's note, and reports whether it is new and there was room for it.
func (e *entry) note(text string) bool {
	text = words.Clean(shorten(text, maxNote))
	if isBlank(text) || len(e.notes) >= maxRows || slices.Contains(e.notes, text) {
		return false
	}
	e.notes = append(e.notes, text)
	return true
}

// keep copies a field into the note, as the sheet has it.
func (e *entry) keep(field, raw string) bool { return !isBlank(raw) && e.note(field+": "+raw) }

func (e *entry) warn(m view.Message) { e.warnings = append(e.warnings, m) }

func (e *entry) unreadable(field, raw string) {
	if e.keep(field, raw) {
		e.warn(view.Say("sheet.unreadable", view.Text(field), excerpt(raw)))
	}
}

func (e *entry) partlyRead(field, raw, used string) {
	if used == "" {
		e.unreadable(field, raw)
	} else if e.keep(field, raw) {
		e.warn(view.Say("sheet.partly_read", view.Text(field), excerpt(raw), view.Text(used)))
	}
}

// unapplied reports a value that was understood but has no place in a combatant.
func (e *entry) unapplied(field, raw string) {
	if e.keep(field, raw) {
		e.warn(view.Say("sheet.unapplied", excerpt(field), excerpt(raw)))
	}
}

// amount reads a number field that may not fall below least.
func (e *entry) amount(field, raw string, allowed allowance, least int) amount {
	a := readAmount(raw, allowed)
	if a.formula != "" && !a.varies && a.value < least {
		a = amount{partial: true}
	}
	if a.partial {
		e.partlyRead(field, raw, a.formula)
	}
	return a
}

// signed is the least value of a field that may be negative.
const signed = -maxNumber

// number reads a modifier. A blank one is 0.
func (e *entry) number(field, raw string) int { return e.amount(field, raw, plainNumber, signed).value }

func (e *entry) setNumber(field, raw string, least int) amount {
	a := e.amount(field, raw, plainNumber, least)
	e.set(field, a.formula)
	return a
}

// setModifier is setNumber for a field whose default is 0.
func (e *entry) setModifier(field, raw string, least int) {
	if a := e.amount(field, raw, plainNumber, least); a.value != 0 {
		e.set(field, a.formula)
	}
}

func (e *entry) node() *doc.Node { return e.fields.Set("note", doc.Text(strings.Join(e.notes, "; "))) }
