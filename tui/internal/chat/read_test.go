package chat

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	utf16 "golang.org/x/text/encoding/unicode"

	"engage/combat/textfile"
)

func read(t testing.TB, chat string) Reading {
	t.Helper()
	text, err := textfile.Decode([]byte(chat))
	if err != nil {
		t.Fatal(err)
	}
	reading := Read(text)
	return reading
}

// summary writes each roll as "speaker/kind/dice or label/total", with ! for a fumble, and then the lines cut off.
func summary(r Reading) string {
	var items []string
	for _, roll := range r.Rolls {
		item := fmt.Sprintf("%s/%s/%s%s/%d", roll.Speaker, roll.Kind, roll.Dice, roll.Label, roll.Total)
		if roll.Fumble {
			item += "!"
		}
		items = append(items, item)
	}
	for _, line := range r.CutOff {
		items = append(items, fmt.Sprint("cut ", line))
	}
	for _, line := range r.Unread {
		items = append(items, fmt.Sprint("unread ", line))
	}
	return strings.Join(items, "; ")
}

const (
	byMio  = "澪 - 今日 19:42\n"
	check  = "(3DX9+4) ＞ 10[2,6,9]+7[7]+4 ＞ 21"
	sum    = "(2D10+3) ＞ 13[5,8]+3 ＞ 16"
	seal   = "<阿岚>掷出了 4a10k8m10+9=3[4a10k8m10=成功3/5 轮数:2 {9*,<10*>,2,7},{8*}]+9=12"
	bang   = "小满掷骰: 3a10+9={⑩,4,⑨}+{2}+9=11"
	hktrpg = ".3wd8+9 [2, 9, 5, 1] → 10成功"

	oldLog = `<html><body>
<p><span> [main]</span> <span>Tom &amp; <b>Ann</b></span> :
<span>
x2 2d10+3 #1<br>` + sum + `<br><br>#2
(2D10+3&gt;=9) ＞ 3[1,2]+3 ＞ 6 ＞ 失敗
</span></p>
<p><span>[main]</span><span></span> : <span>` + check + `</span></p>
<p><span>[main]</span><span>system</span> : <span>[ 澪 ] HP : 9 → -2</span></p>`
	newLog = `<!DOCTYPE html><style>p::after{content:"` + sum + `"}</style>
<article class="dark message"><img src="data:image/png;base64,AAAA"><div><span class="speaker">澪</span><time>19:42</time></div>
<p class="message-text">3dx9+4 <span class="roll-result">` + check + `</span></p></article>
<article class="message"><div class="roll-result big">` + sum + `</div><b class="speaker">Jun</b></article>
<article class="message"><b class="speaker">Jun</b><div class="message-text">` + check + `</div></article>
<article class="message"><div class="message-text">[ Jun ] HP : 9 → 4</div></article>
<article class="message"><div class="roll-result">` + sum + `</div></article>`
)

