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

// A wizard puts a verb's questions on the screen, one dialog each, so that Esc goes back by one.
type wizard struct {
	*app
	table  *table
	verb   string
	object view.ID
}

func (w *wizard) guide(answers []view.Answer, last ...view.Answer) (view.Guidance, error) {
	return w.table.now.Guide(w.verb, w.table.selected, w.object, slices.Concat(answers, last)...)
}

func (w *wizard) advance(answers []view.Answer, how rolling) {
	guidance, err := w.guide(answers)
	if w.failed(err) {
		return
	}
	q := guidance.Question
	switch {
	case q == nil:
		// Where no list has shown the pool, the GM sees it before the dice are rolled.
		how.always = how.always || len(answers) == 0 && w.object != 0
		w.table.send(guidance.Line, how)
	case q.Kind == view.AskPlace:
		w.push(&mover{wizard: w, answers: answers, question: q, cursor: q.From, jumped: -1, stride: view.Point{X: 1, Y: 1}})
	case q.Kind == view.AskNumber || q.Kind == view.AskText:
		w.askText(answers, guidance)
	default:
		w.askChoice(answers, q)
	}
}

func (w *wizard) pen() pane.Pen { return pane.Pen{Lang: w.lang(), Sides: w.table.scene.Sides} }

func (w *wizard) askText(answers []view.Answer, guidance view.Guidance) {
	q := guidance.Question
	in := w.ask(w.lang().Say(q.Title), q.Default, func(_ *input, value string) {
		switch {
		case value != "":
			w.advance(append(slices.Clip(answers), view.Answer{value}), asNeeded)
		case q.Optional:
			w.advance(append(slices.Clip(answers), nil), asNeeded)
		}
	})
	in.notes = func() canvas.Line { return w.pen().Say(view.List(guidance.Summary...), canvas.Warn) }
	if selected := w.table.figure(); len(answers) > 0 || selected == nil || !slices.ContainsFunc(q.Title.Args, func(m view.Message) bool { return m.Text == selected.Name }) {
		return
	}
	// A first question about the selected one lets the selection move under it.
	in.hints = []pane.Hint{w.hint("enter", "hint.accept"), {Key: "↑↓", Label: w.t("hint.someone_else")}, w.hint("esc", "hint.cancel")}
	in.keys = func(k key) bool {
		by := vertical(k)
		if by != 0 {
			w.table.step(by)
			if moved, err := w.guide(nil); !w.failed(err) && moved.Question != nil {
				in.title = w.lang().Say(moved.Question.Title)
			}
		}
		return by != 0
	}
}

// A chooser is a picker of a question's choices, which points at them on the map.
type chooser struct {
	*picker
	choices []view.Choice
}

func (c chooser) aim(scene *mapview.Scene) {
	if i := c.current(); i >= 0 && c.choices[i].Label.Kind == view.NameMessage {
		scene.Selected = c.choices[i].Label.Text
	}
}

func (w *wizard) askChoice(answers []view.Answer, q *view.Question) {
	answer := func(picked []int) (values view.Answer) {
		for _, i := range picked {
			values = append(values, q.Choices[i].Value)
		}
		return values
	}
	p := &picker{title: w.lang().Say(q.Title), many: q.Kind == view.PickMany, optional: q.Optional}
	for _, choice := range q.Choices {
		it := item{label: w.pen().Say(choice.Label, canvas.Plain), detail: w.lang().Say(choice.Detail), ticked: choice.Picked}
		if choice.Refusal != nil {
			it.barred = w.lang().Say(choice.Refusal.Message)
		}
		p.items = append(p.items, it)
	}
	outcomes := map[string]outcome{}
	outcomeOf := func(picked []int) outcome {
		id := fmt.Sprint(picked)
		if _, known := outcomes[id]; !known {
			outcomes[id] = w.outcome(answers, answer(picked))
		}
		return outcomes[id]
	}
	p.choose = func(picked []int) { w.advance(append(slices.Clip(answers), answer(picked)), asNeeded) }
	p.annotate = func(i int) string {
		if odds := outcomeOf([]int{i}).Odds; len(odds) == 1 {
			return w.lang().Say(odds[0])
		}
		return ""
	}
	first := outcomeOf([]int{0})
	if len(first.summary) > 0 || len(first.Rolls) > 0 {
		p.notes = func(picked []int) []canvas.Line { return w.sayOutcome(outcomeOf(picked)) }
	}
	if len(first.Rolls) > 0 {
		p.hints = []pane.Hint{{Key: "0-9", Label: w.t("hint.type_roll")}}
	}
	p.keys = func(k key) bool {
		typed := (k.isDigit() || k.name == "=") && len(outcomeOf(p.picked()).Rolls) > 0
		if typed {
			w.advance(append(slices.Clip(answers), answer(p.picked())), rolling{always: true, typed: strings.Trim(k.name, "=")})
		}
		return typed
	}
	w.pickAs(&chooser{p, q.Choices}, p)
}

// An outcome is what an answer would lead to.
type outcome struct {
	view.Preview // empty while there are more questions
	summary      []view.Message
}

func (w *wizard) outcome(answers []view.Answer, last view.Answer) (o outcome) {
	guidance, err := w.guide(answers, last)
	o.summary = guidance.Summary
	if err == nil && guidance.Question == nil {
		o.Preview = w.table.preview(guidance.Line)
	}
	return o
}

func (w *wizard) sayOutcome(o outcome) (lines []canvas.Line) {
	pen := w.pen()
	if o.Refusal != nil {
		lines = append(lines, pane.Words("✗ "+w.lang().Error(o.Refusal), canvas.Warn))
	}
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
