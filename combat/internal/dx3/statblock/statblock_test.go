package statblock

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"engage/combat/internal/doc"
)

var update = flag.Bool("update", false, "rewrite the golden files")

func samples(t testing.TB) map[string]string {
	t.Helper()
	paths, err := filepath.Glob("testdata/*.txt")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no samples: %v", err)
	}
	texts := map[string]string{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		texts[path] = string(content)
	}
	return texts
}

// describe lists each combatant's fields, and then what was left unread.
func describe(t *testing.T, text string) string {
	t.Helper()
	if !Recognises(text) {
		t.Fatalf("not recognised:\n%s", text)
	}
	entries, err := Read(text)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	for _, e := range entries {
		for _, field := range e.Block().Items {
			values := []*doc.Node{field}
			if field.Key == "powers" {
				values = field.Items
			}
			for _, value := range values {
				fmt.Fprintf(&out, "%s: %s\n", field.Key, doc.Flow(value))
			}
		}
		for _, f := range e.Findings {
			if f.Unread != nil {
				fmt.Fprintf(&out, "unread on line %d: %s\n", f.Line, strings.Join(f.Unread, " | "))
			}
		}
		out.WriteString("\n")
	}
	return out.String()
}

func TestLayouts(t *testing.T) {
	for path, text := range samples(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			got, golden := describe(t, text), strings.TrimSuffix(path, ".txt")+".golden"
			if *update {
				if err := os.WriteFile(golden, []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if want, _ := os.ReadFile(golden); got != string(want) {
				t.Errorf("got:\n%s\nwant:\n%s", got, want)
			}
			if windows := describe(t, strings.ReplaceAll(text, "\n", "\r\n")); windows != got {
				t.Errorf("with the line ends of Windows:\n%s", windows)
			}
		})
	}
}

