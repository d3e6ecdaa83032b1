// Package fight is a fight of Double Cross 3rd Edition: its records, verbs, file fields and views.
// The rule numbers in it are those of the manual.
package fight

import (
	"errors"
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

// New describes the game.
func New() *core.Game {
	return core.Describe(core.Game{
		Game:     view.Game{System: view.DX3, LostAt: dx3.LostAt, Engagements: true, Powers: true, Scenario: true, FirstFields: firstFields},
		Phases:   []view.Phase{view.SetupPhase, view.InitiativePhase, view.MainPhase, view.CleanupPhase},
		Verbs:    verbs(),
		Fields:   unitFields(),
		Options:  optionFields(),
		Statuses: power.StatusKinds,
		Mods:     power.ModStats,
		Flags:    power.FlagStats(),
		Tallied:  []string{attackRoll, damageRoll, dodgeRoll},

		NewFlow: newFlow, NewUnit: newUnit, Validate: validate,

		Editing: core.Editing{Check: checkBlock, Doubt: doubtBlock, FillIn: fillIn, Edited: afterEdit},
		Playing: core.Playing{
			Conclude: conclude, Settle: settleFight, Awaited: awaitedAnswer, Next: nextLine, Obvious: obviousLine, Order: turnOrder,
			CountAnnounced: takeErosionOut,
		},
		Drawing: core.Drawing{Prompt: promptOf, Nudges: nudgesOf, HP: hpOf, Draw: drawAll, Details: detailsOf, Trace: traceStep, Afterplay: afterplayOf},
		Secrecy: core.Secrecy{
			News:   []string{"dx3.log.hurt", "dx3.log.unharmed", "dx3.log.mended", "dx3.log.risen", "dx3.log.falls", "dx3.log.dies", "dx3.log.taint"},
			Placed: placed, PublicTurn: publicTurn, PausedInSecret: pausedInSecret, PassOver: passOver,
			KnownFlow: knownFlow, KnownUnit: knownUnit,
		},
		Scenes: core.Staging{
			Innate: []core.StatusName{power.Flying}, InFight: fightIsOn, WindingUp: windingUp, OwesWindUp: owesBacktrack,
			Close: closeScene, Arrive: arrive, Carry: carry,
		},
		Leads:    inquiring(),
		QuickAdd: core.QuickAdd{Numbers: []string{"initiative", "max_hp", "erosion", "lois"}, Percent: "erosion", Example: cardExample, Reading: cardReading},
		Filters:  &core.Filters{Read: readFilter, Guide: guideFilter},
		Forecast: &core.Autoplay{Policy: newPolicy, Powers: forecastPowers, Arm: armCard, StartFight: startForecastFight},
	})
}

func newFlow() core.FlowRecord {
	return &flow{Flow: core.Flow{Round: 1, Phase: view.SetupPhase}}
}

func newUnit() core.Unit {
	return core.Unit{Sheet: &sheet{}, Condition: &condition{HP: unhurt}}
}

// carry refreshes every use but those counted by the scenario.
func carry(u core.Unit) core.ConditionRecord {
	who := unitOf(u)
	c := &condition{
		Condition: who.Copy(), HP: who.HP, Erosion: who.Erosion, Bonds: who.Bonds,
		Swapped: who.Swapped, Destroyed: who.Destroyed, Spent: maps.Clone(who.Spent),
	}
	maps.DeleteFunc(c.Spent, func(key string, _ int) bool { return who.periodOf(key) != power.PerScenario })
	c.Statuses = slices.DeleteFunc(c.Statuses, func(s core.Status) bool {
		return !s.Marker && (s.Name == power.Riding || s.Name == power.Stealth)
	})
	return c
}

func validate(sound, s *core.State) error {
	f := read(s)
	fl := f.flow()
	for _, u := range s.Units {
		who := unitOf(u)
		if who.HP < 0 || who.HP > who.maxHP() || who.Erosion < 0 || u.Sheet != sound.Unit(u.ID).Sheet && who.faults() != nil {
			return errors.New(who.Name)
		}
	}
	if fl.Attack != nil && !fl.Attack.isWhole() || slices.ContainsFunc(fl.Counterattacks, func(a attack) bool { return !a.isWhole() }) {
		return errors.New("attack")
	}
	if fl.Phase == view.MainPhase && fl.Turn.Of == 0 && len(f.asked()) == 0 && fl.Attack == nil || slices.Contains(fl.Extras, 0) {
		return errors.New("turn")
	}
	return nil
}

// isWhole reports whether the attack has a target, and names someone wherever it must.
func (a *attack) isWhole() bool {
	ids := []view.ID{a.By}
	for _, t := range a.Targets {
		ids = append(ids, t.ID)
	}
	for _, c := range a.Covers {
		ids = append(ids, c.By, c.For)
	}
	for _, stake := range a.Stakes {
		ids = append(ids, stake.ID)
	}
	for _, d := range a.Dues {
		ids = append(append(ids, d.By), d.Targets...)
	}
	return len(a.Targets) > 0 && !slices.Contains(ids, 0)
}

// A fight is a draft seen as Double Cross.
type fight struct{ *core.Draft }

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

// all yields every combatant, each read afresh, so the loop may edit those still to come.
func (f fight) all(yield func(unit) bool) {
	for i := range f.Units {
		if !yield(unitOf(f.Units[i])) {
			return
		}
	}
}

// where lists the combatants that pass the test.
func (f fight) where(test func(unit) bool) (ids []view.ID) {
	for u := range f.all {
		if test(u) {
			ids = append(ids, u.id)
		}
	}
	return ids
}

// names words a list of combatants for the GM.
func (f fight) names(ids []view.ID) view.Message {
	all, _ := f.SaidAll(ids)
	return all
}
