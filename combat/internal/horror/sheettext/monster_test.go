package sheettext

import (
	"slices"
	"strings"
	"testing"

	"engage/combat/internal/doc"
	"engage/combat/internal/prose"
)

const (
	heading = "锈钟守 D级怪物 出自《旧塔》\n\n"
	head    = heading + "力量4 敏捷3 耐力5 智力- 感知2 决心3 风度1 操控- 沉着2\n\n"
)

func readOne(t *testing.T, text string) prose.Entry {
	t.Helper()
	if !Recognises(text) {
		t.Fatalf("not recognised: %s", text)
	}
	entries, err := Read(text)
	if err != nil || len(entries) != 1 {
		t.Fatalf("%d entries, %v", len(entries), err)
	}
	return entries[0]
}

// sorted writes a value with its keys in order.
func sorted(n *doc.Node) string {
	if n.Kind == doc.Scalar {
		return n.Text
	}
	var items []string
	for _, item := range n.Items {
		items = append(items, item.Key+":"+sorted(item))
	}
	if n.Kind == doc.Map {
		slices.Sort(items)
	}
	return "{" + strings.Join(items, " ") + "}"
}

// hasFields checks every field but the name and the attributes. The note counts only if want has one.
func hasFields(t *testing.T, e prose.Entry, want string) {
	t.Helper()
	fields, note, hasNote := strings.Cut(want, "note: ")
	wanted, err := doc.Parse([]byte("{" + fields + "}"))
	if err != nil {
		t.Fatal(err)
	}
	block := e.Block()
	if got := nodeAt(block, "note").Text; hasNote && got != note {
		t.Errorf("the note is %s\nwant %s", got, note)
	}
	block.Items = slices.DeleteFunc(block.Items, func(item *doc.Node) bool {
		return item.Key == "name" || item.Key == "note" || slices.ContainsFunc(attributes, func(a term) bool { return a.key == item.Key })
	})
	if sorted(block) != sorted(wanted) || e.Faults != nil {
		t.Errorf("got  %s\nwant %s\n%v", sorted(block), sorted(wanted), e.Faults)
	}
}

func tells(t *testing.T, e prose.Entry, want ...string) {
	t.Helper()
	for _, note := range want {
		if told := slices.Concat(e.Doubts, e.Notes); !strings.Contains(told.Error(), note) {
			t.Errorf("no %s in\n%v", note, told)
		}
	}
}

