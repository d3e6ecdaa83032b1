// Package tui is the program: its subcommands, and through them the screen.
package tui

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"engage/combat/view"
	"engage/tui/internal/settings"
	"engage/tui/internal/text"
)

// The exit statuses.
const (
	done       = 0
	refused    = 1 // a command was refused, or a file is wrong
	wrongUsage = 2
)

// version is set by a release build, with -ldflags "-X engage/tui.version=...".
var version string

// A program is one run of engage.
type program struct {
	in       io.Reader
	out      *bufio.Writer // keeps its first error for the last Flush, so no write is checked
	errs     io.Writer
	settings settings.Settings
	problems view.Problems // with the settings
	lang     text.Language
	serve    string // the address of --serve
}

// Main runs the program on the process's arguments and returns its exit status.
func Main() int {
	p := &program{in: os.Stdin, out: bufio.NewWriterSize(os.Stdout, 64<<10), errs: os.Stderr}
	p.settings, p.problems = settings.Load()
	return p.run(os.Args[1:])
}

func (p *program) run(args []string) int {
	p.settings.Language = cmp.Or(languageIn(args), p.settings.Language)
	p.lang = p.settings.Language
	root := p.rootCommand()
	root.SetArgs(args)
	command, err := root.ExecuteC()
	if flushErr := p.out.Flush(); err == nil && flushErr != nil {
		err = problem("", view.Say("cli.no_output", view.Text(flushErr.Error())))
	}
	if err == nil {
		return done
	}
	if usage, ok := errors.AsType[usageError](err); ok {
		p.warn(p.lang.Say(usage.Message), p.lang.T("cli.see_help", view.Text(command.CommandPath())))
		return wrongUsage
	}
	p.warn(p.lang.Error(err))
	return refused
}

// languageIn looks for --lang ahead of the real parsing, because the help is built in that language.
func languageIn(args []string) (lang text.Language) {
	for i, arg := range args {
		tag, ok := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			tag, ok = args[i+1], true
		}
		if named, known := text.ParseLanguage(tag); ok && known {
			lang = named
		}
	}
	return lang
}

func (p *program) rootCommand() *cobra.Command {
	cobra.EnableCommandSorting = false // they are listed as a GM meets them
	cobra.MousetrapHelpText = ""       // a double click on Windows opens the start screen
	root := p.homeCommand()
	root.Version = fmt.Sprintf("%s (%s, %s/%s)", cmp.Or(version, builtVersion()), runtime.Version(), runtime.GOOS, runtime.GOARCH)
	root.SetVersionTemplate("engage {{.Version}}\n")
	root.SilenceErrors, root.SilenceUsage = true, true
	root.SetOut(p.out)
	root.SetErr(p.errs)
	root.AddCommand(
		p.runCommand(), p.showCommand(), p.exportCommand(), p.checkCommand(), p.importCommand(), p.recoverCommand(),
		p.rollCommand(), p.chatCommand(), p.oddsCommand(), p.forecastCommand(), p.tuneCommand(), p.completionCommand(),
	)
	root.PersistentFlags().Var(languageFlag{}, "lang", p.lang.T("cli.flag_lang"))
	root.PersistentFlags().BoolVar(&p.settings.ASCII, "ascii", p.settings.ASCII, p.lang.T("cli.flag_ascii"))
	root.PersistentFlags().BoolP("help", "h", false, p.lang.T("cli.flag_help"))
	root.Flags().Bool("version", false, p.lang.T("cli.flag_version"))
	suggest(root, "lang", text.Languages)
	p.installHelp(root)
	return root
}

// builtVersion is what Go read from Git: a tag, or else the commit with its time.
func builtVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version
	}
	return "development build"
}

// print writes one line of output.
func (p *program) print(parts ...string) {
	for _, part := range parts {
		_, _ = p.out.WriteString(part)
	}
	_ = p.out.WriteByte('\n')
}

// printJSON writes a value as one line.
func (p *program) printJSON(value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		p.print(string(data))
	}
	return err
}

// warn writes lines to standard error, after the output that came before them.
func (p *program) warn(lines ...string) {
	_ = p.out.Flush()
	for _, line := range lines {
		_, _ = fmt.Fprintln(p.errs, line) // there is nowhere left to report to
	}
}

func (p *program) warnOf(notes view.Problems) {
	for _, note := range notes {
		p.warn(p.lang.Problem(note))
	}
}

// A usageError is a call that makes no sense, whatever the files hold.
type usageError struct{ view.Message }

func (e usageError) Error() string { return e.String() }

func misuse(key string, args ...view.Message) error { return usageError{view.Say(key, args...)} }

func problem(file string, m view.Message) error { return view.Problems{{File: file, Message: m}} }

// cause returns a system error's message without its path.
func cause(err error) view.Message {
	return view.Text(cmp.Or(errors.Unwrap(err), err).Error())
}
