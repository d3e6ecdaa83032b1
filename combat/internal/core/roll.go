package core

import (
	"strconv"
	"strings"

	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// CardRule is the rule that a card's numbers are unknown. Overruled, a card rolls on defaults.
const CardRule = "card"

type rollForm uint8

const (
	leftToUs rollForm = iota
	announced
	byFaces
	byExpression // such as 5dx+2, for a pool that only the GM knows
)

// A typedRoll is one of the rolls after a command's "=".
type typedRoll struct {
	form  rollForm
	total int
	told  Told
	faces []int
	expr  *dice.Expr
	text  string // of expr, as typed
}

// Told is what the table may say of a roll besides its total.
type Told struct {
	Failure Failure
	// Included, if it is set, is the bonus that the total holds. It replaces any that a rule would add.
	Included *int
	Marking  view.Marking
}

// A Failure is a way in which a roll scores 0 and fails whatever it is up against.
type Failure string

const (
	fumbled Failure = "fumble"
	failed  Failure = "fail" // for want of dice
)

// including stands between a total and the bonus that it holds.
const including = " including "

func parseRolls(text string) ([]typedRoll, *view.Refusal) {
	text = strings.ReplaceAll(words.Fold(text), "、", ",")
	var rolls []typedRoll
	for text != "" {
		end := strings.IndexByte(text, ',')
		if text[0] == '[' {
			end = strings.IndexByte(text, ']') + 1
			if end == 0 {
				return nil, invalid("syntax.open_bracket", view.Text("["))
			}
		} else if end < 0 {
			end = len(text)
		}
		roll, complaint := parseRoll(strings.TrimSpace(text[:end]))
		if !complaint.IsZero() {
			return nil, &view.Refusal{Message: complaint}
		}
		if len(rolls) == maxRolls {
			return nil, tooLong()
		}
		rolls = append(rolls, roll)
		text = strings.TrimSpace(strings.TrimPrefix(strings.TrimSpace(text[end:]), ","))
	}
	return rolls, nil
}

func parseRoll(text string) (roll typedRoll, complaint view.Message) {
	if text == "?" || text == "" {
		return roll, complaint
	}
	if text[0] == '[' {
		roll.form = byFaces
		for face := range strings.FieldsFuncSeq(text[1:len(text)-1], func(r rune) bool { return r == ' ' || r == ',' }) {
			n, complaint := schema.ParseInt(face, 1, schema.MaxNumber)
			if !complaint.IsZero() {
				return roll, complaint
			}
			roll.faces = append(roll.faces, n)
		}
		return roll, complaint
	}
	if failure, ok := words.Match(text, []Failure{fumbled, failed}); ok {
		return typedRoll{form: announced, told: Told{Failure: failure}}, complaint
	}
	word, rest, _ := strings.Cut(text, " ")
	if marking, ok := words.Match(word, []view.Marking{view.AsTotal, view.Unhalved}); ok {
		return parseResult(strings.TrimSpace(rest), Told{Marking: marking})
	}
	return parseResult(text, Told{})
}

// parseResult reads a number, or the dice that are to give one.
func parseResult(text string, told Told) (roll typedRoll, complaint view.Message) {
	roll.told = told
	if text == "" {
		return roll, view.Say("roll.unreadable", view.Text(string(told.Marking)))
	}
	total, bonus, hasBonus := strings.Cut(text, including)
	if _, isNumber := words.Number(total); isNumber {
		roll.form = announced
		roll.total, complaint = schema.ParseInt(total, -schema.MaxNumber, schema.MaxNumber)
		if hasBonus && complaint.IsZero() {
			roll.told.Included = new(int)
			*roll.told.Included, complaint = schema.ParseInt(bonus, -schema.MaxNumber, schema.MaxNumber)
		}
		return roll, complaint
	}
	_, once, err := dice.CutRepeat(text) // only one roll is asked for
	if err != nil {
		return roll, schema.DiceFault(err)
	}
	expr, err := dice.Parse(once)
	if err != nil || expr.Comment() != "" {
		return roll, view.Say("roll.unreadable", Abridged(text))
	}
	return typedRoll{form: byExpression, told: told, expr: &expr, text: text}, complaint
}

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

// Rolled is the outcome of a Request.
type Rolled struct {
	dice.Result
	// Announced says that Total is the table's own number, with no dice behind it.
	Announced bool
	Told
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
	case r.Failure == fumbled:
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

// Asks reports whether the table, and not the program, rolls for a combatant.
func (s *State) Asks(id view.ID) bool {
	u := s.Unit(id)
	return u.Sheet.IsCard() || s.Setup.Rolls == view.RollAsk || s.Setup.Rolls == view.RollAskPCs && u.Side() == view.PC
}

// Typed reports whether the command gives a number or faces for its next roll.
func (c *Call) Typed() bool {
	return c.rolled < len(c.cmd.rolls) && c.cmd.rolls[c.rolled].form != leftToUs
}

// IgnoreRolls accepts whatever rolls the command gives, and uses none.
func (c *Call) IgnoreRolls() { c.cmd.rolls = nil }

// SkipRoll passes over the place of a roll that turned out not to be needed.
func (c *Call) SkipRoll() { c.rolled++ }

// Roll makes the command's next roll, or takes what the table rolled. Only an effect may call it.
func (c *Call) Roll(r Request) Rolled {
	c.dealTo(r.Who)
	var typed typedRoll
	given := c.rolled < len(c.cmd.rolls)
	if given {
		typed = c.cmd.rolls[c.rolled]
	}
	c.rolled++
	c.admitRoll(r, typed)
	switch {
	case c.Previewing:
		c.previewRoll(r)
	case !given && c.viaNext && c.Asks(r.Who):
		c.Fail("roll.asked", c.Unit(r.Who).Said(), view.Say(r.Purpose))
	}
	if typed.form == byFaces || typed.form == leftToUs && !c.Previewing {
		c.Require(!r.Unknown, CardRule, "roll.card", c.Unit(r.Who).Said(), view.Say(r.Purpose))
	}
	if typed.told.Failure != "" && r.Pool.Kind == dice.Sum {
		c.Fail("roll.sum_cannot_fail", view.Say(r.Purpose))
	}
	rolled, err := c.draw(r, typed)
	if err != nil && (typed.form != leftToUs || !c.Previewing) {
		if r.Unknown {
			c.Fail("roll.card", c.Unit(r.Who).Said(), view.Say(r.Purpose))
		}
		c.Fail("roll.fault", view.Text(r.handful().String()), schema.DiceFault(err))
	}
	if r.Unknown {
		c.keepDice(r, typed)
		c.keepTotal(r, rolled)
	}
	if !c.Quiet {
		c.made = append(c.made, rolled.record())
	}
	if r.Wanted.Erosion != nil && rolled.Announced {
		rolled.Total = c.takeErosionOut(r, typed, rolled)
	}
	return rolled
}

func (c *Call) draw(r Request, typed typedRoll) (rolled Rolled, err error) {
	rolled.pool = r.handful()
	source := dice.Source{Seed: c.Setup.Seed, Draws: c.Flow.Common().Draws}
	if c.Previewing {
		source = dice.Source{} // a preview must not show the dice to come
	}
	switch typed.form {
	case announced:
		rolled.Total, rolled.Announced, rolled.Told = typed.total, true, typed.told
		rolled.Fumble = rolled.Failure == fumbled
		return rolled, nil
	case byFaces:
		rolled.Result, err = rolled.pool.read(typed.faces)
		return rolled, err
	case byExpression:
		rolled.Result, err = typed.expr.Roll(&source)
		if err == nil {
			c.LogGM("roll.dice", view.Text(typed.expr.String()), view.Text(typed.expr.Working(rolled.Result)), view.Number(rolled.Total))
		}
		rolled.Result, rolled.Announced, rolled.Told = dice.Result{Total: Clamp(rolled.Total)}, true, typed.told
		if r.Wanted.Erosion != nil && typed.expr.Bonus() != 0 {
			rolled.Included = new(typed.expr.Bonus() - rolled.pool.bonus())
		}
	default:
		rolled.Result, err = rolled.pool.roll(&source)
	}
	c.EditFlow().Common().Draws = source.Draws
	return rolled, err
}

func (c *Call) previewRoll(r Request) {
	roll := view.Roll{Who: c.Unit(r.Who).Name(), Purpose: view.Say(r.Purpose), Modifiers: r.Modifiers, Wanted: r.Wanted, Asked: c.Asks(r.Who)}
	if r.Unknown {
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
		return r.Marking.Mark(strconv.Itoa(r.Total) + including + strconv.Itoa(*r.Included))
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
	for _, spare := range c.cmd.rolls[min(c.rolled, len(c.cmd.rolls)):] {
		if spare.form != leftToUs {
			c.Fail("roll.spare", view.Number(c.rolled), view.Number(len(c.cmd.rolls)))
		}
	}
}
