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
	"engage/combat/view"
	"engage/tui/internal/settings"
)

const saveExtension = ".jsonl"

// fileName makes of a title something that every file system and shell takes as it is.
func fileName(title string) string {
	const most = 40
	words := strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !unicode.IsMark(r) })
	name := []rune(strings.Join(words, "-"))
	return cmp.Or(string(name[:min(len(name), most)]), "fight")
}

// unusedPath numbers a name until no file has it.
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

// writeNew never overwrites.
func writeNew(path string, content []byte) error {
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
		_ = os.Remove(path) // half a file would pass for a whole one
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

func (w writeFile) write(e env) action {
	whole, _ := filepath.Abs(w.path) // only for the notice
	return sequence{failIf(writeNew(w.path, w.content)), e.tell("screen.written", view.Text(cmp.Or(whole, w.path)))}
}

func askWriteEncounter(e env) action {
	suggested := unusedPath("", fileName(titleOf(e.fight.Snapshot)), ".yaml")
	return open{newPathInput(e, e.t("screen.write"), suggested, func(path string, e env) action {
		return writeFile{path, e.fight.Snapshot.Encounter()}
	})}
}
