package doc

import (
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
)

// A codePage is an encoding from before Unicode. Each sets a block aside for everyday characters.
type codePage struct {
	encoding    encoding.Encoding
	first, last int  // the block of everyday characters
	lowestTrail byte // of that block
	kana        bool // GBK and Big5 have kana too, but text that shows them was misread
}

var codePages = []codePage{
	{encoding: traditionalchinese.Big5, first: 0xA440, last: 0xC67E, lowestTrail: 0x40},
	{encoding: simplifiedchinese.GBK, first: 0xB0A1, last: 0xD7F9, lowestTrail: 0xA1},
	{encoding: japanese.ShiftJIS, first: 0x889F, last: 0x9872, lowestTrail: 0x40, kana: true},
}

// How strongly one character suggests that a code page is the right one.
const (
	rare     = -2
	everyday = 2
	likely   = 6
)

// likelyHan are characters of common words, names and game terms.
const likelyHan = "的一是不了在人有我他她這这個个們们中來来上大為为和國国地到以說说時时要就出會会可也你對对生能而子那得於于著下自之年過过發发後后作裡里用道行所然家種种事成方多經经法如都同現现當当沒没動动面起看定天分還还進进好小部其些主理心本前開开但因只從从想日者意無无力長长把機机十第公此已使情明性知全三點点正外將将高間间由很最重物手戰战戦向頭头體体美相見见被二等新身果加西月合回特代內内信表化老世位次度門门先海通原東东立水名真走入口女神打四少山太金光白黑黒紅红青赤火風风雷冰氷影夜星雪花龍龙竜虎狼犬貓猫鬼魔王李張张陳陈林黃黄吳吴劉刘田村川井木藤佐郎凜凛玲健翔" +
	"系統统標标題题稱称字角色陣阵營营敵敌玩盟友置數数量備备註注侵蝕蚀率值値肉感覺觉覚精社技近兵迴避射擊击撃駕驾駛驶運転藝芸術术志識识交涉渉籌調调達达報报武器攻命裝装甲防禦御格擋挡程至視视界骰傷伤害效異异果狀状態态毒壓压圧硬直放暴走憎惡悪露易絲丝範范範圍围囲單单単選选擇择択場场景級级限制設设反應应常劍剑剣刀槍枪銃彈弹弾拳爪牙斬斩刃盾車车倉仓庫库廢废工廠厂校街室員员隊队士軍军警察探偵侦查殺杀怪獸兽獣首領领狙衛卫守母父兄弟姐妹師师暗闇血死鬥斗闘雙双恐怖敏捷耐智聽听潛潜隱隐隠"

var weights = sync.OnceValue(func() map[rune]int {
	weights := map[rune]int{}
	for _, page := range codePages {
		decoder := page.encoding.NewDecoder()
		for code := page.first; code <= page.last; code++ {
			text, _ := decoder.Bytes([]byte{byte(code >> 8), byte(code)})
			if r, _ := utf8.DecodeRune(text); byte(code) >= page.lowestTrail && unicode.Is(unicode.Han, r) {
				weights[r] = everyday
			}
		}
	}
	for _, r := range likelyHan + "，。、：；！？（）「」『』《》〈〉【】“”～％＋－・ー　０１２３４５６７８９" {
		weights[r] = likely
	}
	return weights
})

// A reading is a file's text in one code page, and how much it looks like language.
type reading struct {
	text    string
	score   int
	wide    int  // characters beyond ASCII
	hasWord bool // two of them stand together, which accented Latin letters seldom do
}

func (p codePage) read(data []byte) (reading, bool) {
	text, err := p.encoding.NewDecoder().String(string(data))
	if err != nil || strings.ContainsRune(text, utf8.RuneError) {
		return reading{}, false
	}
	result, afterWide := reading{text: text}, false
	for _, r := range text {
		wide := r >= utf8.RuneSelf
		if wide {
			result.wide++
			result.score += p.weigh(r)
			result.hasWord = result.hasWord || afterWide
		}
		afterWide = wide
	}
	return result, true
}

func (p codePage) weigh(r rune) int {
	switch weight, known := weights()[r]; {
	case known:
		return weight
	case r >= 'ぁ' && r <= 'ヶ' && p.kana:
		return likely
	case r >= '！' && r <= '～':
		return everyday
	}
	return rare
}

// fromLegacy returns the one reading that looks like language, if it is well ahead of the others.
func fromLegacy(data []byte) (string, bool) {
	readings := []reading{{}, {}} // empty readings, so that there is always a runner-up to beat
	for _, page := range codePages {
		if r, ok := page.read(data); ok {
			readings = append(readings, r)
		}
	}
	slices.SortStableFunc(readings, func(a, b reading) int { return b.score - a.score })
	best, second := readings[0], readings[1]
	familiar := best.score >= (everyday+1)*best.wide
	unrivalled := best.hasWord && best.score >= everyday*best.wide && second.score <= 0
	return best.text, (familiar || unrivalled) && best.score-second.score >= max(likely-everyday, best.wide)
}
