// Package textfile reads and replaces the files that a user keeps. A file is UTF-8, or UTF-16 with
// its byte order mark. No other encoding is guessed at, because a wrong guess garbles names unnoticed.
package textfile

import (
	"io"
	"regexp"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"engage/combat/view"
)

// ErrEncoding says that a file is in another encoding, or damaged.
var ErrEncoding = encoding.ErrInvalidUTF8

// decoder validates last, since BOMOverride passes on unchecked whatever follows a UTF-8 mark.
func decoder() transform.Transformer {
	return transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
}

// NewReader yields a file's text as it arrives, and ends with ErrEncoding at the first byte that is not text.
func NewReader(file io.Reader) io.Reader { return transform.NewReader(file, decoder()) }

// Decode returns the text of a file, as Accept leaves it. Its error is view.Problems.
func Decode(file []byte) (string, error) {
	decoded, _, err := transform.Bytes(decoder(), file)
	text := string(decoded)
	if err != nil {
		return "", view.Problems{{Line: 1 + strings.Count(text, "\n"), Message: view.Say("doc.encoding")}}
	}
	return Accept(text)
}

// Accept returns decoded text as Plain leaves it, and refuses what only a binary file holds. Its error is view.Problems.
func Accept(text string) (string, error) {
	if strings.ContainsRune(text, 0) {
		return "", refuse("doc.binary")
	}
	return Plain(text), nil
}

// Files that were joined end to end have a byte order mark in the middle.
var plain = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\uFEFF", "")

// Plain ends every line with a line feed, and drops byte order marks and the ^Z with which DOS ends a file.
func Plain(text string) string { return strings.TrimSuffix(plain.Replace(text), "\x1a") }

// A line such as //name=3 is no comment, but a variable of a chat palette.
var preamble = regexp.MustCompile("^(?:\\s*(?://(?:[^=\n]*| .*|.*://.*)|```\\w* *)\n)+")

// Unwrap drops the code fence round text that was copied from a chat, and the // comments above JSON.
// Lines keep their numbers.
func Unwrap(text string) string {
	head := preamble.FindString(text)
	text = text[len(head):]
	if body, ok := strings.CutSuffix(strings.TrimRight(text, " \n"), "```"); ok && strings.Contains(head, "```") {
		text = body
	}
	return strings.Repeat("\n", strings.Count(head, "\n")) + text
}
