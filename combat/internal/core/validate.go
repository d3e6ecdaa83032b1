package core

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Flaw is something in a state that no play could lead to.
type Flaw struct {
	Key string // of the record at fault; empty if it is no one record
	Why view.Message
}

// Validate looks for what would make a verb or a view go wrong. Sound is a state that has passed
// already, so the records that s shares with it are skipped.
func Validate(sound, s *State) *Flaw {
	if key := s.missing(); key != "" {
		return &Flaw{key, view.Say("save.missing_record", view.Text(key))}
	}
	if slices.ContainsFunc(sound.Units, func(u Unit) bool { return !s.Has(u.ID) }) {
		sound = &State{} // check every record, since any may refer to the combatant who is gone
	}
	renamed, redrawn := false, ""
	for key, r := range changed(sound, s) {
		if key == heldKey {
			continue // it describes an earlier state, so Restore checks it separately
		}
		if r == nil {
			continue
		}
		if path, found := s.findImpossible(reflect.ValueOf(r)); found {
			return &Flaw{key, view.Say("save.impossible", view.Text(key+path))}
		}
		renamed = renamed || strings.HasPrefix(key, sheetKey)
		if strings.HasPrefix(key, terrainKey) {
			redrawn = key
		}
	}
	if redrawn != "" && !s.Pieces().Valid() { // its pages may be sound, and yet not fit together
		return &Flaw{redrawn, view.Say("save.impossible", view.Text(terrainKey+".pieces"))}
	}
	if flaw := s.checkRoster(renamed); flaw != nil {
		return flaw
	}
	if s.Unseen != nil && !s.Unseen.fits(len(s.Pieces())) {
		return &Flaw{unseenKey, view.Say("save.impossible", view.Text(unseenKey))}
	}
	if err := s.Game.Validate(sound, s); err != nil {
		return &Flaw{Why: view.Say("save.impossible", view.Text(err.Error()))}
	}
	return nil
}

func (s *State) missing() (key string) {
	switch {
	case s.Setup == nil:
		return setupKey
	case s.Flow == nil:
		return flowKey
	}
	for _, u := range s.Units {
		switch {
		case u.Sheet == nil:
			return unitKey(sheetKey, u.ID)
		case u.Condition == nil:
			return unitKey(conditionKey, u.ID)
		}
	}
	return ""
}

func (s *State) checkRoster(names bool) *Flaw {
	switch n := len(s.Units); {
	case n > MaxUnits:
		return &Flaw{Why: view.Say("limit.combatants", view.Number(MaxUnits))}
	case s.Setup.Issued < 0, n > 0 && int(s.Units[n-1].ID) > s.Setup.Issued:
		return &Flaw{Why: view.Say("save.impossible", view.Text(setupKey+".issued"))}
	case !names:
		return nil
	}
	taken := make(map[string]bool, len(s.Units))
	for _, u := range s.Units {
		folded := words.Fold(u.Name())
		if taken[folded] {
			return &Flaw{Why: view.Say("name.twice", view.Text(u.Name()))}
		}
		taken[folded] = true
	}
	return nil
}

// findImpossible returns the path to an impossible value under v. It goes by types, so a game's new field
// is checked without being listed anywhere.
func (s *State) findImpossible(v reflect.Value) (path string, found bool) {
	switch v.Kind() {
	case reflect.Pointer:
		if v.IsNil() {
			return "", false
		}
		return s.findImpossible(v.Elem())
	case reflect.Struct:
		path, found = s.searchFields(v)
	case reflect.Slice, reflect.Array, reflect.Map:
		path, found = s.searchItems(v)
	default:
		if !s.possible(v) {
			return " = " + excerpt(fmt.Sprint(v)).Text, true
		}
		return "", false
	}
	return path, found || !s.possible(v)
}

func (s *State) searchFields(v reflect.Value) (path string, found bool) {
	for i := range v.NumField() {
		if path, found := s.findImpossible(v.Field(i)); found {
			if name, _, _ := strings.Cut(v.Type().Field(i).Tag.Get("json"), ","); name != "" {
				path = "." + name + path
			}
			return path, true
		}
	}
	return "", false
}

