package screen

import "testing"

const horrorCards = `
system: horror
combatants:
  - {name: Kit, side: pc, health: 8, initiative: 7}
  - {name: Thug, count: 3, at: 10, dexterity: 4, armor: 9, health: 20, skills: {stealth: 2}, sneaking: true}`

// fightingCards starts the fight on Kit's turn.
func fightingCards(t *testing.T, commands string) *gm {
	t.Helper()
	g := playing(t, horrorCards)
	g.keys(commands + " :fight_together_=_10,_1 Enter")
	return g
}

func TestAnAnnouncedInitiativeIsTheTotal(t *testing.T) {
	for typed, want := range map[string]int{"15": 15, "１５": 15, "[8]": 15, "1d1+14": 15, "1d1": 8} {
		g := playing(t, horrorCards)
		g.keys("r End Enter Enter")
		g.sees("Type the whole initiative", "adds nothing")
		g.keys(typed + " Enter")
		all := g.fightPage().view.board.Combatants
		if all[0].Initiative != want {
			t.Errorf("%s gave initiative %d, want %d", typed, all[0].Initiative, want)
		}
		g.did("fight together = ")
	}
}

func TestMooksWhoJoinCanShareARoll(t *testing.T) {
	g := fightingCards(t, "")
	g.keys("A")
	g.sees("whole initiative")
	g.keys("Dog_?_5_x3 Enter Esc T")
	g.sees("one roll for Dog ×3")
	g.keys("12 Enter")
	g.did(`"Dog 1": initiative together = total 12`)
}

func TestACardsPromptSaysWhoHalves(t *testing.T) {
	g := fightingCards(t, `:locate_Kit_"Thug_2"_vague Enter`)
	g.keys("a Enter Enter")
	g.sees("the player halves", "armor -9", "already halved", "ww N")
	g.lacks("ww -")
	g.straight()
	g.keys("x Enter")
	g.lacks("dx")
	g.keys("Back ww_6 Enter")
	g.did(`Kit: attack "Thug 2" lethal = unhalved `)
}

func TestASheetsPromptSaysThatTheTrackerHalves(t *testing.T) {
	g := fightingCards(t, `:locate_Kit_"Thug_2"_vague Enter :set_Kit_firearms_1 Enter :place_Kit_9 Enter`)
	g.keys("a 4")
	g.sees("on the dice alone", "Then the tracker applies", "halved", "a chance")
	g.lacks("ww ")
}

func TestAnUnlocatedEnemyIsNeverTheDefaultTarget(t *testing.T) {
	g := fightingCards(t, "")
	g.keys("a Enter")
	g.sees("Guessed place")
	g = fightingCards(t, `:set_Kit_powers_[{name:_Hex,_dice:_5}] Enter`)
	g.keys("p Enter")
	g.sees("has located no opponent")
}

func TestTheScreenKeepsACardACard(t *testing.T) {
	g := playing(t, horrorCards)
	g.keys("U /perception Enter 4 Enter")
	g.did("set Kit as card perception")
	g.keys("Esc Esc A Rin_5_8 Enter Esc :set_Rin_perception_4 Enter")
	for _, c := range g.fightPage().view.board.Combatants {
		if want := c.Name == "Kit" || c.Name == "Rin"; c.Card != want {
			t.Errorf("%s is a card: %v, want %v", c.Name, c.Card, want)
		}
	}
}

func TestScanningTheRoomIsTheFirstChoice(t *testing.T) {
	g := playing(t, horrorCards)
	g.within(4, "f 3 Enter Enter")
	g.did("Kit: search = 3, [")
}

func TestInvisibilityTakesTwoKeys(t *testing.T) {
	g := playing(t, horrorCards)
	g.within(2, "J Enter")
	g.did("invisible Kit")
	g.within(2, "J Enter")
	g.did("invisible Kit off")
	g.keys("J Down Enter Down Enter Down Enter")
	g.did("invisible Kit tech C")
}

func TestABurstShowsEveryoneCaughtAndTheDiceOnASmallScreen(t *testing.T) {
	g := playing(t, `system: horror
combatants:
  - {name: Mara, side: pc, at: 0, dexterity: 9, skills: {firearms: 5}, weapons: [{name: Carbine, skill: firearms, damage: 4, range: 30, burst: true}]}
  - {name: Drowned Guard, at: 12}
  - {name: Cistern Hound, at: 13}
  - {name: Night Watchman, at: 13, armor: 3}
  - {name: Lock Keeper, at: 14, armor: 3}`)
	g.keys(":fight_=_30,_1,_1,_1,_1 Enter G Enter")
	g.sees("ww 18 at Drowned Guard, Cistern Hound", "ww 15 at Night Watchman, Lock Keeper")
	g.sees("successes, at …") // the sum is cut, and says so
}

func TestStartingAFightAsksWhoOpensItOnlyIfSomeoneCouldSurprise(t *testing.T) {
	g := playing(t, "system: horror\ncombatants: [{name: Kit, side: pc, health: 8, initiative: 7}, {name: Thug, at: 10, dexterity: 4}]")
	g.keys("r")
	g.sees("Type the whole initiative")
	g.keys("15 Enter")
	g.did("fight = total 15")

	g = playing(t, horrorCards)
	g.keys("r")
	g.sees("Who opens hostilities", "no surprise")
}
