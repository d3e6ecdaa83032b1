package clause

import (
	"strings"
	"testing"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
)

func TestChineseIsReadAlikeInBothScripts(t *testing.T) {
	for _, c := range []struct{ about, traditional, simplified, want string }{
		{"major", "將煮熟的豆子撒向天空,召來鴿群。攻擊力增加7點。", "将煮熟的豆子撒向天空,召来鸽群。攻击力增加7点。",
			"{attack: 7}"},
		{"major", "消耗7點以下的HP。攻擊力+[消耗的HP×2]。", "消耗7点以下的HP。攻击力+[消耗的HP×2]。",
			"{amount: 7, hp_cost: X, attack: X*2}"},
		{"major", "攻擊力+[最大HP-當前HP]", "攻击力+[最大HP-当前HP]",
			"{attack: max_hp-hp}"},
		{"major", "攻擊力+7。攻擊對象必須是單體。", "攻击力+7。攻击对象必须是单体。",
			"{attack: 7, requires: {attack: [single]}}"},
		{"major", "攻擊力+7。若攻擊對象是單體的話,該效果無效。", "攻击力+7。若攻击对象是单体的话,该效果无效。",
			"{attack: 7, requires: {attack: [area]}}"},
		{"major", "不能與《豆》組合。只有飛行狀態時才能使用。骰數增加兩顆。", "不能与《豆》组合。只有飞行状态时才能使用。骰数增加两颗。",
			"{requires: {with: [-豆], self: [flying]}, dice: 2}"},
		{"major", "處於暴走狀態時無法使用。達成值+7。", "处于暴走状态时无法使用。达成值+7。",
			"{requires: {self: [-berserk]}, bonus: 7}"},
		{"major", "對象進行格擋的話,失去7點HP。", "对象进行格挡的话,失去7点HP。",
			"{then: [{when: hit, if: guarded, lose: 7}]}"},
		{"major", "造成傷害時,你回復與造成的傷害等量的HP。", "造成伤害时,你回复与造成的伤害等量的HP。",
			"{then: [{when: damage, who: self, heal: dealt}]}"},
		{"major", "命中時,給予對象7級的邪毒。", "命中时,给予对象7级的邪毒。",
			"{inflicts: [taint:7]}"},
		{"major", "對這次攻擊的閃避骰數-7", "对这次攻击的闪避骰数-7",
			"{against: {dice: -7}}"},
		{"major", "對象和射程變為範圍和7m", "对象和射程变为范围和7m",
			"{overrides: {target: area, range: 7}}"},
		{"major", "射程改為「7m」", "射程改为“7m”",
			"{overrides: {range: 7}}"},
		{"major", "達成值固定為17,傷害固定為7點", "达成值固定为17,伤害固定为7点",
			"{fixed_score: 17, fixed_damage: 7}"},
		{"major", "命中時,本場景中對象的裝甲值-7。可以消耗主要動作解除此效果。", "命中时,本场景中对象的装甲值-7。可以消耗主要动作解除此效果。",
			"{then: [{when: hit, grants: {armor: -7, until: scene, shake: major, renews: true}}]}"},
		{"minor self", "本回合中,你的裝甲值+7。陷入戰鬥不能時此效果消失。", "本回合中,你的装甲值+7。陷入战斗不能时此效果消失。",
			"{then: [{who: self, grants: {armor: 7, until: [round, down], renews: true}}]}"},
		{"minor self", "本回合中,你的攻擊會使對象的閃避骰數-7", "本回合中,你的攻击会使对象的闪避骰数-7",
			"{then: [{who: self, grants: {against_dice: -7, until: round, renews: true}}]}"},
		{"setup self", "本回合中,你的所有異能的等級+1", "本回合中,你的所有异能的等级+1",
			"{then: [{who: self, grants: {level: 1, until: round, renews: true}}]}"},
		{"minor self", "本場景中,每個結算階段回復7點HP", "本场景中,每个结算阶段回复7点HP",
			"{then: [{who: self, grants: {regain: 7, until: scene, renews: true}}]}"},
		{"setup self", "本回合中,你的行動值變為0。行動值修正優先於其他效果。", "本回合中,你的行动值变为0。行动值修正优先于其他效果。",
			"{then: [{who: self, grants: {initiative: -9999, until: round, renews: true}}]}"},
		{"constant", "你處於隱密狀態時,攻擊力+7", "你处于隐密状态时,攻击力+7",
			"{grants: {attack: 7}, requires: {self: [stealth]}}"},
		{"auto single", "該攻擊的對象變為你。使用後你失去7點HP。", "该攻击的对象变为你。使用后你失去7点HP。",
			"{draws: true, then: [{who: self, lose: 7}]}"},
		{"auto single", "判定後使用,將一顆骰子變為10", "判定后使用,将一颗骰子变为10",
			"{critical_die: true}"},
		{"auto self", "即使死亡也能使用。從戰鬥不能中恢復,HP恢復到7。", "即使死亡也能使用。从战斗不能中恢复,HP恢复到7。",
			"{despite: [dead], revive: 7}"},
		{"auto self", "任何時候都可以使用。你從場景退場。", "任何时候都可以使用。你从场景退场。",
			"{then: [{who: self, leaves: true}]}"},
		{"initiative single", "對對象造成7點傷害。不需要命中判定,對象不能進行回應動作。", "对对象造成7点伤害。不需要命中判定,对象不能进行回应动作。",
			"{then: [{lose: 7}]}"},
		{"minor self", "解除你所受到的全部不良狀態", "解除你所受到的全部不良状态",
			"{then: [{who: self, cures: [all]}]}"},
		{"major", "鴿子們吃得很飽,對象也感到相當安心。攻擊力減少7點。", "鸽子们吃得很饱,对象也感到相当安心。攻击力减少7点。",
			"{attack: -7}"},
		{"constant", "表示你很會賣豆子的異能。你的財產點+7。", "表示你很会卖豆子的异能。你的财产点+7。",
			"{}"},
		{"major", "只能以飛行狀態的角色為對象,達成值上升7。詳情由GM判斷。", "只能以飞行状态的角色为对象,达成值上升7。详情由GM判断。",
			"{requires: {target: [flying]}, bonus: 7}"},
		{"auto single", "對象進行攻擊判定前使用,骰數+7,並陷入重壓", "对象进行攻击判定前使用,骰数+7,并陷入重压",
			"{dice: 7, then: [{inflicts: [pressure]}]}"},
		{"auto self", "解除所有不良狀態,每解除一個失去7點HP", "解除所有不良状态,每解除一个失去7点HP",
			"{then: [{who: self, cures: [all], lose: cured*(7)}]}"},
		{"auto self", "解除所有不良狀態。每解除一個失去7點HP", "解除所有不良状态。每解除一个失去7点HP",
			"{then: [{who: self, cures: [all], lose: cured*(7)}]}"},
		{"major", "只能以集團為對象。只適用於空手攻擊。攻擊力+7。", "只能以集团为对象。只适用于空手攻击。攻击力+7。",
			"{requires: {target: [troop], weapon: [hands]}, attack: 7}"},
		{"minor self", "回復一次《豆》的使用次數", "回复一次《豆》的使用次数",
			"{then: [{who: self, restores: [豆]}]}"},
		{"major", "攻擊力減少[LV+7]點", "攻击力减少[LV+7]点",
			"{attack: -(LV+7)}"},
		{"minor self", "本場景中,你的裝甲值+7。重複使用時效果會累積。", "本场景中,你的装甲值+7。重复使用时效果会累积。",
			"{then: [{who: self, grants: {armor: 7, until: scene}}]}"},
		{"major", "攻擊力+7。不能在暴走狀態下使用。", "攻击力+7。不能在暴走状态下使用。", "{attack: 7, requires: {self: [-berserk]}}"},
		{"major", "提高7點攻擊力。目標未行動時才能使用。", "提高7点攻击力。目标未行动时才能使用。", "{attack: 7, requires: {target: [-acted]}}"},
		{"minor", "創造如下武器。攻擊力:+7", "创造如下武器。攻击力:+7", "{then: [{who: self, creates: {name: Zap, attack: 7}}]}"},
		{"minor", "生成如下武器。類別:射擊 攻擊力:7", "生成如下武器。类别:射击 攻击力:7",
			"{then: [{who: self, creates: {name: Zap, skill: ranged, attack: 7}}]}"},
	} {
		for _, text := range []string{c.traditional, c.simplified} {
			r := Read(text, about(c.about))
			if got := strings.ReplaceAll(doc.Flow(r.Fields), `"`, ""); r.Verdict != Whole || got != c.want {
				t.Errorf("%s: got %s %s, unread %q; want %s", text, r.Verdict, got, r.Unread(), c.want)
			}
			var check schema.Reader
			if power.Fields().Read(&check, r.Fields, &power.Power{}); check.Problems != nil {
				t.Errorf("%s: is no power: %v", text, check.Problems)
			}
		}
	}
}

func TestDoubtfulChineseIsNotReadWholly(t *testing.T) {
	for _, c := range [][2]string{
		{"setup single", "給予對象硬直。對象可以拒絕此效果,但是該回合間,對象的骰數-7。"}, // The penalty is the price of refusing.
		{"major", "讓附近的敵人全都陷入恍惚之中。攻擊力+7。"},
		{"major", "在下雨的夜晚才會發揮效果。攻擊力+7。"},
		{"minor self", "該回合間,你的攻擊力+7,但攻擊對象必須是單體。"},
		{"major", "對已經吃過豆子的角色沒有任何作用。攻擊力+7。"},
		{"auto self", "每解除一個失去7點HP"},
		{"major", "攻擊力+[消耗的HP]"},
		{"auto self", "在重壓狀態下也能宣言。傷害-7"},
		{"minor self", "進行戰鬥移動,不能無視封鎖"},
		{"major", "攻擊力+7,並進入暴走狀態"},
		{"major", "如果對象是豆子的話,攻擊力+7"},
	} {
		if r := Read(c[1], about(c[0])); r.Verdict == Whole {
			t.Errorf("%s: read as %s", c[1], doc.Flow(r.Fields))
		}
	}
}
