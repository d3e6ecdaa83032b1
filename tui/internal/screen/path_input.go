package screen

import (
	"os"
	"path/filepath"
	"strings"

	"engage/combat"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// newPathInput asks for a file, with Tab to complete its name. It closes unless what use returns fails.
func newPathInput(e env, title, suggested string, use func(path string, e env) action) *input {
	in := newInput(title, suggested, nil)
	in.accept = func(value string, e env) action {
		if value == "" {
			return nil
		}
		return sequence{use(combat.TypedPath(value), e), withdraw{in}}
	}
	var matches []string
	in.hints = []pane.Hint{e.hint("enter", "hint.accept"), e.hint("tab", "hint.complete"), e.hint("esc", "hint.cancel")}
	in.notes = func(env) canvas.Line {
		if len(matches) < 2 {
			return nil
		}
		return pane.Words(strings.Join(matches, "  "), canvas.Dim)
	}
	in.onKey = func(k keyPress, _ env) (action, bool) {
		matches = nil
		if k.name == "tab" {
			var grown string
			grown, matches = completePath(in.value())
			in.set(grown)
		}
		return nil, k.name == "tab"
	}
	return in
}

// completePath grows typed as far as the files that it could mean agree, and lists them.
func completePath(typed string) (grown string, names []string) {
	folder, start := filepath.Split(typed)
	start = combat.TypedPath(start)
	entries, _ := os.ReadDir(filepath.Clean(combat.TypedPath(folder))) // a folder that cannot be read completes nothing
	for _, entry := range entries {
		if name := entry.Name(); strings.HasPrefix(name, start) && (start != "" || name[0] != '.') {
			if entry.IsDir() {
				name += string(filepath.Separator)
			}
			names = append(names, name)
		}
	}
	if len(names) == 0 {
		return typed, nil
	}
	shared := []rune(names[0])
	for _, name := range names {
		for !strings.HasPrefix(name, string(shared)) {
			shared = shared[:len(shared)-1]
		}
	}
	return folder + string(shared), names
}
