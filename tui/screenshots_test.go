//go:build unix && browser

package tui

import (
	"flag"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"engage/tui/internal/ptytest"
	"engage/tui/internal/shot"
)

var screenshots = flag.String("screenshots", "", "remake the screenshots in this folder")

// A studio photographs the running program. It goes by what the screen offers, and not by a count
// of keys, so that the demos' numbers can change.
type studio struct {
	desk
	*ptytest.Terminal
}

func (s studio) open(args ...string) studio {
	s.Terminal = s.start(append(args, "--seed", "7")...)
	s.See("Enter")
	return s
}

// press waits for each key's frame.
func (s studio) press(keys string) {
	s.tb.Helper()
	for _, key := range keys {
		s.Latency(string(key))
		s.Settle(60 * time.Millisecond)
	}
}

// offers reports whether the lines at the bottom hold a text.
func (s studio) offers(text string) bool {
	lines := strings.Split(s.Text(), "\n")
	return strings.Contains(strings.Join(lines[s.rows-3:], "\n"), text)
}

// playUntil has everyone attack, with the first choice of each list. Whoever cannot, passes.
func (s studio) playUntil(done func() bool) {
	s.tb.Helper()
	for range 300 {
		switch {
		case done():
			return
		case s.offers("overrule"):
			for s.offers("Esc") {
				s.press(ptytest.Esc)
			}
			s.press(enter + enter)
		case s.offers(" is up") && s.offers("a attack"):
			s.press("a")
		default:
			s.press(enter)
		}
	}
	s.tb.Fatalf("the fight never got there:\n%s", s.Text())
}

func (s studio) take(name string) {
	s.tb.Helper()
	s.Settle(300 * time.Millisecond)
	if err := shot.PNG(s.Styled(), s.cols, s.rows, true, filepath.Join(*screenshots, name+".png")); err != nil {
		s.tb.Fatal(err)
	}
}

func TestScreenshots(t *testing.T) {
	if *screenshots == "" {
		t.Skip("run .ci/screenshots to remake them")
	}
	binary := build(t, "engage")
	for name, sitting := range map[string]func(studio){
		"dx3": shootDX3, "horror": shootHorror, "chinese": shootChinese, "online": shootOnline, "boss": shootBoss,
		"recording": record,
	} {
		t.Run(name, func(t *testing.T) { sitting(studio{desk: newDesk(t, binary, 120, 36)}) })
	}
}

func shootDX3(s studio) {
	s = s.open("demo", "dx3")
	s.playUntil(func() bool { return s.offers("Rin is up") })
	s.press("m" + ptytest.Tab + ptytest.Tab)
	s.take("move")
	s.press(ptytest.Esc + "a" + enter)
	s.take("attack-odds")

	s.playUntil(func() bool { return s.offers("Kaito is up") })
	s.press("m" + ptytest.Tab + enter)

	s.playUntil(func() bool { return s.offers("Round 2") })
	s.playUntil(func() bool { return s.offers("Enter dodge") })
	s.take("dx3-fight")

	s.playUntil(func() bool { return s.offers("Round 3") })
	s.press("H[jjll")
	s.take("replay")
}

func shootHorror(s studio) {
	s = s.open("demo", "horror")
	s.press("jmLLLJ")
	s.take("infiltration")
	s.press(strings.Repeat(enter, 3) + "o") // the place, the pace and the contests
	s.take("detection-grid")
}

func shootOnline(s studio) {
	s.cols, s.rows = 80, 24
	s.Terminal = startOnline(s.desk)
	follow(s.tb, s.Terminal, cue{enter, "Rin is up"},
		cue{pasted(botCheck("Rin", 24), botDamage("Rin", 5), botCheck("Mei", 9)), "Tray"},
		cue{"a" + enter, "Enter takes"}, cue{enter, "Troll reacts"}, cue{"t", "rolled 3D10"})
	s.take("online")
}

// boss is a stat block as a scenario prints it. Its last sentence is one that no field can hold.
const boss = `◆The Bell Warden
Body 6  Melee 5  Sense 3  Mind 4  Social 2
HP: 96  Initiative: 11  Armor: 6  Erosion: 140%
E-Lois: Last Toll, Hollow Choir

"Iron Peal"  Timing: major  Target: area  Range: close  12dx7+5  Attack: +18
Dazed on a hit. Once a round.

"Bronze Skin"  Timing: auto  Target: self
Reduce 2D+4. Once a scene.

"Last Chime"  Timing: auto  Target: self
Gets up with 30 HP. Every clock in the city stops for 3 rounds.
`

func shootBoss(s studio) {
	s.rows = 24
	s = s.open("demo", "dx3")
	s.Type(pasted(boss))
	s.See("What was made of it")
	s.take("pasted-boss")
}

func shootChinese(s studio) {
	s = s.open("play", "night-market.yaml", "--lang", "zh-TW")
	s.press(enter)
	for _, line := range []string{
		"attack 提燈人 with 流星箭", "take", "damage", "next", "attack 陳鐵山 with 熄燈",
	} {
		s.Type(":" + line + enter)
		s.Settle(200 * time.Millisecond)
	}
	s.take("chinese")
}

// record films a few turns, with the key that led to each screen under it.
func record(s studio) {
	s.cols, s.rows = 100, 28
	s = s.open("demo", "dx3")
	s.playUntil(func() bool { return s.offers("Rin is up") })
	var frames []shot.Frame
	film := func(caption string, shown time.Duration) {
		s.Settle(300 * time.Millisecond)
		frames = append(frames, shot.Frame{ANSI: strings.TrimSuffix(s.Styled(), "\n") + "\n\n\x1b[0m " + caption, Shown: shown})
	}
	strike := func(key, name string) {
		s.press(key)
		film("\x1b[2mkey pressed:\x1b[0m \x1b[1;7m "+name+" \x1b[0m", 1400*time.Millisecond)
	}
	film("", 2*time.Second)
	for _, next := range []string{"Mei is up", "Kaito is up"} {
		strike("a", "a")
		for limit := len(frames) + 8; !s.offers(next) && len(frames) < limit; {
			strike(enter, "Enter")
		}
	}
	strike("m", "m")
	strike(ptytest.Tab, "Tab")
	strike(enter, "Enter")
	if err := shot.GIF(frames, s.cols, s.rows+2, filepath.Join(*screenshots, "recording.gif")); err != nil {
		s.tb.Fatal(err)
	}
}
