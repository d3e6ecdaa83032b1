package combat_test

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

const tokenOfRin = `{"kind":"character","data":{"name":"Rin","status":[{"label":"HP","value":3,"max":3},{"label":"侵蝕率","value":40}]}}`

// recruited names whom an input adds to an empty fight, or else the line and key of its first fault.
func recruited(t *testing.T, in combat.Input) string {
	t.Helper()
	empty, err := combat.Empty(view.DX3, "", combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	commands, _, err := (*combat.Library)(nil).Recruit(empty.Opening, in)
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return fmt.Sprint(problems[0].Line, " ", problems[0].Message.Text)
	}
	s, _, err := combat.Apply(empty.Opening, commands[0])
	if err != nil {
		t.Fatal(err)
	}
	return s.Board().Combatants[0].Name
}

func fileOf(t *testing.T, content string) combat.Input {
	t.Helper()
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return combat.ReadFile(path)
}

func TestAFileAndAPasteAreReadAlike(t *testing.T) {
	for text, want := range map[string]string{
		roster("{name: Rin}"):                   "Rin",
		"名稱：Rin\r\n肉體：3":                        "Rin",
		"- name: Rin\n- name: Kai":              "Rin",
		"```json\n" + tokenOfRin + "\n```":      "Rin",
		strings.Repeat(" ", 8<<20) + tokenOfRin: "0 doc.too_large_mib",
		"Dear all,\n  we meet at eight.\nBye":   "0 file.unknown_kind",
		"Mio: shall we go?\nRen: yes":           "0 file.unknown_kind",
		"[main] Mio : hello\n[main] Ren : hi":   "0 file.unknown_kind",
		"◆番犬\n【肉体】4\n  攻撃力：12\nHP：30":           "0 file.unknown_kind",
		"◆番犬\n【肉体】4 【感覚】2\nHP：30":               "番犬",
		"名称：番犬\nシンドローム：キュマイラ\n肉体：4\n感覚：2\nHP：30": "番犬",
		"//肉体=4\n({肉体}+{DB})dx 【肉体】判定":           "?",
		"- milk\n- eggs":                        "0 file.unknown_kind",
		"one line":                              "0 file.unknown_kind",
		"sytem: dx3\ncombatants:\n- {name: Rin": "3 doc.open_bracket",
		"# boss\n- name: Rin\n    hp: 3":        "3 doc.indentation",
		"oops\nsystem: dx3":                     "2 doc.indentation",
		"{\"a\": 1\n\"b\": 2}":                  "2 doc.no_comma",
		strings.Repeat("[", 1000):               "1 doc.too_deep",
		strings.TrimSuffix(tokenOfRin, "}]}}"):  "1 sheet.bad_json",
		"https://example.invalid/?id=1":         "0 sheet.address",
	} {
		if pasted, read := recruited(t, combat.ReadPaste(text)), recruited(t, fileOf(t, text)); pasted != want || read != want {
			t.Errorf("%.40q: pasted gives %s and a file %s, want %s", text, pasted, read, want)
		}
	}
}

func TestPicturesMayPutAnArchiveOverTheSizeLimit(t *testing.T) {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for name, content := range map[string]string{"rin.json": tokenOfRin, "face.png": strings.Repeat("x", 9<<20)} {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Store})
		if err == nil {
			_, err = w.Write([]byte(content))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	if got := recruited(t, fileOf(t, packed.String())); got != "Rin" {
		t.Error(got)
	}
}

func TestASaveIsToldFromAnEncounter(t *testing.T) {
	if in := fileOf(t, `{"engage": 2}`+"\n"); !in.IsSave() || recruited(t, in) != "0 file.is_save" {
		t.Error(recruited(t, in))
	}
}

func TestTheLibrarySuppliesWhatAStatBlockOnlyNames(t *testing.T) {
	_, library := libraryIn(t, map[string]string{"gm/own.yaml": `powers:
  - {name: 毒針, timing: major, dice: LV, inflicts: "taint:LV"}
  - {name: 殻, timing: constant, grants: {max_hp: 30}}`})
	const block = "◆蜂\n肉体2 感覚3 精神1 社会1\nHP:53\nエフェクト\n《毒針》3、《殻》1、《羽音》2\nコンボ\n「一刺し」\n《毒針》+《羽音》\n8dx7+2 攻9"
	empty, err := combat.Empty(view.DX3, "", combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for _, in := range []combat.Input{combat.ReadPaste(block), combat.Confirmed(combat.ReadPaste(block).Drafts())} {
		commands, _, err := library.Recruit(empty.Opening, in)
		if err != nil {
			t.Fatal(err)
		}
		got := fmt.Sprint(commands[0])
		wantParts(t, got, "members: [毒針]", "level: 3", "taint:LV")
		if strings.Contains(got, "max_hp: 30") || strings.Contains(got, "name: 羽音") {
			t.Errorf("the printed HP holds its effects, and an unknown name gives no power: %s", got)
		}
	}
}

func TestAFileOfOursIsNotTakenForAPrintedBlock(t *testing.T) {
	for _, text := range []string{
		"name: Rin\nbody: 4\nsense: 2\nhp: 30\nmnd: 2",
		"名前：Rin\n肉体：4\n感覚：2\nHP：30",
		"- 名前: Rin\n  肉体: 4\n  感覚: 2\n  HP: 30",
		"名称：甲\n力量：4\n敏捷：3\n耐力：2\n智力：2\n感知：2",
		"# 甲 D级怪物\n# 力量4 敏捷3\nsystem: horror",
		"# 肉体4 感覚2 精神1 社会1\nsystem: dx3\ncombatants: [{name: Rin}]",
	} {
		if in := combat.ReadPaste(text); in.Failed() || in.Drafts() != nil {
			t.Errorf("%q is not read as YAML", text)
		}
	}
}

const (
	nineAttributes = "力量4 敏捷6 耐力5 智力2 感知6 决心6 风度1 操控1 沉着2\n"
	printedCard    = "姓名：阿九\n▓▓▓▓属性：\n" + nineAttributes + "运动：3（专业：自我保护）\n调查：5\n▓▓▓▓检定速查：\n" +
		"意志豁免=14+1\n反射豁免=12+1\n强韧豁免=4+0\n侦查=9+1\n▓攻击预设：\n攻击方式：伞，2L\n攻击模式=力量（4）+白刃（0）+其他（9）=13\n"
)

func TestAFaultyEntryCostsNoOther(t *testing.T) {
	e, err := combat.Read([]byte("甲 D级怪物\n"+nineAttributes+"生命：多\n乙 D级怪物\n"+nineAttributes+"生命：9"), combat.Options{})
	if err != nil {
		t.Fatal(err)
	}
	if all, told := e.Opening.Board().Combatants, e.Notes.Error(); len(all) != 1 || all[0].Name != "乙" ||
		!strings.Contains(told, ":3: bestiary.bad_figure") || !strings.Contains(told, ":1: bestiary.left_out(甲)") {
		t.Errorf("added %v, and told %s", all, told)
	}
}

func Test12_7ACardRollsWhatItPrints(t *testing.T) {
	s := played(t, printedCard)
	for command, want := range map[string]string{
		"save will": "ww 14", "save reflex": "ww 12", "save fortitude": "ww 4", "check investigation with search": "ww 9",
	} {
		if rolls := s.Preview(commandOf(t, "阿九: "+command)).Rolls; len(rolls) != 1 || rolls[0].Pool != want {
			t.Errorf("%s rolls %v, want %s", command, rolls, want)
		}
	}
}
