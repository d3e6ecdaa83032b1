package screen

import (
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

const lampLighter = `# 点灯夫
【肉体】5 〈白兵〉4 【感覚】2 【精神】3 【社会】1
【HP】80 【行動値】9 侵蝕率：120%

コンボ：残り火
タイミング：メジャー 判定：12dx8+4 攻撃力：15 対象：単体 射程：至近
命中時に放心を与える。

コンボ：煤の幕
タイミング：オート
ガード値+6。雨の日は湿って使えない。
`

func TestAPastedBossIsReadyAfterOneKey(t *testing.T) {
	g := playing(t, skirmish)
	g.pastes(lampLighter)
	g.looksLike("review")
	g.keys("Enter")
	g.isOnThePage()
	g.has("name: 点灯夫", "max_hp: 80", "check: 12DX8+4", "attack: 15", "dazed", "雨の日")
	if block := string(g.fight().Now().StatBlock(g.fightPage().view.selected)); strings.Contains(block, "guard: 6") {
		t.Errorf("a partial reading was used without a yes:\n%s", block)
	}
}

func TestTheReviewInJapaneseOnALargeScreen(t *testing.T) {
	g := sit(t, settings.Settings{Language: text.Japanese})
	g.resize(120, 40)
	g.start(skirmish)
	g.pastes(lampLighter, "\n", strings.ReplaceAll(lampLighter, "点灯夫", "消灯夫"))
	g.keys("Right n")
	g.looksLike("review-ja")
}

func TestAReadingThatTheGMConfirmsGoesToTheLibraryAndWinsNextTime(t *testing.T) {
	g := playing(t, skirmish)
	g.pastes(lampLighter)
	g.keys("n e Down Enter 8 Enter")
	g.lacks("not used until")
	g.keys("Enter")
	g.has("guard: 8")

	g.pastes(lampLighter)
	g.sees("from your library")
	g.keys("End e Enter guard_+2 Enter Enter")
	g.has("name: 点灯夫 2", "guard: 2")
	if kept, _ := combat.OpenLibrary(settings.Library(view.DX3)).Power("煤の幕"); !strings.Contains(kept, "guard: 8") {
		t.Errorf("the library has %s", kept)
	}
}

func TestPastedBossesJoinTheSceneThatIsBeingPlanned(t *testing.T) {
	g := playing(t, skirmish)
	g.keys("A #_Climax Enter")
	g.pastes(lampLighter, "\n", strings.ReplaceAll(lampLighter, "点灯夫", "消灯夫"))
	g.sees(`to "Climax"`, "add 2")
	g.keys("x Right Tab Enter Esc")
	g.isOnThePage()
	g.has("name: 消灯夫", "secret: true")
	written := string(g.fight().Now().Encounter())
	if _, cast, _ := strings.Cut(written, "title: Climax"); !strings.Contains(cast, "消灯夫") {
		t.Errorf("nobody is in the scene:\n%s", written)
	}
	g.lacks("点灯夫")
}

func TestTheReviewCountsCopies(t *testing.T) {
	g := playing(t, skirmish)
	g.pastes(lampLighter, "\n◆雀×3\nHP:9 行動値:3\n")
	g.sees("雀 ×3", "add 4")
}

func TestANameWithItsCodeNameIsNotAlsoShownAsUnread(t *testing.T) {
	g := playing(t, skirmish)
	g.pastes("“煤の王”　煙突\nHP:9 行動値:3 侵蝕率:120%\n")
	g.sees("name 煙突")
	g.lacks(" ? ")
	g.keys("Enter")
	g.has("煤の王")
}

func TestALineThatHoldsNothingToReadIsNotMarkedAsUnread(t *testing.T) {
	g := playing(t, skirmish)
	g.pastes("# 点灯夫\nブリード：クロスブリード\nシンドローム：サラマンダー / バロール\n【肉体】5 【感覚】2 【精神】3 【社会】1\n【HP】80 【行動値】9\n")
	g.sees("サラマンダー", "goes in its note")
	g.lacks("not read")
	g.keys("Enter")
	g.has("クロスブリード", "サラマンダー")
}

func TestThePastedTextNamesAPowerOnce(t *testing.T) {
	for _, power := range []string{
		"コンボ：残り火\nタイミング：メジャー 判定：12dx8+4 攻撃力：15",
		"《残り火》 タイミング：メジャー 判定：12dx8+4 攻撃力：15",
		"「残り火」 12dx8+4 攻撃力15",
		"残り火：12dx8+4 攻撃力15",
	} {
		g := playing(t, skirmish)
		g.pastes("# 点灯夫\n【HP】80 【行動値】9\n\n" + power + "\n")
		if n := strings.Count(g.screen(), "残り火"); n != 2 {
			t.Errorf("the name is shown %d times, want once in the text and once in what was made of it:\n%s", n, g.screen())
		}
	}
}
