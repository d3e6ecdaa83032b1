package combat

import (
	"cmp"
	"errors"

	"engage/combat/internal/core"
	"engage/combat/internal/journal"
	"engage/combat/view"
)

// recent is how many of the last steps are decoded when a save is opened. The others have their
// syntax checked then, and their content when they are reached.
const recent = 1000

// IsSave reports whether a file is a save, by its content.
func IsSave(path string) bool { return journal.Sniff(path) }

// BelongsToSave reports whether a file is a save, or one of the files that are kept beside a save.
func BelongsToSave(path string) bool { return journal.Sniff(path) || journal.IsSidecar(path) }

// Resume opens a save to play on, and keeps other writers out until Close. If the file cannot be
// written, the fight goes on in memory: see Unsaved.
func Resume(path string) (*Fight, error) {
	lock, err := journal.Acquire(path)
	if err != nil {
		return nil, err
	}
	f, err := Review(path)
	if err != nil {
		lock.Release()
		return nil, err
	}
	if err := f.journal.Resume(lock); err != nil {
		lock.Release()
		_ = f.Close() // it was only read
		return nil, err
	}
	f.reviewing = false
	return f, nil
}

// Review opens a save to read. It never writes, locks or trims, and Do refuses until SaveAs.
func Review(path string) (*Fight, error) {
	f, err := openHeader(path)
	if err != nil {
		return nil, err
	}
	_, err = f.journal.Follow(nil)
	if err == nil && f.vetRecent() {
		return f, nil
	}
	_ = f.Close() // it was only read
	// The damage may have started earlier than where it showed, and the error should name its first line.
	return Verify(path)
}

// Verify is Review that decodes every step of the file, also those that were undone.
func Verify(path string) (*Fight, error) {
	f, err := openHeader(path)
	if err != nil {
		return nil, err
	}
	if _, err := f.follow(); err != nil {
		_ = f.Close() // it was only read
		return nil, err
	}
	return f, nil
}

// NeedsNewer reports whether err says that a save, or a part of it, needs a newer program.
// Such a save is not damaged.
func NeedsNewer(err error) bool { return journal.IsNewer(err) }

// Recover returns, as a fight with no file, all of a save that precedes its first damage.
// It refuses one that only needs a newer program.
func Recover(path string) (*Fight, error) {
	f, err := openHeader(path)
	if err != nil {
		return nil, err
	}
	_, err = f.follow()
	if problems, ok := errors.AsType[view.Problems](err); ok && problems[0].Line == 0 || NeedsNewer(err) {
		_ = f.Close() // the file may be sound, and a second try or a newer program would get further
		return nil, err
	}
	f.reviewing = false
	f.journal.Detach()
	return f, nil
}

// openHeader returns a save as it stands at its opening.
func openHeader(path string) (*Fight, error) {
	j, err := journal.Open(path)
	if err != nil {
		return nil, err
	}
	f := &Fight{journal: j, reviewing: true}
	if game, known := games()[j.System()]; known {
		f.cached.state = &core.State{Game: game}
		f.now, err = f.seek(j.Last())
	} else {
		err = j.Damaged(1, view.Say("save.impossible", view.Text("system")))
	}
	if err != nil {
		_ = j.Close() // it was only read
		return nil, err
	}
	return f, nil
}

// vetRecent reports whether the last steps are sound. If so, the fight moves to the last one.
func (f *Fight) vetRecent() bool {
	steps := f.journal.Steps()
	for _, step := range steps[max(1, len(steps)-recent):] {
		if !f.vet(step).IsZero() {
			return false
		}
	}
	return f.catchUp() == nil
}

// follow reads the steps that were appended to the file, up to the first damaged one.
func (f *Fight) follow() (grew bool, err error) {
	grew, err = f.journal.Follow(f.vet)
	if behind := f.catchUp(); behind != nil {
		return grew, behind
	}
	return grew, err
}

func (f *Fight) catchUp() error {
	m, err := f.seek(f.journal.Last())
	if err == nil {
		f.now = m
	}
	return err
}

// Refresh reads what another program has added to a reviewed save. It reads a replaced file anew, and
// follows a fight that has moved to another file (see Path). It is cheap enough to poll. After an error
// the fight stays at its last sound step.
func (f *Fight) Refresh() (changed bool, err error) {
	if !f.reviewing {
		return false, nil
	}
	path, moved := f.journal.Successor()
	if !moved && !f.journal.Replaced() {
		return f.follow()
	}
	fresh, err := Review(cmp.Or(path, f.Path()))
	if err != nil {
		return false, err
	}
	_ = f.Close() // it was only read
	*f = *fresh
	return true, nil
}

// SaveAs writes the whole fight to a new file, with any folders that it needs, and goes on there.
// It never overwrites.
func (f *Fight) SaveAs(path string) error {
	err := f.journal.SaveAs(path)
	f.reviewing = f.reviewing && err != nil
	return err
}

// A Relocation says that a fight has changed to another save file.
type Relocation struct {
	From, To string
	// Cause says what became of From. It is zero after SaveAs.
	Cause view.Message
	// Forwarded says whether a program that reviews From will find To when it calls Refresh.
	Forwarded bool
}

// LastRelocation returns the last change of file since the fight was first saved or resumed, or the zero value.
func (f *Fight) LastRelocation() Relocation { return Relocation(f.journal.LastMove()) }

// Keep looks whether the file was deleted, moved or changed by another. If so, it writes the whole
// fight to a new file beside it, or failing that in the spare folder, and reports that it moved.
// If it can do neither, Unsaved says so. It is cheap enough to poll.
func (f *Fight) Keep(spare string) (moved bool) { return f.journal.Keep(spare, false) }

// KeepAndClose is a last Keep, which compares the whole file, and then Close.
func (f *Fight) KeepAndClose(spare string) (moved bool, err error) {
	moved = f.journal.Keep(spare, true)
	return moved, f.Close()
}

// Path returns the fight's file, or "" while it is in memory.
func (f *Fight) Path() string { return f.journal.Path() }

// Unsaved says why the file lacks some of the fight: a write or sync failed, or the file was changed or
// removed. The error stays until SaveAs or Keep moves the fight to another file.
func (f *Fight) Unsaved() error { return f.journal.Unsaved() }

// Close syncs the file and gives it up. It returns what Unsaved then does, and may be called twice.
func (f *Fight) Close() error { return f.journal.Close() }

// RemoveSave deletes a save, unless it is being played.
func RemoveSave(path string) error { return journal.Remove(path) }

// RenameSave moves a save, unless it is being played. It never overwrites.
func RenameSave(from, to string) error { return journal.Rename(from, to) }

// LinksFile names the file beside a save in which the live page's links are kept. It goes wherever the
// fight goes on, and is deleted with the save. A copy or a fork starts without one.
func LinksFile(save string) string { return journal.LinksFile(save) }

// TrayFile names the file beside a save in which the screen keeps the rolls that were pasted. It is copied,
// renamed and deleted with the save.
func TrayFile(save string) string { return journal.TrayFile(save) }
