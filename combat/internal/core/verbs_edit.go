package core

import (
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

func (u Unit) clone() Unit { return Unit{u.ID, u.Sheet.Clone(), u.Condition.Clone()} }

// edit makes a GM's edit to a combatant, and lets the game update whatever depends on it.
func (d *Draft) edit(id view.ID, change func(u *Unit)) {
	before, habitKey := d.Unit(id), d.habitKey(id)
	after := before.clone()
	change(&after)
	if after.Name() != before.Name() {
		d.retireNumbers(before.Sheet.Common())
		after.Sheet.Common().Group, after.Sheet.Common().Seen = "", 0
	}
	if sheet := after.Sheet.Common(); sheet.Alias != before.Sheet.Common().Alias {
		sheet.AliasNumber = 0
	}
	d.replace(after)
	d.carryHabits(id, habitKey)
	d.meetIfLocated(id)
	d.numberForPlayers()
	d.logUnmasked(before)
	switch {
	case before.Hidden() && !after.Hidden():
		d.Log("log.revealed", after.Said())
	case !before.Hidden() && after.Hidden():
		d.LogGM("log.concealed", after.Said())
	}
	d.Game.Edited(d, id, before)
}

func add(c *Call) Effect {
	block := doc.NewMap()
	if c.peek().Kind == grammar.Block {
		block = c.value(1)
	} else {
		block.Set("name", doc.Text(c.Label()))
	}
	fields := c.Game.Fields
	c.Expect(func() []string { return strings.Fields(strings.Join(fields.Keys(), "= ") + "=") })
	for c.More() {
		key := c.Compound()
		if !c.Punct("=") {
			c.Fail("syntax.field_value", view.Text(key))
		}
		path, length := c.fieldPath(key), c.glued()
		if slices.Equal(path, []string{"skills"}) { // they are typed with spaces between them
			length = max(length, c.untilField())
		}
		c.put(block, path, c.value(length))
	}
	var r schema.Reader
	entries := c.readEntries(&r, []*doc.Node{block})
	c.reject(r.StrictErr())
	return func() {
		ids := c.enrol(&r, entries)
		c.reject(r.StrictErr())
		all, known := c.SaidAll(ids)
		if !known.IsZero() {
			known = view.Say("log.added", known)
		}
		c.LogBoth(view.Say("log.added", all), known)
	}
}

// untilField counts the arguments before the next FIELD=VALUE.
func (c *Call) untilField() int {
	rest := c.cmd.Args[c.at:]
	n := slices.IndexFunc(rest, func(t grammar.Token) bool { return t.Is("=") })
	if n < 0 {
		return len(rest)
	}
	for n > 0 && rest[n].Glued {
		n--
	}
	return n
}

// fieldPath reads a field's name, or a path into one such as weapons.Sword.attack. A skill's name
// alone stands for the skill.
func (c *Call) fieldPath(typed string) []string {
	fields := c.Game.Fields
	path := strings.Split(strings.ReplaceAll(typed, "．", "."), ".")
	if f, ok := fields.Find(path[0]); ok {
		path[0] = f.Shape.Key
		return path
	}
	skills, _ := fields.Find("skills")
	family, _ := CutStatus(typed)
	if !words.Means(family, skills.Shape.Choices...) {
		c.Fail("file.unknown_key", schema.Unknown(path[0], fields.Keys()))
	}
	return []string{"skills", typed}
}

// put writes value at a path under n. It finds an item of a list by the item's name.
func (c *Call) put(n *doc.Node, path []string, value *doc.Node) {
	keys := itemKeys(n)
	key, _ := words.Match(path[0], keys)
	i := slices.Index(keys, key)
	switch {
	case n.Kind == doc.Scalar && n.Text != "", n.Kind == doc.List && key == "":
		c.Fail("file.unknown_key", schema.Unknown(path[0], keys))
	case key == "":
		n.Kind, i, n.Items = doc.Map, len(n.Items), append(n.Items, &doc.Node{Key: path[0]})
	}
	if len(path) > 1 {
		c.put(n.Items[i], path[1:], value)
		return
	}
	value.Key = n.Items[i].Key
	n.Items[i] = value
}

// itemKeys returns what a path calls each item of n.
func itemKeys(n *doc.Node) (keys []string) {
	for _, item := range n.Items {
		if name := item.Get("name"); n.Kind == doc.List && name != nil {
			keys = append(keys, name.Text)
		} else {
			keys = append(keys, item.Key)
		}
	}
	return keys
}

// itemAt returns the value at a path under n, or nil.
func itemAt(n *doc.Node, path []string) *doc.Node {
	if n == nil || len(path) == 0 {
		return n
	}
	keys := itemKeys(n)
	key, found := words.Match(path[0], keys)
	if !found {
		return nil
	}
	return itemAt(n.Items[slices.Index(keys, key)], path[1:])
}

func set(c *Call) Effect {
	ids := c.SeveralAnywhere()
	c.refuseSplitName()
	asCard := c.readAsCard()
	fields := c.Game.Fields
	c.Expect(fields.Keys)
	path := c.fieldPath(c.Compound())
	field, _ := fields.Find(path[0])
	c.Expect(func() []string { return field.Shape.Choices })
	value := c.withAmendment(ids, c.value(len(c.cmd.Args)-c.at), func(u Unit) *doc.Node { return itemAt(field.Write(&u), path[1:]) })
	for _, id := range ids {
		c.withField(&schema.Reader{}, id, path, value)
	}
	return func() {
		for _, id := range ids {
			var r schema.Reader
			u := c.withField(&r, id, path, value) // afresh, since an edit to one can change the next
			if name := view.Text(strings.Join(path, ".")); value.Kind == doc.Scalar && value.Text != "" {
				c.LogGM("log.set", c.Unit(id).Said(), name, view.Text(value.Text))
			} else {
				c.LogGM("log.changed", c.Unit(id).Said(), name)
			}
			if asCard {
				c.Game.KeepCard(u)
				c.LogGM("wanted.log_stays_card", u.Said())
			}
			c.logWarnings(&r)
			c.edit(id, func(old *Unit) { *old = u })
		}
	}
}

// withField returns a checked copy of a combatant, with value at path.
func (c *Call) withField(r *schema.Reader, id view.ID, path []string, value *doc.Node) Unit {
	field, _ := c.Game.Fields.Find(path[0])
	u := c.Unit(id).clone()
	block := doc.NewMap().Set(path[0], field.Write(&u))
	c.put(block, path, value)
	switch value := block.Get(path[0]); path[0] {
	case "count", "new_numbers", "sheet":
		c.Fail("edit.not_settable", view.Text(path[0]))
	case "statuses":
		u.Condition.Common().Statuses = append(c.readStatuses(r, value), u.Condition.Common().managedStatuses()...)
	default:
		field.Read(r, value, &u)
	}
	c.checkEdited(r, block, u)
	return u
}

func (c *Call) checkEdited(r *schema.Reader, block *doc.Node, u Unit) {
	c.reject(r.StrictErr())
	if u.Name() == "" {
		c.Fail("file.no_name")
	}
	for _, other := range c.Units {
		if other.ID != u.ID && words.Same(other.Name(), u.Name()) {
			c.Fail("name.taken", view.Text(u.Name()))
		}
	}
	c.Game.Check(r, c.Game, block, u)
	c.doubt(r, block, u)
	c.reject(r.StrictErr())
}

func reload(c *Call) Effect {
	old := c.Unit(c.Who())
	if c.More() && c.peek().Kind != grammar.Block {
		c.Fail("edit.reload_file")
	}
	block := c.value(min(1, len(c.cmd.Args)-c.at))
	fields := c.Game.Fields
	// The name and the condition stay, whatever the block says of them.
	block.Items = slices.DeleteFunc(block.Items, func(item *doc.Node) bool {
		f, known := fields.Find(item.Key)
		return known && (f.Condition || f.Shape.Key == "name")
	})
	u := c.Game.NewUnit()
	*u.Sheet.Common() = *old.Sheet.Common()
	var r schema.Reader
	fields.Read(&r, block, &u)
	u.ID, u.Condition = old.ID, old.Condition.Clone()
	c.checkEdited(&r, block, u)
	return func() {
		c.LogGM("log.reloaded", old.Said())
		c.logWarnings(&r)
		c.edit(old.ID, func(unit *Unit) { *unit = u })
	}
}

func option(c *Call) Effect {
	options := liveOptions(c.Game)
	field, _ := options.Find(OneOf(c, options.Keys()...))
	c.Expect(func() []string { return field.Shape.Choices })
	value := c.value(len(c.cmd.Args) - c.at)
	var r schema.Reader
	field.Read(&r, value, c.Before().Draft())
	c.reject(r.StrictErr())
	return func() {
		field.Read(&r, value, c.Draft)
		c.LogGM("log.option", view.Term("field", field.Shape.Key), view.Text(value.Text))
	}
}

// SetLine writes the command that sets a field, from a form or a guide. It keeps a card a card, because
// one number that the GM happens to know is not the whole sheet.
func SetLine(s *State, id view.ID, key, value string) string {
	u := s.Unit(id)
	start, rest := "set "+grammar.Quote(u.Name())+" ", grammar.Quote(key)+" "+value
	if s.Game.KeepCard == nil || !u.Sheet.IsCard() || key == "card" {
		return start + rest
	}
	if cmd, refusal := grammar.Parse(start + rest); refusal == nil {
		if after, refusal := new(Scratch).Apply(s, cmd); refusal == nil && !after.Unit(id).Sheet.IsCard() {
			return start + "as card " + rest
		}
	}
	return start + rest
}

// readAsCard takes "as card", in a game whose sheets can be kept so.
func (c *Call) readAsCard() bool {
	if c.Game.KeepCard == nil || !c.Keyword("as") {
		return false
	}
	OneOf(c, "card")
	return true
}
