package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A describer takes a line that says what a power does, and reads the power back as it is typed.
type describer struct {
	*ui.Input
	power combat.Power
	// give must close the describer.
	give func(as combat.Description, e ui.Env) ui.Action

	line      string // the line that the rest was worked out from
	as        combat.Description
	complaint view.Message
	usable    bool
}

// newDescriber starts with the power's own text if that has yet to be confirmed, unless a line is given.
func newDescriber(e ui.Env, power combat.Power, line string) *describer {
	d := &describer{Input: ui.NewInput(e.T("describe.line"), "", nil), power: power}
	d.Set(line)
	if line == "" && power.Waits() {
		d.Set(oneLine(power.Note()))
		d.Fresh = d.Value() != ""
	}
	d.Hints = []pane.Hint{e.Hint("enter", "describe.give_hint"), e.Hint("esc", "hint.back_out")}
	d.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("describe.example"), canvas.Dim) }
	d.Accept = func(_ string, e ui.Env) ui.Action {
		switch d.reread(e); {
		case !d.usable:
			return ui.Fail(&view.Refusal{Message: d.complaint})
		case !d.as.Said:
			return e.Warn("describe.nothing")
		}
		return d.give(d.as, e)
	}
	return d
}

func oneLine(s string) string { return strings.Join(strings.Fields(s), " ") }

func (d *describer) reread(e ui.Env) {
	if d.line == d.Value() && d.as.Power != (combat.Power{}) {
		return
	}
	d.line = d.Value()
	line := d.line
	if line == oneLine(d.power.Note()) {
		line = d.power.Note()
	}
	d.as = libraryOf(e).Describe(d.power, line)
	d.complaint, d.usable = d.as.Check()
}

func (d *describer) Draw(f *ui.Frame) {
	const leastRows = 6 // kept free, so that the box stays still while the sentence grows
	d.reread(f.Env)
	stage := f.Body()
	var text, meaning []canvas.Line
	wrap := func(to *[]canvas.Line, line canvas.Line) { *to = append(*to, canvas.Wrap(line, stage.W-4)...) }
	if note := oneLine(d.power.Note()); note != "" && note != d.line {
		wrap(&text, pane.Words(note, canvas.Dim))
	}
	wrap(&text, markUnread(d.line, d.as.Unread, canvas.Plain))
	if sentence := wordFields(f.Env, d.as.Fields()); sentence != "" {
		wrap(&meaning, pane.Words(f.T("describe.sentence", view.Text(d.power.Name()), view.Text(sentence)), canvas.Bold))
	}
	if d.as.FromLibrary {
		wrap(&meaning, pane.Words(f.T("describe.from_library"), canvas.Accent))
	}
	if len(d.as.Unread) > 0 {
		wrap(&meaning, pane.Words(f.T("describe.unread"), canvas.Warn))
	}
	if !d.usable {
		wrap(&meaning, pane.Words("✗ "+f.Lang.Say(d.complaint), canvas.Bad))
	} else if !d.complaint.IsZero() {
		wrap(&meaning, pane.Words(f.Lang.Say(d.complaint), canvas.Warn))
	}
	box := f.Dialog(stage, max(leastRows, len(text)+1+len(meaning))+2)
	title := pane.Words(f.T("describe.what_does", view.Text(d.power.Name())), canvas.Accent|canvas.Bold)
	room := f.Box(box, canvas.Accent, title, nil).Inset(1, 0)
	above, below := room.SplitTop(max(1, min(len(text), room.H-len(meaning)-1)))
	rule, below := below.SplitTop(1)
	f.Rows(above, text)
	f.Repeat(rule, '─', canvas.Border)
	f.Rows(below, meaning)
	d.Input.Draw(f)
}

func givePower(e ui.Env) ui.Action {
	if fightOf(e).figure() == nil {
		return nil
	}
	return askPowerName(e, fightOf(e).selected)
}

