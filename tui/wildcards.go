package tui

import (
	"os"
	"path/filepath"
	"strings"

	"engage/combat/view"
)

// expandWildcards puts the files that match in the place of each path with * or ? in its last part, which Windows's
// shells leave to the program. A path that names a file is never a pattern.
func expandWildcards(paths []string) (files []string, err error) {
	for _, path := range paths {
		folder, pattern := filepath.Split(path)
		if _, err := os.Lstat(path); err == nil || !strings.ContainsAny(pattern, "*?") {
			files = append(files, path)
			continue
		}
		before := len(files)
		entries, _ := os.ReadDir(filepath.Clean(folder)) // a folder that cannot be read has no match
		for _, entry := range entries {
			if !entry.IsDir() && matches(pattern, entry.Name()) {
				files = append(files, folder+entry.Name())
			}
		}
		if len(files) == before {
			return nil, problem(path, view.Say("cli.no_match"))
		}
	}
	return files, nil
}

// matches ignores case and takes a bracket literally, as Windows does. It passes over hidden files, as a shell does.
func matches(pattern, name string) bool {
	ok, _ := filepath.Match(strings.ToLower(strings.ReplaceAll(pattern, "[", "[[]")), strings.ToLower(name)) // a bad pattern matches nothing
	return ok && (name[0] != '.' || pattern[0] == '.')
}
