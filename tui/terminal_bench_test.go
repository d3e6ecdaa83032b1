//go:build linux

package tui

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"engage/tui/internal/ptytest"
)

// pause is longer than a frame, so that no key waits for the frame of the key before it.
const pause = 25 * time.Millisecond

// A contender is engage or its baseline.
type contender struct {
	name, binary string
}

func (c contender) start(b *testing.B) (terminal *ptytest.Terminal, firstFrame time.Duration) {
	terminal = newDesk(b, c.binary, 120, 40).start("play", "dozen.yaml", "--seed", "1")
	return terminal, terminal.See("? help").Sub(terminal.Started) // the end of the last line
}

// BenchmarkTerminal measures the real binary on a pseudo-terminal, by turns with the program in testdata/bare.
func BenchmarkTerminal(b *testing.B) {
	both := []contender{{"engage", build(b, "engage")}, {"bare", build(b, "./testdata/bare")}}
	b.Run("select", func(b *testing.B) { benchmarkKey(b, both, "j") })
	b.Run("step", func(b *testing.B) { benchmarkKey(b, both, enter) })
	b.Run("start", func(b *testing.B) {
		reportMedians(b, both, func(i int) time.Duration {
			terminal, firstFrame := both[i].start(b)
			terminal.Kill()
			return firstFrame
		})
	})
	b.Run("idle", func(b *testing.B) { benchmarkIdle(b, both) })
}

func benchmarkKey(b *testing.B, both []contender, key string) {
	var terminals []*ptytest.Terminal
	for _, c := range both {
		terminal, _ := c.start(b)
		terminal.Settle(10 * pause)
		terminals = append(terminals, terminal)
	}
	reportMedians(b, both, func(i int) time.Duration {
		defer terminals[i].Settle(pause)
		return terminals[i].Latency(key)
	})
}

// reportMedians measures the contenders by turns, so that both meet the same load.
func reportMedians(b *testing.B, both []contender, measure func(i int) time.Duration) {
	times := make([][]time.Duration, len(both))
	for b.Loop() {
		for i := range both {
			times[i] = append(times[i], measure(i))
		}
	}
	for i, c := range both {
		slices.Sort(times[i])
		b.ReportMetric(times[i][len(times[i])/2].Seconds()*1000, c.name+"-ms")
	}
	b.ReportMetric(0, "ns/op") // which would count the pauses
}

// benchmarkIdle plays a few steps, and then leaves both programs alone.
func benchmarkIdle(b *testing.B, both []contender) {
	var pids []int
	for _, c := range both {
		terminal, _ := c.start(b)
		for range 30 {
			terminal.Type(enter)
			terminal.Settle(pause)
		}
		terminal.Settle(time.Second) // Bubble Tea keeps ticking for half a second
		pids = append(pids, terminal.PID())
	}
	before := []time.Duration{cpuTime(b, pids[0]), cpuTime(b, pids[1])}
	for b.Loop() {
		time.Sleep(pause)
	}
	for i, c := range both {
		b.ReportMetric(100*float64(cpuTime(b, pids[i])-before[i])/float64(b.Elapsed()), c.name+"-%cpu")
		b.ReportMetric(float64(numberIn(b, fmt.Sprintf("/proc/%d/status", pids[i]), "VmRSS:"))*1024/1e6, c.name+"-MB")
	}
	b.ReportMetric(0, "ns/op")
}

// cpuTime adds up the time that a process's threads have run.
func cpuTime(b *testing.B, pid int) (total time.Duration) {
	threads, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", pid)) // the pattern is well formed
	if len(threads) == 0 {
		b.Skip("this kernel keeps no scheduler statistics")
	}
	for _, thread := range threads {
		total += time.Duration(numberIn(b, thread, ""))
	}
	return total
}

// numberIn reads the number that follows a label in a file.
func numberIn(b *testing.B, path, label string) (n int64) {
	data, err := os.ReadFile(path)
	if err == nil {
		_, rest, _ := strings.Cut(string(data), label)
		_, err = fmt.Sscan(rest, &n)
	}
	if err != nil {
		b.Fatalf("%s: %v", path, err)
	}
	return n
}
