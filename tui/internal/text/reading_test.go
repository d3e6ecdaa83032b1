package text

import (
	"testing"

	"engage/combat/view"
)

func TestARollLeadsWithItsResult(t *testing.T) {
	pool, faces := view.Text("2DX"), view.Text("7[7 3]")
	roll := view.Say("roll.dice", pool, faces, view.Number(7))
	scores := func(m view.Message) view.Message { return view.Say("dx3.log.score", view.Name("Ada"), m) }
	for _, tt := range []struct {
		message     view.Message
		full, brief string
	}{
		{scores(roll), "Ada scores 7 (2DX: 7[7 3])", "Ada scores 7"},
		{scores(view.Say("roll.fumble", pool, faces)), "Ada scores a fumble (2DX: 7[7 3])", "Ada scores a fumble"},
		{scores(view.Say("roll.floored", pool, faces)), "Ada scores 0 (2DX: 7[7 3], raised to 0)", "Ada scores 0"},
		{scores(view.List(roll, roll)), "Ada scores 7 (2DX: 7[7 3]), 7 (2DX: 7[7 3])", "Ada scores 7, 7"},
		{roll, "7 (2DX: 7[7 3])", "7 (2DX: 7[7 3])"},
	} {
		if brief, full := English.Say(WithoutFaces(tt.message)), English.Say(tt.message); full != tt.full || brief != tt.brief {
			t.Errorf("%v reads %q and %q, want %q and %q", tt.message, full, brief, tt.full, tt.brief)
		}
	}
}

func TestAnEditIsWordedInTheLanguage(t *testing.T) {
	ja := func(key string) string { return Japanese.T(key) }
	for _, tt := range []struct{ path, value, wantPath, wantValue string }{
		{"armor", "8", ja("field.armor"), "8"},
		{"side", "enemy", ja("field.side"), ja("side.enemy")},
		{"secret", "true", ja("field.secret"), ja("value.true")},
		{"note", "enemy", ja("field.note"), "enemy"},
		{"weapons.guard.attack", "3", ja("field.weapons") + " › guard › " + ja("field.attack"), "3"},
		{"skills.info:UGN", "2", ja("field.skills") + " › " + ja("skill.info") + ":UGN", "2"},
		{"skills.stealth", "2", ja("field.skills") + " › " + ja("value.stealth"), "2"},
	} {
		got := Japanese.T("log.set", view.Name("蓮"), view.Text(tt.path), view.Text(tt.value))
		if want := "蓮：" + tt.wantPath + "を " + tt.wantValue + " に変更"; got != want {
			t.Errorf("%s reads %q, want %q", tt.path, got, want)
		}
	}
}
