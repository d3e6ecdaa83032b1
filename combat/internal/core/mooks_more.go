package core

import (
	"cmp"
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// MoreLine returns the command that adds n unhurt mooks like a combatant, in its place and its scene.
func MoreLine(s *State, like view.ID, n int) string {
	u := s.Unit(like)
	block := statBlock(s, u, false)
	block.Items = slices.DeleteFunc(block.Items, func(item *doc.Node) bool { return item.Key == "hp" || item.Key == "wounds" })
	block.Set("name", doc.Text(cmp.Or(u.Sheet.Common().Group, u.Name()))).Set("count", doc.Int(n))
	if len(s.Setup.Retired) > 0 {
		block.Set("new_numbers", doc.Text("true"))
	}
	return "add " + doc.Flow(block)
}
