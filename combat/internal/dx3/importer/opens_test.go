package importer_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
)

// Whatever the mix of timing, key and duration, an import must open without a complaint of its own making.
func TestEveryEffectOpens(t *testing.T) {
	var parts []string
	for key := range strings.FieldsSeq(`dice add attack critical critical_min guard armor init hp battleMove reduce major_dice reaction_add
		dodge_critical damage_roll reduce_roll guard_roll penetrate stat_dice stat_add stat_bonus`) {
		for _, value := range []string{"99", "-[level]", "[level]d10+[mind]"} {
			row := fmt.Sprintf(`"attributes": {"x": {"key": %q, "label": "melee", "value": %q}}`, key, value)
			for _, span := range []string{`"disable": "roll"`, `"disable": "scene"`, `"disable": "main", "runTiming": "afterSuccess"`, `"runTiming": "afterDamage"`} {
				parts = append(parts, `"active": {`+span+`}, `+row+`}`, `"effect": {`+span+`, `+row+`}}`)
			}
		}
	}
	for _, kind := range []string{"weapon", "protect", "heal", "damage", "condition", "statusClear"} {
		for _, moment := range []string{"instant", "afterSuccess", "afterDamage", "afterMain"} {
			parts = append(parts, fmt.Sprintf(`"hp": {"value": "1d10"}, "used": {"level": true, "disable": "round"}, "range": "[level]*5m"},
				"flags": {"s": {"itemExtend": {%q: {"activate": true, "timing": %q, "formulaAdd": "[level]", "type": "poisoned", "poisonedRank": "[level]+1"}}}}`, kind, moment))
		}
	}
	for timing := range strings.FieldsSeq("- setup initiative minor major reaction major-reaction auto cleanup always") {
		for _, part := range parts {
			sheet := fmt.Sprintf(`{"name": "Isa", "system": {"attributes": {"encroachment": {"value": 30}}}, "items": [
				{"_id": "e", "name": "Ebb", "type": "effect", "system": {"timing": %q, "level": {"init": 2, "upgrade": true}, "encroach": {"value": 2}, %s},
				{"name": "Tide", "type": "combo", "system": {"timing": "major", "skill": "melee", "roll": "major", "attackRoll": "melee", "effectIds": ["e"]}},
				{"name": "Lull", "type": "combo", "system": {"timing": %[1]q, "target": "self", "effectIds": ["e"]}}]}`, timing, part)
			if complaints := complaintsAbout(sheet); complaints != "" {
				t.Errorf("%s, %s: %s", timing, part, complaints)
			}
		}
	}
}

// complaintsAbout returns what opening a sheet reports, besides the importer's own notes.
func complaintsAbout(sheet string) string {
	encounter, err := combat.Read([]byte(sheet), combat.Options{})
	if err != nil {
		return err.Error()
	}
	var all string
	for _, p := range encounter.Notes {
		if !strings.HasPrefix(p.Message.Text, "sheet.") {
			all += p.Message.String()
		}
	}
	return all
}
