package dice

import (
	"encoding/json"
	"errors"
	"testing"
)

var formulasAtLevel3 = map[string]Pool{
	"4":           {Bonus: 4},
	"-LV":         {Bonus: -3},
	"LV*2+1":      {Bonus: 7},
	"[Lv + 1]":    {Bonus: 4},
	"−ＬＶ×２":       {Bonus: -6},
	"LV/2":        {Bonus: 1},
	"-LV/2":       {Bonus: -2},
	"+3++5+-1":    {Bonus: 7},
	"10/(LV-1)":   {Bonus: 5},
	"(LV-4)D+2":   {Bonus: 2},
	"1D10+3":      D10(1, 3),
	"(LV)D10":     D10(3, 0),
	"LVD":         D10(3, 0),
	"(LV+2)d+4":   D10(5, 4),
	"10+4d":       D10(4, 10),
	"[1D+LVD-LV]": D10(4, -3),
	"2d6":         {Count: 2, Sides: 6},
}

func TestRule7_2_Formulas(t *testing.T) {
	for text, want := range formulasAtLevel3 {
		f, err := ParseFormula(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		var got Pool
		allocations := testing.AllocsPerRun(1, func() { got, err = f.At(3) })
		if err != nil || got != want || allocations != 0 || f.String() != text {
			t.Errorf("%s is %v, %v after %v allocations; want %v", f, got, err, allocations, want)
		}
	}
}

func TestFormulaRefusals(t *testing.T) {
	for text, want := range map[string]Fault{
		"": FaultEmpty, "LV2": FaultSyntax, "4 or so": FaultSyntax, "LV+": FaultIncomplete,
		"1/0": FaultDivisionByZero, "LV*1D10": FaultMisplacedDice, "3dx": FaultMisplacedDice,
		"LV-1D": FaultMixedDice, "LVD+1D6": FaultMixedDice, "1001D": FaultTooManyDice,
	} {
		if _, err := ParseFormula(text); faultOf(t, err) != want {
			t.Errorf("%q: got %v, want the fault %s", text, err, want)
		}
	}
	for text, want := range map[string]Fault{
		"6/(LV-2)": FaultDivisionByZero, "(LV*501)D": FaultTooManyDice, "LV*500001": FaultTooBig,
	} {
		f, err := ParseFormula(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if p, err := f.At(2); faultOf(t, err) != want || p != (Pool{}) {
			t.Errorf("%s at level 2: got %v, %v; want the fault %s", text, p, err, want)
		}
	}
}

func TestFormulaAsText(t *testing.T) {
	const saved = `["","0","LV×2"]`
	var formulas [3]Formula
	if err := json.Unmarshal([]byte(saved), &formulas); err != nil {
		t.Fatal(err)
	}
	if p, err := formulas[0].At(5); !formulas[0].IsZero() || formulas[1].IsZero() || p != (Pool{}) || err != nil {
		t.Errorf("only the empty formula should be absent: %#v", formulas)
	}
	if err := formulas[2].UnmarshalText([]byte("LV+")); err == nil {
		t.Error("an incomplete formula was accepted")
	}
	if again, err := json.Marshal(formulas); err != nil || string(again) != saved {
		t.Errorf("saved again as %s, %v", again, err)
	}
}

func FuzzParseFormula(f *testing.F) {
	for text := range formulasAtLevel3 {
		f.Add(text, 3)
	}
	f.Fuzz(func(t *testing.T, text string, level int) {
		formula, err := ParseFormula(text)
		if faultOf(t, err) != "" {
			return
		}
		if again, err := ParseFormula(formula.String()); err != nil || !again.Equal(formula) {
			t.Fatalf("%q reads back as %q, %v", formula, again, err)
		}
		if p, err := formula.At(level); faultOf(t, err) == "" && p.checkLimits() != nil {
			t.Fatalf("%q gives %v, which is past the limits", formula, p)
		}
	})
}

func TestAFormulaReadsNames(t *testing.T) {
	values := Values{Level: 2, Body: 3, Sense: 4, Mind: 5, Social: 6, HP: 7, MaxHP: 30, Erosion: 85, Dealt: 21, Prevented: 9}
	for text, want := range map[string]Pool{
		"LV*body+Sense": {Bonus: 10}, "(mind)d+social": D10(5, 6), "max_hp-hp": {Bonus: 23}, "erosion/10": {Bonus: 8},
		"dealt/2": {Bonus: 10}, "1d+prevented": D10(1, 9), "LVD10+【肉体】": D10(2, 3), "100/hp": {Bonus: 14},
	} {
		formula, err := ParseFormula(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got, err := formula.With(values); got != want || err != nil || formula.Reads("dealt") != (text == "dealt/2") {
			t.Errorf("%s is %v, %v; want %v", text, got, err, want)
		}
	}
	_, err := ParseFormula("LV+luck*2")
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Fault != FaultUnknownName || fault.Text != "luck" {
		t.Errorf("an unknown name gives %v", err)
	}
}

func TestMinMaxAndAmount(t *testing.T) {
	for text, want := range map[string]int{"min(0, LV-5)": -2, "max(X*2,9)": 14, "MIN（mind，X）": 4, "max(max_hp, min(1, 2))": 30} {
		formula, err := ParseFormula(text)
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		if got, _ := formula.With(Values{Level: 3, Mind: 4, MaxHP: 30, Amount: 7}); got.Bonus != want {
			t.Errorf("%s = %d, want %d", text, got.Bonus, want)
		}
	}
	for _, text := range []string{"min(1)", "min(1,2,3)", "max(1D10,3)", "min(1,"} {
		if _, err := ParseFormula(text); err == nil {
			t.Errorf("%s was accepted", text)
		}
	}
}
