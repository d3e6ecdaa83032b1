//go:build !unix || aix || solaris

package journal

// takeTurn has no lock to take here. A line that crosses another writer's is taken back afterwards.
func takeTurn(sink) (release func(), ok bool) { return func() {}, true }