// askPowerName also takes a finished combo on one line. With no name, it lists the library.
func askPowerName(e ui.Env, id view.ID) ui.Action {
	who := fightOf(e).board.Combatants[fightOf(e).index(id)]
	in := ui.NewInput(e.T("describe.name", view.Name(who.Name)), "", nil)
	in.Accept = func(typed string, e ui.Env) ui.Action {
		if typed == "" {
			return chooseKeptPower(e, id, in)
		}
		name, line := combat.CutCombo(typed)
		return describePower(e, id, name, line, in)
	}
	in.Notes = func(e ui.Env) canvas.Line { return pane.Words(e.T("describe.name_note"), canvas.Dim) }
	if who.Card {
		in.Preface = func(e ui.Env) canvas.Line { return pane.Words(e.T("describe.card", view.Name(who.Name)), canvas.Warn) }
	}
	return ui.Open(in)
}

func chooseKeptPower(e ui.Env, id view.ID, asker ui.Layer) ui.Action {
	names := libraryOf(e).Names()
	if len(names) == 0 {
		return e.Warn("describe.no_powers")
	}
	p := &ui.Picker{Title: e.T("hint.library"), Typing: true, Tall: true}
	for _, name := range names {
		p.AddRow(name, canvas.Plain)
	}
	p.Choose = func(picked []int, e ui.Env) ui.Action { return describePower(e, id, names[picked[0]], "", asker, p) }
	return ui.Open(p.Ready())
}

// describePower adds to a combatant's power of this name, or gives it a new one. The dialogs that led here stay
// open until then, so that Esc goes back by one.
func describePower(e ui.Env, id view.ID, name, line string, dialogs ...ui.Layer) ui.Action {
	power, powers := combat.NamedPower(name), fightOf(e).Snapshot.Powers(id)
	if i := slices.IndexFunc(powers, func(p combat.Power) bool { return p.IsCalled(name) }); i >= 0 {
		power = powers[i]
	}
	var closing ui.Sequence
	for _, dialog := range dialogs {
		closing = append(closing, ui.Withdraw(dialog))
	}
	closing = append(closing, ui.CloseTop)

	d := newDescriber(e, power, line)
	d.give = func(as combat.Description, e ui.Env) ui.Action {
		field, _ := fightOf(e).Snapshot.WithPower(id, as.Power)
		return ui.Sequence{setField(id, field), closing, offerToKeep(e, as)}
	}
	d.Hints = slices.Insert(d.Hints, 1, e.Hint("tab", "describe.form_hint"))
	d.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
		if k.Name != "tab" {
			return nil, false
		}
		described := power
		if d.reread(e); d.as.Said && !d.Fresh { // a reading that the GM has not touched still waits for a yes
			described = d.as.Power
		}
		field, i := fightOf(e).Snapshot.WithPower(id, described)
		top := slices.IndexFunc(fightOf(e).Snapshot.Form(id), func(f view.Field) bool { return f.Key == field.Key })
		return ui.Sequence{setField(id, field), ui.Resume(d, func(e ui.Env) ui.Action {
			return ui.Sequence{closing, ui.Open(newFormLevel(form{e, id}, power.Name(), formPath{top, i}))}
		})}, true
	}
	return ui.Open(d)
}

// offerToKeep puts a newly described power into the library, but asks before it replaces one.
func offerToKeep(e ui.Env, as combat.Description) ui.Action {
	name := view.Text(as.Name())
	switch {
	case as.FromLibrary || as.IsCombo() || !as.HasMechanics():
		return e.Tell("describe.given", name)
	case libraryOf(e).Has(as.Name()):
		return ui.Open(&ui.Confirmation{Question: e.T("library.replace", name), Key: "y", Label: "library.replace_hint", Yes: keepPower(as.Power)})
	}
	return keepPower(as.Power)
}

// keepPower puts a power into the GM's library, and says so.
func keepPower(power combat.Power) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		return ui.Sequence{ui.Fail(p.library.Keep(power.Shared())), e.Tell("describe.kept", view.Text(power.Name()))}
	})
}
