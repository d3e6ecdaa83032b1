package text

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"engage/combat/view"
)

const moduleRoot = "../../.."

// definitions reads a language's files by itself, to see the lines that loading passes over.
func definitions(t *testing.T, l Language) (fileOf map[string]string) {
	t.Helper()
	fileOf = map[string]string{}
	names, err := fs.Glob(files, "catalog/"+string(l)+"/*.txt")
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			key, phrase, _ := strings.Cut(strings.TrimSpace(line), " = ")
			switch {
			case key == "" || key[0] == '#':
				continue
			case phrase == "" || !keyShape.MatchString(key):
				t.Errorf("%s: %q is not key = phrase", name, line)
			case fileOf[key] != "":
				t.Errorf("%s: %s is in %s already", name, key, fileOf[key])
			}
			fileOf[key] = path.Base(name)
		}
	}
	return fileOf
}

var (
	keyShape   = regexp.MustCompile(`^[a-z][a-z0-9_]*(\.[a-zA-Z0-9_-]+)+$`)
	inTemplate = regexp.MustCompile(`\.T "([^"]+)"`)
	inScript   = regexp.MustCompile(`(\bword\()?"([a-z0-9_.]+)"`)
	blank      = regexp.MustCompile(`\{\+?(\d+)\}`)
)

// blanks lists the arguments that a phrase shows.
func blanks(phrase string) (shown []string) {
	for _, match := range blank.FindAllStringSubmatch(phrase, -1) {
		shown = append(shown, match[1])
	}
	slices.Sort(shown)
	return slices.Compact(shown)
}

func TestEveryLanguageHasTheSameKeysAndBlanks(t *testing.T) {
	english := definitions(t, English)
	for _, l := range Languages[1:] {
		own := definitions(t, l)
		for key, file := range english {
			phrase, original := catalogues[l]()[key], catalogues[English]()[key]
			if own[key] != file {
				t.Errorf("%s/%s lacks %s", l, file, key)
			} else if !slices.Equal(blanks(phrase), blanks(original)) {
				t.Errorf("%s/%s: %s is %q, with other blanks than %q", l, file, key, phrase, original)
			}
		}
		for key, file := range own {
			if english[key] == "" {
				t.Errorf("%s/%s: %s is not in English", l, file, key)
			}
		}
	}
}

func TestEachPrefixHasOneFile(t *testing.T) {
	homes := map[string]string{}
	for key, file := range definitions(t, English) {
		prefix, _, _ := strings.Cut(key, ".")
		if home, ok := homes[prefix]; ok && home != file {
			t.Errorf("%s.* is in both %s and %s", prefix, home, file)
		}
		homes[prefix] = file
	}
}

