package doc

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf16"

	"golang.org/x/text/width"
)

const lineWidth = 110

// Format returns n as tidy YAML: in block style, with what fits on a line in flow style.
func Format(n *Node) []byte {
	if n == nil || len(n.Items) == 0 {
		return []byte(Flow(n) + "\n")
	}
	var b strings.Builder
	writeBlock(&b, n, "", "")
	return []byte(b.String())
}

// writeBlock writes the items of n, the first one after lead and the others after indent.
func writeBlock(b *strings.Builder, n *Node, lead, indent string) {
	for _, item := range n.Items {
		head := lead + "-"
		if n.Kind == Map {
			head = lead + formatKey(item.Key) + ":"
		}
		lead = indent
		switch line := head + " " + inline(item, n.Kind); {
		case len(item.Items) == 0 || !isRoster(item) && columns(line) <= lineWidth:
			b.WriteString(line + "\n")
		case n.Kind == List:
			writeBlock(b, item, head+" ", indent+"  ")
		default:
			b.WriteString(head + "\n")
			writeBlock(b, item, indent+"  ", indent+"  ")
		}
	}
}

// isRoster reports whether n is or directly holds a list of maps, which reads best one to a line.
func isRoster(n *Node) bool {
	return slices.ContainsFunc(n.Items, func(item *Node) bool {
		return n.Kind == List && item.Kind == Map || n.Kind == Map && item.Kind == List && isRoster(item)
	})
}

func columns(s string) int {
	total := 0
	for _, r := range s {
		total++
		if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			total++
		}
	}
	return total
}

// Flow returns n on one line. A string that holds a bracket, a quote, '=' or '#' is always quoted,
// and only ever as JSON quotes it, so that the line can stand inside a command.
func Flow(n *Node) string { return inline(n, List) }

func inline(n *Node, parent Kind) string {
	switch {
	case n.IsEmpty():
		return `""`
	case n.Kind == Scalar:
		return formatScalar(n.Text, parent == Map)
	}
	items := make([]string, len(n.Items))
	for i, item := range n.Items {
		items[i] = inline(item, n.Kind)
		if n.Kind == Map {
			items[i] = formatKey(item.Key) + ": " + items[i]
		}
	}
	if n.Kind == Map {
		return "{" + strings.Join(items, ", ") + "}"
	}
	return "[" + strings.Join(items, ", ") + "]"
}

func formatKey(key string) string { return formatScalar(key, false) }

// formatScalar quotes s unless it reads back as itself. After a key, a full-width colon is text.
func formatScalar(s string, afterKey bool) string {
	special := func(r rune) bool {
		return !unicode.IsPrint(r) && r != '　' || r == unicode.ReplacementChar || r == '：' && !afterKey ||
			strings.ContainsRune(":,，、#＃=＝[]{}()［］｛｝\"'“”‘’＂＇「」『』\\", r)
	}
	if isNull(s) || s != strings.TrimFunc(s, isBlank) || strings.ContainsFunc(s, special) || startsLikeSyntax(s) {
		return quote(s)
	}
	return s
}

func startsLikeSyntax(s string) bool {
	return strings.ContainsAny(s[:1], "&*!|>%@`?") || s == mergeKey || dashLength(s) > 0 ||
		strings.HasPrefix(s, "//") || strings.HasPrefix(s, "---") || strings.HasPrefix(s, "...")
}

func quote(s string) string {
	var b strings.Builder
	b.WriteByte('"')
	for _, r := range s {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsPrint(r) || r == '　':
			b.WriteRune(r)
		default:
			for _, unit := range utf16.AppendRune(nil, r) {
				fmt.Fprintf(&b, `\u%04x`, unit)
			}
		}
	}
	return b.String() + `"`
}
