package power

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Choosable is the kind of thing that the user of a power names for one of its outcomes (8.19).
type Choosable string

// What can be chosen. The first three limit a grant, a power gets a use back, statuses are cured, and a target
// stays in the pending attack.
const (
	ChooseWeapon Choosable = "weapon"
	ChooseSkill  Choosable = "skill"
	ChooseStat   Choosable = "stat"
	ChoosePower  Choosable = "power"
	ChooseStatus Choosable = "status"
	ChooseTarget Choosable = "target"
)

var choosables = []Choosable{ChooseWeapon, ChooseSkill, ChooseStat, ChoosePower, ChooseStatus, ChooseTarget}

// Valid reports whether a save may hold the kind.
func (c Choosable) Valid() bool { return c == "" || slices.Contains(choosables, c) }

// Said words what is chosen, and to what end.
func (c Choosable) Said() view.Message { return view.Term("dx3.chosen", c) }

func (c Choosable) limitsGrant() bool {
	return c == ChooseWeapon || c == ChooseSkill || c == ChooseStat
}

// WithChosen returns the outcome as if its file had named what was chosen.
func (o *Outcome) WithChosen(names []string) Outcome {
	own := *o
	own.Choose = ""
	switch {
	case o.Choose == ChoosePower:
		own.Restores = slices.Concat(o.Restores, names)
	case o.Choose == ChooseStatus:
		own.Cures = nil
		for _, name := range names {
			status := Word{Name: name}.Status()
			own.Cures = append(own.Cures, Infliction{Name: status.Name, Marker: status.Marker})
		}
	case o.Choose.limitsGrant() && o.Grants != nil:
		own.Grants = new(*o.Grants)
		for _, word := range names {
			if o.Choose == ChooseWeapon {
				word = core.TagMark + words.Fold(word)
			}
			own.Grants.Only = append(slices.Clip(own.Grants.Only), word)
		}
	}
	return own
}
