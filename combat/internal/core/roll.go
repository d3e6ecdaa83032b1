package core

import (
	"slices"
	"strconv"

	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
)

// cardRule is the rule that a card's numbers are unknown. Overruled, a card rolls on defaults.
const cardRule = "card"

// A Request asks for one roll.
type Request struct {
	Who     view.ID
	Purpose string // a catalogue key
	Pool    dice.Pool
	// Sum, if it is set, is rolled in the place of Pool. It may mix dice of several sizes.
	Sum *dice.Expr
	// Unknown says that Pool is only a guess from defaults, because the roller is a card.
	Unknown bool
	// Ceiling is the most that erosion dice can make if a card may have more of them than Pool.
	Ceiling int
	// Modifiers lists what the pool is made of. Only a preview needs it.
	Modifiers []view.Message
	Wanted    view.Wanted
}

func (r Request) handful() handful { return handful{r.Pool, r.Sum} }

// Bonus is what the roll adds to its dice.
func (r Request) Bonus() int {
	if r.Sum != nil {
		return r.Sum.Bonus()
	}
	return r.Pool.Bonus
}

// Bounds returns the least and the most that the dice can make.
func (r Request) Bounds() (least, most int) {
	odds := r.Pool.Odds()
	if r.Sum != nil {
		odds, _ = r.Sum.Odds() // whatever parses is within the limits
	}
	return odds.Min(), odds.Max()
}

// Rolled is the outcome of a Request.
type Rolled struct {
	dice.Result
	// Announced says that Total is the table's own number, with no dice behind it.
	Announced bool
	grammar.Told
	pool    handful
	floored bool // a total below 0 counts as 0
}

// Floored returns the roll as one whose total cannot count for less than 0.
func (r Rolled) Floored() Rolled {
	r.floored = true
	return r
}

// Value is what the roll counts for.
func (r Rolled) Value() int {
	if r.floored {
		return Clamp(max(r.Total, 0))
	}
	return Clamp(r.Total)
}

// Said words the roll with its dice and its sum.
func (r Rolled) Said() view.Message {
	switch {
	case r.Failure == grammar.Fumbled:
		return view.Say("roll.told_fumble")
	case r.Announced || len(r.Faces) == 0:
		return view.Number(r.Value())
	case r.Fumble:
		return view.Say("roll.fumble", view.Text(r.pool.String()), view.Text(r.pool.working(r.Result)))
	case r.floored && r.Total < 0:
		return view.Say("roll.floored", view.Text(r.pool.String()), view.Text(r.pool.working(r.Result)))
	}
	return view.Say("roll.dice", view.Text(r.pool.String()), view.Text(r.pool.working(r.Result)), view.Number(r.Total))
}

// asks reports whether the table, and not the program, rolls for a combatant.
func (s *State) asks(id view.ID) bool {
	u := s.Unit(id)
	return u.Sheet.IsCard() || s.Setup.Rolls == view.RollAsk || s.Setup.Rolls == view.RollAskPCs && u.Side() == view.PC
}

// Typed reports whether the command gives a number or faces for its next roll.
func (c *Call) Typed() bool {
	return c.rolled < len(c.cmd.Rolls) && c.cmd.Rolls[c.rolled].Form != grammar.LeftToUs
}

// IgnoreRolls accepts whatever rolls the command gives, and uses none.
func (c *Call) IgnoreRolls() { c.cmd.Rolls = nil }

// RollsGiven is how many rolls the command gives.
func (c *Call) RollsGiven() int { return len(c.cmd.Rolls) }

// RollGiven reports whether the command has anything for its next roll, even a question mark.
func (c *Call) RollGiven() bool { return c.rolled < len(c.cmd.Rolls) }

// IgnoreRollsOnRecord is IgnoreRolls, but the saved command keeps a number for each roll. Use it when
// the command would mean something else if amend repeated it without them.
func (c *Call) IgnoreRollsOnRecord() {
	for _, typed := range c.cmd.Rolls {
		c.made = append(c.made, strconv.Itoa(typed.Total))
	}
	c.IgnoreRolls()
}

// IgnoreRoll accepts the command's roll at this place, counted from 0, and does not use it.
func (c *Call) IgnoreRoll(i int) {
	if i < len(c.cmd.Rolls) {
		c.cmd.Rolls = slices.Delete(slices.Clone(c.cmd.Rolls), i, i+1)
	}
}

// SkipRoll passes over the place of a roll that turned out not to be needed.
func (c *Call) SkipRoll() { c.rolled++ }

// WaiveRoll passes over a roll that the command could have given. The save keeps its place, so that the rolls
// after it stay with those who made them.
func (c *Call) WaiveRoll() {
	c.SkipRoll()
	if !c.Quiet {
		c.made = append(c.made, "?")
	}
}

