package chat

import (
	"strings"
)

// A list is a run of results under one line that gives their owner or their dice. The zero value is no list.
type list struct {
	speaker string
	changes bool   // it holds changes, and not a repeated roll
	dice    string // empty where each result gives its own, as SealDice's do
	worked  bool   // each result is a line in the form of HKTRPG's
	left    int    // how many rolls are still to come
}

var (
	repeatOpening  = onFirstUse(because + `(?:.*<(.+?)>|(.*?))[掷擲]骰(\d+)次.*?:(?: *([^=:]+)=(.*))?$`)
	changesOpening = onFirstUse(`^(?:.*<(.+?)>|.*已(?:记录|编辑)(.+?))的(?:\d+条)?属性(?:变化)?:(.*)$`)
	diceOpening    = onFirstUse(`(?i)^([-+*/()\d ]*\dd\d[-+*/()\ddkhl ]*)(?::.*| .*)?$`)
	workedTotal    = onFirstUse(`^(?:\d+# )?([-+*/()\d ]*\d\[[^=]*\][-+*/()\d ]*=[-\d ]*)$`)
	bareTotals     = onFirstUse(`^\{ ([-\d, ]+) \}(?:,极值.*)?$`)
)

// openList reads "<Name>掷骰2次:", "Name掷骰2次: D10=4, 9", "<Name>的属性变化:" or HKTRPG's "2d10：".
// It also returns the rest of the line.
func openList(l line) (opened list, rest line, ok bool) {
	if isCommand(l) {
		if groups := l.match(diceOpening()); groups != nil {
			return list{dice: groups[1].text, worked: true}, line{}, true
		}
	}
	if !strings.Contains(l.text, "次") && !strings.Contains(l.text, "属性") {
		return list{}, l, false
	}
	if groups := l.match(repeatOpening()); groups != nil {
		count, _ := whole(groups[3].text)
		return list{speaker: groups[1].name() + groups[2].name(), dice: groups[4].text, left: count}, groups[5], true
	}
	if groups := l.match(changesOpening()); groups != nil {
		return list{speaker: groups[1].name() + groups[2].name(), changes: true}, groups[3], true
	}
	return list{}, l, false
}

// read returns the results that a line adds to the list. A line that adds none ends it.
func (s *list) read(l line) (found []finding) {
	if opened, rest, ok := openList(l); ok {
		if *s, l = opened, rest; l.text == "" {
			return nil
		}
	}
	switch {
	case s.changes:
		found = listedChange(l)
	case s.worked:
		if groups := l.match(workedTotal()); groups != nil {
			found = []finding{equation{text: s.dice + "=" + groups[1].text, last: l.last}.read()}
		}
	case s.left > 0:
		found = s.rolls(l)
	}
	for i := range found {
		found[i].Speaker, found[i].unread = s.speaker, found[i].unread || found[i].isTalk()
	}
	if found == nil {
		*s = list{}
	}
	return found
}

func (s *list) rolls(l line) (found []finding) {
	if groups := l.match(bareTotals()); groups != nil {
		l = groups[1]
		l.last = false // the closing bracket shows that nothing is missing
	}
	results, _ := splitOutsideBrackets(strings.TrimSuffix(l.text, ","), ',')
	for i, result := range results[:min(len(results), s.left)] {
		if s.dice != "" {
			result = s.dice + "=" + result
		}
		f := equation{text: result, last: l.last && i == len(results)-1, terse: s.dice != ""}.read()
		if f.isTalk() && !strings.Contains(l.text, "=") && !consistsOf(l.text, digits+"-, ") {
			return nil
		}
		found = append(found, f)
	}
	s.left -= len(found)
	return found
}
