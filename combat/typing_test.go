package combat_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// typedInto opens a file with one combatant, applies lines, and returns the file that it then makes,
// with every warning.
func typedInto(t *testing.T, system view.System, fields string, lines ...string) (file, warnings string) {
	t.Helper()
	e, err := combat.Read(fmt.Appendf(nil, "system: %s\ncombatants:\n- name: A\n  %s\n", system, fields), combat.Options{})
	if err != nil {
		t.Fatalf("%s: %v", fields, err)
	}
	s, warnings := e.Opening, e.Notes.Error()
	for _, line := range lines {
		command, err := combat.Parse(line)
		var log []view.Entry
		if err == nil {
			s, log, err = combat.Apply(s, command)
		}
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		for _, entry := range log {
			if strings.HasPrefix(entry.Message.Text, "doc.") && entry.Audience == view.GMOnly {
				warnings += entry.Message.String()
			}
		}
	}
	return string(s.Encounter()), warnings
}

func TestSkillsAsTheyAreTyped(t *testing.T) {
	const three = "{stealth: 5, brawl: 4, investigation: 2}"
	for _, c := range []struct {
		system      view.System
		typed, want string
	}{
		{view.Horror, "潛行5 肉搏4 調查2", three},
		{view.Horror, "潛行５　肉搏４、調查：２", three},
		{view.Horror, "潜行5肉搏4调查2", three},
		{view.Horror, "stealth +5; brawl=4 / investigation 2", three},
		{view.Horror, "{潛行5 肉搏4, 調查: 2}", three},
		{view.Horror, "[潛行5, 肉搏 4, 調查: 2]", three},
		{view.Horror, "駕駛3 電腦2 說服1", "{駕駛: 3, 電腦: 2, persuasion: 1}"},
		{view.Horror, "交际2 隐密1", "{persuasion: 2, stealth: 1}"},
		{view.DX3, "近战4 射击1", "{melee: 4, ranged: 1}"},
		{view.Horror, "ak47 3 b2b 1 ルーラー1", "{ak47: 3, b2b: 1, ルーラー: 1}"},
		{view.DX3, "白兵4 回避1 RC2", "{melee: 4, dodge: 1, rc: 2}"},
		{view.DX3, "運転:F1 car 2 情報：第3支部1 melee ー1", `{"ride:F1 car": 2, "info:第3支部": 1, melee: -1}`},
	} {
		want, _ := typedInto(t, c.system, "skills: "+c.want)
		for _, way := range [][]string{{"skills: " + c.typed}, {"", "set A skills " + c.typed}, {"", "remove A", "add {name: A, skills: " + c.typed + "}"}} {
			if len(way) == 3 && !strings.ContainsAny(c.typed, "{[") {
				way[2] = "add A skills=" + combat.Quote(c.typed)
			}
			if got, warnings := typedInto(t, c.system, way[0], way[1:]...); got != want || warnings != "" {
				t.Errorf("%q gives %s\n%s\nwant\n%s", way, warnings, got, want)
			}
		}
	}
}

func TestDoubtfulValuesOpenWithAWarning(t *testing.T) {
	for _, c := range []struct {
		system                view.System
		fields, kept, warning string
	}{
		{view.Horror, "skills: {潛形: 5}", "潛形: 5", ":4: doc.own_skill(潛形, value.stealth"},
		{view.Horror, "skills: brawling 2", "brawling: 2", "doc.own_skill(brawling, value.brawl"},
		{view.Horror, "skills: {invest: 2}", "invest: 2", "doc.own_skill(invest, value.investigation"},
		{view.Horror, "skills: {潛行5 肉搏: 4}", ": 4", "doc.own_skill(潛行5 肉搏"},
		{view.Horror, "skills: stealh 5 brawl 4", "{brawl: 4}", "doc.skill_left_out(unknown.near(stealh, stealth"},
		{view.DX3, "powers: [{name: P, check: 8dx+4 @100}]", "8DX+4", "doc.spaced_critical"},
		{view.DX3, "statuses: [憎悪(Nobody)]", "憎悪(Nobody)", "doc.only_a_marker"},
	} {
		if got, warnings := typedInto(t, c.system, c.fields); !strings.Contains(got, c.kept) || !strings.Contains(warnings, c.warning) {
			t.Errorf("%s gives %s\n%s", c.fields, warnings, got)
		}
	}
	if _, warnings := typedInto(t, view.Horror, "", "add B skills=潛形5"); !strings.Contains(warnings, "doc.own_skill(潛形") {
		t.Errorf("add warns %q", warnings)
	}
	file, warnings := typedInto(t, view.Horror, "", "add B skills=潛行5 肉搏4 armor=2", "set A skills 調察2")
	if !strings.Contains(file, "{brawl: 4, stealth: 5}") || !strings.Contains(file, "armor: 2") || !strings.Contains(warnings, "doc.own_skill(調察") {
		t.Errorf("add and set give %s\n%s", warnings, file)
	}
}

