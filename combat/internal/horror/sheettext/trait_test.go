package sheettext

import "testing"

const (
	armed = "攻击：\n天生武器：铁喙视为2L\n手枪：3L\n"
	beak  = "{name: 铁喙, skill: brawl, damage: 2, grade: lethal"
	gun   = "{name: 手枪, skill: firearms, damage: 3, grade: lethal, velocity: 5"
)

func Test12_9Traits(t *testing.T) {
	for text, want := range map[string]string{
		"专长：精通先攻 3，健步如飞2 警觉3 死硬（2）\n防御：闪避防御-1":      "protection: {dodge: 2}, extra_dice: {charge: 3, investigation: 3}, immune: [flatfooted], saves: {fortitude: 2}",
		"专长：钢铁意志4，擒抱2，精通先攻2，酒量3":                    "saves: {will: 4}, save_bonus: {will: 1}, extra_dice: {grapple: 2}, note: D级. 钢铁意志4. 擒抱2. 酒量3",
		"专长：功夫2 战斗射术3\n" + armed:                    "weapons: [" + beak + ", dice: 2}, " + gun + ", dice: 3}]",
		"黑暗生物，不死生物特性":                               "kinds: [dark, undead], immune: [mind], note: D级",
		"D级BOSS模板":                                  "senses: [{name: 黑暗视觉}], immune: [poison]",
		"A级BOSS模板\n特性：\n夜眼：获得黑暗视觉和盲视。":              "senses: [{name: 黑暗视觉}], blindsight: 20, immune: [poison, fatigue, paralysis, bound, flatfooted, points, mind, wear]",
		"特性：\n回声：钟守拥有30米盲感。":                        "blindsense: 30, note: D级",
		"特性：\n黑暗视觉：它的眼睛是两盏灯。":                       "senses: [{name: 黑暗视觉}]",
		"特性：\n好鼻子：锈钟守在以嗅觉进行搜索，追踪时获得+4DP加值。":         "keen_smell: true, extra_dice: {smell: 4}, note: D级",
		"特性：\n铜身：免疫物理伤害，只有带有【魔法】或【银】特性的攻击才能对其造成伤害。": "immune: [physical/magic/silver]",
		"特性：\n空心：免疫心灵效果，火焰，恐惧。 怕锈：受到腐蚀伤害时，该伤害翻倍。":   "immune: [mind, fire, fear], vulnerable: [acid]",
		"特性：\n发条：进行任何检定时花费1点意志，获得9点器械加值与2点附加成功。":    "surge: {dice: 9, bonus: 2}",
		"特性：\n钟鸣：半径8米，射程40米，造成6L范围音波伤害。":            "powers: [{name: 钟鸣, radius: 8, range: 40, damage: 6, grade: lethal, types: [sonic]}]",
		armed + "特性：\n威仪：其攻击，防御获得其耐力值的士气加值。":        "weapons: [" + beak + ", dice: 5}, " + gun + ", dice: 5}], protection: {士气: 5}, note: D级",
		armed + "特性：\n连发：以标准动作进行两次枪械攻击":             "weapons: [" + beak + "}, " + gun + ", attacks: 2}]",
		"攻击：\n钟摆：4B，目标体积每比8小1，则受到1DP减值":             "weapons: [{name: 钟摆, skill: weaponry, damage: 4, grade: bashing, min_size: 8}], note: D级",
		"速度：8米，单移动40米的良好飞行":                         "speed: 8, fly: 40",
		"速度：40米 单移动飞行":                              "speed: 40, fly: 40",
		"防御：DR3/银 神圣":                               "dr: [3/silver/holy]",
		"防御：\n铜帽：防御获得2点偏斜防御，胁迫检定+3DP":               "protection: {deflection: 2}",
		"专长：轻灵战士4 悄无声息2 闪转腾挪3 重甲大师4":                "extra_dice: {athletics: 4, stealth: 2}, protection: {dodge: 5}, defence_bonus: 2, saves: {reflex: 3}, save_bonus: {reflex: 1}",
		"专长：轻灵战士4 重甲大师3\n防御：\n铜皮：5/4盔甲防御，重甲":        "armor: 8/7, anti_pierce: 3",
		"元素生物": "senses: [{name: 黑暗视觉}], immune: [poison, paralysis, drowsy, again, wear]",
		"防御：伤害减免5/精金，天生护甲4点，最多可以无视3点高速，免疫疾病，诅咒，毒素和麻痹":                 "dr: [5/精金], protection: {natural: 4}, anti_velocity: 3, immune: [poison, paralysis]",
		"特性：\n高大：钟守攻击比其体积小的目标时，获得双方体积差值的士气加值。当钟守受到攻击时，获得双方体积差值的防御加值。": "size_attack: true, size_defence: true, note: D级",
		"特性：\n沉：锈钟守可以将耐力作为增强加值加在防御和强韧豁免上。":                            "protection: {增强: 5}, saves: {fortitude: 5}, note: D级",
		"特性：\n准：其攻击获得2点附加成功。":                                         "weapons: [{name: 徒手, skill: brawl, bonus: 2}]",
		"速度：8米 40米单移动 完美飞行":                                           "speed: 8, fly: 40",
		"特性：\n锈：锈钟守在受到腐蚀伤害时，伤害翻倍。\n沉：其防御受到2点减值。":                      "vulnerable: [acid], protection: {other: -2}",
		"特性：\n鼻子：其在利用嗅觉的追踪和搜索检定上获得+3DP加值。":                            "keen_smell: true, extra_dice: {smell: 3}",
		"特性：\n硬：获得硬度2。\n小钟守：\n武器：3L匕首\n防御：再生2":                        "hardness: 2",
		"意志：8": "willpower: 8, saves: {will: 3}",
	} {
		t.Run(text, func(t *testing.T) { hasFields(t, readOne(t, head+text), want) })
	}
}

