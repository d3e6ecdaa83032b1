package sheettext

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/view"
)

// A pair is a number that may differ between melee and ranged attacks, as in 4/2.
type pair struct{ melee, ranged int }

const pairPattern = `-?\d+(?:/\d+)?`

func readPair(text string) (pair, bool) {
	first, second, differs := strings.Cut(text, "/")
	if !differs {
		second = first
	}
	melee, badMelee := strconv.Atoi(wholeNumber(first))
	ranged, badRanged := strconv.Atoi(wholeNumber(second))
	return pair{melee, ranged}, badMelee == nil && badRanged == nil
}

func (p pair) plus(q pair) pair { return pair{p.melee + q.melee, p.ranged + q.ranged} }

func (p pair) String() string {
	if p.melee == p.ranged {
		return strconv.Itoa(p.melee)
	}
	return strconv.Itoa(p.melee) + "/" + strconv.Itoa(p.ranged)
}

// An addend is one term of a printed sum.
type addend struct {
	label phrase
	value pair
}

// A sum is a total with the terms that were printed for it.
type sum struct {
	addends  []addend
	total    pair
	bonus    int // the bonus successes printed with the total
	hasBonus bool
	made     *pair  // what the terms make, if they are simply added up and a total is printed
	rest     phrase // what follows the total
}

var (
	// printedTotal matches 13, 13+2 and 13(+2), but not the start of a further term.
	printedTotal = lazy.Regexp(`^(` + pairPattern + `) *(?i:DP|点|米|m)? *(?:\( *\+ *(\d+) *\)|\+ *(\d+)(?:附加成功)?(?:$|[ ,;。(]))?`)
	// cardAddend matches 力量(3), whose closing bracket the blank card lacks in one place.
	cardAddend = lazy.Regexp(`^([-+/]?) *([^-+=()\d/×*][^-+=()/×*]*)?\( *\+?(` + pairPattern + `)? *(?:\)|$)[ ,、]*`)
	// moduleAddend matches 11(+2)力量, and 力量11.
	moduleAddend = lazy.Regexp(`^([-+]?) *(\p{Han}*?) *(\d+(?:/\d+)?) *(?:\( *\+ *\d+ *\))? *([^-+=\d(]*)(?:\( *\+ *\d+ *\))? *`)
)

// readAddends reads terms in either of the two ways that they are printed, and reports whether they are all that the text has.
// Lesser is set if they are alternatives, as in 敏捷(4)/感知(3).
func readAddends(text phrase) (addends []addend, lesser, whole bool) {
	for text.plain != "" {
		var label phrase
		var number string
		m := text.find(cardAddend())
		if m != nil {
			label, number = m[2].phrase, m[3].plain
		} else if m = text.find(moduleAddend()); m != nil && (addends == nil || m[1].plain != "") {
			label, number = newPhrase(m[2].said+m[4].said), m[3].plain
		} else {
			return addends, lesser, false
		}
		value, ok := readPair(number)
		if !ok && number != "" {
			return addends, lesser, false
		}
		if m[1].plain == "-" {
			value = pair{-value.melee, -value.ranged}
		}
		addends, lesser, text = append(addends, addend{label, value}), lesser || m[1].plain == "/", text.after(m[0])
	}
	return addends, lesser, true
}

func addUp(addends []addend) (total pair) {
	for _, a := range addends {
		total = total.plus(a.value)
	}
	return total
}

// readFormula reads a value as 12.7 says: the number after the last =, or else the sum of the brackets other than 传奇.
func readFormula(text phrase) (s sum, ok bool) {
	terms, total := phrase{}, text
	if first := strings.Index(text.plain, "="); first >= 0 {
		terms, total = text.slice(0, first), text.slice(strings.LastIndex(text.plain, "=")+1, len(text.plain))
	}
	m := total.find(printedTotal())
	if m == nil && terms.plain == "" {
		terms, total = total, phrase{}
	}
	addends, lesser, whole := readAddends(terms)
	s.addends = addends
	if !strings.Contains(terms.plain, "+") {
		addends = slices.DeleteFunc(slices.Clone(addends), func(a addend) bool { return a.label.plain == "传奇" })
	}
	made := addUp(addends)
	if lesser {
		made = slices.MinFunc(s.addends, func(a, b addend) int { return a.value.melee - b.value.melee }).value
	}
	if m == nil {
		s.total = made
		return s, whole && total.plain == "" && wholeNumber(strconv.Itoa(made.melee)) != "" && (!lesser || len(addends) == 2)
	}
	if whole && !lesser && made != (pair{}) {
		s.made = &made
	}
	s.bonus, _ = strconv.Atoi(wholeNumber(m[2].plain + m[3].plain))
	s.hasBonus = m[2].plain+m[3].plain != ""
	s.total, ok = readPair(m[1].plain)
	s.rest = total.after(m[0]).trimmed()
	return s, ok && !sumGoesOn().MatchString(s.rest.plain)
}

// checkSum tells the GM of a printed total that its terms do not make. The total is used all the same (12.8).
func (r *reader) checkSum(label phrase, s sum) {
	if s.made != nil && s.made.melee != s.total.melee {
		r.doubt("bestiary.wrong_sum", view.Text(r.Name), view.Text(label.said), view.Text(s.made.String()), view.Text(s.total.String()))
	}
}
