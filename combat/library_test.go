package combat_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat"
)

// libraryIn writes files into a new folder, whose subfolder gm is the library.
func libraryIn(t *testing.T, files map[string]string) (string, *combat.Library) {
	t.Helper()
	dir := t.TempDir()
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir, combat.OpenLibrary(filepath.Join(dir, "gm"))
}

func wantParts(t *testing.T, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("no %q in:\n%s", part, got)
		}
	}
}

func TestFrom(t *testing.T) {
	chain := "powers:\n  - {name: P0}\n"
	for i := range 17 {
		chain += fmt.Sprintf("  - {name: P%d, from: P%d}\n", i+1, i)
	}
	const sheet = `{"characterName": "Mio", "sttTotalBody": "2", "syndrome1": "x", "effectNum": "1", "comboNum": "1",
		"effect1Name": "《Venom：Exile》", "effect1Lv": "3", "effect1Encroach": "5",
		"combo1Name": "Bite", "combo1Combo": "《Venom：Exile》", "combo1Skill": "白兵", "combo1Dice1": "6", "combo1Atk1": "9"}`
	for _, c := range []struct {
		name, top, fields string
		want              []string
	}{
		{"fields beside it win", "", "powers: [{from: Lash, LV: 2, コスト: 7}]", []string{"{name: Lash, level: 2, dice: 3, cost: 7}"}},
		{"an alias in any width and brackets", "", "powers: [{from: 《ＷＨＩＰ（Exile）》}]", []string{"name: Lash"}},
		{"a listed file before the folder", "library: club.yaml", "powers: [{from: Lash}]", []string{"dice: 2"}},
		{"its own before both", "library: club.yaml\npowers: [{name: Lash, dice: 1}]", "powers: [{from: Lash}]", []string{"dice: 1"}},
		{"its own name means the next", "powers: [{from: Lash, cost: 9}]", "powers: [{from: Lash}]", []string{"dice: 3, cost: 9"}},
		{"in a summons", "", "powers: [{name: Call, timing: major, then: [{summons: {name: Imp, powers: [{from: Lash}]}}]}]", []string{"dice: 3"}},
		{"in a sheet", "", "sheet: block.yaml", []string{"dice: 3"}},
		{"a broken file in the folder only warns", "", "powers: [{from: Lash}]", []string{"dice: 3", "broken.yaml:1", "library.skipped"}},
		{"an imported effect", "", "sheet: mio.json", []string{"level: 3", "cost: 5", "attack: 9", "lose: LV*2", "(LV+2)*2"}},
		{"unknown", "", "powers: [{from: Lasj}]", []string{"a.yaml:3", "library.unknown_near", "Lash"}},
		{"a kept combatant's power", "", "powers: [{from: Private}]", []string{"library.unknown"}},
		{"a cycle", "powers: [{name: A, from: B}, {name: B, from: A}]", "", []string{"a.yaml:2", "library.cycle"}},
		{"summoning itself", "powers: [{name: A, then: [{summons: {name: Imp, powers: [{from: A}]}}]}]", "", []string{"library.cycle"}},
		{"too deep", chain, "", []string{"library.too_deep"}},
		{"too large", "powers: [{name: A, note: " + strings.Repeat("x", 9000) + "}]", "powers: [" + strings.Repeat("{from: A},", 500) + "]", []string{"library.too_large"}},
		{"a missing file", "library: gone.yaml", "", []string{"a.yaml:2", "gone.yaml", "doc.missing"}},
		{"a fault in an unused power", "powers: [{name: A, dise: 1}]", "", []string{"a.yaml:2", "file.unknown_key"}},
		{"a fault in another file", "library: club.yaml", "powers: [{from: Bad}]", []string{"a.yaml:3", "library.at", "club.yaml", "dise"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			dir, library := libraryIn(t, map[string]string{
				"a.yaml":                "system: dx3\n" + c.top + "\ncombatants: [{name: Mio, " + c.fields + "}]",
				"club.yaml":             "library: club.yaml\npowers: [{name: Lash, dice: 2}, {name: Bad, dise: 1}]",
				"block.yaml":            "{name: Imp, powers: [{from: Lash}]}",
				"mio.json":              sheet,
				"gm/imp.yaml":           "{name: Imp, powers: [{name: Private}]}",
				"gm/dropped.yaml":       "powers: [{name: Lash, aliases: [whip], dice: 3, cost: 1}]",
				"gm/powers/mine.yaml":   "- {name: Venom, timing: major, attack: 4, cost: 1, then: [{when: hit, lose: LV*2}]}",
				"gm/powers/broken.yaml": "powers: [",
			})
			e, err := combat.Load(filepath.Join(dir, "a.yaml"), combat.Options{Library: library})
			if err != nil {
				wantParts(t, err.Error(), c.want...)
				return
			}
			wantParts(t, string(e.Opening.Encounter())+e.Notes.Error(), c.want...)
		})
	}
}