func Test12_9WhatHoldsOnlySometimesStaysInTheNote(t *testing.T) {
	for _, trait := range []string{
		"当钟响时，其攻击和防御获得3点加值。",
		"在塔里，防御获得3点加值。",
		"防御获得3点加值，持续一轮。",
		"可以缩进钟里。获得5点硬度。",
		"除防御之外，所有检定获得3点加值。",
		"对不死生物，攻击获得3点加值。",
		"友方单位的防御获得3点加值。",
		"它召唤的铜鸟获得盲视。",
		"锈钟守没有黑暗视觉。",
		"攻击无视5点硬度。",
		"防御获得3点加值，已计入。",
		"其攻击获得5点破甲。",
		"防御获得2*层数的加值。",
		"免疫心灵上的恫吓。",
		"以锈钟守作为蓝本\n铜钟守：9L，硬度4",
	} {
		t.Run(trait, func(t *testing.T) {
			e := readOne(t, head+armed+"特性：\n钟："+trait)
			hasFields(t, e, "weapons: ["+beak+"}, "+gun+"}]")
			if len(e.Kept) < 2 {
				t.Errorf("kept only %v", e.Kept)
			}
		})
	}
}

func Test12_9WhatIsUnreadIsListedByTrait(t *testing.T) {
	e := readOne(t, head+"专长：酒量3\n生命：9\n特性：\n报时：整点会敲钟。\n塔主：在塔里，防御获得3点加值。")
	tells(t, e, "bestiary.by_hand(锈钟守, [酒量3, 塔主])", "bestiary.as_text(锈钟守, [报时])")
}

func TestOnlyTheBestBonusOfAKindCounts(t *testing.T) {
	const sword = "\n攻击：\n短剑：2L"
	for text, want := range map[string]string{
		"特性：\n甲：防御获得3点士气加值。\n乙：防御获得5点士气加值。\n丙：防御获得1点士气加值。": "protection: {士气: 5}",
		"特性：\n甲：防御获得3点士气加值。\n乙：防御增加5点士气加值。":                "protection: {士气: 8}",
		"专长：剑击3 武器娴熟2" + sword: "weapons: [{name: 短剑, skill: weaponry, damage: 2, grade: lethal, dice: 3}]",
		"专长：武器娴熟2" + sword:     "weapons: [{name: 短剑, skill: weaponry, damage: 2, grade: lethal, dice: 1}]",
	} {
		t.Run(text, func(t *testing.T) { hasFields(t, readOne(t, head+text), want) })
	}
}

func TestAConditionalBonusIsOffered(t *testing.T) {
	e := readOne(t, head+"特性：\n塔主：在塔里，防御获得3点环境加值。")
	hasFields(t, e, "note: D级. 塔主：在塔里，防御获得3点环境加值。")
	e.Findings[len(e.Findings)-1].Waits = false
	hasFields(t, e, "protection: {环境: 3}")
}

func TestADoubtfulWeaponIsReported(t *testing.T) {
	e := readOne(t, head+"肉搏：4（擒抱）\n攻击：\n天生武器：2L前爪，1L尾巴\n短剑：3L，【威猛】\n人造武器：任何农具")
	tells(t, e, "bestiary.halved(锈钟守, 前爪", "bestiary.no_specialty(锈钟守, 尾巴", "bestiary.untrained(锈钟守, 短剑",
		"bestiary.no_weapon_size(锈钟守, 短剑)", "bestiary.by_hand(锈钟守, [人造武器])")
}

