package tui

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
)

func (p *program) importCommand() *cobra.Command {
	c := &cobra.Command{
		Use:     "import SHEET...",
		Short:   p.lang.T("cli.import"),
		Long:    p.lang.T("cli.import_more"),
		Example: "engage import aoi.json ren.xml -o party.yaml\nengage import --library items.json",
		Args:    between(1, many),
	}
	var output string
	c.Flags().VarP(pathFlag(&output), "output", "o", p.lang.T("cli.flag_output"))
	toLibrary := c.Flags().Bool("library", false, p.lang.T("library.flag"))
	asJSON := c.Flags().Bool("json", false, p.lang.T("cli.flag_json"))
	c.RunE = func(_ *cobra.Command, args []string) error {
		paths, err := expandWildcards(args)
		switch {
		case *toLibrary && output != "":
			return misuse("library.no_output")
		case *toLibrary && *asJSON:
			return misuse("library.no_json")
		case err != nil:
			return err
		case *toLibrary:
			return p.importPowers(paths)
		}
		return p.importSheets(paths, output, *asJSON)
	}
	return c
}

func (p *program) importPowers(paths []string) error {
	library := gmLibrary()
	return p.eachFile(paths, func(_ int, path string) error {
		kept, notes, err := library.Import(combat.ReadFile(path))
		if err == nil {
			p.warnOf(notes)
			p.print(p.lang.T("library.imported", view.Text(path), view.Number(kept), view.Text(settings.PowerLibrary())))
		}
		return err
	})
}

func (p *program) importSheets(paths []string, output string, asJSON bool) error {
	first := combat.ReadFile(paths[0])
	empty, err := combat.Empty(cmp.Or(first.System(), combat.Systems()[0]), "", combat.Options{})
	if err != nil {
		return err
	}
	party, library := empty.Opening, gmLibrary()
	err = p.eachFile(paths, func(i int, path string) error {
		in := first
		if i > 0 {
			in = combat.ReadFile(path)
		}
		next, err := p.recruit(library, party, in)
		if err == nil {
			party = next
		}
		return err
	})
	if err != nil {
		return err
	}
	file := party.Encounter()
	if asJSON {
		file = party.EncounterJSON()
	}
	_, err = combat.Read(file, combat.Options{})
	if problems, ok := errors.AsType[view.Problems](err); ok {
		return view.Problems{{File: output, Message: view.Say("library.unopenable", problems[0].Message)}}
	}
	return p.deliver(output, file)
}

// eachFile goes on past a file that fails, and returns the faults of all of them at once.
func (p *program) eachFile(paths []string, use func(i int, path string) error) error {
	var faults view.Problems
	for i, path := range paths {
		err := use(i, path)
		if problems, ok := errors.AsType[view.Problems](err); ok {
			faults = append(faults, problems...)
		} else if err != nil {
			faults = append(faults, view.Problem{File: path, Message: view.Text(p.lang.Error(err))})
		}
	}
	if len(faults) > 0 {
		return faults
	}
	return nil
}

func (p *program) recruit(library *combat.Library, party combat.Snapshot, in combat.Input) (combat.Snapshot, error) {
	commands, notes, err := library.Recruit(party, in)
	if err != nil {
		return party, err
	}
	p.warnOf(notes)
	for _, command := range commands {
		party, _, err = combat.Apply(party, command)
		if err != nil {
			break
		}
	}
	return party, err
}
