package sheettext

import "slices"

// A notation is one way in which prose gives fields. Its pattern may hold the <slots> of notation.go. What it gives
// is the inside of a YAML map, in which $name stands for a slot's value. Several may be parted by ";", and "?" stands for
// something that no field can hold, so that the text is kept too.
type notation struct{ pattern, gives string }

// figure is the pattern of a word that has a number before or after it.
func figure(word string) string {
	return `(?:` + word + `)\)? *[:为]? *\+?<n>点?|<n>(?: *点的? *|的)?(?:` + word + `)`
}

// defence is figure for a defence, which may be a pair such as 4/2.
func defence(word string) string {
	return `(?:` + word + `)\)? *[:为]? *\+?<pair>点?|<pair>(?: *点的? *|的)?(?:` + word + `)`
}

// keyword matches a word in its brackets, or standing by itself.
func keyword(word string) string { return `【` + word + `】|(?:^| )` + word + `(?:$| )` }

// weaponNotations are what may follow a weapon's damage.
var weaponNotations = []notation{
	{`(?:破甲|破魔|高速) *0|10 *加骰`, ""},
	{figure("破甲"), "pierce: $n"},
	{figure("高速"), "velocity: $n"},
	{figure("破魔"), "dispel: $n"},
	{figure("伤害上限"), "cap: $n"},
	{`8 *加骰`, "again: 8"},
	{`9 *加骰`, "again: 9"},
	{`(?:基[础本])?射程 *[:为]? *(?:<metres>|<n>$)`, "range: $metres$n"},
	{`触及(?:范围)? *[:为]? *<metres>`, "range: $metres"},
	{`<save>豁免`, "save: $save"},
	{`<n> *点?的?<points>(?:点数)?`, "inflicts: {$points: $n}"},
	{`(?:^|[ (、/【]|(?:只能|可以)?造成)<traits>(?:伤害|武器)?(?:$|[ )、】])`, "traits: [$traits]"},
	{`^的?<type>伤害`, "types: [$type]"},
	{`能量武器`, "energy: true"},
	{keyword("眩晕"), "stun: true"},
	{keyword("连射"), "burst: true"},
	{keyword("爆矢"), "bolt: true"},
	{keyword("威猛"), "mighty: true"},
	{`^(?:武器)?体积 *[:为]? *<n>$`, "size: $n"},
	{`【(?:双手|认主|无限(?:弹药|子弹)|[适善][合于]擒抱)】`, ""},
	{`^(?:可以)?(?:连续)?攻击<count>次$`, "attacks: $count"},
	{smallTargets, "min_size: $n"},
	{`^(?:近战)?<skill>武器|(?:可以)?使?[用以]<skill>(?:技能)?(?:代替|替代)(?:白刃|肉搏)(?:进行攻击检定(?:和伤害上限)?)?`, "skill: $skill"},
	{`使?[用以]<attribute>\+<skill>(?:作为|进行)攻击检定`, "attribute: $attribute, skill: $skill"},
	{usesAttribute, "attribute: $attribute"},
}

const (
	usesAttribute = `(?:可以)?使?[用以]<attribute>(?:(?:代替|替代)力量(?:进行|作为)?|作为|进行)(?:近战|肉搏|白刃|攻击)+(?:检定|属性)?`
	smallTargets  = `(?:(?:目标的?)?体积每比<n>[小少]1|针对体积(?:小于<n>|在<n>以下)的目标,(?:体积)?每小1)点?,?\p{Han}*(?:DP *- *1|(?:-|受到|失去|减少)1 *(?:DP(?:减值)?|点减值))\.?`
	withSuccesses = `(?:,?(?:和|与|以及)<bonus>[点个]附加成功)?`
	seesInTheDark = "senses: [{name: 黑暗视觉}]"
	bossFromC     = seesInTheDark + ", blindsight: $sensing, immune: [poison, fatigue, paralysis, bound, flatfooted"
	anyOf         = `(?:所有|任何|一切|全部)?的?`
)

