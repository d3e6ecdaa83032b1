// Package textfile turns the bytes of any file that a user gives into text. A file is UTF-8, or UTF-16 with
// its byte order mark. No other encoding is guessed at, because a wrong guess garbles names unnoticed.
package textfile

import (
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// ErrEncoding says that a file is in another encoding, or damaged.
var ErrEncoding = encoding.ErrInvalidUTF8

// decoder validates last, since BOMOverride passes on unchecked whatever follows a UTF-8 mark.
func decoder() transform.Transformer {
	return transform.Chain(unicode.BOMOverride(transform.Nop), encoding.UTF8Validator)
}

// NewReader yields a file's text as it arrives, and ends with ErrEncoding at the first byte that is not text.
func NewReader(file io.Reader) io.Reader { return transform.NewReader(file, decoder()) }

// Decode returns a file's text, or what comes before its first bad byte and ErrEncoding.
func Decode(file []byte) (string, error) {
	text, _, err := transform.Bytes(decoder(), file)
	return string(text), err
}
