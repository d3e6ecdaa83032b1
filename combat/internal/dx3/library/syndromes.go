package library

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"engage/combat/internal/words"
)

// syndromeNames has a line for each syndrome, with its spellings on sheets. The last is a form's placeholder.
const syndromeNames = `
AngelHalo エンジェルハィロゥ エンジェルハイロウ エンジェルハイロゥ エンジェルハィロウ エンハイ 天使光環 天使之環 엔젤헤일로
Balor バロール 重力魔眼 巴羅爾 발로르
BlackDog ブラックドッグ 雷擊黑犬 黑犬 블랙독
BramStoker ブラムストーカー ブラム ブラスト 鮮血真祖 브람스토커
Chimaera Chimera キュマイラ 變異魔獸 奇美拉 키마이라
Exile エグザイル 流亡畸體 變換自在 엑자일
Hanuman ハヌマーン ハヌマン 疾速靈猿 哈努曼 하누만
Morpheus モルフェウス 煉金化形 모르페우스
Neumann ノイマン 神腦演算 諾依曼 諾伊曼 노이만
Orcus オルクス 冥府領域 오르쿠스
Salamander Salamandra サラマンダー 冰炎奇蜥 沙羅曼達 샐러맨더 살라만더
Solaris ソラリス 幻象惑星 幻象投影 솔라리스
Ouroboros Oroboros ウロボロス 噬身影蛇 銜尾蛇 우로보로스
Mistilteinn ミストルティン 長青魔劍 미스틸테인
Gleipnir グレイプニル 偽神天鎖 글레이프니르
Azathoth アザトース 混沌原核 아자토스
syndrome シンドローム 症候群 症狀 신드롬`

var syndromeKeys = sync.OnceValue(func() map[string]bool {
	keys := map[string]bool{}
	for name := range strings.FieldsSeq(syndromeNames) {
		keys[syndromeKey(name)] = true
	}
	return keys
})

var nameDividers = strings.NewReplacer("=", "", "・", "", "·", "")

func syndromeKey(name string) string {
	return words.OneScript(words.Key(nameDividers.Replace(key(name))))
}

var ending = regexp.MustCompile(`:[^:]*$|\([^()]*\)$`)

// stem is the key of a name without its ":syndrome" or "(syndrome)" ending. Any other ending is part of the
// name. Own lists syndromes that a table has made up, or spells in its own way.
func stem(name string, own ...string) string {
	bare := strings.TrimRight(words.Fold(name), brackets+" ")
	end := ending.FindString(bare)
	syndrome := syndromeKey(end)
	known := syndrome == "" || syndromeKeys()[syndrome] || slices.ContainsFunc(own, func(s string) bool { return syndromeKey(s) == syndrome })
	if short := key(strings.TrimSuffix(bare, end)); known && short != "" {
		return short
	}
	return key(name)
}