// statements give a field its value. A second value for a field seldom simply replaces the first, so it is left to the GM.
var statements = []notation{
	{defence("<defence>防御"), "protection: {$defence: $pair}"},
	{defence("天生[盔护]甲(?:防御)?"), "protection: {natural: $pair}"},
	{defence("[盔护皮]甲(?:防御)?|防弹(?:衣|背心)"), "armor: $pair"},
	{`^(?:视为)?[轻重]甲$`, ""},
	{`(?:DR|伤害减免) *:? *<n>点? */ *<unless>|<n> *点? *(?:DR|伤害减免) */ *<unless>`, "dr: [$n/$unless]"},
	{figure("硬度"), "hardness: $n"},
	{figure("抵破甲") + `|抵 *<n> *点?破甲`, "anti_pierce: $n"},
	{figure("抵高速") + `|(?:最多)?(?:可以)?(?:无视|忽略|忽视|抵消?)(?:最[多高])? *<n> *点?的?【?高速】?`, "anti_velocity: $n"},
	{`攻击(?:目标)?(?:比其体[积型]小|体[积型]比[其它他]小)的目标时,获得双方体[积型]差值?的<kind>加值`, "size_attack: true"},
	{`当?\p{Han}{0,8}?受到攻击时,获得双方体[积型]差值?的防御加值`, "size_defence: true"},
	{`【防弹】|^防弹$`, "bulletproof: true"},
	{`【防能量(?:武器|伤害)】|^防能量武器$`, "energyproof: true"},
	{figure("全?伤害吸收"), "absorb: {all: $n}"},
	{figure("物理伤害吸收"), "absorb: {physical: $n}"},
	{figure("全?能量抗力"), "resist: {all: $n}"},
	{figure("<type>(?:能量)?抗力"), "resist: {$type: $n}"},
	{`(?:` + figure("再生|快速医疗") + `)(?:\([^)]*恢复恶性[^)]*\))?`, "regeneration: $n"},
	{`这会让闪避防御降低?到 *0 *以下,但是无论如何,这不会使\p{Han}*防御降低?到 *0 *以下`, ""},
	{`(?:虽然\p{Han}+,但是)?没有基础防御(?:[,、]闪避防御[和与]洞察防御)?`, "defence: 0"},

	{`构装(?:体|生物)`, "kinds: [construct]"},
	{`不死生物`, "kinds: [undead], immune: [$mindless]"},
	{`黑暗生物`, "kinds: [dark]"},
	{`灵体(?:生物)?`, "kinds: [spirit]"},
	{`植物(?:生物|特性)`, "kinds: [plant], immune: [$mindless]"},
	{`幻想魔法生物`, seesInTheDark + ", immune: [drowsy, paralysis]"},
	{`元素生物`, seesInTheDark + ", immune: [poison, paralysis, drowsy, again, wear]"},
	{`泥[型形]生物`, "blindsight: $sensing, immune: [poison, paralysis, drowsy, again, wear];?"},
	{`集群生物`, "immune: [again, wear];?"},
	{`虚体(?:生物)?`, "kinds: [spirit];?"},
	{`D *级 *(?i:BOSS)模[板版]`, seesInTheDark + ", immune: [poison]"},
	{`C *级 *(?i:BOSS)模[板版]`, bossFromC + "]"},
	{`(?:[BA]|S+) *级 *(?i:BOSS)模[板版]`, bossFromC + ", points, mind, wear]"},

	{`盲视(?:范围)?[ (为]*<metres>|<metres>(?:范围|内)?的?盲视`, "blindsight: $metres"},
	{`盲感(?:范围)?[ (为]*<metres>|<metres>(?:范围|内)?的?盲感`, "blindsense: $metres"},
	{`(?:基于\p{Han}{2,3}的|敏感范围内?的)?盲视`, "blindsight: $sensing"},
	{`(?:基于\p{Han}{2,3}的|敏感范围内?的)?盲感|盲斗[ (]*4\)?`, "blindsense: $sensing"},
	{`黑暗视觉(?:范围)?[ (为]*<metres>|<metres>(?:范围)?的?黑暗视觉`, "senses: [{name: 黑暗视觉, range: $metres}]"},
	{`黑暗视觉|(?:能够?|可以)在黑暗中(?:正常)?(?:看清物体|视物)`, seesInTheDark},
	{`(?:灵敏|敏感|敏锐)嗅觉|嗅觉(?:灵敏|敏锐)`, "keen_smell: true"},

	{`免疫` + anyOf + `(?:普通)?物理(?:伤害|攻击)(?:,只有(?:拥有|带有|具有)?<except>(?:特性)?(?:,?以及能量武器)?的?(?:攻击|武器|伤害)?才?(?:可以|能够?)对其造成伤害)?`, "immune: [physical$except]"},
	{`免疫<immunities>`, "$immunities"},
	{`<type>易伤|在?受到的?<type>伤害时?,(?:该?\p{Han}{0,2}伤害)?(?:无视硬度,并且)?翻倍`, "vulnerable: [$type]"},
	{`(?:速度为|单移动)?<metres>的?(?:\p{Han}{2})?飞行(?:速度)?|飞行速度 *[:为]? *<metres>`, "fly: $metres"},
	{`(?:\p{Han}*(?:任何\p{Han}*检定|攻击(?:检定)?)时,?)?(?:可以)?(?:花费|消耗)1点意志力?,获得 *\+?<n>(?:DP|点)(?:\p{Han}{0,2}加值)?` + withSuccesses, "surge: {dice: $n, bonus: $bonus}"},
}

