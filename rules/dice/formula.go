package dice

import (
	"errors"
	"slices"
	"strings"
	"unique"
)

// Formula is a number that may read the names of [Values] and may include dice: "4", "-LV",
// "[LV+1]", "1D10+3", "(LV+2)d+4". The zero Formula is an absent one. Formulas are comparable.
type Formula struct {
	// A handle takes one machine word, so a record with a dozen formulas stays small.
	handle unique.Handle[compiledFormula]
}

type compiledFormula struct {
	text  string
	code  string
	reads uint16
}

func (f Formula) compiled() compiledFormula {
	if f.IsZero() {
		return compiledFormula{}
	}
	return f.handle.Value()
}

// ParseFormula reads a formula. Division rounds down, a bare "d" is a d10, and all the dice must
// be of one size and added. Faults that depend on the level are left to [Formula.At].
func ParseFormula(text string) (Formula, error) {
	c := newCompiler(text)
	c.allowsNames = true
	c.sum()
	c.skipSpace()
	if c.peek() != endOfText {
		c.reject()
	}
	if c.err != nil {
		return Formula{}, c.err
	}
	f := Formula{unique.Make(compiledFormula{text: strings.TrimSpace(text), code: string(c.code), reads: c.reads})}
	if _, err := f.At(1); err != nil && (c.reads == 0 || isStructural(err)) {
		return Formula{}, err
	}
	return f, nil
}

// isStructural reports whether an error comes from where the dice stand, which no level changes.
func isStructural(err error) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && (e.Fault == FaultMisplacedDice || e.Fault == FaultMixedDice)
}

// At is the formula's value at a level, as a Sum pool. A plain number has only a Bonus, and so
// does a formula whose count of dice comes to 0 or less.
func (f Formula) At(level int) (Pool, error) { return f.With(Values{Level: level}) }

// Reads reports whether the formula holds a name, given in small letters: "lv", "body", "dealt".
func (f Formula) Reads(name string) bool {
	i := slices.IndexFunc(variables[:], func(names []string) bool { return names[0] == name })
	return i >= 0 && f.compiled().reads&(1<<i) != 0
}

// With is like At, but takes a value for every name.
func (f Formula) With(values Values) (Pool, error) {
	if f.IsZero() {
		return Pool{}, nil
	}
	c := f.compiled()
	v, err := run(c.code, &values, c.text)
	if v.count == 0 {
		return Pool{Bonus: v.number}, err
	}
	return Pool{Count: v.count, Sides: v.sides, Bonus: v.number}, nil
}

// IsZero reports whether the formula is absent. The formula "0" is not absent.
func (f Formula) IsZero() bool { return f == Formula{} }

// Equal reports whether both were written the same way.
func (f Formula) Equal(other Formula) bool { return f == other }

// String is the formula as it was written.
func (f Formula) String() string { return f.compiled().text }

// MarshalText returns the formula as it was written.
func (f Formula) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText parses a formula. Empty text is the absent formula.
func (f *Formula) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*f = Formula{}
		return nil
	}
	parsed, err := ParseFormula(string(text))
	if err == nil {
		*f = parsed
	}
	return err
}
