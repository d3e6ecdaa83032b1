package library

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"engage/combat/internal/doc"
	"engage/combat/view"
)

// subfolder keeps files of powers apart from the combatants that the GM has kept.
const subfolder = "powers"

// A Folder is the GM's own library. It is read when a power is first looked for, and again once a file
// has changed. It is safe for concurrent use.
type Folder struct {
	Path string

	mu      sync.Mutex
	stamps  []stamp
	shelf   *shelf
	skipped view.Problems
}

// A stamp tells whether a file has changed.
type stamp struct {
	path           string
	size, modified int64
}

// Names lists the powers in the order in which they are searched, without those that an earlier one hides.
func (f *Folder) Names() (names []string) {
	all, _ := f.read()
	for _, e := range all.entries {
		if same := all.byKey[key(e.name())]; len(same) > 0 && same[0] == e {
			names = append(names, e.name())
		}
	}
	return names
}

// Has reports whether a power has exactly this name or alias, even one with a fault.
func (f *Folder) Has(name string) bool {
	all, _ := f.read()
	return len(all.byKey[key(name)]) > 0
}

func (f *Folder) read() (*shelf, view.Problems) {
	f.mu.Lock()
	defer f.mu.Unlock()
	stamps := append(stampsIn(filepath.Join(f.Path, subfolder)), stampsIn(f.Path)...)
	slices.SortStableFunc(stamps, func(a, b stamp) int { return rank(a.path) - rank(b.path) })
	if f.shelf != nil && slices.Equal(stamps, f.stamps) {
		return f.shelf, f.skipped
	}
	var entries []*entry
	var broken []string // the text of each skipped file
	f.skipped = nil
	for _, file := range stamps {
		root, content, faults := readFile(file.path)
		if faults == nil && isStatBlock(root) {
			continue
		}
		if faults == nil {
			faults = checkFile(root, view.DX3)
		}
		if faults != nil {
			f.skipped = append(f.skipped, view.Problem{File: file.path, Line: faults[0].Line, Message: faults[0].Message})
			broken = append(broken, key(quotes.Replace(content)))
			continue
		}
		for _, e := range entriesOf(root.Get("powers"), file.path) {
			if i := slices.IndexFunc(broken, func(text string) bool { return strings.Contains(text, "name"+key(e.name())) }); i >= 0 {
				e.shadowed = new(f.skipped[i])
			}
			entries = append(entries, e)
		}
	}
	f.stamps, f.shelf = stamps, newShelf(entries)
	return f.shelf, f.skipped
}

var quotes = strings.NewReplacer(`"`, "", "'", "")

// rank orders the files for a search: powers kept from the screen, then the GM's own files, then imports.
func rank(path string) int {
	switch {
	case Kept.holds(path):
		return 0
	case Imported.holds(path):
		return 2
	}
	return 1
}

func stampsIn(dir string) (stamps []stamp) {
	files, _ := os.ReadDir(dir) // one that is missing is empty
	for _, file := range files {
		path, ext := filepath.Join(dir, file.Name()), strings.ToLower(filepath.Ext(file.Name()))
		if strings.HasPrefix(file.Name(), ".") || ext != ".yaml" && ext != ".yml" {
			continue
		}
		s := stamp{path: path}
		if info, err := os.Stat(path); err == nil {
			s.size, s.modified = info.Size(), info.ModTime().UnixNano()
		}
		stamps = append(stamps, s)
	}
	return stamps
}

// isStatBlock reports whether a file describes one combatant, whose powers are then not for the library.
func isStatBlock(root *doc.Node) bool { return field(root, "name") != nil }
