package combat_test

import (
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

func TestAPrintedLeadKeepsItsAttribute(t *testing.T) {
	opened, err := combat.ReadPaste("线索：血迹\n感知+调查 DC2\n是新的。").Open(combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if file := string(opened.Opening.Encounter()); !strings.Contains(file, "perception+investigation") {
		t.Errorf("got\n%s", file)
	}
}

func TestPrintedLeadsAreWrittenOutAndOpenAgain(t *testing.T) {
	for _, tt := range []struct {
		system view.System
		text   string
	}{
		{view.DX3, "1・井戸について　情報:噂話(7)\n2・[1に成功すると開く]蓋について　＜知覚 9＞"},
		{view.Horror, "线索：水井\n调查 DC2\n干了。\n→井盖\n线索：井盖\n调查 DC3\n是新的。"},
		{view.Horror, "## The Well\nInvestigation DC 2\nIt is dry.\n-> The Lid\n## The Lid\nInvestigation DC 3\nIt is new."},
	} {
		opened, err := combat.ReadPaste(tt.text).Open(combat.Options{})
		if err != nil {
			t.Fatalf("%s: %v", tt.text, err)
		}
		file := opened.Opening.Encounter()
		again, err := combat.Read(file, combat.Options{})
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		board := again.Opening.Board()
		if len(board.Leads) != 2 || board.System != tt.system || !board.Leads[0].Open || board.Leads[1].Open ||
			!strings.HasPrefix(board.Leads[1].After[0], board.Leads[0].Title) {
			t.Errorf("%s\ngave\n%s", tt.text, file)
		}
	}
}

func TestALeadIsSecretUntilItsSceneOpens(t *testing.T) {
	const file = `{system: dx3, combatants: [{name: Ai, side: pc}], scenes: [Pier, Hold, Deck],
  leads: [{title: Crate, scene: hold, tiers: {6: Empty.}}]}`
	for script, isOpen := range map[string]bool{
		"scene Pier":                           false,
		"scene Hold":                           true,
		"scene Deck":                           false,
		"scene Deck\nscene Hold":               true,
		`lead Crate {scene: ""}`:               true,
		"lead Crate {scene: Deck}\nscene Deck": true,
	} {
		s := opening(t, file)
		for line := range strings.Lines(script) {
			s = playLine(t, s, strings.TrimSpace(line))
		}
		for _, s := range []combat.Snapshot{s, opening(t, string(s.Encounter()))} {
			if known := s.Known().Board().Leads; (len(known) == 1) != isOpen {
				t.Errorf("after %q the players know of %v", script, known)
			}
		}
	}
	for _, line := range []string{"plan Hold off", "lead Crate {scene: Mast}"} {
		cmd, err := combat.Parse(line)
		noError(t, err)
		if _, _, err := combat.Apply(opening(t, file), cmd); err == nil {
			t.Errorf("%q is not refused", line)
		}
	}
}