func TestCommandsRecordWholePowers(t *testing.T) {
	dir, library := libraryIn(t, map[string]string{
		"gm/powers/mine.yaml": "powers: [{name: Lash, dice: 3}]",
		"block.yaml":          "{name: Imp, powers: [{from: Lash}]}",
	})
	e, err := combat.Empty("dx3", "", combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	fight := combat.Start(e.Opening)
	fight.UseLibrary(library)
	for _, line := range []string{
		"add {name: Imp, powers: [{from: Lash}]}", "add Elf powers=[{from: Lash}]", "set Imp powers [{from: Lash, level: 2}]",
		"set Imp powers.Lash {from: Lash}", "reload Imp " + filepath.Join(dir, "block.yaml"), "amend 5 set Elf powers {from: Lash}",
	} {
		command, err := combat.Parse(line)
		if err == nil {
			_, err = fight.Do(command)
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		step, _ := fight.Step(fight.Len())
		wantParts(t, step.Command, "dice: 3")
	}
}

func TestKeepLosesNothing(t *testing.T) {
	dir, library := libraryIn(t, map[string]string{
		"gm/powers/kept.yaml": "# mine\npowers:\n- name: Lash # house rule\n  aliases: [whip]\n  dice: 3\n# about Veil\n- {name: Veil, guard: 2}\n",
	})
	for _, power := range []string{"{name: LASH, dice: 4}", "{name: Spur, dice: 1}"} {
		if err := library.Keep(power); err != nil {
			t.Fatal(err)
		}
	}
	for _, bad := range []string{"", "{dice: 1}", "{name: Veil, dise: 1}", "{from: Veil}", "[1]"} {
		if library.Keep(bad) == nil {
			t.Errorf("kept %q", bad)
		}
	}
	data, _ := os.ReadFile(filepath.Join(dir, "gm/powers/kept.yaml"))
	wantParts(t, string(data), "# mine", "# house rule", "# about Veil\n- {name: Veil, guard: 2}")
	power, _ := library.Power("whip")
	wantParts(t, power+strings.Join(library.Names(), " "), "{name: LASH, dice: 4}LASH Veil Spur")
}

func TestKeepGoesOnInANewFile(t *testing.T) {
	dir, library := libraryIn(t, nil)
	for i := range 9 {
		if err := library.Keep(fmt.Sprintf("{name: P%d, dice: %d, note: %s}", i%8, i+1, strings.Repeat("x", 40_000))); err != nil {
			t.Fatal(err)
		}
	}
	files, _ := os.ReadDir(filepath.Join(dir, "gm/powers"))
	if power, _ := library.Power("P0"); len(files) != 2 || len(library.Names()) != 8 || !strings.Contains(power, "dice: 9") {
		t.Errorf("%d files hold %v, and P0 is %.30s", len(files), library.Names(), power)
	}
}
