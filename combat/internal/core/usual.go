package core

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// Usual is how a card fights in a forecast, as the GM gives it in one line: "8dx+4@8, attack 12, cost 5".
// No rule reads it. What it leaves out is taken from the card's Habits.
type Usual struct {
	Check   Notation `json:"check,omitempty"`
	Attack  *int     `json:"attack,omitempty"`
	Cost    *int     `json:"cost,omitempty"`
	Range   *int     `json:"range,omitempty"` // nil for any distance
	Targets *int     `json:"targets,omitempty"`
	Dodge   Notation `json:"dodge,omitempty"`
}

// A Notation is one pool of dice, as dice.Parse reads it.
type Notation string

// Pool reports false if the notation is empty, or is more than one pool.
func (n Notation) Pool() (dice.Pool, bool) {
	expr, err := dice.Parse(string(n))
	if _, against := expr.Difficulty(); err != nil || against || expr.Comment() != "" {
		return dice.Pool{}, false
	}
	return expr.Pool()
}

// Valid reports whether a save may hold it.
func (n Notation) Valid() bool {
	_, ok := n.Pool()
	return ok || n == ""
}

// A UsualForm says what a game allows in a card's Usual line.
type UsualForm struct {
	Dice    dice.Kind
	Parts   []string // the words that may follow the dice
	Example string
}

const usualKey = "usual"

// Field returns the line as a field of a stat block. A list of its parts is read too.
func (form UsualForm) Field() schema.Field[Unit] {
	codec := schema.Scalar(schema.Examples(form.Example), form.parse, form.format)
	readLine := codec.Read
	codec.Read = func(r *schema.Reader, n *doc.Node) *Usual {
		if n.Kind != doc.List {
			return readLine(r, n)
		}
		line := *n
		line.Kind, line.Text, line.Items = doc.Scalar, strings.Join(schema.List(schema.Text()).Read(r, n), ","), nil
		return readLine(r, &line)
	}
	return schema.At(usualKey, codec, func(u *Unit) **Usual { return &u.Sheet.Common().Usual })
}

// part returns where the line keeps the value of a word: a number or else dice.
func (u *Usual) part(word string) (number **int, pool *Notation) {
	switch word {
	case "attack":
		return &u.Attack, nil
	case "cost":
		return &u.Cost, nil
	case "range":
		return &u.Range, nil
	case "targets":
		return &u.Targets, nil
	case "dodge":
		return nil, &u.Dodge
	}
	return nil, &u.Check
}

func (form UsualForm) parse(line string) (*Usual, view.Message) {
	var usual Usual
	for part := range strings.FieldsFuncSeq(words.Fold(line), func(r rune) bool { return r == ',' || r == '、' }) {
		if part = strings.TrimSpace(part); part != "" && !form.read(part, &usual) {
			return nil, view.Say("usual.unreadable", grammar.Abridged(part), view.Text(form.Example), view.Texts(form.Parts))
		}
	}
	if usual == (Usual{}) {
		return nil, view.Message{}
	}
	return &usual, view.Message{}
}

// read reports false for a part that makes no sense, or that has been given already.
func (form UsualForm) read(part string, into *Usual) bool {
	word, value := "", part
	if at := strings.IndexFunc(part, func(r rune) bool { return unicode.IsDigit(r) || r == '-' || r == '+' }); at > 0 {
		if known, ok := words.Match(strings.Trim(part[:at], " :"), form.Parts); ok {
			word, value = known, part[at:]
		}
	}
	number, notation := into.part(word)
	if number != nil {
		least := map[string]int{"attack": -schema.MaxNumber, "targets": 1}[word]
		n, complaint := schema.ParseInt(value, least, schema.MaxNumber)
		fresh := *number == nil
		*number = &n
		return fresh && complaint.IsZero()
	}
	if _, isCount := words.Number(value); isCount && form.Dice == dice.WW {
		value = "ww " + value
	}
	pool, ok := Notation(JoinCritical(value)).Pool()
	fresh := *notation == ""
	*notation = Notation(pool.String())
	return fresh && ok && pool.Kind == form.Dice
}

var spacedCritical = lazy.Regexp(`\s+@\s*([2-9]|1[0-2])$`)

// JoinCritical closes the gap in a stat block's "10dx+4 @8". A dice bot takes that for a comment, but whoever
// writes it in a file means the critical value. A larger number is a rate of erosion, and stays a comment.
func JoinCritical(check string) string {
	joined := spacedCritical().ReplaceAllString(words.Narrow(check), "@$1")
	if _, err := dice.Parse(joined); err != nil {
		return check
	}
	return joined
}

func (form UsualForm) format(u *Usual) string {
	if u == nil {
		return ""
	}
	var parts []string
	for _, word := range slices.Insert(slices.Clone(form.Parts), 0, "") {
		switch number, pool := u.part(word); {
		case number != nil && *number != nil:
			parts = append(parts, word+" "+strconv.Itoa(**number))
		case pool != nil && *pool != "":
			parts = append(parts, strings.TrimSpace(word+" "+string(*pool)))
		}
	}
	return strings.Join(parts, ", ")
}

// UsualOf returns a combatant's line, which is empty if it has none.
func (s *State) UsualOf(id view.ID) Usual {
	if u := s.Unit(id).Sheet.Common().Usual; u != nil {
		return *u
	}
	return Usual{}
}

// UsualExample is a line that the game would take.
func (s *State) UsualExample() view.Message {
	field, _ := s.Game.Fields.Find(usualKey)
	return view.Text(field.Shape.Choices[0])
}
