package sheettext

import (
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

func (r *reader) setName(name phrase) {
	r.Name = name.said
	r.Head.Set("name", doc.Text(r.Name))
	if name.plain == "" {
		r.fault("bestiary.no_name")
	} else if _, complaint := schema.ParseName(r.Name); !complaint.IsZero() {
		r.Faults = append(r.Faults, view.Problem{Line: r.line.number, Message: complaint})
	}
}

var (
	// attributeLabel matches a label before its value. A robot's has a gloss in brackets.
	attributeLabel = lazy.Regexp(`(` + attributes.pattern() + `)值? *(?:\(\p{Han}+\))? *[:=]? *`)
	// attributeValue matches a number, with the bonus successes that follow from it.
	attributeValue = lazy.Regexp(`^(\d+|-+|无)(?: *\((?:\+|传奇) *\d+\)| *传奇 *\(\d+\))?$`)
	attributeStart = lazy.Regexp(`^(?:(?:基[本础])?属性 *: *)?(?:` + attributes.pattern() + `)值? *(?:\(\p{Han}+\))? *(?:[:=] *(?:$|[-\d无]|\p{Han}{2,4} *\( *\d* *\))|[-\d])`)
)

// attributesIn counts the attributes of a line that gives nothing else.
func attributesIn(l phrase) int {
	if len(l.plain) > longestLine || !attributeStart().MatchString(l.plain) {
		return 0
	}
	return len(attributeLabel().FindAllString(l.plain, -1))
}

func (r *reader) readAttributes(l phrase) {
	for label, value := range l.labelled(attributeLabel()) {
		number := ""
		if m := value.find(attributeValue()); m != nil {
			if number = wholeNumber(m[1].plain); strings.Trim(m[1].plain, "-无") == "" {
				number = "-"
			}
		} else if s, ok := readFormula(value); ok && s.rest.plain == "" && s.total.melee >= 0 && s.bonus == 0 {
			r.checkSum(label, s)
			number = s.total.String()
		}
		switch {
		case value.plain == "":
		case number == "":
			r.fault("bestiary.bad_figure", view.Text(label.said), view.Text(value.said))
		case !r.set(attributes.key(label.plain), number):
			r.fault("bestiary.twice", view.Text(label.said))
		}
	}
}

// missingAttributes lists the attributes that have not been given.
func (r *reader) missingAttributes() (missing []view.Message) {
	for _, a := range attributes {
		if r.found.Get(a.key) == nil {
			missing = append(missing, view.Term("field", a.key))
		}
	}
	return missing
}

var figures = terms{
	{"生命(?:值?上限|值)?|HP", "health"}, {"体[型积]", "size"}, {"意志[值力]?", "willpower"}, {"先攻值?", "initiative"},
	{"飞行速度", "fly"}, {"(?:陆行|基础|移动)?速度", "speed"},
}

var (
	figureLabel = lazy.Regexp(`(?:^|基本能力|[ ,;、。]|\b)[ ,]*(` + figures.pattern() + `) *[:=]`)
	figureValue = lazy.Regexp(`^(?i:1?d10 *)?\+? *(-?` + quantity + `)[点米m]?`)
	// nothingMore is what may follow a figure without changing it.
	nothingMore = lazy.Regexp(`^[ ,;。(]*(体[积型]调整已计入|\p{Han}*没有体[积型]调整)?[ ,;。)]*$`)
	sumGoesOn   = lazy.Regexp(`^[.,]\d|^[-+*/x×=万千]|^[dD]\d|^\d+(?:$|[^\dD点/])`)
)

// readFigures reads a line of health, size and the like, and reports false if it is another kind of line.
func (r *reader) readFigures(l phrase) bool {
	if first := l.find(figureLabel()); first == nil || first[0].from > 0 {
		return false
	}
	for label, value := range l.labelled(figureLabel()) {
		r.readFigure(label, value)
	}
	return true
}

func (r *reader) readFigure(label, value phrase) {
	key, whole := figures.key(label.plain), newPhrase(label.said+"："+value.said)
	number, rest := "", value
	if s, ok := readFormula(value); ok && strings.Contains(value.plain, "=") {
		r.checkSum(label, s)
		number, rest = s.total.String(), s.rest
	} else if m := value.find(figureValue()); m != nil {
		number, rest = wholeNumber(m[1].plain), value.after(m[0])
	}
	plain := number != "" && nothingMore().MatchString(rest.plain)
	n, err := strconv.Atoi(number)
	switch {
	case value.plain == "":
	case key == "speed" && !plain:
		r.readSpeeds(whole, value)
	case key == "fly" && !plain:
		r.readSpeeds(whole, whole)
	case key == "willpower" && strings.Trim(value.plain, "-无") == "":
		r.set(key, "0")
	case err != nil || sumGoesOn().MatchString(rest.plain) || n < 0 && key != "initiative" || n == 0 && (key == "health" || key == "size"):
		r.fault("bestiary.bad_figure", view.Text(label.said), view.Text(value.said))
	case !r.set(key, number):
		r.fault("bestiary.twice", view.Text(label.said))
	case !plain:
		r.keepAs(whole, true)
	}
}

var (
	metresAMove = lazy.Regexp(`单移动 *(` + distance + `)`)
	anyMetres   = lazy.Regexp(`(` + distance + `)|^(?:\p{Han}*速度 *:? *)?(` + quantity + `)(?:$|[ (])`)
	timesSpeed  = lazy.Regexp(`(` + numeral + `)倍`)
	byTheHour   = lazy.Regexp(`[/每] *(?:小时|h)`)
	handling    = lazy.Regexp(`^(?:机动性为?\p{Han}{2}|(?:完美|灵活|良好|普通|笨拙)飞行)$`)
	otherWay    = lazy.Regexp(`游|水|掘|钻|攀|跳|宇宙|太空|瞬`)
)

// readSpeeds reads a speed that is prose, as when there are several ways to move.
func (r *reader) readSpeeds(whole, value phrase) {
	fields, unread := doc.NewMap(), false
	for _, way := range waysToMove(value) {
		key, metres := "speed", ""
		if strings.Contains(way.plain, "飞") {
			key = "fly"
		}
		if m := way.find(metresAMove()); m != nil {
			metres = wholeMetres(m[1].plain)
		} else if m := way.find(anyMetres()); m != nil {
			metres = wholeMetres(m[1].plain + m[2].plain)
		} else if m := way.find(timesSpeed()); m != nil && key == "fly" && fields.Get("speed") != nil {
			times, _ := strconv.Atoi(wholeNumber(m[1].plain))
			metres = wholeNumber(strconv.Itoa(times * r.number("speed")))
		}
		if metres == "" || otherWay().MatchString(way.plain) || !put(r.found, key, doc.Text(metres)) {
			unread = unread || !byTheHour().MatchString(way.plain)
		} else {
			fields.Set(key, doc.Text(metres))
		}
	}
	// A creature whose only speed is a flight moves that far at any height.
	if flight := fields.Get("fly"); flight != nil && !unread && !strings.HasPrefix(whole.plain, "飞") && put(r.found, "speed", doc.Text(flight.Text)) {
		fields.Set("speed", doc.Text(flight.Text))
	}
	r.addFinding(whole, fields)
	if unread || fields.Get("speed") == nil && r.found.Get("speed") == nil {
		r.keepAs(whole, true)
	} else {
		r.keepQuietly(whole.said)
	}
}

// waysToMove cuts a speed's prose into pieces with one distance each.
func waysToMove(value phrase) (ways []phrase) {
	for _, clause := range value.split(clauseEnds) {
		if handling().MatchString(clause.plain) {
			continue
		}
		if len(clause.findAll(anyMetres())) < 2 {
			ways = append(ways, clause)
			continue
		}
		for piece := range strings.FieldsFuncSeq(clause.said, func(r rune) bool { return strings.ContainsRune(" ()、/", plainRune(r)) }) {
			if last := len(ways) - 1; last >= 0 && handling().MatchString(newPhrase(piece).plain) {
				ways[last] = newPhrase(ways[last].said + piece)
			} else {
				ways = append(ways, newPhrase(piece))
			}
		}
	}
	return ways
}
