// Package doc reads YAML and JSON as people type them, and writes tidy YAML. A document is a
// tree of nodes that know their line; every scalar stays the text that was typed.
package doc

import (
	"slices"
	"strconv"
)

// Kind is the shape of a node.
type Kind uint8

// The shapes. A null or missing value is a Scalar with no text.
const (
	Scalar Kind = iota
	List
	Map
)

// A Node is one value of a document.
type Node struct {
	Kind  Kind
	Line  int     // from 1; 0 for a node that came from no file
	Key   string  // set on the items of a Map; Line is then the key's line
	Text  string  // of a Scalar
	Items []*Node // of a List or Map, in the order written
}

// Text returns a scalar.
func Text(s string) *Node { return &Node{Text: s} }

// Int returns a scalar that holds a number.
func Int(n int) *Node { return Text(strconv.Itoa(n)) }

// NewList returns a list of items.
func NewList(items ...*Node) *Node { return &Node{Kind: List, Items: items} }

// Texts returns a list of scalars.
func Texts[T ~string](texts []T) *Node {
	list := NewList()
	for _, text := range texts {
		list.Items = append(list.Items, Text(string(text)))
	}
	return list
}

// NewMap returns an empty map.
func NewMap() *Node { return &Node{Kind: Map} }

// IsEmpty reports whether the node is missing or null.
func (n *Node) IsEmpty() bool { return n == nil || n.Kind == Scalar && n.Text == "" }

// Get returns the item with exactly this key, or nil.
func (n *Node) Get(key string) *Node {
	for _, item := range n.Items {
		if item.Key == key {
			return item
		}
	}
	return nil
}

// TextAt returns the text of the item with exactly this key, or "".
func (n *Node) TextAt(key string) string {
	if item := n.Get(key); item != nil {
		return item.Text
	}
	return ""
}

// Set puts a copy of value under key, in place of what was there, and returns n.
// An empty value adds nothing.
func (n *Node) Set(key string, value *Node) *Node {
	if value.IsEmpty() {
		return n
	}
	item := *value
	item.Key = key
	for i, old := range n.Items {
		if old.Key == key {
			n.Items[i] = &item
			return n
		}
	}
	n.Items = append(n.Items, &item)
	return n
}

// Remove takes out the items with these keys, and returns n.
func (n *Node) Remove(keys ...string) *Node {
	n.Items = slices.DeleteFunc(n.Items, func(item *Node) bool { return slices.Contains(keys, item.Key) })
	return n
}

// Clone returns a copy that shares nothing with n.
func (n *Node) Clone() *Node {
	c := *n
	c.Items = slices.Clone(n.Items)
	for i, item := range c.Items {
		c.Items[i] = item.Clone()
	}
	return &c
}
