package core

import (
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// groupWords are the groups that every fight has, as completion offers them.
var groupWords = []string{"pcs", "enemies", "all"}

// Several takes names and groups, separated by commas. A group means those of it who are on the scene
// and not dead (10.1).
func (c *Call) Several() []view.ID {
	return c.SeveralAmong(func(u Unit) bool { return u.Condition.Common().Alive() })
}

// SeveralAnywhere is Several, but a group includes those who are off the scene.
func (c *Call) SeveralAnywhere() []view.ID {
	return c.SeveralAmong(func(u Unit) bool { return u.Condition.Common().State != view.Dead })
}

// SeveralTargets is Several for an attack: a group means those of it who are up, but never the attacker.
func (c *Call) SeveralTargets(attacker view.ID) []view.ID {
	ids := c.SeveralAmong(func(u Unit) bool { return u.ID != attacker && u.Condition.Common().State == view.Up })
	c.refuseSplitName()
	return ids
}

// SeveralAmong is Several where a group means those of it who pass the test. Anyone may still be named.
func (c *Call) SeveralAmong(test func(Unit) bool) []view.ID {
	start, namedBefore := c.at, len(c.named)
	var ids, byName []view.ID
	grouped := false
	for more := true; more; more = c.Punct(",") {
		c.Expect(c.groupNames)
		members := c.group(test)
		if members == nil {
			id := c.Who()
			if slices.Contains(byName, id) {
				c.Fail("name.twice", c.Unit(id).Said())
			}
			members, byName = []view.ID{id}, append(byName, id)
		} else {
			grouped = true
		}
		for _, id := range members {
			c.admitName(id)
			if !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	if grouped {
		c.named = c.named[:namedBefore]
		c.spellOut(start, ids)
	}
	return ids
}

func (s *State) groupNames() []string {
	names := slices.Clone(groupWords)
	for _, u := range s.Units {
		if group := u.Sheet.Common().Group; group != "" && !slices.Contains(names, grammar.Quote(group)) {
			names = append(names, grammar.Quote(group))
		}
	}
	return names
}

// group takes the name of a group if one stands next, and returns its members who pass the test. A word that names exactly
// one combatant is not a group. A match in the script that was typed wins over one in the other Chinese script.
func (c *Call) group(test func(Unit) bool) (members []view.ID) {
	t := c.peek()
	if t.Kind != grammar.Word && t.Kind != grammar.Quotation || c.Named(t.Text).ID != 0 {
		return nil
	}
	names := c.Names()
	if len(namesLike(t.Text, names, asWritten)) == 1 {
		return nil
	}
	belongs := c.membership(t, asWritten, words.MatchListed)
	if belongs == nil && len(namesLike(t.Text, names, words.OneScript)) != 1 {
		belongs = c.membership(t, words.OneScript, words.Match)
	}
	if belongs == nil {
		return nil
	}
	c.at++
	if number := c.peek(); number.Kind == grammar.Word {
		whole := words.OneScript(words.Fold(t.Text + " " + number.Text))
		if i := slices.IndexFunc(c.Units, func(u Unit) bool { return words.OneScript(words.Fold(u.Name())) == whole }); i >= 0 {
			c.splitName = c.Units[i].Name()
		}
	}
	for _, u := range c.Units {
		if belongs(u) && test(u) {
			members = append(members, u.ID)
		}
	}
	if members == nil {
		c.Fail("group.empty", view.Text(t.Text))
	}
	return members
}

// membership returns the test for the group that t names, or nil if it names none.
func (s *State) membership(t grammar.Token, script func(string) string, match func(string, []view.Side) (view.Side, bool)) func(Unit) bool {
	typed := script(words.Key(t.Text))
	isMook := func(u Unit) bool {
		group := u.Sheet.Common().Group
		return group != "" && script(words.Key(group)) == typed
	}
	if slices.ContainsFunc(s.Units, isMook) {
		return isMook
	}
	if t.Kind != grammar.Word {
		return nil
	}
	if side, ok := match(t.Text, []view.Side{view.PC, view.Enemy, view.Ally}); ok {
		return func(u Unit) bool { return u.Side() == side }
	}
	if words.Means(t.Text, "all") {
		return func(Unit) bool { return true }
	}
	return nil
}

// spellOut puts the names of ids in the place of the arguments read since start, so that the save
// says who was meant.
func (c *Call) spellOut(start int, ids []view.ID) {
	var names []grammar.Token
	for i, id := range ids {
		if i > 0 {
			names = append(names, grammar.Token{Kind: grammar.Mark, Glued: true, Text: ","})
		}
		if c.isKnown {
			c.named = append(c.named, namedArg{start + len(names), id})
		}
		var name grammar.Token
		name.Spell(c.Unit(id).Name(), true)
		names = append(names, name)
	}
	c.cmd.Args, c.ownArgs = slices.Concat(c.cmd.Args[:start], names, c.cmd.Args[c.at:]), true
	c.at = start + len(names)
}

// refuseSplitName refuses a group's name followed by the number of one of its mooks, as in Crow 2 without quotes. Verbs
// that take an amount there do not call it, since the number may be the amount.
func (c *Call) refuseSplitName() {
	if c.splitName != "" {
		c.Fail("group.split_name", view.Text(grammar.InQuotes(c.splitName)))
	}
}
