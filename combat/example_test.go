package combat_test

import (
	"fmt"
	"log"

	"engage/combat"
)

func Example() {
	encounter, err := combat.Read([]byte(`
system: dx3
combatants:
  - {name: Aoi, side: pc, sense: 4, weapons: [{name: Pistol, attack: 6, range: 20}]}
  - {name: Golem, max_hp: 30, armor: 3}
`), combat.Options{Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	now := encounter.Opening
	for _, line := range []string{"next", "move 40", "attack Golem = 25", "take", "damage = [5 6 7]", "apply"} {
		command, err := combat.Parse(line)
		if err == nil {
			now, _, err = combat.Apply(now, command)
		}
		if err != nil {
			fmt.Println("refused:", err)
		}
	}
	fmt.Println("now:", now.Board().Combatants[1].HP.Now)
	fmt.Println("at the opening:", encounter.Opening.Board().Combatants[1].HP.Now)
	// Output:
	// refused: 3.2 dx3.move.too_far(40, Aoi, 14)
	// now: 9
	// at the opening: 30
}
