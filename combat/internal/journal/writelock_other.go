//go:build !unix || aix || solaris

package journal

// lockForWrite does nothing on systems without flock. There, append notices a clash afterwards and removes its
// own lines.
func lockForWrite(appendFile) (release func(), ok bool) { return func() {}, true }
