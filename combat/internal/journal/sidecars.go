package journal

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"engage/combat/textfile"
)

// The files beside a save have its name, and then one of these endings.
const (
	linksSuffix   = ".links"
	traySuffix    = ".tray"
	lockSuffix    = ".lock"
	forwardSuffix = ".moved"
)

// IsSidecar reports whether a path is that of a file which is kept beside a save.
func IsSidecar(path string) bool {
	path = realPath(path)
	suffix := filepath.Ext(path)
	return slices.Contains([]string{linksSuffix, traySuffix, lockSuffix, forwardSuffix}, strings.ToLower(suffix)) && Sniff(strings.TrimSuffix(path, suffix))
}

// LinksFile names the file that holds the secret links to a save's live page.
func LinksFile(save string) string { return realPath(save) + linksSuffix }

// TrayFile names the file that holds the rolls which were pasted into a save's fight.
func TrayFile(save string) string { return realPath(save) + traySuffix }

// removeSidecars removes what belongs to a save that is gone. Most saves have none.
func removeSidecars(save string) {
	_ = textfile.Remove(LinksFile(save))
	_ = textfile.Remove(TrayFile(save))
}

// moveSidecar takes a file to where its fight has gone. If that fails, the fight goes on without it.
func moveSidecar(from, to string) {
	if textfile.Rename(from, to) != nil && copySidecar(from, to) { // it may be on another drive
		_ = textfile.Remove(from)
	}
}

func copySidecar(from, to string) (copied bool) {
	file, err := openRegular(from)
	if err != nil {
		return false
	}
	data, err := io.ReadAll(file)
	_ = file.Close() // it was only read
	return err == nil && os.WriteFile(to, data, 0o600) == nil
}
