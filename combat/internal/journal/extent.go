package journal

import (
	"bytes"
	"io"
	"slices"
)

// tailSize is how many bytes at the end are compared, to tell a file that was appended to from one that was
// overwritten.
const tailSize = 4 << 10

// An extent describes the part of a file that has been read or written, so that a change by another program
// can be noticed.
type extent struct {
	size int64    // just after the last record
	sum  checksum // of every byte before that
	last []byte   // the last of those bytes, at least tailSize if there are that many
	torn []byte   // an unfinished line after them
}

// Write extends e by data.
func (e *extent) Write(data []byte) (int, error) {
	e.size, e.sum = e.size+int64(len(data)), e.sum.plus(data)
	if len(e.last) > 2*tailSize {
		e.last = append(e.last[:0], e.tail()...)
	}
	e.last = append(e.last, data[max(0, len(data)-tailSize):]...)
	return len(data), nil
}

func (e *extent) tail() []byte { return e.last[max(0, len(e.last)-tailSize):] }

// lacksNewline reports whether the last record's line was never ended.
func (e *extent) lacksNewline() bool { return e.size > 0 && !bytes.HasSuffix(e.last, newline) }

// tailMatches reports whether the file still has the last known bytes in place. It is quick, but misses an
// edit further up.
func (e *extent) tailMatches(file io.ReaderAt) bool {
	return holds(file, e.size-int64(len(e.tail())), e.tail())
}

// copyAndCompare copies the known part of the file to out, and reports whether all of it is unchanged.
func (e *extent) copyAndCompare(out io.Writer, file io.ReaderAt) (bool, error) {
	var found extent
	_, err := io.Copy(io.MultiWriter(&found, out), io.NewSectionReader(file, 0, e.size))
	return found.size == e.size && found.sum == e.sum, err
}

func (e *extent) clone() extent { return extent{e.size, e.sum, slices.Clone(e.last), e.torn} }

func holds(file io.ReaderAt, at int64, want []byte) bool {
	got, err := span{file, at, int64(len(want))}.read()
	return err == nil && bytes.Equal(got, want)
}
