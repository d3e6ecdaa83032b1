package textfile

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Replace writes data beside path and then renames it into place, so that a failure leaves the earlier file
// whole. It follows links, and an earlier file keeps its permissions; perm is for a new one.
func Replace(path string, data []byte, perm fs.FileMode) error {
	if _, err := os.Lstat(path); errors.Is(err, fs.ErrNotExist) {
		return swapIn(path, data, perm, nil)
	}
	earlier, err := os.Stat(path)
	if err != nil || !earlier.Mode().IsRegular() {
		return os.WriteFile(path, data, perm) // a device, a pipe or a link to nothing has no content to lose
	}
	// A rename would replace even a read-only file, so first check that it may be written.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	_ = file.Close() // nothing was written
	target, err := filepath.EvalSymlinks(path)
	if err != nil {
		return err
	}
	return swapIn(target, data, earlier.Mode().Perm(), earlier)
}

func swapIn(path string, data []byte, perm fs.FileMode, earlier fs.FileInfo) error {
	name := filepath.Join(filepath.Dir(path), ".engage-"+rand.Text())
	draft, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
	if err != nil {
		return err
	}
	if earlier != nil {
		_ = draft.Chmod(perm) // undoes the umask, where the file system has permissions
	}
	_, err = draft.Write(data)
	err = cmp.Or(err, draft.Sync(), draft.Close())
	if err == nil {
		err = Rename(name, path)
	}
	if err != nil {
		_ = Remove(name) // the earlier error is the one reported
	}
	return err
}
