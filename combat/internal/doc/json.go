package doc

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"
)

// JSON returns n as indented JSON, with its keys in their order. A scalar that spells a whole number, true or
// false is written as one, except under the given keys, whose values are always text.
func JSON(n *Node, textKeys ...string) []byte {
	var indented bytes.Buffer
	_ = json.Indent(&indented, []byte(compactJSON(n, textKeys, false)), "", "  ") // It is valid JSON.
	return append(indented.Bytes(), '\n')
}

func compactJSON(n *Node, textKeys []string, isText bool) string {
	var items []string
	for _, item := range n.Items {
		if n.Kind == Map {
			items = append(items, jsonString(item.Key)+":"+compactJSON(item, textKeys, slices.Contains(textKeys, item.Key)))
		} else {
			items = append(items, compactJSON(item, textKeys, isText))
		}
	}
	switch number, _ := strconv.Atoi(n.Text); {
	case n.Kind == Map:
		return "{" + strings.Join(items, ",") + "}"
	case n.Kind == List:
		return "[" + strings.Join(items, ",") + "]"
	case !isText && slices.Contains([]string{strconv.Itoa(number), "true", "false"}, n.Text):
		return n.Text
	}
	return jsonString(n.Text)
}

func jsonString(s string) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(s) // Any string can be encoded.
	return b.String()
}
