package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

const printedLeads = `◆消えた灯台守について
〈情報：噂話、警察〉6,9
6：三日前の夜から姿を見た者がいない。
9：最後に会ったのは市の測量技師だ。
→◆測量技師について を調べられる。

◆測量技師について
〈情報：UGN〉8 ★
その名の職員は存在しない。

◆岬の足跡　＜知覚 7＞`

// pastingLeads plays a small scenario up to the confirmation of its leads.
func pastingLeads(t *testing.T) *gm {
	t.Helper()
	g := sit(t, settings.Settings{Language: text.Japanese})
	g.resize(80, 24)
	g.openHome()
	g.keys("n Enter Cape Enter Aoi_8_30 Enter Ren_6_28 Enter Esc")
	g.enters(`plan "オープニング 嵐" with none`, `plan "ミドル 港" with Ren`, `plan "ミドル 市場" with Aoi, Ren`, `plan "クライマックス 灯台"`)
	g.send(tea.PasteMsg{Content: printedLeads})
	return g
}

func TestPastedLeadsWaitForTheirScene(t *testing.T) {
	g := pastingLeads(t)
	g.keys("s Down Down Enter Enter")
	g.enters(`scene "ミドル 港" = 3`)
	g.lacks("? 岬の足跡")
	g.keys("[ Down Enter Down Down Down Down Enter Down Down Down Enter")
	g.sees("? 消えた灯台守")
	g.lacks("? 岬の足跡")
	g.enters(`scene "ミドル 市場" = 3, 4`)
	g.sees("? 岬の足跡")
}

func TestADialogMayCoverTheLeads(t *testing.T) {
	g := pastingLeads(t)
	g.keys("Enter")
	g.enters("add Mio side=pc", "add Jun side=pc", `scene "ミドル 港" = 3`)
	g.keys("> Enter")
	g.sees("[ ] Jun")
}

func TestTheClimaxOffersTheImpulseCheckAndThenDropsTheLeads(t *testing.T) {
	g := pastingLeads(t)
	g.keys("Enter")
	g.enters("add {name: Gull, max_hp: 9, scene: クライマックス 灯台}", `scene "クライマックス 灯台" with Aoi = 3`)
	g.sees("% 衝動判定")
	g.sees("岬の足跡")
	g.enters("Aoi: impulse = 12, 7")
	g.lacks("% 衝動判定")
	g.enters("fight", "end")
	g.lacks("? 岬の足跡")
}

func TestPastedLeadsAreConfirmedAndInvestigated(t *testing.T) {
	g := pastingLeads(t)
	g.looksLike("leads-review")
	g.keys("Enter")
	g.sees("? 岬の足跡")
	g.enters(`scene "オープニング 嵐"`, `scene "ミドル 市場" = 3, 4`)
	g.keys(". Enter Enter Enter 7 Enter")
	g.sees("✓6")
	g.looksLike("leads-80x24")
	g.resize(120, 40)
	g.looksLike("leads-120x40")
	g.resize(80, 24)
	g.keys("<")
	g.looksLike("leads-outline")

	watched, err := combat.Review(g.fight().Path())
	g.noError(err)
	defer func() { g.noError(watched.Close()) }()
	g.keys("Esc")
	g.Do(openWatch(bindings(), watched))
	g.sees("三日前の夜から")
	g.lacks("測量技師")
	g.looksLike("leads-watch")
}

func TestALeadsDifficultyIsNotClippedWhileThereIsRoom(t *testing.T) {
	g := sit(t, settings.Settings{Language: text.Japanese})
	g.seed = func() uint64 { return 1 }
	g.openHome()
	g.keys("s Enter Enter Enter Enter . Enter")
	g.sees("知識：歴史6DX 難易度7 ", "難易度7：95%")
}
