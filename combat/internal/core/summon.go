package core

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// TryBlock reports the faults of a stat block that is to join a fight later.
func TryBlock(game *Game, r *schema.Reader, block *doc.Node) {
	(&State{Game: game, Setup: &Setup{}, Flow: game.NewFlow()}).Draft().readBlock(r, block)
}

// Summon adds a stat block on a summoner's side and at its place, as having acted. A name that is
// taken gets a number.
func (c *Call) Summon(block *doc.Node, summoner view.ID) {
	name := block.Get("name").Text
	if block.Get("count") == nil && slices.ContainsFunc(c.Units, func(u Unit) bool {
		return words.Same(u.Name(), name) || u.Sheet.Common().Group == name
	}) {
		block.Set("count", doc.Int(1))
	}
	var r schema.Reader
	entries := c.readEntries(&r, []*doc.Node{block})
	c.reject(r.StrictErr())
	master := c.Unit(summoner)
	for _, e := range entries {
		sheet, condition := e.Sheet.Common(), e.Condition.Common()
		sheet.Side, sheet.Secret, sheet.Summoned = master.Side(), sheet.Secret || master.Hidden(), true
		condition.At, condition.Turn = master.Condition.Common().At, view.Acted
	}
	r.Warnings = nil // they were given when the summoner was read
	ids := c.enrol(&r, entries)
	c.reject(r.StrictErr())
	for _, id := range ids {
		c.Log("log.summoned", master.Said(), c.Unit(id).Said())
	}
}
