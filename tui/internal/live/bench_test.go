package live

import (
	"bytes"
	"fmt"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// BenchmarkFiftyPages times a step from the GM's command until the last of 50 pages has it. They are
// spread over the table's link and every seat.
func BenchmarkFiftyPages(b *testing.B) {
	for _, steps := range []int{0, 100_000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			demo, err := combat.Demo(view.DX3, combat.Options{Seed: 1})
			noError(b, err)
			fight, place := combat.Start(demo.Opening), 0
			step := func() combat.Command {
				place++
				cmd, err := combat.Parse(fmt.Sprint("place Rin ", place%9))
				noError(b, err)
				return cmd
			}
			for range steps {
				_, err := fight.Do(step())
				noError(b, err)
			}
			r, pages := newRig(b, fight), make([]listening, 50)
			r.client.Timeout = 0
			for i := range pages {
				pages[i] = r.listen(r.Links()[i%len(r.Links())].Name)
				pages[i].event()
			}
			for b.Loop() {
				_, err := r.host.Do(step())
				noError(b, err)
				for _, page := range pages {
					for line := []byte(nil); !bytes.HasPrefix(line, []byte("data:")); {
						line, err = page.ReadSlice('\n')
						noError(b, err)
					}
				}
			}
		})
	}
}
