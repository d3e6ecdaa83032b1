package tui

import (
	"bufio"
	"io"
	"strings"
	"testing"

	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

func BenchmarkRollStream(b *testing.B) {
	const lines = 100_000
	for name, script := range map[string]string{
		"same":   strings.Repeat("10dx+5@8\n", lines),
		"varied": strings.Repeat("10dx+5@8\n10dx+4@8\n", lines/2),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				p := &program{
					in: strings.NewReader(script), out: bufio.NewWriter(io.Discard), errs: b.Output(),
					settings: settings.Settings{Language: text.English},
				}
				if status := p.run([]string{"roll", "-"}); status != done {
					b.Fatalf("exit status %d", status)
				}
			}
			b.ReportMetric(float64(b.N*lines)/b.Elapsed().Seconds(), "lines/s")
		})
	}
}
