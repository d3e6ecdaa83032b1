//go:build unix

package textfile

import (
	"os"
	"syscall"
	"testing"
)

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func holds(t *testing.T, path, want string, files int) {
	t.Helper()
	got, err := os.ReadFile(path)
	noError(t, err)
	entries, err := os.ReadDir(".")
	noError(t, err)
	if string(got) != want || len(entries) != files {
		t.Errorf("%s holds %q among %v, want %q among %d", path, got, entries, want, files)
	}
}

func TestReplaceFollowsALinkAndKeepsPermissions(t *testing.T) {
	t.Chdir(t.TempDir())
	noError(t, Replace("file", []byte("old"), 0o600))
	noError(t, os.Symlink("file", "link"))
	noError(t, Replace("link", []byte("new"), 0o666))
	holds(t, "file", "new", 2)
	if info, err := os.Stat("file"); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the file is %v, %v", info, err)
	}
}

func TestAFailedWriteLeavesTheEarlierFileWhole(t *testing.T) {
	t.Chdir(t.TempDir())
	noError(t, Replace("file", []byte("old"), 0o600))
	var usual syscall.Rlimit
	noError(t, syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual))
	const room = 1 << 20 // enough for the test runner's own files
	noError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max}))
	err := Replace("file", make([]byte, 2*room), 0o600)
	noError(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual))
	if err == nil {
		t.Error("the write did not fail")
	}
	holds(t, "file", "old", 1)
}
