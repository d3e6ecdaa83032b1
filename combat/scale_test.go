package combat_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// endlessLines keep a fight going for as long as a benchmark needs.
var endlessLines = append(slices.Repeat(fightingLines, 3), "heal @ 99", "heal @ 99", "place @ #", "set @ erosion 60")

// BenchmarkSave measures a save of the Double Cross demo at several lengths.
func BenchmarkSave(b *testing.B) {
	for _, steps := range []int{10, 10_000, 100_000} {
		b.Run(fmt.Sprint(steps), func(b *testing.B) {
			path := saveOf(b, playOn(b, startDemo(b, view.DX3, 1), seeded(1), steps, endlessLines))
			b.Run("open", func(b *testing.B) { benchmarkOpen(b, path) })
			b.Run("seek", func(b *testing.B) {
				f, rng := reopen(b, combat.Review, path), seeded(2)
				for b.Loop() {
					_, err := f.At(rng.IntN(steps))
					noError(b, err)
				}
			})
			b.Run("undo", func(b *testing.B) { benchmarkDo(b, path, "undo", "redo") })
			b.Run("do", func(b *testing.B) { benchmarkDo(b, path, "add Extra", "remove Extra") })
		})
	}
}

func benchmarkOpen(b *testing.B, path string) {
	b.ReportAllocs()
	for b.Loop() {
		f, err := combat.Review(path)
		noError(b, err)
		noError(b, f.Close())
	}
	before := heapInUse()
	f := reopen(b, combat.Review, path)
	b.ReportMetric((heapInUse()-before)/1e6, "MB-held")
	runtime.KeepAlive(f)
	info, err := os.Stat(path)
	noError(b, err)
	b.ReportMetric(float64(info.Size())/1e6, "MB-file")
}

func heapInUse() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc)
}

// benchmarkDo plays lines by turns on a copy of the save, one to an operation.
func benchmarkDo(b *testing.B, path string, lines ...string) {
	f := reopen(b, combat.Review, path)
	noError(b, f.SaveAs(filepath.Join(b.TempDir(), "copy.jsonl")))
	for i := 0; b.Loop(); i++ {
		doLines(b, f, lines[i%len(lines)])
	}
	noError(b, f.Close())
}
