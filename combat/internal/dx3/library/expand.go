package library

import (
	"cmp"
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// The bounds on expansion: how many powers deep "from" may lead, and how many bytes of powers one file
// or command may copy.
const (
	maxDepth  = 16
	maxCopied = 4 << 20
)

// Expand replaces each {from: NAME} in a list of powers anywhere under n with a full copy. One that
// fails leaves a bare name, so that the document's other faults can still be found.
func (s Scope) Expand(n *doc.Node) (faults view.Problems) {
	for _, item := range n.Items {
		if len(item.Items) == 0 {
			continue
		}
		faults = append(faults, s.Expand(item)...)
		for _, power := range schema.Items(item) {
			if fromOf(power) != nil && words.Means(item.Key, "powers") {
				faults = append(faults, s.fill(power)...)
			}
		}
	}
	return faults
}

// fill gives a power the fields of the one that its "from" names, except those that it has itself.
func (s Scope) fill(power *doc.Node) view.Problems {
	from := fromOf(power)
	if from == nil {
		return nil
	}
	power.Items = slices.DeleteFunc(power.Items, func(item *doc.Node) bool { return item == from })
	s.respell(power)
	base, faults := s.take(from)
	if faults != nil {
		base = doc.NewMap().Set("name", &doc.Node{Line: from.Line, Text: cmp.Or(from.Text, "?")})
	}
	for _, own := range power.Items {
		base.Remove(own.Key)
	}
	power.Items = append(base.Items, power.Items...)
	if i := slices.Index(power.Items, power.Get("name")); i > 0 {
		power.Items = slices.Concat(power.Items[i:i+1], power.Items[:i], power.Items[i+1:])
	}
	return faults
}

// take returns a full copy of the power that a node names.
func (s Scope) take(name *doc.Node) (*doc.Node, view.Problems) {
	if name.Text == "" {
		return nil, faultAt(name, "library.want_name")
	}
	e, inner := s.find(name.Text)
	switch {
	case e == nil:
		return nil, view.Problems{{Line: name.Line, Message: s.unknown(name.Text)}}
	case e.shadowed != nil:
		return nil, faultAt(name, "library.shadowed", view.Text(name.Text), placed(e.shadowed.File, *e.shadowed))
	case slices.Contains(s.chain, e):
		var names []string
		for _, link := range s.chain[slices.Index(s.chain, e):] {
			names = append(names, link.name())
		}
		return nil, faultAt(name, "library.cycle", view.Texts(names))
	case len(s.chain) == maxDepth:
		return nil, faultAt(name, "library.too_deep", view.Number(maxDepth))
	}
	s.used[e] = true
	power, faults := inner.resolve(e)
	if e.file == s.file {
		return power, faults
	}
	if faults == nil {
		if _, done := s.checked[e]; !done {
			s.checked[e] = s.check(power).Problems
		}
		faults = s.checked[e]
	}
	if faults != nil {
		return nil, seenFrom(name, e.file, faults)
	}
	return AtLine(power, name.Line), nil
}

// resolve returns a copy of an entry that needs no other. It stops at the first fault.
func (s Scope) resolve(e *entry) (*doc.Node, view.Problems) {
	if s.copied <= maxCopied {
		s.copied += size(e.node)
	}
	if s.copied > maxCopied {
		return nil, faultAt(e.node, "library.too_large", view.Number(maxCopied>>20))
	}
	s.file, s.chain = e.file, append(slices.Clip(s.chain), e)
	power := e.node.Clone()
	s.respell(power)
	for _, alias := range schema.Items(power.Get("aliases")) {
		if alias.Kind != doc.Scalar {
			return nil, faultAt(alias, "library.want_aliases")
		}
	}
	power.Remove("aliases")
	if faults := append(s.Expand(power), s.fill(power)...); len(faults) > 0 {
		return nil, faults[:1]
	}
	return power, nil
}

func size(n *doc.Node) int {
	total := len(n.Key) + len(n.Text) + len(": , ")
	for _, item := range n.Items {
		total += size(item)
	}
	return total
}

func (s Scope) respell(power *doc.Node) {
	for _, item := range power.Items {
		if key, ok := words.Match(item.Key, s.keys); ok {
			item.Key = key
		}
	}
}

// ownerKeys are the fields that name other powers or weapons of whoever has the power.
var ownerKeys = []string{"combine", "members", "weapon"}

func refersToOwner(power *doc.Node) bool {
	return slices.ContainsFunc(power.Items, func(n *doc.Node) bool { return n.Key == "spends" || slices.Contains(ownerKeys, n.Key) })
}

// check reads a power on its own, without what it says of its owner's other powers, weapons and counters.
func (s Scope) check(power *doc.Node) schema.Reader {
	power = power.Clone()
	power.Remove(ownerKeys...)
	r := s.checkBlock(doc.NewMap().Set("powers", doc.NewList(power)))
	if r.Problems = slices.DeleteFunc(r.Problems, func(p view.Problem) bool { return p.Message.Text == "counter.unlisted" }); len(r.Problems) == 0 {
		r.Problems = nil
	}
	return r
}

func (s Scope) checkBlock(block *doc.Node) schema.Reader {
	var r schema.Reader
	u := s.game.NewUnit()
	s.game.Fields.Read(&r, block, &u)
	if len(r.Problems) == 0 {
		s.game.Check(&r, s.game, block, u)
	}
	return r
}

// CheckOwn reports the faults of the document's top-level powers. It gives warnings only for those that nobody
// has taken, because the others get theirs where they are used.
func (s Scope) CheckOwn(r *schema.Reader) {
	seen := map[string]bool{}
	for _, e := range s.own {
		if name := key(e.name()); seen[name] && name != "" {
			r.Fault(e.node, "file.twice_named", view.Text(e.name()))
		} else {
			seen[name] = true
		}
		power, faults := s.resolve(e)
		r.Problems = append(r.Problems, faults...)
		if s.copied > maxCopied {
			return
		}
		if faults != nil {
			continue
		}
		alone := s.check(power)
		r.Problems = append(r.Problems, alone.Problems...)
		if !s.used[e] && !refersToOwner(power) {
			r.Warnings = append(r.Warnings, alone.Warnings...)
		}
	}
}

// Power returns a full copy of the power with this name, unless there is none or it has a fault.
func (s Scope) Power(name string) (*doc.Node, bool) {
	power, faults := s.take(doc.Text(name))
	return power, faults == nil
}

// Faults returns what is wrong with a power that is about to be kept in the GM's folder.
func (s Scope) Faults(power *doc.Node) view.Problems {
	e := &entry{node: power}
	whole, faults := s.resolve(e)
	if faults != nil {
		return faults
	}
	if from := fromOf(power); from != nil && key(from.Text) == key(e.name()) {
		return faultAt(from, "library.cycle", view.Text(e.name())) // keeping it would replace the power that it is made from
	}
	return s.check(whole).Problems
}
