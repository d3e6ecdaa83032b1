package tui

import (
	"math"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/tui/internal/export"
)

func (p *program) showCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "show SAVE",
		Short:   p.lang.T("cli.show"),
		Example: "engage show ambush.jsonl\nengage show ambush.jsonl --gm\nengage show ambush.jsonl --at 0 --json",
		Args:    between(1, 1),
	}
	var at numberFlag
	c.Flags().Var(&at, "at", p.lang.T("cli.flag_at"))
	asked := p.addAudienceFlags(c)
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		return review(args[0], func(fight *combat.Fight) error {
			n := fight.Len()
			if at.given {
				n = int(min(at.value, math.MaxInt))
			}
			if *asJSON {
				return p.printSnapshot(fight, n, asked.players)
			}
			return export.Recap(p.out, fight, n, p.lang, !asked.gm)
		})
	}
	return c
}

func (p *program) printSnapshot(fight *combat.Fight, n int, players bool) error {
	data, err := fight.JSON(n, players)
	if err == nil {
		p.print(string(data))
	}
	return err
}
