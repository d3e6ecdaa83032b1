package combat_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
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
		{"an imported effect", "", "sheet: mio.json", []string{"level: 3", "cost: 5", "attack: 9", "lose: LV*2", "members: [\"《Venom"}},
		{"an ending that is no syndrome", "powers: [{name: Flare (greater)}]", "powers: [{from: Flare (lesser)}]", []string{"library.unknown"}},
		{"nor is it left off", "", "powers: [{from: 'Lash: II'}]", []string{"library.unknown"}},
		{"a syndrome in another spelling", "", "powers: [{from: 'Lash：ブラム＝ストーカー'}]", []string{"dice: 3"}},
		{"spending its user's counter", "powers: [{name: Tip, spends: {qi: 1}}]", "counters: {qi: 3}, powers: [{from: Tip}]", []string{"spends: {qi: 1}"}},
		{"spending a counter that its user lacks", "powers: [{name: Tip, spends: {qi: 1}}]", "powers: [{from: Tip}]", []string{"counter.unlisted"}},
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
	files, _ := filepath.Glob(filepath.Join(dir, "gm/powers/*.yaml"))
	if power, _ := library.Power("P0"); len(files) != 2 || len(library.Names()) != 8 || !strings.Contains(power, "dice: 9") {
		t.Errorf("%d files hold %v, and P0 is %.30s", len(files), library.Names(), power)
	}
}

func TestWritersLoseNoPowerOfAnother(t *testing.T) {
	dir, library := libraryIn(t, nil)
	var writers sync.WaitGroup
	for i := range 12 {
		writers.Go(func() {
			if err := combat.OpenLibrary(filepath.Join(dir, "gm")).Keep(fmt.Sprintf("{name: P%d, dice: 1}", i)); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	if names := library.Names(); len(names) != 12 {
		t.Errorf("the library holds %v", names)
	}
}

func TestImportedCombosInPlay(t *testing.T) {
	const sheet = `{"characterName": "Mio", "sttTotalBody": "2", "syndrome1": "Kraken", "initiativeTotal": "20", "baseEncroach": "30", "savingTotal": "4",
		"effect1Name": "Last", "effect1Timing": "メジャー", "effect1Note": "シナリオ1回",
		"effect2Name": "Rally:Kraken", "effect2Timing": "メジャー", "effect2Lv": "3",
		"effect3Name": "Odd", "effect3Timing": "オート", "effect3Encroach": "6/(LV-2)",
		"combo1Name": "Finish", "combo1Combo": "《Last》《Again》", "combo1Skill": "白兵", "combo1Dice1": "6", "combo1Atk1": "9",
		"combo2Name": "Cheer", "combo2Combo": "《Rally:Kraken》", "combo2Timing": "メジャー", "combo2Skill": "交渉", "combo2Dfclty": "自動成功",
		"combo2Range": "視界", "combo2Encroach": "4", "combo2Atk1": "4"}`
	dir, library := libraryIn(t, map[string]string{
		"mio.json":            sheet,
		"a.yaml":              "{system: dx3, combatants: [{sheet: mio.json}, {name: Imp, at: 0, max_hp: 50}, {name: Pal, side: pc, hp: 5, max_hp: 30}]}",
		"gm/powers/mine.yaml": "powers: [{name: Rally, heal: LV*2, spends: {savings: 1}}, {name: Again, timing: major, extra_turn: true}]",
	})
	e, err := combat.Load(filepath.Join(dir, "a.yaml"), combat.Options{Library: library})
	noError(t, err)
	wantParts(t, e.Notes.Error(), "sheet.unapplied(attack, 4)", "sheet.unreadable(cost")
	expect(t, e.Opening, "next", "attack Imp with Finish = 5", "take", "damage = 10", "apply", "? Imp.hp = 40",
		"x 7.1 Mio: attack Imp with Finish = 5", "x 7.1 Mio: attack Imp with Last = 5",
		"Mio: use Cheer on Pal", "? Pal.hp = 11", "? Mio.erosion = 34", "? Mio.counters = savings 3/4")
}

func TestATokenKeepsOrReportsEveryNumber(t *testing.T) {
	e, err := combat.Read([]byte(`{"kind": "character", "data": {"name": "Mio",
		"status": [{"label": "侵蝕", "value": 30}, {"label": "財產", "value": 4, "max": 0}, {"label": "彈藥", "value": 6}],
		"params": [{"label": "格擋值", "value": "3"}, {"label": "閃躲", "value": "-1"}, {"label": "迴避", "value": "2"}]}}`), combat.Options{})
	noError(t, err)
	wantParts(t, string(e.Opening.Encounter())+e.Notes.Error(), "savings: 4", "guard: 3", "dodge: -1", "dodge: 2", "sheet.unapplied(彈藥, 6)")
}

func TestABrokenFileDoesNotLetALaterPowerOfItsNameThrough(t *testing.T) {
	_, library := libraryIn(t, map[string]string{
		"gm/powers/kept.yaml":     "powers: [{name: Lash, dice: 9}",
		"gm/powers/imported.yaml": "powers: [{name: Lash, dice: 1}]",
	})
	_, err := combat.Read([]byte("{system: dx3, combatants: [{name: Mio, powers: [{from: Lash}]}]}"), combat.Options{Library: library})
	wantParts(t, fmt.Sprint(err), "library.shadowed", "kept.yaml")
}

func TestAConstantEffectCountsOnceInASheetsTotal(t *testing.T) {
	_, library := libraryIn(t, map[string]string{"gm/powers/mine.yaml": "powers: [{name: Bulk, timing: constant, grants: {max_hp: 10}}]"})
	for _, total := range []string{"26", "36"} {
		sheet := `{"characterName": "Mio", "sttTotalBody": "2", "sttTotalMind": "2", "effect1Name": "Bulk", "maxHpTotal": "` + total + `"}`
		e, err := combat.Read([]byte(sheet), combat.Options{Library: library})
		noError(t, err)
		expect(t, e.Opening, "? Mio.max_hp = 36")
	}
}
