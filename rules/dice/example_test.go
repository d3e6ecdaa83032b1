package dice_test

import (
	"fmt"
	"log"

	"engage/rules/dice"
)

func Example() {
	e, err := dice.Parse("4dx+3>=20 sword")
	if err != nil {
		log.Fatal(err)
	}
	r, err := e.Read([]int{10, 10, 8, 5, 10, 9, 6})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e, e.Working(r), r.Total, e.Succeeds(r))
	// Output: 4DX+3>=20 10[10 10 8 5]+10[10 9]+6[6]+3 29 true
}

func ExampleDistribution_Beats() {
	attack := dice.Pool{Kind: dice.DX, Count: 2, Critical: 10}
	evasion := dice.Pool{Bonus: 9}
	fmt.Printf("%.0f%%\n", 100*attack.Odds().Beats(evasion.Odds()))
	// Output: 19%
}
