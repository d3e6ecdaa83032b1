package journal

import (
	"cmp"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"engage/combat/view"
)

// A Move is a journal's going on in another file.
type Move struct {
	From, To  string
	Cause     view.Message // what became of From; zero if the move was asked for
	Forwarded bool         // whether those who follow From are led to To
}

// LastMove returns the latest move, or the zero Move.
func (j *Journal) LastMove() Move { return j.moved }

// Keep looks at the file, and if that is lost goes on in a new one: beside it, or else in the spare
// folder. It reports whether it moved. Having failed to, it tries again only when it is thorough.
func (j *Journal) Keep(spare string, thorough bool) bool {
	w := j.writer
	if w == nil || w.file == nil || w.inspect(thorough) || w.lost.IsZero() || j.stranded && !thorough {
		return false
	}
	folders := []string{spare}
	if _, err := os.Stat(filepath.Dir(j.path)); err == nil { // one that is gone may be a drive's
		folders = []string{filepath.Dir(j.path), spare}
	}
	chosen := j.chosen
	for _, folder := range folders {
		if folder != "" && j.SaveAs(numbered(filepath.Join(folder, filepath.Base(chosen)), j.path)) == nil {
			j.chosen, j.moved.Cause = chosen, w.lost
			return true
		}
	}
	j.stranded = true
	return false
}

// numbered returns the first of NAME-2, NAME-3 and so on that is free, and that is not the lost file's.
func numbered(path, lost string) string {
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

// A forward is a note beside a save that says where its fight goes on, for as long as that is played.
// It is no record, since the save may be gone or somebody else's by then.
type forward struct{ from, to string }

const (
	forwardSuffix = ".moved"
	forwardLead   = "engage: this fight goes on in "
)

func (f forward) write() error {
	file, err := os.OpenFile(f.from+forwardSuffix, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	_, err = file.WriteString(forwardLead + f.to + "\n")
	err = errors.Join(err, file.Close())
	if err != nil {
		_ = os.Remove(file.Name()) // the first failure is the one to tell
	}
	return err
}

// remove leaves alone a file that is not this note.
func (f forward) remove() {
	if f.to != "" && forwardOf(f.from) == f {
		_ = os.Remove(f.from + forwardSuffix) // if it stays, it still tells the truth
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
	note, _ := io.ReadAll(io.LimitReader(file, longest)) // a part of a note lacks the newline
	to, ours := strings.CutPrefix(string(note), forwardLead)
	to, whole := strings.CutSuffix(to, "\n")
	if !ours || !whole {
		return forward{from: save}
	}
	return forward{save, to}
}

// noteMove leads the followers of the file that is being left to the next.
func (j *Journal) noteMove(to string) {
	f := forward{j.realPath, realPath(to)}
	j.moved = Move{From: j.path, To: to, Forwarded: f.from == f.to}
	if !j.moved.Forwarded && f.write() == nil {
		j.forwards, j.moved.Forwarded = append(j.forwards, f), true
	}
}

// Successor returns the file in which the writer of this one went on, if it did.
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
