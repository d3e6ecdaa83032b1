package clause

import (
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/schema"
)

// about makes a context from words: timings, "self" or "single" for the target, and "typed".
func about(words string) Context {
	c := Context{Name: "Zap", Level: 2}
	for word := range strings.FieldsSeq(words) {
		switch word {
		case "typed":
			c.Typed = true
		case "self", "single":
			c.Target = word
		default:
			c.Timings = append(c.Timings, word)
		}
	}
	return c
}

// wholes are invented texts, with what is known of each and the fields that it gives.
var wholes = [][3]string{
	{"major", "攻撃力+7。《豆:○○》の効果中のみ使用可", "{attack: 7, requires: {self: [豆]}}"},
	{"major", "攻撃力+1。対象が隠密状態の場合、ダメージ+7", "{attack: 1, then: [{when: hit, if: {target: [stealth]}, damage: 7}]}"},
	{"major", "攻撃力+7。対象が未行動でなければ使えない", "{attack: 7, requires: {target: [-acted]}}"},
	{"major", "攻撃力+7。バステの硬直を受けている時は効果なし", "{attack: 7, requires: {self: [-rigor]}}"},
	{"major", "攻撃力+7。侵蝕率が70%以上でなければ使用できない", "{attack: 7, needs: 70}"},
	{"major", "攻撃力+7。対象はメインプロセス終了時にHPを、7点失う", "{attack: 7, then: [{when: after, lose: 7}]}"},
	{"major", "攻撃力+7。このエフェクトを使用したラウンドの間、自分のドッジのダイスを7個減らす",
		"{attack: 7, then: [{who: self, grants: {dice: -7, only: [dodge], until: round, renews: true}}]}"},
	{"major", "全力移動をおこない、その後に白兵攻撃をおこなう", "{then: [{who: self, move: full}], attack: 0}"},
	{"minor self", "シーン中、装甲値と行動値をLV+7低下させる。この効果は重複しない",
		"{then: [{who: self, grants: {armor: -(LV+7), until: scene, renews: true, initiative: -(LV+7)}}]}"},
	{"auto self", "飛行状態の間、判定の直前に使用。ダイス+7個", "{requires: {self: [flying]}, dice: 7}"},
	{"major", "素手での白兵攻撃。攻撃力+7", "{weapon: hands, attack: 7}"},
	{"cleanup self", "クリンナップに使用。HP7点回復", "{heal: 7}"},
	{"typed", "攻撃力+LV×2 装甲無視 シーン1回", "{attack: LV*2, ignore_armor: true, uses: 1/scene}"},
	{"typed", "attack +5, Dazed on a hit, once a scene", "{attack: 5, inflicts: [dazed], uses: 1/scene}"},
	{"typed", "メジャー 白兵 範囲(選択) 視界 侵蝕値4 10dx7+5 攻撃力12", "{timing: major, skill: melee, target: area-select, range: sight, cost: 4, check: 10dx7+5, attack: 12}"},
	{"typed", "major, rc, 3 targets, range 20m, cost 2, needs 80%, +2 dice", "{timing: major, skill: rc, target: 3, range: 20, cost: 2, needs: 80, dice: 2}"},
	{"typed", "critical -LV, floor 7", "{critical: -LV, critical_floor: 7}"},
	{"typed", "score +LV*2, costs 3 hp", "{bonus: LV*2, hp_cost: 3}"},
	{"typed", "Rigor on damage, widens to area-select", "{inflicts: [rigor], inflicts_on: damage, overrides: {target: area-select}}"},
	{"typed", "drains dealt/2 on damage", "{then: [{when: damage, who: self, heal: dealt/2}]}"},
	{"typed auto", "reduce 1D10+LV*3, once a round", "{reduce: 1D10+LV*3, uses: 1/round}"},
	{"typed auto", "guard +LV*3, self", "{guard: LV*3, target: self}"},
	{"typed auto", "free cover", "{cover: free}"},
	{"typed auto", "the attacker loses 5 hp on damage", "{then: [{when: damage, who: attacker, lose: 5}]}"},
	{"typed auto", "cancels the attack", "{cancels: true}"},
	{"typed reaction", "counter, attack +2", "{counter: true, attack: 2}"},
	{"typed minor", "claws, attack LV+8, guard 1", "{then: [{who: self, creates: {name: hands, attack: LV+8, guard: 1}}]}"},
	{"typed minor", "makes a weapon, ranged, attack 6, range 30m", "{then: [{who: self, creates: {name: Zap, skill: ranged, attack: 6, range: 30}}]}"},
	{"typed minor", "makes armor, armor 9", "{then: [{who: self, creates: {name: Zap, armor: 9}}]}"},
	{"typed minor", "dice +3 on body checks for the scene", "{then: [{who: self, grants: {dice: 3, only: [body], until: scene, renews: true}}]}"},
	{"typed setup", "target gets attack +4 for the round", "{then: [{grants: {attack: 4, until: round, renews: true}}]}"},
	{"typed minor", "max hp +10", "{then: [{who: self, grants: {max_hp: 10, until: scene, renews: true}}]}"},
	{"typed minor", "combat move, unhindered", "{then: [{who: self, unhindered: true, move: combat}]}"},
	{"typed major", "heals (LV)D+mind", "{heal: (LV)D10+mind}"},
	{"typed minor", "cures all", "{then: [{cures: [all]}]}"},
	{"typed initiative", "extra turn", "{extra_turn: true}"},
	{"typed auto", "revives with 10 hp, even under pressure", "{revive: 10, despite: [pressure]}"},
	{"typed major", "summons hp 15, stats 3", "{then: [{who: self, summons: {name: Zap, max_hp: 15, body: 3, sense: 3, mind: 3, social: 3}}]}"},
	{"typed", "always, initiative +LV", "{timing: constant, grants: {initiative: LV}}"},
	{"typed auto", "loses no dice", "{steady: true}"},
	{"typed auto", "guards even against no guard", "{despite: [no_guard]}"},
	{"typed auto self", "gets its turn back", "{then: [{who: self, readies: true}]}"},
	{"typed major", `attack +2, only with bare hands or "Tusk", no cover`, "{attack: 2, requires: {weapon: [hands|Tusk]}, no_cover: true}"},
	{"typed major", "guards against it -5, pushes 4m on a hit", "{against: {guard: -5}, then: [{when: hit, who: target, move: 4}]}"},
	{"typed major", "combined powers LV +2", "{raises: 2}"},
	{"typed minor", "dice +2 for the round, until hurt", "{then: [{who: self, grants: {dice: 2, until: [round, hurt], renews: true}}]}"},
	{"typed minor", "attack +3 with a chosen weapon for the scene", "{then: [{who: self, choose: weapon, grants: {attack: 3, until: scene, renews: true}}]}"},
	{"typed minor self", "cures 2 statuses", "{then: [{who: self, choose: status, up_to: 2, cures: [all]}]}"},
	{"typed reaction", "takes the hit with armor +10", "{brace: 10}"},

	{"minor self", "シーン中、装甲値+7。ダメージを受けると終了", "{then: [{who: self, grants: {armor: 7, until: [scene, hurt], renews: true}}]}"},
	{"minor self", "武器作成。この武器の攻撃が命中した場合、放心。攻撃力:7", "{then: [{who: self, creates: {name: Zap, inflicts: [dazed], attack: 7}}]}"},
	{"minor self", "《豆》と組み合わせて使用。作成する武器の攻撃力+7", "{requires: {with: [豆]}, then: [{who: self, grants: {attack: 7, only: [豆], until: scene, while: 豆, renews: true}}]}"},
	{"setup self", "取得時に技能を選択。ラウンド中、選んだ技能の判定ダイス+7個", "{then: [{who: self, choose: skill, for_good: true, grants: {dice: 7, until: round, renews: true}}]}"},
	{"major", "《豆》か《米》と組み合わせて使用。攻撃力+7 戦闘中使用不可", "{requires: {with: [豆|米], self: [-fighting]}, attack: 7}"},
	{"major single", "命中時、対象を自分のエンゲージに引き寄せる 対象は変更不可", "{then: [{when: hit, pulls: true}], keeps_target: true}"},
	{"minor self", "メインプロセス中、攻撃の攻撃力+7。攻撃の対象は単体でなければならない", "{then: [{who: self, grants: {attack: 7, only: [single], until: turn, renews: true}}]}"},
	{"typed major", "dice +1, even at close range", "{dice: 1, despite: [not_close]}"},
	{"minor self", "武器を選択。シーン中、選んだ武器の攻撃力+7", "{then: [{who: self, choose: weapon, grants: {attack: 7, until: scene, renews: true}}]}"},
	{"minor self", "シーン中、装甲値+7。オートで終了可能。効果を受けている間は他の《豆:》の効果を受けられない", "{then: [{who: self, grants: {armor: 7, until: scene, shake: auto, renews: true}}], requires: {self: [-豆]}}"},
	{"typed minor", "a spare minor action", "{then: [{who: self, spare_minor: true}]}"},
	{"constant", "衝動判定のダイス+7個", "{grants: {dice: 7, only: [impulse]}}"},
	{"auto self", "《豆》を使う時に宣言。カバーリングは7m離れたキャラクターに行える", "{requires: {with: [豆]}, overrides: {range: 7}}"},
	{"auto single", "對象進行判定前使用，達成值變為0", "{bonus: -9999}"},
	{"auto self", "你變回未行動", "{then: [{who: self, readies: true}]}"},
	{"major", "豆を投げるエフェクト。「攻撃力：＋［ＬＶ＋９］」の射撃攻撃。ダイス―１個。", "{attack: LV+9, dice: -1}"},
	{"major", "この攻撃に対するドッジのダイスを－［LV＋7］個", "{against: {dice: -(LV+7)}}"},
	{"major", "命中時、ラウンド中、対象の装甲値-7", "{then: [{when: hit, grants: {armor: -7, until: round, renews: true}}]}"},
	{"major", "攻撃力+7 HPを2点失う", "{attack: 7, then: [{when: after, who: self, lose: 2}]}"},
	{"major", "ダメージ+7D HP2点消費", "{attack: 7D10, hp_cost: 2}"},
	{"auto single", "ダメージ-7D", "{reduce: 7D10}"},
	{"auto single", "対象のダメージロールの直前に使用。ダメージ-7", "{attack: -7}"},
	{"major", "《豆》の効果中のみ使用可。達成値+5 1シナリオ2回", "{requires: {self: [豆]}, bonus: 5, uses: 2/scenario}"},
	{"constant", "行動値+[LV×7]。侵蝕率でレベルアップしない。", "{grants: {initiative: 2*7}}"},
	{"minor", "武器作成 種別:白兵 命中:-1 攻撃力:+[LV+1] 射程:至近", "{then: [{who: self, creates: {name: Zap, skill: melee, accuracy: -1, attack: LV+1, range: close}}]}"},
	{"major", "攻撃力+1。《豆》を組み合わせている場合、さらにダメージ+7", "{attack: 1, then: [{when: hit, if: {with: [豆]}, damage: 7}]}"},
	{"major", "エフェクトによる射撃攻撃", "{attack: 0}"},
	{"major", "豆からは誰も逃げられないのだ。攻撃力+7", "{attack: 7}"},
	{"major", "達成値は17に固定。ダメージは7点に固定", "{fixed_score: 17, fixed_damage: 7}"},
	{"major", "攻撃力+7。《豆》とは組み合わせられない", "{attack: 7, requires: {with: [-豆]}}"},
	{"major", "攻撃力+7 攻撃の対象が単体の場合、効果なし", "{attack: 7, requires: {attack: [area]}}"},
	{"major", "攻撃力+7 暴走中は使用不可", "{attack: 7, requires: {self: [-berserk]}}"},
	{"major", "攻撃力+1。対象が行動済みなら、ダメージ+7", "{attack: 1, then: [{when: hit, if: {target: [acted]}, damage: 7}]}"},
	{"major", "7点までのHPを消費。攻撃力+[消費したHP×7]", "{amount: 7, hp_cost: X, attack: X*7}"},
	{"major", "攻撃を行うエフェクトと組み合わせて使用。攻撃力+7", "{attack: 7}"},
	{"major", "素手による攻撃のダイス+7個", "{weapon: hands, dice: 7}"},
	{"major", "素手による攻撃の対象を範囲に変更", "{weapon: hands, overrides: {target: area}}"},
	{"major", "素手の攻撃に対するドッジのダイス-7個", "{weapon: hands, against: {dice: -7}}"},
	{"major", "命中時、対象の隠密状態を解除", "{then: [{when: hit, cures: [stealth]}]}"},
	{"major", "命中時、対象が装備している防具1つを破壊", "{then: [{when: hit, destroys: armor}]}"},
	{"major", "攻撃力+7 攻撃後、自分のHPは0になる", "{attack: 7, then: [{when: after, who: self, lose: max_hp}]}"},
	{"major single", "対象に7点のHPダメージ 命中判定なし", "{then: [{lose: 7}]}"},
	{"minor self", "ラウンド中、あなたの攻撃に対するドッジのダイス-7個", "{then: [{who: self, grants: {against_dice: -7, until: round, renews: true}}]}"},
	{"setup self", "シーン中、エフェクトのレベル+7", "{then: [{who: self, grants: {level: 7, until: scene, renews: true}}]}"},
	{"setup self", "シーン中、クリンナップごとにHPを7点回復", "{then: [{who: self, grants: {regain: 7, until: scene, renews: true}}]}"},
	{"auto self", "シーンから退場。戦闘不能でも使用可", "{then: [{who: self, leaves: true}], despite: [down]}"},
	{"auto single", "攻撃の対象を自分に変更", "{draws: true}"},
	{"auto single", "攻撃を失敗させる", "{cancels: true}"},
	{"auto single", "出目1つを10に変更", "{critical_die: true}"},
	{"auto self", "白兵攻撃に対してガードを行う時に使用。ガード値+7", "{requires: {attack: [melee]}, guard: 7}"},
	{"initiative single", "対象に7点のHPダメージ。命中判定なし。リアクション不可", "{then: [{lose: 7}]}"},
	{"minor", "武器作成 攻撃力:7。1ラウンド持続", "{then: [{who: self, creates: {name: Zap, until: round, attack: 7}}]}"},
	{"major", "攻撃力+7。対象が未行動でなければ使用不可", "{attack: 7, requires: {target: [-acted]}}"},
	{"major", "トループのみ対象。命中時、対象を戦闘不能とする", "{requires: {target: [troop]}, then: [{when: hit, lose: 9999}]}"},
	{"major", "攻撃力+7。《豆鉄砲》限定", "{attack: 7, requires: {weapon: [豆鉄砲]}}"},
	{"major", "攻撃力+7 ドッジダイス-3個", "{attack: 7, against: {dice: -3}}"},
	{"major", "知覚判定のダイスを7個増やす", "{dice: 7, skill: perception}"},
	{"auto self", "《豆鉄砲》の使用回数を1回分回復", "{then: [{who: self, restores: [豆鉄砲]}]}"},
	{"minor self", "自分のエンゲージを封鎖する", "{then: [{who: self, blockade: true}]}"},
	{"minor self", "戦闘移動。任意の場所へ移動可", "{then: [{who: self, move: 9999}]}"},
	{"setup self", "ラウンド中、行動値は0になる", "{then: [{who: self, grants: {initiative: -9999, until: round, renews: true}}]}"},
	{"constant", "装甲値+7。暴走中のみ有効。常備化点+7", "{grants: {armor: 7}, requires: {self: [berserk]}}"},
	{"major", "豆は痛いのだ。攻撃力+[LV×7](最大20)", "{attack: min(LV*7,20)}"},
	{"major", "豆はよく飛ぶものである。攻撃力+7。詳しくはP7", "{attack: 7}"},
	{"setup self", "シーン中、装甲値+7。効果は累積する", "{then: [{who: self, grants: {armor: 7, until: scene}}]}"},
	{"auto self", "ダメージロール時、攻撃力+7。攻撃後にHPを3点失う", "{attack: 7, then: [{when: after, who: self, lose: 3}]}"},
	{"minor self", "シーン中、素手の攻撃力+7、装甲値+1", "{then: [{who: self, grants: {attack: 7, only: [hands], until: scene, renews: true}}, {who: self, grants: {armor: 1, until: scene, renews: true}}]}"},
	{"constant", "空手的攻擊力+7", "{grants: {attack: 7, only: [hands]}}"},
	{"typed minor", "attack +7 with bare hands for the round", "{then: [{who: self, grants: {attack: 7, only: [hands], until: round, renews: true}}]}"},
	{"minor self", "武器作成 攻撃力:1。この武器による攻撃のダイス+7個", "{then: [{who: self, creates: {name: Zap, attack: 1}}, {who: self, grants: {dice: 7, only: [Zap, attack], until: scene, renews: true}}]}"},
	{"minor self", "製作武器 攻擊力:1。使用此武器的攻擊達成值+7", "{then: [{who: self, creates: {name: Zap, attack: 1}}, {who: self, grants: {score: 7, only: [Zap, attack], until: scene, renews: true}}]}"},
	{"typed minor", "makes a weapon, attack 1. dice +7 with it", "{then: [{who: self, creates: {name: Zap, attack: 1}}, {who: self, grants: {dice: 7, only: [Zap], until: scene, renews: true}}]}"},
	{"typed", `attack +7, only with "Pea Gun"`, "{attack: 7, requires: {weapon: [Pea Gun]}}"},
	{"major", "攻撃力+7。素手では使用不可", "{attack: 7, requires: {weapon: [-hands]}}"},
	{"setup single", "ラウンド中、対象が受けるダメージ+7", "{then: [{grants: {damage_taken: 7, until: round, renews: true}}]}"},
	{"setup single", "本回合中,對象受到的傷害+7", "{then: [{grants: {damage_taken: 7, until: round, renews: true}}]}"},
	{"typed setup", "target takes 7 more damage for the round", "{then: [{grants: {damage_taken: 7, until: round, renews: true}}]}"},
	{"major", "《豆》の効果中のみ使用可。攻撃力+7。《豆》の効果は終了する", "{requires: {self: [豆]}, attack: 7, then: [{when: after, who: self, ends: [豆]}]}"},
	{"major", "命中時,解除對象身上的所有異能效果", "{then: [{when: hit, ends: [all]}]}"},
	{"typed auto self", `ends "Pea Shell"`, "{then: [{who: self, ends: [Pea Shell]}]}"},
	{"reaction", "ドッジ成功時、攻撃者はHPを7点失う", "{then: [{when: after, if: {self: [dodged]}, who: attacker, lose: 7}]}"},
	{"reaction", "回避成功的話,你回復7點HP", "{then: [{when: after, if: {self: [dodged]}, who: self, heal: 7}]}"},
	{"typed reaction", "on a dodge, the attacker loses 7 hp", "{then: [{when: after, if: {self: [dodged]}, who: attacker, lose: 7}]}"},
	{"major", "攻撃力+1。対象がBSを受けているなら、ダメージ+7", "{attack: 1, then: [{when: hit, if: {target: [ailing]}, damage: 7}]}"},
	{"constant", "受到異常狀態期間,裝甲值+7", "{grants: {armor: 7}, requires: {self: [ailing]}}"},
	{"auto single", "ダメージ-7 エフェクトによる攻撃にのみ使用可", "{reduce: 7, requires: {attack: [powered]}}"},
	{"auto single", "傷害-7。只能對使用異能的攻擊使用", "{reduce: 7, requires: {attack: [powered]}}"},
	{"typed auto", "reduce 7, only against powers, only when hit", "{reduce: 7, requires: {attack: [powered], self: [hit]}}"},
	{"auto self", "HP1で復活する。自分が戦闘不能の時のみ使用可", "{revive: 1, requires: {self: [down]}, despite: [down]}"},
	{"auto single", "以1點HP復活。只能對戰鬥不能的角色使用", "{revive: 1, requires: {target: [down]}}"},
	{"auto", "戰鬥不能或死亡時使用,以1點HP復活", "{despite: [dead], revive: 1}"},
	{"auto", "戦闘不能、死亡を回復し、HPを1点まで回復する", "{despite: [dead], revive: 1}"},
	{"major", "命中時、シーン中【行動値】を-7する (マイナーアクションで解除可能)",
		"{then: [{when: hit, grants: {initiative: -7, until: scene, shake: minor, renews: true}}]}"},
	{"auto self", "自分が戦闘不能か死亡した時に使用。HP1で復活する", "{despite: [dead], revive: 1}"},
	{"auto single", "《豆》の効果を受けている対象の判定の直前に使用。ダイス-7個", "{requires: {target: [豆]}, dice: -7}"},
	{"typed auto", "gets up with 1 hp, even when dead", "{revive: 1, despite: [dead]}"},
	{"auto self", "BSを全て回復。1つにつきHP7点を失う", "{then: [{who: self, cures: [all], lose: cured*(7)}]}"},
	{"typed auto self", "sheds bad statuses for 7 hp each", "{then: [{who: self, cures: [all], lose: cured*(7)}]}"},
	{"auto self", "【感覚】の判定の直前に使用。ダイス+7個", "{then: [{who: self, grants: {dice: 7, only: [sense], until: check, renews: true}}]}"},
	{"auto single", "自分への攻撃の判定の直前に使用。ダイス-7個", "{dice: -7}"},
	{"major", "命中時、ラウンド中ダイス-7個", "{then: [{when: hit, grants: {dice: -7, until: round, renews: true}}]}"},
	{"major", "骰數+2D，命中的話，對象受到硬直狀態。", "{dice: 2, inflicts: [rigor]}"},
	{"major", "攻击力+7，无视装甲，每个场景1次", "{attack: 7, ignore_armor: true, uses: 1/scene}"},
}

