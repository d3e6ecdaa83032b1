package journal

import (
	"bytes"
	"io"
	"slices"
)

// tailSize is how much is compared to tell a file that grew from one that was written over.
const tailSize = 4 << 10

// An extent is what is known of a file: its records, and what follows them.
type extent struct {
	size int64    // just after the last record
	sum  checksum // of every byte before that
	last []byte   // some of those bytes, from the end
	torn []byte   // an unfinished line after them
}

// Write notes that the records go on with data.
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

// endsAlike is the quick test of whether a file still holds the records.
func (e *extent) endsAlike(file io.ReaderAt) bool {
	return holds(file, e.size-int64(len(e.tail())), e.tail())
}

// copyAlike is the thorough test. It passes what it reads on to out.
func (e *extent) copyAlike(out io.Writer, file io.ReaderAt) (bool, error) {
	var found extent
	_, err := io.Copy(io.MultiWriter(&found, out), io.NewSectionReader(file, 0, e.size))
	return found.size == e.size && found.sum == e.sum, err
}

func (e *extent) clone() extent { return extent{e.size, e.sum, slices.Clone(e.last), e.torn} }

func holds(file io.ReaderAt, at int64, want []byte) bool {
	got, err := span{file, at, int64(len(want))}.read()
	return err == nil && bytes.Equal(got, want)
}
