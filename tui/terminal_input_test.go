//go:build unix

package tui

import (
	"fmt"
	"strings"
	"testing"
	"unicode"

	"engage/tui/internal/canvas"
	"engage/tui/internal/ptytest"
)

const ctrlZ = "\x1a"

// TestTerminalFeatures covers what only a real terminal has: a mouse, job control and its own widths.
func TestTerminalFeatures(t *testing.T) {
	binary := installed(t)
	for name, story := range map[string]func(*testing.T, desk){
		"the mouse":                playByMouse,
		"suspending":               suspendAndComeBack,
		"suspending with no shell": refuseToSuspend,
		"wide ambiguous glyphs":    drawWithWideGlyphs,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			story(t, newDesk(t, binary, 80, 24))
		})
	}
}

// click presses and releases the left button on the last place where a text is shown.
func click(terminal *ptytest.Terminal, text string) {
	terminal.See(text)
	screen := terminal.Text()
	before := screen[:strings.LastIndex(screen, text)]
	x, y := canvas.Width(before[strings.LastIndex(before, "\n")+1:])+1, strings.Count(before, "\n")+1
	terminal.Type(fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<0;%[1]d;%[2]dm", x, y))
}

func playByMouse(_ *testing.T, d desk) {
	gm := d.start("play", "duel.yaml")
	click(gm, "Enter ")
	click(gm, "a attack")
	click(gm, "[ ] Pistol")
	gm.See("[x] Pistol")
	click(gm, "Esc ")
	gm.See("a attack")
	gm.Type("q")
	gm.Wait()
}

func suspendAndComeBack(t *testing.T, d desk) {
	gm := ptytest.Start(t, d.home, d.cols, d.rows, "sh", "-mc", `"$0" play duel.yaml; echo at the shell; read line; fg`, d.binary)
	gm.See("? help")
	follow(t, gm, cue{ctrlZ, "at the shell"}, cue{enter, "? help"})
	gm.See("Round 1: setup")
	click(gm, "Enter ")
	gm.See("Aoi is up")
	gm.Type("q")
	gm.Wait()
}

func refuseToSuspend(t *testing.T, d desk) {
	gm := d.start("play", "duel.yaml")
	gm.See("Round 1: setup")
	follow(t, gm, cue{ctrlZ, "No shell to go back to"}, cue{enter, "Aoi is up"})
}

func drawWithWideGlyphs(t *testing.T, d desk) {
	gm := ptytest.Start(t, d.home, d.cols, d.rows, "env", "RUNEWIDTH_EASTASIAN=1", d.binary, "play", "duel.yaml")
	gm.See("Round 1: setup")
	top := strings.Split(gm.Text(), "\n")[1]
	if len(top) != d.cols || !strings.HasSuffix(top, "-+") || strings.ContainsFunc(gm.Text(), func(r rune) bool { return r > unicode.MaxASCII }) {
		t.Errorf("the map is not whole and in ASCII:\n%s", gm.Text())
	}
}
