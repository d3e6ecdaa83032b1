package power

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// Values are what a power's formulas read (8.1).
type Values struct {
	Level        int `json:"level,omitempty"`
	Body         int `json:"body,omitempty"`
	Sense        int `json:"sense,omitempty"`
	Mind         int `json:"mind,omitempty"`
	Social       int `json:"social,omitempty"`
	HP           int `json:"hp,omitempty"`
	MaxHP        int `json:"max_hp,omitempty"`
	Erosion      int `json:"erosion,omitempty"`
	Dealt        int `json:"dealt,omitempty"`
	Prevented    int `json:"prevented,omitempty"`
	WeaponAttack int `json:"weapon_attack,omitempty"`
	Amount       int `json:"amount,omitempty"`
	Cured        int `json:"cured,omitempty"`
}

// An Evaluator works formulas out. One that fails, as by dividing by zero, counts as 0 and sets Fault.
type Evaluator struct {
	Values
	Fault error
}

// Sum works out a formula that may hold dice.
func (e *Evaluator) Sum(formula dice.Formula) dice.Pool {
	if formula.IsZero() {
		return dice.Pool{}
	}
	pool, err := formula.With(dice.Values(e.Values))
	if e.Fault == nil {
		e.Fault = err
	}
	return pool
}

// Number works out a formula that holds no dice.
func (e *Evaluator) Number(formula dice.Formula) int { return e.Sum(formula).Bonus }

// FormulaOf writes a sum as a formula. A sum of zero gives the zero Formula.
func FormulaOf(sum dice.Pool) (formula dice.Formula) {
	if IsSome(sum) {
		formula, _ = dice.ParseFormula(sum.String()) // a sum of too many dice gives nothing, as it could not be rolled
	}
	return formula
}

// Plus adds two sums of dice.
func Plus(a, b dice.Pool) dice.Pool {
	return dice.D10(core.Clamp(a.Count+b.Count), core.Clamp(a.Bonus+b.Bonus))
}

// IsSome reports whether a sum holds any dice or any number.
func IsSome(sum dice.Pool) bool { return sum.Count != 0 || sum.Bonus != 0 }

// Mean returns the average of a sum of ten-sided dice.
func Mean(d10 dice.Pool) float64 { return 5.5*float64(d10.Count) + float64(d10.Bonus) }

// WorkOut puts a number in the place of each formula that stands in a number's field. A summoned
// combatant's own powers keep theirs.
func (e *Evaluator) WorkOut(block *doc.Node, shapes []view.Field) {
	keys := make([]string, len(shapes))
	for i, shape := range shapes {
		keys[i] = shape.Key
	}
	for _, item := range block.Items {
		key, known := words.Match(item.Key, keys)
		if !known {
			continue
		}
		item.Key = key
		switch shape := shapes[slices.Index(keys, key)]; {
		case key == "max_hp" || key == "count":
			e.workOutNumber(item, 1)
		case shape.Kind == view.NumberField || key == "range" && !slices.Contains(keys, "timing"):
			e.workOutNumber(item, -schema.MaxNumber)
		case key == "skills":
			for _, level := range item.Items {
				e.workOutNumber(level, -schema.MaxNumber)
			}
		case shape.Kind == view.ListField:
			for _, one := range schema.Items(item) {
				e.WorkOut(one, shape.Fields)
			}
		}
	}
}

// workOutNumber replaces a formula by its number. It leaves other text for the field's own reader to judge.
func (e *Evaluator) workOutNumber(n *doc.Node, least int) {
	if formula, complaint := parseFormula(n.Text, false); complaint.IsZero() {
		n.Text = strconv.Itoa(max(least, e.Number(formula)))
	}
}