var samples = []struct{ name, chat, want string }{
	{"check", check, "/check/3DX9+4/21"},
	{"difficulty", "(2DX10+1>=12) ＞ 6[3,6]+1 ＞ 7 ＞ 失敗", "/check/2DX10+1/7"},
	{"fumble", "(2DX10+5>=6) ＞ 1[1,1]+5 ＞ 0 (ファンブル) ＞ 失敗", "/check/2DX10+5/0!"},
	{"nought is no fumble", "(1DX10-4) ＞ 4[4]-4 ＞ 0", "/check/1DX10-4/0"},
	{"negative", "(1DX10-9) ＞ 2[2]-9 ＞ -7", "/check/1DX10-9/-7"},
	{"no dice", "(0DX8+2>=5) ＞ 自動失敗\n(-1DX10) ＞ 자동실패", "/check/0DX8+2/0; /check/-1DX10/0"},
	{"Korean", "(1DX10>=3) ＞ 1[1] ＞ 0 (펌블) ＞ 실패\n(1DX10>=3) ＞ 5[5] ＞ 5 ＞ 성공", "/check/1DX10/0!; /check/1DX10/5"},
	{"sums", sum + "\n(1D10>=4) ＞ 6 ＞ 成功\n((1D6+1)*2) ＞ (4[4]+1)*2 ＞ 10", "/sum/2D10+3/16; /sum/1D10/6; /sum/(1D6+1)*2/10"},
	{"the bot's total stands", "(2D10) ＞ 9[4,5] ＞ 12", "/sum/2D10/12"},
	{"arrows", "(2D10)->9[4,5]->9\n(2D10) > 9[4, 5] → 9\n（２Ｄ１０）　＞　９［４，５］\u00a0＞\t９", "/sum/2D10/9; /sum/2D10/9; /sum/2D10/9"},
	{"arithmetic", "c(9*4) c(9*4) ＞ 36", ""},
	{"dice only in the difficulty", "(>=1D6) ＞ 3[3] ＞ 3", ""},
	{"complaint", "(4DX1) ＞ クリティカル値が低すぎます。", ""},
	{"talk", "5 > 3\n4dx+2 かな\n(2d6) > 7\n(1d10) > 5\n(4DX10) ＞ 30 は無理\n(1D10) ＞ 44\nHP : 9 → 4\n我掷骰: 6a10=好运\nok", ""},
	{"a bare number", "31", ""},

	{"CCFOLIA", byMio + "(1+2)dx9+4 [必殺] (1D10) ＞ 3 " + check + " [編集済]", "澪/check/3DX9+4/21"},
	{"CCFOLIA dates", "Ａ - Ｂ - 2031/04/09\n2d10+3 " + sum + "\nJun - 先週 火曜日 9:05\n\n2d10+3 " + sum, "Ａ - Ｂ/sum/2D10+3/16; Jun/sum/2D10+3/16"},
	{"CCFOLIA in English", "Jun - Today at 9:05 PM\nBite: 2d10+3 " + sum, "Jun/sum/2D10+3/16"},
	{"CCFOLIA long comment", byMio + "3dx9+4 一行目\n二行目\n三行目 " + check, "澪/check/3DX9+4/21"},
	{"repeat", byMio + "x2 2d10+3 #1\n" + sum + "\n\n#2\n" + sum, "澪/sum/2D10+3/16; 澪/sum/2D10+3/16"},
	{"repeat on one line", byMio + "x2 2d10+3 #1 " + sum + " #2 " + sum, "澪/sum/2D10+3/16; 澪/sum/2D10+3/16"},
	{"change", "system - 今日 19:43\n[ 蜂 [2] ] 侵蝕 率 : 98 → 104\n[澪]HP:3->-1", "蜂 [2]/change/侵蝕 率/104; 澪/change/HP/-1"},
	{"Udonarium", "DoubleCross : 澪 19:42\nDoubleCross : " + check, "澪/check/3DX9+4/21"},
	{"Lily", "<BCDice：澪>\n19:42\n(1D10) → 4\n[メイン] <BCDice：Jun>：DoubleCross : (1D10) → 5", "澪/sum/1D10/4; Jun/sum/1D10/5"},
	{"Discord", "＞Jun\n> 3dx9+4\nDoubleCross: " + check + "\n＞D4C\n" + sum, "Jun/check/3DX9+4/21; D4C/sum/2D10+3/16"},
	{"Discord macro", "＞Jun\n> 必殺\n" + sum, "Jun/sum/2D10+3/16"},
	{"Discord repeat", "＞Jun\nDoubleCross: #1\n" + sum + "\n#2\n" + sum, "Jun/sum/2D10+3/16; Jun/sum/2D10+3/16"},
	{"Discord quotation alone", "> 2d10+3\n" + sum, "/sum/2D10+3/16"},
	{"HKTRPG", hktrpg, "/pool/3wd8+9/10"},
	{"SealDice", "由于闪避，" + seal, "阿岚/pool/4a10k8m10+9/12"},
	{"SealDice without faces", "<p>掷出了 18a10k8m10=6[18a10k8m10=成功6/20 轮数:2]=6\n<p>掷出了 18a10=6", "p/pool/18a10k8m10/6; p/pool/18a10/6"},
	{"Dice!", bang + "\n小满掷骰: 1D10=4", "小满/pool/3a10+9/11; 小满/sum/1D10/4"},
	{"older log", oldLog, "Tom & Ann/sum/2D10+3/16; Tom & Ann/sum/2D10+3/6; /check/3DX9+4/21; 澪/change/HP/-2"},
	{"newer log", newLog, "澪/check/3DX9+4/21; Jun/sum/2D10+3/16; Jun/change/HP/4; /sum/2D10+3/16"},
	{"log without tabs", "<html><body><p><span>澪</span> : <span>2d10+3\nDoubleCross : " + sum + "</span></p>", "澪/sum/2D10+3/16"},
	{"font log", `<font color="#111"><b>澪</b>：2d10+3<br>痛い<br>DoubleCross&nbsp;:&nbsp;` + sum + "</font><br><font>" + sum + "</font>", "澪/sum/2D10+3/16; /sum/2D10+3/16"},
	{"Lily's log", "<html><body>19:42：<font><b>&lt;BCDice：澪&gt;</b>：DiceBot : (1D10) → 4</font><br><font><b>Jun</b>：HP:9-2＞7</font>", "澪/sum/1D10/4; Jun/change/HP/7"},
	{"log of spans", "<html><body><div>[雑談]<span><b>BCDice：澪</b>：DiceBot : (1D10) → 4</span></div>", "澪/sum/1D10/4"},
	{"name and command", "澪：2d10+3 痛い\nとても\nDoubleCross : " + sum + "\n[main] Jun : 3dx9+4 " + check, "澪/sum/2D10+3/16; Jun/check/3DX9+4/21"},
	{"name and talk", "澪：2d10+3\nJun：待って\n" + sum, "/sum/2D10+3/16"},
	{"older check", "(3R10+4[9]>=8) ＞ 10[2,6,9]+7[7]+4 ＞ 21 ＞ 成功\n(1R10[10]) ＞ 5[5] ＞ 5", "/check/3DX9+4/21; /check/1DX10/5"},
	{"older fumble", "(2R10+3[10]) ＞ 1[1,1]+3 ＞ 4 ＞ ファンブル", "/check/2DX10+3/0!"},
	{"Lily's target", "<BCDice：澪>\n" + check + " [蜂 (2)]\n(1D10>=3) → 4 → 成功 [蜂]", "澪/check/3DX9+4/21; /sum/1D10/4"},
	{"Lily's changes", "澪：HP:9-2＞7    [蜂] 侵蝕率:40+3[3]＞43", "澪/change/HP/7; 蜂/change/侵蝕率/43"},
	{"secret", "DoubleCross : 澪 (Secret) 19:42\n" + sum, "澪/sum/2D10+3/16"},
	{"HKTRPG's comment", ".3wd8-1+2 [2, 9, 5, 1] → 2成功 ; 射擊 2", "/pool/3wd8-1+2/2"},
	{"SealDice's check", "<阿岚>掷出了 2c9+1=13[2c9=出目13/3 轮数:2 {<9>,2},{3}]+1=14", "阿岚/check/2DX9+1/14"},
	{"SealDice's fumble", "<阿岚>掷出了 1c9+5=1[1c9=大失败 出目1/1 {1}]+5=6", "阿岚/check/1DX9+5/0!"},
	{"SealDice's repeat", "由于先攻，<阿岚>掷骰2次:\nd10=3\nd10=8\nd10=1", "阿岚/sum/d10/3; 阿岚/sum/d10/8"},
	{"SealDice's changes", "<阿岚>的属性变化:\nhp: 9 ➯ 7 (扣除2=2)", "阿岚/change/hp/7"},
	{"Dice!'s reason", "小满掷骰 回归: 第2次: 99-2D10=99-(4+2)=99-6=93", "小满/sum/99-2D10/93"},
	{"Dice!'s short pool", "小满掷骰: 4a10=1", "小满/pool/4a10/1"},
	{"Dice!'s repeats", "小满掷骰2次: 2D10=1+2=3, 4+4=8\n小满掷骰2次先攻: D10={ 5,6 }", "小满/sum/2D10/3; 小满/sum/2D10/8; 小满/sum/D10/5; 小满/sum/D10/6"},
	{"Dice!'s repeat in lines", "小满掷骰2次: 2D10=\n1+2=3\n4+4=8", "小满/sum/2D10/3; 小满/sum/2D10/8"},
	{"HKTRPG's sums", "2d10+3： 傷害\n9[4+5]+3 = 12\n2次擲骰：\n1d10 先攻\n1# 4[4] = 4\n2# 7[7] = 7", "/sum/2d10+3/12; /sum/1d10/4; /sum/1d10/7"},
	{"HKTRPG in English", ".2wd10 [8, 1] → 1 successes", "/pool/2wd10/1"},
	{"a working without its dice", "a\n9[4+5]+3 = 12", "unread 2"},
	{"Dice!'s changes", "骰娘已编辑小满的1条属性:\n生命: 9->6", "小满/change/生命/6"},
	{"a total or a first face", "小满掷骰: 3D10=7", "unread 1"},
	{"a table", "DoubleCross : 感情表(12-34) ＞ ○友情 - 不安\nDiceBot : c(1+2) ＞ 3", ""},
	{"unknown dice", "<阿岚>掷出了 f=1[+0+-]=1\n(3B10>=8) ＞ 1,8,9 ＞ 成功数2\n小满掷骰: B2=45[奖励骰:4 7]=45", "unread 1; unread 2; unread 3"},
	{"a total with no working", "(2D10) ＞ 9\na\n(3DX+1) ＞ 8\nb", "unread 1; unread 3"},
	{"only an end is cut off", "a\n(3DX9+4) ＞ 10[2,\nb", "unread 2"},

	{"one result a message", byMio + "3dx9+4 " + check + "\n" + sum, "澪/check/3DX9+4/21; /sum/2D10+3/16"},
	{"talk ends a message", byMio + "こんばんは\n" + sum + "\n＞Jun\nAnn: hello\n" + sum, "/sum/2D10+3/16; /sum/2D10+3/16"},
	{"another's line", "＞Jun\nAnn: " + sum, "/sum/2D10+3/16"},
	{"another's bot", "＞Jun\n" + bang + "\n" + sum, "小满/pool/3a10+9/11; /sum/2D10+3/16"},
	{"control characters", "＞J\x1b[2Ju\u202en\n" + sum + "\n[ A\x07B ] H\u009bP : 2 → 1", "J [2Ju n/sum/2D10+3/16; A B/change/H P/1"},

	{"cut in the faces", "hello\n(3DX9+4) ＞ 10[2,", "cut 2"},
	{"cut in the total", "(3DX9+4) ＞ 10[2,6,9]+7[7]+4 ＞ 2", "cut 1"},
	{"cut before the fumble", "(1DX10+2) ＞ 1[1]+2 ＞ 0", "cut 1"},
	{"cut in the dice", byMio + "3dx9+4 (3DX9", "cut 2"},
	{"cut in the verdict", "(1DX10>=3) ＞ 5[5] ＞ 5 ＞ 成", "/check/1DX10/5"},
	{"cut change", "[ 澪 ] HP : 9 →", "cut 1"},
	{"cut log", "<html>\n<p><span></span><span>Jun</span><span>(2D10) ＞ 1", "cut 2"},
	{"begun in the faces", "6,9]+7[7]+4 ＞ 21\n" + sum, "/sum/2D10+3/16; cut 1"},
	{"begun in the dice", "DX9+4) ＞ 10[2,6,9]+7[7]+4 ＞ 21 ＞ 成功", "cut 1"},
	{"begun in a pool", "4,⑨}+{2}+9=11", "cut 1"},
	{"begun in a change", "澪 ] HP : 9 → 4", "cut 1"},
}

