//go:build unix

package tui

import (
	"fmt"
	"strings"
	"testing"

	"engage/tui/internal/ptytest"
)

var onlineParty = []string{"Rin", "Mei", "Jun", "Sho"}

// pasted is some messages of a chat, as a terminal delivers them.
func pasted(messages ...string) string { return "\x1b[200~" + strings.Join(messages, "") + "\x1b[201~" }

func botCheck(speaker string, bonus int) string {
	return fmt.Sprintf("%s - 今日 21:00\r3dx+%d (3DX10+%[2]d) ＞ 7[2,5,7]+%[2]d ＞ %d\r", speaker, bonus, bonus+7)
}

func botDamage(speaker string, bonus int) string {
	return fmt.Sprintf("%s - 今日 21:01\r3d10+%d (3D10+%[2]d) ＞ 17[8,4,5]+%[2]d ＞ %d\r", speaker, bonus, bonus+17)
}

// startOnline runs with no PATH, so that no program can reach the real clipboard.
func startOnline(d desk) *ptytest.Terminal {
	gm := ptytest.Start(d.tb, d.home, d.cols, d.rows, "env", "PATH=", d.binary, "play", "online.yaml", "--seed", "1")
	gm.See("Round 1: setup")
	return gm
}

func TestARoundFromTheChatWithNoDigitTyped(t *testing.T) {
	gm := startOnline(newDesk(t, installed(t), 120, 40))
	gm.Type(enter)
	for i, pc := range onlineParty {
		gm.See(pc + " is up")
		follow(t, gm,
			cue{pasted(botCheck(pc, 14+i), botDamage(pc, i+1)), "Tray"},
			cue{"a" + enter, "Enter takes " + pc},
			cue{enter, fmt.Sprint("Troll reacts to ", 21+i)},
			cue{"t", "Enter takes " + pc + " 3D10"},
			cue{enter, "Enter apply"},
		)
		gm.Type(enter)
	}
	gm.See("122/200")
	follow(t, gm, cue{"a", "Sweep"}, cue{enter, "Space tick"}, cue{enter, "Rin reacts"})

	follow(t, gm, cue{";", "No clipboard answered"})
	gm.Until("a copy", func(string) bool { return gm.Copied() != "" })
	for _, want := range []string{"Rin scores 21", "Sho scores 24", "[Rin, Mei, Jun, Sho | Troll]", "Sho to react. Dodge: "} {
		if !strings.Contains(gm.Copied(), want) {
			t.Errorf("%q was not copied:\n%s", want, gm.Copied())
		}
	}
	if strings.Contains(gm.Copied(), "200") {
		t.Errorf("the troll's HP was copied:\n%s", gm.Copied())
	}
	follow(t, gm, cue{enter, "Rin reacts"})

	gm.Type(pasted(botCheck("Sho", 40), botCheck("Jun", 41), botCheck("Mei", 42), botCheck("Rin", 43)))
	for _, pc := range onlineParty {
		gm.See("Enter takes " + pc)
		gm.Type(enter)
	}
	follow(t, gm, cue{"", "Cleanup"}, cue{enter, "Round 2: setup"})
}
