package core

import (
	"reflect"
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// Describe completes a game's description with the shared verbs, and with a default for whatever it leaves out.
func Describe(g Game) *Game {
	own := g.Verbs
	g.Verbs = slices.Concat(own, sceneVerbs(), leadVerbs(), sharedVerbs())
	g.Detection, g.Terrain = g.Sight != nil, g.Map != nil
	fill(&g, Game{
		Phases:   []view.Phase{view.MainPhase},
		Fields:   SharedFields(),
		Options:  schema.Fields[Draft]{RollsOption()},
		NewFlow:  func() FlowRecord { return &plainFlow{Flow{Round: 1, Phase: g.Phases[0]}} },
		NewUnit:  func() Unit { return Unit{Sheet: &plainSheet{}, Condition: &plainCondition{}} },
		Validate: func(_, _ *State) error { return nil },
	})
	fill(&g.Editing, Editing{
		Check:  func(*schema.Reader, *Game, *doc.Node, Unit) {},
		Doubt:  func(*schema.Reader, *State, *doc.Node, Unit) {},
		FillIn: func(*State, view.ID, string, *doc.Node) {},
		Edited: func(*Draft, view.ID, Unit) {},
	})
	never, noCommand := func(*State) bool { return false }, func(*State) string { return "" }
	fill(&g.Playing, Playing{
		Conclude:       func(*Call) {},
		Settle:         func(*Draft) {},
		Awaited:        func(s *State) (view.Awaiting, view.ID) { return "", s.Flow.Common().Actor },
		Next:           noCommand,
		Obvious:        noCommand,
		Order:          (*State).listedOrder,
		CountAnnounced: func(_ *Call, _ Request, _ grammar.Roll, rolled *Rolled) int { return rolled.Total },
		HasHadTurn:     func(*State, view.ID) bool { return false },
	})
	fill(&g.Drawing, Drawing{
		Prompt:  func(*State) view.Prompt { return offerAll(own) },
		Nudges:  func(*State) []view.Nudge { return nil },
		HP:      func(Unit) view.Gauge { return view.Gauge{Now: 1, Max: 1} },
		Draw:    func(*State, []view.Combatant) {},
		Details: func(*State, view.ID) []view.Message { return nil },
		Trace:   func(*Tracer) {},
	})
	fill(&g.Secrecy, Secrecy{
		Placed:         func(*State, view.ID) view.Location { return view.Precise },
		PublicTurn:     func(s *State) (view.Phase, view.ID) { return s.Flow.Common().Phase, s.Flow.Common().Actor },
		PausedInSecret: never,
		PassOver:       func(*Draft) {},
		KnownFlow:      func(Knowledge, Progress) FlowRecord { return g.NewFlow() },
		KnownUnit:      func(Knowledge, Unit) (SheetRecord, ConditionRecord) { return g.NewUnit().Sheet, g.NewUnit().Condition },
	})
	fill(&g.Scenes, Staging{
		InFight:    never,
		WindingUp:  never,
		OwesWindUp: never,
		Close:      func(c *Call) { c.EditFlow().Common().Phase = g.Phases[0] },
		Arrive:     func(*Call, view.ID) {},
		Carry:      func(u Unit) ConditionRecord { return u.Condition.Clone() },
	})
	fill(&g.Leads, Inquiring{
		ParseSkill: schema.ParseName,
		SaySkill:   view.Text,
		Covers:     words.Same,
		Pool:       func(*State, view.ID, string) SkillPool { return SkillPool{} },
		Check:      func(*Call, view.ID, []string, Inquiry) Effect { return func() {} },
		GuideAids:  func(_ *Guide, _ view.ID, _, line string) string { return line },
	})
	fill(&g.QuickAdd, QuickAdd{
		Example: func(*State) view.Message { return view.Say("field.name") },
		Reading: func(_ *State, c Card) view.Message { return view.Text(c.Name) },
	})
	return &g
}

// fill gives each field of a struct that is not set its value in defaults.
func fill[T any](into *T, defaults T) {
	fields := reflect.ValueOf(into).Elem()
	for i := range fields.NumField() {
		if fields.Field(i).IsZero() {
			fields.Field(i).Set(reflect.ValueOf(defaults).Field(i))
		}
	}
}

func (s *State) listedOrder() (ids []view.ID) {
	for _, u := range s.Units {
		ids = append(ids, u.ID)
	}
	return ids
}

func offerAll(verbs []Verb) (p view.Prompt) {
	for _, verb := range verbs {
		p.Options = append(p.Options, view.Option{Verb: verb.Name, Label: view.Term("verb", verb.Name)})
	}
	return p
}

// These are the records of a game that adds nothing to the shared ones. They are types of their own so that
// a game's record cannot inherit a Clone which would drop its fields.
type (
	plainFlow      struct{ Flow }
	plainSheet     struct{ Sheet }
	plainCondition struct{ Condition }
)

func (f *plainFlow) Clone() FlowRecord           { return new(*f) }
func (s *plainSheet) Clone() SheetRecord         { return new(*s) }
func (*plainSheet) IsCard() bool                 { return false }
func (c *plainCondition) Clone() ConditionRecord { return &plainCondition{c.Copy()} }
