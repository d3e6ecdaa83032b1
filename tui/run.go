package tui

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"net"
	"os"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
	"engage/tui/internal/screen"
	"engage/tui/internal/settings"
)

// stdin is what errors call standard input.
const stdin = "stdin"

func (p *program) runCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "run FILE [SCRIPT]",
		Short:   p.lang.T("cli.run"),
		Long:    p.lang.T("cli.run_more"),
		Example: "engage run ambush.yaml moves.txt --save ambush.jsonl\necho undo | engage run ambush.jsonl --json",
		Args:    between(1, 2),
	}
	opener := p.addOpenFlags(c)
	p.addServeFlag(c)
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_run_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		name, script := stdin, p.in
		if len(args) == 2 && args[1] != "-" {
			file, err := openScript(args[1])
			if err != nil {
				return err
			}
			defer func() { _ = file.Close() }()
			name, script = args[1], file
		}
		var listener net.Listener
		if p.serve != "" { // before the fight is opened, so that a taken port leaves no save behind
			var err error
			listener, err = live.Listen(p.serve)
			if err != nil {
				return err
			}
			defer func() { _ = listener.Close() }()
		}
		fight, notes, err := opener.open(args[0])
		if err != nil {
			return err
		}
		p.lang = p.lang.In(fight.Now().System())
		p.warnOf(notes)
		path, h := fight.Path(), host.New(fight)
		if listener != nil {
			err = p.runServing(h, listener, name, script, *asJSON)
		} else {
			err = p.eachLine(name, script, func(line string) error { return p.do(h, line, *asJSON) })
		}
		h.With(func(fight *combat.Fight) {
			if *asJSON {
				err = cmp.Or(err, p.printSnapshot(fight, fight.Len(), false))
			}
			err = p.closeRun(fight, path, err)
		})
		return err
	}
	return c
}

// closeRun closes the save and returns the run's first error. It is also an error if the fight had to
// move to another file, since the caller would look for it at path.
func (p *program) closeRun(fight *combat.Fight, path string, err error) error {
	moved, closeErr := fight.KeepAndClose(settings.Saves())
	if moved {
		p.warnOfRelocation(fight.LastRelocation())
	}
	err = cmp.Or(err, closeErr)
	if err == nil && fight.Path() != path {
		return problem(path, view.Say("save.kept_run", view.Text(fight.Path())))
	}
	return err
}

func (p *program) warnOfRelocation(move combat.Relocation) {
	p.warn(p.lang.Say(screen.SayRelocation(move)))
}

// openScript is called before the fight is opened, so that a mistyped name leaves no save behind.
func openScript(path string) (*os.File, error) {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return nil, problem(path, view.Say("doc.folder"))
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, problem(path, view.Say("doc.unreadable", cause(err)))
	}
	return file, nil
}

func (p *program) do(h *host.Host, line string, quiet bool) error {
	command, err := combat.Parse(line)
	if err != nil {
		return err
	}
	result, err := h.Do(command)
	if refusal, ok := errors.AsType[*view.Refusal](err); ok && refusal.Overrulable() {
		broken := view.Say("refusal.rule", refusal.Message, view.Text(refusal.Rule))
		return &view.Refusal{Message: view.Say("cli.overrule", broken, view.Text(line))}
	}
	// A step that could not be saved ends the run, since nobody is there to choose another file.
	err = cmp.Or(err, p.keepSave(h))
	if err == nil && !quiet {
		p.printLog(result.Log)
	}
	return err
}

// keepSave moves the fight to a new file if its own is lost, and says why it is unsaved if that fails.
func (p *program) keepSave(h *host.Host) (unsaved error) {
	h.With(func(fight *combat.Fight) {
		if fight.Unsaved() != nil && fight.Keep(settings.Saves()) {
			p.warnOfRelocation(fight.LastRelocation())
		}
		unsaved = fight.Unsaved()
	})
	return unsaved
}

func (p *program) printLog(log []view.Entry) {
	for _, entry := range log {
		if entry.ShownTo(false) {
			p.print(p.lang.Say(entry.Message))
		}
	}
}

// eachLine passes a script's lines to do until one fails, and says which one that was.
func (p *program) eachLine(name string, script io.Reader, do func(line string) error) error {
	for line, err := range combat.Lines(flushFirst{script, p.out}) {
		if problems, ok := errors.AsType[view.Problems](err); ok {
			return view.Problems{{File: name, Line: problems[0].Line, Message: problems[0].Message}}
		}
		if err := do(line.Text); err != nil {
			return view.Problems{{File: name, Line: line.Number, Message: view.Text(p.lang.Error(err))}}
		}
	}
	return nil
}

// flushFirst sends the output on before it waits for input. Whoever types a line gets its answer,
// and a long script is still written in large pieces.
type flushFirst struct {
	in  io.Reader
	out *bufio.Writer
}

func (f flushFirst) Read(data []byte) (int, error) {
	_ = f.out.Flush() // the last Flush reports it
	return f.in.Read(data)
}
