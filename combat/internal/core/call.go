package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Call is one command being applied to a fight. A guard reads its arguments and states its rules
// through it.
//
// A broken rule (Require) is only noted, since the GM may overrule it. Fail, or an argument that cannot
// be read, ends the guard at once by a private panic, as go/parser does. So guards need no error checks.
type Call struct {
	*Draft
	// Previewing is set when the outcome is only to be shown; odds are worked out only then.
	Previewing bool

	cmd     grammar.Command
	verb    *Verb
	who     view.ID
	all     bool // the command starts with "all:"
	allRead bool
	viaNext bool
	broken  *view.Refusal // the first rule that the command breaks
	caution view.Message

	at           int        // the next argument
	ownArgs      bool       // cmd.args is a copy, with names written out in full
	spelledOut   int        // the bytes of the arguments that were found to be names or keywords
	ranOutOfArgs bool       // the guard wanted more arguments than there were
	expected     *[]string  // where completion collects what could stand next
	named        []namedArg // kept only in a Known fight
	splitName    string     // a mook whose name may have been typed without its quotes

	made    []string // the rolls so far, as the record writes them
	rollers []string // who made them
	rolled  int
	preview view.Preview

	repeated *repetition // nil unless an amendment is applying the command again

	// These are used only for a seat's command.
	needsGM bool          // it is a request, or the table must roll for someone else
	untyped *view.Refusal // the first of a card's own rolls that is not given
}

// bailout carries a refusal out of a guard or an effect. It never leaves the package.
type bailout struct{ refusal *view.Refusal }

func catch(refusal **view.Refusal) {
	if r := recover(); r != nil {
		b, ok := r.(bailout)
		if !ok {
			panic(r)
		}
		*refusal = b.refusal
	}
}

// Fail refuses the command as invalid, which nobody can overrule. It does not return.
func (c *Call) Fail(key string, args ...view.Message) { panic(bailout{view.Invalid(key, args...)}) }

// FailOn is Fail for a complaint that is already worded. It returns if there is none.
func (c *Call) FailOn(m view.Message) {
	if !m.IsZero() {
		panic(bailout{&view.Refusal{Message: m}})
	}
}

// Require states a rule of the game by its number. The GM may overrule it.
func (c *Call) Require(holds bool, rule, key string, args ...view.Message) {
	if !holds && c.broken == nil {
		c.RequireUnbroken(Broken(rule, key, args...))
	}
}

// RequireUnbroken is like Require, for a rule that was checked elsewhere. Nil means that no rule is broken.
func (c *Call) RequireUnbroken(broken *view.Refusal) {
	if c.broken != nil || broken == nil {
		return
	}
	if c.namesAny(c.placeUnknown) && hasNumber(broken.Message) {
		return // the players cannot judge a distance to someone whom they have not located
	}
	c.broken = broken
}

// Broken returns the refusal for a broken rule.
func Broken(rule, key string, args ...view.Message) *view.Refusal {
	return &view.Refusal{Rule: rule, Message: view.Say(key, slices.Clone(args)...)}
}

// Idle tells a preview that the command ends a turn in which nothing was done.
func (c *Call) Idle() { c.preview.Idle = true }

// UsesField tells a preview if the command uses a field that a card lacks. Those of its group who lack it too share the answer.
func (c *Call) UsesField(id view.ID, field string, title view.Message, lacks func(Unit) bool) {
	if !c.Previewing || !lacks(c.Unit(id)) {
		return
	}
	var names []string
	for _, u := range c.Units {
		if c.habitKey(u.ID) == c.habitKey(id) && lacks(u) {
			names = append(names, u.Name())
		}
	}
	c.preview.Blanks = append(c.preview.Blanks, view.Blank{Title: title, Line: "set " + grammar.QuoteAll(names, ", ") + " " + field + " "})
}

// Caution notes something that the rules accept but the GM may not mean. The screen asks first, and
// the GM's log has the line.
func (c *Call) Caution(m view.Message) { c.caution = m }

