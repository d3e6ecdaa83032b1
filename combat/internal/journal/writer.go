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

// A sink is a file that is being appended to.
type sink interface {
	io.WriteCloser
	io.ReaderAt
	Sync() error
	Stat() (fs.FileInfo, error)
	Fd() uintptr
}

// A writer appends lines at once and syncs them in the background. After one failure it writes no
// more, since a later line without an earlier one would be damage. So would a line in a file that
// is no longer as the writer left it, so it looks before every write.
type writer struct {
	path     string
	lock     *Lock
	file     sink
	content  extent
	modified time.Time // when the file was last known to hold just that

	dirty   chan struct{} // holds a token while something waits to be synced
	stopped chan struct{}
	failure atomic.Pointer[error]
	lost    view.Message // what became of the file, if that is the failure
}

func newWriter(path string, lock *Lock, file sink, content extent, modified time.Time) *writer {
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

func (w *writer) loseToRemoval() { w.lose(view.Say("save.was_removed"), view.Say("save.gone")) }

func (w *writer) loseToChange() { w.lose(view.Say("save.was_changed"), view.Say("save.changed")) }

func (w *writer) lose(cause, failure view.Message) {
	w.lost = cause
	w.fail(problem(w.path, 0, failure))
}

// inspect reports whether all is still well with the file. It reads the whole only if it is told
// to be thorough, or if the file was touched.
func (w *writer) inspect(thorough bool) bool {
	if w.file == nil || w.err() != nil {
		return false
	}
	named, err := os.Stat(w.path)
	if err != nil { // writing to a deleted file succeeds, and saves nothing
		w.loseToRemoval()
		return false
	}
	c := &w.content
	open, err := w.file.Stat()
	alike := err == nil && os.SameFile(open, named) && open.Size() == c.size+int64(len(c.torn)) &&
		c.endsAlike(w.file) && holds(w.file, c.size, c.torn)
	if alike && (thorough || !open.ModTime().Equal(w.modified)) {
		alike, _ = c.copyAlike(io.Discard, w.file) // what cannot be read is not alike
		w.modified = open.ModTime()
	}
	if !alike {
		w.loseToChange()
	}
	return alike
}

func (w *writer) write(lines []byte) {
	if w.file == nil {
		w.check(fs.ErrClosed)
	}
	if w.err() != nil {
		return
	}
	release, ok := takeTurn(w.file)
	if !ok {
		w.loseToChange()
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

// append first mends the end of the file, which opening leaves as it is.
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
		// The file was changed between the look and the write, so the lines do not belong in it.
		w.loseToChange()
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
