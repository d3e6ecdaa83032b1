package screen

import (
	"fmt"
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
	"engage/tui/internal/pane"
	"engage/tui/internal/rollentry"
	"engage/tui/internal/text"
	"engage/tui/internal/ui"
)

// A wizard puts a verb's questions on the screen, one dialog each, so that Esc goes back by one. Its
// env is that of the first question, so that another client's step does not change what is asked.
type wizard struct {
	ui.Env
	fight   fightView
	verb    string
	object  view.ID
	answers []view.Answer // the answers given so far
}

func startWizard(e ui.Env, verb string, object view.ID) ui.Action {
	return wizard{Env: e, fight: fightOf(e), verb: verb, object: object}.advance(asNeeded)
}

// startWizardAsOffered does not ask for a choice that the option's label has named, such as the next
// scene. That list is still opened underneath, for Esc to go back to.
func startWizardAsOffered(e ui.Env, o view.Option) ui.Action {
	w := wizard{Env: e, fight: fightOf(e), verb: o.Verb}
	guidance, _ := w.guide() // advance reports a refusal
	if q := guidance.Question; q != nil && q.Kind == view.PickOne {
		first := q.Choices[0]
		if slices.ContainsFunc(o.Label.Args, func(m view.Message) bool { return m.Text == first.Value }) {
			return ui.Sequence{w.advance(asNeeded), w.with(view.Answer{first.Value}).advance(asNeeded)}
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
func (w wizard) advance(how rolling) ui.Action {
	if w.verb == afterplayVerb {
		return ui.Open(&afterplay{})
	}
	guidance, err := w.guide()
	if err != nil {
		return ui.Fail(adviseKey(w.Env, err))
	}
	q := guidance.Question
	switch {
	case q == nil:
		// If no list has shown the pool, the roll prompt opens so that the GM sees it before the dice are rolled.
		how.always = how.always || len(w.answers) == 0 && w.object != 0
		cmd, err := combat.Parse(guidance.Line)
		return ui.Sequence{ui.Fail(err), askBlanks(cmd, how)}
	case q.Kind == view.AskPlace:
		return ui.Open(newMover(w, q))
	case q.Kind == view.AskNumber || q.Kind == view.AskText:
		return ui.Open(w.askText(guidance))
	}
	return ui.Open(w.askChoice(q))
}

func (w wizard) askText(guidance view.Guidance) *ui.Input {
	q := guidance.Question
	in := ui.NewInput(w.Language.Say(q.Title), q.Default, func(value string, _ ui.Env) ui.Action {
		switch {
		case value != "":
			return w.with(view.Answer{value}).advance(asNeeded)
		case q.Optional:
			return w.with(nil).advance(asNeeded)
		}
		return nil
	})
	in.Notes = func(ui.Env) canvas.Line { return penOf(w.Env).Say(view.List(guidance.Summary...), canvas.Warn) }
	if selected := w.fight.figure(); len(w.answers) > 0 || selected == nil || !slices.ContainsFunc(q.Title.Args, func(m view.Message) bool { return m.Text == selected.Name }) {
		return in
	}
	// While the first question is about the selected one, the arrows select someone else.
	in.Hints = []pane.Hint{w.Hint("enter", "hint.accept"), {Key: "↑↓", Label: w.T("hint.someone_else")}, w.Hint("esc", "hint.cancel")}
	in.OnKey = func(k ui.KeyPress, _ ui.Env) (ui.Action, bool) {
		by := ui.Vertical(k)
		if by == 0 {
			return nil, false
		}
		w.fight.selected = w.fight.neighbour(by)
		moved, err := w.guide()
		if err == nil && moved.Question != nil {
			in.Title = w.Language.Say(moved.Question.Title)
		}
		return ui.Sequence{selectCombatant(w.fight.selected), ui.Fail(err)}, true
	}
	return in
}

// A chooser is a picker of a question's choices, which points at them on the map.
type chooser struct {
	*ui.Picker
	choices []view.Choice
	// typeRoll answers with what is picked and begins its roll, if it has one.
	typeRoll func(typed string) (act ui.Action, rolls bool)
}

func (c chooser) aim(picture *mapview.Picture) {
	if i := c.Current(); i >= 0 && c.choices[i].Label.Kind == view.NameMessage {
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
	p := &ui.Picker{Title: w.Language.Say(q.Title), Many: q.Kind == view.PickMany, Optional: q.Optional}
	named := w.combatantsOf(q.Choices)
	if p.Many {
		p.Bunches = w.bunchesOf(q.Choices, named)
	}
	for i, choice := range q.Choices {
		it := ui.Item{Label: penOf(w.Env).Say(w.fight.viewpoint.WithBothNames(choice.Label), canvas.Plain), Detail: w.Language.Say(withHP(choice.Detail, named[i])), Ticked: choice.Picked}
		if !choice.Under.IsZero() {
			it.Section = w.Language.Say(choice.Under)
		}
		if choice.Refusal != nil {
			it.Barred = sayBarred(w.Language, choice.Refusal)
		}
		p.Items = append(p.Items, it)
	}
	outlooks := map[string]outlook{}
	outlookOf := func(picked []int) outlook {
		id := fmt.Sprint(picked)
		if _, known := outlooks[id]; !known {
			outlooks[id] = w.outlook(answer(picked))
		}
		return outlooks[id]
	}
	p.Choose = func(picked []int, _ ui.Env) ui.Action { return w.with(answer(picked)).advance(asNeeded) }
	p.Annotate = func(i int) string {
		if odds := outlookOf([]int{i}).Odds; len(odds) == 1 {
			return w.Language.Say(odds[0])
		}
		return ""
	}
	first := outlookOf([]int{p.Ready().Current()})
	if len(first.summary) > 0 || len(first.Rolls) > 0 || len(first.Path) > 0 && gameOf(w.Env).Detection {
		p.Notes = func(picked []int) []canvas.Line { return w.sayOutlook(outlookOf(picked)) }
	}
	if len(first.Rolls) > 0 {
		p.Hints = []pane.Hint{{Key: "0-9", Label: w.T("hint.type_roll")}}
	}
	typeRoll := func(typed string) (ui.Action, bool) {
		if len(outlookOf(p.Picked()).Rolls) == 0 {
			return nil, false
		}
		return w.with(answer(p.Picked())).advance(rolling{always: true, typed: typed}), true
	}
	p.OnKey = func(k ui.KeyPress, _ ui.Env) (ui.Action, bool) {
		if !k.IsDigit() && k.Name != "=" {
			return nil, false
		}
		return typeRoll(strings.Trim(k.Name, "="))
	}
	return &chooser{p, q.Choices, typeRoll}
}

// sayBarred words a refusal for a row, which has no room for the advice. Choosing the row gives the whole.
func sayBarred(lang text.Language, r *view.Refusal) string { return lang.ForPlayers().Say(r.Message) }

// An outlook is what an answer would lead to.
type outlook struct {
	view.Preview // empty while there are more questions
	summary      []view.Message
	next         *view.Question
}

func (w wizard) outlook(answer view.Answer) (o outlook) {
	guidance, err := w.with(answer).guide()
	o.summary, o.next = guidance.Summary, guidance.Question
	if err == nil && guidance.Question == nil {
		o.Preview = w.fight.preview(guidance.Line)
	}
	return o
}

func (w wizard) sayOutlook(o outlook) (lines []canvas.Line) {
	pen := penOf(w.Env)
	if o.Refusal != nil {
		lines = append(lines, pane.Words("✗ "+w.Language.Error(adviseKey(w.Env, o.Refusal)), canvas.Warn))
	}
	lines = append(lines, sayExposures(pen, o.Exposures)...)
	if shots := sayShots(pen, o.Rolls); shots != nil {
		lines = append(lines, shots)
	}
	for _, roll := range o.Rolls[:min(2, len(o.Rolls))] {
		lines = append(lines, sayRoll(pen, roll))
	}
	if len(o.Odds) > 1 {
		for _, odds := range mergeOdds(o.Odds) {
			lines = append(lines, pen.Say(odds, canvas.Plain))
		}
	}
	for _, m := range o.summary {
		lines = append(lines, pen.Say(m, canvas.Plain))
	}
	return lines
}

// sayShots sums up rolls that are each at someone else, as a burst's are: a small screen has no room for even
// the first in full. Neighbours who face the same dice share them. It returns nil for any other rolls.
func sayShots(pen pane.Pen, rolls []view.Roll) canvas.Line {
	const at = "keyword.part_at" // the modifier that names a roll's target
	var pools []string
	var targets [][]view.Message
	for _, roll := range rolls {
		if len(roll.Modifiers) == 0 || roll.Modifiers[0].Text != at {
			continue
		}
		if pool := rollentry.Pool(roll); len(pools) == 0 || pool != pools[len(pools)-1] {
			pools, targets = append(pools, pool), append(targets, nil)
		}
		targets[len(pools)-1] = append(targets[len(pools)-1], roll.Modifiers[0].Args...)
	}
	if len(slices.Concat(targets...)) < 2 {
		return nil
	}
	shots := make([]canvas.Line, len(pools))
	for i, pool := range pools {
		if pool != "" {
			shots[i] = pane.Words(pool+" ", canvas.Bold)
		}
		shots[i] = append(shots[i], pen.Say(view.Say(at, view.List(targets[i]...)), canvas.Plain)...)
	}
	return pane.Join(shots...)
}

// mergeOdds gives neighbours whose odds are the same one line between them.
func mergeOdds(odds []view.Message) (merged []view.Message) {
	const aimed = "label.aimed" // a name, and its odds
	for _, m := range odds {
		if last := len(merged) - 1; last >= 0 && m.Text == aimed && merged[last].Text == aimed && merged[last].Args[1].String() == m.Args[1].String() {
			merged[last] = view.Say(aimed, view.List(merged[last].Args[0], m.Args[0]), m.Args[1])
		} else {
			merged = append(merged, m)
		}
	}
	return merged
}

// combatantsOf returns whom each choice names, or nil for one that names nobody.
func (w wizard) combatantsOf(choices []view.Choice) []*view.Combatant {
	all := w.fight.board.Combatants
	named := make([]*view.Combatant, len(choices))
	for i, choice := range choices {
		if choice.Label.Kind != view.NameMessage {
			continue
		}
		if at := slices.IndexFunc(all, func(c view.Combatant) bool { return c.Name == choice.Label.Text }); at >= 0 {
			named[i] = &all[at]
		}
	}
	return named
}

// withHP puts the HP of someone who stands before a row's detail.
func withHP(detail view.Message, c *view.Combatant) view.Message {
	if c == nil || c.HP == nil || c.State != view.Up {
		return detail
	}
	hp := view.Say("card.hp", view.Number(c.HP.Now), view.Number(c.HP.Max))
	if detail.IsZero() {
		return hp
	}
	return view.List(hp, detail)
}

// bunchesOf returns the ways to tick several combatants at once. An engagement is taken one side at
// a time, since an attack on it is seldom meant for friends, and the fallen are apart from those who stand.
func (w wizard) bunchesOf(choices []view.Choice, named []*view.Combatant) []ui.Bunch {
	alike := func(i, j int) bool {
		return named[i] != nil && named[j] != nil && named[i].Side == named[j].Side && named[i].State == named[j].State
	}
	return []ui.Bunch{
		{Hint: pane.Hint{Key: "g", Label: w.T("card.tick_group")}, Joins: func(i, j int) bool {
			return alike(i, j) && choices[i].Group != "" && choices[i].Group == choices[j].Group
		}},
		{Hint: pane.Hint{Key: "e", Label: w.T("card.tick_engagement")}, Joins: func(i, j int) bool {
			return alike(i, j) && named[i].Engagement != "" && named[i].Engagement == named[j].Engagement
		}},
	}
}
