package pattern

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"engage/combat/view"
	"engage/rules/dice"
	"engage/tui/internal/text"
)

// A Draft is a power that is being described.
type Draft struct {
	// Questions leave out whatever is known already. Each starts with its usual answer.
	Questions []Question

	base    Power
	pattern Pattern // zero if the draft copies another power
	source  string  // the name of the power that is copied
	made    string  // the name of whatever the power creates
}

// Start begins to describe a power. What the pattern creates is named in the GM's language.
func (p Pattern) Start(base Power, lang text.Language) *Draft {
	d := &Draft{base: base, pattern: p}
	if strings.Contains(p.fields, "$made") {
		d.made = lang.T("pattern.made."+p.Key, view.Text(base.Name()))
	}
	d.ask(p.asks...)
	if len(p.timings) > 1 {
		d.ask(oneOf("timing", terms("timing", p.timings...)...))
	}
	d.ask(number("level", "1"))
	switch timing := base.Get("timing"); {
	case p.cost == "" || timing == constant:
	case timing != "": // if a sheet gives a timing but no cost, the power is free
		d.ask(number("cost", "0"))
	default:
		d.ask(number("cost", p.cost))
	}
	return d
}

// Copy begins to describe a power as doing what another does.
func Copy(base, source Power) *Draft {
	for _, field := range source.without("level") {
		if IsSet(field) {
			base = base.with(field)
		}
	}
	d := &Draft{base: base, source: source.Name()}
	d.ask(number("level", cmp.Or(source.Get("level"), "1")))
	return d
}

func (d *Draft) ask(questions ...Question) {
	for _, q := range questions {
		if d.base.knows(q.Key) {
			continue
		}
		for key, template := range d.pattern.templates() {
			if template == "$"+q.Key && q.Choices == nil { // the present value is the default, so that a second pattern keeps what the first one set
				q.Answer = cmp.Or(d.base.Get(key), q.Answer)
			}
		}
		d.Questions = append(d.Questions, q)
	}
}

// answer returns what was answered or, if it was not asked, what is known. A number left empty is 0.
func (d *Draft) answer(key string) string {
	i := slices.IndexFunc(d.Questions, func(q Question) bool { return q.Key == key })
	switch {
	case key == "made":
		return d.made
	case i < 0:
		return d.base.Get(key)
	case d.Questions[i].Choices != nil:
		return d.Questions[i].Answer
	}
	return cmp.Or(width.Fold.String(strings.TrimSpace(d.Questions[i].Answer)), "0")
}

var blank = regexp.MustCompile(`-?\$\w+`)

// Power returns the power as it is now described.
func (d *Draft) Power() Power {
	power := d.base
	for _, q := range d.Questions {
		if slices.Contains(frame, q.Key) {
			power = power.with(view.Field{Key: q.Key, Value: d.answer(q.Key)})
		}
	}
	if d.source != "" {
		return power
	}
	power = power.with(view.Field{Key: "timing", Value: d.pattern.timings[0]})
	for key, template := range d.pattern.templates() {
		power = power.with(view.Field{Key: key, Value: d.fill(template)})
	}
	return power
}

func (d *Draft) fill(template string) string {
	return blank.ReplaceAllStringFunc(template, func(word string) string {
		value := d.answer(strings.TrimLeft(word, "-$"))
		if word[0] == '-' {
			value = negative(value)
		}
		if isNested(template) {
			return strconv.Quote(value)
		}
		return value
	})
}

// negative ignores a minus sign that the GM has typed, since "fewer dice: -2" can only mean two fewer.
func negative(formula string) string {
	formula = strings.TrimPrefix(formula, "-")
	switch {
	case formula == "0":
		return formula
	case strings.ContainsAny(formula, "+-/"):
		return "-(" + formula + ")"
	}
	return "-" + formula
}

// Effect says what the power does.
func (d *Draft) Effect() view.Message {
	if d.source != "" {
		return view.Say("pattern.copy", view.Text(d.source))
	}
	var args []view.Message
	for _, q := range d.pattern.asks {
		args = append(args, d.say(q))
	}
	return view.Say("pattern.says."+d.pattern.Key, args...)
}

// Sentence says when the power is used, what it does and what it costs.
func (d *Draft) Sentence() view.Message {
	power := d.Power()
	if cost := power.Get("cost"); cost != "" && cost != "0" {
		return view.Say("pattern.sentence_cost", power.Timings(), d.Effect(), view.Text(cost))
	}
	return view.Say("pattern.sentence", power.Timings(), d.Effect())
}

// Timings says when the power is used.
func (p Power) Timings() view.Message {
	list := view.List()
	for _, timing := range items(p.Get("timing")) {
		list.Args = append(list.Args, view.Term("timing", timing))
	}
	if list.IsZero() {
		return view.Say("pattern.any_time")
	}
	return list
}

func (d *Draft) say(q Question) view.Message {
	q.Answer = d.answer(q.Key)
	if q.Choices == nil {
		if strings.Contains(d.pattern.fields, "-$"+q.Key) { // the sentence already says "fewer", so the number is shown without its sign
			return d.sayNumber(strings.TrimPrefix(q.Answer, "-"))
		}
		return d.sayNumber(q.Answer)
	}
	if q.Key == target.Key {
		q.Choices = target.Choices // a sheet may give one that the pattern would not offer
	}
	if i := q.Chosen(); i >= 0 {
		return q.Choices[i].Label
	}
	return view.Texts(items(q.Answer))
}

// onlyLevel matches a formula that reads the level and nothing else.
var onlyLevel = regexp.MustCompile(`(?i)^[^a-ce-z]*(lv[^a-ce-z]*)+$`)

// sayNumber shows a formula as a number if it depends only on the power's level.
func (d *Draft) sayNumber(typed string) view.Message {
	level, err := strconv.Atoi(d.answer("level"))
	if err != nil || !onlyLevel.MatchString(typed) {
		return view.Text(typed)
	}
	formula, err := dice.ParseFormula(typed)
	if err != nil {
		return view.Text(typed)
	}
	pool, err := formula.At(level)
	switch {
	case err != nil:
		return view.Text(typed)
	case pool.Count == 0:
		return view.Say("pattern.worked", view.Number(pool.Bonus), view.Text(typed))
	}
	return view.Say("pattern.worked", view.Text(pool.String()), view.Text(typed))
}
