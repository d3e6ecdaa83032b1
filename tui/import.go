package tui

import (
	"errors"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
)

func (p *program) importCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "import SHEET...",
		Short:   p.lang.T("cli.import"),
		Long:    p.lang.T("cli.import_more"),
		Example: "engage import aoi.json ren.xml > party.yaml",
		Args:    between(1, many),
		RunE:    func(_ *cobra.Command, paths []string) error { return p.importSheets(paths) },
	}
}

func (p *program) importSheets(paths []string) error {
	empty, err := combat.Empty(view.DX3, "", combat.Options{})
	if err != nil {
		return err
	}
	party := empty.Opening
	var faults view.Problems // of all the sheets at once
	for _, path := range paths {
		next, err := p.recruit(party, path)
		if problems, ok := errors.AsType[view.Problems](err); ok {
			faults = append(faults, problems...)
		} else if err != nil {
			faults = append(faults, view.Problem{File: path, Message: view.Text(p.lang.Error(err))})
		} else {
			party = next
		}
	}
	if len(faults) > 0 {
		return faults
	}
	_, _ = p.out.Write(party.Encounter())
	return nil
}

func (p *program) recruit(party combat.Snapshot, path string) (combat.Snapshot, error) {
	commands, notes, err := party.RecruitFile(path)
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
