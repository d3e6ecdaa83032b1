package doc

import (
	"errors"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"engage/combat/view"
)

const mergeKey = "<<"

// Parse reads one YAML or JSON document. A key that is written twice gives two items, and an empty
// document gives an empty scalar. Its error is view.Problems.
func Parse(data []byte) (*Node, error) {
	if len(data) > MaxSize {
		return nil, problem(0, tooLarge(MaxSize))
	}
	text, err := Decode(data)
	if err != nil {
		return nil, err
	}
	if tab := strings.Index(text, "\n\t"); tab >= 0 && strings.Contains(text, "\n ") {
		return parseMixed(text, 2+strings.Count(text[:tab], "\n"))
	}
	root, err := parseText(text, 2)
	if err != nil && strings.ContainsAny(text, "\t　－") {
		// A wide space stands for two spaces or for one, depending on who typed it.
		if root, narrowErr := parseText(text, 1); narrowErr == nil {
			return root, nil
		}
	}
	return root, err
}

// parseMixed reads a text that is indented with both tabs and spaces. The tab width is unknown, so it tries
// the usual ones, and all that parse must give the same result.
func parseMixed(text string, tabLine int) (*Node, error) {
	var root *Node
	var faults []error
	for _, columns := range []int{2, 4, 8} {
		switch reading, err := parseText(text, columns); {
		case err != nil:
			faults = append(faults, err)
		case root != nil && Flow(root) != Flow(reading):
			return nil, problem(tabLine, view.Say("doc.mixed_tabs"))
		default:
			root = reading
		}
	}
	if root != nil {
		return root, nil
	}
	// A fault that is not about indentation would remain without the tabs.
	for _, err := range faults {
		if problems, ok := errors.AsType[view.Problems](err); ok && problems[0].Message.Text != "doc.indentation" {
			return nil, err
		}
	}
	return nil, problem(tabLine, view.Say("doc.mixed_tabs"))
}

func parseText(text string, wideColumns int) (*Node, error) {
	outline, err := scan(text, wideColumns)
	if err != nil {
		return nil, err
	}
	file, err := parser.ParseBytes(outline.text, 0, parser.AllowDuplicateMapKey())
	if err != nil {
		line := 0
		if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
			line = syntax.GetToken().Position.Line
		}
		return nil, problem(line, view.Say("doc.syntax"))
	}
	if len(file.Docs) == 0 || file.Docs[0].Body == nil {
		return &Node{Line: 1}, nil
	}
	b := builder{skeleton: outline, anchors: map[string]*Node{}}
	return b.build(file.Docs[0].Body, 0)
}

// A builder puts the scalars back into the parsed skeleton, and expands aliases.
type builder struct {
	*skeleton
	anchors map[string]*Node
	size    int // of the tree so far, in about the bytes needed to write it out
}

func (b *builder) build(n ast.Node, depth int) (*Node, error) {
	b.size++
	switch n := n.(type) {
	case *ast.StringNode:
		s, err := b.lookUp(n)
		b.size += len(s.text)
		if s.plain && isNull(s.text) {
			s.text = ""
		}
		return &Node{Line: s.line, Text: s.text}, err
	case *ast.SequenceNode:
		return b.buildList(n, depth+1)
	case *ast.MappingNode:
		return b.buildMap(n, depth+1)
	case *ast.AnchorNode:
		name, err := b.lookUp(n.Name)
		if err != nil {
			return nil, err
		}
		value, err := b.build(n.Value, depth)
		b.anchors[name.text] = value
		return value, err
	case *ast.AliasNode:
		name, err := b.lookUp(n.Value)
		if err != nil {
			return nil, err
		}
		if b.anchors[name.text] == nil {
			return nil, problem(name.line, view.Say("doc.unknown_alias", view.Text(name.text)))
		}
		return b.expand(b.anchors[name.text], name.line, depth)
	}
	return nil, unexpected(n)
}

func unexpected(n ast.Node) error { return problem(n.GetToken().Position.Line, view.Say("doc.syntax")) }

func isNull(s string) bool { return s == "" || s == "~" || s == "null" || s == "Null" || s == "NULL" }

// lookUp returns the scalar that a placeholder stands for.
func (b *builder) lookUp(n ast.Node) (scalar, error) {
	i, err := strconv.Atoi(strings.TrimPrefix(n.GetToken().Value, placeholder))
	if err != nil || i < 0 || i >= len(b.scalars) {
		return scalar{}, unexpected(n)
	}
	return b.scalars[i], nil
}

// start returns an empty collection that knows its line.
func (b *builder) start(kind Kind, n ast.Node, flow bool) *Node {
	line := n.GetToken().Position.Line
	if flow && len(b.brackets) > 0 {
		line, b.brackets = b.brackets[0], b.brackets[1:]
	}
	return &Node{Kind: kind, Line: line}
}

func (b *builder) buildList(n *ast.SequenceNode, depth int) (*Node, error) {
	list := b.start(List, n, n.IsFlowStyle)
	for _, value := range n.Values {
		item, err := b.build(value, depth)
		if err != nil {
			return nil, err
		}
		list.Items = append(list.Items, item)
	}
	return list, nil
}

func (b *builder) buildMap(n *ast.MappingNode, depth int) (*Node, error) {
	m := b.start(Map, n, n.IsFlowStyle)
	var merged []*Node
	for _, pair := range n.Values {
		key, err := b.lookUp(pair.Key)
		if err != nil {
			return nil, err
		}
		item, err := b.build(pair.Value, depth)
		if err != nil {
			return nil, err
		}
		b.size += len(key.text)
		item.Key, item.Line = key.text, key.line
		switch {
		case !key.plain || key.text != mergeKey:
			m.Items = append(m.Items, item)
		case item.Kind == List:
			merged = append(merged, item.Items...)
		default:
			merged = append(merged, item)
		}
	}
	return m, merge(m, merged)
}

// merge adds to m the keys that it lacks, each from the first source that has it.
func merge(m *Node, sources []*Node) error {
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
func (b *builder) expand(n *Node, line, depth int) (*Node, error) {
	b.size += 1 + len(n.Text)
	if b.size > MaxSize {
		return nil, problem(line, view.Say("doc.too_large_expanded", view.Number(MaxSize>>10)))
	}
	if n.Kind != Scalar && depth >= maxDepth {
		return nil, tooDeep(line)
	}
	clone := &Node{Kind: n.Kind, Line: line, Text: n.Text}
	for _, item := range n.Items {
		b.size += len(item.Key)
		child, err := b.expand(item, line, depth+1)
		if err != nil {
			return nil, err
		}
		child.Key, child.Line = item.Key, item.Line
		clone.Items = append(clone.Items, child)
	}
	return clone, nil
}
