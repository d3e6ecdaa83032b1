package screen

import (
	"slices"

	"engage/combat/view"
)

// commonKeys are the fields that a long block shows even before they are set.
var commonKeys = []string{"timing", "level", "skill", "target", "range", "cost", "uses", "check", "dice", "attack", "when", "who", "until"}

// followingKeys are the fields whose value follows from others or from play, so it does not show that the GM set them.
var followingKeys = []string{"state", "turn", "hp"}

// arrange returns the indices of the fields at the end of a path as their level lists them, and how many
// of the last are folded away.
func (f form) arrange(path formPath) (order []int, folded int) {
	all, list := f.fields(), ""
	if len(path) > 0 && path[0] < len(all) {
		list = all[path[0]].Key
	}
	fields, _ := path.follow(all)
	first, folds := gameOf(f.Env).FirstFields[list]
	if !folds || len(path) > 2 {
		return rowOrder(fields, path)
	}
	var set, rest []int
	for i, field := range fields {
		switch {
		case slices.Contains(first, field.Key):
			order = append(order, i)
		case isSet(field) && !slices.Contains(followingKeys, field.Key):
			set = append(set, i)
		default:
			rest = append(rest, i)
		}
	}
	return slices.Concat(order, set, rest), len(rest)
}

// rowOrder returns the indices of the fields as a level lists them, and how many of the last are folded away. A
// long block shows those that are set, and then the common ones.
func rowOrder(fields []view.Field, path formPath) (order []int, folded int) {
	const short = 12
	var set, common, rest []int
	for i, field := range fields {
		switch {
		case len(path) == 0 || len(fields) <= short || isSet(field):
			set = append(set, i)
		case slices.Contains(commonKeys, field.Key):
			common = append(common, i)
		default:
			rest = append(rest, i)
		}
	}
	if len(path) != 2 { // only an item of a combatant's own list, such as a power, has enough to fold
		return slices.Concat(set, common, rest), 0
	}
	return slices.Concat(set, common, rest), len(rest)
}
