package text

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat/view"
)

// A ban keeps one word to one thing.
type ban struct {
	system   view.System // "" for both games
	language Language
	words    string // pairs of "outdated>better", where the outdated word is a regular expression
	english  string // if set, the ban holds only where the English phrase matches this
}

var bans = []ban{
	{"", TraditionalChinese, "祕密>秘密 主持人>GM 收回>撤銷 還原>撤銷 友軍>友方 護甲>盔甲防禦", ""},
	{"", TraditionalChinese, "復原>撤銷", "(?i)undo"},
	{"", SimplifiedChinese, "主持人>GM 收回>撤销 还原>撤销 友军>友方 护甲>盔甲防御 公尺>米", ""},
	{"", SimplifiedChinese, "复原>撤销", "(?i)undo"},
	// What a conversion by machine leaves behind, or brings in.
	{"", SimplifiedChinese, "档案>文件 栏位>字段 汇入>导入 汇出>导出 贴上>粘贴 纪录>记录 套用>应用 指令>命令 清单>列表 [机几]率>概率 " +
		"存盘>存档 缺省>默认 仿真>模拟 拷贝>复制 声明>宣告 [「」]>“”", ""},
	{"", Japanese, "撃破>戦闘不能 手番>メインプロセス 装甲([^値]|$)>装甲値 倒れたまま>復活しない 帰還>生還 敵([^対]|$)>エネミー " +
		"遭遇>エンカウンター 一手>ステップ 不可視>透明 扉>ドア ドッジ値>ドッジ固定値", ""},

	{view.DX3, TraditionalChinese, "接戰>交戰區 掩護>保護 異能>能力 異常狀態|不良狀態>負面狀態", ""},
	{view.DX3, SimplifiedChinese, "接战>交战区 掩护>保护 异能>能力 异常状态|不良状态>负面状态", ""},
	{view.DX3, Japanese, "カバー([^リ]|$)>カバーリング", ""},

	{view.Horror, TraditionalChinese, "搜索>偵查 行動值>先攻 裝甲>盔甲防禦 (^|[^尚])未定位>無法定位 骰數>DP 戰鬥不能>昏迷 對象>目標 公尺>米 受限制>被限制活動 說服>交際 躲過了>未被發現", ""},
	{view.Horror, TraditionalChinese, "回合>輪", aRound},
	{view.Horror, SimplifiedChinese, "行动值>先攻 装甲>盔甲防御 (^|[^尚])未定位>无法定位 骰数>DP 战斗不能>昏迷 对象>目标 受限制>被限制活动 说服>交际 躲过了>未被发现", ""},
	{view.Horror, SimplifiedChinese, "搜索>侦查", "^search$|hid"}, // it is also the word for finding text
	{view.Horror, SimplifiedChinese, "回合>轮", aRound},
	{view.Horror, TraditionalChinese, "GM>ST HP>生命值 靈活>基礎/閃避/格擋/洞察 堅固>盔甲/盾牌/天生", ""},
	{view.Horror, TraditionalChinese, "潛行>躲藏", theSkill},
	{view.Horror, TraditionalChinese, "傷害類型>傷害級別", aGrade},
	{view.Horror, SimplifiedChinese, "GM>ST HP>生命值 灵活>基础/闪避/格挡/洞察 坚固>盔甲/盾牌/天生", ""},
	{view.Horror, SimplifiedChinese, "潜行>躲藏", theSkill},
	{view.Horror, SimplifiedChinese, "伤害类型>伤害级别", aGrade},
	{view.Horror, Japanese, "行動値>イニシアチブ メインプロセス>ターン エフェクト>能力", ""},
}

// aRound matches a phrase about a round. Turns are blanked first, since 回合 is Infinite Horror's word for one.
const aRound = `(?i)^[^\x00]*\brounds?\b[^\x00]*$`

const (
	theSkill = `(?i)(^|by |with )stealth\b` // 潜行 is what one does, and a specialty of that skill
	aGrade   = `(?i)^kind of damage$|\bgrade\b`
)

var (
	turns = regexp.MustCompile(`(?i)\bturns?\b`)
	// The keys outside dx3.txt that only Double Cross says.
	doubleCrossKeys = regexp.MustCompile(`^(library|sheet)\.|erosion|give_power|undescribed|unknown_filter|ignore_armor|against_|^mod\.level$|^until\.down$|` +
		`^effect\.(dazed|pressure|stealth)$|^field\.(for|members|overrides|round|taint_kills)$|^value\.(ea|round|start|target|turn)$|` +
		`^(verb|help)\.(counter|equip|extra|finish|lose|pass|pick|reduce|use|wait)$|` +
		`afterplay|hp_cost|regain|revive|resurrect|taint|\.lose$|^(label\.all_hp|mod\.max_hp|key\.summary)$`)
	// The keys that both games say most. The rest are taken to be Infinite Horror's, until a walk shows otherwise.
	sharedKeys = regexp.MustCompile(`^(log|screen|hint|pane|cli|export|state|turn|side|phase|name|syntax|file)\.`)
	compiled   = map[string]*regexp.Regexp{}
)

func matches(pattern, s string) bool {
	if compiled[pattern] == nil {
		compiled[pattern] = regexp.MustCompile(pattern)
	}
	return compiled[pattern].MatchString(s)
}

// checkWording checks a phrase as one game says it, in every language.
func checkWording(t *testing.T, system view.System, key string) {
	t.Helper()
	english := turns.ReplaceAllString(catalogues[English]()[key], "\x00")
	for _, b := range bans {
		if b.system != "" && b.system != system || !matches(b.english, english) {
			continue
		}
		phrase := catalogues[b.language.In(system)]()[key]
		for pair := range strings.FieldsSeq(b.words) {
			if outdated, better, _ := strings.Cut(pair, ">"); matches(outdated, phrase) {
				t.Errorf("%s: %s is %q: write %s", b.language.In(system), key, phrase, better)
			}
		}
	}
}

func TestOneWordMeansOneThing(t *testing.T) {
	for key, file := range definitions(t, English) {
		if file == "dx3.txt" || doubleCrossKeys.MatchString(key) {
			checkWording(t, view.DX3, key)
			continue
		}
		checkWording(t, view.Horror, key)
		if sharedKeys.MatchString(key) {
			checkWording(t, view.DX3, key)
		}
	}
}

func TestAGamesTermsRewordPhrasesThatExist(t *testing.T) {
	for l, catalogue := range catalogues {
		if l == l.Plain() || l == l.ForPlayers() {
			continue
		}
		shared := catalogues[l.Plain()]()
		for key, phrase := range catalogue() {
			if original, ok := shared[key]; !ok || !slices.Equal(blanks(phrase), blanks(original)) {
				t.Errorf("%s: %s is %q, in place of %q", l, key, phrase, original)
			}
		}
	}
}
