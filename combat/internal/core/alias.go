package core

import (
	"slices"
	"strconv"

	"engage/combat/internal/words"
	"engage/combat/view"
)

// numberAliases numbers each visible alias that two combatants would otherwise share (10.5).
func (d *Draft) numberAliases() {
	for _, u := range d.Units {
		sheet := u.Sheet.Common()
		if sheet.Alias == "" || u.Hidden() || !d.aliasIsAmbiguous(u) {
			continue
		}
		next := 1
		for _, other := range d.Units {
			if s := other.Sheet.Common(); s.Alias == sheet.Alias {
				next = max(next, s.AliasNumber+1)
			}
		}
		for d.knownAs(sheet.Alias+" "+strconv.Itoa(next)) != 0 {
			next++
		}
		d.EditSheet(u.ID).Common().AliasNumber = next
	}
}

func (s *State) aliasIsAmbiguous(u Unit) bool {
	sheet := u.Sheet.Common()
	if sheet.AliasNumber != 0 {
		return false
	}
	alias := words.Fold(sheet.Alias)
	return slices.ContainsFunc(s.Units, func(other Unit) bool {
		o := other.Sheet.Common()
		return other.ID != u.ID && !other.Hidden() && (o.Alias == sheet.Alias || words.Fold(o.PublicName()) == alias)
	})
}

// logUnmasked tells the players a combatant's real name, when the GM clears an alias that they have seen.
func (d *Draft) logUnmasked(before Unit) {
	old, now := before.Sheet.Common(), d.Unit(before.ID)
	if old.Alias != "" && now.Sheet.Common().Alias == "" && !before.Hidden() {
		d.Log("log.unmasked", view.Text(old.PublicName()), now.Said())
	}
}
