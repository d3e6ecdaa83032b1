package screen

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

const longNames = `
system: dx3
combatants:
  - {name: 凛, side: pc, initiative: 12, sense: 5, erosion: 60, lois: 3, weapons: [{name: 拳銃, skill: ranged, attack: 5, range: 20}]}
  - {name: 海斗, side: pc, body: 3}
  - {name: FHエージェント・マスターレイス親衛隊, count: 3, at: 0, max_hp: 12, evasion: 8, body: 2}
`

func TestTheMenuAndTheHelpOpenOnOneScreen(t *testing.T) {
	for _, language := range text.Languages {
		for _, tt := range []struct{ encounter, keys string }{
			{"dx3", ""}, {"dx3", "Enter"}, {"dx3", "Enter a Enter Enter"}, {"horror", ""}, {"horror", "r Enter"},
			{"scenario", ""}, {"scenario", "Enter Enter"}, {"system: dx3", ""}, {"system: horror", ""},
		} {
			g := sit(t, settings.Settings{Language: language})
			g.start(tt.encounter)
			g.keys(tt.keys)
			for _, key := range []string{"Space", "?"} {
				g.keys(key)
				g.straight()
				p := g.picker()
				g.sees(ui.Plain(p.Items[p.Front-1].Label))
				if slices.ContainsFunc(p.Items[:p.Front], func(it ui.Item) bool { return it.Barred != "" }) {
					t.Errorf("%s opens on something that is not possible:\n%s", key, g.screen())
				}
				g.keys("Esc")
			}
		}
	}
}

func TestEveryActionIsInAGroupAndIsFoundInAnyLanguage(t *testing.T) {
	for _, demo := range []string{"dx3", "horror"} {
		g := playing(t, demo)
		for _, row := range menuRows(g.EnvOf(g.fightPage()), 0) {
			if !slices.Contains(menuGroups, row.group) {
				t.Errorf("%s is in no group", row.name)
			}
			for _, alias := range row.Aliases {
				g.keys("Space")
				p := g.picker()
				p.Paste(alias, ui.Env{})
				if !slices.Contains(p.Items[p.Current()].Aliases, alias) && !strings.EqualFold(ui.Plain(p.Items[p.Current()].Label), alias) {
					t.Errorf("%q finds %q", alias, ui.Plain(p.Items[p.Current()].Label))
				}
				g.Pop()
			}
		}
	}
}

func TestAGroupGoesBackToTheMenuAndClosesWithIt(t *testing.T) {
	g := playing(t, "dx3")
	g.keys("Space Up Up Up Up Up Enter Esc")
	g.sees("the rest")
	g.keys("Enter Enter")
	g.did("next")
	g.lacks("the rest")
}

func TestADoubledEnterDoesNotPassATurnUnnoticed(t *testing.T) {
	const warning = "Kit: the turn passed with nothing done"
	const dx3 = "{system: dx3, combatants: [{name: Kit, side: pc, initiative: 9}, {name: Wolf, initiative: 3}]}"
	const horror = "{system: horror, combatants: [{name: Kit, side: pc, dexterity: 30}, {name: Wolf, stamina: 3}]}"
	for name, tt := range map[string]struct {
		encounter, keys string
		warned          bool
	}{
		"doubled":                  {dx3, "Enter Enter Enter", true},
		"held down":                {dx3, "Enter Enter Enter Enter Enter", true},
		"after a move":             {dx3, "Enter m Right Enter Enter", false},
		"taken back":               {dx3, "Enter Enter Enter u", false},
		"in Infinite Horror":       {horror, ":fight Enter Enter", true},
		"after an action, in that": {horror, ":fight Enter d Enter", false},
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, tt.encounter)
			g.keys(tt.keys)
			if strings.Contains(g.screen(), warning) != tt.warned {
				t.Errorf("warned should be %v:\n%s", tt.warned, g.screen())
			}
			g.lacks("Wolf: the turn passed")
		})
	}
}

func TestALongNameKeepsItsNumber(t *testing.T) {
	for _, width := range []int{60, 80, 120} {
		g := playing(t, longNames)
		g.resize(width, 40)
		g.keys("Enter")
		for _, keys := range []string{"", "a Enter", "Esc Esc /"} {
			g.keys(keys)
			g.sees("…1", "…2", "…3")
		}
		g.keys("2 Enter -")
		if rows := strings.Split(g.screen(), "\n"); !strings.Contains(rows[len(rows)-1], "隊 2") {
			t.Errorf("the question does not say of whom it is asked:\n%s", g.screen())
		}
	}
}

func TestOddsAreNotRepeated(t *testing.T) {
	g := playing(t, longNames)
	g.resize(120, 40)
	g.keys("Enter a Enter")
	if n := strings.Count(g.screen(), "to hit"); n != 2 {
		t.Errorf("three like mooks and a friend have %d lines of odds:\n%s", n, g.screen())
	}
	odds := func(name, chance string) view.Message {
		return view.Say("label.aimed", view.Name(name), view.Text(chance))
	}
	got := text.English.Say(view.List(mergeOdds([]view.Message{odds("A", "5%"), odds("B", "5%"), odds("C", "9%")})...))
	if want := "A, B: 5%, C: 9%"; got != want {
		t.Errorf("the odds are %q, want %q", got, want)
	}
}

func TestAListOpensOnAPossibleChoiceAboveTheLine(t *testing.T) {
	for want, items := range [][]ui.Item{
		{{Barred: "too far"}, {Section: "friends"}},
		{{Barred: "too far"}, {}, {Section: "friends"}},
	} {
		if got := (&ui.Picker{Items: items}).Ready().Current(); got != want {
			t.Errorf("%v opens on row %d, want %d", items, got, want)
		}
	}
}

func TestQuickAddPlacesGroupsApart(t *testing.T) {
	g := playing(t, "{system: dx3, combatants: [{name: Rin, side: pc}]}")
	g.keys("A Boss_10_60 Enter Aide_9_30 Enter Guard_5_12_x2 Enter")
	g.send(tea.PasteMsg{Content: "Dog 7 9 x2\nSniper 8 20\n"})
	var places []int
	for _, c := range g.fightPage().view.board.Combatants {
		places = append(places, c.At.X)
	}
	if want := []int{0, 10, 10, 15, 15, 20, 20, 10}; !slices.Equal(places, want) {
		t.Errorf("they stand at %v, want %v", places, want)
	}
}

func TestACardsGuardValueIsAskedForOnce(t *testing.T) {
	g := playing(t, "{system: dx3, combatants: [{name: Rin, side: pc, initiative: 9}, {name: Imp, count: 3, max_hp: 30}, {name: Ogre, max_hp: 50}]}")
	g.enters(`set "Imp 3" guard 7`, "next", `attack "Imp 1", Ogre = 20`)
	g.keys("g")
	g.sees("Imp 1: guard ›")
	g.keys("x Enter")
	g.sees("✗", "Imp 1: guard ›")
	g.keys("Back 4 Enter g Enter")
	g.enters("damage = 10", "apply", "Rin: extra", `Rin: attack "Imp 2", "Imp 3", Ogre = 20`)
	g.keys("G")
	g.did("all: guard")
	g.enters("damage = 10", "apply")
	g.sees("24/30", "27/30", "30/50")
	g.lacks("20/30")
}
