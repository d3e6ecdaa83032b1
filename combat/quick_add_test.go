package combat_test

import (
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

func emptyFight(t *testing.T, system view.System) combat.Snapshot {
	t.Helper()
	e, err := combat.Empty(system, "", combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return e.Opening
}

func TestCardsAsTheyAreTyped(t *testing.T) {
	s, pc := emptyFight(t, view.DX3), view.Newcomer{Side: view.PC}
	for line, want := range map[string]string{
		"Rin 12 27 64":       "Rin side=pc initiative=12 max_hp=27 erosion=64",
		"凜　１２、２７、６４％":        "凜 side=pc initiative=12 max_hp=27 erosion=64",
		"Rin:\t?\t27":        "Rin side=pc max_hp=27",
		"Old Agent K9 x5 6":  `"Old Agent K9" side=pc initiative=6 count=5`,
		"戦闘員×５ 6 15":         "戦闘員 side=pc initiative=6 max_hp=15 count=5",
		`"Unit 7, red" 6 15`: `"Unit 7, red" side=pc initiative=6 max_hp=15`,
		"「ランナー 2」 3":         `"ランナー 2" side=pc initiative=3`,
		"ルーラー1 ー２ 30":        "ルーラー1 side=pc initiative=-2 max_hp=30",
		"2nd Guard":          `"2nd Guard" side=pc`,
	} {
		if got, _, err := s.QuickAdd(line, pc); got.String() != "add "+want || err != nil {
			t.Errorf("%s is %q, %v", line, got, err)
		}
	}
	for line, want := range map[string]string{
		"Rin 12 27 64 3 5":   "screen.add_spare(5)",
		"Rin 12 27 Kai 8 31": "screen.add_unreadable(Kai)",
		"Rin 12/27":          "screen.add_unreadable(12/27)",
		"Rin HP 27":          "screen.add_unreadable(HP)",
		"Rin 64%":            "screen.add_unreadable(64%)",
		"Rin x2 x3":          "screen.add_unreadable(x3)",
		"Boss 10 1,200":      "screen.add_unreadable(1,200)",
		"system: dx3":        "screen.add_unreadable(dx3)",
		"12 27":              "screen.add_no_name",
		`"Rin 12`:            "screen.add_no_name",
	} {
		if _, _, err := s.QuickAdd(line, pc); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", line, err, want)
		}
	}
}

func TestAHorrorCardStaysACardAndHasNoErosion(t *testing.T) {
	s := emptyFight(t, view.Horror)
	got, reading, err := s.QuickAdd("Ghoul 3 9", view.Newcomer{Side: view.Enemy, Secret: true, Scene: "Crypt"})
	if want := "add Ghoul side=enemy secret=true card=true initiative=3 max_hp=9 scene=Crypt"; got.String() != want || reading.Text != "wanted.add_reading_bonus" {
		t.Errorf("got %q, %v, %v", got, reading, err)
	}
	if _, _, err := s.QuickAdd("Rin 12 27 64%", view.Newcomer{Side: view.PC}); err == nil || !strings.Contains(err.Error(), "screen.add_unreadable") {
		t.Errorf("erosion: %v", err)
	}
}

func TestAHorrorCardTakesItsDefenceAndAttack(t *testing.T) {
	s := emptyFight(t, view.Horror)
	for line, side := range map[string]view.Side{"Rin 5 8 6+1 12+2": view.PC, "Thug 4 20 ３ ９": view.Enemy} {
		add, _, err := s.QuickAdd(line, view.Newcomer{Side: side})
		if err != nil {
			t.Fatal(err)
		}
		s = playLine(t, s, add.String())
	}
	for _, line := range []string{
		"fight = total 1, total 1", "next", "next",
		"? ! Rin: attack Thug rolls ww 9", "? ! Thug: attack Rin rolls ww 3",
		"! Rin: attack Thug = [8 1 1 1 1 1 1 1 1]", "? Thug.hp = 17", "! Thug: attack Rin = 3", "? Rin.hp = 6",
	} {
		s = playLine(t, s, line)
	}
	if _, _, err := s.QuickAdd("Kai 5+1 8", view.Newcomer{Side: view.PC}); err == nil {
		t.Error("an initiative was given a bonus")
	}
}
