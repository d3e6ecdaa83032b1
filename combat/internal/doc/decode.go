package doc

import (
	"regexp"
	"strings"

	"engage/combat/textfile"
	"engage/combat/view"
)

// Decode returns the text of a file with plain line ends. Its error is view.Problems.
func Decode(data []byte) (string, error) {
	text, err := textfile.Decode(data)
	if err != nil {
		return "", problem(1+strings.Count(text, "\n"), view.Say("doc.encoding"))
	}
	if strings.ContainsRune(text, 0) {
		return "", problem(0, view.Say("doc.binary"))
	}
	// Files joined end to end have a byte order mark in the middle, and DOS ends a file with ^Z.
	text = strings.TrimSuffix(strings.ReplaceAll(text, "\uFEFF", ""), "\x1a")
	return unwrap(strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")), nil
}

var preamble = regexp.MustCompile("^(?:\\s*(?://.*|```\\w* *)\n)+")

// unwrap drops the code fence round text that was copied from a chat, and // comments above JSON.
// Lines keep their numbers.
func unwrap(text string) string {
	head := preamble.FindString(text)
	text = text[len(head):]
	if body, ok := strings.CutSuffix(strings.TrimRight(text, " \n"), "```"); ok && strings.Contains(head, "```") {
		text = body
	}
	return strings.Repeat("\n", strings.Count(head, "\n")) + text
}
