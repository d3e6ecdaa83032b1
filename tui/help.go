package tui

import (
	"errors"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"engage/combat/view"
)

// installHelp puts the catalogue's words in place of cobra's, which are English.
func (p *program) installHelp(root *cobra.Command) {
	root.SetHelpFunc(func(c *cobra.Command, _ []string) { p.help(c) })
	root.SetFlagErrorFunc(func(_ *cobra.Command, err error) error { return flagError(err) })
	root.SetHelpCommand(&cobra.Command{
		Use:   "help [COMMAND]",
		Short: p.lang.T("cli.help"),
		Args:  between(0, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			topic, rest, _ := root.Find(args) // what it cannot find is left in rest
			if len(rest) > 0 {
				return unknownCommand(root, rest[0])
			}
			p.help(topic)
			return nil
		},
	})
}

func (p *program) help(c *cobra.Command) {
	p.print(c.Short)
	if c.Long != "" {
		p.print(c.Long)
	}
	p.section(p.lang.T("cli.usage"), [][]string{{usage(c)}})
	var commands, examples, flags [][]string
	for _, sub := range c.Commands() {
		if !sub.Hidden {
			commands = append(commands, []string{sub.Name(), sub.Short})
		}
	}
	for line := range strings.Lines(c.Example) {
		examples = append(examples, []string{strings.TrimSpace(line)})
	}
	for _, set := range []*pflag.FlagSet{c.LocalFlags(), c.InheritedFlags()} {
		set.VisitAll(func(f *pflag.Flag) { flags = append(flags, []string{flagSyntax(f), f.Usage}) })
	}
	p.section(p.lang.T("cli.commands"), commands)
	p.section(p.lang.T("cli.flags"), flags)
	p.section(p.lang.T("cli.examples"), examples)
}

func usage(c *cobra.Command) string {
	if c.HasParent() {
		return c.Parent().Name() + " " + c.Use
	}
	return c.Use
}

// section prints a title and one or two indented columns, unless there are no rows.
func (p *program) section(title string, rows [][]string) {
	if len(rows) == 0 {
		return
	}
	p.print("\n", title)
	indented := lipgloss.NewStyle().PaddingLeft(2)
	p.printTable(rows, indented, indented)
}

func flagSyntax(f *pflag.Flag) string {
	syntax := "--" + f.Name
	if f.Shorthand != "" {
		syntax = "-" + f.Shorthand + ", " + syntax
	}
	if f.NoOptDefVal == "" {
		syntax += " " + f.Value.Type()
	}
	return syntax
}

func flagError(err error) error {
	if usage, ok := errors.AsType[usageError](err); ok {
		return usage
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return misuse("cli.unknown_flag", view.Text(dashes+unknown.GetSpecifiedName()))
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return misuse("cli.no_value", view.Text(flagSyntax(bare.GetFlag())))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return misuse("cli.bad_value", view.Text(invalid.GetValue()), view.Text(flagSyntax(invalid.GetFlag())))
	}
	return usageError{view.Text(err.Error())}
}

func unknownCommand(root *cobra.Command, word string) error {
	for slips := range 3 {
		root.SuggestionsMinimumDistance = slips
		if near := root.SuggestionsFor(word); len(near) > 0 {
			return misuse("command.near", view.Text(word), view.Text(near[0]))
		}
	}
	return misuse("cli.unknown_command", view.Text(word))
}

// many stands for no limit in between.
const many = 1 << 30

func between(least, most int) cobra.PositionalArgs {
	return func(c *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return misuse("syntax.missing", view.Text(usage(c)))
		case len(args) > most:
			return misuse("syntax.unexpected", view.Text(args[most]), view.Text(usage(c)))
		}
		return nil
	}
}

func (p *program) completionCommand() *cobra.Command {
	shells := []string{"bash", "zsh", "fish", "powershell"}
	return &cobra.Command{
		Use:       "completion " + strings.Join(shells, "|"),
		Short:     p.lang.T("cli.completion"),
		Example:   "source <(engage completion bash)\nengage completion fish > ~/.config/fish/completions/engage.fish",
		Args:      between(1, 1),
		ValidArgs: shells,
		RunE: func(c *cobra.Command, args []string) error {
			switch args[0] {
			case "bash":
				return c.Root().GenBashCompletionV2(p.out, true)
			case "zsh":
				return c.Root().GenZshCompletion(p.out)
			case "fish":
				return c.Root().GenFishCompletion(p.out, true)
			case "powershell":
				return c.Root().GenPowerShellCompletionWithDesc(p.out)
			}
			return notAChoice(args[0], shells)
		},
	}
}
