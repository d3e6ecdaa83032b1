package screen

import "testing"

const gifted = `
system: dx3
combatants:
  - name: Aya
    side: pc
    initiative: 9
    lois: 1
    powers:
      - {name: Calm, timing: major, critical: -2}
      - {name: Stride, timing: minor, then: [{who: self, move: combat, unhindered: true}]}
      - {name: Answer, timing: reaction, skill: melee, attack: 9, counter: true}
      - {name: Cheer, timing: auto, grants: {armor: 1}, cost: 1}
  - name: Wolf
    at: 0
    initiative: 3
    powers: [{name: Rush, timing: initiative, extra_turn: true}]
`

func TestPowersByKeys(t *testing.T) {
	for name, c := range map[string]struct{ keys, want string }{
		"a hint's key does what the hint says": {"Enter p Enter", "Wolf: use Rush on Wolf"},
		"a move in the minor action":           {"Enter Enter p j Enter - 6 Enter", "Aya: use Stride to -6"},
		"a counter":                            {"Enter Enter Enter a Enter 9 Enter V 2 0 Enter", "Aya: counter with Answer = 20"},
	} {
		t.Run(name, func(t *testing.T) {
			g := playing(t, gifted)
			g.keys(c.keys)
			g.did(c.want)
		})
	}
}

func TestAnAmountByKeys(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - name: Aya
    side: pc
    initiative: 9
    powers:
      - {name: Pyre, timing: minor, target: self, amount: 5, hp_cost: X, grants: {attack: X}}
  - {name: Wolf, initiative: 3}
`)
	g.keys("Enter p Enter 3 Enter")
	g.did("Aya: use Pyre amount 3")
}

func TestAPowerWhoseConditionFailsIsNotOffered(t *testing.T) {
	g := playing(t, `
system: dx3
combatants:
  - name: Aya
    side: pc
    initiative: 9
    powers:
      - {name: Rage, timing: minor, target: self, grants: {attack: 9}, requires: {self: berserk}}
      - {name: Poise, timing: minor, target: self, grants: {attack: 1}, requires: {self: -berserk}}
  - {name: Wolf, initiative: 3}
`)
	g.keys("Enter p Enter")
	g.did("Aya: use Poise")
}