func TestACommandRefusesWhatAFileTolerates(t *testing.T) {
	for system, lines := range map[view.System][]string{
		view.Horror: {"set A skills stealh 5 brawl 4", "add B skills=stealh5 肉搏4"},
		view.DX3:    {"add B statuses=憎悪(Nobody)"},
	} {
		f := combat.Start(opening(t, "{system: "+string(system)+", combatants: [{name: A}]}"))
		for _, line := range lines {
			if _, err := tryLine(f, line); err == nil || !strings.Contains(err.Error(), "stealh") && !strings.Contains(err.Error(), "Nobody") {
				t.Errorf("%s gives %v", line, err)
			}
		}
	}
}

func TestPrintedNumbersAreWrittenOutWithTheirMeaning(t *testing.T) {
	for fields, want := range map[string]string{
		"powers: [{name: P, critical: +1}]":                    "critical: +1",
		"powers: [{name: P, bands: {100: {critical: +LV}}}]":   "critical: +LV",
		"powers: [{name: P, timing: major, inflicts: 邪毒(LV)}]": "taint:LV",
		"e_lois: 《甲》×2":                                        "[《甲》, 《甲》]",
	} {
		if got, _ := typedInto(t, view.DX3, fields); !strings.Contains(got, want) {
			t.Errorf("%s gives %s", fields, got)
		}
	}
}

func TestRule5_14TheLongVowelMarkIsAMinus(t *testing.T) {
	typed := func(minus string) string {
		m := func(s string) string { return strings.ReplaceAll(s, "-", minus) }
		file, _ := typedInto(t, view.DX3, m("erosion: 50\n  armor: -2\n  powers: [{name: P, check: 8dx-2}]"),
			m("erode A -５"), m("place A -１０,-3"), "add ルーラー1", `add "ランナー 2"`, m("set ルーラー1 initiative -1"))
		return file
	}
	want := typed("-")
	for _, part := range []string{"erosion: 45", "[-10, -3]", "ルーラー1", "ランナー 2"} {
		if !strings.Contains(want, part) {
			t.Errorf("%s is not in\n%s", part, want)
		}
	}
	for _, minus := range []string{"ー", "ｰ", "−"} {
		if got := typed(minus); got != want {
			t.Errorf("with %s:\n%s\nwant\n%s", minus, got, want)
		}
	}
}

func TestRecruitsOfOneNameAreNumbered(t *testing.T) {
	e, err := combat.Read([]byte(roster("{name: Rin}", "{name: rin 3}")), combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	commands, _, err := e.Opening.Recruit([]byte(roster("{name: Rin}", "{name: RIN}", "{name: Rin 2}", "{name: Kai}")))
	if want := "[add {name: Rin 2} add {name: RIN 4} add {name: Rin 2 2} add {name: Kai}]"; err != nil || fmt.Sprint(commands) != want {
		t.Errorf("got %v, %v", commands, err)
	}
}

func TestTypedPath(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("a backslash parts folders there")
	}
	t.Chdir(t.TempDir())
	t.Setenv("HOME", "/home/gm")
	if err := os.WriteFile(`odd\ name`, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for typed, want := range map[string]string{
		`mio\ \(1\).json`:                     "mio (1).json",
		`'/a/mio (1).json'`:                   "/a/mio (1).json",
		`"mio \"1\" \x.json"`:                 `mio "1" \x.json`,
		`'Rin'\''s.json'`:                     "Rin's.json",
		`'Rin's.json'`:                        "Rin's.json",
		`Rin's and Kai's`:                     "Rin's and Kai's",
		`file:///a/%E6%BE%AA%20(1).json`:      "/a/澪 (1).json",
		`'file://localhost/a/100% sure.json'`: "/a/100% sure.json",
		`~/a\&b.json`:                         "/home/gm/a&b.json",
		`odd\ name`:                           `odd\ name`,
	} {
		if got := combat.TypedPath(typed); got != want {
			t.Errorf("%s is %s, want %s", typed, got, want)
		}
	}
}

func TestIsSource(t *testing.T) {
	for _, c := range []struct {
		name, content string
		want          bool
	}{
		{"broken.YAML", "[", true},
		{"empty.yaml", "", false},
		{"fight.txt", roster("{name: A}"), true},
		{"faulty.md", "# mine\n系統：dx3\n角色: [", true},
		{"block", "name: Rin\nmax_hp: 3", true},
		{"token.txt", `{"kind":"character","data":{"name":"Rin","status":[{"label":"HP","value":3,"max":3},{"label":"侵蝕率","value":40}]}}`, true},
		{"story.md", "# The pier\n\n*Double Cross*\n\n## Cast\n", false},
		{"script.txt", "# The pier\nSystem: attack Rin\nnext\n", false},
		{"page.html", "<!doctype html>\n<html>", false},
	} {
		path := filepath.Join(t.TempDir(), c.name)
		if err := os.WriteFile(path, []byte(c.content), 0o600); err != nil {
			t.Fatal(err)
		}
		if got := combat.IsSource(path); got != c.want {
			t.Errorf("%s: %v", c.name, got)
		}
	}
}

func TestTwoNamesForOneSkillAreBothKeptWithAWarning(t *testing.T) {
	got, warnings := typedInto(t, view.Horror, "skills: {交際: 3, 說服: 1}")
	if !strings.Contains(got, "{persuasion: 1, 交際: 3}") || !strings.Contains(warnings, "blocks.second_name") {
		t.Errorf("%s\n%s", warnings, got)
	}
}
