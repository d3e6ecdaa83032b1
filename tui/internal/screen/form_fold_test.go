package screen

import "testing"

const oneMonster = `system: horror
combatants: [{name: Hound, strength: 4, hardness: 2, weapons: [{name: Bite, dispel: 1}]}]`

func TestTheFormFoldsRareFieldsAway(t *testing.T) {
	g := playing(t, oneMonster)
	g.keys("U")
	g.sees("strength", "weapons", "hardness", "more…")
	g.lacks("regeneration")
	g.keys("End Enter End")
	g.lacks("more…")
	g.sees("note")
}

func TestASearchFindsAFoldedField(t *testing.T) {
	g := playing(t, oneMonster)
	g.keys("U /")
	g.typeIn("weapons")
	g.keys("Enter Enter")
	g.sees("dispel", "more…")
	g.lacks("velocity")
	g.keys("/")
	g.typeIn("velocity")
	g.keys("Enter 3 Enter")
	g.did("set Hound weapons [{name: Bite, velocity: 3, dispel: 1}]")
}

func TestAFormFollowsFieldsThatComeAndGo(t *testing.T) {
	g := playing(t, cardTable)
	g.keys("U /body Enter 3 Enter /usual")
	g.lacks("▸ usual")
	g.keys("Back Back Back Back Back body Enter Back Enter /usual")
	g.sees("▸ usual")
}