func TestWholeReadings(t *testing.T) {
	for _, c := range wholes {
		r := Read(c[1], about(c[0]))
		if got := strings.ReplaceAll(doc.Flow(r.Fields), `"`, ""); r.Verdict != Whole || got != c[2] {
			t.Errorf("%s: got %s %s, unread %q; want %s", c[1], r.Verdict, got, r.Unread(), c[2])
		}
		var check schema.Reader
		if power.Fields().Read(&check, r.Fields, &power.Power{}); check.Problems != nil {
			t.Errorf("%s: is no power: %v", c[1], check.Problems)
		}
	}
}

func TestDoubtfulTextsAreNotReadWholly(t *testing.T) {
	for _, c := range [][2]string{
		{"major", "C値+1"},
		{"setup single", "ラウンド中、対象の攻撃力-7(最低0)"},
		{"setup single", "ラウンド中、対象の装甲値+7。あなたがダメージを受けると終了"},
		{"minor self", "武器をひとつ選択する。シーン中、攻撃力+7"},
		{"minor self", "シーン中、選択した武器の攻撃力+7"},
		{"minor self", "この武器の攻撃が命中した場合、放心"},
		{"minor self", "作成する武器の攻撃力+7"},
		{"minor self", "シーン中、素手の攻撃が命中した場合、装甲値+7"},
		{"setup single", "ラウンド中、対象が受けるダメージ+7D"},
		{"minor self", "この武器による攻撃のダイス+7個"},
		{"minor self", "シーン中、キュマイラのエフェクトを組み合わせた素手による攻撃の攻撃力+7"},
		{"major single", "攻撃力+7。《豆》の効果は終了する"},
		{"reaction", "ドッジ成功時、HPを7点失う"},
		{"auto single", "自分への攻撃の判定の直前に使用。ダイス+7個"},
		{"major", "攻撃力+7。《豆の○》の効果中のみ使用可"},
		{"auto self", "重圧中に使用できる。ダメージ-7"},
		{"auto self", "行動済みで使用可能。ダメージ-7"},
		{"auto self", "戦闘移動、または全力移動を行なう直前に使用する。任意の場所に移動できる"},
		{"minor self", "戦闘移動を行う。暴走中、離脱できる"},
		{"major", "攻撃力+7。対象のメインプロセス終了時、HPを7点失う"},
		{"major", "暴走中、飛行状態の場合、攻撃力+7"},
		{"major", "白兵攻撃を行う。その後、戦闘移動を行う"},
		{"minor self", "シーン中、攻撃力+【行動値】+7"},
		{"major", "豆を投げるエフェクト。ただし、鬼には当たらない。攻撃力+7"},
		{"initiative self", "メインプロセスを行う。未行動時のみ使用可"},
		{"major", "豆を育てるエフェクト。シーン1回"},
		{"reaction", "ダイス+7個。ドッジ成功時のみ有効"},
		{"major", "ドッジダイス-3個"},
		{"major", "攻撃力+7。自身のドッジダイス-3個"},
		{"major", "攻撃力+7。対象が暴走中は使用不可"},
		{"auto self", "戦闘不能になった時に使用。HPを7点回復"},
		{"auto single", "戦闘不能、死亡を回復"},
		{"minor self", "シーン中、あなたへの攻撃に対するドッジのダイス-7個"},
		{"minor self", "シーン中、あなたが行う攻撃に対するドッジのダイス+7個"},
		{"major", "攻撃力+[消費したHP×7]"},
		{"minor self", "ラウンド中、攻撃力+7。攻撃の対象が単体の場合、効果なし"},
		{"minor self", "シーン中、攻撃に対するドッジのダイス-7個"},
		{"constant", "あらかじめ好きな豆鉄砲をひとつ決めておくものとする。その攻撃力を+7する"},
		{"major", "対象が行う判定のダイス-2個"},
		{"major", "対象が受けるダメージ+5"},
		{"major", "雨の場合、攻撃力+5"},
		{"major", "攻撃力+5。夜は効果がない。"},
		{"major", "攻撃力+51シナリオ1回"},
		{"major", "ダイス-LV+2"},
		{"major", "攻撃力+LV+1D"},
		{"major", "攻撃力+5 攻撃力+6"},
		{"major", "命中時、邪毒を与える"},
		{"major", "命中した場合"},
		{"major", "空を飛ぶエフェクト。"},
		{"minor", "シーン中、武器を作成し装備する。"},
		{"setup", "攻撃力+5"},
		{"typed", "attack +5 unless it rains"},
		{"typed", "attack +5" + strings.Repeat(" ", maxText)},
	} {
		if r := Read(c[1], about(c[0])); r.Verdict == Whole {
			t.Errorf("%s: read as %s", c[1], doc.Flow(r.Fields))
		}
	}
}

func TestAPartialReadingHoldsOnlyLimitsAndConditions(t *testing.T) {
	r := Read("攻撃力＋５。夜は効果がない。自身対象不可　シーン１回", about("major"))
	if got, want := doc.Flow(r.Limits), "{uses: 1/scene, requires: {target: [other]}}"; r.Verdict != Part || got != want {
		t.Errorf("got %s %s, want part %s", r.Verdict, got, want)
	}
	if !slices.Equal(r.Unread(), []string{"夜は効果がない"}) || doc.Flow(r.Clauses[0].Fields) != "{attack: 5}" {
		t.Errorf("got the clauses %+v", r.Clauses)
	}
}

func FuzzRead(f *testing.F) {
	for _, c := range wholes {
		f.Add(c[0], c[1])
	}
	f.Fuzz(func(t *testing.T, context, text string) {
		end := 0
		for _, c := range Read(text, about(context)).Clauses {
			if c.Start < end || c.Text != text[c.Start:c.End] || utf8.ValidString(text) && !utf8.ValidString(c.Text) {
				t.Errorf("the clause %+v is out of place", c)
			}
			end = c.End
		}
	})
}
