package settings

import (
	"os"
	"strings"
	"testing"

	"github.com/adrg/xdg"
	"github.com/google/go-cmp/cmp"

	"engage/combat/view"
	"engage/tui/internal/text"
)

func TestAMistakeCostsOnlyItsOwnLine(t *testing.T) {
	got, problems := parse("Language: zh_TW\r\nthmee: dark\r\nascii：Ｙｅｓ # boxes\r\nrolls: never\r\nkeys:\r\n  hurt: \":\"\r\n\r\n  heal: H\r\ntheme: light\r\n")
	want := Settings{Language: text.TraditionalChinese, ASCII: true, Theme: Light, Keys: []Key{{"hurt", ":", 6}, {"heal", "H", 8}}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if want := ":2: settings.unknown(thmee)\n:4: value.not_choice(never, [auto, ask-pcs, ask])"; problems.Error() != want {
		t.Errorf("problems:\n%v", problems)
	}
}

func TestAKeyMayBeAnyPunctuation(t *testing.T) {
	for _, key := range strings.Fields(`[ { * & | > ~ - : , ' " \ ! % alt+: ctrl+[`) {
		for _, written := range []string{key, `"` + key + `"`, "'" + key + "' # mine"} {
			if s, problems := parse("keys:\n  undo: " + written); problems != nil || s.Keys[0].Key != key {
				t.Errorf("%s is read as %v, %v", written, s.Keys, problems)
			}
		}
	}
}

func TestTheLanguageComesFromTheFileOrElseTheLocale(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	t.Setenv("LC_ALL", "ja_JP.UTF-8")
	xdg.Reload()
	if s, problems := Load(); s.Language != text.Japanese || problems != nil {
		t.Fatalf("with no file: %v, %v", s.Language, problems)
	}
	if err := KeepLanguage(text.English); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(Path(), []byte("\ufefflanguage: en\nrolls: ask\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	if err := KeepLanguage(text.TraditionalChinese); err != nil {
		t.Fatal(err)
	}
	if s, problems := Load(); s.Language != text.TraditionalChinese || s.Rolls != view.RollAsk || problems != nil {
		t.Errorf("after keeping Chinese: %+v, %v", s, problems)
	}
}

func TestAnyLineEndsSurviveKeepingTheLanguage(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	if err := KeepLanguage(text.English); err != nil {
		t.Fatal(err)
	}
	for _, end := range []string{"\n", "\r\n", "\r"} {
		content := strings.Join([]string{"---", " language: ja", "rolls: ask", "keys:", "　language: f2"}, end)
		if err := os.WriteFile(Path(), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		want := Settings{Language: text.Japanese, Rolls: view.RollAsk, Keys: []Key{{"language", "f2", 5}}}
		for range 2 {
			got, problems := Load()
			if diff := cmp.Diff(want, got); diff != "" || problems != nil {
				t.Errorf("with %q: %v\n%s", end, problems, diff)
			}
			want.Language = text.TraditionalChinese
			if err := KeepLanguage(want.Language); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestTheMouseIsOnUnlessTurnedOff(t *testing.T) {
	for content, want := range map[string]bool{"": false, "mouse: true": false, "mouse: maybe": false, "mouse: false": true, "Mouse: Off": true} {
		if s, problems := parse(content); s.NoMouse != want || (problems != nil) != (content == "mouse: maybe") {
			t.Errorf("%q: NoMouse is %v, with problems %v", content, s.NoMouse, problems)
		}
	}
}

func TestTheFirstLocaleThatIsSpokenWins(t *testing.T) {
	for want, locales := range map[text.Language][]string{
		text.SimplifiedChinese:  {"ko-KR", "zh-Hans-CN", "en-US"},
		text.TraditionalChinese: {"zh-HK", "zh-CN"},
		text.English:            {"fr-FR"},
	} {
		if got := firstSpoken(locales); got != want {
			t.Errorf("%v gives %s, want %s", locales, got, want)
		}
	}
}

func TestAFileInAnotherEncodingIsNamedAndLeftAlone(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	if err := KeepLanguage(text.English); err != nil {
		t.Fatal(err)
	}
	for content, want := range map[string]string{
		"# \xa7\xda\xaa\xba\ntheme: dark\n": "doc.encoding", "\uFEFF# \xa7\xda\n": "doc.encoding", "#\x00\n\x00": "doc.binary",
	} {
		if err := os.WriteFile(Path(), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, problems := Load(); !strings.Contains(problems.Error(), want) {
			t.Errorf("%q: problems are %v", content, problems)
		}
		err := KeepLanguage(text.Japanese)
		if after, _ := os.ReadFile(Path()); err == nil || string(after) != content {
			t.Errorf("%q became %q, with error %v", content, after, err)
		}
	}
}
