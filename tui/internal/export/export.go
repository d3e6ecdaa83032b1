// Package export writes a fight out for people who do not have the program: a recap for a chat, a
// story in Markdown, a script, and a web page that steps through it.
//
// What is written for the players is made only from their view and their log entries. It holds no
// step number, path or seed, so two fights that differ only in secrets give the same bytes.
package export

import (
	"bufio"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/page"
	"engage/tui/internal/text"
)

// Format is a kind of export.
type Format string

// The formats. A script has no players' version.
const (
	Markdown Format = "md"
	HTML     Format = "html"
	Script   Format = "script"
)

// Formats lists them.
var Formats = []Format{Markdown, HTML, Script}

// Extension returns what a file in this format usually ends in, with its dot.
func (f Format) Extension() string {
	if f == Script {
		return ".txt"
	}
	return "." + string(f)
}

// FormatOf guesses the format that a file's name asks for.
func FormatOf(path string) Format {
	for _, f := range Formats {
		if strings.EqualFold(filepath.Ext(path), f.Extension()) {
			return f
		}
	}
	return Markdown
}

// Write writes the steps in force, as the GM or the players know them.
func Write(w io.Writer, fight *combat.Fight, format Format, lang text.Language, players bool) error {
	out := bufio.NewWriter(w) // it keeps its first error for Flush, so the formats check no write
	t := narrator{fight, lang.In(fight.Now().System()), players}
	var err error
	switch {
	case format == Markdown:
		err = t.markdown(out)
	case format == HTML:
		err = t.page(out)
	case format != Script:
		err = &view.Refusal{Message: view.Say("value.not_choice", view.Text(string(format)), view.Texts(Formats))}
	case players:
		err = &view.Refusal{Message: view.Say("export.no_players_script")}
	default:
		err = t.script(out)
	}
	if err != nil {
		return err
	}
	return out.Flush()
}

func (t narrator) script(out *bufio.Writer) error {
	opening, err := t.still(0)
	if err != nil {
		return err
	}
	write(out, "# ", page.Title(t.lang, opening.Heading), "\n# ", t.lang.T("export.script_note"), "\n")
	round := opening.Round
	for i, mark := range t.fight.Marks() {
		step, err := t.fight.Step(i + 1)
		if err != nil {
			return err
		}
		if at := slices.IndexFunc(step.Log, opensScene); at >= 0 {
			write(out, "\n# ", t.lang.Say(step.Log[at].Message), "\n")
		} else if mark.Round != round {
			write(out, "\n# ", t.lang.T("log.round", view.Number(mark.Round)), "\n")
		}
		round = mark.Round
		line, err := t.fight.ScriptLine(i + 1)
		if err != nil {
			return err
		}
		write(out, text.Safe(line), "\n")
	}
	return nil
}

func opensScene(e view.Entry) bool { return e.Event == view.SceneEvent }

func write(out *bufio.Writer, parts ...string) {
	for _, part := range parts {
		_, _ = out.WriteString(part) // Flush returns the error
	}
}
