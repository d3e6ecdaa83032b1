package screen

import (
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
)

const cardTable = `
system: dx3
combatants:
  - {name: Rin, side: pc, initiative: 12, max_hp: 27, erosion: 50, at: 0}
  - {name: Imp, count: 10, initiative: 2, max_hp: 40, at: 5}
  - {name: Ogre, initiative: 1, max_hp: 90, at: 5}`

func (g *gm) cardsAre(erosion, impHP, ogreHP int) {
	g.Helper()
	all := g.fightPage().view.board.Combatants
	if got := all[0].Erosion.Rate; got != erosion {
		g.Errorf("erosion is %d, want %d:\n%s", got, erosion, g.screen())
	}
	for _, c := range all[1:] {
		if want := map[bool]int{true: ogreHP, false: impHP}[c.Name == "Ogre"]; c.HP.Now != want {
			g.Fatalf("%s has %d HP, want %d:\n%s", c.Name, c.HP.Now, want, g.screen())
		}
	}
}

func TestAnAreaAttackOnTenMooksTakesTwelveKeys(t *testing.T) {
	g := playing(t, cardTable)
	g.keys("Enter")
	g.within(12, "a g 25 Tab 4 Enter N 11 Enter Enter")
	g.cardsAre(54, 29, 90)

	g.keys(":Rin:_extra Enter a g 99 Enter D 1dx Enter 11 Enter Enter")
	g.cardsAre(58, 18, 90)
	g.keys(":Rin:_extra Enter")
	g.within(12, "a g 99 Enter D Enter 11 Enter Enter")
	g.cardsAre(62, 7, 90)
}

func TestACardsAttackWithItsCostTakesTenKeys(t *testing.T) {
	g := playing(t, strings.Replace(cardTable, "max_hp: 90, at: 5", "max_hp: 90, at: 1", 1))
	g.keys("Enter")
	g.within(11, "a 25 Tab 4 Enter t 31 Enter Enter") // a new cost is two keys more
	g.cardsAre(54, 40, 59)
	g.keys(":Rin:_extra Enter")
	g.within(10, "a 25 Enter t 31 Enter Enter")
	g.cardsAre(58, 40, 28)
}

func TestAListTicksAnEngagementAndShowsHP(t *testing.T) {
	g := playing(t, cardTable)
	g.keys("Enter a")
	g.sees("HP 40/40", "g group", "e engagement")
	g.keys("e g Space Space 9 Enter")
	g.did(`Rin: attack "Imp 1", "Imp 2", Ogre = 9`)
}

func TestABadCostLosesNothing(t *testing.T) {
	g := playing(t, cardTable)
	g.keys("Enter a 25 Tab x Enter")
	g.sees("is no cost")
	g.keys("３ Enter")
	g.did(`Rin: attack "Imp 1" cost 3 = 25`)
}

func TestACardsLabelsAreOfferedWithTheirCosts(t *testing.T) {
	g := playing(t, cardTable)
	g.keys("Enter p Veil Enter 2 Enter p Down Enter Haste Enter 5 Enter p")
	g.sees("Veil", "cost 2", "Haste", "cost 5")
	g.keys("Down Enter Enter")
	g.did("Rin: use Veil cost 2")
	g.cardsAre(59, 40, 90)

	g.keys(":attack_Ogre_with_Arrow_cost_3_=_20 Enter :cancel Enter :Rin:_extra Enter a Enter 18 Enter")
	g.did(`Rin: attack "Imp 1" with Arrow cost 3 = 18`)
}

func TestQuickAddTakesLois(t *testing.T) {
	g := playing(t, string(view.DX3))
	g.keys("A Mio_5_24_64_3")
	g.sees("Lois 3")
	g.keys("Enter")
	g.did("add Mio side=enemy initiative=5 max_hp=24 erosion=64 lois=3")
}

func TestACardsHabitsOutliveARestart(t *testing.T) {
	g := playing(t, cardTable)
	g.keys(`Enter :attack_Imp_with_Arrow_cost_3_=_99 Enter D 2dx+1 Enter :cancel Enter`)
	path := g.fight().Path()
	g.PopAll()
	fight, err := combat.Resume(path)
	g.noError(err)
	g = sit(t, settings.Settings{})
	g.play(fight, nil)
	g.keys(":Rin:_extra Enter a Enter 99 Enter")
	g.did(`Rin: attack "Imp 1" with Arrow cost 3 = 99`)
	g.keys("Enter")
	g.sees("› 2dx+1")
}

func TestAnAttackGetsItsFirstLabelByKeys(t *testing.T) {
	for name, keys := range map[string]string{
		"before the targets": "Up Enter Arrow Enter Enter",
		"ticked with them":   "Space Up Up Space Enter Arrow Enter",
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, cardTable)
			g.keys("Enter a " + keys + " 18 Enter")
			g.did(`Rin: attack "Imp 1" with Arrow = 18`)
			g.keys(":cancel Enter :Rin:_extra Enter a Up")
			g.lacks("name this attack")
			g.keys("Enter")
			g.sees("Rin attacks with", "▸ Arrow")
		})
	}
}

func TestACardKeepsItsHabitsWhenRenamed(t *testing.T) {
	g := playing(t, cardTable)
	g.keys(`Enter :attack_Imp_with_Arrow_cost_3_=_99 Enter D 2dx+1 Enter :cancel Enter`)
	g.enters("set Rin name Ren", `set "Imp 1" name Chief`, "Ren: extra")
	g.keys("a Space Enter Enter 99 Enter")
	g.did("Ren: attack Chief with Arrow cost 3 = 99")
	g.keys("Enter")
	g.sees("Chief: dodge › 2dx+1")

	g.keys("Esc")
	g.enters("cancel", "add Rin side=pc", "Rin: extra")
	g.keys("a Enter")
	g.sees("Rin: attack score (cost 0)")
	g.keys("99 Enter")
	g.enters("cancel", "Ren: extra", `Ren: attack "Imp 2" = 99`)
	g.keys("Enter")
	g.sees("Imp 2: dodge › 2dx+1")
}

func TestAGuardSaysThatItAsksForErosion(t *testing.T) {
	g := playing(t, cardTable)
	g.enters("Ogre: extra", "Ogre: attack Rin = 15")
	g.keys("g Enter")
	g.sees("guard: type only the erosion that it adds", "Rin: erosion cost › 0")
}
