// Package migrate rewrites the records of older saves in today's shape as they are read, so that no rule or
// record knows an old one. It works on JSON, and so does not change when the records' Go types do.
//
// An old record is known by its shape and not by its line's format, because playing on and forking have
// copied old records into lines of later formats.
package migrate

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"

	"engage/combat/view"
)

type object = map[string]json.RawMessage

// Record returns the record with this key as the program would write it today. A record that is damaged comes
// back unchanged, for its decoder to report.
func Record(system view.System, key string, data []byte) []byte {
	switch {
	case system != view.DX3:
		return data
	case key == "flow":
		return rewrite(data, pendingAttack, "attack")
	case key == "held":
		return rewrite(data, pendingAttack, "records", "flow", "attack")
	}
	return data
}

// rewrite replaces the value at a path of field names, if it is there and change alters it.
func rewrite(data []byte, change func([]byte) []byte, path ...string) []byte {
	if len(path) == 0 {
		return change(data)
	}
	var fields object
	if !bytes.Contains(data, []byte(path[0])) || json.Unmarshal(data, &fields) != nil {
		return data
	}
	value := rewrite(fields[path[0]], change, path[1:]...)
	if bytes.Equal(value, fields[path[0]]) {
		return data
	}
	fields[path[0]] = value
	return encode(fields)
}

// pendingAttack turns the statuses and grants that format 1 kept on an attack into outcomes that are due.
func pendingAttack(data []byte) []byte {
	var attack object
	if json.Unmarshal(data, &attack) != nil || attack["inflicts"] == nil && attack["grants"] == nil {
		return data
	}
	var inflicts, dues, later []object
	var grants []grant
	if !take(attack, "inflicts", &inflicts) || !take(attack, "grants", &grants) || !take(attack, "dues", &later) {
		return data
	}
	for _, status := range inflicts {
		when, onDamage := "hit", false
		if !take(status, "on_damage", &onDamage) {
			return data
		}
		if onDamage {
			when = "damage"
		}
		dues = append(dues, object{"by": attack["by"], "when": encode(when), "inflicts": encode([]object{status})})
	}
	for _, g := range grants {
		due := object{"by": attack["by"], "when": encode("hit"), "grants": encode(g.asOutcome())}
		if g.Self {
			due["when"], due["who"] = encode("after"), encode("self")
		}
		dues = append(dues, due)
	}
	attack["dues"] = encode(slices.Concat(dues, later))
	return encode(attack)
}

// A grant is one modifier or one status that a format 1 attack gives when it is applied.
type grant struct {
	Mod struct {
		Stat   string
		Amount int
		Timer  timer
	}
	Status struct {
		Name  string
		Timer timer
	}
	Self bool
}

type timer struct {
	Until string
	More  int // rounds after the present one
}

// asOutcome returns the grants field of the outcome that does the same.
func (g grant) asOutcome() map[string]any {
	fields, lasts := map[string]any{}, g.Mod.Timer
	if g.Status.Name != "" {
		fields[g.Status.Name], lasts = true, g.Status.Timer // A power could grant only flying and stealth.
	} else {
		fields["mods"] = map[string]string{g.Mod.Stat: strconv.Itoa(g.Mod.Amount)}
	}
	if g.Self {
		fields["self"] = true
	}
	if lasts.Until != "" {
		fields["until"] = lasts.Until
	}
	if lasts.More > 0 {
		fields["for"] = lasts.More + 1
	}
	return fields
}

// take decodes and removes a field, if the object has it, and reports whether it was sound.
func take(from object, name string, into any) bool {
	data, found := from[name]
	delete(from, name)
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	return !found || decoder.Decode(into) == nil
}

func encode(value any) []byte {
	data, _ := json.Marshal(value) // Everything here is plain data or was decoded from JSON.
	return data
}
