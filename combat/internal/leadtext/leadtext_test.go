package leadtext

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func isSkill(name string) bool {
	family, _, special := strings.Cut(strings.ToLower(name), ":")
	return slices.Contains([]string{"情報", "情报", "知識", "info", "knowledge"}, family) ||
		!special && slices.Contains([]string{"知覚", "意志", "perception", "智力+调查"}, family)
}

// sketch writes each lead as "title [skills] <after difficulty=text", with a ? for each piece that was not read.
func sketch(text string) string {
	var leads []string
	for _, e := range Read(text, isSkill) {
		block := e.Block()
		var skills []string
		for _, skill := range block.Get("skills").Items {
			skills = append(skills, skill.Text)
		}
		s := fmt.Sprint(block.Get("title").Text, " ", skills)
		if after := block.Get("after"); after != nil {
			s += " <" + after.Text
		}
		if block.Get("required") != nil {
			s += " required"
		}
		for _, tier := range block.Get("tiers").Items {
			s += " " + tier.Key + "=" + tier.Text
		}
		leads = append(leads, s+strings.Repeat(" ?", len(e.Notes)))
	}
	return strings.Join(leads, "; ")
}

func TestLeadsAreReadByTheirParts(t *testing.T) {
	for text, want := range map[string]string{
		"◆灯台について\n〈情報：噂話、UGN〉6,9\n6\n暗い。\n9\n3人いる。\n→◆守人について〈知覚〉8 が調べられる。\n◆守人について\n〈知覚〉8\n老人。":                                                                                                    "灯台について [情報:噂話 情報:UGN] 6=暗い。 9=3人いる。; 守人について [知覚] <灯台について:9 8=老人。",
		"1・港について　情報:噂話、ウェブ(7)\n2・[1に成功で開く]倉 <情報:裏社会> 難易度１０\n3・荷　情報：ＵＧＮ　情報：ＦＨ　５・８・１２\n4・跡　＜知覚 9＞":                                                                                                   "港について [情報:噂話 情報:ウェブ] 7=; 倉 [情報:裏社会] <港について 10=; 荷 [情報:UGN 情報:FH] 5= 8= 12=; 跡 [知覚] 9=",
		"前置き。\n:::info {鐘|かね}\n[技能] 〈情報: 噂話〉\n[難易度] 5 ★\n鳴る。\n[技能] 〈情報: 噂話〉\n[難易度] 8\n割れた。\n:::\n後書き。":                                                                                             "鐘 [情報:噂話] required 5=鳴る。 8=割れた。",
		"【關於燈塔】\n技能：〈情報：傳聞〉或〈知識：歷史〉\n難度：8/10\n8：很暗。\n10：有人。可以調查「守塔人」。\n【關於守塔人】\n技能：情報：UGN\n難度：9\n老人。":                                                                                              "關於燈塔 [情報:傳聞 知識:歷史] 8=很暗。 10=有人。可以調查「守塔人」。; 關於守塔人 [情報:UGN] <關於燈塔:10 9=老人。",
		"## The Mill\nSkills: Info: Rumor, Old Maps or Perception\nDifficulty: 8 & 10\n- 8: It turns.\n- 10: 3 men left.\nUnlocks: The Miller\n## The Miller\nKnowledge (Renegade) DC 9\nHe lied.": "The Mill [Info:Rumor Info:Old Maps Perception] 8=It turns. 10=3 men left.\nUnlocks: The Miller; The Miller [Knowledge:Renegade] <The Mill:10 9=He lied.",
		"| 項目 | 技能 | 難易度 | 内容 |\n|---|---|---|---|\n| 井戸 | 情報:噂話 | 7 | 涸れた。 |":                                                                                                                     "井戸 [情報:噂話] 7=涸れた。",
		"●井戸について（情報：噂話／警察　8&10）\n難易度8：涸れた。\n難易度10：骨がある。":                                                                                                                                           "井戸について [情報:噂話 情報:警察] 8=涸れた。 10=骨がある。",
		"井戸\n〈情報：噂話〉\n【6】涸れた。\n10:30に鳴る。\n【12】骨。":                                                                                                                                                  "井戸 [情報:噂話] 6=涸れた。\n10:30に鳴る。 12=骨。",
		"线索：血迹\n智力+调查 DC2\n是新的。":                       "血迹 [智力+调查] 2=是新的。",
		"井戸について〈情報：噂話〉8〈知覚〉8":                          "井戸について [情報:噂話 知覚] 8=",
		"井戸について〈情報：噂話〉8〈知覚〉12":                         "井戸について [情報:噂話] 8= ?",
		"井戸について〈情報：噂話〉6,9\n涸れた。":                       "井戸について [情報:噂話] 6= 9= ?",
		"[7に成功で開く]井戸について〈情報：噂話〉6":                      "井戸について [情報:噂話] 6= ?",
		"井戸について〈知覚〉6\n涸れた。\n〈意志〉9\n声がする。":              "井戸について [知覚] 6=涸れた。; 井戸について (意志) [意志] 9=声がする。",
		"井戸について〈知覚〉6\n→蓋について〈意志〉9 が追加される":              "井戸について [知覚] 6=; 蓋について [意志] <井戸について:6 9=",
		"衝動判定\n全員は〈意志〉で難易度9の判定を行う。":                    "",
		"番人\n体力：16 敏捷：6\n知覚：6\n火を絶やさない。線索を残す。":         "",
		"▓知覚：7（専門：足音）\n▓意志：5":                          "",
		"sheet.txt\tperception\t6\nsheet.txt\tsize\t5": "",
		"葵\n〈情報：UGN〉1\n〈知覚〉2":                          "",
		"《遠見》\nタイミング：メジャー\n技能：〈知覚〉\n難易度：8":             "",
		"葵: 3dx+1 〈情報:UGN〉 8\nabout the well, 9":       "",
	} {
		if got := sketch(text); got != want {
			t.Errorf("%s\n got %q\nwant %q", text, got, want)
		}
	}
}
