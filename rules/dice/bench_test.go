package dice

import "testing"

func BenchmarkParseRollPrint(b *testing.B) {
	var src Source
	b.ReportAllocs()
	for b.Loop() {
		e, _ := Parse("10dx+5@8")
		r, _ := e.Roll(&src)
		_, _ = e.String(), e.Working(r)
	}
}

func BenchmarkRoll(b *testing.B) {
	var src Source
	p := Pool{Kind: DX, Count: 10, Critical: 8, Bonus: 5}
	b.ReportAllocs()
	for b.Loop() {
		_, _ = p.Roll(&src)
	}
}

func BenchmarkFormulaAt(b *testing.B) {
	f, _ := ParseFormula("(LV+2)d+4")
	b.ReportAllocs()
	for b.Loop() {
		_, _ = f.At(3)
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, text := range []string{"30dx5", "11d10", "ww 12", "1000dx2", "ww 1000a8", "1000d1000"} {
		b.Run(text, func(b *testing.B) {
			e := mustParse(b, text)
			b.ReportAllocs()
			for b.Loop() {
				_, _ = e.Odds()
			}
		})
	}
}
