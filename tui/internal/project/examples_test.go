//go:build unix

package project

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"engage/tui/internal/ptytest"
	"engage/tui/internal/text"
)

// TestExamples follows each page from top to bottom, in a folder that starts with ambush.yaml and
// its save, ambush.jsonl. What follows a block's opening fence says what is done with it:
//
//	yaml [NAME]    an encounter: it is written to NAME and must load
//	yaml settings  a settings file: the screen must open with no complaint about it
//	engage [NAME]  a script: it is written to NAME and played on the last encounter, after the scripts since
//	json [NAME]    a save or an encounter: it must pass engage check
//	sh             command lines: those that call engage must succeed; a screen is opened and quit
//	console        the same after "$ ", each followed by all that it prints
//	text output    all that the block before it printed
//	go             a quotation from combat/example_test.go, which go test runs
//	text           no example: a diagram or a grammar
//
// In shown output, a line of "..." stands for any lines.
func TestExamples(t *testing.T) {
	forEachPage(t, func(t *testing.T, page string) {
		r := &reader{T: t, home: t.TempDir(), at: "testdata"}
		noError(t, os.CopyFS(r.home, os.DirFS(filepath.Join("testdata", "examples"))))
		r.shell("engage run ambush.yaml moves.txt --seed 1 --save ambush.jsonl")
		_, blocks := split(t, page)
		for _, b := range blocks {
			r.at = fmt.Sprintf("%s:%d", page, b.line)
			r.try(b)
		}
	})
}

// A reader tries out the examples of one page.
type reader struct {
	*testing.T
	home, at string
	fight    string // the arguments with which run starts or resumes the page's fight
	printed  string
}

func (r *reader) try(b block) {
	switch kind, name, _ := strings.Cut(b.info, " "); {
	case b.info == "yaml settings":
		r.trySettings(b.body)
	case kind == "yaml" || kind == "json":
		name = r.write(cmp.Or(name, "example."+kind), b.body)
		r.printed = r.shell("rm -f .played.jsonl && engage check " + name)
		r.fight = name + " --seed 1 --save .played.jsonl"
	case kind == "engage" && r.fight != "":
		r.printed = r.shell("engage run " + r.fight + " " + r.write(cmp.Or(name, "example.txt"), b.body))
		r.fight = ".played.jsonl"
	case b.info == "sh":
		r.printed = ""
		for line := range strings.Lines(b.body) {
			r.printed += r.commandLine(line)
		}
	case b.info == "console":
		for _, exchange := range strings.Split("\n"+b.body, "\n$ ")[1:] {
			line, shown, _ := strings.Cut(exchange, "\n")
			r.compare(shown, r.commandLine(line))
		}
	case b.info == "text output":
		r.compare(b.body, r.printed)
	case b.info == "go":
		squeeze := func(s string) string { return strings.Join(strings.Fields(s), " ") }
		if !strings.Contains(squeeze(read(r.T, "combat/example_test.go")), squeeze(b.body)) {
			r.Errorf("%s: this code is not in combat/example_test.go", r.at)
		}
	case b.info != "text":
		r.Errorf("%s: nothing runs a block marked %q here; see TestExamples", r.at, b.info)
	}
}

func (r *reader) write(name, content string) string {
	path := filepath.Join(r.home, name)
	noError(r.T, os.MkdirAll(filepath.Dir(path), 0o750))
	noError(r.T, os.WriteFile(path, []byte(content), 0o600))
	return name
}

var (
	callsEngage = regexp.MustCompile(`(^|[|&(] ?)engage(\s|$)`)
	// buildStep is what a test cannot run from within a test. It is left to .ci/run.
	buildStep = regexp.MustCompile(`^(#|$|cd |git |go (build|install|test|vet) |tar |sha256sum |\.ci/)`)
	inProject = regexp.MustCompile(`(?:^| )(?:\./|(\.ci/))([\w/]+)`)
)

func (r *reader) commandLine(line string) string {
	line = strings.Replace(strings.TrimSpace(line), "go run .", "engage", 1)
	switch {
	case buildStep.MatchString(line):
		for _, match := range inProject.FindAllStringSubmatch(line, -1) {
			if _, err := fs.Stat(repository, match[1]+strings.TrimSuffix(match[2], "/")); err != nil {
				r.Errorf("%s: %s: %v", r.at, line, err)
			}
		}
	case callsEngage.MatchString(line):
		return r.shell(line)
	default:
		r.Errorf("%s: %s is neither a call of engage nor a known build step", r.at, line)
	}
	return ""
}

// shell runs a command line, on a terminal if it asks for one, and returns its standard output.
func (r *reader) shell(line string) string {
	var complaint strings.Builder
	bash := exec.CommandContext(r.Context(), "bash", "-eo", "pipefail", "-c", line)
	bash.Dir, bash.Env, bash.Stderr = r.home, ptytest.Env(r.home), &complaint
	out, err := bash.Output()
	if wantsTerminal(complaint.String()) {
		r.visit(line)
	} else if err != nil {
		r.Errorf("%s: %s: %v\n%s", r.at, line, err, &complaint)
	}
	return string(out)
}

func wantsTerminal(complaint string) bool {
	for _, lang := range text.Languages {
		if strings.Contains(complaint, lang.T("cli.no_terminal_play")) || strings.Contains(complaint, lang.T("cli.no_terminal_view")) {
			return true
		}
	}
	return false
}

// visit opens a screen and leaves it again, and returns its first frame.
func (r *reader) visit(line string) (frame string) {
	terminal := ptytest.Start(r, r.home, 120, 40, "bash", "-c", line)
	terminal.Until("a last line", func(screen string) bool {
		lines := strings.Split(screen, "\n")
		return len(lines) == 40 && strings.TrimSpace(lines[38]+lines[39]) != ""
	})
	frame = terminal.Text()
	terminal.Type(ptytest.CtrlC)
	terminal.Wait()
	return frame
}

func (r *reader) trySettings(content string) {
	path := r.write("config/engage/settings.yaml", content)
	complaint, _, _ := strings.Cut(text.English.T("settings.fault"), ",")
	if frame := r.visit("engage demo --lang en"); strings.Contains(frame, complaint) {
		r.Errorf("%s: the settings are refused:\n%s", r.at, frame)
	}
	noError(r.T, os.Remove(filepath.Join(r.home, path)))
}

func (r *reader) compare(shown, printed string) {
	pattern := "^"
	for line := range strings.SplitSeq(strings.TrimRight(shown, "\n"), "\n") {
		if line == "..." {
			pattern += `(.*\n)*`
		} else {
			pattern += regexp.QuoteMeta(line) + ` *\n`
		}
	}
	if !regexp.MustCompile(pattern + "$").MatchString(strings.TrimRight(printed, "\n") + "\n") {
		r.Errorf("%s shows:\n%s\nbut the program prints:\n%s", r.at, shown, printed)
	}
}