func TestSpellingsAndDecoys(t *testing.T) {
	const head = "◆風見鶏\n肉体2 感覚3 精神4 社会1\n【技能】 射撃 5 回避 2\nHP:40 行動値:10\n"
	for _, c := range []struct{ text, want, never string }{
		{"", "skills: {ranged: 5, dodge: 2}", "armor"},
		{"浸食率 110%", "erosion: 110", ""},
		{"连段：突风\n判定：9dx+5", "name: 突风", "连段"},
		{"侵蝕基本値:30\n侵食率:120%", "erosion: 120", ""},
		{"「突風」\n13dx+9@7 攻9", "check: 13dx7+9, attack: 9", ""},
		{"「突風」\n11dx@7+4\nダメージ d10+9", "check: 11dx7+4, attack: 9", ""},
		{"「突風」\n判定:7D+8 C値:8", "check: 7dx8+8", ""},
		{"「突風」\n技能:射撃 ダイス:13個 クリティカル:7", "check: 13dx7+5", ""},
		{"「突風」\nメジャー/射撃/対決/3体/20m\n8dx+5", "skill: ranged, check: 8dx10+5, target: 3, range: 20", ""},
		{"「突風」\n技能:射撃\n100%未満 5dx8+5 攻7\n100%以上 6dx7+5 攻9", "bands: {100: {dice: 3, critical: 7, attack: 9}}", "check"},
		{"PL名:春\n「突風」\n技能:射撃 判定:5dx8+5 攻7", "dice: 2, critical: 8", "check"},
		{"「突風」\n判定:8dx+5\n100%以上なら、攻撃力:+20", "check: 8dx10+5", "attack: 20"},
		{"「突風」\n判定:8dx+5\nダメージ:3d10+9", "check: 8dx10+5", "attack"},
		{"「追い風」\nタイミング:セットアップ\n対象:単体\n「突風」\n判定:8dx+5 攻撃力:4", "{name: 突風, timing: major, check: 8dx10+5, attack: 4}", ""},
		{"装甲値\nガード値\n3\n6", "armor: 3\nguard: 6", ""},
		{"装甲値\nガード値\n回避値\n3\n6", "unread", "evasion"},
		{"コンボ1:突風\nエフェクト:《羽》3+《軸》2\n判定:8dx+5", "{name: 突風, timing: major, check: 8dx10+5", ""},
		{"【突風】 8dx+5 攻擊力12 單體 視界", "attack: 12, target: single, range: sight", ""},
		{"エフェクト\n《羽》Lv3、《軸》Lv.2", "unread on line 6", "powers"},
		{"「突風」\n判定:8dx+5\nエフェクトによる射撃攻撃。命中時、放心を付与する。", "inflicts: [dazed]", "unread"},
		{"「突風」\n判定:8dx+5\n命中時、憎悪 (風見鶏) を付与する。", "inflicts: [hatred]", "unread"},
		{"「突風」\n判定:8dx+5\n命中時、憎悪 (煙突) を付与する。", "unread", "inflicts"},
		{"武器:拳銃 技能:射撃 命中:-1 攻撃力:3 射程:20m", "{name: 拳銃, skill: ranged, accuracy: -1, attack: 3, range: 20}", "unread"},
		{"Weapon: Crook (Melee, Accuracy -1, Attack 5, Guard 3, Range Close)", "{name: Crook, skill: melee, accuracy: -1, attack: 5, guard: 3", "unread"},
		{"ガード値:4\n武器\n鎌 技能:白兵 攻撃力:3 ガード値:2", "attack: 3", "guard: 2"},
		{"武器\n鎌 技能:白兵 攻撃力:3\n命中:-2 ガード値:2", "{name: 鎌, skill: melee, accuracy: -2, attack: 3, guard: 2", "unread"},
		{"武器\n鎌\n種別:白兵\n技能:白兵\n攻撃力:3\n射程:至近\n槍 技能:白兵 攻撃力:4", "{name: 鎌, skill: melee, attack: 3", "unread"},
		{"武器\n鎌 技能:白兵 攻撃力:3\n攻撃力:5 ガード値:2", "unread", "weapons"},
		{"「突風」\n判定:15r+8@7 攻撃力:9", "check: 15dx7+8", "unread"},
		{"「突風」\n15r+8@7 攻撃力:9", "check: 15dx7+8", "unread"},
		{"エフェクト\n《氷の鎌》2\n武器\n氷の鎌 技能:白兵 攻撃力:3", "unread", "weapons"},
		{"装備\n気球 技能:運転:気球 攻撃力:6", "unread", "weapons"},
		{"「掃射」 対象:範囲\n達成値20固定、ダメージ15点固定", "fixed_score: 20, fixed_damage: 15", "unread"},
		{"「掃射」\n達成値:25(固定) ダメージ:20点", "fixed_score: 25, fixed_damage: 20", "unread"},
		{"「掃射」\n固定達成値:25 攻撃力:8", "fixed_score: 25, attack: 8", "unread"},
		{"「掃射」\n対象:単体\n変身した後は、達成値20固定、ダメージ15点固定", "unread", "fixed_"},
		{"「突風」\n8dx+5 攻4\n《残り火》2\nタイミング:オート", "{name: 残り火, timing: auto, level: 2", "name: オート"},
		{"「突風」\nタイミング:メジャー\n《羽》2\n判定:8dx+5", "{name: 突風, timing: major, check: 8dx10+5", "name: 羽"},
		{"・鉄壁\nタイミング:オート\n・投擲\n判定 7D+8", "{name: 投擲, timing: major, check: 7dx10+8", ""},
		{"①「突風」\n判定:8dx+5\n2. 追い風\nタイミング:オート", "{name: 突風, timing: major, check: 8dx10+5}\npowers: {name: 追い風", ""},
		{"コンボ名\n突風\n判定\n8dx+5", "{name: 突風, timing: major, check: 8dx10+5", "unread"},
		{"组合技:突风\n效果:《羽》3+《轴》4\n判定:8dx+5", "{name: 突风, timing: major", "unread"},
		{"攻撃1:突風(《羽》+《軸》)\n8dx+5", "{name: 突風, timing: major", "unread"},
		{"ドッジ:4dx+1", "timing: reaction", "major"},
		{"シンドローム:ハヌマーン\n  + サラマンダー", "ハヌマーン + サラマンダー", "unread"},
		{"装甲値は5。---\nid: 'next'\nlang: 'ja'\n---\n# 煙突\nHP:9 行動値:3", "name: 煙突", "lang"},
		{"---\nArmor: 4\n---\n", "armor: 4", ""},
		{"\n◆雀(トループ)×3\nHP:9 行動値:3", "count: 3", "name: 雀×3"},
		{"\n【名前】雀【HP】9【行動値】3 コンボ「羽音」《羽》2 判定:3dx+1", "{name: 羽音, timing: major", "unread"},
		{"\n◆巨塔\nHP:1,200 行動値:3", "max_hp: 1200", ""},
		{"装甲値:1,200", "unread", "armor"},
		{"\n◆巨塔\nHP最大値:90 行動値:3\n\n従者\nHP20 行動値6", "name: 従者", "\nhp: 20"},
		{"「突風」\n技能:射撃 5dx8+5 攻7\n100%以上:6dx7+5 攻9", "bands: {100:", "name: 100"},
		{"【突風】(5+3)dx(10-3)+5", "check: 8dx7+5", "unread"},
		{"【突風】8dx+5\n【旋風】9q+5 攻撃力:20", "unread", "attack: 20"},
		{"- Gust: 9dx8+4, Attack 11, Single, 30m", "target: single, range: 30", "unread"},
		{"HP:40 侵蝕値:140%", "unread on line 5: 侵蝕値 140", "erosion"},
		{"使うたびにHP-2", "max_hp: 40", "hp: 2"},
		{"HP:90", "max_hp: 40", "max_hp: 90"},
		{"防具\n鉄板 行動 -1 装甲値 3", "armor: 3", "initiative: -1"},
		{"防具\n鉄板 装甲値 3\n木の盾 装甲値 2", "unread on line 6", "armor:"},
		{"気球 攻撃力:6 行動値:-3 装甲値:9", "initiative: 10", "armor:"},
		{"ドッヂの達成値は10に固定される。装甲値は5である。", "evasion: 10\narmor: 5", ""},
		{"変身した後は装甲値は12。", "unread on line 5", "armor:"},
		{"イベイジョン:ドッジ達成値12", "evasion: 12", "unread"},
		{"《イベイジョン》(達成値14)", "evasion: 14", "unread"},
		{"ドッジ:16(固定)", "evasion: 16", "unread"},
		{"装甲:8 ガード:5", "guard: 5", "unread"},
		{"侵蝕率:120% ドッジ:16(固定)", "evasion: 16", "unread"},
		{"侵蝕率:120% ドッジ:16", "unread on line 5: ドッジ 16", "evasion"},
		{"白兵:2 回避:16(固定)", "evasion: 16", "dodge: 16"},
		{"\n「煤の王」煙突\nHP:9 行動値:3", "name: 煙突", "name: 「"},
		{"\n煙突\n\n「燃えろ」と笑う\nHP:9 行動値:3", "name: 煙突", "name: と"},
		{"射撃 4dx+2 攻撃力7", "{name: 射撃, timing: major, skill: ranged, check: 4dx10+2", "unread"},
		{"イベイジョン:18", "evasion: 18", "unread"},
		{"イベイジョン:1", "unread", "evasion"},
		{"ドッジ達成値+12", "unread", "evasion"},
		{"攻撃:「突風」 射撃 5dx+3 攻撃力8 単体 視界", "{name: 突風, timing: major, skill: ranged, check: 5dx10+3, attack: 8, target: single", "unread"},
		{"\n■クライマックス エネミーデータ\n\n煙突\nHP:9 行動値:3", "name: 煙突", "クライマックス"},
		{"\n■最後の夜\n\n“煤の王” 煙突\nHP:9 行動値:3", "name: 煙突", "name: 最後"},
		{"\n■煙突\n“煤の王”\nHP:9 行動値:3", "name: 煙突", "name: 煤"},
		{"\n雀×2\nHP:9 行動値:3", "count: 2", "note: 雀"},
		{"Eロイス\n《{逆風|ぎゃくふう}》×2", "e_lois: [逆風, 逆風]", ""},
	} {
		got := describe(t, head+c.text)
		if !strings.Contains(got, c.want) || c.never != "" && strings.Contains(got, c.never) {
			t.Errorf("%q should give %q and not %q, but gives:\n%s", c.text, c.want, c.never, got)
		}
	}
}

