package doc

import (
	"bytes"
	"encoding/binary"
	"regexp"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"engage/combat/view"
)

// Decode returns the text of a file with plain line ends. It reads UTF-8 and UTF-16, and Big5, GBK
// and Shift-JIS where only one of them makes sense. Its error is view.Problems.
func Decode(data []byte) (string, error) {
	text, err := toUTF8(data)
	if err != nil {
		return "", err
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

func toUTF8(data []byte) (string, error) {
	if order, ok := utf16Order(data); ok {
		return fromUTF16(data, order)
	}
	if utf8.Valid(data) {
		return string(data), nil
	}
	if bytes.IndexByte(data, 0) >= 0 {
		return "", problem(0, view.Say("doc.binary"))
	}
	line, mostlyValid := inspectUTF8(data)
	if mostlyValid {
		return "", problem(line, view.Say("doc.damaged_utf8"))
	}
	if text, ok := fromLegacy(data); ok {
		return text, nil
	}
	return "", problem(line, view.Say("doc.encoding"))
}

// utf16Order goes by the byte order mark, or else by the side on which ASCII leaves its zeros.
func utf16Order(data []byte) (binary.ByteOrder, bool) {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}):
		return binary.LittleEndian, true
	case bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return binary.BigEndian, true
	}
	var zeros [2]int
	for i, b := range data {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case len(data)%2 != 0 || max(zeros[0], zeros[1]) <= len(data)/32:
		return nil, false
	case zeros[1] > zeros[0]:
		return binary.LittleEndian, true
	}
	return binary.BigEndian, true
}

func fromUTF16(data []byte, order binary.ByteOrder) (string, error) {
	units := make([]uint16, len(data)/2)
	for i := range units {
		units[i] = order.Uint16(data[2*i:])
	}
	text := string(utf16.Decode(units))
	if len(data)%2 != 0 || strings.ContainsRune(text, utf8.RuneError) {
		return "", problem(0, view.Say("doc.damaged_utf16"))
	}
	return text, nil
}

// inspectUTF8 returns the line of the first bad byte, and whether the rest is plainly UTF-8.
func inspectUTF8(data []byte) (line int, mostlyValid bool) {
	good, bad := 0, 0
	for i := 0; i < len(data); {
		r, size := utf8.DecodeRune(data[i:])
		switch {
		case r == utf8.RuneError && size == 1:
			bad++
			if bad == 1 {
				line = 1 + bytes.Count(data[:i], []byte("\n"))
			}
		case size > 2:
			good++
		}
		i += size
	}
	return line, good > bad || bytes.HasPrefix(data, []byte("\uFEFF"))
}
