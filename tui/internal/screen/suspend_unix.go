//go:build unix

package screen

import (
	"os/signal"

	"golang.org/x/sys/unix"
)

// canSuspend reports whether a shell is there to bring the program back. Without job control the
// signal to stop is dropped, and Bubble Tea would wait for ever to be continued.
func canSuspend() bool {
	session, sessionErr := unix.Getsid(0)
	group, groupErr := unix.Getpgid(0)
	return sessionErr == nil && groupErr == nil && group != session && !signal.Ignored(unix.SIGTSTP)
}
