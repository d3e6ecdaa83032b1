package screen

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/ui"
)

const pastedToken = `{"kind":"character","data":{"name":"Nagi","initiative":7,"status":[{"label":"HP","value":20,"max":20},{"label":"侵蝕","value":30}],` +
	`"params":[{"label":"肉体","value":"4"},{"label":"感覚","value":"2"},{"label":"精神","value":"2"},{"label":"社会","value":"1"}]}}`

func TestATokenJoinsWhateverIsOpen(t *testing.T) {
	for name, opening := range map[string]func(*gm){
		"a notice":   func(g *gm) { g.Push(ui.NewReader("Notes", []string{"one", "two"})) },
		"the menu":   func(g *gm) { g.keys("Space") },
		"a move":     func(g *gm) { g.keys("P") },
		"a question": func(g *gm) { g.keys(":Ogre:_attack_Rin Enter") },
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, onlineTable)
			opening(g)
			g.pastes(pastedToken)
			g.did("add")
		})
	}
}

func TestAPasteThatHasNoUseIsAnswered(t *testing.T) {
	for game, openings := range map[string][]string{"dx3": {"Enter m", "H", "F", "q"}, "horror": {"o", "M"}} {
		for _, keys := range openings {
			t.Run(game+" "+keys, func(t *testing.T) {
				g := playing(t, game)
				if g.keys(keys); len(g.Layers) == 0 {
					g.openHome()
				}
				g.pastes("some words")
				g.sees("Nothing was pasted")
			})
		}
	}
}

func burstOf(text string) (b ui.Burst) {
	for _, r := range text {
		key := tea.KeyPressMsg{Code: r, Text: string(r)}
		if r == '\r' {
			key = namedKeys["Enter"]
		}
		b = append(b, key)
	}
	return b
}

func TestABurstIsAPasteOrKeys(t *testing.T) {
	g := playing(t, onlineTable)
	for text, want := range map[string]bool{
		"いきます\r\rはい\r":               true,
		"ok\rsure\r":                 true,
		"are we ready\r":             true,
		"(1D10) ＞ 7":                 true,
		"\r\r(1D10) > 7\r":           true,
		pastedToken:                  true,
		"jjjjjjjjjjjj":               false,
		"\r\r\r":                     false,
		"春日恭二\r":                     false,
		"Bite\r":                     false,
		"a\r30\rt18\r\r":             false,
		"a\r5dx+2\rt3d10\r":          false,
		"a\r10 8 5\r":                false,
		":hurt Rin 1\r:hurt Mei 2\r": false,
		"j:hurt Rin 1\r":             false,
		":note (1D10) > 7\r":         false,
		"nthe fog lifts\r":           false,
		"ABig Troll 12 27\r":         false,
	} {
		if _, got := g.pasted(burstOf(text)); got != want {
			t.Errorf("%q is a paste: %v, want %v", text, got, want)
		}
	}
	if _, got := g.pasted(append(burstOf("Bite\rFang\r"), namedKeys["Down"])); got {
		t.Error("an arrow was pasted")
	}
}

func TestChatThatComesAsKeysPlaysNothing(t *testing.T) {
	g := playing(t, onlineTable)
	g.send(burstOf("\rq\r\rRin - 今日 21:00\r3dx (3DX10) ＞ 7[2,5,7] ＞ 7\r"))
	g.sees("Tray · Rin 3DX10 → 7")
	if steps := g.fight().Len(); steps != 0 {
		t.Errorf("the paste played %d steps", steps)
	}
	g.send(burstOf("\ra\r\r"))
	g.did("Rin: attack Ogre = 7")
}

func TestEveryKeyOnAnEmptyScene(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, system := range []string{"dx3", "horror"} {
		g := playing(t, "{system: "+system+", combatants: [{name: Ida, side: pc}, {name: Jo, side: pc}]}")
		g.keys(":scene_Attic Enter")
		fight := g.fight()
		for _, b := range g.fightPage().keys {
			if b.name == "serve" || b.name == "quit" || b.name == "language" {
				continue
			}
			for _, selected := range []bool{false, true} {
				for fight.Len() != 1 {
					g.Do(submitLine(map[bool]string{true: "undo", false: "redo"}[fight.Len() > 1], asNeeded))
				}
				p := g.fightPage()
				if p.choose(0); selected {
					p.choose(p.view.board.Combatants[1].ID)
				}
				if e := g.EnvOf(p); b.verb {
					g.Do(startVerb(e, b.name, 0))
				} else {
					g.Do(b.fight(e))
				}
				g.straight()
				g.keys("Down Right Tab Enter")
				for len(g.Layers) > 1 {
					g.Pop()
				}
			}
		}
	}
}
