package screen

import (
	"fmt"
	"testing"
)

// BenchmarkKey measures a key's update and draw at 120×40: one that selects, and one that plays a
// step and writes it to the save.
func BenchmarkKey(b *testing.B) {
	for _, combatants := range []int{12, 500} {
		for _, press := range []struct{ name, key string }{{"select", "Down"}, {"step", "Enter"}} {
			b.Run(fmt.Sprintf("%s/%d", press.name, combatants), func(b *testing.B) {
				g := playing(b, crowd(combatants))
				g.resize(120, 40)
				for b.Loop() {
					g.Update(namedKeys[press.key])
					g.View()
				}
			})
		}
	}
}

// BenchmarkLateKey plays a step of a fight that is already long.
func BenchmarkLateKey(b *testing.B) {
	for _, steps := range []int{10, 100_000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			g := playing(b, crowd(12))
			g.resize(120, 40)
			for range steps {
				g.Update(namedKeys["Enter"])
			}
			for b.Loop() {
				g.Update(namedKeys["Enter"])
				g.View()
			}
		})
	}
}

// BenchmarkSneak is a move that brings on 30 contests, saved and drawn with the map and the detection grid.
func BenchmarkSneak(b *testing.B) {
	g := playing(b, `
system: horror
combatants:
  - {name: Sneaker, count: 30, side: pc, at: 40, skills: {stealth: 4}, sneaking: true, concealments: [{name: Suit, nature: tech, tier: D}]}
  - {name: Guard, count: 30, at: 0, skills: {investigation: 2}, senses: [{name: Lens, nature: tech, tier: D, range: 100}]}`)
	g.resize(120, 40)
	for b.Loop() {
		g.Do(submitLine(`"Sneaker 1": move 10`, asNeeded))
		g.View()
		b.StopTimer()
		g.sees("Guard 1")
		g.did(`"Sneaker 1": move 10`)
		g.keys("u")
		b.StartTimer()
	}
}
