package journal

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"math"
	"os"

	"engage/combat/view"
)

// maxLine is generous because one amendment can hold every step of a long fight.
const maxLine = 1 << 30

var newline = []byte{'\n'}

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
	j := &Journal{path: path, realPath: realPath(path), file: file, late: &lateLines{}}
	j.opened, err = file.Stat()
	lines := j.unread()
	switch {
	case err != nil:
		err = fault(path, "save.unreadable", err)
	case !Sniff(path):
		err = problem(path, 0, view.Say("save.not_a_save"))
	case lines.Scan():
		_, _ = j.read.Write(lines.Bytes()) // it cannot fail
		err = j.takeHeader(bytes.TrimSuffix(lines.Bytes(), newline))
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

// letGo closes the file, unless some lines are only there. Windows lets nobody rename, replace or delete a file
// that is open.
func (j *Journal) letGo() {
	if j.file != nil && !j.late.used {
		_ = j.file.Close() // it was only read
		j.file = nil
	}
}

// hold opens the file again after letGo.
func (j *Journal) hold() (err error) {
	if j.file == nil {
		j.file, err = openRegular(j.path)
	}
	return err
}

// unread scans the lines after those taken so far, each with its newline if it has one.
// An unfinished last line is not returned, only remembered as torn.
func (j *Journal) unread() *bufio.Scanner {
	j.read.torn = nil
	lines := bufio.NewScanner(io.NewSectionReader(j.file, j.read.size, math.MaxInt64-j.read.size))
	lines.Buffer(make([]byte, 32<<10), maxLine)
	lines.Split(func(data []byte, atEnd bool) (int, []byte, error) {
		switch end := bytes.IndexByte(data, '\n') + 1; {
		case end > 0:
			return end, data[:end], nil
		case atEnd && j.finished(data):
			return len(data), data, nil
		case atEnd:
			j.read.torn = bytes.Clone(data)
		}
		return 0, nil, nil
	})
	return lines
}

// finished reports whether a line with no newline is more than a write that was cut short.
func (j *Journal) finished(line []byte) bool {
	line = bytes.TrimSpace(withoutBOM(line))
	_, sealed := cutSeal(line)
	return bytes.HasPrefix(line, []byte("{")) &&
		(sealed || json.NewDecoder(bytes.NewReader(line)).Decode(&struct{}{}) == nil || !j.tooNew(line).IsZero())
}

// Follow applies the records added to the file since the last call, and reports whether there were any. It
// stops at one that is damaged or that vet rejects. Vet may be nil.
func (j *Journal) Follow(vet Vet) (grew bool, err error) {
	if err := j.hold(); err != nil {
		return false, err
	}
	defer j.letGo()
	lines := j.unread()
	for lines.Scan() {
		line := bytes.TrimSuffix(lines.Bytes(), newline)
		switch blank := len(bytes.TrimSpace(line)) == 0; {
		case j.read.lacksNewline() && !blank:
			return grew, j.Damaged(len(j.lines), view.Say("save.syntax"))
		case j.read.lacksNewline(): // this is the newline that the last record lacked
		case blank:
			j.lines = append(j.lines, span{}) // a blank line from an editor, kept only for line numbers
		default:
			if why := j.applyLine(line, j.nextSpan(line), vet); !why.IsZero() {
				return grew, j.refused(line, why)
			}
			grew = true
		}
		_, _ = j.read.Write(lines.Bytes()) // it cannot fail
	}
	if err := lines.Err(); err != nil {
		return grew, fault(j.path, "save.unreadable", err)
	}
	return grew, nil
}

// nextSpan says where the line that was just read will be found again.
func (j *Journal) nextSpan(line []byte) span {
	if j.read.size < maxInMemory || j.late.private {
		return inMemory(bytes.Clone(line))
	}
	j.late.ReaderAt, j.late.used = j.file, true
	return span{j.late, j.read.size, int64(len(line))}
}

// refused returns the error for the next line, which could not be taken.
func (j *Journal) refused(line []byte, why view.Message) error {
	if newer := j.tooNew(line); !newer.IsZero() {
		return problem(j.path, len(j.lines)+1, newer)
	}
	return j.Damaged(len(j.lines)+1, why)
}

// Replaced reports whether the file was swapped or rewritten since it was read, so that it must be opened
// again.
func (j *Journal) Replaced() bool {
	defer j.letGo()
	named, err := os.Stat(j.path)
	return err != nil || !os.SameFile(j.opened, named) || j.hold() != nil || !j.read.tailMatches(j.file)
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
