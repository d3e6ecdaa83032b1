package importer

import (
	"slices"
	"strings"
	"testing"

	"engage/combat/internal/doc"
)

func TestForks(t *testing.T) {
	piece := func(leaves, palette string) string {
		return `<character><data name="肉体">3</data><data name="社会">1</data>` + leaves + "<chat-palette>" + palette + "</chat-palette></character>"
	}
	for _, c := range []struct{ name, data, field, want string }{
		{"Titus", `{"baseEncroach": 30, "lois1Name": "阿海", "lois1State": "泰特斯"}`, "titus", "[阿海]"},
		{
			"Concentrate and timings",
			`{"baseEncroach": 30, "effect1Name": "專注（潮）", "effect1Timing": "反應動作/先攻階段", "effect1Restrict": "LV/場景", "effect2Name": "專注力", "effect2Timing": "常駐"}`,
			"powers", "[{name: 專注（潮）, timing: [reaction, initiative], uses: LV/scene, critical: -LV, critical_floor: 7, note: LV/場景}, {name: 專注力, timing: constant}]",
		},
		{
			"an escaped break", piece("", `【浪】：\n主要 / 近戰 / 對決 / 範圍 / 5m`+"\n5dx 判定"),
			"powers", "[{name: 浪, timing: major, skill: melee, dice: 2, overrides: {target: area, range: 5}}]",
		},
		{
			"erosion dice", piece(`<data name="侵蝕率によるダイスボーナス">2</data>`, "(4+{侵蝕率によるダイスボーナス})dx 波"),
			"powers", "[{name: 波, timing: major, skill: body, dice: 1}]",
		},
		{"underscore", piece(`<data name="芸術_舟歌">2</data>`, ""), "skills", `{"art:舟歌": 2}`},
		{
			"a described combo", piece(`<data name="芸術_舟歌">2</data><data name="白兵">4</data>`, "1dx+{芸術_舟歌} 《芸術_舟歌》\n《銛》 判定[5dx]射程[15m]\n5dx 《銛》 侵蝕:2　攻撃力:6　効果:"),
			"powers", "[{name: 銛, timing: major, skill: melee, weapon: none, dice: 2, bonus: -4, attack: 6, cost: 2, overrides: {range: 15}}]",
		},
	} {
		field := mustRead(t, c.data)[0].Block.Get(c.field)
		if field == nil {
			t.Errorf("%s: no %s", c.name, c.field)
		} else if got := doc.Flow(field); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
	}
}

func TestReadMembers(t *testing.T) {
	for raw, want := range map[string]string{
		"《潮(海)》《波》": "潮(海) 波", "【潮】+【波】(+【泡】)": "潮 波", "潮＋波（＋泡）": "潮 波", "―": "",
	} {
		if got := readMembers(raw); !slices.Equal(got, strings.Fields(want)) {
			t.Errorf("%s: got %q", raw, got)
		}
	}
}
