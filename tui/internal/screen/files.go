package screen

import (
	"bytes"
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
	"engage/tui/internal/canvas"
	"engage/tui/internal/export"
	"engage/tui/internal/pane"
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

func titleOf(fight *combat.Fight) string {
	heading := fight.Now().Players().Heading
	return cmp.Or(heading.Title, string(heading.System))
}

// saveNew gives a fight a file of its own among the saves.
func saveNew(fight *combat.Fight) error {
	return fight.SaveAs(unusedPath(settings.Saves(), time.Now().Format(time.DateOnly)+"-"+fileName(titleOf(fight)), saveExtension))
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

func (a *app) writeFile(title, name, extension string, content func() ([]byte, error)) {
	a.askPath(title, unusedPath("", name, extension), func(path string) error {
		data, err := content()
		if err == nil {
			err = writeNew(path, data)
		}
		if err == nil {
			whole, _ := filepath.Abs(path) // only for the notice
			a.tell("screen.written", view.Text(cmp.Or(whole, path)))
		}
		return err
	})
}

func (t *table) writeEncounter() {
	t.writeFile(t.t("screen.write"), fileName(titleOf(t.fight)), ".yaml", func() ([]byte, error) { return t.now.Encounter(), nil })
}

func (t *table) saveAs() {
	in := t.askPath(t.t("screen.save_as"), unusedPath("", fileName(titleOf(t.fight)), saveExtension), func(path string) error {
		if err := t.fight.SaveAs(path); err != nil {
			return err
		}
		t.keptAt = time.Time{}
		if move := t.fight.LastMove(); move.To == "" {
			t.tell("screen.written", view.Text(path))
		} else {
			t.tellMove(move)
		}
		return nil
	})
	if err := t.fight.Unsaved(); err != nil {
		t.failed(err)
	} else if t.fight.Path() != "" {
		in.notice = notice{t.t("screen.saved_in", view.Text(t.fight.Path())), canvas.Dim}
	}
}

func (a *app) export(fight *combat.Fight) {
	kinds := []struct {
		format  export.Format
		players bool
		label   string
	}{
		{export.HTML, true, "screen.export_page_players"},
		{export.Markdown, true, "screen.export_story_players"},
		{export.HTML, false, "screen.export_page"},
		{export.Markdown, false, "screen.export_story"},
		{export.Script, false, "screen.export_script"},
	}
	p := &picker{title: a.t("hint.export")}
	for _, kind := range kinds {
		p.items = append(p.items, item{label: pane.Words(a.t(kind.label), canvas.Plain)})
	}
	p.choose = func(picked []int) {
		kind := kinds[picked[0]]
		a.pop()
		a.writeFile(a.t("hint.export"), fileName(titleOf(fight)), kind.format.Extension(), func() ([]byte, error) {
			var out bytes.Buffer
			err := export.Write(&out, fight, kind.format, a.lang(), kind.players)
			return out.Bytes(), err
		})
	}
	a.pick(p)
}
