package screen

import (
	"fmt"
	"strings"
	"testing"

	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

const cjk = `
system: dx3
title: 午夜的月台
combatants:
  - {name: 黒鉄 蓮, side: pc, body: 5, sense: 4, erosion: 96, lois: 4, weapons: [{name: 大太刀, attack: 9, guard: 3}]}
  - {name: ﾐｽﾞｷ, side: pc, at: -6, initiative: 7, max_hp: 26, erosion: 71}
  - {name: 車掌, at: 0, max_hp: 90, body: 3, statuses: [taint:2]}
  - {name: 戦闘員, count: 3, at: 18, max_hp: 12, evasion: 8}
`

func crowd(n int) string {
	var b strings.Builder
	b.WriteString("system: dx3\ncombatants:\n")
	for i := range n {
		side, name := "enemy", "Agent"
		if i%3 == 0 {
			side, name = "pc", "Hero"
		}
		fmt.Fprintf(&b, "  - {name: %s %d, side: %s, at: [%d, %d], body: 4, sense: %d, erosion: %d, lois: 3, weapons: [{name: Gun, range: sight, attack: 5}]}\n",
			name, i+1, side, i%5*9, i%2*8, 1+i%7, 60+i%50)
	}
	return b.String()
}

func TestGoldenScreens(t *testing.T) {
	const anAttack = "Enter a Enter Enter"
	for _, tt := range []struct {
		name, encounter, keys string
		w, h                  int
		language              text.Language
	}{
		{"reaction-80x24", "dx3", anAttack, 80, 24, text.English},
		{"reaction-120x40", "dx3", anAttack, 120, 40, text.English},
		{"reaction-200x60", "dx3", anAttack, 200, 60, text.English},
		{"apply", "dx3", anAttack + " g Enter", 80, 24, text.English},
		{"move", "dx3", "Enter m Tab Tab Tab", 80, 24, text.English},
		{"menu", "dx3", "Enter Space", 80, 24, text.English},
		{"help", "dx3", "?", 80, 24, text.English},
		{"menu-japanese", cjk, anAttack + " Space", 80, 24, text.Japanese},
		{"menu-scene", "scenario", "Enter Enter Space", 80, 24, text.English},
		{"menu-horror", "horror", "Space", 120, 40, text.English},
		{"help-horror-japanese", "horror", "?", 80, 24, text.Japanese},
		{"targets", longNames, "Enter a Enter", 120, 40, text.Japanese},
		{"form", "dx3", "j U", 80, 24, text.English},
		{"replay", "dx3", anAttack + " Enter Enter Enter H", 80, 24, text.English},
		{"summary", "dx3", anAttack + " Enter Enter Enter H s", 80, 24, text.English},
		{"two", crowd(2), "Enter", 80, 24, text.English},
		{"sixty", crowd(60), "Enter", 80, 24, text.English},
		{"chinese", cjk, anAttack + " g Enter", 80, 24, text.TraditionalChinese},
		{"japanese", cjk, anAttack + " g Enter", 120, 40, text.Japanese},
		{"horror-chinese", "horror", "r Enter Enter Enter Enter Tab", 80, 24, text.SimplifiedChinese},
		{"horror-replay-chinese", "horror", "r Enter Enter Enter Enter H", 80, 24, text.TraditionalChinese},
		{"horror", "horror", "r Enter", 120, 40, text.English},
		{"grid", "horror", "o Left Left", 80, 24, text.English},
		{"eyes", "horror", "j j j j j e", 80, 24, text.English},
	} {
		t.Run(tt.name, func(t *testing.T) {
			g := sit(t, settings.Settings{Language: tt.language})
			g.resize(tt.w, tt.h)
			g.start(tt.encounter)
			g.keys(tt.keys)
			g.looksLike(tt.name)
		})
	}
}

func TestASCIIModeDrawsOnlyASCII(t *testing.T) {
	for _, demo := range []string{"dx3", "horror"} {
		g := sit(t, settings.Settings{ASCII: true})
		g.start(demo)
		for _, keys := range []string{"Enter", "m Tab", "Esc Space", "Esc H"} {
			g.keys(keys)
			if i := strings.IndexFunc(g.View().Content, func(r rune) bool { return r > '~' }); i >= 0 {
				t.Errorf("after %s the %s demo draws %.1q", keys, demo, g.View().Content[i:])
			}
		}
	}
}
