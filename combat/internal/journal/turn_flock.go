//go:build unix && !aix && !solaris

package journal

import (
	"errors"
	"syscall"
)

// takeTurn locks the file itself for one write, against a writer that came by another name and so
// met no sidecar. It fails only if one is writing just now. A lock that lasted would keep readers
// out, on network drives that enforce it.
func takeTurn(file sink) (release func(), ok bool) {
	fd := int(file.Fd())
	err := syscall.Flock(fd, syscall.LOCK_EX|syscall.LOCK_NB)
	return func() { _ = syscall.Flock(fd, syscall.LOCK_UN) }, !errors.Is(err, syscall.EWOULDBLOCK)
}
