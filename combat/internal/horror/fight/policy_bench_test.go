package fight_test

import (
	"fmt"
	"strings"
	"testing"

	"engage/combat"
)

// BenchmarkForecast plays one fight at a time: the demo, and two lines of combatants that meet.
func BenchmarkForecast(b *testing.B) {
	for _, bench := range []struct{ name, file string }{{"demo", demo(b)}, {"50", battle(50)}, {"200", battle(200)}} {
		b.Run(bench.name, func(b *testing.B) {
			s := opening(b, bench.file)
			b.ResetTimer()
			if _, err := combat.Forecast(b.Context(), s, combat.ForecastOptions{Runs: b.N, Seed: 1}); err != nil {
				b.Fatal(err)
			}
		})
	}
}

func battle(combatants int) string {
	var file strings.Builder
	file.WriteString("system: horror\ncombatants:\n")
	for i := range combatants / 2 {
		fmt.Fprintf(&file, "  - {name: Scout%d, side: pc, at: [0, %[1]d], dexterity: 3, skills: {firearms: 3}, weapons: [{name: Gun, skill: firearms, damage: 3, range: 20}]}\n", i)
		fmt.Fprintf(&file, "  - {name: Ghoul%d, at: [15, %[1]d], strength: 4, skills: {brawl: 3}, weapons: [{name: Claws, skill: brawl, damage: 2}]}\n", i)
	}
	return file.String()
}

func opening(tb testing.TB, file string) combat.Snapshot {
	tb.Helper()
	e, err := combat.Read([]byte(file), combat.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return e.Opening
}