func TestFields(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"figures on one line": {"生命：14 体积：6 体积调整已计入 先攻：1d10+5 意志：5 速度：12米", "health: 14, size: 6, initiative: 5, willpower: 5, speed: 12, note: D级"},
		"a slow initiative":   {"先攻:-1", "initiative: -1, note: D级"},
		"ways to move":        {"速度：飞行40米，单移动9米", `fly: 40, speed: 9, note: D级. 速度：飞行40米，单移动9米`},
		"a decimal speed":     {"速度：1.5米", "speed: 1, note: D级. 速度：1.5米"},
		"kilometres":          {"速度：2.5公里", "speed: 2500, note: D级. 速度：2.5公里"},
		"a speed by the hour": {"速度：60km/h", "note: D级. 速度：60km/h"},
		"large figures":       {"生命：1,200 速度：2千米\n魔力池：1.5万", "health: 1200, speed: 2000, counters: {魔力: 15000}, note: D级"},
		"numbers in defences": {"防御：硬度1,200，再生1.5，10%DR/银", "hardness: 1200, note: D级. 再生1.5，10%DR/银"},
		"numbers in attacks": {
			"攻击：钉枪：3L，射程1.2km，1d6点流血",
			"weapons: [{name: 钉枪, skill: firearms, damage: 3, grade: lethal, range: 1200, velocity: 5}], note: D级. 钉枪：1d6点流血",
		},
		"an energy pool": {"魔力池：30", "counters: {魔力: 30}, note: D级"},
		"skills": {
			"| 运动：2（攀爬） | 学识： | 驯兽： |\n| --- | --- | --- |\n| 4 | 电脑：0 | 感受：1 |\n| 驾驶： | 手艺： | 说服：3 |",
			`skills: {athletics: 2, brawl: 4, empathy: 1, persuasion: 3}, specialties: {athletics: [攀爬]}, note: D级`,
		},
		"a name after the damage": {
			"攻击：攻击检定+1\n天生武器：5L铁喙，4破甲，穿刺；2B尾巴",
			"weapons: [{name: 铁喙, skill: brawl, damage: 5, grade: lethal, pierce: 4, traits: [piercing], dice: 1}, " +
				"{name: 尾巴, skill: brawl, damage: 2, grade: bashing, dice: 1}], note: D级",
		},
		"two weapons in a clause": {
			"攻击能力：\n天生武器：左钳视为3L和右钳视为4L",
			"weapons: [{name: 左钳, skill: brawl, damage: 3, grade: lethal}, {name: 右钳, skill: brawl, damage: 4, grade: lethal}], note: D级",
		},
		"a gun has a velocity": {
			"攻击：\n钉枪：3L，基础射程40米，体积2",
			`weapons: [{name: 钉枪, skill: firearms, damage: 3, grade: lethal, size: 2, range: 40, velocity: 5}], note: D级`,
		},
		"an energy weapon": {
			"攻击：\n灼线：6A，射程20米，【能量武器】",
			`weapons: [{name: 灼线, skill: firearms, damage: 6, grade: aggravated, range: 20, energy: true, velocity: 8}], note: D级`,
		},
		"points and a save": {
			"攻击：\n钟锤视为4B，3高速【8加骰】【光明】，命中后目标获得6点耳鸣，意志豁免。",
			"weapons: [{name: 钟锤, skill: weaponry, damage: 4, grade: bashing, velocity: 3, again: 8, traits: [holy], " +
				"inflicts: {tinnitus: 6}, save: will, point_blank: true}], note: D级",
		},
		"damage on top is no weapon": {
			"攻击：\n天生武器：牙视为2L，命中后额外造成3L",
			`weapons: [{name: 牙, skill: brawl, damage: 2, grade: lethal}], note: D级. 牙：命中后额外造成3L`,
		},
		"an attack with no figures": {"攻击：用钟声把人震开。", `note: D级. 用钟声把人震开。`},
		"the other script":          {"體型：7\n攻擊：\n鐵爪視為3L\n防禦：天生防禦2點", "size: 7, weapons: [{name: 鐵爪, skill: brawl, damage: 3, grade: lethal}], protection: {natural: 2}, note: D级"},
		"no attack":                 {"攻击：无\n防御：无", "note: D级"},
		"a shell after none":        {"防御：无\n铜壳（天生防御）：11", "protection: {natural: 11}, note: D级"},
		"defences": {
			"防御能力：\n旧甲：3/1盔甲防御，2点力场防御，1点偏斜防御，抵2点破甲，4点硬度",
			"armor: 3/1, protection: {force: 2, deflection: 1}, anti_pierce: 2, hardness: 4, note: D级",
		},
		"reductions": {
			"防御：DR3/神圣，2DR/-，【防弹】，1点物理伤害吸收，全能量抗力5，2点快速医疗",
			"dr: [3/holy, 2/-], bulletproof: true, absorb: {physical: 1}, resist: {all: 5}, regeneration: 2, note: D级",
		},
		"zeros are not values": {
			"防御：闪避防御减少3点，闪避防御为0时改减天生防御0",
			`protection: {dodge: -3}, note: D级. 闪避防御为0时改减天生防御0`,
		},
		"a second figure is the GM's": {"防御：天生防御：4点，缩进壳里时天生防御9", "protection: {natural: 4}, note: D级. 缩进壳里时天生防御9"},
		"a conditional trait is text": {"特性：\n攻击：钟响时再生3", `note: D级. 攻击：钟响时再生3`},
	} {
		t.Run(name, func(t *testing.T) {
			hasFields(t, readOne(t, head+c.text), c.want)
		})
	}
}

