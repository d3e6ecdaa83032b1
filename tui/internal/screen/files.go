package screen

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"

	"engage/combat"
	"engage/combat/textfile"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/settings"
	"engage/tui/internal/ui"
)

const saveExtension = ".jsonl"

// fileName turns a title into a name that needs no quoting in any file system or shell.
func fileName(title string) string {
	const most = 40
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	name := []rune(strings.Join(words, "-"))
	if !textfile.FitsWindows(string(name)) { // such as CON
		return string(name) + "-1"
	}
	return cmp.Or(string(name[:min(len(name), most)]), "fight")
}

// unusedPath returns a path that no file has yet, adding a number to the name if necessary.
func unusedPath(folder, name, extension string) string {
	path := filepath.Join(folder, name+extension)
	for n := 2; ; n++ {
		if _, err := os.Lstat(path); err != nil {
			return path
		}
		path = filepath.Join(folder, name+"-"+strconv.Itoa(n)+extension)
	}
}

func titleOf(now combat.Snapshot) string {
	heading := now.Players().Heading
	return cmp.Or(heading.Title, string(heading.System))
}

// saveNew gives a fight a file of its own among the saves.
func saveNew(fight *combat.Fight) error {
	return fight.SaveAs(unusedPath(settings.Saves(), time.Now().Format(time.DateOnly)+"-"+fileName(titleOf(fight.Now())), saveExtension))
}

// writeNew creates a file, and refuses to overwrite one.
func writeNew(path string, content []byte) error {
	if err := textfile.CheckName(path); err != nil {
		return err
	}
	err := os.MkdirAll(filepath.Dir(path), 0o750)
	var file *os.File
	if err == nil {
		file, err = os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o644)
	}
	if errors.Is(err, fs.ErrExist) {
		return view.Problems{{File: path, Message: view.Say("save.exists")}}
	}
	if err != nil {
		return err
	}
	_, err = file.Write(content)
	err = cmp.Or(err, file.Close())
	if err != nil {
		_ = os.Remove(path) // a partly written file could be mistaken for a whole one
	}
	return err
}

// shellWord quotes a path for a command that the user may paste.
func shellWord(path string) string {
	if !strings.ContainsFunc(path, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(`/\:._-`, r)
	}) {
		return path
	}
	if filepath.Separator != '/' {
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

func askWriteEncounter(e ui.Env) ui.Action {
	suggested := unusedPath("", fileName(titleOf(fightOf(e).Snapshot)), ".yaml")
	return ui.Open(newPathInput(e, e.T("screen.write"), suggested, func(path string, e ui.Env) ui.Action {
		return writeFile(path, fightOf(e).Snapshot.Encounter())
	}))
}

// writeFile makes a new file, and says where.
func writeFile(path string, content []byte) ui.Action {
	return ui.On(func(_ *app, e ui.Env) ui.Action {
		whole, _ := filepath.Abs(path) // if this fails, the notice shows the path as it was typed
		return ui.Sequence{ui.Fail(writeNew(path, content)), e.Tell("screen.written", view.Text(cmp.Or(whole, path)))}
	})
}

// showNotes opens the notes on a file that was read, if there are any.
func showNotes(e ui.Env, notes view.Problems) ui.Action {
	if len(notes) == 0 {
		return nil
	}
	return ui.Open(ui.NewReader(e.T("screen.notes"), strings.Split(e.Language.Error(notes), "\n")))
}

// newPathInput asks for a file, with Tab to complete its name. It closes unless what use returns fails.
func newPathInput(e ui.Env, title, suggested string, use func(path string, e ui.Env) ui.Action) *ui.Input {
	in := ui.NewInput(title, suggested, nil)
	in.Accept = func(value string, e ui.Env) ui.Action {
		if value == "" {
			return nil
		}
		return ui.Sequence{use(combat.TypedPath(value), e), ui.Withdraw(in)}
	}
	var matches []string
	in.Hints = []pane.Hint{e.Hint("enter", "hint.accept"), e.Hint("tab", "hint.complete"), e.Hint("esc", "hint.cancel")}
	in.Notes = func(ui.Env) canvas.Line {
		if len(matches) < 2 {
			return nil
		}
		return pane.Words(strings.Join(matches, "  "), canvas.Dim)
	}
	in.OnKey = func(k ui.KeyPress, _ ui.Env) (ui.Action, bool) {
		matches = nil
		if k.Name == "tab" {
			var grown string
			grown, matches = completePath(in.Value())
			in.Set(grown)
		}
		return nil, k.Name == "tab"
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
