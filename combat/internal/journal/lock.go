package journal

import (
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"engage/combat/textfile"
	"engage/combat/view"
)

// A Lock is the right to write one save. It is the system's lock on a sidecar file, so it dies with
// its process, and never keeps a reader from the save itself.
type Lock struct {
	sidecar *flock.Flock
	// unavailable says why no lock could be had, as on a read-only disk. Nothing is written then.
	unavailable error
}

// Acquire locks a save. It fails only if another writer has it.
func Acquire(path string) (*Lock, error) {
	name := realPath(path)
	for range 10 {
		sidecar := flock.New(name + lockSuffix)
		held, err := sidecar.TryLock()
		if err != nil {
			return &Lock{unavailable: err}, nil
		}
		if !held {
			break
		}
		if isAt(sidecar, sidecar.Path()) {
			forwardOf(name).remove() // the fight continues here now, so an old forward is wrong
			return &Lock{sidecar: sidecar}, nil
		}
		_ = sidecar.Close() // its last holder removed it while we were opening it, so try again
	}
	return nil, problem(path, 0, view.Say("save.in_use"))
}

// Release gives the lock up and removes its sidecar.
func (l *Lock) Release() {
	if l.sidecar == nil {
		return
	}
	// Unix must remove the sidecar while it is held; Windows cannot until it is closed.
	var err error
	if isAt(l.sidecar, l.sidecar.Path()) { // otherwise it was removed, and one there now is another writer's
		err = os.Remove(l.sidecar.Path())
	}
	_ = l.sidecar.Close()
	if err != nil {
		_ = os.Remove(l.sidecar.Path())
	}
	l.sidecar = nil
}

// claim locks a path for a new save, and makes its folder. It fails if a file is there already.
func claim(path string) (*Lock, error) {
	if err := textfile.CheckName(path); err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return nil, fault(path, "save.unwritable", err)
	}
	lock, err := Acquire(path)
	if exists(path) {
		if err == nil {
			lock.Release()
		}
		return nil, problem(path, 0, view.Say("save.exists"))
	}
	if err == nil && lock.unavailable != nil {
		return nil, fault(path, "save.unwritable", lock.unavailable)
	}
	if err == nil {
		removeSidecars(path) // links left by an earlier save of this name must not open the new one
	}
	return lock, err
}

// Remove deletes a save that nobody is writing.
func Remove(path string) error {
	lock, err := Acquire(path)
	if err != nil {
		return err
	}
	defer lock.Release()
	if err := textfile.Remove(path); err != nil {
		return fault(path, "save.unchanged", err)
	}
	removeSidecars(path)
	return nil
}

// Rename gives a save that nobody is writing a name that no file has.
func Rename(from, to string) error {
	old, err := Acquire(from)
	if err != nil {
		return err
	}
	defer old.Release()
	fresh, err := claim(to)
	if err != nil {
		return err
	}
	defer fresh.Release()
	if err := textfile.Rename(from, to); err != nil {
		return fault(from, "save.unchanged", err)
	}
	moveSidecar(LinksFile(from), LinksFile(to))
	moveSidecar(TrayFile(from), TrayFile(to))
	syncFolder(to)
	return nil
}
