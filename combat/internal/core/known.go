package core

import (
	"slices"
	"strconv"

	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// A Knowledge holds what a game needs in order to rewrite its records as the players know them.
type Knowledge struct {
	// State is the true fight at the moment that the players see, without those who are hidden.
	*State
	// Whole is the same moment with everyone. Take from it only what the GM announces to the table.
	Whole   *State
	figures []view.Figure // the players' view of each of Units
}

// ID returns a combatant's ID in the known fight, or 0 for a hidden one. IDs are given out afresh
// there, because a gap in them would give a hidden combatant away.
func (k Knowledge) ID(id view.ID) view.ID { return view.ID(k.index(id) + 1) }

// IsFriend reports whether the players know the combatant's numbers.
func (k Knowledge) IsFriend(id view.ID) bool { return k.Has(id) && k.Unit(id).Side() != view.Enemy }

// KnowsLead reports whether the lead with this title is open.
func (k Knowledge) KnowsLead(title string) bool { return leadIndex(k.publicLeads(), title) >= 0 }

// Figure returns a combatant as the players see it.
func (k Knowledge) Figure(id view.ID) view.Figure { return k.figures[k.index(id)] }

// StandInHP returns made-up HP that read as this word, for an enemy whose true HP are secret.
func StandInHP(health view.Health) view.Gauge {
	words := []view.Health{view.Fallen, view.Critical, view.Wounded, view.Grazed, view.Unhurt}
	return view.Gauge{Now: slices.Index(words, health), Max: len(words) - 1}
}

// nowhere stands in for the place of an enemy whom the players have not located. It is out of
// everyone's reach and way.
var nowhere = view.Point{X: schema.MaxNumber, Y: schema.MaxNumber}

// Known returns the fight as the players know it. Each enemy is a card built from the players' view
// of it, so no answer worked out from the result can depend on a secret.
func Known(s *State) *State {
	if s.isKnown {
		return s
	}
	visible, progress := s.stateShownToPlayers().withoutHidden(), s.progress()
	k := Knowledge{visible, s.stateShownToPlayers(), visible.publicFigures()}
	known := &State{Game: s.Game, Terrain: visible.withKnownTerrain().Terrain, isKnown: true}
	known.Setup = &Setup{Title: visible.Setup.Title, Rolls: visible.Setup.Rolls, Issued: len(visible.Units), Habits: map[string]Habits{}}
	known.Setup.Leads = visible.publicLeads()
	if scene := visible.scene(); scene.Chapter != "" { // the chapter decides whether entering costs anything
		known.Setup.Scenes, known.Setup.Scene = []Scene{{Title: scene.Title, Chapter: scene.Chapter, Opened: true}}, 1
	}
	known.Flow = s.Game.KnownFlow(k, progress)
	*known.Flow.Common() = Flow{Round: progress.Round, Phase: progress.Phase, Actor: k.ID(progress.Actor)}
	for _, u := range visible.Units {
		known.Units = append(known.Units, k.unit(u))
		if habits := visible.habits(u.ID); u.Side() == view.PC && len(habits.Usages)+len(habits.Dice) > 0 {
			known.Setup.Habits[known.habitKey(k.ID(u.ID))] = Habits{Dice: habits.Dice, Usages: habits.Usages}
		}
	}
	return known
}

func (k Knowledge) unit(u Unit) Unit {
	figure, truth := k.Figure(u.ID), u.Condition.Common()
	c := Condition{State: figure.State, Turn: figure.Turn, At: nowhere}
	if figure.At != nil {
		c.At = *figure.At
	}
	if k.IsFriend(u.ID) {
		c.Statuses, c.Mods = renumberTimers(truth.Statuses, k.ID), slices.Clone(truth.Mods)
		c.Investigated = truth.Investigated
	} else {
		c.Statuses = renumberTimers(k.lastSeen(u).Statuses, k.ID)
	}
	for i, m := range c.Mods {
		c.Mods[i].Timer = m.Timer.renumbered(k.ID)
	}
	for i, status := range c.Statuses {
		c.Statuses[i].Of = k.ID(status.Of)
	}
	sheet, condition := k.Game.KnownUnit(k, u)
	*sheet.Common(), *condition.Common() = Sheet{Name: figure.Name, Side: figure.Side}, c
	if own := u.Sheet.Common(); own.Group != "" && figure.Name == own.Group+" "+strconv.Itoa(own.Seen) {
		sheet.Common().Group, sheet.Common().Seen = own.Group, own.Seen
	}
	if k.IsFriend(u.ID) {
		sheet.Common().Counters, condition.Common().Drawn = u.Sheet.Common().Counters, truth.Drawn
	}
	return Unit{k.ID(u.ID), sheet, condition}
}

// IsStandIn reports whether the combatant is an enemy in a Known fight, whose numbers are made up.
func (s *State) IsStandIn(id view.ID) bool {
	return s.isKnown && s.Has(id) && s.Unit(id).Side() == view.Enemy
}

// placeUnknown reports whether the combatant has no place in a Known fight.
func (s *State) placeUnknown(id view.ID) bool {
	return s.isKnown && s.Has(id) && s.Unit(id).Condition.Common().At == nowhere
}

// anyPart reports whether m, or a message inside it, passes the test.
func anyPart(m view.Message, test func(view.Message) bool) bool {
	return test(m) || slices.ContainsFunc(m.Args, func(arg view.Message) bool { return anyPart(arg, test) })
}

func hasNumber(m view.Message) bool {
	return anyPart(m, func(part view.Message) bool { return part.Kind == view.NumberMessage })
}

func (s *State) namesStandIn(m view.Message) bool {
	return s.isKnown && anyPart(m, func(part view.Message) bool {
		return part.Kind == view.NameMessage && s.IsStandIn(s.Named(part.Text).ID)
	})
}

// Prompt says what the fight is waiting for. It leaves out reminders that quote a stand-in's numbers.
func Prompt(s *State) view.Prompt {
	p := promptWithScenes(s)
	p.Reminders = slices.DeleteFunc(p.Reminders, func(m view.Message) bool { return s.namesStandIn(m) && hasNumber(m) })
	return p
}

// A namedArg is an argument of a command that was read as a combatant's name.
type namedArg struct {
	index int
	id    view.ID
}

// namesAny reports whether the arguments read so far name a combatant who passes the test.
// It is always false outside a Known fight.
func (c *Call) namesAny(test func(view.ID) bool) bool {
	return slices.ContainsFunc(c.named, func(arg namedArg) bool { return test(arg.id) })
}

// keepRough replaces the name just read with a place, if the players know only roughly where that combatant is. In the
// true fight the name would lead to the exact place.
func (c *Call) keepRough(u Unit) {
	if c.IsStandIn(u.ID) && c.Game.Placed(&c.State, u.ID) == view.Vague {
		c.named = c.named[:len(c.named)-1]
		c.respell(FormatPoint(u.Condition.Common().At), false)
	}
}

// FromPlayers rewrites a command from the players' names into the GM's. It reads the command in the
// Known fight, where a hidden name is simply an unknown one.
func FromPlayers(s *State, cmd grammar.Command) (grammar.Command, *view.Refusal) {
	return fromKnown(s, Known(s), cmd)
}

func fromKnown(s, known *State, cmd grammar.Command) (grammar.Command, *view.Refusal) {
	c := newCall(known, cmd)
	if refusal := c.guardOnly(); refusal != nil {
		return grammar.Command{}, refusal
	}
	if c.verb.Group == view.EditGroup { // an edit can hold names inside a value, where they would be missed
		return grammar.Command{}, view.Invalid("command.gm_only", view.Text(c.verb.Name))
	}
	visible := s.stateShownToPlayers().withoutHidden().Units
	gmName := func(id view.ID) string {
		u := visible[id-1]
		if s.Has(u.ID) {
			u = s.Unit(u.ID) // it may have been renamed while the players' view was held
		}
		return u.Name()
	}
	c.cmd.Args = slices.Clone(c.cmd.Args)
	for _, arg := range c.named {
		c.cmd.Args[arg.index].Spell(gmName(arg.id), true)
	}
	// The speaker is always written out, or the command could fall to a hidden actor.
	line := c.textBy(gmName)
	if cmd.RollText != "" {
		line += " = " + cmd.RollText
	}
	return grammar.Parse(line)
}

// IsNowhere reports whether p only stands in for a place that the players do not know.
func (s *State) IsNowhere(p view.Point) bool { return s.isKnown && p == nowhere }
