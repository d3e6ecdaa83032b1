package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A repetition is what a recorded command meant when it was first made. A command gives its dice in
// order, may name a thing by its number, and may restate a whole list to change one item. After an
// amendment all three would mean something else, so they are read against the state of that time.
type repetition struct {
	was     *State   // the state that the command was made against
	became  *State   // the state that it led to, or nil if today's rules refuse it
	rollers []string // who made each of its rolls, or nil if that is not known
}

// Repeat applies a recorded command, which led from was to recorded, to now, which an amendment has made of
// was. The command keeps its meaning, or it is refused.
func Repeat(was, recorded, now *State, cmd grammar.Command) (Result, *view.Refusal) {
	cmd = Upheld(was, recorded, cmd)
	c := newCall(now, cmd)
	c.repeated, c.reusesNumbers = &repetition{was: was}, reusedNumbers(was, recorded)
	if len(cmd.Rolls) == 0 && !cmd.HasBlock() {
		return c.apply()
	}
	first := newCall(was, cmd)
	if first.run() == nil {
		c.repeated.became = first.Commit()
		if len(first.rollers) == len(cmd.Rolls) {
			c.keepRolls(first.rollers)
		}
	}
	return c.apply()
}

// Upheld words a recorded command, which led from was to recorded, so that it means the same today. It makes it a ruling
// if today's rules accept it only so, since a step that an earlier release accepted must stay valid.
func Upheld(was, recorded *State, cmd grammar.Command) grammar.Command {
	cmd = withSceneTitle(was, recorded, cmd)
	var scratch Scratch
	if _, refusal := scratch.Apply(was, cmd); refusal == nil {
		return cmd
	}
	ruling := cmd
	ruling.Overrule = true
	if _, refusal := scratch.Apply(was, ruling); refusal == nil {
		return ruling
	}
	return cmd
}

// withSceneTitle names the scene that a command with no title went back to. Today only its title opens such a scene (9.9).
func withSceneTitle(was, recorded *State, cmd grammar.Command) grammar.Command {
	if cmd.Verb != "scene" || len(cmd.Args) > 0 && !newCall(was, cmd).AtKeyword("with") {
		return cmd
	}
	i := recorded.Setup.Scene - 1
	if i < 0 || !slices.ContainsFunc(was.Setup.Scenes[min(i, len(was.Setup.Scenes)):], func(s Scene) bool { return s.Opened }) {
		return cmd
	}
	titled, refusal := grammar.Parse(strings.Replace(cmd.String(), cmd.Verb, cmd.Verb+" "+grammar.Quote(recorded.scene().Title), 1))
	if refusal != nil {
		return cmd
	}
	return titled
}

// keepRolls notes who made each roll of a repeated command, and drops the rolls of those who are gone.
func (c *Call) keepRolls(rollers []string) {
	recorded := c.cmd.Rolls
	c.cmd.Rolls = nil
	for i, name := range rollers {
		if c.Named(name).ID != 0 {
			c.cmd.Rolls, c.repeated.rollers = append(c.cmd.Rolls, recorded[i]), append(c.repeated.rollers, name)
		}
	}
}

// dealTo notes who makes the next roll. In a repeated command it also brings that combatant's own
// recorded roll to the front, and leaves a roll that they did not make before to the program.
func (c *Call) dealTo(id view.ID) {
	if c.Quiet || !c.Has(id) {
		return
	}
	name := c.Unit(id).Name()
	c.rollers = append(c.rollers, name)
	r, at := c.repeated, c.rolled
	if r == nil || at >= len(r.rollers) || len(r.rollers) != len(c.cmd.Rolls) {
		return
	}
	var own grammar.Roll
	if i := at + slices.Index(r.rollers[at:], name); i >= at {
		own = c.cmd.Rolls[i]
		c.cmd.Rolls, r.rollers = slices.Delete(c.cmd.Rolls, i, i+1), slices.Delete(r.rollers, i, i+1)
	}
	c.cmd.Rolls, r.rollers = slices.Insert(c.cmd.Rolls, at, own), slices.Insert(r.rollers, at, name)
}

// Numbered takes the number of an item in a list, counted from 1, and returns its index. In a repeated
// command the number still means the item that had it.
func Numbered[T any](c *Call, list func(*State) []T, same func(a, b T) bool) int {
	items, numbered := list(&c.State), list(&c.State)
	if c.repeated != nil {
		numbered = list(c.repeated.was)
	}
	n := c.Signed()
	if n < 1 || n > len(numbered) {
		c.Fail("value.out_of_range", view.Text(strconv.Itoa(n)), view.Number(1), view.Number(len(numbered)))
	}
	isMeant := func(item T) bool { return same(item, numbered[n-1]) }
	if n <= len(items) && isMeant(items[n-1]) {
		return n - 1
	}
	i := slices.IndexFunc(items, isMeant)
	if i < 0 {
		c.Fail("history.item_gone", view.Number(n))
	}
	c.respell(strconv.Itoa(i+1), false)
	return i
}

// withAmendment merges into a repeated set command's list or map whatever an amendment has changed in it since the command
// was recorded. Part returns that list or map as a combatant has it.
func (c *Call) withAmendment(ids []view.ID, value *doc.Node, part func(Unit) *doc.Node) *doc.Node {
	r := c.repeated
	if r == nil || r.became == nil || value.Kind == doc.Scalar {
		return value
	}
	for _, id := range ids {
		now := c.Unit(id)
		was := r.was.Named(now.Name())
		if was.ID == 0 || doc.Flow(part(was)) == doc.Flow(part(now)) {
			continue
		}
		merged, ok := doc.Merge(part(was), part(now), part(r.became.Unit(was.ID)))
		if !ok || len(ids) > 1 { // one command cannot give several combatants different values
			c.Fail("history.overwrites", now.Said())
		}
		if merged == nil {
			merged = &doc.Node{Kind: value.Kind}
		}
		c.respell(doc.Flow(merged), false)
		c.cmd.Args[c.at-1].Kind = grammar.Block
		return merged
	}
	return value
}
