package journal

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"engage/combat/textfile"
	"engage/combat/view"
)

// A Move says that a journal stopped writing to one file and continued in another.
type Move struct {
	From, To  string
	Cause     view.Message // what became of From; zero if the move was asked for
	Forwarded bool         // whether readers that follow From can find To
}

// LastMove returns the latest move, or the zero Move.
func (j *Journal) LastMove() Move { return j.moved }

// Keep checks the save. If it was removed or changed by another program, Keep continues in a new file beside
// it, or else in the spare folder, and reports true. After a failure to move, only a thorough call tries
// again.
func (j *Journal) Keep(spare string, thorough bool) bool {
	w := j.writer
	if w == nil || w.file == nil || w.inspect(thorough) || w.lost.IsZero() || j.stranded && !thorough {
		return false
	}
	folders := []string{spare}
	if _, err := os.Stat(filepath.Dir(j.path)); err == nil { // never recreate the folder: it may be on an unplugged drive
		folders = []string{filepath.Dir(j.path), spare}
	}
	chosen := j.chosen
	for _, folder := range folders {
		if folder != "" && j.SaveAs(freeNumberedPath(filepath.Join(folder, filepath.Base(chosen)), j.path)) == nil {
			j.chosen, j.moved.Cause = chosen, w.lost
			return true
		}
	}
	j.stranded = true
	return false
}

// freeNumberedPath returns the first of NAME-2, NAME-3 and so on that is free, and that is not the lost file's.
func freeNumberedPath(path, lost string) string {
	extension := filepath.Ext(path)
	for n := 2; ; n++ {
		next := strings.TrimSuffix(path, extension) + "-" + strconv.Itoa(n) + extension
		if next != lost && !exists(next) && !exists(next+forwardSuffix) {
			return next
		}
	}
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// A forward is a small file beside a save that names the file in which the fight continues, while it is being
// played. It is not written into the save, which may be gone or hold another fight by then.
type forward struct{ from, to string }

const forwardLead = "engage: this fight goes on in "

func (f forward) write() error {
	file, err := os.OpenFile(f.from+forwardSuffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(forwardLead + f.to + "\n")
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(file.Name()) // the earlier error is the one reported
	}
	return err
}

// remove deletes the note, unless the file now says something else.
func (f forward) remove() {
	if f.to != "" && forwardOf(f.from) == f {
		_ = textfile.Remove(f.from + forwardSuffix) // a note left behind is still correct
	}
}

// forwardOf reads the note beside a save. Without one, it leads to "".
func forwardOf(save string) forward {
	const longest = 64 << 10
	file, err := openRegular(save + forwardSuffix)
	if err != nil {
		return forward{from: save}
	}
	defer func() { _ = file.Close() }()
	note, _ := io.ReadAll(io.LimitReader(file, longest)) // a short read lacks the newline, and is rejected below
	to, ours := strings.CutPrefix(string(note), forwardLead)
	to, whole := strings.CutSuffix(to, "\n")
	if !ours || !whole {
		return forward{from: save}
	}
	return forward{save, to}
}

// noteMove records a move, and leaves a forward for readers that follow the old file.
func (j *Journal) noteMove(to string) {
	f := forward{j.realPath, realPath(to)}
	j.moved = Move{From: j.path, To: to, Forwarded: f.from == f.to}
	if !j.moved.Forwarded && f.write() == nil {
		j.forwards, j.moved.Forwarded = append(j.forwards, f), true
	}
}

// Successor follows forwards, and returns the file in which this fight continues, if it has moved.
func (j *Journal) Successor() (path string, ok bool) {
	seen := map[string]bool{"": true, j.realPath: true}
	for next := forwardOf(j.realPath).to; !seen[next]; next = forwardOf(next).to {
		path, seen[next] = next, true
	}
	return path, path != ""
}

// realPath is the one name that a file has from any folder, and through any symbolic link.
func realPath(path string) string {
	target, _ := filepath.EvalSymlinks(path) // a file that is not there has only the name given
	whole, _ := filepath.Abs(cmp.Or(target, path))
	return cmp.Or(whole, path)
}
