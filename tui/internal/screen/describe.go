package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/pattern"
	"engage/tui/internal/settings"
)

func powersOf(e env, id view.ID) (view.Field, int) { return pattern.Among(e.fight.Snapshot.Form(id)) }

func indexOfPower(powers view.Field, name string) int {
	return slices.IndexFunc(powers.Items, func(p []view.Field) bool { return fold(pattern.Power(p).Name()) == fold(name) })
}

// A description is the dialogs that lead from a power's name to its mechanics. Each stays under the next, so
// that Esc goes back by one.
type description struct {
	id      view.ID
	dialogs []layer
}

func (d description) through(dialog layer) description {
	return description{d.id, append(slices.Clip(d.dialogs), dialog)}
}

// close closes the dialogs, and wakes whatever they were opened from.
func (d description) close() (all sequence) {
	for _, dialog := range d.dialogs[:len(d.dialogs)-1] {
		all = append(all, withdraw{dialog})
	}
	return append(all, closeTop{})
}

// known returns what the combatant already has under a name, or else the name alone.
func (d description) known(name string, e env) pattern.Power {
	powers, _ := powersOf(e, d.id)
	if i := indexOfPower(powers, name); i >= 0 {
		return powers.Items[i]
	}
	return pattern.Named(name)
}

// set gives the combatant a power, in place of any of that name, and returns where the form has it.
func (d description) set(power pattern.Power, e env) (action, formPath) {
	powers, top := powersOf(e, d.id)
	i := indexOfPower(powers, power.Name())
	if i < 0 {
		i, powers.Items = len(powers.Items), append(powers.Items, nil)
	}
	powers.Items[i] = power
	return setField{d.id, powers}, formPath{top, i}
}

func givePower(e env) action {
	if e.fight.figure() == nil {
		return nil
	}
	return askPowerName(e, e.fight.selected)
}

func askPowerName(e env, id view.ID) action {
	who := e.fight.board.Combatants[e.fight.index(id)]
	in := newInput(e.t("pattern.give", view.Name(who.Name)), "", nil)
	in.accept = func(name string, e env) action {
		d := description{id: id}.through(in)
		return d.askPattern(d.known(name, e), e)
	}
	in.notes = func(e env) canvas.Line {
		if who.Card {
			return pane.Words(e.t("pattern.card", view.Name(who.Name)), canvas.Warn)
		}
		return pane.Words(e.t("pattern.give_note"), canvas.Dim)
	}
	return open{in}
}

// askPattern lists the library's power of that name if there is one, the patterns, the whole form, and the
// rest of the library. A power with no name can only be one of the library's.
func (d description) askPattern(power pattern.Power, e env) action {
	p := &picker{title: e.t("pattern.what_does", view.Text(power.Name())), typing: true, tall: true}
	d = d.through(p)
	var next []func(env) action
	add := func(it item, then func(env) action) { p.items, next = append(p.items, it), append(next, then) }
	addKept := func(name string) {
		add(item{label: pane.Words(name, canvas.Accent), detail: e.t("pattern.in_library")}, func(e env) action { return d.copyKept(name, power, e) })
	}
	_, isKept := e.library.Power(power.Name())
	if isKept {
		addKept(power.Name())
	}
	if power.Name() == "" {
		p.title = e.t("hint.library")
	} else {
		for _, each := range pattern.For(power) {
			it := item{label: pane.Words(e.lang.Say(each.Name()), canvas.Plain), detail: e.lang.Say(each.Start(power, e.lang).Effect()), alias: each.Key}
			add(it, func(e env) action { return d.askAnswers(e.lang.Say(each.Name()), each.Start(power, e.lang), true, e) })
		}
		it := item{label: pane.Words(e.t("pattern.whole_form"), canvas.Plain), detail: e.t("pattern.whole_form_note"), alias: "fields"}
		add(it, func(e env) action { return d.openForm(power, e) })
	}
	for _, name := range e.library.Names() {
		if name != power.Name() {
			addKept(name)
		}
	}
	if len(next) == 0 {
		return e.warn("pattern.no_powers")
	}
	p.choose = func(picked []int, e env) action { return next[picked[0]](e) }
	p.notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			lines = append(lines, pane.Words(p.items[i].detail, canvas.Plain))
		}
		return lines
	}
	return open{p.ready()}
}

func (d description) copyKept(name string, power pattern.Power, e env) action {
	written, ok := e.library.Power(name)
	if !ok {
		return failure{&view.Refusal{Message: view.Say("pattern.faulty", view.Text(name), view.Text(settings.Library(view.DX3)))}}
	}
	source, err := pattern.Parse(written)
	if err != nil {
		return failure{err}
	}
	if power.Name() == "" {
		power = d.known(name, e)
	}
	return d.askAnswers(e.t("pattern.in_library"), pattern.Copy(power, source), fold(power.Name()) != fold(name), e)
}

// askAnswers asks whatever the draft still needs, and then gives the power. With keep, the library gets it too,
// but loses none of its own unasked.
func (d description) askAnswers(title string, draft *pattern.Draft, keep bool, e env) action {
	finish := func(e env) action {
		power := draft.Power()
		set, _ := d.set(power, e)
		var told action = e.tell("pattern.given", view.Text(power.Name()))
		if keep && e.library.Has(power.Name()) {
			told = open{&confirmation{
				question: e.t("library.replace", view.Text(power.Name())), key: "y", label: "library.replace_hint", yes: keepPower{power},
			}}
		} else if keep {
			told = keepPower{power}
		}
		return sequence{set, d.close(), told}
	}
	if len(draft.Questions) == 0 {
		return finish(e)
	}
	dialog := newAnswers(draft.Power().Name()+" › "+title, draft, finish)
	d = d.through(dialog)
	return open{dialog}
}

func (d description) openForm(power pattern.Power, e env) action {
	set, path := d.set(power, e)
	if powers, _ := powersOf(e, d.id); indexOfPower(powers, power.Name()) >= 0 {
		set = nil
	}
	top := d.dialogs[len(d.dialogs)-1]
	return sequence{set, resume{top, func(e env) action {
		return sequence{d.close(), open{newFormLevel(form{e, d.id}, power.Name(), path)}}
	}}}
}
