package forecast

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A number is a place in a stat block, as a file would hold it, or several places that move together.
type number struct {
	who   subject
	label view.Message
	path  []string    // to the first place, from a field of the stat block
	block *doc.Node   // that field's value
	nodes []*doc.Node // within block; none if the stat block leaves the number out
}

// attackPlaces says where the strength of an attack is written, in either game. The first that is there counts.
var attackPlaces = []struct{ list, key string }{{"powers", "attack"}, {"weapons", "attack"}, {"weapons", "damage"}, {"powers", "dice"}}

// findNumber reads a field, a path into one, a skill, ITEM.FIELD, or a field of the weapons or powers.
func (who subject) findNumber(typed string) (number, error) {
	fields := who.Game.Fields
	if f, ok := fields.Find(typed); ok {
		return who.within(f, nil)
	}
	if _, ok := words.Match(typed, []string{"attack"}); ok {
		for _, place := range attackPlaces {
			if n := who.inEachItem(place.list, place.key); n.nodes != nil {
				return n, who.alike(place.list)
			}
		}
		return number{}, &view.Refusal{Message: view.Say("tune.no_attack", view.Text(who.name))}
	}
	skills, _ := fields.Find("skills")
	family, _ := core.CutStatus(typed)
	if _, ok := words.Match(family, skills.Shape.Choices); ok {
		return who.within(skills, []string{typed})
	}
	for _, list := range []string{"powers", "weapons"} {
		if n := who.inEachItem(list, typed); n.nodes != nil {
			return n, who.alike(list)
		}
	}
	return who.findPath(typed)
}

func (who subject) findPath(typed string) (number, error) {
	fields := who.Game.Fields
	lists, rest := fields, typed
	if all := cuts(typed); all != nil {
		first := all[len(all)-1]
		if f, ok := fields.Find(first.head); ok && f.Shape.Kind != view.ListField {
			return who.within(f, strings.Split(first.tail, "."))
		} else if ok {
			lists, rest = schema.Fields[core.Unit]{f}, first.tail
		}
	}
	known := []string{"count", "attack"}
	for _, f := range lists {
		if isNumeric(f.Shape) {
			known = append(known, f.Shape.Key)
		}
		for _, name := range itemNames(f.Write(&who.members[0])) {
			known = append(known, name+".…")
			for _, cut := range cuts(rest) {
				if words.OneScript(words.Key(cut.head)) == words.OneScript(words.Key(name)) {
					return who.within(f, append([]string{name}, strings.Split(cut.tail, ".")...))
				}
			}
		}
	}
	return number{}, &view.Refusal{Message: view.Say("file.unknown_key", schema.Unknown(typed, known))}
}

func itemNames(list *doc.Node) (names []string) {
	if list == nil || list.Kind != doc.List {
		return nil
	}
	for _, item := range list.Items {
		if name := item.Get("name"); name != nil {
			names = append(names, name.Text)
		}
	}
	return names
}

// isNumeric reports whether a field can be a plain number. One that takes formulas too shows some as examples.
func isNumeric(f view.Field) bool {
	if f.Kind == view.NumberField {
		return true
	}
	return f.Key != "at" && f.Key != "facing" && f.Kind != view.ChoiceField && slices.ContainsFunc(f.Choices, func(example string) bool {
		_, err := strconv.Atoi(example)
		return err == nil
	})
}

func keysOf(shapes []view.Field) (keys []string) {
	for _, shape := range shapes {
		keys = append(keys, shape.Key)
	}
	return keys
}

// within returns the number at a path in a field. What the path leads to is checked here as far as the field's
// shape tells, and for the rest by the set command.
func (who subject) within(f schema.Field[core.Unit], path []string) (number, error) {
	n := number{who: who, label: view.Term("field", f.Shape.Key), path: []string{f.Shape.Key}, block: f.Write(&who.members[0])}
	node, numeric, shapes := n.block, isNumeric(f.Shape), f.Shape.Fields
	if f.Shape.Kind == view.ListField && path != nil {
		node = node.Items[slices.Index(itemNames(node), path[0])]
		n.path, path = append(n.path, path[0]), path[1:]
	}
	for _, typed := range path {
		key := typed
		numeric, n.label = true, view.Text(typed)
		if shapes != nil {
			keys := keysOf(shapes)
			key, _ = words.Match(typed, keys)
			if key == "" {
				return n, &view.Refusal{Message: view.Say("file.unknown_key", schema.Unknown(typed, keys))}
			}
			shape := shapes[slices.Index(keys, key)]
			numeric, shapes, n.label = isNumeric(shape), shape.Fields, view.Term("field", key)
		} else if listed, ok := words.Match(typed, f.Shape.Choices); ok {
			key = listed
		}
		n.path = append(n.path, key)
		if node != nil {
			node = node.Get(key)
		}
	}
	if f.Shape.Kind == view.ListField && len(n.path) > 1 {
		n.label = view.Say("forecast.whose", view.Text(n.path[1]), n.label)
	}
	if !numeric || node != nil && !isWhole(node) {
		return n, &view.Refusal{Message: view.Say("tune.not_whole", who.label(n.label))}
	}
	if f.Shape.Kind == view.ListField && len(n.path) == 3 {
		return n.inItem(node)
	}
	if node != nil {
		n.nodes = []*doc.Node{node}
	}
	return n, nil
}

