package tui

import (
	"strconv"

	"github.com/spf13/cobra"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/settings"
)

// An opener holds the flags that say how a fight starts and where it is saved.
type opener struct {
	save, party string
	seed        numberFlag
	rolls       view.RollMode // from the settings, which only the screen follows
}

func (p *program) addOpenFlags(c *cobra.Command) *opener {
	o := &opener{}
	c.Flags().Var(pathFlag(&o.save), "save", p.lang.T("cli.flag_save"))
	c.Flags().Var(stringFlag{&o.party, "SAVE"}, "party", p.lang.T("cli.flag_party"))
	c.Flags().Var(&o.seed, "seed", p.lang.T("cli.flag_seed"))
	return o
}

// open starts an encounter file or resumes a save. The notes are for the GM to read.
func (o *opener) open(path string) (fight *combat.Fight, notes view.Problems, err error) {
	in := combat.ReadFile(path)
	if !in.IsSave() {
		return o.start(in.Open)
	}
	if o.party != "" {
		return nil, nil, problem(path, view.Say("cli.party_on_save"))
	}
	open := combat.Resume
	if o.save != "" {
		open = combat.Review // the copy is played, and the original stays as it is
	}
	fight, err = open(path)
	if err != nil {
		return nil, nil, err
	}
	if seed := fight.Now().Seed(); o.seed.given && o.seed.value != seed {
		err = problem(path, view.Say("cli.seed_on_save", view.Text(strconv.FormatUint(seed, 10))))
	} else if o.save != "" {
		err = fight.SaveAs(o.save)
	}
	if err != nil {
		_ = fight.Close() // no step was played
		return nil, nil, err
	}
	fight.UseLibrary(gmLibrary())
	return fight, nil, nil
}

func (o *opener) start(load func(combat.Options) (combat.Encounter, error)) (*combat.Fight, view.Problems, error) {
	options := combat.Options{Seed: o.seed.orRandom(), Rolls: o.rolls, Library: gmLibrary()}
	if o.party != "" {
		err := review(o.party, func(earlier *combat.Fight) error {
			options.Party = earlier.Now()
			return nil
		})
		if err != nil {
			return nil, nil, err
		}
	}
	encounter, err := load(options)
	if err != nil {
		return nil, nil, err
	}
	fight := combat.Start(encounter.Opening)
	fight.UseLibrary(options.Library)
	if o.save != "" {
		if err := fight.SaveAs(o.save); err != nil {
			return nil, nil, err
		}
	}
	return fight, encounter.Notes, nil
}

// review opens a save read-only, calls use and closes it.
func review(path string, use func(*combat.Fight) error) error {
	fight, err := combat.Review(path)
	if err != nil {
		return err
	}
	defer func() { _ = fight.Close() }()
	return use(fight)
}

func gmLibrary() *combat.Library { return combat.OpenLibrary(settings.PowerLibrary()) }