func TestRead(t *testing.T) {
	inUTF16 := utf16.UTF16(utf16.LittleEndian, utf16.UseBOM).NewEncoder()
	for _, s := range samples {
		t.Run(s.name, func(t *testing.T) {
			wide, err := inUTF16.String(s.chat)
			if err != nil {
				t.Fatal(err)
			}
			for form, chat := range map[string]string{
				"plain":   s.chat,
				"Windows": "\uFEFF" + strings.ReplaceAll(s.chat+"\n", "\n", " \r\n"),
				"pasted":  strings.ReplaceAll(s.chat, "\n", "\r"),
				"UTF-16":  wide,
			} {
				if got := summary(read(t, chat)); got != s.want {
					t.Fatalf("%s: got %q, want %q", form, got, s.want)
				}
			}
		})
	}
}

func TestNoCutChangesATotal(t *testing.T) {
	for _, result := range []string{check, sum, seal, bang, hktrpg, "(2DX10+5) ＞ 1[1,1]+5 ＞ 0 (ファンブル)", "(1DX10-19) ＞ 2[2]-19 ＞ -17"} {
		want := read(t, result).Rolls[0]
		for at := range result {
			for _, part := range []string{result[:at], result[at:]} {
				for _, got := range read(t, part).Rolls {
					if got.Total != want.Total || got.Fumble != want.Fumble || got.Dice != want.Dice {
						t.Errorf("%q is read as %+v", part, got)
					}
				}
			}
		}
	}
}

