package clause

import (
	"strings"
	"testing"

	"engage/combat/internal/doc"
)

func TestUseLimits(t *testing.T) {
	for note, want := range map[string]string{
		"ラウンド1回、シナリオLV回":          "1/round LV/scenario",
		"1回/ラウンド 2回/シナリオ":         "1/round 2/scenario",
		"ラウンド1回/シナリオ3回":           "1/round 3/scenario",
		"「ラウンド1回」の技をもう一度。シナリオLV回": "LV/scenario",
		"「シーン1回」":                 "1/scene",
		"１シーンに［ＬＶ］回":              "LV/scene",
		"シナリオ(LV+1)回":             "LV+1/scenario",
		"霧を出す。1Rに1回":              "1/round",
		"シーン1回の使用制限。シーン2回":        "1/scene",
		"シナリオ1回までのエフェクトを選ぶ":       "",
		"毎ラウンド3回復":                "",
		"每個場景只能使用一次":              "1/scene",
		"一輪最多使用2次":                "2/round",
		"雨の場合、シーン1回":              "",
		"霧を出して1シーン1回":             "1/scene",
		"LV/劇本":                   "LV/scenario",
		"시나리오 2회":                 "2/scenario",
	} {
		if got := strings.NewReplacer("{uses: ", "", "[", "", "]", "", ",", "", "{", "", "}", "").Replace(doc.Flow(Read(note, Context{}).Limits)); got != want {
			t.Errorf("%s: got %q, want %q", note, got, want)
		}
	}
}
