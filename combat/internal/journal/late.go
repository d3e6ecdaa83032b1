package journal

import (
	"bytes"
	"io"
	"os"

	"engage/combat/view"
)

// maxInMemory is how many bytes of a file are kept in memory. Any real fight fits.
const maxInMemory = 8 << 20

// lateLines is where the lines beyond maxInMemory are read from when needed: the save itself, or
// the private copy that copyLateLines made.
type lateLines struct {
	io.ReaderAt
	used    bool
	private bool
	scratch *os.File // the copy, unless it is in memory
}

// copyLateLines copies the file that was read, if some lines are only there, so that the journal
// survives its removal.
func (j *Journal) copyLateLines() error {
	if j.late == nil || !j.late.used || j.late.private {
		return nil
	}
	defer j.letGo()
	if scratch, err := os.CreateTemp("", "engage-*"); err == nil {
		_ = os.Remove(scratch.Name()) // on Unix it stays usable while open, and a crash leaves no litter
		if same, err := j.read.copyAndCompare(scratch, j.file); same && err == nil {
			*j.late = lateLines{ReaderAt: scratch, private: true, scratch: scratch}
			return nil
		}
		discard(scratch)
	}
	var copied bytes.Buffer
	switch same, err := j.read.copyAndCompare(&copied, j.file); {
	case err != nil:
		return fault(j.file.Name(), "save.unreadable", err)
	case !same:
		return problem(j.file.Name(), 0, view.Say("save.stale"))
	}
	*j.late = lateLines{ReaderAt: bytes.NewReader(copied.Bytes()), private: true}
	return nil
}

func discard(scratch *os.File) {
	if scratch.Close() == nil {
		_ = os.Remove(scratch.Name()) // it is gone already, except on Windows
	}
}
