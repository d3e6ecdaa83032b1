package combat

import (
	_ "embed"
	"slices"

	"engage/combat/internal/doc"
)

//go:embed demo/scenario.yaml
var demoScenario []byte

// DemoScenario returns the built-in scenario, which is for Double Cross. A party in the options plays it
// in place of its own PCs.
func DemoScenario(options Options) (Encounter, error) {
	src, err := parse(demoScenario)
	if err != nil {
		return Encounter{}, err
	}
	if options.Party.state != nil {
		src.root.Items = slices.DeleteFunc(src.root.Items, func(n *doc.Node) bool { return n.Key == "combatants" })
	}
	return open(src, ".", options)
}
