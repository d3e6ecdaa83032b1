package combat_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

func TestRule5_14ANumberIsNotGivenOutTwice(t *testing.T) {
	s := opening(t, `{system: dx3, combatants: [{name: Imp, count: 4}]}`)
	s = playLine(t, playLine(t, s, `remove "Imp 4"`), `set "Imp 3" name Chief`)
	commands, _, err := s.Recruit(s.StatBlock(1))
	noError(t, err)
	s, _, err = combat.Apply(s, commands[0])
	noError(t, err)
	s = playLine(t, s, "add Imp count=1")
	var gm, players []string
	for _, c := range s.Board().Combatants {
		gm = append(gm, c.Name)
	}
	for _, f := range s.Players().Figures {
		players = append(players, f.Name)
	}
	if want := "Imp 1, Imp 2, Chief, Imp 5, Imp 6"; strings.Join(gm, ", ") != want {
		t.Errorf("the GM has %q, want %s", gm, want)
	}
	if want := "Imp 1, Imp 2, Chief, Imp 5, Imp 6"; strings.Join(players, ", ") != want {
		t.Errorf("the players have %q, want %s", players, want)
	}
}

func TestRule5_11TheFormGivesAVehicleItsCombatMove(t *testing.T) {
	s := opening(t, `{system: dx3, combatants: [{name: Wren, initiative: 10, vehicles: [{name: Van}]}]}`)
	named := func(fields []view.Field, key string) *view.Field {
		return &fields[slices.IndexFunc(fields, func(f view.Field) bool { return f.Key == key })]
	}
	for dash, want := range map[string]string{"200": "40", "50": ""} {
		vehicles := named(s.Form(1), "vehicles")
		named(vehicles.Items[0], "dash").Value = dash
		cmd, err := s.Edit(1, *vehicles)
		noError(t, err)
		edited, _, err := combat.Apply(s, cmd)
		noError(t, err)
		if got := named(named(edited.Form(1), "vehicles").Items[0], "move").Value; got != want {
			t.Errorf("dash %s gives move %q, want %q", dash, got, want)
		}
	}
}

// The second release gave a new mook the first free number, unless the command said new_numbers.
func TestAnAmendmentKeepsTheNumbersThatAnOldSaveGave(t *testing.T) {
	path := filepath.Join(t.TempDir(), "old.jsonl")
	overwrite(t, path, contentOf(t, filepath.Join("testdata", "saves", "dx3-2-numbers.jsonl")))
	f := reopen(t, combat.Resume, path)
	_, err := f.Do(commandOf(t, "amend 1 hurt Aoi 2"))
	noError(t, err)
	var got []string
	for _, c := range f.Now().Board().Combatants {
		got = append(got, fmt.Sprint(c.Name, ": ", c.HP.Now))
	}
	if want := []string{"Aoi: 28", "Imp 1: 7", "Imp 3: 6"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