// inItem completes a number that is a field of one weapon or power.
func (n number) inItem(node *doc.Node) (number, error) {
	item := n.block.Items[slices.Index(itemNames(n.block), n.path[1])]
	if node == nil {
		item.Set(n.path[2], doc.Int(0))
	}
	n.nodes = withBands(item, n.path[2])
	return n, n.who.alike(n.path[0])
}

func isWhole(n *doc.Node) bool {
	_, err := strconv.Atoi(n.Text)
	return err == nil
}

func valueOf(n *doc.Node) int {
	value, _ := words.Number(n.Text)
	return value
}

// withBands returns an item's whole number under a key, and those that take its place at high erosion.
func withBands(item *doc.Node, key string) (nodes []*doc.Node) {
	blocks := []*doc.Node{item}
	if bands := item.Get("bands"); bands != nil {
		blocks = append(blocks, bands.Items...)
	}
	for _, block := range blocks {
		if node := block.Get(key); node != nil && isWhole(node) {
			nodes = append(nodes, node)
		}
	}
	return nodes
}

// inEachItem returns a field of all the weapons or powers that have it. The highest stands for them all.
func (who subject) inEachItem(list, typed string) number {
	f, _ := who.Game.Fields.Find(list)
	key, known := words.Match(typed, keysOf(f.Shape.Fields))
	n := number{who: who, block: f.Write(&who.members[0])}
	if !known || key == "name" || n.block == nil {
		return n
	}
	for _, item := range n.block.Items {
		nodes := withBands(item, key)
		if nodes != nil && (n.nodes == nil || valueOf(nodes[0]) > valueOf(n.nodes[0])) {
			name := item.Get("name").Text
			n.path, n.label = []string{list, name, key}, view.Say("forecast.whose", view.Text(name), view.Term("field", key))
			nodes, n.nodes = n.nodes, nodes
		}
		n.nodes = append(n.nodes, nodes...)
	}
	return n
}

// alike refuses a group whose mooks differ in a list, since one command gives them all the same.
func (who subject) alike(list string) error {
	f, _ := who.Game.Fields.Find(list)
	written := func(u core.Unit) string { return doc.Flow(doc.NewMap().Set(list, f.Write(&u))) }
	first := written(who.members[0])
	differ := slices.ContainsFunc(who.members, func(u core.Unit) bool { return written(u) != first })
	return refuseUnless(!differ, view.Say("tune.unlike", view.Text(who.name), view.Term("field", list)))
}

// dial returns a dial that changes every place by as much as the first. A positive number never drops below 0.
func (n number) dial() dial {
	d := dial{label: n.who.label(n.label)}
	was := make([]int, len(n.nodes))
	formats := slices.Repeat([]string{"%d"}, max(1, len(n.nodes)))
	for i, node := range n.nodes {
		was[i] = valueOf(node)
		if n.path[len(n.path)-1] == "critical" && (was[i] <= 0 || node.Text[0] == '+') {
			formats[i] = "%+d" // without its sign, a change would become the value itself
		}
	}
	if len(was) > 0 {
		d.now = was[0]
	}
	d.least, d.most = min(2*d.now, 0), min(32*max(d.now, 8), schema.MaxNumber)
	// A path cannot name an item with a dot in it.
	whole := len(n.nodes) > 1 || len(n.nodes) == 1 && len(n.path) > 1 && strings.ContainsAny(n.path[1], ".．")
	d.commands = func(value int) []string {
		if !whole {
			return []string{n.who.set(strings.Join(n.path, "."), fmt.Sprintf(formats[0], value))}
		}
		for i, node := range n.nodes {
			node.Text = fmt.Sprintf(formats[i], max(was[i]+value-d.now, min(was[i], value, 0)))
		}
		return []string{n.who.set(n.path[0], doc.Flow(n.block))}
	}
	return d
}
