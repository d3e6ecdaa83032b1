package tui

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
)

func (p *program) recoverCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "recover SAVE -o NEW",
		Short:   p.lang.T("cli.recover"),
		Example: "engage recover ambush.jsonl -o ambush-2.jsonl",
		Args:    between(1, 1),
	}
	var output string
	c.Flags().VarP(stringFlag{&output, "NEW"}, "output", "o", p.lang.T("cli.flag_new"))
	c.RunE = func(c *cobra.Command, args []string) error {
		if output == "" {
			return misuse("syntax.missing", view.Text(usage(c)))
		}
		fight, err := combat.Recover(args[0])
		if err != nil {
			return err
		}
		if err := cmp.Or(fight.SaveAs(output), fight.Close()); err != nil {
			return err
		}
		p.print(p.lang.T("cli.recovered", view.Number(fight.Len()), view.Text(output)))
		p.tellDamage(args[0])
		return nil
	}
	return c
}

func (p *program) tellDamage(path string) {
	sound, err := combat.Verify(path)
	if damage, ok := errors.AsType[view.Problems](err); ok {
		p.print(p.lang.T("cli.left_out", view.Number(damage[0].Line), view.Text(path)))
	} else if err == nil {
		p.print(p.lang.T("cli.no_damage", view.Text(path)))
		_ = sound.Close() // it was only read
	}
}
