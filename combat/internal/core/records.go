package core

import (
	"bytes"
	"cmp"
	"encoding/json"
	"iter"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"engage/combat/view"
)

// These are the keys of a state's records in a save. The keys of a unit's sheet and condition end in its ID, and
// those of its modifiers in its ID and a page.
const (
	setupKey     = "setup"
	flowKey      = "flow"
	heldKey      = "held"
	terrainKey   = "terrain"
	unseenKey    = "unseen"
	sheetKey     = "sheet/"
	conditionKey = "condition/"
	modsKey      = "mods/"
)

// A record is a pointer to one of the parts of a state.
type record interface{}

// Changes yields the key and JSON of each record of s that before does not share, and nil for each
// that is gone. Before may be nil.
func Changes(before, s *State) iter.Seq2[string, []byte] {
	return func(yield func(string, []byte) bool) {
		for key, r := range changed(before, s) {
			var data []byte
			if r != nil {
				data, _ = json.Marshal(r) // records are plain data
			}
			if !yield(key, data) {
				return
			}
		}
	}
}

func changed(before, s *State) iter.Seq2[string, record] {
	before = cmp.Or(before, &State{})
	return func(yield func(string, record) bool) {
		ok := (s.Setup == before.Setup || yield(setupKey, s.Setup)) && (s.Flow == before.Flow || yield(flowKey, s.Flow))
		ok = ok && (s.Held == before.Held || yield(heldKey, optional(s.Held)))
		ok = ok && changedTerrain(before.Terrain, s.Terrain, yield)
		ok = ok && (s.Unseen == before.Unseen || yield(unseenKey, optional(s.Unseen)))
		for _, u := range s.Units {
			old := before.Unit(u.ID)
			ok = ok && (u.Sheet == old.Sheet || yield(unitKey(sheetKey, u.ID), u.Sheet)) &&
				changedCondition(u.ID, old.Condition, u.Condition, yield)
		}
		for _, u := range before.Units {
			ok = ok && (s.Has(u.ID) || yield(unitKey(sheetKey, u.ID), nil) && changedCondition(u.ID, u.Condition, nil, yield))
		}
	}
}

// optional returns a record that a state may lack, as a plain nil if it does.
func optional[R any](r *R) record {
	if r == nil {
		return nil
	}
	return r
}

func unitKey(prefix string, id view.ID) string { return prefix + strconv.Itoa(int(id)) }

// Restore returns s with records put in place, as Changes yields them or by key. It applies no rule, but refuses a
// state that play could not lead to. S may be empty but for its Game.
func Restore(s *State, records iter.Seq2[string, []byte]) (*State, *Flaw) {
	next := *s
	next.Units = slices.Clone(s.Units)
	for key, data := range records {
		if flaw := next.put(key, data); flaw != nil {
			return nil, flaw
		}
	}
	next.Units = slices.DeleteFunc(next.Units, func(u Unit) bool { return u.Sheet == nil && u.Condition == nil })
	if flaw := Validate(s, &next); flaw != nil {
		return nil, flaw
	}
	if flaw := next.restoreHeldState(); flaw != nil {
		return nil, flaw
	}
	return &next, nil
}

func (s *State) put(key string, data []byte) *Flaw {
	var err error
	_, numbers, _ := strings.Cut(key, "/")
	first, _, _ := strings.Cut(numbers, "/")
	switch id, page := view.ID(numberIn(first)), numberIn(key[strings.LastIndexByte(key, '/')+1:]); key {
	case setupKey:
		s.Setup, err = decode(&Setup{}, data)
	case flowKey:
		s.Flow, err = decode(s.Game.NewFlow(), data)
	case heldKey:
		s.Held, err = decode(&Held{}, data)
	case terrainPageKey(page):
		err = s.restoreTerrain(page, data)
	case unseenKey:
		s.Unseen, err = decode(&Unseen{}, data)
	case unitKey(sheetKey, id):
		s.slot(id).Sheet, err = decode(s.Game.NewUnit().Sheet, data)
	case unitKey(conditionKey, id):
		err = s.slot(id).restoreCondition(s.Game.NewUnit().Condition, data)
	case modPageKey(id, page):
		err = s.slot(id).restoreMods(page, data)
	default:
		return &Flaw{key, view.Say("save.unknown_field", excerpt(key))}
	}
	if err != nil {
		return &Flaw{key, view.Say("save.undecodable", view.Text(key), view.Text(strings.TrimPrefix(err.Error(), "json: ")))}
	}
	if len(s.Units) > 2*MaxUnits { // twice, since removed units stay in the list until the last record is read
		return &Flaw{key, view.Say("limit.combatants", view.Number(MaxUnits))}
	}
	return nil
}

// numberIn reads an ID or a page, or else returns 1. A key that is built from it again matches only if it was written
// plainly.
func numberIn(part string) int {
	n, _ := strconv.Atoi(part)
	return min(max(n, 1), math.MaxInt32)
}

// slot returns the unit with this ID, and lists an empty one if there is none.
func (s *State) slot(id view.ID) *Unit {
	i, found := slices.BinarySearchFunc(s.Units, id, func(u Unit, id view.ID) int { return cmp.Compare(u.ID, id) })
	if !found {
		s.Units = slices.Insert(s.Units, i, Unit{ID: id})
	}
	return &s.Units[i]
}

// decode reads data into a new record, which it first clears: a field that a save leaves out is
// zero, not the default of an encounter file. No data is no record.
func decode[R record](fresh R, data []byte) (none R, err error) {
	if data == nil {
		return none, nil
	}
	reflect.ValueOf(fresh).Elem().SetZero()
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return fresh, decoder.Decode(fresh)
}

// WithDraws returns s with at least this many dice drawn.
func (s *State) WithDraws(draws uint64) *State {
	if s.Flow.Common().Draws >= draws {
		return s
	}
	d := s.Draft()
	d.EditFlow().Common().Draws = draws
	return d.Commit()
}
