package importer

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/words"
	"engage/rules/dice"
)

const (
	maxNumber  = 1_000_000
	maxFormula = 200 // bytes
)

// allowance says what a field may hold beside plain arithmetic.
type allowance uint8

const (
	plainNumber allowance = 0
	withNames   allowance = 1 << iota // the level and the stats
	withDice
	withAnything = withNames | withDice
)

// An amount is what could be read of a number field.
type amount struct {
	formula string // empty if nothing could
	value   int    // of a formula with neither dice nor names
	varies  bool   // it has dice or names
	rolled  bool   // it has dice
	partial bool   // something was left out
}

// pool returns the value of an amount without names.
func (a amount) pool() dice.Pool {
	f, _ := dice.ParseFormula(a.formula) // the zero formula comes to 0
	pool, _ := f.At(1)
	return pool
}

// isBlank reports whether a field says "nothing", as a lone dash does.
func isBlank(raw string) bool {
	s := strings.Trim(words.Fold(raw), "-―—‐ー– ")
	return s == "" || s == "無" || s == "无" || s == "なし" || s == "無し" || s == "없음" || s == "none"
}

// firstOf returns the first field that is not blank.
func firstOf(fields ...string) string {
	if i := slices.IndexFunc(fields, func(s string) bool { return !isBlank(s) }); i >= 0 {
		return fields[i]
	}
	return ""
}

var (
	notation = strings.NewReplacer(
		"×", "*", "÷", "/", "@level", "LV", "[level]", "LV", "[레벨]", "LV", "[lv]", "LV", "lv", "LV", "sl", "LV",
		"body", "body", "mind", "mind", "d", "D", // the letter d in a stat's name must not be taken for dice
	)
	statWord    = lazy.Regexp(`(?i)[\[@【](body|sense|mind|social|육체|감각|정신|사회|肉[体體]|感[覚覺觉]|精神|社[会會])[\]】]?`)
	loneOperand = lazy.Regexp(`\((\d+)\)`)
	// Empty fields leave broken arithmetic in a palette: 7++2, (10+), (+).
	brokenArithmetic = strings.NewReplacer("++", "+", "+-", "-", "-+", "-", "--", "+", "+)", ")", "(+", "(", "()", "(0)", "+ ", "+", "- ", "-")
)

// readAmount keeps the terms of a sum that the field allows, and drops those in words.
func readAmount(raw string, allowed allowance) amount {
	if isBlank(raw) {
		return amount{}
	}
	if n, ok := words.Number(raw); ok && n <= maxNumber && n >= -maxNumber {
		return amount{formula: strconv.Itoa(n), value: n}
	}
	if len(raw) > maxFormula {
		return amount{partial: true}
	}
	raw = statWord().ReplaceAllStringFunc(raw, func(word string) string { return string(statIn(word)) })
	var kept strings.Builder
	partial := false
	for _, term := range splitSum(repairArithmetic(notation.Replace(words.Fold(raw)))) {
		switch {
		case isErosionBonus(term):
		case evaluate("0"+term, allowed).formula != "":
			kept.WriteString(term)
		default:
			partial = true
		}
	}
	a := evaluate(strings.TrimPrefix(kept.String(), "+"), allowed)
	a.partial = partial || a.formula == "" && kept.Len() > 0
	return a
}

// statIn returns the stat that a match of statWord names.
func statIn(word string) stat {
	s, _ := match(strings.Trim(word, "[]@【】"), stats...)
	return s
}

// repairArithmetic removes the stray signs that empty fields leave, and any brackets round the whole sum.
func repairArithmetic(s string) string {
	for before := ""; s != before; {
		before, s = s, strings.TrimPrefix(strings.TrimSpace(brokenArithmetic.Replace(s)), "+")
		if strings.HasPrefix(s, "(") && strings.HasSuffix(s, ")") && operandLength(s) == len(s) {
			s = s[1 : len(s)-1]
		}
	}
	return s
}

// splitSum returns the terms of s, each with its sign.
func splitSum(s string) []string {
	if !strings.HasPrefix(s, "-") {
		s = "+" + s
	}
	var terms []string
	depth, start := 0, 0
	for i, r := range s + "+" {
		switch {
		case r == '(' || r == '[':
			depth++
		case r == ')' || r == ']':
			depth--
		case i > 0 && (i == len(s) || (r == '+' || r == '-') && depth == 0 && s[i-1] != '*' && s[i-1] != '/'):
			if term := strings.TrimSpace(s[start:i]); len(term) > 1 {
				terms = append(terms, term)
			}
			start = i
		}
	}
	return terms
}

// operandLength returns the length of the number or the bracket that starts s.
func operandLength(s string) int {
	if !strings.HasPrefix(s, "(") {
		return len(s) - len(strings.TrimLeft(s, "0123456789"))
	}
	depth := 0
	for i, r := range s {
		switch r {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				return i + 1
			}
		}
	}
	return len(s)
}

// isErosionBonus reports whether a term names the bonus dice that the tracker adds by itself.
func isErosionBonus(term string) bool {
	return containsAny(term, "侵蝕", "侵食") && containsAny(term, "ボーナス", "Db", "db", "ダイス", "骰")
}

func evaluate(formula string, allowed allowance) amount {
	f, err := dice.ParseFormula(formula)
	if err != nil {
		return amount{}
	}
	pool, err := f.With(dice.Values{Level: 1, Body: 1, Sense: 1, Mind: 1, Social: 1})
	hasNames, hasDice := slices.ContainsFunc([]string{"lv", "body", "sense", "mind", "social"}, f.Reads), strings.Contains(formula, "D")
	switch {
	case err != nil, hasNames && allowed&withNames == 0, hasDice && (allowed&withDice == 0 || pool.Count > 0 && pool.Sides != 10),
		// On a sheet these are ordinary words, and not a formula's variables.
		slices.ContainsFunc([]string{"hp", "max_hp", "erosion", "dealt", "prevented"}, f.Reads):
		return amount{}
	case hasNames || hasDice:
		formula = loneOperand().ReplaceAllString(strings.ReplaceAll(formula, " ", ""), "$1")
		return amount{formula: strings.ReplaceAll(formula, "LVD", "(LV)D"), varies: true, rolled: hasDice}
	}
	return amount{formula: strconv.Itoa(pool.Bonus), value: pool.Bonus}
}

func containsAny(s string, parts ...string) bool {
	s = words.OneScript(s)
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(s, words.OneScript(part)) })
}
