package doc

import "engage/combat/view"

const mergeKey = "<<"

// A link is what ties a node to others: &anchor, *alias or the key <<.
type link struct {
	anchor, alias string
	line          int // of the alias
	merges        bool
}

// link returns the link of the node that awaits its value.
func (s *scanner) link() *link {
	if s.links[s.slot] == nil {
		s.links[s.slot] = &link{}
	}
	return s.links[s.slot]
}

// resolve replaces the aliases and merge keys in n with copies of what they name.
func (s *scanner) resolve(n *Node, depth int) error {
	s.size += 1 + len(n.Key) + len(n.Text)
	var own, merged []*Node
	for _, item := range n.Items {
		if err := s.resolve(item, depth+1); err != nil {
			return err
		}
		switch l := s.links[item]; {
		case l == nil || !l.merges:
			own = append(own, item)
		case item.Kind == List:
			merged = append(merged, item.Items...)
		default:
			merged = append(merged, item)
		}
	}
	n.Items = own
	if l := s.links[n]; l != nil {
		if err := s.follow(n, l, depth); err != nil {
			return err
		}
		s.anchors[l.anchor] = n
	}
	return inherit(n, merged)
}

func (s *scanner) follow(n *Node, l *link, depth int) error {
	if l.alias == "" {
		return nil
	}
	if s.anchors[l.alias] == nil {
		return problem(l.line, view.Say("doc.unknown_alias", view.Text(l.alias)))
	}
	value, err := s.expand(s.anchors[l.alias], l.line, depth)
	if err == nil {
		n.Kind, n.Text, n.Items = value.Kind, value.Text, value.Items
	}
	return err
}

// inherit adds to m the keys that it lacks, each from the first source that has it.
func inherit(m *Node, sources []*Node) error {
	if len(sources) == 0 {
		return nil
	}
	has := map[string]bool{}
	for _, item := range m.Items {
		has[item.Key] = true
	}
	for _, source := range sources {
		if source.Kind != Map {
			return problem(source.Line, view.Say("doc.bad_merge"))
		}
		for _, item := range source.Items {
			if !has[item.Key] {
				has[item.Key] = true
				m.Items = append(m.Items, item)
			}
		}
	}
	if len(m.Items) > maxKeys {
		return tooManyKeys(m.Line)
	}
	return nil
}

// expand copies an anchored value for the alias on line, within the limits of a whole document.
func (s *scanner) expand(n *Node, line, depth int) (*Node, error) {
	s.size += 1 + len(n.Text)
	if s.size > MaxSize {
		return nil, problem(line, view.Say("doc.too_large_expanded", view.Number(MaxSize>>10)))
	}
	if n.Kind != Scalar && depth >= maxDepth {
		return nil, tooDeep(line)
	}
	clone := &Node{Kind: n.Kind, Line: line, Text: n.Text}
	for _, item := range n.Items {
		s.size += len(item.Key)
		child, err := s.expand(item, line, depth+1)
		if err != nil {
			return nil, err
		}
		child.Key, child.Line = item.Key, item.Line
		clone.Items = append(clone.Items, child)
	}
	return clone, nil
}