// literals returns the strings in the program's source, templates and scripts, each with a place where it stands.
func literals(t *testing.T) map[string]token.Position {
	t.Helper()
	found, fset := map[string]token.Position{}, token.NewFileSet()
	err := filepath.WalkDir(moduleRoot, func(name string, _ fs.DirEntry, err error) error {
		if strings.HasSuffix(name, ".html") {
			page, err := os.ReadFile(name)
			for _, match := range inTemplate.FindAllSubmatch(page, -1) {
				found[string(match[1])] = token.Position{Filename: name, Line: 1}
			}
			return err
		}
		if strings.HasSuffix(name, ".js") {
			script, err := os.ReadFile(name)
			for _, match := range inScript.FindAllStringSubmatch(string(script), -1) {
				if match[1] != "" {
					match[2] = "page." + match[2]
				}
				found[match[2]] = token.Position{Filename: name, Line: 1}
			}
			return err
		}
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(fset, name, nil, parser.SkipObjectResolution)
		if err != nil {
			return err
		}
		for node := range ast.Preorder(file) {
			if literal, ok := node.(*ast.BasicLit); ok && literal.Kind == token.STRING {
				s, _ := strconv.Unquote(literal.Value) // it has parsed
				found[s] = fset.Position(literal.Pos())
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// Keys reach view.Say through many helpers, so they are told by their look and not by their place:
// a key is any string that starts like one in the catalogue and is no family of keys or file's name.
func TestEveryKeyInTheSourceIsDefined(t *testing.T) {
	english, areas, families := catalogues[English](), map[string]bool{}, map[string]bool{}
	for key := range english {
		area, _, _ := strings.Cut(key, ".")
		areas[area], families[strings.TrimSuffix(key, path.Ext(key))] = true, true
	}
	for s, place := range literals(t) {
		area, _, _ := strings.Cut(s, ".")
		isFile := slices.Contains([]string{".yaml", ".json", ".jsonl", ".html", ".txt", ".md", ".xml", ".css", ".js", ".png"}, path.Ext(s))
		if keyShape.MatchString(s) && areas[area] && !isFile && !families[s] && english[s] == "" {
			t.Errorf("%s: %s is not in the catalogue", place, s)
		}
	}
}

// A key is in use if the source has it whole, or has both halves for view.Term to join, or if
// an old save can hold it.
func TestEveryKeyIsUsed(t *testing.T) {
	source, english, saved := literals(t), definitions(t, English), savedKeys(t)
	has := func(s string) bool { return source[s].Line > 0 }
	for _, key := range slices.Sorted(maps.Keys(english)) {
		dot := strings.LastIndexByte(key, '.')
		if dot > 0 && !saved[key] && !has(key) && (!has(key[:dot]) && !has(key[:dot+1]) || !has(key[dot+1:])) {
			t.Errorf("%s: nothing says %s", english[key], key)
		}
	}
}

func TestSay(t *testing.T) {
	one, two := view.Number(1), view.Number(2)
	for _, tc := range []struct {
		language Language
		message  view.Message
		want     string
	}{
		{English, view.Say("dx3.bonus_dice", one), "now +1 die"},
		{English, view.Say("dx3.bonus_dice", two), "now +2 dice"},
		{English, view.List(one, view.Name("{0}")), "1, {0}"},
		{Japanese, view.List(one, two), "1、2"},
		{TraditionalChinese, view.Say("log.round", two), "第 2 回合"},
		{TraditionalChinese.In(view.Horror), view.Say("log.round", two), "第 2 輪"},
		{SimplifiedChinese.In(view.Horror), view.Say("log.round", two), "第 2 轮"},
		{SimplifiedChinese.In(view.Horror).In(view.DX3), view.Say("log.round", two), "第 2 回合"},
		{English.In(view.Horror), view.Say("log.round", two), "Round 2"},
		{Japanese, view.Say("log.status_on", view.Name("蓮"), view.Say("status.berserk")), "蓮は暴走を受けた"},
		{Japanese, view.Say("log.status_on", view.Name("蓮"), view.Say("status.flying")), "蓮は飛行状態になった"},
		{English, view.Say("log.note", view.Text("a\x1b[2J\u202eb")), "Note: a [2J b"},
		{English, view.Say("log.round"), "Round " + Missing + "0⟧"},
		{TraditionalChinese, view.Say("no.such", one), Missing + "no.such(1)⟧"},
	} {
		if got := tc.language.Say(tc.message); got != tc.want {
			t.Errorf("%s: %v is %q, want %q", tc.language, tc.message, got, tc.want)
		}
	}
}

func TestParseLanguage(t *testing.T) {
	for want, locales := range map[Language]string{
		TraditionalChinese: "zh_TW.UTF-8 zh-Hant zh-HK zh_MO zh-Hant-CN",
		SimplifiedChinese:  "zh zh_CN.GBK zh-cn zh-SG zh-Hans zh-Hans-TW",
		Japanese:           "ja_JP@x",
		English:            "en_GB",
		"":                 "fr C",
	} {
		for locale := range strings.FieldsSeq(locales) {
			if got, ok := ParseLanguage(locale); ok != (want != "") || ok && got != want {
				t.Errorf("%s is %s, %t", locale, got, ok)
			}
		}
	}

}