func (s *State) searchItems(v reflect.Value) (path string, found bool) {
	if v.Len() == 0 {
		return "", false
	}
	for key, item := range v.Seq2() {
		path, found = s.findImpossible(key)
		if !found {
			path, found = s.findImpossible(item)
		}
		if found || isNullOrUnnamed(item) {
			return "." + excerpt(fmt.Sprint(key)).Text + path, true
		}
	}
	return "", false
}

// isNullOrUnnamed reports whether an item of a list is null, or lacks the name that it is found by.
func isNullOrUnnamed(item reflect.Value) bool {
	item = reflect.Indirect(item)
	if item.Kind() != reflect.Struct {
		return !item.IsValid()
	}
	name := item.FieldByName("Name")
	return name.IsValid() && name.IsZero()
}

// possible checks v itself, but not its fields or items. An enum may be empty unless the check of its record requires a
// value.
func (s *State) possible(v reflect.Value) bool {
	if !v.CanInterface() {
		return true // an unexported field is set, and checked, only by its type's own decoding
	}
	if v.CanInt() && (v.Int() > schema.MaxNumber || v.Int() < -schema.MaxNumber) {
		return false
	}
	game := s.Game
	switch x := v.Interface().(type) {
	case view.ID:
		return x == 0 || s.Has(x)
	case view.Side:
		return emptyOr(x, Sides...)
	case view.State:
		return emptyOr(x, States...)
	case view.Turn:
		return emptyOr(x, Turns...)
	case view.Phase:
		return x == view.Over || x == view.ScenePhase || emptyOr(x, game.Phases...)
	case view.Location:
		return emptyOr(x, view.Precise, view.Vague, view.Unlocated)
	case view.Awaiting:
		return emptyOr(x, view.AwaitReaction, view.AwaitDamage, view.AwaitApply, view.AwaitRevive, view.AwaitContest)
	case view.Chapter:
		return emptyOr(x, chapters...)
	case view.RollMode:
		return emptyOr(x, rollModes...)
	case Setup:
		return isName(x.Title)
	case Flow:
		return x.Phase != "" && x.Round >= 0
	case Sheet:
		return x.Name != "" && isName(x.Name) && isName(x.Group) && isName(x.Alias) && x.Side != "" && x.Seen >= 0
	case Condition:
		return x.State != "" && x.Turn != ""
	case Status:
		known := slices.ContainsFunc(game.Statuses, func(kind StatusKind) bool { return kind.Name == x.Name })
		if x.Managed {
			_, known = game.managed(x.Name)
			return known && x.Rank >= 0 && !x.Marker
		}
		return x.Rank >= 0 && (known || x.Marker && x.Name != "" && isName(string(x.Name)))
	case Mod:
		return slices.Contains(game.Mods, x.Stat) || x.Flag && slices.Contains(game.Flags, x.Stat)
	case Timer:
		return x.More >= 0
	case interface{ Valid() bool }:
		return x.Valid()
	}
	return true
}

func emptyOr[T ~string](value T, values ...T) bool {
	return value == "" || slices.Contains(values, value)
}

// isName reports whether s could be a name, allowing for the number that is added to a mook's.
func isName(s string) bool {
	return utf8.RuneCountInString(s) <= schema.MaxName+len(" 1000") && !strings.ContainsFunc(s, unicode.IsControl)
}

func excerpt(s string) view.Message { return view.Text(fmt.Sprintf("%.40s", s)) }

// ValidateLog looks for an entry that no command leading to s could have logged.
func ValidateLog(s *State, log []view.Entry) *Flaw {
	issued := func(id view.ID) bool { return id >= 0 && int(id) <= s.Setup.Issued }
	for i, e := range log {
		if !issued(e.By) || !issued(e.To) || !emptyOr(e.Audience, view.GMOnly, view.PlayersOnly) ||
			!emptyOr(e.Event, view.RoundEvent, view.TurnEvent, view.RollEvent, view.HarmEvent, view.FallEvent, view.RulingEvent, view.NoteEvent, view.SceneEvent) {
			return &Flaw{Why: view.Say("save.impossible", view.Text(fmt.Sprintf("log.%d", i)))}
		}
	}
	return nil
}
