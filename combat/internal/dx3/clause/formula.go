package clause

import (
	"strings"

	"engage/combat/internal/lazy"
	"engage/rules/dice"
)

var (
	timesSign = lazy.Regexp(`([\d)V])x([\d(L])`)
	d10       = lazy.Regexp(`([\d)V])d(?:10)?`)
	loneAtom  = lazy.Regexp(`\((\d+|[a-z_]+)\)`)
	innermost = lazy.Regexp(`\([^()]*\)`)
	// Players write both LV+1D and LV×2D for dice that are counted by the whole sum.
	unclearDice = lazy.Regexp(`V\+\d+D|\*\w+D|D10\d`)
)

// formula writes a number as an encounter file does, and keeps its sign. It reports false for one that can
// be taken in two ways.
func formula(s string) (string, bool) {
	s = strings.NewReplacer("[", "(", "]", ")", " ", "", "÷", "/").Replace(s)
	for strings.HasSuffix(s, ")") && strings.Count(s, ")") > strings.Count(s, "(") { // It closes a bracket of the phrase.
		s = s[:len(s)-1]
	}
	s = timesSign().ReplaceAllString(s, "$1*$2")
	s = loneAtom().ReplaceAllString(d10().ReplaceAllString(s, "${1}D10"), "$1")
	s = strings.NewReplacer("(LV)D", "(LV)D", "LVD", "(LV)D", "(LV)", "LV").Replace(s) // Only a count of dice keeps its brackets.
	body := strings.TrimLeft(s, "+-")
	sign := s[:len(s)-len(body)]
	if sign == "-" && isSum(body) || unclearDice().MatchString(body) {
		return "", false
	}
	if inner, ok := unwrapped(body); ok && (sign != "-" || !isSum(inner)) {
		body = inner
	}
	_, err := dice.ParseFormula(body)
	return sign + body, err == nil
}

// unwrapped removes the brackets that stand around a whole formula.
func unwrapped(s string) (string, bool) {
	if !strings.HasPrefix(s, "(") || outline(s) != "_" {
		return s, false
	}
	return s[1 : len(s)-1], true
}

func isSum(s string) bool { return strings.ContainsAny(outline(s), "+-") }

// outline puts a "_" in the place of whatever stands in brackets.
func outline(s string) string {
	for innermost().MatchString(s) {
		s = innermost().ReplaceAllString(s, "_")
	}
	return s
}

// negated turns a signed formula's sign round.
func negated(s string) string {
	if body, ok := strings.CutPrefix(s, "-"); ok {
		body, _ = unwrapped(body)
		return "+" + body
	}
	if s = strings.TrimPrefix(s, "+"); isSum(s) {
		return "-(" + s + ")"
	}
	return "-" + s
}