// bonuses add to whatever else gives the same field. A weapon here stands for all that have its skill, or its name in theirs.
var bonuses = slices.Concat(feats, []notation{
	{`<defence>防御 *(?:\+|增加|提升|提高) *<n>点?`, "protection: {$defence: $n}"},
	{`<defence>防御 *(?:-|减少?|降低) *<n>点?`, "protection: {$defence: -$n}"},
	{`(?:额外)?<n>[点个]防御(?:上的)?附加成功|防御附加成功 *\+<n>`, "defence_bonus: $n"},
	{`在?(?:所有)?<rolls>上?[都均]?会?(?:额外)?(?:获得|提升|增加|得到)<amount>(?:<kind>(?:加值|防御))?` + withSuccesses, "$rolls"},
	{`在?(?:所有)?<rolls>上?[都均]?会?(?:额外)?(?:获得|增加|得到|\+) *<bonus>[点个]?附加成功`, "$rolls"},
	{`(?:可以)?将<score>作为<kind>加值加[在到入]<rolls>[上中]?`, "$rolls"},
	{`(?:所有)?<rolls> *<signed>(?:<kind>加值| *\(?(?:体[积型]调整|\d+点不利作战)\)?)?`, "$rolls"},
	{`<rolls>上?[都均]?会?(?:受到|承受)<loss>(?:\p{Han}{2})?减值`, "$rolls"},
	{`获得<amount><kind>加值在<rolls>上`, "$rolls"},
	{`在?(?:以|[使利]?用|进行)嗅觉(?:进行|追踪|搜索|[侦调]查|[,、和的]|目标|检定)+[时上]?,?(?:获得)? *\+?<n>DP(?:\p{Han}{0,2}加值)?`, "keen_smell: true, extra_dice: {smell: $n}"},
	{usesAttribute, "weapons: [{skill: brawl, attribute: $attribute}, {skill: weaponry, attribute: $attribute}]"},
	{`(?:可以)?以?(?:一个)?标准动作,?(?:对\p{Han}*?目标)?(?:可以)?(?:进行|发动)<count>次(?:近战)?<skill>?攻击`, "weapons: [{skill: $skill, attacks: $count}]"},
	{smallTargets, "weapons: [{min_size: $n}]"},
})

