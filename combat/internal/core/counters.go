package core

import (
	"maps"
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Quantity is so much of one counter (9.6): a combatant's maximum, or what a power or a weapon spends.
type Quantity struct {
	Counter string `json:"counter"`
	N       int    `json:"amount"`
}

// Valid reports whether a file could have given the amount.
func (a Quantity) Valid() bool { return a.Counter != "" && isName(a.Counter) && a.N >= 0 }

func (a Quantity) isOf(counter string) bool { return words.Same(a.Counter, counter) }

// counter returns the counter of this name, which is empty if there is none.
func (u Unit) counter(name string) view.Counter {
	for _, most := range u.Sheet.Common().Counters {
		if most.isOf(name) {
			drawn := u.Condition.Common().Drawn[most.Counter]
			return view.Counter{Name: most.Counter, Now: max(0, min(most.N-drawn, most.N)), Max: most.N}
		}
	}
	return view.Counter{}
}

func (u Unit) counterNames() (names []string) {
	for _, most := range u.Sheet.Common().Counters {
		names = append(names, most.Counter)
	}
	return names
}

// Counters returns the counters as they stand, for a view.
func (u Unit) Counters() (counters []view.Counter) {
	for _, name := range u.counterNames() {
		counters = append(counters, u.counter(name))
	}
	return counters
}

// Shortfall returns the broken rule if u has too little for all of spends together, or else nil.
func (u Unit) Shortfall(spends []Quantity) *view.Refusal {
	for _, one := range spends {
		total := 0
		for _, other := range spends {
			total += other.N * OneIf(other.isOf(one.Counter))
		}
		if left := u.counter(one.Counter).Now; left < total {
			return Broken("9.6", "counter.short", u.Said(), view.Text(one.Counter), view.Number(left), view.Number(total))
		}
	}
	return nil
}

// Spend takes amounts from a combatant's counters, as far as they go.
func (d *Draft) Spend(id view.ID, spends []Quantity) {
	for _, one := range spends {
		d.shiftCounter(id, one.Counter, -one.N)
	}
}

// shiftCounter changes a counter, which stays between 0 and its maximum.
func (d *Draft) shiftCounter(id view.ID, name string, by int) {
	before := d.Unit(id).counter(name)
	if before.Name == "" {
		return
	}
	now := max(0, min(before.Now+by, before.Max))
	d.EditCondition(id).Common().setDrawn(before.Name, before.Max-now)
	if !d.Quiet {
		line := view.Say("log.counter", d.Unit(id).Said(), view.Text(before.Name), view.Number(now-before.Now), view.Number(now), view.Number(before.Max))
		d.LogAbout(id, line, view.Message{})
	}
}

func (c *Condition) setDrawn(counter string, n int) {
	drawn := map[string]int{}
	maps.Copy(drawn, c.Drawn)
	drawn[counter] = n
	maps.DeleteFunc(drawn, func(_ string, n int) bool { return n == 0 })
	c.Drawn = nil
	if len(drawn) > 0 {
		c.Drawn = drawn
	}
}

func adjust(c *Call) Effect {
	ids := c.Several()
	var names []string
	for _, id := range ids {
		for _, name := range c.Unit(id).counterNames() {
			if !slices.ContainsFunc(names, Quantity{Counter: name}.isOf) {
				names = append(names, name)
			}
		}
	}
	if len(names) == 0 {
		c.Fail("counter.none", c.Unit(ids[0]).Said())
	}
	name, by := names[c.Name(view.Say("what.counter"), names)], c.Signed()
	for _, id := range ids {
		if u := c.Unit(id); u.counter(name).Name == "" {
			c.Fail("counter.lacks", u.Said(), view.Text(name))
		}
	}
	return func() {
		for _, id := range ids {
			c.shiftCounter(id, name, by)
		}
	}
}

func guideAdjust(g *Guide) string {
	u := g.Selected()
	var choices []view.Choice
	for _, counter := range u.Counters() {
		choices = append(choices, view.Choice{Value: counter.Name, Label: sayCounter(counter)})
	}
	if len(choices) == 0 {
		g.Fail("counter.none", u.Said())
	}
	name := g.PickAmong(view.Say("ask.counter", u.Said()), choices)
	by := g.Number(view.Say("ask.adjust", u.Said(), sayCounter(u.counter(name))), "-1")
	return "adjust " + grammar.Quote(u.Name()) + " " + grammar.Quote(name) + " " + by
}

func sayCounter(c view.Counter) view.Message {
	return view.Say("label.counter", view.Text(c.Name), view.Number(c.Now), view.Number(c.Max))
}

// SayCounters words a combatant's counters as one line, or as none if it has none.
func (u Unit) SayCounters() []view.Message {
	var list []view.Message
	for _, counter := range u.Counters() {
		list = append(list, sayCounter(counter))
	}
	if len(list) == 0 {
		return nil
	}
	return []view.Message{view.List(list...)}
}

// SaySpends words what a power or a weapon spends, a phrase for each counter.
func SaySpends(spends []Quantity) (phrases []view.Message) {
	for _, one := range spends {
		phrases = append(phrases, view.Say("label.mod", view.Text(one.Counter), view.Number(-one.N)))
	}
	return phrases
}
