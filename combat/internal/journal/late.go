package journal

import (
	"bytes"
	"io"
	"os"

	"engage/combat/view"
)

// resident is how much of a file is kept in memory. That is all of any real fight.
const resident = 8 << 20

// lateLines is where the lines past the resident ones are read from on demand: the save at first,
// and a private copy once the fight must outlive the save.
type lateLines struct {
	io.ReaderAt
	used    bool
	private bool
	scratch *os.File // the copy, unless it is in memory
}

// secure makes the journal need nothing more of the file that was read.
func (j *Journal) secure() error {
	if j.late == nil || !j.late.used || j.late.private {
		return nil
	}
	if scratch, err := os.CreateTemp("", "engage-*"); err == nil {
		_ = os.Remove(scratch.Name()) // where an open file can lose its name, a crash leaves nothing
		if alike, err := j.read.copyAlike(scratch, j.file); alike && err == nil {
			*j.late = lateLines{ReaderAt: scratch, private: true, scratch: scratch}
			return nil
		}
		discard(scratch)
	}
	var copied bytes.Buffer
	switch alike, err := j.read.copyAlike(&copied, j.file); {
	case err != nil:
		return fault(j.file.Name(), "save.unreadable", err)
	case !alike:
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
