package chat

import (
	"testing"

	"engage/combat/view"
)

func TestAnswers(t *testing.T) {
	for _, c := range []struct {
		awaited view.Roll
		want    Kind
	}{
		{view.Roll{Pool: "8DX+3"}, Check},
		{view.Roll{Sample: "0DX"}, Check},
		{view.Roll{Pool: "3D10+5"}, Sum},
		{view.Roll{Pool: "1D10+1D6"}, Sum},
		{view.Roll{Sample: "ww -1"}, Pool},
		{view.Roll{}, ""},
	} {
		for _, kind := range []Kind{Check, Sum, Pool, Change} {
			if got := (Roll{Kind: kind}).Answers(c.awaited); got != (kind == c.want) {
				t.Errorf("a %s answers %+v: %t", kind, c.awaited, got)
			}
		}
	}
}

func TestTypedAndDiffers(t *testing.T) {
	for _, c := range []struct {
		roll                Roll
		due, typed, differs string
	}{
		{Roll{Kind: Check, Dice: "8DX10+3", Total: 17}, "8DX+3", "17", ""},
		{Roll{Kind: Check, Dice: "(6+2)dx+3", Total: 17}, "8DX+3", "17", ""},
		{Roll{Kind: Check, Dice: "8DX12", Total: 9}, "8DX11", "9", ""},
		{Roll{Kind: Check, Dice: "8DX10+3", Total: 17}, "6DX+3", "17", "match.differs"},
		{Roll{Kind: Check, Dice: "8DX10+3", Total: 17}, "8DX8+3", "17", "match.differs"},
		{Roll{Kind: Check, Dice: "8DX10+3", Total: 17}, "", "17", ""},
		{Roll{Kind: Check, Dice: "1DX10-9", Total: -4}, "1DX-9", "-4", ""},
		{Roll{Kind: Check, Dice: "2DX10+3", Fumble: true}, "2DX+3", "fumble", ""},
		{Roll{Kind: Check, Dice: "0DX10"}, "0DX+3", "fail", ""},
		{Roll{Kind: Sum, Dice: "3D10+5", Total: 22}, "3D10+5", "22", ""},
		{Roll{Kind: Sum, Dice: "3D10+5", Total: 22}, "4D10+5", "22", "match.differs"},
		{Roll{Kind: Sum, Dice: "1D10+7", Total: 12}, "1D10", "12 including 7", "match.differs"},
		{Roll{Kind: Pool, Dice: "6a10k8m10", Total: 2}, "ww 6", "2", ""},
		{Roll{Kind: Pool, Dice: "5wd9+2", Total: 4}, "ww 5a9", "4 including 2", ""},
		{Roll{Kind: Pool, Dice: "5wd9+2", Total: 2}, "ww 5a9", "2 including 2", "match.bonus_alone"},
		{Roll{Kind: Pool, Dice: "5a9+2"}, "ww 5a9", "0", ""},
		{Roll{Kind: Pool, Dice: "6a10k7m10+1", Total: 3}, "ww 6", "3 including 1", "match.differs"},
	} {
		awaited := view.Roll{Pool: c.due}
		if typed, differs := c.roll.Typed(awaited), c.roll.Differs(awaited).Text; typed != c.typed || differs != c.differs {
			t.Errorf("%+v for %q: %q and %q, want %q and %q", c.roll, c.due, typed, differs, c.typed, c.differs)
		}
	}
}

func TestAnInitiativeRollMayHoldItsBonus(t *testing.T) {
	for _, c := range []struct {
		dice    string
		bonus   *int
		differs bool
	}{{"1D10+7", new(7), false}, {"1D10", new(7), false}, {"1D10+7", nil, false}, {"1D10+6", new(7), true}, {"2D10+7", nil, true}} {
		awaited := view.Roll{Pool: "1D10", Wanted: view.Wanted{Number: view.AsTotal, Bonus: c.bonus}}
		if got := (Roll{Kind: Sum, Dice: c.dice, Total: 12}).Differs(awaited); got.IsZero() == c.differs {
			t.Errorf("%s: %q", c.dice, got)
		}
	}
}

func TestDiffersNamesTheModifiers(t *testing.T) {
	dazed := view.Term("status", "dazed")
	got := Roll{Kind: Check, Dice: "8DX10"}.Differs(view.Roll{Pool: "6DX", Modifiers: []view.Message{dazed}})
	if want := view.Say("match.differs_by", view.Text("8DX10"), view.Text("6DX"), view.List(dazed)); got.String() != want.String() {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestRollsThatHoldTheErosion(t *testing.T) {
	for _, c := range []struct {
		chat, due      string
		rate, counts   int
		typed, differs string
	}{
		{"(1D10+32) ＞ 6[6]+32 ＞ 38", "1D10", 32, 6, "38 including 32", ""},
		{"(32+1D10) ＞ 32+6[6] ＞ 38", "1D10", 32, 6, "38 including 32", ""},
		{"(1D10+30+2) ＞ 6[6]+30+2 ＞ 38", "1D10", 32, 6, "38 including 32", ""},
		{"<Mio>掷出了 d10+32=6+32=38", "1D10", 32, 6, "38 including 32", ""},
		{"(1D10+30) ＞ 6[6]+30 ＞ 36", "1D10", 32, 6, "36 including 30", "match.erosion_differs"},
		{"(2D10+32) ＞ 6[1,5]+32 ＞ 38", "1D10", 32, 6, "38 including 32", "match.differs"},
		{"(104-3D10) ＞ 104-17[8,4,5] ＞ 87", "3D10", 104, 17, "87 including 104", ""},
		{"(104-3D10) ＞ 104-17[8,4,5] ＞ 87", "", 104, 17, "87 including 104", ""},
		{"(1D10) ＞ 6", "1D10", 32, 0, "6", ""},
	} {
		roll := read(t, c.chat).Rolls[0]
		awaited := view.Roll{Pool: c.due, Wanted: view.Wanted{Erosion: &view.ErosionDice{Rate: c.rate}}}
		differs, counts := roll.Differs(awaited), view.Message{}
		if !differs.IsZero() {
			differs = differs.Args[0]
		}
		if c.counts > 0 {
			counts = view.Say("match.dice_alone", view.Number(c.counts))
		}
		if typed := roll.Typed(awaited); typed != c.typed || differs.Text != c.differs || roll.Counts(awaited).String() != counts.String() {
			t.Errorf("%s for %s: %q, %q and %s", c.chat, c.due, typed, differs, roll.Counts(awaited))
		}
	}
}