// Speaker returns the combatant named before the verb, or 0.
func (c *Call) Speaker() view.ID { return c.who }

// All reports whether the command starts with "all:". If a guard never calls it, "all:" is refused.
func (c *Call) All() bool {
	c.allRead = true
	return c.all
}

// Each runs a guard once for each of ids, as if that combatant were the command's speaker.
func (c *Call) Each(ids []view.ID, guard func() Effect) Effect {
	speaker, start, effects := c.who, c.at, make([]Effect, len(ids))
	for i, id := range ids {
		c.who, c.at = id, start
		effects[i] = guard()
	}
	if !c.all {
		c.who = speaker
	}
	return func() {
		for _, effect := range effects {
			effect()
		}
	}
}

// Doer returns who does it: the one named, or else whoever the fight is waiting for.
func (c *Call) Doer() view.ID {
	_, awaited := c.Game.Awaited(&c.State)
	return c.DoerOr(awaited)
}

// DoerOr returns the one named, or else usual.
func (c *Call) DoerOr(usual view.ID) view.ID {
	if c.who == 0 {
		c.who = usual
		if usual == 0 {
			c.Fail("syntax.who", view.Text(c.verb.Name))
		}
	}
	return c.who
}

// Odds adds a line to a preview, unless it would rest on a stand-in's made-up numbers.
func (c *Call) Odds(key string, args ...view.Message) {
	if line := view.Say(key, args...); !c.namesAny(c.IsStandIn) && !c.namesStandIn(line) {
		c.preview.Odds = append(c.preview.Odds, line)
	}
}

// Path tells a preview the way that a move takes.
func (c *Call) Path(points ...view.Point) {
	if c.Previewing {
		c.preview.Path = slices.Clone(points)
	}
}

// Way tells a preview the whole way to a move's goal.
func (c *Call) Way(points []view.Point) {
	if c.Previewing {
		c.preview.Way = slices.Clone(points)
	}
}

// Area tells a preview what ground a power would cover.
func (c *Call) Area(area view.Area) { c.preview.Area = &area }

// Creep tells a preview how far a sneaker can creep.
func (c *Call) Creep(metres float64) {
	if c.Previewing {
		c.preview.Creep = metres
	}
}

// Expose tells a preview of the next place at which a move gives the mover away. Where several move, it keeps the first
// for each observer.
func (c *Call) Expose(e view.Exposure) {
	if !slices.ContainsFunc(c.preview.Exposures, func(other view.Exposure) bool { return other.By == e.By && other.Seen == e.Seen }) {
		c.preview.Exposures = append(c.preview.Exposures, e)
	}
}

// text writes the command for the save: names in full, and every die.
func (c *Call) text() string {
	return c.textBy(func(id view.ID) string { return c.base.Unit(id).Name() })
}

// textBy is text with the speaker under the name that nameOf gives.
func (c *Call) textBy(nameOf func(view.ID) string) string {
	const usualLength = 96
	var b strings.Builder
	b.Grow(usualLength)
	if c.cmd.Overrule {
		b.WriteString("! ")
	}
	if c.all {
		b.WriteString("all: ")
	} else if c.who != 0 {
		b.WriteString(grammar.Quote(nameOf(c.who)) + ": ")
	}
	b.WriteString(c.verb.Name)
	if c.cmd.Rest != "" {
		b.WriteString(" " + c.cmd.Rest)
	}
	for i, t := range c.cmd.Args {
		if i == 0 || !t.Glued {
			b.WriteByte(' ')
		}
		if t.Kind == grammar.Quotation {
			t.Text = grammar.InQuotes(t.Text)
		}
		b.WriteString(t.Text)
	}
	if len(c.made) > 0 {
		b.WriteString(" = " + strings.Join(c.made, ", "))
	}
	return b.String()
}

// Overruled reports whether the command starts with "!".
func (c *Call) Overruled() bool { return c.cmd.Overrule }
