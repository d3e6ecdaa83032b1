package combat_test

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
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

// BenchmarkGrowth is the size of the save after many steps that each add to the fight, and after ten times as many.
func BenchmarkGrowth(b *testing.B) {
	for _, bench := range []struct{ name, file, line string }{
		{"terrain", "{system: horror, combatants: [{name: Ida, side: pc}, {name: Guard}]}", "terrain wall #,20 #,25"},
		{"grants", "{system: dx3, combatants: [{name: Aoi, side: pc, powers: [{name: Up, timing: auto, target: self, grants: {armor: 1}}]}, {name: Golem}]}", "! Aoi: use Up"},
	} {
		for _, steps := range []int{50, 500} {
			b.Run(fmt.Sprint(bench.name, "/", steps), func(b *testing.B) {
				for b.Loop() {
					f := combat.Start(opening(b, bench.file))
					for i := range steps {
						doLines(b, f, strings.ReplaceAll(bench.line, "#", fmt.Sprint(i+1)))
					}
					b.ReportMetric(megabytesOf(b, saveOf(b, f))*1000, "kB-file")
				}
			})
		}
	}
}

func megabytesOf(b *testing.B, path string) float64 {
	info, err := os.Stat(path)
	noError(b, err)
	return float64(info.Size()) / 1e6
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
	b.ReportMetric(megabytesOf(b, path), "MB-file")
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
