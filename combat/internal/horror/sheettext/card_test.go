package sheettext

import (
	"strings"
	"testing"
)

const apprentice = `姓名：陆小满
性别：女
缺陷：无
专长：死硬2
▓▓▓▓属性：
▓力量：基础（2）血统（1）传奇（0）
▓敏捷：基础（6）传奇（1）
▓耐力：基础（3）传奇（0）
▓智力：基础（2）传奇（0）
▓感知：基础（4）传奇（0）
▓决心：基础（6）传奇（1）
▓风度：基础（2）传奇（0）
▓操控：基础（1）传奇（0）
▓沉着：基础（2）传奇（0）
▓▓▓▓技能：
▓▓生理系技能：
▓运动：3（专业：自我保护）
▓驾驶：（专业：）
▓白刃：4（专业：伞、短剑）
▓手艺-糊伞：2
▓调查：3（专业：）
▓▓▓▓衍生属性：
▓体积= 标准（5）
▓基础速度= 体积（5）+敏捷（6）+力量（3）+传奇敏捷（3）=17
陆行速度=20
飞行速度=
▓先攻= 敏捷（0）+ 沉着（0）=0
▓生命值上限=耐力（3）+体型（5）+专长（2）=11
▓意志值=决心（6）+沉着（2）+传奇决心（1）=9
▓▓▓▓检定速查：
▓意志豁免=意志值（9）+传奇决心（1）+其他来源（0）=10+2
▓反射豁免=敏捷（6）+运动（3）+其他来源（1）=10+1
▓强韧豁免=耐力（3）+求生（0）+其他来源（2）=5+0
▓侦查=感知（4）+调查（3）=7+0
▓攻击预设：
攻击方式：铁骨伞，2L
攻击模式=敏捷（6）+白刃（4）+其他来源（3）=13
攻击附加成功=对应传奇属性（1）+其他来源（0=1
攻击特殊属性：破甲1，破魔0，高速0，9加骰
命中额外特效：2点流血
▓攻击预设：
攻击方式：
攻击模式=对应属性（0）+对应技能（0）+其他来源（0）=0
攻击特殊属性：破甲0，破魔0，高速0，10加骰
▓防御预设：
基础防御=敏捷（6）/感知（4）=4
闪避防御=传奇敏捷（1）=1
全力防御=基础防御（4）=4
白刃格挡=白刃（4）=4
盾牌防御=装备体积（1）=1
肉搏格挡=肉搏（0）=0
盔甲防御=蓑衣（2/1）=2/1
防御附加成功=传奇敏捷（1）=1
防御特殊属性：DR1/-
▓▓▓▓计量槽：
生命值：上限11
8完好
1B
2L
0A
意志力：7/9
能量池：4/10
▓▓▓▓装备物品：
铁骨伞
体积：2
力量：3
`

func Test12_7ACard(t *testing.T) {
	for name, text := range map[string]string{
		"as the book has it": apprentice,
		"half-width":         strings.NewReplacer("：", ":", "（", "(", "）", ")", "\n", "\r\n\r\n").Replace(apprentice),
		"without its blocks": strings.NewReplacer("▓▓▓▓", "## ", "▓", "").Replace(apprentice),
		"in the other script": strings.NewReplacer("属性", "屬性", "基础", "基礎", "传奇", "傳奇", "体", "體", "攻击", "攻擊", "防御", "防禦", "预设", "預設",
			"决心", "決心", "沉着", "沉著", "专业", "專業", "侦查", "偵查", "强韧", "強韌", "格挡", "格擋", "计量", "計量", "运动", "運動").Replace(apprentice),
	} {
		t.Run(name, func(t *testing.T) {
			e := readOne(t, text)
			hasFields(t, e, "side: pc, skills: {athletics: 3, weaponry: 4, crafts: 2, investigation: 3}, specialties: {athletics: [自我保护], weaponry: [伞, 短剑]}, "+
				"size: 5, speed: 20, health: 11, willpower: 7, saves: {fortitude: 2}, save_bonus: {will: 1}, extra_dice: {investigation: 2}, "+
				"weapons: [{name: 铁骨伞, skill: weaponry, attribute: dexterity, damage: 2, grade: lethal, pool: 13, bonus: 1, pierce: 1, again: 9, inflicts: {bleeding: 2}}], "+
				"defence: 4, protection: {dodge: 1}, armor: 2/1, final_defence: 7/6, defence_bonus: 1, parry: 5, dr: [1/-], "+
				"wounds: {bashing: 1, lethal: 2}, counters: {能量池: 4}")
			if block := e.Block(); e.Name != "陆小满" || nodeAt(block, "strength").Text != "3" || !strings.Contains(nodeAt(block, "note").Text, "死硬2") {
				t.Error(sorted(block))
			}
			tells(t, e, ", 10, 11)")
		})
	}
}

func Test12_7ACardWithOnlyItsRatings(t *testing.T) {
	e := readOne(t, "姓名：阿九\n专长：\n死硬（4）：\n生命值+2。\n属性段：\n力量 3\n敏捷 6\n耐力 4\n智力 1\n感知 1\n决心 4\n技能段：\n运动3（游泳、跳跃）\n驾驶\n表达-唱戏1\n"+
		"防御预设：\n闪避防御=3\n物品：\n木剑 3L")
	hasFields(t, e, "side: pc, skills: {athletics: 3, expression: 1}, specialties: {athletics: [游泳, 跳跃]}, protection: {dodge: 2}")
	tells(t, e, "bestiary.average(阿九, [field.presence, field.manipulation, field.composure], 2)")
}

func Test12_7ACardWithItsGearInALine(t *testing.T) {
	const ratings = "姓名：老魏\n力量：4 敏捷：3 耐力：4\n技能：枪械3（冲锋枪）\n"
	hasFields(t, readOne(t, ratings+"武器：冲锋枪 4L 射程30米 连射 威猛 破甲1\n防具：防弹衣 2/3"),
		"side: pc, skills: {firearms: 3}, specialties: {firearms: [冲锋枪]}, armor: 2/3, "+
			"weapons: [{name: 冲锋枪, skill: firearms, specialty: 冲锋枪, damage: 4, grade: lethal, range: 30, burst: true, mighty: true, pierce: 1, velocity: 5}]")
	tells(t, readOne(t, ratings+"专长：\n皮实：生命值+2"), "bestiary.by_hand(老魏, [专长])")
}

func Test12_7SeveralCardsAndAnNPC(t *testing.T) {
	entries, _ := Read(apprentice + strings.Replace(apprentice, "=17", "=快", 1) + overseer)
	if len(entries) != 3 || entries[0].Faults != nil || entries[2].Faults != nil || entries[2].Name != "码头工头" {
		t.Fatalf("%d entries", len(entries))
	}
	if got := entries[1].Faults.Error(); !strings.HasPrefix(got, ":90: bestiary.bad_figure(基础速度, ") {
		t.Error(got)
	}
}