func TestLines(t *testing.T) {
	for chat, want := range map[string][]int{"\n" + byMio + sum + "\n\n" + bang: {3, 5}, oldLog: {4, 5, 7, 8}, newLog: {3, 4, 6, 7}} {
		var got []int
		for _, roll := range read(t, chat).Rolls {
			got = append(got, roll.Line)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%q: got %v, want %v", chat, got, want)
		}
	}
}

func TestRecognise(t *testing.T) {
	const mio, jun, sho = "＞Mio\n(1D10) ＞ 7\n", "＞Jun\n(1D10) ＞ 3\n", "＞Sho\n(1D10) ＞ 5\n"
	const seal = "<Mio>掷出了 1d10=7\n"
	for name, c := range map[string]struct {
		known, pasted string
		want          []int
	}{
		"after midnight, and edited":  {byMio + sum, "澪 - 昨日 19:42\n2d10+3 " + sum + " [編集済]", []int{0}},
		"a minute later":              {byMio + sum, "澪 - 今日 19:43\n" + sum, []int{-1}},
		"other faces":                 {byMio + sum, byMio + "(2D10+3) ＞ 13[6,7]+3 ＞ 16", []int{-1}},
		"another week":                {"澪 - 2030/01/05\n" + sum, "澪 - 2030/01/12\n" + sum, []int{-1}},
		"later in Discord":            {"Bot — Today at 7:10 PM\n" + mio, "Bot — Today at 8:45 PM\n" + mio, []int{-1}},
		"later in QQ":                 {"骰娘 2030/1/5 19:10:02\n" + seal, "骰娘 2030/1/5 19:10:40\n" + seal, []int{-1}},
		"later in Udonarium":          {"DoubleCross : Mio 19:10\n" + sum, "DoubleCross : Mio 19:15\n" + sum, []int{-1}},
		"begun below the time":        {"Bot — 19:10\n" + mio + jun, mio + jun + sho, []int{0, 1, -1}},
		"begun within the time":       {"Bot — 19:10\n" + mio, "9:10\n" + mio, []int{0}},
		"begun below the name":        {byMio + check, check, []int{0}},
		"twice in one selection":      {mio, mio + mio, []int{0, -1}},
		"no time, but out of order":   {mio + jun, jun + mio, []int{1, -1}},
		"no time, but after another":  {jun + mio, sho + mio, []int{-1, -1}},
		"no time, and a wider window": {mio, jun + mio + sho, []int{-1, 0, -1}},
	} {
		if got := Recognise(read(t, c.pasted).Rolls, read(t, c.known).Rolls); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, s := range samples {
		f.Add(s.chat)
	}
	f.Fuzz(func(t *testing.T, chat string) {
		reading := Read(chat)
		lines := 1 + strings.Count(chat, "\n") + strings.Count(chat, "\r")
		for _, roll := range reading.Rolls {
			shown := roll.Speaker + roll.Label + roll.Dice + roll.Said
			if !utf8.ValidString(shown) || strings.ContainsFunc(shown, unicode.IsControl) {
				t.Errorf("unsafe to print: %+v", roll)
			}
			if roll.Line < 1 || roll.Line > lines || roll.Said == "" || (roll.Kind == Change) != (roll.Dice == "") {
				t.Errorf("ill-formed: %+v", roll)
			}
		}
	})
}

// BenchmarkRead reads 20 MiB in which every other message is a roll.
func BenchmarkRead(b *testing.B) {
	const talk = "扉の向こうから足音が近づいてくる。あと 2 ラウンドだ。"
	old := func(text string) string {
		return "<p style=\"color:#333333;\">\n <span> [main]</span>\n <span>澪</span> :\n <span>\n  " + text + "\n </span>\n</p>\n"
	}
	picture := `<article class="message"><img src="data:image/png;base64,` + strings.Repeat("QUJD", 50_000) + `"><b class="speaker">澪</b>`
	for _, c := range []struct{ name, messages string }{
		{"copied", byMio + talk + "\n" + byMio + "3dx9+4 " + check + "\n"},
		{"log", old(talk) + old("3dx9+4 "+check)},
		{"pictures", picture + `<p class="message-text">` + talk + `</p></article>` + picture + `<p class="roll-result">` + check + `</p></article>`},
	} {
		b.Run(c.name, func(b *testing.B) {
			rolls := 20<<20/len(c.messages) + 1
			chat := strings.Repeat(c.messages, rolls)
			b.SetBytes(int64(len(chat)))
			b.ReportAllocs()
			for b.Loop() {
				if got := len(read(b, chat).Rolls); got != rolls {
					b.Fatalf("got %d rolls, want %d", got, rolls)
				}
			}
		})
	}
}