func TestOtherTextIsNoStatBlock(t *testing.T) {
	for _, text := range []string{
		"",
		"春: ボスのHP 40 くらい？\n夏: 行動値は10だって\n春: 8dx7+4\nBot: (8DX7+4) ＞ 10[1,3,8]+2[2]+4 ＞ 16",
		"彼女の【肉体】は弱く、【精神】は強い。HPが30を切ると逃げる。侵蝕率が100%を超えたら【行動値】を+5する。",
		"Goblin\nHP: 7\nInitiative: 2\nArmor: 15",
		"3+2D 【筋力】判定\n//筋力=3\n{筋力}+2D 命中",
		`{"name": "風見鶏", "memo": "肉体2 感覚3 精神4 社会1"}`,
	} {
		if Recognises(text) {
			t.Errorf("taken for a stat block: %q", text)
		}
	}
}

func TestTheLimitsAreReported(t *testing.T) {
	const block = "風見鶏\n肉体2 感覚3 精神4 社会1\n"
	for _, text := range []string{block + strings.Repeat("風\n", maxText), block + strings.Repeat("風", maxLine+1)} {
		if _, err := Read(text); !Recognises(text) || err == nil {
			t.Errorf("a text of %d bytes is not refused as too long", len(text))
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if !Recognises(text) {
			return
		}
		entries, _ := Read(text)
		for _, e := range entries {
			if e.Block().TextAt("name") == "" {
				t.Errorf("a combatant has no name")
			}
			for _, finding := range e.Findings {
				for _, piece := range finding.Unread {
					if !strings.Contains(finding.Prose, piece) {
						t.Errorf("%q is marked as unread, but is not in %q", piece, finding.Prose)
					}
				}
			}
		}
	})
}

func TestANameLosesTheCommaBeforeItsCodeName(t *testing.T) {
	if got := plainName(`Odo Vane, "The Weathercock"`); got != "Odo Vane" {
		t.Errorf("got %q", got)
	}
}
