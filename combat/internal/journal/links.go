package journal

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// The files beside a save have its name, and then one of these endings.
const (
	linksSuffix   = ".links"
	lockSuffix    = ".lock"
	forwardSuffix = ".moved"
)

// IsSidecar reports whether a path is that of a file which is kept beside a save.
func IsSidecar(path string) bool {
	path = realPath(path)
	suffix := filepath.Ext(path)
	return slices.Contains([]string{linksSuffix, lockSuffix, forwardSuffix}, strings.ToLower(suffix)) && Sniff(strings.TrimSuffix(path, suffix))
}

// LinksFile names the file that holds the secret links to a save's live page.
func LinksFile(save string) string { return realPath(save) + linksSuffix }

// moveLinks takes a links file to where its fight has gone. If that fails, new links will be made.
func moveLinks(from, to string) {
	if os.Rename(from, to) == nil {
		return
	}
	file, err := openRegular(from) // it may be on another drive
	if err != nil {
		return
	}
	data, err := io.ReadAll(file)
	_ = file.Close() // it was only read
	if err == nil && os.WriteFile(to, data, 0o600) == nil {
		_ = os.Remove(from)
	}
}
