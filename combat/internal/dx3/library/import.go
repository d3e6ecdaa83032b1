package library

import (
	"engage/combat/internal/doc"
	"engage/combat/view"
)

// Sift returns those of an import's powers that are worth keeping, and notes that name the others.
func (s Scope) Sift(powers []*doc.Node) (kept []*doc.Node, notes view.Problems) {
	var bare, repeated []string
	seen := map[string]bool{}
	for _, power := range powers {
		name := power.TextAt("name")
		whole := power.Clone()
		whole.Remove("aliases")
		switch faults := s.check(whole).Problems; {
		case !HasMechanics(power):
			bare = append(bare, name)
		case faults != nil:
			notes = append(notes, view.Problem{Message: view.Say("library.dropped", view.Text(name), faults[0].Message)})
		case seen[key(name)]:
			repeated = append(repeated, name)
		default:
			kept, seen[key(name)] = append(kept, power), true
		}
	}
	if repeated != nil {
		notes = append(notes, view.Problem{Message: view.Say("library.dropped_repeated", view.Texts(repeated))})
	}
	if bare != nil {
		notes = append(notes, view.Problem{Message: view.Say("library.dropped_bare", view.Texts(bare))})
	}
	return kept, notes
}
