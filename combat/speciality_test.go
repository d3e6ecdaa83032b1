package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
)

func TestASpecialityKeepsItsCaseAndMatchesInAny(t *testing.T) {
	for _, skills := range []string{`{"情報:UGN": 3, "info:web": 1}`, `"情報:ＵＧＮ 3 info:web 1"`} {
		s := played(t, `{system: dx3, combatants: [{name: Ada, side: pc, social: 2, skills: `+skills+`}]}`)
		if details := fmt.Sprint(s.Details(1)); !strings.Contains(details, "skill.info, UGN") {
			t.Errorf("%s is shown as %s", skills, details)
		}
		for typed, want := range map[string]string{"info:UGN": "2DX+3", "info:ugn": "2DX+3", "info:WEB": "2DX+1", "info:other": "2DX"} {
			if rolls := s.Preview(commandOf(t, "Ada: check "+typed)).Rolls; len(rolls) != 1 || rolls[0].Pool != want {
				t.Errorf("with %s, %s rolls %v, want %s", skills, typed, rolls, want)
			}
		}
	}
	twice := `{system: dx3, combatants: [{name: Ada, skills: {"info:UGN": 3, "info:ugn": 1}}]}`
	if _, err := combat.Read([]byte(twice), combat.Options{}); err == nil {
		t.Error("one speciality in two cases is taken for two")
	}
}
