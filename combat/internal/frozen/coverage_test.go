package frozen

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat/internal/core"
	"engage/combat/internal/migrate"
)

// unwritable matches the released facts that the types or the trace of keys allow, but that no play
// of their release leads to.
var unwritable = regexp.MustCompile(`^(` + strings.Join([]string{
	// The games share these types, and each uses only a part.
	`field horror/condition\.(mods\[\]\.late|statuses\[\]\.(of|rank))`,
	// It is the word of the command that clears a ruling.
	`value horror/\S+ auto`,
	// The words of a family that are said only on the screen, or in refusals that ! does not lift.
	`key (cue\.(attacked|hurried)|state\.up|health\.unhurt)`,
	// Only options and attributes are logged by name.
	`key field\.\w+`,
	// Nobody is out of sight range, and these rolls are a d10 whose dice are never unknown.
	`key (dx3\.range\.sight|horror\.roll_(initiative|vague))`,
	// Undo, redo and amend answer with an entry that is not saved.
	`key history\.\w+`,
	// Questions and complaints, which the trace meets on its way to the names that they are about.
	`key (dx3\.ask\.(use|with|react|whose_power)|limit\.name|unknown\.\w+|verb\.counter)`,
	`key (lead\.(ask_\S+|change\.reached)|scene\.ask_title)`,
	// Faults that refuse a stat block, and a note on a whole file.
	`key (blocks\.no_trait|file\.twice_named|terrain\.outside_scenes)`,
	// A made weapon's outcomes only inflict statuses and cost its bearer HP.
	`field dx3/condition\.made\[\]\.then\[\]\.(acted|blockade|choose|creates|cures|damage|destroys|ends|erode|extra_turn|for_good|` +
		`given|grants|heal|if|if_guarded|leaves|move|pulls|readies|restores|revive|spare_minor|summons|unhindered|up_to)(\[\])?`,
	// A choice is made on use, so it never waits on an attack.
	`field dx3/flow\..*\.dues\[\]\.choose`,
	// Only a preview lists these parts of a pool.
	`key (keyword\.part_at|points\.part_against|wanted\.part_dives|blocks\.part_reductions)`,
	// Only an attack is ever pending.
	`value dx3/flow\..*\.deed\.for (dodge|guard|major|impulse)`,
	// No power summons in Infinite Horror, and temporary health is in the condition.
	`field horror/sheet\.summoned`,
	`value horror/sheet\.reductions\[\]\.kind temp_hp`,
}, "|") + `)( |$)`)

// unexampled matches the keys that play might log, mostly in a ruling, but that no save here holds.
// TestSchema keeps them translated all the same. No field may be listed.
var unexampled = regexp.MustCompile(`^key (` + strings.Join([]string{
	`value\.[\w-]+`,
	`doc\.skill_left_out|roll\.amount`,
	`doc\.only_a_marker|label\.(all_damage|to_zero)|party\.in_fight|authority\.(catches_friends|part_secret_defence)`,
	`dx3\.(backtrack\.not_called|enter\.already|equip\.destroyed|impulse\.made|log\.no_place)`,
	`blocks\.less_points|grapple\.(held_already|part_grip|part_or_slip)|manoeuvre\.part_charge|points\.part_(lower_key|prone)`,
	`horror\.part_(assumed|no_again|size_attack|size_defence)|specialty\.(aid|all|escape|listen|other|save|search|sneak)`,
	`horror\.(cannot_see|no_tier|seen_by_all|why_(behind|covered|cut|obscured))`,
	`invisible\.(name|strict)|manoeuvre\.(no_room|one_action)|points\.(cannot_move|is_held|roll_reflex)`,
	`sweep\.roll_extra|terrain\.(the_bent_wall|walled_up)|marker\.lookalike`,
}, "|") + `) `)

// TestTheSavesCoverTheSchema holds the released lines and the saves in testdata to each other. A field must be in a
// save of the last released format, and a word or a key in one of any.
func TestTheSavesCoverTheSchema(t *testing.T) {
	l, s := layoutOf(t, loadProgram(t)), releasedSchema(t)
	newest := map[cover]int{} // the latest format with an example
	for _, path := range append(fixtures(t), filepath.Join(root, "combat", "testdata", "formats", "1-then-2.jsonl")) {
		r := l.read(path)
		if r.format > released {
			continue
		}
		for fact := range r.seen {
			newest[l.coverOf(fact)] = max(newest[l.coverOf(fact)], r.format)
			if s[fact] == 0 {
				t.Errorf("%s holds %q, which is not among the released lines of the schema", filepath.Base(path), fact)
			}
		}
	}
	for _, fact := range slices.Sorted(maps.Keys(s)) {
		switch format := newest[l.coverOf(fact)]; {
		case unwritable.MatchString(fact), unexampled.MatchString(fact), migrated.MatchString(fact):
		case format == 0:
			t.Errorf("no released save holds %q", fact)
		case format < released && strings.HasPrefix(fact, "field "):
			t.Errorf("no save of format %d holds %q", released, fact)
		}
	}
}

// A cover is what one example proves. A type is decoded alike wherever it stands, so that is an enum's word or a
// struct's field at any path, and otherwise the fact itself.
type cover struct {
	of   reflect.Type
	text string
}

func (l layout) coverOf(fact string) cover {
	kind, path, detail := parts(fact)
	dot := strings.LastIndex(path, ".")
	switch {
	case kind == "value" && l.typeAt[path] != nil:
		return cover{l.typeAt[path], detail}
	case kind == "field" && l.typeAt[path[:dot]] != nil:
		return cover{l.typeAt[path[:dot]], path[dot:]}
	}
	return cover{text: fact}
}

// TestRecordsSurviveDecoding migrates and reads every record of every save, and writes it again.
func TestRecordsSurviveDecoding(t *testing.T) {
	type line struct {
		System     string
		State, Put map[string]json.RawMessage
	}
	for _, path := range fixtures(t) {
		var game *core.Game
		for text := range strings.Lines(read(t, path)) {
			l := decode[line](t, []byte(text))
			if i := slices.IndexFunc(games(), func(g *core.Game) bool { return string(g.System) == l.System }); i >= 0 {
				game, l.Put = games()[i], l.State
			}
			for key, stored := range l.Put {
				name, _, _ := strings.Cut(key, "/")
				record := reflect.New(recordsOf(game)[name]).Interface()
				stored = migrate.Record(game.System, key, stored)
				noError(t, json.Unmarshal(stored, record))
				again, err := json.Marshal(record)
				noError(t, err)
				if kindOf(stored) != "null" && !holds(again, stored) {
					t.Errorf("%s: %s was\n%s\nand comes back as\n%s", filepath.Base(path), key, stored, again)
				}
			}
		}
	}
}

// holds reports whether a JSON value has all that another has. It may have more fields.
func holds(whole, part json.RawMessage) bool {
	var wholeFields, partFields map[string]json.RawMessage
	if json.Unmarshal(whole, &wholeFields) == nil && json.Unmarshal(part, &partFields) == nil {
		for name, value := range partFields {
			if !holds(wholeFields[name], value) {
				return false
			}
		}
		return true
	}
	var wholeItems, partItems []json.RawMessage
	if json.Unmarshal(whole, &wholeItems) == nil && json.Unmarshal(part, &partItems) == nil {
		return slices.EqualFunc(wholeItems, partItems, holds)
	}
	return string(whole) == string(part)
}
