package tui

import "github.com/spf13/cobra"

// homeCommand is engage itself, until play.go.txt takes this file's place.
func (p *program) homeCommand() *cobra.Command {
	return &cobra.Command{
		Use: "engage [FILE | COMMAND]", Short: p.lang.T("cli.engage"), Args: cobra.ArbitraryArgs,
		RunE: func(c *cobra.Command, args []string) error { return unknownCommand(c, append(args, "")[0]) },
	}
}
