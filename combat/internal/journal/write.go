package journal

import (
	"bufio"
	"errors"
	"io"
	"os"
	"path/filepath"
	"time"
)

// Resume starts appending to the file that was read. The file is untouched until the first new record. The
// lock must have been taken before the reading, and on success the journal owns it.
func (j *Journal) Resume(lock *Lock) error {
	if err := j.copyLateLines(); err != nil {
		return err
	}
	j.chosen = j.path
	file, err := j.reopen(lock)
	if err != nil {
		j.writer = &writer{path: j.path, lock: lock}
		j.writer.check(err)
		return nil
	}
	j.writer = newWriter(j.path, lock, file, j.read.clone(), j.opened.ModTime())
	return nil
}

func (j *Journal) reopen(lock *Lock) (*os.File, error) {
	if lock.unavailable != nil {
		return nil, lock.unavailable
	}
	return os.OpenFile(j.path, os.O_RDWR|os.O_APPEND, 0)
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
	if err := j.copyLateLines(); err != nil {
		return err
	}
	lock, err := claim(path)
	if err != nil {
		return err
	}
	var content extent
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE|os.O_EXCL, 0o666)
	if err == nil {
		err = j.copyTo(file, &content)
		if err != nil {
			_ = errors.Join(file.Close(), os.Remove(path)) // the earlier error is the one reported
		}
	}
	if err != nil {
		lock.Release()
		return fault(path, "save.unwritable", err)
	}
	syncFolder(path)
	if j.realPath != "" {
		copySidecar(j.realPath+traySuffix, TrayFile(path))
	}
	if j.writer != nil {
		j.noteMove(path)
		moveSidecar(j.realPath+linksSuffix, LinksFile(path))
		_ = j.writer.close() // whatever the old file lacks, the new one has
	}
	j.path, j.realPath, j.chosen, j.stranded = path, realPath(path), path, false
	j.writer = newWriter(path, lock, file, content, modifiedAt(file))
	return nil
}

func (j *Journal) copyTo(file appendFile, content *extent) error {
	out := bufio.NewWriterSize(io.MultiWriter(file, content), 64<<10)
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

// modifiedAt returns the zero time on an error, which only makes the next inspect compare the whole file.
func modifiedAt(file appendFile) time.Time {
	info, err := file.Stat()
	if err != nil {
		return time.Time{}
	}
	return info.ModTime()
}

// syncFolder makes a new name outlast a power cut, on the systems that can sync a folder.
func syncFolder(path string) {
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = errors.Join(folder.Sync(), folder.Close())
	}
}

// Close syncs what was written, and releases the file and its lock. It returns the same error as Unsaved.
func (j *Journal) Close() error {
	if j.file != nil {
		_ = j.file.Close() // it was only read
	}
	if j.late != nil && j.late.scratch != nil {
		discard(j.late.scratch)
	}
	if j.writer == nil {
		return nil
	}
	for _, f := range j.forwards {
		f.remove()
	}
	j.forwards = nil
	j.writer.inspect(true)
	return j.writer.close()
}
