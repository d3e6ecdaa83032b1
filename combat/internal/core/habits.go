package core

import (
	"cmp"
	"maps"
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// maxUsages is how many of a card's usages are kept.
const maxUsages = 20

// Habits are what was last typed for a card, kept to be offered again and for forecasts. No rule reads them.
type Habits struct {
	Dice   map[string]string `json:"dice,omitempty"`   // by the purpose of the roll
	Usages []Usage           `json:"usages,omitempty"` // the latest first
	// Totals holds what the table has announced, for the purposes in Game.Tallied.
	Totals map[string]Tally `json:"totals,omitempty"`
}

// A Tally is some rolls added up.
type Tally struct {
	Rolls int `json:"rolls"`
	Sum   int `json:"sum"`
}

// Mean returns the mean of the table's rolls for this purpose. It reports false if there were none.
func (h Habits) Mean(purpose string) (float64, bool) {
	t := h.Totals[purpose]
	return float64(t.Sum) / float64(max(t.Rolls, 1)), t.Rolls > 0
}

// LastCost is what the card paid when it last used a verb.
func (h Habits) LastCost(verb string) int {
	if i := slices.IndexFunc(h.Usages, func(u Usage) bool { return u.Verb == verb }); i >= 0 {
		return h.Usages[i].Cost
	}
	return 0
}

// A Usage is one way in which a card has used a verb.
type Usage struct {
	Verb   string   `json:"verb"`
	Labels []string `json:"labels,omitempty"`
	Cost   int      `json:"cost,omitempty"`
}

func (u Usage) isLike(other Usage) bool {
	return u.Verb == other.Verb && slices.Equal(u.Labels, other.Labels)
}

// habitKey is the same for a whole group of mooks, so that they share their habits.
func (s *State) habitKey(id view.ID) string {
	sheet := s.Unit(id).Sheet.Common()
	return cmp.Or(sheet.Group, sheet.Name)
}

func (s *State) habits(id view.ID) Habits { return s.Setup.Habits[s.habitKey(id)] }

// CardHabits returns a card's habits, and none for a combatant who is no longer a card.
func (s *State) CardHabits(id view.ID) Habits {
	if !s.Unit(id).Sheet.IsCard() {
		return Habits{}
	}
	return s.habits(id)
}

func (d *Draft) setHabits(id view.ID, h Habits) {
	all := map[string]Habits{}
	maps.Copy(all, d.Setup.Habits)
	all[d.habitKey(id)] = h
	d.EditSetup().Habits = all
}

// keepDice remembers the dice that were typed for a card. It forgets them when a number is typed instead, since the table
// then rolls for this card again.
func (d *Draft) keepDice(r Request, typed grammar.Roll) {
	h, notation := d.habits(r.Who), ""
	if typed.Form == grammar.ByExpression {
		notation = typed.Text
	}
	if typed.Form == grammar.LeftToUs || h.Dice[r.Purpose] == notation {
		return
	}
	dice := map[string]string{}
	maps.Copy(dice, h.Dice)
	dice[r.Purpose] = notation
	if notation == "" {
		delete(dice, r.Purpose)
	}
	h.Dice = dice
	d.setHabits(r.Who, h)
}

// keepTotal adds a roll to its tally. A tally that would exceed the limit on numbers starts again, so that a save can
// always hold it.
func (d *Draft) keepTotal(r Request, rolled Rolled) {
	if !rolled.Announced || !slices.Contains(d.Game.Tallied, r.Purpose) {
		return
	}
	h, totals := d.habits(r.Who), map[string]Tally{}
	t := Tally{h.Totals[r.Purpose].Rolls + 1, h.Totals[r.Purpose].Sum + rolled.Value()}
	if t != (Tally{Clamp(t.Rolls), Clamp(t.Sum)}) {
		t = Tally{1, rolled.Value()}
	}
	maps.Copy(totals, h.Totals)
	totals[r.Purpose], h.Totals = t, totals
	d.setHabits(r.Who, h)
}

// Usages lists the ways in which a card has used a verb, the latest first.
func (s *State) Usages(id view.ID, verb string) []Usage {
	return slices.DeleteFunc(slices.Clone(s.habits(id).Usages), func(u Usage) bool { return u.Verb != verb })
}

// lastCost is what a card last paid under these labels or, if they are new, for this verb.
func (s *State) lastCost(id view.ID, like Usage) int {
	usages := s.Usages(id, like.Verb)
	if len(usages) == 0 {
		return 0
	}
	return usages[max(0, slices.IndexFunc(usages, like.isLike))].Cost
}

// KeepUsage remembers the labels and the cost that the command gives an announced action. If it gives a PC no
// cost, a preview says that one is to be asked for. Only an effect may call it.
func (c *Call) KeepUsage(id view.ID, labels []string, cost *int) {
	u := c.Unit(id)
	usage, h := Usage{Verb: c.verb.Name, Labels: labels}, c.habits(id)
	if c.Previewing && cost == nil && u.Side() == view.PC && !c.all && !c.viaNext {
		c.preview.Cost = &view.Cost{Who: u.Name(), Last: c.lastCost(id, usage)}
	}
	switch i := slices.IndexFunc(h.Usages, usage.isLike); {
	case cost != nil:
		usage.Cost = *cost
	case i >= 0:
		usage.Cost = h.Usages[i].Cost
	case len(labels) == 0 && len(c.Usages(id, usage.Verb)) == 0:
		return
	}
	others := slices.DeleteFunc(slices.Clone(h.Usages), usage.isLike)
	h.Usages = append([]Usage{usage}, others[:min(len(others), maxUsages-1)]...)
	c.setHabits(id, h)
}

// carryHabits gives a card that has been renamed the habits that were kept under its old key. They
// stay there too while the rest of its group needs them.
func (d *Draft) carryHabits(id view.ID, oldKey string) {
	h, kept := d.Setup.Habits[oldKey]
	if !kept || d.habitKey(id) == oldKey {
		return
	}
	all := maps.Clone(d.Setup.Habits)
	all[d.habitKey(id)] = h
	if !slices.ContainsFunc(d.Units, func(u Unit) bool { return d.habitKey(u.ID) == oldKey }) {
		delete(all, oldKey)
	}
	d.EditSetup().Habits = all
}
