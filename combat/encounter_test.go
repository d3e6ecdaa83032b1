package combat_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"engage/combat"
	"engage/combat/view"
)

// roster is a Double Cross file whose first combatant stands on line 3.
func roster(blocks ...string) string {
	return "system: dx3\ncombatants:\n- " + strings.Join(blocks, "\n- ") + "\n"
}

func nestedCombos(depth int) string {
	powers := []string{"{name: P0}"}
	for i := range depth {
		powers = append(powers, fmt.Sprintf("{name: P%d, combine: [P%d]}", i+1, i))
	}
	return roster("{name: A, powers: [" + strings.Join(powers, ", ") + "]}")
}

func TestFaultsAreNamedByLine(t *testing.T) {
	for name, tc := range map[string]struct {
		file string
		want []string // each problem's line, and a part of its message
	}{
		"empty":           {"", []string{"file.empty"}},
		"no system":       {"title: X", []string{"1 file.no_system"}},
		"unknown system":  {"title: X\nsystem: dnd", []string{"2 value.not_choice(dnd"}},
		"a slip":          {roster("{name: A, max_ph: 3}"), []string{"3 unknown.near(max_ph, max_hp)"}},
		"all at once":     {roster("{name: A, body: many}", "{side: pc}", "{name: a, at: [1, 2, 3]}"), []string{"3 value.not_number(many)", "4 file.no_name", "5 value.not_place", "5 name.taken(a)"}},
		"a synonym twice": {roster("name: A\n  erosion: 1\n  侵蝕率: 2"), []string{"5 file.twice"}},
		"half a place":    {roster("{name: A, at: [null, 2]}"), []string{"3 value.not_place"}},
		"a skill":         {roster("{name: A, skills: {mele: 1}}"), []string{"3 unknown.near(mele, melee)"}},
		"a status":        {roster("{name: A, statuses: [dazd]}", "{name: B, statuses: [hatred:Z]}"), []string{"3 marker.near(dazd, dazed)", "4 name.unknown"}},
		"a cycle":         {roster("name: A\n  powers:\n  - {name: P, combine: [Q]}\n  - {name: Q, combine: [P]}"), []string{"5 dx3.file.cycle(P)"}},
		"a weapon":        {roster("name: A\n  weapons: [{name: Sword}]\n  powers:\n  - name: P\n    weapon: Swrod"), []string{"7 unknown.near(Swrod, Sword)"}},
		"formulas": {
			roster("name: A\n  powers:\n  - {name: P, dice: 1D10}\n  - {name: Q, heal: 2D6}\n  - {name: R, attack: LV*}\n  - {name: S, dice: 6/(LV-2)}\n  - {name: T, check: 3d10, uses: often}"),
			[]string{"5 dx3.file.no_dice", "6 dx3.file.only_d10", "7 dice.", "8 dice.", "9 dx3.file.check", "9 dx3.file.uses"},
		},
		"scenes": {
			"system: dx3\nscenes:\n- title: Pier\n  combatants: [{name: A, body: many}]\n- {note: fog}\n- Pier\ncombatants:\n- {name: B, scene: Peir}",
			[]string{"4 scene.fault(Pier, ", "5 scene.no_title", "6 file.twice_named(Pier)", "8 unknown.near(Peir, Pier)"},
		},
		"HP over the maximum": {roster("{name: A, max_hp: 5, hp: 6}"), []string{"3 dx3.file.hp(6, 5)"}},
		"eight Lois":          {roster("{name: A, lois: 6, titus: 2}"), []string{"3 dx3.lois.full"}},
		"a missing sheet":     {roster("{name: A}", "{sheet: nowhere.json}"), []string{"4 nowhere.json"}},
		"limit: combatants":   {roster("{name: A, count: 500}", "{name: B, count: 1000000}"), []string{"4 limit.combatants(500)"}},
		"limit: numbers":      {roster("{name: A, armor: 1000001}"), []string{"3 value.out_of_range"}},
		"limit: names":        {roster("{name: " + strings.Repeat("名", 201) + "}"), []string{"3 limit.name(200)"}},
		"limit: dice":         {roster("{name: A, powers: [{name: P, check: 1001dx}]}"), []string{"3 dice."}},
		"limit: combos":       {nestedCombos(65), []string{"3 dx3.file.deep(64)"}},
		"horror":              {"system: horror\ncombatants:\n- {name: A, body: 3}\n- {name: B, senses: [{name: Eye, tier: Z}]}", []string{"3 file.unknown_key", "4 value.not_choice(Z"}},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := combat.Read([]byte(tc.file), combat.Options{})
			problems, _ := errors.AsType[view.Problems](err)
			if !slices.EqualFunc(problems, tc.want, func(p view.Problem, want string) bool {
				part, _ := strings.CutPrefix(want, fmt.Sprint(p.Line, " "))
				return strings.Contains(p.Message.String(), part)
			}) {
				t.Errorf("got\n%v\nwant %q", err, tc.want)
			}
		})
	}
}

