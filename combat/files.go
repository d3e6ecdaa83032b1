package combat

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/textfile"
	"engage/combat/view"
)

// IsSource reports whether a file seems to be an encounter file, a stat block, powers or a character sheet,
// even one with faults. A user made such a file, so it must not be overwritten.
func IsSource(path string) bool {
	if !textfile.HasContent(path) {
		return false
	}
	if slices.Contains([]string{".yaml", ".yml", ".json", ".jsonl", ".xml", ".zip", ".db"}, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	in := ReadFile(path)
	if faults, ok := errors.AsType[view.Problems](in.err); ok {
		// A file that is not UTF-8 may be a source in another encoding, and the program never writes one.
		return slices.Contains([]string{"doc.encoding", "doc.binary"}, faults[0].Message.Text) || namesEncounter(in.text)
	}
	return hasKey(in.root, "system", "combatants", "name", "powers")
}

// TypedPath returns the path that a user means by what they typed, or dropped on a terminal. It reads a shell's
// quotes and backslashes, a file:// address and ~, unless a file has exactly the typed name.
func TypedPath(typed string) string { return doc.TypedPath(typed) }

// ReadEntry reads one "key: value" line as an encounter file would have it, for a file whose lines each stand
// alone.
func ReadEntry(line string) (key, value string) { return doc.Entry(line) }
