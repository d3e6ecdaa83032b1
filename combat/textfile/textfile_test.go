package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"engage/combat/view"
)

// fault returns the line and the key of the one problem in err.
func fault(t *testing.T, err error) string {
	t.Helper()
	problems, ok := errors.AsType[view.Problems](err)
	if !ok || len(problems) != 1 {
		t.Fatalf("want one problem, got %v", err)
	}
	return fmt.Sprint(problems[0].Line, " ", problems[0].Message.Text)
}

func TestDecode(t *testing.T) {
	const text = "系統: dx3\n角色:\n  - 名稱: 許功蓋𠮷\n"
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		data, err := e.NewEncoder().Bytes([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Decode(data); got != text {
			t.Errorf("%v reads as %q, %v", e, got, err)
		}
	}
}

func TestDecodeUnifiesLineEnds(t *testing.T) {
	if got, err := Decode([]byte("a\r\nb\rc\n")); got != "a\nb\nc\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestDecodeDoesNotGuess(t *testing.T) {
	for data, want := range map[string]string{
		"a: 1\nname: Ren\xe9e":       "2 doc.encoding",
		"note: Jo\x92s and Al\x92s":  "1 doc.encoding",
		"name: \xb1\xe8\xc3\xb6":     "1 doc.encoding",
		"name: 試驗用\nnote: \xe8\xa9":  "2 doc.encoding",
		"name: \xb3\xc7\xb4\xcb":     "1 doc.encoding", // a name in both Big5 and GBK
		"\uFEFFa: 1\nname: \xb3\xc7": "2 doc.encoding",
		"a\x00:\x00 \x001\x00":       "0 doc.binary",
	} {
		_, err := Decode([]byte(data))
		if got := fault(t, err); got != want {
			t.Errorf("%q: got %s, want %s", data, got, want)
		}
	}
}

func TestReadFile(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "fight.yaml")
	if err := os.WriteFile(path, bytes.Repeat([]byte("a"), 1025), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := Read(path, 1025); len(data) != 1025 {
		t.Errorf("read %d bytes, %v", len(data), err)
	}
	for path, want := range map[string]string{
		path:        "0 doc.too_large_kib",
		path + ".x": "0 doc.missing",
		dir:         "0 doc.folder",
		os.DevNull:  "0 doc.not_regular",
	} {
		_, err := Read(path, 1024)
		if got := fault(t, err); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