func TestAttributes(t *testing.T) {
	e := readOne(t, "**铁驮 SS级怪物 BOSS级 出自《旧塔》**\r\n力量（出力）32敏捷 4 耐力 ９ 智力— 感知5 决心4 风度2 操控- 沉着3")
	const want = `{name: 铁驮, strength: 32, dexterity: 4, stamina: 9, intelligence: "-", perception: 5, resolve: 4, presence: 2, ` +
		`manipulation: "-", composure: 3, note: SS级 BOSS级}`
	if got := doc.Flow(e.Block()); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestARejectedFindingIsKeptAsText(t *testing.T) {
	e := readOne(t, head+"防御：硬度3，再生2")
	e.Findings[len(attributes)].Waits = true
	hasFields(t, e, "regeneration: 2, note: D级. 硬度3")
}

func TestEntriesArePartedWithOrWithoutARule(t *testing.T) {
	rule := strings.Repeat("=", 50)
	entries, _ := Read("前言\n" + rule + "\n" + head + "生命：9\n" + head + "生命：8" + rule + " " + rule + " " + head + "生命：7\n" + rule + "\n后记")
	var health []string
	for _, e := range entries {
		health = append(health, e.Name+nodeAt(e.Block(), "health").Text)
	}
	if want := []string{"锈钟守9", "锈钟守8", "锈钟守7"}; !slices.Equal(health, want) {
		t.Error(health)
	}
}

func TestAnUnreadableLineHasItsPlaceAndCause(t *testing.T) {
	for text, want := range map[string]string{
		heading:                              ":1: bestiary.cut_off(锈钟守)",
		head[len(heading):]:                  ":1: bestiary.no_name",
		heading + "力量4 敏捷三 耐力5":              ":3: bestiary.bad_figure(敏捷, 三)",
		head + "生命：0":                        ":5: bestiary.bad_figure(生命, 0)",
		head + "生命：99999999":                 ":5: bestiary.bad_figure(生命, 99999999)",
		strings.Replace(head, " 沉着2", "", 1): ":1: bestiary.no_attribute(锈钟守, [field.composure])",
		head + "生命：很多":                       ":5: bestiary.bad_figure(生命, 很多)",
		head + "生命：20+5":                     ":5: bestiary.bad_figure(生命, 20+5)",
		head + "生命：1.5":                      ":5: bestiary.bad_figure(生命, 1.5)",
		head + "生命：9\n生命：8":                  ":6: bestiary.twice(生命)",
		head + "| 运动：很强 |":                   ":5: bestiary.bad_skill(运动：很强)",
		head + "| 运动：1 | 烹饪：3 |":             ":5: bestiary.unknown_skill(烹饪：3)",

		head + strings.Repeat("长", longestLine+1): ":5: bestiary.long_line(2000)",
	} {
		if faults := readOne(t, text).Faults; len(faults) == 0 || faults[:1].Error() != want {
			t.Errorf("got %v, want %s", faults, want)
		}
	}
}

func TestNames(t *testing.T) {
	nine := head[len(heading):]
	for text, want := range map[string]string{
		"丁 D 级怪物 出自某些老电影，如《旧井》\n":      "丁",
		"钟神，报时之神，S级怪物，BOSS级\n只是一个投影\n": "钟神",
		"守夜人 C级怪物\n出自《旧塔》\n":           "守夜人",
		"敌人列表：\n## 更夫\n基本能力，体积：5\n":    "更夫",
	} {
		if e := readOne(t, text+nine); e.Name != want || e.Faults != nil {
			t.Errorf("got %s %v, want %s", e.Name, e.Faults, want)
		}
	}
}

func TestAttributesAreFoundByTheirLabels(t *testing.T) {
	for _, text := range []string{
		"沉着：2，操控：-，风度：1\n决心：3 感知：2 智力：-\n耐力：5 敏捷：3 力量：4、",
		"| 力量 | 敏捷 | 耐力 | 智力 | 感知 | 決心 | 風度 | 操控 | 沉著 |\n|---|---|\n| 4 | 3 | 5 | - | 2 | 3 | 1 | - | 2 |",
		"力量\t4\t敏捷\t3\t耐力\t5\n智力\t-\t感知\t2\t决心\t3\n风度\t1\t操控\t-\t沉着\t2",
		"- **力量**：4\n- 敏捷：3\n- 耐力：5\n- 智力：无\n- 感知：2\n- 决心：3\n- 风度：1\n- 操控：-\n- 沉着：2",
	} {
		if got, want := sorted(readOne(t, heading+text).Block()), sorted(readOne(t, head).Block()); got != want {
			t.Errorf("%s\ngot  %s\nwant %s", text, got, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(head + "| 运动：2（攀爬） |\n生命：9 速度：3米\n攻击：\n天生武器：5L铁喙和2B尾巴，4破甲\n防御：DR3/-，铜壳（天生防御）：11\n特性：\n甲：攻击、防御获得其感知值的加值")
	f.Add(overseer)
	f.Add(apprentice)
	f.Fuzz(func(t *testing.T, text string) {
		entries, _ := Read(text)
		for _, e := range entries {
			if _, err := doc.Parse([]byte(doc.Flow(e.Block()))); err != nil && len(text) < doc.MaxSize/8 {
				t.Errorf("%s: %v", doc.Flow(e.Block()), err)
			}
		}
	})
}

func TestAHugeTextIsRefused(t *testing.T) {
	if _, err := Read(head + strings.Repeat("\n", longestText)); err == nil || !strings.Contains(err.Error(), "doc.too_large_kib") {
		t.Errorf("got %v", err)
	}
}
