package doc

import (
	"os"
	"path/filepath"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

func TestDecode(t *testing.T) {
	chinese := []string{"name: 凜\n", "系統: dx3\n角色:\n  - 名稱: 許功蓋\n    侵蝕率: 40\n", "title: 碼頭的夜晚\n", "name: 陳小美\n"}
	for name, c := range map[string]struct {
		encoding encoding.Encoding
		texts    []string
	}{
		"UTF-8 with a mark": {unicode.UTF8BOM, chinese},
		"UTF-16LE":          {unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), chinese},
		"bare UTF-16LE":     {unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), chinese},
		"bare UTF-16BE":     {unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), chinese},
		"Big5":              {traditionalchinese.Big5, chinese},
		"GBK":               {simplifiedchinese.GBK, append([]string{"title: 码头的夜晚\n", "名称: 张伟\n"}, chinese[1:]...)},
		"Shift-JIS":         {japanese.ShiftJIS, []string{"name: ソラ\n", "名前: 高橋 表\n技能: {白兵: 2}\n", "name: 山田\n"}},
	} {
		for _, text := range c.texts {
			data, err := c.encoding.NewEncoder().Bytes([]byte(text))
			if err != nil {
				t.Fatal(err)
			}
			if got, err := Decode(data); got != text {
				t.Errorf("%s: %q reads as %q, %v", name, text, got, err)
			}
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
		"a: 1\nname: Ren\xe9e":          "2 doc.encoding",
		"note: Jo\x92s and Al\x92s":     "1 doc.encoding",
		"name: \xb1\xe8\xc3\xb6":        "1 doc.encoding",
		"name: 試驗用\nnote: \xe8\xa9":     "2 doc.damaged_utf8",
		"\xff\xfea\x00b":                "0 doc.damaged_utf16",
		"\x89PNG\r\n\x1a\n\x00\x00\x00": "0 doc.binary",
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
	if err := os.WriteFile(path, make([]byte, 1025), 0o600); err != nil {
		t.Fatal(err)
	}
	if data, err := ReadFile(path, 1025); len(data) != 1025 {
		t.Errorf("read %d bytes, %v", len(data), err)
	}
	for path, want := range map[string]string{
		path:        "0 doc.too_large_kib",
		path + ".x": "0 doc.missing",
		dir:         "0 doc.folder",
		os.DevNull:  "0 doc.not_regular",
	} {
		_, err := ReadFile(path, 1024)
		if got := fault(t, err); got != want {
			t.Errorf("%s: got %s, want %s", path, got, want)
		}
	}
}
