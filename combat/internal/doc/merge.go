package doc

import "slices"

// Merge returns base with the changes that led to earlier and those that led to later. Where both
// changed one value, later wins. It reports false if the two cannot be told to fit together: one removed
// what the other changed, or both changed a list whose items have no names. Nil stands for no value.
func Merge(base, earlier, later *Node) (merged *Node, ok bool) {
	switch {
	case Flow(base) == Flow(later):
		return earlier, true
	case Flow(base) == Flow(earlier), Flow(earlier) == Flow(later):
		return later, true
	case later.IsEmpty():
		return nil, earlier.Kind == Scalar
	case later.Kind == Scalar:
		return later, true
	case earlier.IsEmpty() && later.Get("name") != nil:
		return nil, false
	}
	was, wasNamed := labelled(base, later.Kind)
	others, othersNamed := labelled(earlier, later.Kind)
	own, ownNamed := labelled(later, later.Kind)
	if !wasNamed || !othersNamed || !ownNamed {
		return nil, false
	}
	order := slices.Clone(own.labels)
	for i, label := range others.labels {
		if own.items[label] == nil {
			order = slices.Insert(order, min(i, len(order)), label)
		}
	}
	merged = &Node{Kind: later.Kind, Key: later.Key}
	for _, label := range order {
		item, ok := Merge(was.items[label], others.items[label], own.items[label])
		if !ok {
			return nil, false
		}
		if item != nil {
			merged.Items = append(merged.Items, item)
		}
	}
	return merged, true
}

// labelledItems are the items of a list or a map, each under what tells it from the others.
type labelledItems struct {
	labels []string
	items  map[string]*Node
}

// labelled reports false if n is not of the given kind, or its items cannot be told apart.
func labelled(n *Node, kind Kind) (l labelledItems, ok bool) {
	if n.IsEmpty() {
		return l, true
	}
	l.items = map[string]*Node{}
	for _, item := range n.Items {
		label := n.label(item)
		if label == "" || l.items[label] != nil {
			return l, false
		}
		l.labels, l.items[label] = append(l.labels, label), item
	}
	return l, n.Kind == kind
}

// label returns what an item of n is known by: its key in a map, and its name or its text in a list.
func (n *Node) label(item *Node) string {
	if n.Kind == Map {
		return item.Key
	}
	if name := item.Get("name"); name != nil {
		return name.Text
	}
	return item.Text
}
