package combat

import (
	_ "embed"
	"slices"

	"engage/combat/internal/doc"
)

//go:embed demo/scenario.yaml
var demoScenario string

// DemoScenario returns the built-in scenario, which is for Double Cross. A party in the options plays it
// in place of its own PCs, and enters together wherever they would have.
func DemoScenario(options Options) (Encounter, error) {
	in := ReadPaste(demoScenario)
	if in.err == nil && options.Party.state != nil {
		in.root.Items = slices.DeleteFunc(in.root.Items, func(n *doc.Node) bool { return n.Key == "combatants" })
		for _, scene := range in.root.Get("scenes").Items {
			if with := scene.Get("with"); with != nil && with.Text != "none" {
				scene.Set("with", doc.Text("all"))
			}
		}
	}
	return in.Open(options)
}
