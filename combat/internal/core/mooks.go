package core

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Numbering holds the highest numbers that a group of mooks has been given.
type Numbering struct {
	Number int `json:"number,omitempty"` // in the GM's names
	Seen   int `json:"seen,omitempty"`   // in the players'
}

func (s *Sheet) numbering() Numbering {
	number, _ := strconv.Atoi(s.Name[strings.LastIndexByte(s.Name, ' ')+1:]) // a mook's name ends in its number
	return Numbering{number, s.Seen}
}

func (n Numbering) atLeast(other Numbering) Numbering {
	return Numbering{max(n.Number, other.Number), max(n.Seen, other.Seen)}
}

// retireNumbers remembers the numbers of a mook who is removed or renamed, so that they are not given out again.
func (d *Draft) retireNumbers(sheet *Sheet) {
	if sheet.Group == "" {
		return
	}
	retired := map[string]Numbering{}
	maps.Copy(retired, d.Setup.Retired)
	retired[sheet.Group] = retired[sheet.Group].atLeast(sheet.numbering())
	d.EditSetup().Retired = retired
}

// numbering returns the highest numbers that a group has ever had.
func (s *State) numbering(group string) Numbering {
	highest := s.Setup.Retired[group]
	for _, u := range s.Units {
		if sheet := u.Sheet.Common(); sheet.Group == group {
			highest = highest.atLeast(sheet.numbering())
		}
	}
	return highest
}

// nextName returns the first name of a group, with a number above after, that is not taken.
func nextName(group string, after int, taken map[string]bool) (name string, number int) {
	for n := after + 1; ; n++ {
		name = group + " " + strconv.Itoa(n)
		if !taken[words.Fold(name)] {
			return name, n
		}
	}
}

// numberForPlayers gives each mook that has just come into view the next number of its group. A mook under an alias gets
// none, because the gap in the numbers would reveal its group.
func (d *Draft) numberForPlayers() {
	for _, u := range d.Units {
		sheet := u.Sheet.Common()
		if sheet.Group == "" || sheet.Seen != 0 || sheet.Alias != "" || u.Hidden() {
			continue
		}
		next := d.numbering(sheet.Group).Seen + 1
		for d.knownAs(sheet.Group+" "+strconv.Itoa(next)) != 0 {
			next++
		}
		d.EditSheet(u.ID).Common().Seen = next
	}
	d.numberAliases()
}

// MoreLine returns the command that adds n unhurt mooks like a combatant, in its place and its scene.
func MoreLine(s *State, like view.ID, n int) string {
	u := s.Unit(like)
	block := statBlock(s, u, false)
	block.Remove("hp", "wounds")
	block.Set("name", doc.Text(cmp.Or(u.Sheet.Common().Group, u.Name()))).Set("count", doc.Int(n))
	return "add " + doc.Flow(block)
}

// reusedNumbers reports whether a step gave a new mook a number below its group's highest, as earlier releases did.
// The commands after it name that mook by this number.
func reusedNumbers(before, after *State) bool {
	return slices.ContainsFunc(after.Units, func(u Unit) bool {
		sheet := u.Sheet.Common()
		return !before.Has(u.ID) && sheet.Group != "" && sheet.numbering().Number <= before.numbering(sheet.Group).Number
	})
}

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
