//go:build unix

// Package ptytest runs a program on a pseudo-terminal and reads its screen, for tests and benchmarks.
package ptytest

import (
	"bytes"
	"encoding/base64"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// Keys that are not letters.
const (
	Enter = "\r"
	Tab   = "\t"
	Esc   = "\x1b"
	CtrlC = "\x03"
	CtrlR = "\x12"
)

// patience is spent only by a test that is about to fail, so it can allow for the busiest machine.
const patience = time.Minute

// A Terminal has one program running on it.
type Terminal struct {
	// Started is the moment before the program was started.
	Started time.Time

	tb          testing.TB
	program     *exec.Cmd
	master, tty *os.File
	modes       term.State // as they were before the program
	exited      chan struct{}
	output      chan chunk
	screen      *vt.Emulator // fed only while the test waits, so it needs no lock
	pumps       sync.WaitGroup
	copied      string
}

type chunk struct {
	data []byte
	at   time.Time
}

// Env is the environment of a user who has home for a home folder, and a colour terminal.
func Env(home string) []string {
	return []string{
		"PATH=" + os.Getenv("PATH"), "HOME=" + home, "LANG=C.UTF-8", "TERM=xterm-256color", "COLORTERM=truecolor",
		"XDG_CONFIG_HOME=" + filepath.Join(home, "config"), "XDG_DATA_HOME=" + filepath.Join(home, "data"),
	}
}

// Start runs a program in the folder home, until it exits or the test ends.
func Start(tb testing.TB, home string, cols, rows int, name string, args ...string) *Terminal {
	tb.Helper()
	t := &Terminal{tb: tb, screen: vt.NewEmulator(cols, rows), exited: make(chan struct{}), output: make(chan chunk, 1024)}
	t.screen.RegisterOscHandler(52, t.takeCopy)
	var err error
	t.master, t.tty, err = pty.Open()
	t.check(err)
	t.check(pty.Setsize(t.master, &pty.Winsize{Cols: uint16(cols), Rows: uint16(rows)}))
	t.modes = t.currentModes()

	t.program = exec.Command(name, args...)
	t.program.Dir, t.program.Env = home, Env(home)
	t.program.Stdin, t.program.Stdout, t.program.Stderr = t.tty, t.tty, t.tty
	t.program.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	t.Started = time.Now()
	t.check(t.program.Start())
	go func() {
		_ = t.program.Wait() // Wait reads the status
		close(t.exited)
	}()
	t.pumps.Go(t.listen)
	t.pumps.Go(t.answer)
	tb.Cleanup(t.close)
	return t
}

// listen times the output as it comes, ahead of the emulator, whose work must not be measured.
func (t *Terminal) listen() {
	defer close(t.output)
	buffer := make([]byte, 64<<10)
	for {
		n, err := t.master.Read(buffer)
		if err != nil {
			return
		}
		t.output <- chunk{at: time.Now(), data: append([]byte(nil), buffer[:n]...)}
	}
}

// answer passes on the emulator's replies to queries. It blocks unless they are read, even the last ones.
func (t *Terminal) answer() {
	_, _ = io.Copy(t.master, t.screen)
	_, _ = io.Copy(io.Discard, t.screen)
}

func (t *Terminal) close() {
	t.Kill()
	if replies, ok := t.screen.InputPipe().(io.Closer); ok {
		_ = replies.Close()
	}
	t.pumps.Wait()
	_ = t.master.Close()
}

func (t *Terminal) check(err error) {
	t.tb.Helper()
	if err != nil {
		t.tb.Fatal(err)
	}
}

func (t *Terminal) currentModes() term.State {
	state, err := term.GetState(t.master.Fd())
	t.check(err)
	return *state
}

func (t *Terminal) show(c chunk) { _, _ = t.screen.Write(c.data) } // Writing to memory cannot fail.

func (t *Terminal) takeCopy(sequence []byte) bool {
	text, err := base64.StdEncoding.DecodeString(string(sequence[bytes.LastIndexByte(sequence, ';')+1:]))
	t.check(err)
	t.copied = string(text)
	return true
}

// Copied returns what the program last put on the terminal's clipboard.
func (t *Terminal) Copied() string { return t.copied }

// PID identifies the program's process.
func (t *Terminal) PID() int { return t.program.Process.Pid }

// Text returns the screen as it was when the last wait ended.
func (t *Terminal) Text() string { return t.screen.String() }

// Styled returns the same screen as Text, with its colours.
func (t *Terminal) Styled() string { return t.screen.Render() }

// Type presses keys.
func (t *Terminal) Type(keys string) {
	t.tb.Helper()
	_, err := t.master.WriteString(keys)
	t.check(err)
}

// Until waits for a screen that is as wanted, and returns when its last byte came.
func (t *Terminal) Until(what string, wanted func(screen string) bool) (at time.Time) {
	t.tb.Helper()
	for deadline := time.After(patience); !wanted(t.Text()); {
		select {
		case c := <-t.output:
			t.show(c)
			at = c.at
		case <-t.exited:
			t.drain()
			if !wanted(t.Text()) {
				t.tb.Fatalf("the program ended without showing %s:\n%s", what, t.Text())
			}
		case <-deadline:
			t.tb.Fatalf("the screen never showed %s:\n%s", what, t.Text())
		}
	}
	return at
}

// See waits until the screen holds a text, and returns when its last byte came.
func (t *Terminal) See(text string) time.Time {
	t.tb.Helper()
	return t.Until(`"`+text+`"`, func(screen string) bool { return strings.Contains(screen, text) })
}

// Settle waits until the program has written nothing for a while. It is for measurements and
// pictures: a test waits for what it expects to see.
func (t *Terminal) Settle(quiet time.Duration) {
	for {
		select {
		case c, open := <-t.output:
			if !open {
				return
			}
			t.show(c)
		case <-time.After(quiet):
			return
		}
	}
}

// Latency presses a key on a settled screen, and returns how long the first byte of the answer took.
func (t *Terminal) Latency(key string) time.Duration {
	t.tb.Helper()
	pressed := time.Now()
	t.Type(key)
	select {
	case c := <-t.output:
		t.show(c)
		return c.at.Sub(pressed)
	case <-time.After(patience):
		t.tb.Fatalf("%q changed nothing:\n%s", key, t.Text())
		return 0
	}
}

// drain shows the last output of a program that has ended.
func (t *Terminal) drain() {
	_ = t.tty.Close() // which ends the output; it may be closed already
	for c := range t.output {
		t.show(c)
	}
}

// Kill ends the program at once, as kill -9 does.
func (t *Terminal) Kill() {
	_ = t.program.Process.Kill() // it may have exited
	t.drain()
	<-t.exited
}

// Wait waits for the program to exit, and fails unless it succeeded and left the terminal as it found it.
func (t *Terminal) Wait() {
	t.tb.Helper()
	for deadline, running := time.After(patience), true; running; {
		select {
		case c := <-t.output:
			t.show(c)
		case <-t.exited:
			running = false
		case <-deadline:
			t.tb.Fatalf("the program did not exit:\n%s", t.Text())
		}
	}
	modes := t.currentModes()
	t.drain()
	switch {
	case !t.program.ProcessState.Success():
		t.tb.Fatalf("%v:\n%s", t.program.ProcessState, t.Text())
	case modes != t.modes:
		t.tb.Errorf("the terminal's modes were left as %+v, not %+v", modes, t.modes)
	case t.screen.IsAltScreen():
		t.tb.Error("the terminal was left on its alternate screen")
	case t.screen.CursorHidden():
		t.tb.Error("the cursor was left hidden")
	}
}