func TestFilesAtTheLimitsOpen(t *testing.T) {
	opening(t, nestedCombos(64))
	crowd := opening(t, roster("{name: "+strings.Repeat("名", 200)+", count: 500, max_hp: 1000000}"))
	if _, err := apply(crowd, "add One"); faultOf(err) != "limit.combatants" {
		t.Errorf("adding to 500 gives %v", err)
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	const clean = `system: dx3
combatants:
  - name: 黒鉄 # 主人公
    side: pc
    at: [10, -5]
    erosion: 72
    skills: {melee: 4}
    statuses: [taint:2]
    weapons:
      - {name: 刀, attack: 3, range: 20, not_close: true}
`
	changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
	encoded := func(e encoding.Encoding, file string) string {
		s, err := e.NewEncoder().String(file)
		noError(t, err)
		return s
	}
	chinese := changed("黒鉄", "黑鐵", "erosion", "侵蝕率", "melee", "近戰", "weapons", "武器", "taint", "邪毒")
	for name, file := range map[string]string{
		"Windows":       "\uFEFF" + changed("\n", "\r\n"),
		"UTF-16":        encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), clean),
		"Japanese":      changed("erosion", "侵蝕率", "melee", "白兵"),
		"Chinese":       chinese,
		"tabs":          changed("      ", "\t\t\t", "    ", "\t\t", "  ", "\t"),
		"from a chat":   "```yaml\n" + clean + "```\n",
		"colours":       changed("黒鉄", `"\e[32m黒鉄\e[0m"`),
		"capitals":      changed("system: dx3", "System: DX3", "pc", "PC", "not_close: true", "Not Close: Yes"),
		"units":         changed("72", "72%", "20", "20m", "3,", "+3,", "10,", "010,"),
		"full width":    changed("72", "７２", "pc", "ＰＣ", "taint:2", "邪毒：２"),
		"no brackets":   changed("[10, -5]", "10, -5", "[taint:2]", "taint:2", "{melee: 4}", "melee 4"),
		"a spaced rank": changed("taint:2", "taint: 2"),
		"empty fields":  changed("    side", "    armor:\n    powers: []\n    side"),
		"JSON": `{"system": "dx3", "combatants": [{"name": "黒鉄", "side": "pc", "at": [10, -5], "erosion": 72.0, "skills": {"melee": "4"},
			"statuses": ["taint:2"], "note": null, "weapons": [{"name": "\u5200", "attack": 3, "range": 20, "not_close": true}]}]}`,
	} {
		t.Run(name, func(t *testing.T) {
			got := strings.Replace(string(opening(t, file).Encounter()), "黑鐵", "黒鉄", 1)
			if diff := cmp.Diff(string(opening(t, clean).Encounter()), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

// expect plays lines as the rule tests do.
func expect(t *testing.T, s combat.Snapshot, lines ...string) combat.Snapshot {
	t.Helper()
	for _, line := range lines {
		s = playLine(t, s, line)
	}
	return s
}

func TestASheetIsReadBesideItsEncounterWithOverrides(t *testing.T) {
	folder := t.TempDir()
	overwrite(t, filepath.Join(folder, "token.json"), `{"kind": "character", "data": {"name": "Mio", "initiative": 9,
		"status": [{"label": "HP", "value": 20, "max": 28}, {"label": "侵蝕率", "value": 33, "max": 100}], "params": [{"label": "肉体", "value": "3"}]}}`)
	overwrite(t, filepath.Join(folder, "fight.yaml"), roster("{sheet: token.json, side: pc, Encroachment: 71}", "{sheet: token.json, name: Double, side: enemy}"))
	e, err := combat.Load(filepath.Join(folder, "fight.yaml"), combat.Options{})
	noError(t, err)
	expect(t, e.Opening, "? Mio.erosion = 71", "? Mio.hp = 20", "? Mio: check body rolls 4DX", "? Double.erosion = 33", "? Double.at = 10,0")
}

func TestRecruitNumbersNamesThatAreTaken(t *testing.T) {
	s := opening(t, duel)
	commands, _, err := s.Recruit([]byte(roster("{name: golem, max_hp: 7}", "{name: Imp, count: 2}")))
	noError(t, err)
	for _, c := range commands {
		s = expect(t, s, c.String())
	}
	expect(t, s, "? golem 2.hp = 7", "? Imp 2.at = 10,0")
	if _, _, err := s.Recruit([]byte("system: horror\ncombatants: [{name: A}]")); faultOf(err) != "1: file.other_game" {
		t.Errorf("recruiting from the other game gives %v", err)
	}
}

func TestReloadFindsItsBlockAndKeepsTheCondition(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new stats.yaml")
	overwrite(t, path, roster("{name: Imp}", "{name: Golem, max_hp: 90, hp: 1, at: 50, body: 6}"))
	f := startDuel(t, "hurt Golem 5", "status Golem +dazed", "reload gol "+path)
	expect(t, f.Now(), "? Golem.hp = 55", "? Golem.max_hp = 90", "? Golem.at = 0,0", "? Golem: check body rolls 4DX")
	if _, err := tryLine(f, "reload Aoi "+path); !strings.Contains(fmt.Sprint(err), "file.which_block") {
		t.Errorf("reloading someone who is not in the file gives %v", err)
	}
}

func TestAPartyComesAsItEnded(t *testing.T) {
	party := expect(t, kitchenSink(t, view.DX3), "hurt Aoi 4", "erode Aoi 7", "Aoi: titus dice", "end")
	e, err := combat.Read([]byte(roster("{name: Imp}", "{name: aoi, at: 30}")), combat.Options{Party: party})
	noError(t, err)
	expect(t, e.Opening, "? order = Aoi, Rin, Ren, Late, Imp", "? Aoi.hp = 25", "? Aoi.erosion = 97", "? Aoi.titus = 0", "? Aoi.at = 30,0",
		"? Aoi.statuses = rigor", "? Aoi.mods = 0", "? Ren.at = 0,0")
}

func TestAWrittenEncounterKeepsTheDeadAndTheirNames(t *testing.T) {
	s := expect(t, kitchenSink(t, view.DX3), `remove "Agent 1"`, "set Ren state dead", `status Aoi +"dazd"`)
	expect(t, opening(t, string(s.Encounter())), "? with.statuses = hatred:Agent 2", "? Agent 3.at = 14,0", "? Ren.state = dead", "? Aoi.statuses = rigor dazd")
}

func TestComplete(t *testing.T) {
	s := expect(t, kitchenSink(t, view.DX3), "status Aoi -rigor", "set Aoi initiative 30", "next")
	for line, want := range map[string][]string{
		"att":                    {"attack"},
		"Ao":                     {"Aoi: "},
		"attack ag":              {"attack Agent", `attack "Agent 1"`, `attack "Agent 2"`, `attack "Agent 3"`},
		`attack "黒`:              {`attack "黒鉄 蓮"`},
		"attack 黒 with Blade+ke": {"attack 黒 with Blade+Keen", `attack 黒 with Blade+"Keen Arc"`},
		"status Aoi +da":         {"status Aoi +dazed"},
		"mod Aoi dice 1 until s": {"mod Aoi dice 1 until scene", "mod Aoi dice 1 until start"},
		"set Aoi side p":         {"set Aoi side pc"},
		"note att":               nil,
	} {
		if diff := cmp.Diff(want, s.Complete(line)); diff != "" {
			t.Errorf("%s: %s", line, diff)
		}
	}
}

func TestTheEncountersInTheDocsOpen(t *testing.T) {
	for _, page := range []string{"encounters.md", "commands.md"} {
		blocks := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindAllStringSubmatch(contentOf(t, filepath.Join("..", "docs", page)), -1)
		if len(blocks) == 0 {
			t.Errorf("%s shows no encounter", page)
		}
		for _, block := range blocks {
			opening(t, block[1])
		}
	}
}
