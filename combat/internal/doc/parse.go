package doc

import (
	"errors"
	"slices"
	"strings"

	"engage/combat/textfile"
	"engage/combat/view"
)

// MaxSize is the most bytes that a document may hold, also with its aliases expanded.
const MaxSize = 512 << 10

const (
	maxDepth = 64
	maxKeys  = 1000
)

func problem(line int, m view.Message) error { return view.Problems{{Line: line, Message: m}} }

func tooDeep(line int) error { return problem(line, view.Say("doc.too_deep", view.Number(maxDepth))) }

func tooManyKeys(line int) error {
	return problem(line, view.Say("doc.too_many_keys", view.Number(maxKeys)))
}

// IsOverLimit reports whether Parse stopped at a limit, and so says nothing about what kind of text it had.
func IsOverLimit(err error) bool {
	problems, ok := errors.AsType[view.Problems](err)
	limits := []string{"doc.too_deep", "doc.too_many_keys", "doc.too_large_kib", "doc.too_large_expanded"}
	return ok && slices.Contains(limits, problems[0].Message.Text)
}

// Parse reads one YAML or JSON document from text that has been decoded. A key that is written twice gives
// two items, and an empty document gives an empty scalar. Its error is view.Problems.
func Parse(data []byte) (*Node, error) {
	if len(data) > MaxSize {
		return nil, textfile.TooLarge(MaxSize)
	}
	text := string(data)
	if tab := strings.Index(text, "\n\t"); tab >= 0 && strings.Contains(text, "\n ") {
		return parseMixed(text, 2+strings.Count(text[:tab], "\n"))
	}
	root, err := scan(text, 2)
	if err != nil && strings.ContainsAny(text, "\t　－") {
		// A wide space stands for two spaces or for one, depending on who typed it.
		if root, narrowErr := scan(text, 1); narrowErr == nil {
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
		switch reading, err := scan(text, columns); {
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

// Entry reads one "key: value" line by itself. A value that has no quotes is text whatever it holds, so that
// it can be a lone bracket. A line that has no colon is all key.
func Entry(line string) (key, value string) {
	line = strings.TrimSpace(plainLine(" " + line))
	key, length, ok := cutKey(line)
	if !ok {
		return line, ""
	}
	value = trimBlanks(line[length:])
	if text, n, ok := unquote(value); ok && n == len(value) {
		return key, text
	} else if len(value) == 3 && value[0] == value[2] && startsWithAny(value, `"'`) {
		return key, value[1:2] // a quoted quote or backslash needs no escape
	}
	return key, value
}
