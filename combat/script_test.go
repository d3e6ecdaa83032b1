package combat_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"engage/combat"
)

func TestLines(t *testing.T) {
	const script, lines = "next\n\n# why\nnote これは攻撃のメモです\nend", "1 next|4 note これは攻撃のメモです|5 end|"
	in := func(e encoding.Encoding) string {
		encoded, err := e.NewEncoder().String(script)
		noError(t, err)
		return encoded
	}
	for name, c := range map[string]struct{ script, want string }{
		"plain":        {script, lines},
		"BOM and CRLF": {"\uFEFF" + strings.ReplaceAll(script, "\n", "\r\n"), lines},
		"CR":           {strings.ReplaceAll(script, "\n", "\r"), lines},
		"UTF-16LE":     {in(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)), lines},
		"UTF-16BE":     {in(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)), lines},
		"Shift-JIS":    {in(japanese.ShiftJIS), "1 next|4: doc.encoding"},
		"empty":        {"", ""},
		"too long":     {"next\n" + strings.Repeat("x", 65<<20), "1 next|2: limit.command"},
		"binary":       {"next\n\x00\x00\x00\x01", "1 next|2: doc.binary"},
	} {
		var got strings.Builder
		for line, err := range combat.Lines(iotest.HalfReader(strings.NewReader(c.script))) {
			if err != nil {
				got.WriteString(faultOf(err))
			} else {
				fmt.Fprintf(&got, "%d %s|", line.Number, line.Text)
			}
		}
		if got.String() != c.want {
			t.Errorf("%s: got %q", name, got.String())
		}
	}
}
