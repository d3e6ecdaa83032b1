// Package fight plays Infinite Horror: who has located whom, and the fight around it.
//
// What an observer knows of a target is worked out whenever it is asked for, from senses,
// concealments and places. Only what cannot be worked out is stored: won contests, plain view and
// rulings. Numbers in comments and refusals are those of the rules in docs/horror.md.
package fight

import (
	"errors"
	"fmt"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// New describes the game.
func New() *core.Game {
	return core.Describe(core.Game{
		Game:    view.Game{System: view.Horror, Bestiary: true, FirstFields: firstFields},
		Phases:  []view.Phase{view.ExplorePhase, view.SurprisePhase, view.TurnPhase},
		Verbs:   verbs(),
		Fields:  unitFields(),
		Options: schema.Fields[core.Draft]{core.RollsOption(), darkOption(), strictInvisibilityOption(), sightOption()},
		Statuses: []core.StatusKind{
			{Name: sneaking}, {Name: blind, Harmful: true}, {Name: deaf, Harmful: true},
			{Name: restrained, Harmful: true}, {Name: surprised, Harmful: true}, {Name: defending},
		},
		Managed: managedStatuses(),
		Mods:    []core.ModStat{diceMod, attackMod, successesMod, defenceMod, armorMod, initiativeMod, moveMod, baseMod, parryMod},
		Tallied: cardAttacks,

		NewFlow: newFlow, NewUnit: newUnit, Validate: validate,

		Editing:  core.Editing{Check: checkBlock, KeepCard: keepCard, Edited: afterEdit},
		Playing:  core.Playing{Settle: settleFight, Awaited: awaitedAnswer, Next: nextLine, Obvious: obviousLine, Order: turnOrder, HasHadTurn: hasHadTurn},
		Drawing:  core.Drawing{Prompt: promptOf, Nudges: nudgesOf, HP: hpOf, Draw: drawAll, Details: detailsOf, Trace: traceStep},
		Secrecy:  core.Secrecy{News: []string{"horror.log_surprised"}, Placed: placed, PublicTurn: publicTurn, PassOver: passOver, KnownFlow: knownFlow, KnownUnit: knownUnit},
		Scenes:   core.Staging{Fields: sceneFields, InFight: fightIsOn, Close: closeScene, Arrive: arrive, Carry: carry},
		Leads:    inquiring(),
		QuickAdd: quickAdd(),
		Sight:    &core.Sight{Sighting: sightingOf, Reach: sightOf},
		Map: &core.Mapping{
			Pieces: terrainCodec, Commands: terrainCommands, LayOut: layOut, Survey: survey, Known: knownPieces,
			Opened: useLines, Way: wayOn, Metres: metresBetween, CopyStance: copyStance,
		},
		Forecast: &core.Autoplay{Policy: newPolicy, Powers: forecastPowers, Arm: armCard},
	})
}

func newFlow() core.FlowRecord { return &flow{Flow: core.Flow{Phase: view.ExplorePhase}} }

func newUnit() core.Unit { return core.Unit{Sheet: &sheet{}, Condition: &condition{}} }

// carry keeps wounds, willpower and lasting statuses. Who had located whom ends with the scene (3.7).
func carry(u core.Unit) core.ConditionRecord {
	old := unitOf(u).condition
	c := &condition{Condition: old.Copy(), Wounds: old.Wounds, Stable: old.Stable, TempHP: old.TempHP, WillSpent: old.WillSpent}
	for _, name := range []core.StatusName{sneaking, surprised, defending, prone, aiming} {
		c.setStatus(name, false)
	}
	return c
}

func validate(_, s *core.State) error {
	f := read(s)
	fl := f.flow()
	if fl.Round < 0 || fl.Actor != 0 && !fl.fighting() {
		return errors.New("the round or the actor does not fit the phase")
	}
	for _, o := range fl.Owed {
		if o.Observer == 0 || o.Target == 0 {
			return errors.New("a contest is owed by or against nobody")
		}
	}
	for _, u := range s.Units {
		if err := unitOf(u).validate(); err != nil {
			return fmt.Errorf("%s: %w", u.Name(), err)
		}
	}
	return nil
}

func (u unit) validate() error {
	track := u.track()
	if track.Boxes < 1 || min(track.Bashing, track.Lethal, track.Aggravated) < 0 || track.Wounded() > track.Boxes {
		return errors.New("the wounds do not fit the health boxes")
	}
	var last view.ID
	for _, p := range u.Pairs {
		if p.Observer <= last {
			return errors.New("the observers are out of order")
		}
		last = p.Observer
	}
	if slices.Contains(u.Cues, "") {
		return errors.New("a cue has no name")
	}
	return nil
}

// A fight is a draft seen as Infinite Horror.
type fight struct{ *core.Draft }

// read copies the top of the state, so call it before a loop and not inside one.
func read(s *core.State) fight { return fight{s.Draft()} }

func (f fight) flow() *flow                { return f.Flow.(*flow) }
func (f fight) editFlow() *flow            { return f.EditFlow().(*flow) }
func (f fight) edit(id view.ID) *condition { return f.EditCondition(id).(*condition) }
func (f fight) who(id view.ID) unit        { return unitOf(f.Unit(id)) }

// A unit is a combatant's records, to be read. It goes stale when the combatant is edited.
type unit struct {
	id view.ID
	*sheet
	*condition
}

func unitOf(u core.Unit) unit { return unit{u.ID, u.Sheet.(*sheet), u.Condition.(*condition)} }

// all yields every combatant as they are when their turn in the loop comes.
func (f fight) all(yield func(unit) bool) {
	for i := range f.Units {
		if !yield(unitOf(f.Units[i])) {
			return
		}
	}
}

// where lists the combatants that pass the test.
func (f fight) where(test func(unit) bool) (units []unit) {
	for u := range f.all {
		if test(u) {
			units = append(units, u)
		}
	}
	return units
}