func TestKeywordsAfterTwoWeaponsAreReportedForTheFirst(t *testing.T) {
	tells(t, readOne(t, head+"攻击：\n天生武器：前爪2L，尖牙3L，【破甲2】"), "bestiary.by_hand(锈钟守, [前爪])")
}

func TestAConditionalDefenceWaitsForTheGM(t *testing.T) {
	e := readOne(t, head+"防御：钟响时再生3")
	hasFields(t, e, "note: D级. 钟响时再生3")
	e.Findings[len(e.Findings)-1].Waits = false
	hasFields(t, e, "regeneration: 3")
}

func Test12_4Weapons(t *testing.T) {
	for text, want := range map[string]string{
		"攻击：\n天生武器：\n骨刺视为3L":            "weapons: [{name: 骨刺, skill: brawl, damage: 3, grade: lethal}]",
		"攻击：\n钟锤：3L，若连续敲击，则伤害提升2L，破甲4。": "weapons: [{name: 钟锤, skill: weaponry, damage: 3, grade: lethal}], note: D级. 钟锤：若连续敲击，则伤害提升2L，破甲4",
		"攻击：\n钟锤：3L，高速2 破甲4":            "weapons: [{name: 钟锤, skill: weaponry, damage: 3, grade: lethal, velocity: 2, pierce: 4, point_blank: true}]",
		"攻击：锈钟守使用敏捷作为攻击检定。\n天生武器：藤尖，视为3L肉搏武器。\n铁刺：2L，可以使用肉搏代替白刃。": "weapons: [" +
			"{name: 藤尖, skill: brawl, damage: 3, grade: lethal, attribute: dexterity}, {name: 铁刺, skill: brawl, damage: 2, grade: lethal, attribute: dexterity}]",
		"肉搏：4（撕咬）\n攻击：\n天生武器：2L尖牙，1L前爪，1L尾巴": "skills: {brawl: 4}, specialties: {brawl: [撕咬]}, weapons: [" +
			"{name: 尖牙, skill: brawl, damage: 2, grade: lethal, specialty: 撕咬}, {name: 前爪, skill: brawl, damage: 1, grade: lethal, specialty: 爪击}, " +
			"{name: 尾巴, skill: brawl, damage: 1, grade: lethal}]",
		"攻击：\n钉枪：3L，体积4，【爆矢】【威猛】【精金】，射程9米": "weapons: [" +
			"{name: 钉枪, skill: firearms, damage: 3, grade: lethal, size: 4, bolt: true, mighty: true, traits: [精金], range: 9, velocity: 5}]",
		"肉搏：2\n弓箭：1\n攻击：\n钟舌：造成3点冲击伤害\n吹针：1L，射程9米": "skills: {brawl: 2, archery: 1}, weapons: [" +
			"{name: 钟舌, skill: brawl, damage: 3, grade: bashing}, {name: 吹针, skill: archery, damage: 1, grade: lethal, range: 9}]",
		"攻击：\n钟鸣：半径5米，造成9L范围伤害\n热风：9米锥形，造成8L火焰伤害": "powers: [{name: 钟鸣, radius: 5, damage: 9, grade: lethal}]",
		"白刃：2（长枪）\n攻击：\n3L人造白刃武器，短矛\n钟杖：可以作为2L的白刃武器，使用钟杖攻击时，目标体积每比9小1，则受到1点减值。": "skills: {weaponry: 2}, specialties: {weaponry: [长枪]}, weapons: [" +
			"{name: 短矛, skill: weaponry, damage: 3, grade: lethal, specialty: 长枪}, {name: 钟杖, skill: weaponry, damage: 2, grade: lethal, min_size: 9}]",
		"专长：剑击2\n攻击：\n霜刃：4L长剑\n木棍：1B":    "weapons: [{name: 霜刃, skill: weaponry, damage: 4, grade: lethal, dice: 2}, {name: 木棍, skill: weaponry, damage: 1, grade: bashing}]",
		"肉搏：2\n攻击：\n烛台：2B，体积3":           "skills: {brawl: 2}, weapons: [{name: 烛台, skill: weaponry, damage: 2, grade: bashing, size: 3}]",
		"攻击：\n钟锤：3L，若在夜里，则会发光，拥有【破甲2】":   "weapons: [{name: 钟锤, skill: weaponry, damage: 3, grade: lethal, pierce: 2}]",
		"运动：2（全部专业）\t学识：\t驯兽：\n弓箭：4\t\t": "skills: {athletics: 2, archery: 4}, specialties: {athletics: [all]}",
	} {
		t.Run(text, func(t *testing.T) { hasFields(t, readOne(t, head+text), want) })
	}
}
