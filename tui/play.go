package tui

import (
	"os"
	"slices"
	"strings"

	"github.com/charmbracelet/x/term"
	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/screen"
)

// homeCommand is engage itself, with the subcommands that need a screen.
func (p *program) homeCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "engage [FILE | COMMAND]",
		Short:   p.lang.T("cli.engage"),
		Long:    p.lang.T("cli.engage_more"),
		Example: "engage demo\nengage ambush.yaml\nengage roll 10dx+5@8",
		Args:    cobra.ArbitraryArgs,
	}
	c.AddCommand(p.demoCommand(), p.playCommand(), p.replayCommand(), p.watchCommand())
	opener := p.addOpenFlags(c)
	p.addServeFlag(c)
	c.RunE = func(c *cobra.Command, args []string) error {
		if len(args) == 0 {
			return p.home(opener)
		}
		if _, err := os.Lstat(args[0]); err != nil && !strings.ContainsAny(args[0], `./\`) {
			return unknownCommand(c, args[0])
		}
		if err := between(1, 1)(c, args); err != nil {
			return err
		}
		return p.playFile(opener, args[0])
	}
	return c
}

func (p *program) home(o *opener) error {
	if *o != (opener{}) || p.serve != "" {
		return misuse("syntax.missing", view.Text("engage play FILE"))
	}
	if err := needTerminal("cli.no_terminal_play"); err != nil {
		return err
	}
	return p.printOnExit(screen.Home(p.config()))
}

func (p *program) playCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "play FILE",
		Short:   p.lang.T("cli.play"),
		Long:    p.lang.T("cli.play_more"),
		Example: "engage play ambush.yaml\nengage play climax.yaml --party ambush.jsonl",
		Args:    between(1, 1),
	}
	opener := p.addOpenFlags(c)
	p.addServeFlag(c)
	c.RunE = func(_ *cobra.Command, args []string) error { return p.playFile(opener, args[0]) }
	return c
}

func (p *program) playFile(o *opener, path string) error {
	return p.play(o, func() (*combat.Fight, view.Problems, error) { return o.open(path) })
}

func (p *program) demoCommand() *cobra.Command {
	const scenario = "scenario"
	names := append(plain(combat.Systems()), scenario)
	c := &cobra.Command{
		Use:       "demo [" + strings.Join(names, "|") + "]",
		Short:     p.lang.T("cli.demo"),
		Args:      between(0, 1),
		ValidArgs: names,
	}
	opener := p.addOpenFlags(c)
	p.addServeFlag(c)
	c.RunE = func(_ *cobra.Command, args []string) error {
		name := names[0]
		if len(args) > 0 {
			name = strings.ToLower(args[0])
			if !slices.Contains(names, name) {
				return notAChoice(args[0], names)
			}
		}
		load := func(options combat.Options) (combat.Encounter, error) {
			options.Language = string(p.lang)
			if name == scenario {
				return combat.DemoScenario(options)
			}
			return combat.Demo(view.System(name), options)
		}
		return p.play(opener, func() (*combat.Fight, view.Problems, error) { return opener.start(load) })
	}
	return c
}

// play looks for a terminal first, so that no save is made for a fight that cannot be shown.
func (p *program) play(o *opener, open func() (*combat.Fight, view.Problems, error)) error {
	if err := needTerminal("cli.no_terminal_play"); err != nil {
		return err
	}
	o.rolls = p.settings.Rolls
	fight, notes, err := open()
	if err != nil {
		return err
	}
	return p.printOnExit(screen.Play(p.config(), fight, notes))
}

func (p *program) replayCommand() *cobra.Command {
	return p.viewerCommand("replay SAVE", p.lang.T("cli.replay"), screen.Replay)
}

func (p *program) watchCommand() *cobra.Command {
	return p.viewerCommand("watch SAVE", p.lang.T("cli.watch"), screen.Watch)
}

func (p *program) viewerCommand(use, short string, show func(screen.Config, *combat.Fight) ([]view.Message, error)) *cobra.Command {
	return &cobra.Command{
		Use:   use,
		Short: short,
		Args:  between(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			return review(args[0], func(fight *combat.Fight) error {
				if err := needTerminal("cli.no_terminal_view"); err != nil {
					return err
				}
				return p.printOnExit(show(p.config(), fight))
			})
		},
	}
}

// printOnExit prints the messages that the screen returned when it closed.
func (p *program) printOnExit(lines []view.Message, err error) error {
	for _, line := range lines {
		p.print(p.lang.Say(line))
	}
	return err
}

func (p *program) config() screen.Config {
	return screen.Config{Settings: p.settings, Problems: p.problems, Serve: p.serve}
}

// needTerminal fails with the phrase that says what to use instead.
func needTerminal(instead string) error {
	if term.IsTerminal(os.Stdin.Fd()) && term.IsTerminal(os.Stdout.Fd()) {
		return nil
	}
	return problem("", view.Say(instead))
}
