package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
	"engage/tui/internal/settings"
	"engage/tui/internal/ui"
)

func powersOf(e ui.Env, id view.ID) (view.Field, int) {
	return pattern.Among(fightOf(e).Snapshot.Form(id))
}

func indexOfPower(powers view.Field, name string) int {
	return slices.IndexFunc(powers.Items, func(p []view.Field) bool { return ui.Fold(pattern.Power(p).Name()) == ui.Fold(name) })
}

// A description is the dialogs that lead from a power's name to its mechanics. Each stays under the next, so
// that Esc goes back by one.
type description struct {
	id      view.ID
	dialogs []ui.Layer
}

func (d description) through(dialog ui.Layer) description {
	return description{d.id, append(slices.Clip(d.dialogs), dialog)}
}

// close closes the dialogs, and wakes whatever they were opened from.
func (d description) close() (all ui.Sequence) {
	for _, dialog := range d.dialogs[:len(d.dialogs)-1] {
		all = append(all, ui.Withdraw(dialog))
	}
	return append(all, ui.CloseTop)
}

// known returns what the combatant already has under a name, or else the name alone.
func (d description) known(name string, e ui.Env) pattern.Power {
	powers, _ := powersOf(e, d.id)
	if i := indexOfPower(powers, name); i >= 0 {
		return powers.Items[i]
	}
	return pattern.Named(name)
}

// set gives the combatant a power, in place of any of that name, and returns where the form has it.
func (d description) set(power pattern.Power, e ui.Env) (ui.Action, formPath) {
	powers, top := powersOf(e, d.id)
	i := indexOfPower(powers, power.Name())
	if i < 0 {
		i, powers.Items = len(powers.Items), append(powers.Items, nil)
	}
	powers.Items[i] = power
	return setField(d.id, powers), formPath{top, i}
}

func givePower(e ui.Env) ui.Action {
	if fightOf(e).figure() == nil {
		return nil
	}
	return askPowerName(e, fightOf(e).selected)
}

func askPowerName(e ui.Env, id view.ID) ui.Action {
	who := fightOf(e).board.Combatants[fightOf(e).index(id)]
	in := ui.NewInput(e.T("pattern.give", view.Name(who.Name)), "", nil)
	in.Accept = func(name string, e ui.Env) ui.Action {
		d := description{id: id}.through(in)
		return d.askPattern(d.known(name, e), e)
	}
	in.Notes = func(e ui.Env) canvas.Line {
		if who.Card {
			return pane.Words(e.T("pattern.card", view.Name(who.Name)), canvas.Warn)
		}
		return pane.Words(e.T("pattern.give_note"), canvas.Dim)
	}
	return ui.Open(in)
}

// askPattern lists the library's power of that name if there is one, the patterns, the whole form, and the
// rest of the library. A power with no name can only be one of the library's.
func (d description) askPattern(power pattern.Power, e ui.Env) ui.Action {
	p := &ui.Picker{Title: e.T("pattern.what_does", view.Text(power.Name())), Typing: true, Tall: true}
	d = d.through(p)
	var next []func(ui.Env) ui.Action
	add := func(it ui.Item, then func(ui.Env) ui.Action) { p.Items, next = append(p.Items, it), append(next, then) }
	addKept := func(name string) {
		add(ui.Item{Label: pane.Words(name, canvas.Accent), Detail: e.T("pattern.in_library")}, func(e ui.Env) ui.Action { return d.copyKept(name, power, e) })
	}
	_, isKept := libraryOf(e).Power(power.Name())
	if isKept {
		addKept(power.Name())
	}
	if power.Name() == "" {
		p.Title = e.T("hint.library")
	} else {
		for _, each := range pattern.For(power) {
			it := ui.Item{Label: pane.Words(e.Language.Say(each.Name()), canvas.Plain), Detail: e.Language.Say(each.Start(power, e.Language).Effect()), Alias: each.Key}
			add(it, func(e ui.Env) ui.Action {
				return d.askAnswers(e.Language.Say(each.Name()), each.Start(power, e.Language), true, e)
			})
		}
		it := ui.Item{Label: pane.Words(e.T("pattern.whole_form"), canvas.Plain), Detail: e.T("pattern.whole_form_note"), Alias: "fields"}
		add(it, func(e ui.Env) ui.Action { return d.openForm(power, e) })
	}
	for _, name := range libraryOf(e).Names() {
		if name != power.Name() {
			addKept(name)
		}
	}
	if len(next) == 0 {
		return e.Warn("pattern.no_powers")
	}
	p.Choose = func(picked []int, e ui.Env) ui.Action { return next[picked[0]](e) }
	p.Notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			lines = append(lines, pane.Words(p.Items[i].Detail, canvas.Plain))
		}
		return lines
	}
	return ui.Open(p.Ready())
}

func (d description) copyKept(name string, power pattern.Power, e ui.Env) ui.Action {
	written, ok := libraryOf(e).Power(name)
	if !ok {
		return ui.Fail(&view.Refusal{Message: view.Say("pattern.faulty", view.Text(name), view.Text(settings.Library(gameOf(e).System)))})
	}
	source, err := pattern.Parse(written)
	if err != nil {
		return ui.Fail(err)
	}
	if power.Name() == "" {
		power = d.known(name, e)
	}
	return d.askAnswers(e.T("pattern.in_library"), pattern.Copy(power, source), ui.Fold(power.Name()) != ui.Fold(name), e)
}

// askAnswers asks whatever the draft still needs, and then gives the power. If keep is set, the power also goes into
// the library. The GM is asked before one of the same name is replaced.
func (d description) askAnswers(title string, draft *pattern.Draft, keep bool, e ui.Env) ui.Action {
	finish := func(e ui.Env) ui.Action {
		power := draft.Power()
		set, _ := d.set(power, e)
		var told ui.Action = e.Tell("pattern.given", view.Text(power.Name()))
		if keep && libraryOf(e).Has(power.Name()) {
			told = ui.Open(&ui.Confirmation{
				Question: e.T("library.replace", view.Text(power.Name())), Key: "y", Label: "library.replace_hint", Yes: keepPower(power),
			})
		} else if keep {
			told = keepPower(power)
		}
		return ui.Sequence{set, d.close(), told}
	}
	if len(draft.Questions) == 0 {
		return finish(e)
	}
	dialog := newAnswers(draft.Power().Name()+" › "+title, draft, finish)
	d = d.through(dialog)
	return ui.Open(dialog)
}

func (d description) openForm(power pattern.Power, e ui.Env) ui.Action {
	set, path := d.set(power, e)
	if powers, _ := powersOf(e, d.id); indexOfPower(powers, power.Name()) >= 0 {
		set = nil
	}
	top := d.dialogs[len(d.dialogs)-1]
	return ui.Sequence{set, ui.Resume(top, func(e ui.Env) ui.Action {
		return ui.Sequence{d.close(), ui.Open(newFormLevel(form{e, d.id}, power.Name(), path))}
	})}
}

// keepPower puts a power into the GM's library, and says so.
func keepPower(power pattern.Power) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {

		return ui.Sequence{ui.Fail(p.library.Keep(power.Shared())), e.Tell("pattern.kept", view.Text(power.Name()))}
	})
}
