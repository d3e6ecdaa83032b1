package importer

import (
	"strings"
	"testing"

	"engage/combat/internal/doc"
)

func TestAnEffectTakesItsText(t *testing.T) {
	for _, c := range []struct{ timing, restriction, note, want string }{
		{"メジャー", "80% / 1/劇本", "攻撃力+[LV×7] 装甲無視", "uses: 1/scenario, attack: LV*7, ignore_armor: true, read: whole"},
		{"メジャー", "", "攻撃力+7。夜は効かない。自身対象不可 シーン1回", "uses: 1/scene, requires: {target: [other]}, read: part, unread: [夜は効かない]"},
		{"マイナー", "", "シーン中、バロールのエフェクトの判定のダイス+7個", "level: 1, read: part, unread: [バロールのエフェクトの判定のダイス+7個]"},
	} {
		e := newDraft("Mio").addEffect(usage{name: "Zap", timing: c.timing, restriction: c.restriction, note: c.note}, "1")
		e.readEffectText(c.note, false)
		if got := strings.ReplaceAll(doc.Flow(e.fields), `"`, ""); !strings.HasSuffix(got, c.want+"}") {
			t.Errorf("%s: got %s, want it to end with %s", c.note, got, c.want)
		}
	}
}

func TestACombosNoteAddsNothingToItsTotals(t *testing.T) {
	e := newDraft("Mio").addCombo(combo{
		usage: usage{name: "Zap", skill: "白兵", note: "《豆》+《粉》 ダイス+3個 攻撃力+9 装甲無視 命中時放心"},
		rows:  []comboRow{{dice: "5", attack: "12"}},
	})
	// The fifth die is that of Body.
	for field, want := range map[string]string{"dice": "4", "attack": "12", "ignore_armor": "true", "inflicts": "[dazed]", "read": "whole"} {
		if got := doc.Flow(e.fields.Get(field)); got != want {
			t.Errorf("%s: got %s, want %s", field, got, want)
		}
	}
}
