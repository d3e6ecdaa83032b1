package combat

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/dx3/importer"
	"engage/combat/internal/dx3/library"
	"engage/combat/internal/words"
)

// IsSource reports whether a file seems to be an encounter file, a stat block, powers or a character sheet,
// even one with faults: something that a user made, and that must not be overwritten.
func IsSource(path string) bool {
	if !doc.HasContent(path) {
		return false
	}
	if slices.Contains([]string{".yaml", ".yml", ".json", ".jsonl", ".xml", ".zip", ".db"}, strings.ToLower(filepath.Ext(path))) {
		return true
	}
	data, err := importer.ReadFile(path)
	if err != nil {
		return false
	}
	src, err := parse(data)
	if err == nil {
		return slices.ContainsFunc(src.root.Items, func(item *doc.Node) bool {
			_, ok := words.Match(item.Key, []string{"system", "combatants", "name", "powers"})
			return ok
		})
	}
	text, err := doc.Decode(data)
	if err != nil {
		return true // it may be one in another encoding, and the program wrote no such file
	}
	return slices.ContainsFunc(firstKey.FindAllStringSubmatch(text, -1), func(entry []string) bool {
		_, isSystem := words.Match(entry[1], []string{"system"})
		_, isGame := words.Match(entry[2], Systems())
		return isSystem && isGame
	})
}

// firstKey finds the key that starts a line, and the first word of its value.
var firstKey = regexp.MustCompile(`(?m)^[ \t{"']*(\pL+)["' ]*[:：]["' 　]*([\pL\pN]+)`)

// TypedPath returns the path that a user means by what they typed, or dropped on a terminal: it
// reads a shell's quotes and backslashes, a file:// address and ~. A file that has the very name wins.
func TypedPath(typed string) string { return doc.TypedPath(typed) }

// HoldsOnlyPowers reports whether a file describes powers for a library, and no combatant.
func HoldsOnlyPowers(path string) bool { return library.HoldsOnlyPowers(path) }
