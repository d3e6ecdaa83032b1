package textfile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"

	"engage/combat/internal/lazy"
	"engage/combat/view"
)

var (
	device    = lazy.Regexp(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)`)
	forbidden = lazy.Regexp(`[<>:"|?*\x00-\x1f]|[^.][. ]+$`)
)

// FitsWindows reports whether Windows can give a file this name.
func FitsWindows(name string) bool {
	return !device().MatchString(name) && !forbidden().MatchString(name)
}

// CheckName refuses a path that this system cannot give to a new file. Windows would not always say so: what is
// written to NUL is lost, and what is written to a:b is hidden inside the file a. Its error is view.Problems.
func CheckName(path string) error {
	if runtime.GOOS != "windows" {
		return nil
	}
	for name := range strings.SplitSeq(filepath.ToSlash(path[len(filepath.VolumeName(path)):]), "/") {
		if !FitsWindows(name) {
			return view.Problems{{File: path, Message: view.Say("save.bad_name")}}
		}
	}
	return nil
}

// Rename is os.Rename that waits out a reader.
func Rename(from, to string) error { return patiently(func() error { return os.Rename(from, to) }) }

// Remove is os.Remove that waits out a reader.
func Remove(path string) error { return patiently(func() error { return os.Remove(path) }) }

// patiently repeats a change of name for up to a second. Windows refuses it while anyone has the file open, as
// watch, a virus scanner or OneDrive does for a moment.
func patiently(change func() error) error {
	const sharingViolation = syscall.Errno(32)
	for pause := time.Millisecond; ; pause *= 2 {
		err := change()
		inUse := runtime.GOOS == "windows" && (errors.Is(err, sharingViolation) || errors.Is(err, fs.ErrPermission))
		if !inUse || pause > time.Second/2 {
			return err
		}
		time.Sleep(pause)
	}
}