// feats are written with their level (12.9). One that gives nothing changes only figures that are printed.
// A gain in base defence counts as dodge, since a given base would switch off what the attributes give (12.2).
var feats = []notation{
	{`精通先攻[ (]*[12]\)?|健步如飞[ (]*1\)?`, ""},
	{`精通先攻[ (]*[3-9]\)?`, "protection: {dodge: 3}"},
	{`健步如飞[ (]*[2-9]\)?`, "extra_dice: {charge: 3}"},
	{`警觉[ (]*1\)?`, "extra_dice: {investigation: 1}"},
	{`警觉[ (]*2\)?`, "extra_dice: {investigation: 2};?"},
	{`警觉[ (]*<high>\)?`, "extra_dice: {investigation: $high}, immune: [flatfooted]"},
	{`死硬[ (]*<low>\)?`, "saves: {fortitude: $low}"},
	{`死硬[ (]*<high>\)?`, "saves: {fortitude: $high}, save_bonus: {fortitude: 1};?"},
	{`钢铁意志[ (]*1\)?`, "saves: {will: 1}"},
	{`钢铁意志[ (]*2\)?`, "saves: {will: 2};?"},
	{`钢铁意志[ (]*<high>\)?`, "saves: {will: $high}, save_bonus: {will: 1};?"},
	{`(?:精通)?擒[拿抱][ (]*<level>\)?`, "extra_dice: {grapple: $level};?"},
	{`(?:功夫|KungFu)[ (]*<level>\)?`, "weapons: [{skill: brawl, dice: $level}];?"},
	{`(?:剑击|^(?:中华)?剑术)[ (]*<level>\)?`, "weapons: [{name: 剑, skill: weaponry, dice: $level}]"},
	{`(?:德国双手剑|西班牙迅捷剑)[ (]*<level>\)?`, "weapons: [{name: 剑, skill: weaponry, dice: $level}];?"},
	{`战斧士[ (]*<level>\)?`, "weapons: [{name: 斧, skill: weaponry, dice: $level}];?"},
	{`棍术[ (]*<level>\)?`, "weapons: [{name: 棍, skill: weaponry, dice: $level}];?"},
	{`狙击大师[ (]*<level>\)?`, "weapons: [{name: 步枪, dice: $level}];?"},
	{`悄无声息[ (]*<level>\)?`, "extra_dice: {stealth: $level}"},
	{`闪转腾挪[ (]*1\)?`, "saves: {reflex: 1}"},
	{`闪转腾挪[ (]*<middle>\)?`, "saves: {reflex: $middle}, save_bonus: {reflex: 1}"},
	{`闪转腾挪[ (]*<top>\)?`, "saves: {reflex: $top}, save_bonus: {reflex: 2};?"},
	{`轻灵战士[ (]*<low>\)?`, "extra_dice: {athletics: $low}"},
	{`轻灵战士[ (]*3\)?`, "extra_dice: {athletics: 3}, protection: {dodge: 4}"},
	{`轻灵战士[ (]*4\)?`, "extra_dice: {athletics: 4}, protection: {dodge: 5}, defence_bonus: 2"},
	{`重甲大师[ (]*2\)?`, "armor: 2"},
	{`重甲大师[ (]*<high>\)?`, "armor: $high, anti_pierce: $high;?"},
	{`战斗射术[ (]*<high>\)?`, "weapons: [{name: 手枪, dice: $high}];?"},
	{`武器娴熟[ (]*\d?\)?`, "weapons: [{skill: weaponry, attribute: $nimbler, dice: 1}]"},
	{`闪避与格挡[ (]*2\)?`, "protection: {dodge: 3};?"},
	{`闪避与格挡[ (]*3\)?`, "protection: {dodge: 4};?"},
	{`闪避与格挡[ (]*4\)?`, "protection: {dodge: 11};?"},
	{`闪避与格挡[ (]*5\)?`, "protection: {dodge: 12, insight: 6};?"},
}

// idleFeats change no number of a fight.
const idleFeats = `^(?:强健背[肌脊]|冥想|方向感|荒野求生|即时备战|空空妙手|广博知识|语言)`

// areaAttack is a blast whose damage is printed, and not rolled.
var areaAttack = []notation{
	{
		`(?:射程<range>[^。;\d]{0,12})?半径<metres>(?:,(?:基础)?射程<range>)?(?:,|(?:[^。;\d]{0,24}|[^。]*。)造成)<n>(?:点|<grade>)(?:<type>|<grade>|物理|范围|的)*伤害`,
		"radius: $metres, range: $range, damage: $n, grade: $grade, types: [$type]",
	},
}
