package journal

import (
	"bufio"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"

	"engage/combat/view"
)

// A sink is a file that is being appended to.
type sink interface {
	io.WriteCloser
	Sync() error
	Stat() (fs.FileInfo, error)
}

// A writer appends lines at once and syncs them in the background. After one failure it writes no
// more, since a later line without an earlier one would be damage.
type writer struct {
	path    string
	lock    *Lock
	file    sink
	dirty   chan struct{} // holds a token while something waits to be synced
	stopped chan struct{}
	failure atomic.Pointer[error]
}

func newWriter(path string, lock *Lock, file sink) *writer {
	w := &writer{path: path, lock: lock, file: file, dirty: make(chan struct{}, 1), stopped: make(chan struct{})}
	go w.sync()
	return w
}

func (w *writer) sync() {
	defer close(w.stopped)
	for range w.dirty {
		w.check(w.file.Sync())
		if !isAt(w.file, w.path) { // writing to a deleted file succeeds, and saves nothing
			w.fail(problem(w.path, 0, view.Say("save.gone")))
		}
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

func (w *writer) write(line []byte) {
	if w.file == nil {
		w.check(fs.ErrClosed)
	}
	if w.err() != nil {
		return
	}
	_, err := w.file.Write(line)
	w.check(err)
	select {
	case w.dirty <- struct{}{}:
	default:
	}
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

// Resume starts appending to the file that was read, once its unfinished last line is trimmed.
// The lock must be older than the reading, and is the journal's from now on. Where the file
// cannot be written the journal goes on in memory, and Unsaved says why.
func (j *Journal) Resume(lock *Lock) {
	file, err := j.reopen(lock)
	if err != nil {
		j.writer = &writer{path: j.path, lock: lock}
		j.writer.check(err)
		return
	}
	j.writer = newWriter(j.path, lock, file)
}

func (j *Journal) reopen(lock *Lock) (*os.File, error) {
	if lock.unavailable != nil {
		return nil, lock.unavailable
	}
	info, err := j.file.Stat()
	if err == nil && info.Size() > j.reader.end {
		err = os.Truncate(j.path, j.reader.end)
	}
	if err != nil {
		return nil, err
	}
	return os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0)
}

// Unsaved returns the first failure to write or sync, since the journal came to its present file.
func (j *Journal) Unsaved() error {
	if j.writer == nil {
		return nil
	}
	return j.writer.err()
}

// SaveAs writes the whole journal to a new file and goes on there. If it fails, nothing changes.
func (j *Journal) SaveAs(path string) error {
	lock, err := claim(path)
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		if err = j.copyTo(file); err != nil {
			_ = errors.Join(file.Close(), os.Remove(path)) // the first failure is the one to tell
		}
	}
	if err != nil {
		lock.Release()
		return fault(path, "save.unwritable", err)
	}
	syncFolder(path)
	if j.writer != nil {
		_ = j.writer.close() // whatever the old file lacks, the new one has
	}
	j.path, j.writer = path, newWriter(path, lock, file)
	return nil
}

func (j *Journal) copyTo(file sink) error {
	out := bufio.NewWriterSize(file, 64<<10)
	for _, line := range j.lines {
		data, err := line.read()
		if err != nil {
			return err
		}
		_, _ = out.Write(append(data, '\n')) // Flush returns the error
	}
	if err := out.Flush(); err != nil {
		return err
	}
	return file.Sync()
}

// syncFolder makes a new name outlast a power cut, on the systems that can sync a folder.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close())
	}
}

// Close syncs what was written and gives up the file and its lock. It returns what Unsaved then does.
func (j *Journal) Close() error {
	if j.file != nil {
		_ = j.file.Close() // it was only read
	}
	if j.writer == nil {
		return nil
	}
	return j.writer.close()
}
