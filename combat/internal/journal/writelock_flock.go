//go:build unix && !aix && !solaris

package journal

import (
	"errors"
	"syscall"
)

// lockForWrite locks the save itself for one write, to stop a writer that opened it under another name and so
// missed the sidecar lock. The lock is brief because some network drives would block readers too. It fails
// only if another write is under way.
func lockForWrite(file appendFile) (release func(), ok bool) {
	fd := int(file.Fd())
	err := syscall.Flock(fd, syscall.LOCK_EX|syscall.LOCK_NB)
	return func() { _ = syscall.Flock(fd, syscall.LOCK_UN) }, !errors.Is(err, syscall.EWOULDBLOCK)
}
