package textfile

import (
	"os"
	"runtime"
	"testing"
	"testing/synctest"
	"time"
)

func TestNamesThatWindowsCannotHave(t *testing.T) {
	for name, fits := range map[string]bool{
		"夜の 埠頭：決戦？.jsonl": true, "console.md": true, "com10": true, "..": true, "[1].json": true, ".a": true,
		"CON": false, "nul.jsonl": false, "Com1 .tar.gz": false, "act 1: pier.md": false, "who?": false, "end.": false, "end ": false,
	} {
		if FitsWindows(name) != fits {
			t.Errorf("%q fits: %t", name, !fits)
		}
		if err := CheckName(`C:\saves\` + name); (err == nil) != (fits || runtime.GOOS != "windows") {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestAChangeOfNameWaitsOutAReader(t *testing.T) {
	for name, change := range map[string]func() error{
		"rename":  func() error { return Rename("file", "other") },
		"remove":  func() error { return Remove("file") },
		"replace": func() error { return Replace("file", []byte("new"), 0o600) },
	} {
		t.Chdir(t.TempDir())
		synctest.Test(t, func(t *testing.T) {
			reader, err := os.Create("file")
			if err != nil {
				t.Fatal(err)
			}
			const reading = 100 * time.Millisecond
			time.AfterFunc(reading, func() { _ = reader.Close() })
			if err := change(); err != nil {
				t.Errorf("%s: %v", name, err)
			}
			time.Sleep(2 * reading)
		})
	}
}
