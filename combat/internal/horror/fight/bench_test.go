package fight_test

import (
	"fmt"
	"testing"

	"engage/combat/internal/core"
	"engage/combat/view"
)

func crowd(b *testing.B, each int) *core.State {
	b.Helper()
	return open(b, fmt.Sprintf(`
combatants:
  - {name: Sneaker, count: %[1]d, side: pc, at: 40, skills: {stealth: 4}, sneaking: true, concealments: [{name: Suit, nature: tech, tier: D}]}
  - {name: Guard, count: %[1]d, at: 0, skills: {investigation: 2}, senses: [{name: Lens, nature: tech, tier: D, range: 100}]}
`, each), 1)
}

// BenchmarkMoveAndGrid is a move that brings on 30 contests, and every cell of the grid after it.
func BenchmarkMoveAndGrid(b *testing.B) {
	const each = 30
	s := crowd(b, each)
	for b.Loop() {
		after, _ := play(b, s, `"Sneaker 1": move 10`)
		for observer := range view.ID(each) {
			for target := range view.ID(each) {
				sighting(after, each+observer+1, target+1)
			}
		}
	}
}

func BenchmarkLargestFight(b *testing.B) {
	exploring := crowd(b, core.MaxUnits/2)
	owing, _ := play(b, exploring, `"Sneaker 1": move 10`)
	fighting, _ := play(b, exploring, "fight", "dark on")
	for _, bench := range []struct {
		name string
		run  func()
	}{
		{"move", func() { play(b, exploring, `"Sneaker 1": move 10`) }},
		{"contests", func() { play(b, owing, `all: contest "Sneaker 1"`) }},
		{"next", func() { play(b, fighting, "next") }},
		{"prompt", func() { fighting.Game.Prompt(fighting) }},
		{"menu", func() { core.Menu(exploring, 1) }},
		{"players", func() { core.Players(fighting) }},
	} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				bench.run()
			}
		})
	}
}
