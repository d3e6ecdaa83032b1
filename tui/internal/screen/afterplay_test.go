package screen

import (
	"strings"
	"testing"

	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

func TestAfterplayIsOneTableThatTheGMChanges(t *testing.T) {
	for name, language := range map[string]text.Language{"afterplay-80x24": text.English, "afterplay-japanese": text.Japanese} {
		t.Run(name, func(t *testing.T) {
			g := sit(t, settings.Settings{Language: language})
			g.resize(80, 24)
			g.start("dx3")
			g.enters("end", "! all: backtrack double")
			g.keys("Enter j 4 Enter a")
			g.typeIn("Saved the cat")
			g.keys("Enter 2 Enter l 3 Enter")
			g.looksLike(name)
			g.keys("5")
			g.sees("▸ Saved the cat")
			g.keys("Enter u h x")
			g.lacks("Saved the cat  ")
		})
	}
}

func TestOneKeyCopiesEachPlayersExperience(t *testing.T) {
	g := playing(t, "dx3")
	g.enters("end", "! all: backtrack double", "afterplay goals 40 for Rin")
	var copied string
	g.clipboard.write = func(s string) error { copied = s; return nil }
	g.keys("Enter")
	g.pressAndWait('c', "c")
	for _, want := range []string{"Rin: 50 XP (staying to the end +1, the scenario's goals +40, ", "\nMei: 10 XP", "\nGM: 26 XP"} {
		if !strings.Contains(copied, want) {
			t.Errorf("the clipboard lacks %q:\n%s", want, copied)
		}
	}
}

func TestOneKeyPaysWhatACheckLacks(t *testing.T) {
	g := playing(t, "scenario")
	g.enters("scene with all", "Mei: check procure vs 9 = 7")
	g.sees("pay 2 to reach 9")
	g.keys("*")
	g.sees("savings 4/6")
	g.lacks("pay 2")
}
