package importer

import (
	"testing"

	"engage/rules/dice"
)

func TestReadAmount(t *testing.T) {
	for raw, want := range map[string]amount{
		"―":                    {},
		"無":                    {},
		"８＋４":                  {formula: "12", value: 12},
		"−2":                   {formula: "-2", value: -2},
		"(5++2+)":              {formula: "7", value: 7},
		"4+-1":                 {formula: "3", value: 3},
		"2×(1+2)":              {formula: "6", value: 6},
		"10+侵蝕率ボーナス":           {formula: "10", value: 10},
		"10+4d":                {formula: "10+4D", varies: true, rolled: true},
		"[SL]d":                {formula: "[LV]D", varies: true, rolled: true},
		"+[level]d10+[mind]":   {formula: "(LV)D10+mind", varies: true, rolled: true},
		"HP+2d6+1":             {formula: "1", value: 1, partial: true},
		"+ (@level * 2)":       {formula: "LV*2", varies: true},
		"消費HP+2":               {formula: "2", value: 2, partial: true},
		"効果参照":                 {partial: true},
		"▆█▇":                  {partial: true},
		"8 4":                  {partial: true},
		"1/0":                  {partial: true},
		"99999999999999999999": {partial: true},
	} {
		if got := readAmount(raw, withAnything); got != want {
			t.Errorf("%q: got %+v, want %+v", raw, got, want)
		}
	}
}

func FuzzReadAmount(f *testing.F) {
	f.Add("(7++[SL]d)-消費×2")
	f.Fuzz(func(t *testing.T, raw string) {
		if a := readAmount(raw, withAnything); a.formula != "" {
			if _, err := dice.ParseFormula(a.formula); err != nil {
				t.Fatalf("%q gives %q: %v", raw, a.formula, err)
			}
		}
		if a := readAmount(raw, plainNumber); a.varies {
			t.Fatalf("%q gives %q", raw, a.formula)
		}
	})
}

func TestReadCondition(t *testing.T) {
	for label, want := range map[string][2]int{
		"": {}, "常時": {}, "100%未満": {0, 100}, "100%前": {0, 100}, "100↓": {0, 100}, "～99%": {0, 100}, "99%以下": {0, 100},
		"１００％以上": {100, 0}, "100↑": {100, 0}, "220%〜": {220, 0}, "80%～99%": {80, 100}, "100%以上160%未満": {100, 160},
	} {
		if from, below, ok := readCondition(label); !ok || want != [2]int{from, below} {
			t.Errorf("%q: got %d, %d, %v", label, from, below, ok)
		}
	}
	for _, label := range []string{"屋外", "2", "HP10以下", "100%以上で屋外"} {
		if _, _, ok := readCondition(label); ok {
			t.Errorf("%q is not about erosion alone", label)
		}
	}
}
