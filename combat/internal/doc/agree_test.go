package doc

import (
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
)

// libraryTree is the YAML library's own reading of a node, or nil if it uses what a Node cannot hold.
func libraryTree(n ast.Node, anchors map[string]*Node) *Node {
	switch n := n.(type) {
	case nil, *ast.NullNode:
		return Text("")
	case *ast.StringNode:
		return Text(n.Value)
	case *ast.LiteralNode:
		return Text(n.Value.Value)
	case *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode, *ast.InfinityNode, *ast.NanNode:
		return Text(n.GetToken().Value)
	case *ast.AnchorNode:
		value := libraryTree(n.Value, anchors)
		anchors[n.Name.GetToken().Value] = value
		return value
	case *ast.AliasNode:
		return anchors[n.Value.GetToken().Value]
	case *ast.SequenceNode:
		list := NewList()
		for _, value := range n.Values {
			item := libraryTree(value, anchors)
			if item == nil {
				return nil
			}
			list.Items = append(list.Items, item)
		}
		return list
	case *ast.MappingNode:
		m := NewMap()
		for _, pair := range n.Values {
			key, value := libraryTree(pair.Key, anchors), libraryTree(pair.Value, anchors)
			if key.IsEmpty() || key.Kind != Scalar || value == nil {
				return nil
			}
			m.Items = append(m.Items, &Node{Kind: value.Kind, Key: key.Text, Text: value.Text, Items: value.Items})
		}
		return m
	}
	return nil
}

// unlikeYAML finds where the two readings may differ.
var unlikeYAML = regexp.MustCompile(strings.Join([]string{
	// The scanner forgives these on purpose.
	`[^ -~\n]`, // tabs, full-width punctuation, other encodings
	`:[^ \n]`,  // a colon without its space
	"```|//",   // a chat's fence, a JSON comment
	// The library departs from YAML at these.
	`[&*][^\w]|[&*]\w*[^\w\s,\]}]`,      // an anchor with no name or an odd one
	`(?m:^(\.\.\.|---.))|.(\.\.\.|---)`, // document marks within text
	` \n`,                               // trailing spaces, which it drops from block scalars
	`-( +#.*)?\n`,                       // an empty item, which swallows the next key
	`\n +[^ \n].* #`,                    // a comment after continued text, which it keeps
	`[\[{,][ \n]*[-|>?]`,                // block indicators within brackets
}, "|"))

// FuzzScannerAgreesWithTheLibrary checks that a text which both accept means the same to both.
func FuzzScannerAgreesWithTheLibrary(f *testing.F) {
	for _, seed := range []string{
		"a: &x {b: [1, 'c''d', \"e\\n\"], f: ~}\ng:\n- *x\n- h: i # j\n  k:\n  - - l\n",
		"a: |\n  b\n\n   c\nd: >-\n  e\n  f\n\n  g\nh: i\n  j\n",
		"---\n- [a b,\n   c: d]\n- \"e\n  f\"\n-\n- {g, h: }\n",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text += "\n"
		if len(text) > 200 || unlikeYAML.MatchString(text) {
			return
		}
		file, err := parser.ParseBytes([]byte(text), 0)
		if err != nil || len(file.Docs) != 1 {
			return
		}
		want := libraryTree(file.Docs[0].Body, map[string]*Node{})
		if got, err := Parse([]byte(text)); err == nil && want != nil && want.Kind != Scalar && shape(got) != shape(want) {
			t.Errorf("%q\nscanner %q\nlibrary %q", text, shape(got), shape(want))
		}
	})
}

// FuzzScannerReadsWhatTheLibraryWrites also holds the scanner to accepting ordinary YAML.
func FuzzScannerReadsWhatTheLibraryWrites(f *testing.F) {
	f.Add("Rin's \"sword\"", "one\ntwo: 2 # three", false)
	f.Add("- [凜]", "null", true)
	f.Fuzz(func(t *testing.T, name, note string, flow bool) {
		if !isOrdinaryText(name) || !isOrdinaryText(note) {
			return
		}
		written := map[string][]map[string]string{"combatants": {{"name": name, "note": note}}}
		data, err := yaml.MarshalWithOptions(written, yaml.Flow(flow))
		var back map[string][]map[string]string
		if err != nil || yaml.Unmarshal(data, &back) != nil || !reflect.DeepEqual(back, written) {
			return // the library does not agree with itself
		}
		got, err := Parse(data)
		if err != nil {
			t.Fatalf("%q: %v", data, err)
		}
		if want := "{combatants=[{name=<" + name + "> note=<" + note + ">}]}"; shape(got) != want {
			t.Errorf("%q\nscanner %q\nlibrary %q", data, shape(got), want)
		}
	})
}

// isOrdinaryText reports whether s is free of the punctuation that the scanner reads as YAML's own.
func isOrdinaryText(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool { return r != '\n' && (r < ' ' || r > '~') && !unicode.IsLetter(r) })
}
