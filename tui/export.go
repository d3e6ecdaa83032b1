package tui

import (
	"bytes"
	"cmp"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/textfile"
	"engage/combat/view"
	"engage/tui/internal/export"
)

func (p *program) exportCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "export SAVE",
		Short:   p.lang.T("cli.export"),
		Example: "engage export ambush.jsonl --format md\nengage export ambush.jsonl -o ambush.html\nengage export ambush.jsonl --gm -o notes.md",
		Args:    between(1, 1),
	}
	var format export.Format
	var output string
	c.Flags().Var(choiceFlag[export.Format]{&format, export.Formats}, "format", p.lang.T("cli.flag_format"))
	c.Flags().VarP(pathFlag(&output), "output", "o", p.lang.T("cli.flag_output"))
	asked := p.addAudienceFlags(c)
	suggest(c, "format", export.Formats)
	c.RunE = func(_ *cobra.Command, args []string) error {
		format = cmp.Or(format, export.FormatOf(output))
		if format == export.Script && asked.players {
			return misuse("export.no_players_script")
		}
		return review(args[0], func(fight *combat.Fight) error {
			var whole bytes.Buffer // buffered, so that a damaged save leaves no partial export
			if err := export.Write(&whole, fight, format, p.lang, !asked.gm && format != export.Script); err != nil {
				return err
			}
			return p.deliver(output, whole.Bytes())
		})
	}
	return c
}

// deliver writes to path, or to standard output if there is none. It refuses to overwrite a save or a file
// that fights are made from.
func (p *program) deliver(path string, data []byte) error {
	switch {
	case path == "" || path == "-":
		_, _ = p.out.Write(data)
		return nil
	case combat.BelongsToSave(path):
		return problem(path, view.Say("cli.over_a_save"))
	case combat.IsSource(path):
		return problem(path, view.Say("cli.over_a_source"))
	}
	if err := textfile.CheckName(path); err != nil {
		return err
	}
	if err := textfile.Replace(path, data, 0o666); err != nil {
		return problem(path, view.Say("cli.no_output", cause(err)))
	}
	return nil
}