// Roll makes the command's next roll, or takes what the table rolled. Only an effect may call it.
func (c *Call) Roll(r Request) Rolled {
	c.dealTo(r.Who)
	var typed grammar.Roll
	given := c.rolled < len(c.cmd.Rolls)
	if given {
		typed = c.cmd.Rolls[c.rolled]
	}
	c.rolled++
	c.admitRoll(r, typed)
	switch {
	case c.Previewing:
		c.previewRoll(r)
	case !given && c.viaNext && c.asks(r.Who):
		c.Fail("roll.asked", c.Unit(r.Who).Said(), view.Say(r.Purpose))
	}
	if typed.Form == grammar.ByFaces || typed.Form == grammar.LeftToUs && !c.Previewing {
		c.Require(!r.Unknown, cardRule, "roll.card", c.Unit(r.Who).Said(), view.Say(r.Purpose))
	}
	if typed.Told.Failure != "" && r.Pool.Kind == dice.Sum {
		c.Fail("roll.sum_cannot_fail", view.Say(r.Purpose))
	}
	rolled, err := c.draw(r, typed)
	if err != nil && (typed.Form != grammar.LeftToUs || !c.Previewing) {
		if r.Unknown {
			c.Fail("roll.card", c.Unit(r.Who).Said(), view.Say(r.Purpose))
		}
		c.Fail("roll.fault", view.Text(r.handful().String()), schema.DiceFault(err))
	}
	if r.Unknown {
		c.keepDice(r, typed)
		c.keepTotal(r, rolled)
	}
	counts := rolled.Total
	if rolled.Announced {
		counts = c.Game.CountAnnounced(c, r, typed, &rolled)
	}
	if !c.Quiet {
		c.made = append(c.made, rolled.record())
	}
	rolled.Total = counts
	return rolled
}

func (c *Call) draw(r Request, typed grammar.Roll) (rolled Rolled, err error) {
	rolled.pool = r.handful()
	source := dice.Source{Seed: c.Setup.Seed, Draws: c.Flow.Common().Draws}
	if c.Previewing {
		source = dice.Source{} // a preview must not show the dice to come
	}
	switch typed.Form {
	case grammar.Announced:
		rolled.Total, rolled.Announced, rolled.Told = typed.Total, true, typed.Told
		rolled.Fumble = rolled.Failure == grammar.Fumbled
		return rolled, nil
	case grammar.ByFaces:
		rolled.Result, err = rolled.pool.read(typed.Faces)
		return rolled, err
	case grammar.ByExpression:
		rolled.Result, err = typed.Expr.Roll(&source)
		if err == nil {
			working := view.Say("roll.dice", view.Text(typed.Expr.String()), view.Text(typed.Expr.Working(rolled.Result)), view.Number(rolled.Total))
			c.LogGM("log.amount", c.Unit(r.Who).Said(), working)
		}
		rolled.Result, rolled.Announced, rolled.Told = dice.Result{Total: Clamp(rolled.Total)}, true, typed.Told
	default:
		rolled.Result, err = rolled.pool.roll(&source)
	}
	c.EditFlow().Common().Draws = source.Draws
	return rolled, err
}

func (c *Call) previewRoll(r Request) {
	roll := view.Roll{Who: c.Unit(r.Who).Name(), Purpose: view.Say(r.Purpose), Modifiers: r.Modifiers, Wanted: r.Wanted, Asked: r.Unknown || c.asks(r.Who)}
	if r.Unknown {
		r.Pool.Count = max(r.Pool.Count, 1) // an example needs a die
		roll.Sample, roll.Last, roll.Group = r.handful().String(), c.habits(r.Who).Dice[r.Purpose], c.Unit(r.Who).Sheet.Common().Group
	} else {
		roll.Pool = r.handful().String()
	}
	c.preview.Rolls = append(c.preview.Rolls, roll)
}

// record writes the roll so that typing it gives the same outcome.
func (r Rolled) record() string {
	switch {
	case r.Failure != "":
		return string(r.Failure)
	case r.Included != nil:
		return r.Marking.Mark(strconv.Itoa(r.Total) + grammar.Including + strconv.Itoa(*r.Included))
	case r.Announced:
		return r.Marking.Mark(strconv.Itoa(r.Total))
	}
	text := make([]byte, 0, 3*len(r.Faces)+2)
	text = append(text, '[')
	for i, face := range r.Faces {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(face), 10)
	}
	return string(append(text, ']'))
}

func (c *Call) refuseSpareRolls() {
	for _, spare := range c.cmd.Rolls[min(c.rolled, len(c.cmd.Rolls)):] {
		if spare.Form != grammar.LeftToUs {
			c.Fail("roll.spare", view.Number(c.rolled), view.Number(len(c.cmd.Rolls)))
		}
	}
}
