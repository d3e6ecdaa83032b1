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
