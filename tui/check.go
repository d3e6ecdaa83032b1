package tui

import (
	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
)

func (p *program) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "check FILE",
		Short:   p.lang.T("cli.check"),
		Example: "engage check ambush.yaml",
		Args:    between(1, 1),
		RunE: func(_ *cobra.Command, args []string) error {
			in := combat.ReadFile(args[0])
			if in.IsSave() {
				return p.checkSave(args[0])
			}
			return p.checkEncounter(args[0], in)
		},
	}
}

func (p *program) checkEncounter(path string, in combat.Input) error {
	encounter, err := in.Open(combat.Options{Library: gmLibrary()})
	if err != nil {
		return err
	}
	b := encounter.Opening.Board()
	p.lang = p.lang.In(b.System)
	p.print(p.lang.T("cli.encounter", view.Text(path), view.Term("system", b.System), view.Number(len(b.Combatants))))
	p.describe(encounter.Opening)
	p.warnOf(encounter.Notes)
	return nil
}

func (p *program) checkSave(path string) error {
	fight, err := combat.Verify(path)
	if err != nil {
		return err
	}
	b := fight.Now().Board()
	p.lang = p.lang.In(b.System)
	p.print(p.lang.T("cli.save", view.Text(path), view.Term("system", b.System), view.Number(fight.Len()),
		view.Number(b.Round), view.Term("phase", b.Phase)))
	p.describe(fight.Now())
	return fight.Close()
}

func (p *program) describe(s combat.Snapshot) {
	b := s.Board()
	if b.Title != "" {
		p.print(p.lang.T("cli.title", view.Text(b.Title)))
	}
	if len(b.Terrain) > 0 {
		count := map[view.PieceKind]int{}
		for _, piece := range b.Terrain {
			count[piece.Kind]++
		}
		line := p.lang.T("terrain.checked", view.Number(count[view.Wall]), view.Number(count[view.Door]), view.Number(count[view.Cover]))
		if n := count[view.Window]; n > 0 {
			line += p.lang.T("terrain.checked_windows", view.Number(n))
		}
		p.print(line)
	}
	for _, c := range b.Combatants {
		p.print("\n", p.lang.T("export.figure", view.Name(c.Name), view.Term("side", c.Side), facts(c)))
		for _, line := range s.Details(c.ID) {
			p.print("  ", p.lang.Say(line))
		}
	}
}

func facts(c view.Combatant) view.Message {
	list := view.List(view.Say("cli.numbers", view.Number(c.HP.Now), view.Number(c.HP.Max), view.Number(c.Initiative),
		view.Number(c.At.X), view.Number(c.At.Y)))
	if c.Erosion != nil {
		list.Args = append(list.Args, view.Say("cli.erosion", view.Number(c.Erosion.Rate)))
	}
	if c.State != view.Up {
		list.Args = append(list.Args, view.Term("state", c.State))
	}
	if c.Secret {
		list.Args = append(list.Args, view.Say("field.secret"))
	}
	for _, status := range c.Statuses {
		list.Args = append(list.Args, status.Label)
	}
	return list
}
