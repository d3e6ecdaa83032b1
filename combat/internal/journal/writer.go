package journal

import (
	"io"
	"io/fs"
	"os"
	"slices"
	"sync/atomic"
	"time"

	"engage/combat/view"
)

// An appendFile is a file that is being appended to.
type appendFile interface {
	io.WriteCloser
	io.ReaderAt
	Sync() error
	Stat() (fs.FileInfo, error)
	Fd() uintptr
}

// A writer appends lines at once and syncs them in the background. It stops at its first failure, since a gap
// between lines would damage the save. Before each write it checks that no other program has changed the file.
type writer struct {
	path     string
	lock     *Lock
	file     appendFile
	content  extent
	modified time.Time // the file's time when it last matched content

	dirty   chan struct{} // holds a token while something waits to be synced
	stopped chan struct{}
	failure atomic.Pointer[error]
	lost    view.Message // what became of the file, if that is the failure
}

func newWriter(path string, lock *Lock, file appendFile, content extent, modified time.Time) *writer {
	w := &writer{
		path: path, lock: lock, file: file, content: content, modified: modified,
		dirty: make(chan struct{}, 1), stopped: make(chan struct{}),
	}
	go w.sync()
	return w
}

func (w *writer) sync() {
	defer close(w.stopped)
	for range w.dirty {
		w.check(w.file.Sync())
	}
}

func (w *writer) check(err error) {
	if err != nil {
		w.fail(fault(w.path, "save.unwritable", err))
	}
}

func (w *writer) fail(err error) { w.failure.CompareAndSwap(nil, &err) }

func (w *writer) err() error {
	if failure := w.failure.Load(); failure != nil {
		return *failure
	}
	return nil
}

func (w *writer) failAsRemoved() { w.failAsLost(view.Say("save.was_removed"), view.Say("save.gone")) }

func (w *writer) failAsChanged() {
	w.failAsLost(view.Say("save.was_changed"), view.Say("save.changed"))
}

func (w *writer) failAsLost(cause, failure view.Message) {
	w.lost = cause
	w.fail(problem(w.path, 0, failure))
}

// inspect reports whether the file is as the writer left it. It compares every byte only if thorough is set or
// the file's time has changed.
func (w *writer) inspect(thorough bool) bool {
	if w.file == nil || w.err() != nil {
		return false
	}
	named, err := os.Stat(w.path)
	if err != nil { // writing to a deleted file succeeds, and saves nothing
		w.failAsRemoved()
		return false
	}
	c := &w.content
	open, err := w.file.Stat()
	same := err == nil && os.SameFile(open, named) && open.Size() == c.size+int64(len(c.torn)) &&
		c.tailMatches(w.file) && holds(w.file, c.size, c.torn)
	if same && (thorough || !open.ModTime().Equal(w.modified)) {
		same, _ = c.copyAndCompare(io.Discard, w.file) // a read error counts as a change
		w.modified = open.ModTime()
	}
	if !same {
		w.failAsChanged()
	}
	return same
}

func (w *writer) write(lines []byte) {
	if w.file == nil {
		w.check(fs.ErrClosed)
	}
	if w.err() != nil {
		return
	}
	release, ok := lockForWrite(w.file)
	if !ok {
		w.failAsChanged()
		return
	}
	defer release()
	if w.inspect(false) {
		w.check(w.append(lines))
	}
	select {
	case w.dirty <- struct{}{}:
	default:
	}
}

// append first drops an unfinished last line or adds a missing newline. Opening a save repairs neither.
func (w *writer) append(lines []byte) error {
	c := &w.content
	if len(c.torn) > 0 {
		if err := os.Truncate(w.path, c.size); err != nil {
			return err
		}
		c.torn = nil
	}
	if c.lacksNewline() {
		lines = slices.Concat(newline, lines)
	}
	if _, err := io.MultiWriter(w.file, c).Write(lines); err != nil {
		return err
	}
	info, err := w.file.Stat()
	if err != nil {
		return err
	}
	w.modified = info.ModTime()
	if info.Size() != c.size {
		// Another program changed the file after inspect, so take our lines back out.
		w.failAsChanged()
		if start := info.Size() - int64(len(lines)); isAt(w.file, w.path) && holds(w.file, start, lines) {
			return os.Truncate(w.path, start)
		}
	}
	return nil
}

func (w *writer) close() error {
	if w.file != nil {
		close(w.dirty)
		<-w.stopped
		w.check(w.file.Close())
		w.file = nil
	}
	w.lock.Release()
	return w.err()
}
