package screen

import (
	"fmt"
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
)

// A wizard puts a verb's questions on the screen, one dialog each, so that Esc goes back by one. Its
// env is that of the first question, so that another client's step does not change what is asked.
type wizard struct {
	env
	verb    string
	object  view.ID
	answers []view.Answer // so far
}

func startWizard(e env, verb string, object view.ID) action {
	return wizard{env: e, verb: verb, object: object}.advance(asNeeded)
}

// startWizardAsOffered does not ask for a choice that the option's label has named, such as the next
// scene. That list is still opened underneath, for Esc to go back to.
func startWizardAsOffered(e env, o view.Option) action {
	w := wizard{env: e, verb: o.Verb}
	guidance, _ := w.guide() // advance reports a refusal
	if q := guidance.Question; q != nil && q.Kind == view.PickOne {
		first := q.Choices[0]
		if slices.ContainsFunc(o.Label.Args, func(m view.Message) bool { return m.Text == first.Value }) {
			return sequence{w.advance(asNeeded), w.with(view.Answer{first.Value}).advance(asNeeded)}
		}
	}
	return w.advance(asNeeded)
}

// with returns the wizard after one more answer.
func (w wizard) with(answer view.Answer) wizard {
	w.answers = append(slices.Clip(w.answers), answer)
	return w
}

func (w wizard) guide() (view.Guidance, error) {
	return w.fight.Snapshot.Guide(w.verb, w.fight.selected, w.object, w.answers...)
}

// advance asks the next question or, if there is none, submits the command.
func (w wizard) advance(how rolling) action {
	guidance, err := w.guide()
	if err != nil {
		return failure{err}
	}
	q := guidance.Question
	switch {
	case q == nil:
		// Where no list has shown the pool, the GM sees it before the dice are rolled.
		how.always = how.always || len(w.answers) == 0 && w.object != 0
		return submitLine(guidance.Line, how)
	case q.Kind == view.AskPlace:
		return open{newMover(w, q)}
	case q.Kind == view.AskNumber || q.Kind == view.AskText:
		return open{w.askText(guidance)}
	}
	return open{w.askChoice(q)}
}

func (w wizard) askText(guidance view.Guidance) *input {
	q := guidance.Question
	in := newInput(w.lang.Say(q.Title), q.Default, func(value string, _ env) action {
		switch {
		case value != "":
			return w.with(view.Answer{value}).advance(asNeeded)
		case q.Optional:
			return w.with(nil).advance(asNeeded)
		}
		return nil
	})
	in.notes = func(env) canvas.Line { return w.pen().Say(view.List(guidance.Summary...), canvas.Warn) }
	if selected := w.fight.figure(); len(w.answers) > 0 || selected == nil || !slices.ContainsFunc(q.Title.Args, func(m view.Message) bool { return m.Text == selected.Name }) {
		return in
	}
	// While the first question is about the selected one, the arrows select someone else.
	in.hints = []pane.Hint{w.hint("enter", "hint.accept"), {Key: "↑↓", Label: w.t("hint.someone_else")}, w.hint("esc", "hint.cancel")}
	in.onKey = func(k keyPress, _ env) (action, bool) {
		by := vertical(k)
		if by == 0 {
			return nil, false
		}
		w.fight.selected = w.fight.neighbour(by)
		moved, err := w.guide()
		if err == nil && moved.Question != nil {
			in.title = w.lang.Say(moved.Question.Title)
		}
		return sequence{selectCombatant{w.fight.selected}, failIf(err)}, true
	}
	return in
}

// A chooser is a picker of a question's choices, which points at them on the map.
type chooser struct {
	*picker
	choices []view.Choice
	// typeRoll answers with what is picked and begins its roll, if it has one.
	typeRoll func(typed string) (act action, rolls bool)
}

func (c chooser) aim(picture *mapview.Picture) {
	if i := c.current(); i >= 0 && c.choices[i].Label.Kind == view.NameMessage {
		picture.Selected = c.choices[i].Label.Text
	}
}

func (w wizard) askChoice(q *view.Question) *chooser {
	answer := func(picked []int) (values view.Answer) {
		for _, i := range picked {
			values = append(values, q.Choices[i].Value)
		}
		return values
	}
	p := &picker{title: w.lang.Say(q.Title), many: q.Kind == view.PickMany, optional: q.Optional}
	named := w.combatantsOf(q.Choices)
	if p.many {
		p.bunches = w.bunchesOf(q.Choices, named)
	}
	for i, choice := range q.Choices {
		it := item{label: w.pen().Say(w.fight.viewpoint.WithBothNames(choice.Label), canvas.Plain), detail: w.lang.Say(withHP(choice.Detail, named[i])), ticked: choice.Picked}
		if choice.Refusal != nil {
			it.barred = w.lang.Say(choice.Refusal.Message)
		}
		p.items = append(p.items, it)
	}
	outcomes := map[string]outcome{}
	outcomeOf := func(picked []int) outcome {
		id := fmt.Sprint(picked)
		if _, known := outcomes[id]; !known {
			outcomes[id] = w.outcome(answer(picked))
		}
		return outcomes[id]
	}
	p.choose = func(picked []int, _ env) action { return w.with(answer(picked)).advance(asNeeded) }
	p.annotate = func(i int) string {
		if odds := outcomeOf([]int{i}).Odds; len(odds) == 1 {
			return w.lang.Say(odds[0])
		}
		return ""
	}
	first := outcomeOf([]int{0})
	if len(first.summary) > 0 || len(first.Rolls) > 0 || len(first.Path) > 0 && w.detects() {
		p.notes = func(picked []int) []canvas.Line { return w.sayOutcome(outcomeOf(picked)) }
	}
	if len(first.Rolls) > 0 {
		p.hints = []pane.Hint{{Key: "0-9", Label: w.t("hint.type_roll")}}
	}
	typeRoll := func(typed string) (action, bool) {
		if len(outcomeOf(p.picked()).Rolls) == 0 {
			return nil, false
		}
		return w.with(answer(p.picked())).advance(rolling{always: true, typed: typed}), true
	}
	p.onKey = func(k keyPress, _ env) (action, bool) {
		if !k.isDigit() && k.name != "=" {
			return nil, false
		}
		return typeRoll(strings.Trim(k.name, "="))
	}
	return &chooser{p.ready(), q.Choices, typeRoll}
}

// An outcome is what an answer would lead to.
type outcome struct {
	view.Preview // empty while there are more questions
	summary      []view.Message
	next         *view.Question
}

func (w wizard) outcome(answer view.Answer) (o outcome) {
	guidance, err := w.with(answer).guide()
	o.summary, o.next = guidance.Summary, guidance.Question
	if err == nil && guidance.Question == nil {
		o.Preview = w.fight.preview(guidance.Line)
	}
	return o
}

func (w wizard) sayOutcome(o outcome) (lines []canvas.Line) {
	pen := w.pen()
	if o.Refusal != nil {
		lines = append(lines, pane.Words("✗ "+w.lang.Error(o.Refusal), canvas.Warn))
	}
	lines = append(lines, sayExposures(pen, o.Exposures)...)
	for _, roll := range o.Rolls[:min(2, len(o.Rolls))] {
		lines = append(lines, sayRoll(pen, roll))
	}
	if len(o.Odds) > 1 {
		for _, odds := range o.Odds {
			lines = append(lines, pen.Say(odds, canvas.Plain))
		}
	}
	for _, m := range o.summary {
		lines = append(lines, pen.Say(m, canvas.Plain))
	}
	return lines
}
