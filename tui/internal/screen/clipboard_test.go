package screen

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"

	tea "charm.land/bubbletea/v2"

	"engage/tui/internal/ui"
)

func TestCtrlVPastesFromTheClipboard(t *testing.T) {
	g := playing(t, "system: dx3")
	paste := func(text string, err error) {
		g.clipboard.read = func() (string, error) { return text, err }
		g.send(tea.KeyPressMsg{Code: 'v', Mod: tea.ModCtrl})
	}
	paste(pastedToken, os.ErrNotExist)
	g.sees("No text came from the clipboard")
	g.keys("A")
	paste("\r\n", nil)
	g.sees("No text came from the clipboard")
	paste("Rin 12 27\r\n凜 8 31\r\n", nil)
	g.did("add 凜 side=pc initiative=8 max_hp=31")
	g.keys("Esc")
	paste(pastedToken, nil)
	g.sees("Nagi")
}

func TestClipExeIsGivenUTF16(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("WSL is Linux")
	}
	folder := t.TempDir()
	mock := filepath.Join(folder, "clip.exe")
	if err := os.WriteFile(mock, []byte("#!/bin/sh\n/bin/cat > \"$0.got\"\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	if err := writeClipboard("凜!"); err != nil {
		t.Fatal(err)
	}
	if got, err := os.ReadFile(mock + ".got"); string(got) != "\xff\xfe\xdc\x51!\x00" {
		t.Errorf("it was given %q (%v)", got, err)
	}
}

func TestPowerShellIsAskedForUTF8(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("WSL is Linux")
	}
	folder := t.TempDir()
	mock := "#!/bin/sh\ncase \"$3\" in *UTF8*Get-Clipboard*) printf 凜 ;; esac\n"
	if err := os.WriteFile(filepath.Join(folder, "powershell.exe"), []byte(mock), 0o700); err != nil {
		t.Fatal(err)
	}
	t.Setenv("PATH", folder)
	if got, err := readClipboard(); got != "凜" {
		t.Errorf("it read %q (%v)", got, err)
	}
}

func TestAClipboardThatHangsIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		c := systemClipboard{write: func(string) error { <-release; return nil }}
		answered := true
		c.copy("news", func(ok bool) ui.Action { answered = ok; return nil })()
		if answered {
			t.Error("it counts as having answered")
		}
	})
}

func TestOlderNewsNeverReplacesNewer(t *testing.T) {
	var copies []string
	c := systemClipboard{write: func(s string) error { copies = append(copies, s); return nil }}
	ignore := func(bool) ui.Action { return nil }
	older, newer := c.copy("older", ignore), c.copy("newer", ignore)
	newer()
	older()
	if !slices.Equal(copies, []string{"newer"}) {
		t.Errorf("copied %q", copies)
	}
}
