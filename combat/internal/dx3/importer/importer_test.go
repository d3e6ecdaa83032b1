package importer

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"engage/combat/internal/doc"
	"engage/combat/textfile"
	"engage/combat/view"
)

var update = flag.Bool("update", false, "rewrite the golden files")

var fixtures = []string{"ytsheet.json", "ytsheet-enemy.json", "ccfolia.json", "udonarium.xml", "foundry.json", "foundry-pack.db"}

func fixture(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func mustRead(t *testing.T, data string) []Character {
	t.Helper()
	e, isSheet := readFile(data)
	if e.Err != nil || !isSheet {
		t.Fatalf("not recognised, or %v", e.Err)
	}
	return e.Characters
}

// readFile hands a file's content to the reader of archives or to that of text.
func readFile(data string) (Export, bool) {
	if e, isZip := ReadZip(strings.NewReader(data), int64(len(data))); isZip {
		return e, true
	}
	text, err := textfile.Decode([]byte(data))
	if err != nil {
		return Export{Err: err}, false
	}
	return Read(textfile.Unwrap(text))
}

func describe(characters []Character) string {
	var b strings.Builder
	for _, c := range characters {
		b.Write(doc.Format(c.Block))
		if c.Table != "" {
			b.WriteString("# table " + c.Table + "\n")
		}
		for _, w := range c.Warnings {
			if w.Text == "sheet.about" {
				w = w.Args[1]
			}
			b.WriteString("# " + w.String() + "\n")
		}
	}
	return b.String()
}

// zipped packs pairs of a name and its content.
func zipped(t *testing.T, files ...string) string {
	t.Helper()
	var b bytes.Buffer
	archive := zip.NewWriter(&b)
	for i := 0; i < len(files); i += 2 {
		w, err := archive.Create(files[i])
		if err == nil {
			_, err = w.Write([]byte(files[i+1]))
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestRead(t *testing.T) {
	for _, name := range fixtures {
		t.Run(name, func(t *testing.T) {
			got := describe(mustRead(t, fixture(t, name)))
			if *update {
				if err := os.WriteFile(filepath.Join("testdata", name+".golden"), []byte(got), 0o600); err != nil {
					t.Fatal(err)
				}
			}
			if diff := cmp.Diff(fixture(t, name+".golden"), got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestFormatsAgreeOnOneCharacter(t *testing.T) {
	shared := func(name string) string {
		block := mustRead(t, fixture(t, name))[0].Block
		common := doc.NewMap()
		for _, field := range []string{"name", "body", "sense", "mind", "social", "max_hp", "initiative", "erosion", "skills"} {
			common.Set(field, block.Get(field))
		}
		for _, power := range items(block, "powers") {
			if text(power, "name") == "時雨" {
				common.Set("combo", power.Set("note", doc.Text("differs")))
			}
		}
		return string(doc.Format(common))
	}
	for _, name := range []string{"ccfolia.json", "udonarium.xml"} {
		if diff := cmp.Diff(shared("ytsheet.json"), shared(name)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestWrappingChangesNothing(t *testing.T) {
	sheet, token := fixture(t, "ytsheet.json"), fixture(t, "udonarium.xml")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(token)
	if err != nil {
		t.Fatal(err)
	}
	piece, actor := fixture(t, "ccfolia.json"), fixture(t, "foundry.json")
	room := strings.Replace(piece, `"kind": "character",`, `"entities": {"characters": {`, 1) + "}}"
	for name, pair := range map[string][2]string{
		"mark and CRLF":      {sheet, "\uFEFF" + strings.ReplaceAll(sheet, "\n", "\r\n")},
		"pasted from a chat": {piece, "```json\n" + piece + "```"},
		"trailing comma":     {piece, strings.TrimSuffix(piece, "}\n") + ",}"},
		"an actor's comma":   {actor, strings.Replace(strings.TrimSuffix(actor, "}\n"), `"_id": "a",`, "", 1) + ",}"},
		"JSONP":              {sheet, "show(" + sheet + ");\n"},
		"all-in-one zip":     {sheet, zipped(t, "a.xml", token, "a.html", "<html>", "a.json", sheet)},
		"token zip":          {token, zipped(t, "chat.xml", "<chat/>", "澪/澪.xml", token)},
		"UTF-16":             {token, wide},
		"room":               {piece, room},
	} {
		if diff := cmp.Diff(describe(mustRead(t, pair[0])), describe(mustRead(t, pair[1]))); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range []struct {
		data, want string
		recognised bool
	}{
		{"system: dx3\ncombatants: [{name: A, note: シンドロームと肉体}]", "sheet.unknown", false},
		{`{"game": "dx3", "combatants": [{"name": "A"}]}`, "sheet.unknown", false},
		{"{system: dx3}", "sheet.bad_json", false},
		{`{"version": 1, "seed": "7"}` + "\n" + `{"step": 1}`, "sheet.unknown", false},
		{"https://example.invalid/?id=1", "sheet.address", true},
		{"<!DOCTYPE html><html></html>", "sheet.html", true},
		{"シンドローム：未定\n【肉体】2", "sheet.text", true},
		{`{"result": "error", "message": "private"}`, "sheet.error_reply", true},
		{`{"result": "OK", "unitName": "A"}`, "sheet.roster", true},
		{`{"game": "dx3", "pc_name": "A"}`, "sheet.other_site", true},
		{`f({"base": {}, "baseAbility": {}, "subAbility": {"erotion": {}}})`, "sheet.other_site", true},
		{`{"result": "OK", "characterName": "A"}`, "sheet.other_game", true},
		{`{"kind": "character", "data": {"status": [{"label": "SAN"}]}}`, "sheet.other_game", true},
		{`{"kind":"character","data":{"na`, "sheet.bad_json", true},
		{"<character><data", "sheet.bad_xml", true},
		{"<chat/>", "sheet.no_character", true},
		{"PK\x03\x04", "sheet.bad_zip", true},
		{zipped(t, "face.png", ""), "sheet.empty_zip", true},
		{zipped(t, "a.xml", strings.Repeat(" ", MaxSize+1)), "sheet.too_large", true},
		{strings.Repeat("[", 1000), "sheet.too_deep", false},
		{strings.Repeat("<a>", 1000), "sheet.too_deep", true},
		{strings.Repeat(`{"baseEncroach": 1}`, 501), "sheet.too_many", true},
	} {
		e, got := readFile(c.data)
		err := e.Err
		if problems, ok := errors.AsType[view.Problems](err); !ok || problems[0].Message.Text != c.want {
			t.Errorf("%.40q: got %v, want %s", c.data, err, c.want)
		}
		if got != c.recognised {
			t.Errorf("%.40q: recognised is %v", c.data, got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range fixtures {
		f.Add([]byte(fixture(f, name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		e, _ := readFile(string(data))
		characters, err := e.Characters, e.Err
		if problems, _ := errors.AsType[view.Problems](err); (len(problems) == 0) == (len(characters) == 0) {
			t.Fatalf("%d characters and %v", len(characters), err)
		}
		for _, c := range characters {
			if back, err := doc.Parse(doc.Format(c.Block)); err != nil || text(back, "name") == "" {
				t.Fatalf("%s: %v", doc.Format(c.Block), err)
			}
		}
	})
}

func TestPicturesDoNotCountTowardsTheSize(t *testing.T) {
	token, picture := fixture(t, "udonarium.xml"), make([]byte, 2<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(picture)
	room := func(extension, xml string) string {
		files := []string{"data.xml", xml}
		for _, name := range []string{"a", "b", "c", "d", "e"} {
			files = append(files, name+extension, string(picture))
		}
		return zipped(t, files...)
	}
	for name, c := range map[string]struct {
		content string
		opens   bool
	}{
		"pictures": {room(".png", token), true},
		"sheets":   {room(".xml", token), false},
		"bomb":     {room(".png", strings.Repeat(" ", MaxSize)+token), false},
	} {
		e, _ := readFile(c.content)
		if c.opens && describe(e.Characters) != describe(mustRead(t, token)) || !c.opens && !strings.Contains(fmt.Sprint(e.Err), "too_large") {
			t.Errorf("%s: %d characters, %v", name, len(e.Characters), e.Err)
		}
	}
}
