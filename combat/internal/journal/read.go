package journal

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"

	"engage/combat/view"
)

const (
	// maxLine is generous because one amendment can hold every step of a long fight.
	maxLine = 1 << 30
	// resident is how much of a file is kept in memory. That is all of any real fight, which can
	// therefore be saved elsewhere when its disk is gone.
	resident = 8 << 20
	// tailSize is how much is compared to tell a file that grew from one that was written over.
	tailSize = 4 << 10
)

// A reader is how far the file has been read.
type reader struct {
	end  int64  // just after the last whole line
	tail []byte // what stands before end
}

// Sniff reports whether a file starts as a save does.
func Sniff(path string) bool {
	file, err := openRegular(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()
	start := make([]byte, 64)
	n, _ := io.ReadFull(file, start) // a short file is judged by what it has
	return signature.Match(start[:n])
}

// openRegular looks before it opens, since opening a pipe waits for a writer.
func openRegular(path string) (*os.File, error) {
	switch info, err := os.Stat(path); {
	case errors.Is(err, fs.ErrNotExist):
		return nil, problem(path, 0, view.Say("doc.missing"))
	case err == nil && info.IsDir():
		return nil, problem(path, 0, view.Say("doc.folder"))
	case err == nil && !info.Mode().IsRegular():
		return nil, problem(path, 0, view.Say("doc.not_regular"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, fault(path, "save.unreadable", err)
	}
	return file, nil
}

// Open reads a save's header. Follow reads the rest.
func Open(path string) (*Journal, error) {
	file, err := openRegular(path)
	if err != nil {
		return nil, err
	}
	j := &Journal{path: path, file: file}
	lines := j.unread()
	switch {
	case !Sniff(path):
		err = problem(path, 0, view.Say("save.not_a_save"))
	case lines.Scan():
		j.reader.end = int64(len(lines.Bytes())) + 1
		err = j.takeHeader(lines.Bytes())
	case lines.Err() != nil:
		err = fault(path, "save.unreadable", lines.Err())
	default:
		err = j.Damaged(1, view.Say("save.syntax"))
	}
	if err != nil {
		_ = file.Close()
		return nil, err
	}
	return j, nil
}

// unread scans the whole lines after those taken so far. The newline commits a record, so an
// unfinished last line is not there yet.
func (j *Journal) unread() *bufio.Scanner {
	lines := bufio.NewScanner(io.NewSectionReader(j.file, j.reader.end, math.MaxInt64-j.reader.end))
	lines.Buffer(make([]byte, 32<<10), maxLine)
	lines.Split(func(data []byte, _ bool) (int, []byte, error) {
		if line, _, whole := bytes.Cut(data, []byte{'\n'}); whole {
			return len(line) + 1, line, nil
		}
		return 0, nil, nil
	})
	return lines
}

// Follow takes in the records that the file has gained, as far as the first that is damaged or
// that vet, if there is one, turns down. It reports whether there were any.
func (j *Journal) Follow(vet Vet) (grew bool, err error) {
	defer j.noteTail()
	lines := j.unread()
	for lines.Scan() {
		line := lines.Bytes()
		at := span{j.file, j.reader.end, int64(len(line))}
		if j.reader.end < resident {
			at = inMemory(bytes.Clone(line))
		}
		if len(bytes.TrimSpace(line)) == 0 {
			j.lines = append(j.lines, span{}) // an editor left it; it only counts as a line
		} else if why := j.take(line, at, vet); !why.IsZero() {
			return grew, j.refused(line, why)
		}
		j.reader.end, grew = j.reader.end+at.size+1, true
	}
	if err := lines.Err(); err != nil {
		return grew, fault(j.path, "save.unreadable", err)
	}
	return grew, nil
}

// refused returns the error for the next line, which could not be taken.
func (j *Journal) refused(line []byte, why view.Message) error {
	if newer := j.tooNew(line); !newer.IsZero() {
		return problem(j.path, len(j.lines)+1, newer)
	}
	return j.Damaged(len(j.lines)+1, why)
}

func (j *Journal) noteTail() { j.reader.tail = j.readTail() }

func (j *Journal) readTail() []byte {
	size := min(j.reader.end, tailSize)
	tail, err := span{j.file, j.reader.end - size, size}.read()
	if err != nil {
		return nil
	}
	return tail
}

// Replaced reports whether the path no longer leads to what was read, so that Follow would not do.
func (j *Journal) Replaced() bool {
	return !isAt(j.file, j.path) || !bytes.Equal(j.readTail(), j.reader.tail)
}

// isAt reports whether path still names an open file.
func isAt(file interface{ Stat() (fs.FileInfo, error) }, path string) bool {
	open, err := file.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(path)
	return err == nil && os.SameFile(open, named)
}

// Path returns the file that the journal belongs to, if any.
func (j *Journal) Path() string { return j.path }

// Detach makes a journal that was read belong to no file.
func (j *Journal) Detach() { j.path = "" }

// Damaged returns the error for a line that cannot be used.
func (j *Journal) Damaged(line int, why view.Message) error {
	if line == 1 {
		return problem(j.path, line, view.Say("save.damaged_header", why))
	}
	return problem(j.path, line, view.Say("save.damaged", why, view.Text(j.path)))
}

func problem(path string, line int, m view.Message) error {
	return view.Problems{{File: path, Line: line, Message: m}}
}

// fault words an error of the system, whose own text would name the path a second time.
func fault(path, key string, err error) error {
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	return problem(path, 0, view.Say(key, view.Text(err.Error())))
}
