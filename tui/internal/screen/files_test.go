package screen

import (
	"path/filepath"
	"runtime"
	"testing"

	tea "charm.land/bubbletea/v2"
)

func TestATitleBecomesANameThatAnySystemTakes(t *testing.T) {
	t.Chdir(t.TempDir())
	for title, want := range map[string]string{
		`Act 1: who? <A/B\C>.`: "Act-1-who-A-B-C", "第１話：夜？": "第１話-夜", "con": "con-1", "COM1?": "COM1-1", "Con Man": "Con-Man", "?*": "fight",
	} {
		if got := fileName(title); got != want || writeNew(got+".yaml", nil) != nil {
			t.Errorf("%q becomes %q, want %q", title, got, want)
		}
	}
}

func TestAPathIsReadAsWindowsDropsIt(t *testing.T) {
	if runtime.GOOS != "windows" {
		t.Skip("elsewhere a backslash is an escape")
	}
	home := filepath.Join(t.TempDir(), "山田 太郎")
	t.Setenv("USERPROFILE", home)
	if err := writeNew(home+`\Mio's (1).yaml`, []byte("name: Mio\r\n")); err != nil {
		t.Fatal(err)
	}
	for _, dropped := range []string{
		home + `\Mio's (1).yaml`,
		`"` + home + `\Mio's (1).yaml" `,
		`& '` + home + `\Mio''s (1).yaml'`,
		"file:///" + filepath.ToSlash(home) + "/Mio's%20(1).yaml",
		`~\Mio's (1).yaml`,
	} {
		g := playing(t, "system: dx3")
		g.keys("I")
		g.send(tea.PasteMsg{Content: dropped})
		g.keys("Enter")
		g.did("add {name: Mio}")
	}
}
