package screen

import "slices"

// shortBlock is the most fields that a block lists in their own order.
const shortBlock = 12

// commonKeys are the fields that a long block shows even before they are set.
var commonKeys = []string{"timing", "level", "skill", "target", "range", "cost", "uses", "check", "dice", "attack", "when", "who", "until"}

// followingKeys are the fields whose value follows from others or from play, so it does not show that the GM set them.
var followingKeys = []string{"state", "turn", "hp"}

// arrange returns the indices of the fields at the end of a path as their level lists them, and how many
// of the last are folded away. Where the game lists the first fields, those that are set follow them. Any other long
// block begins with those that are set, and then the common ones.
func (f form) arrange(path formPath) (order []int, folded int) {
	all, list := f.fields(), ""
	if len(path) > 0 && path[0] < len(all) {
		list = all[path[0]].Key
	}
	fields, _ := path.follow(all)
	first, isListed := gameOf(f.Env).FirstFields[list]
	isListed = isListed && len(path) <= 2
	var second, rest []int
	for i, field := range fields {
		isFirst, isSecond := len(path) == 0 || len(fields) <= shortBlock || isSet(field), slices.Contains(commonKeys, field.Key)
		if isListed {
			isFirst, isSecond = slices.Contains(first, field.Key), isSet(field) && !slices.Contains(followingKeys, field.Key)
		}
		switch {
		case isFirst:
			order = append(order, i)
		case isSecond:
			second = append(second, i)
		default:
			rest = append(rest, i)
		}
	}
	if isListed || len(path) == 2 { // otherwise only an item of a combatant's own list, such as a power, has enough to fold
		folded = len(rest)
	}
	return slices.Concat(order, second, rest), folded
}
