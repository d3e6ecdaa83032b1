package fight

import (
	"maps"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A choice is what the user of a combo is to name before its outcomes come (8.19).
type choice struct {
	*power.Declared
	options []view.Choice
	most    int
}

// choiceOf returns the choice that the combo leaves to u when it is used on these targets. It is nil if there is none.
func (f fight) choiceOf(u unit, k *combo, targets []view.ID) *choice {
	i := slices.IndexFunc(k.Then, func(d power.Declared) bool { return d.Choose != "" && d.Moment() == power.OnUse })
	if i < 0 {
		return nil
	}
	ch := &choice{Declared: &k.Then[i], most: 1}
	if !ch.UpTo.IsZero() {
		ch.most = max(1, (&power.Evaluator{Values: ch.Values}).Number(ch.UpTo))
	}
	for _, id := range f.recipients(&ch.Outcome, u, targets) {
		f.addOptions(ch, k, f.who(id))
	}
	if made := slices.IndexFunc(ch.options, func(o view.Choice) bool { return o.Value == u.Chosen[ch.Power] }); ch.ForGood && made >= 0 {
		ch.options = ch.options[made : made+1]
	}
	return ch
}

// addOptions adds what can be chosen for one recipient.
func (f fight) addOptions(ch *choice, k *combo, to unit) {
	add := func(value string, label view.Message) {
		if !slices.Contains(ch.values(), value) {
			ch.options = append(ch.options, view.Choice{Value: value, Label: label})
		}
	}
	switch ch.Choose {
	case power.ChooseWeapon:
		for _, name := range append(to.weaponNames(), bareHands.Name) {
			add(name, power.SayItem(name))
		}
	case power.ChooseSkill:
		for _, skill := range power.Skills {
			add(string(skill), saySkill(skill))
		}
	case power.ChooseStat:
		for _, stat := range power.Stats {
			add(string(stat), view.Term("skill", stat))
		}
	case power.ChoosePower:
		for _, name := range to.withSpentUses() {
			if !slices.Contains(k.used(), to.power(name)) {
				add(name, view.Text(name))
			}
		}
	case power.ChooseStatus:
		for _, status := range to.Statuses {
			if ch.Lifts(status) {
				add(string(status.Name), f.SayStatus(status))
			}
		}
	case power.ChooseTarget:
		if a := f.flow().Attack; a != nil && a.By == to.id {
			for _, t := range a.Targets {
				add(f.who(t.ID).Name, f.who(t.ID).Said())
			}
		}
	}
}

func (ch *choice) values() (values []string) {
	for _, option := range ch.options {
		values = append(values, option.Value)
	}
	return values
}

// isOpen reports whether there are more options than can be taken.
func (ch *choice) isOpen() bool { return ch != nil && len(ch.options) > ch.most }

// read takes "choosing NAMES", which may be left out if all the options can be taken.
func (ch *choice) read(c *core.Call, k *combo) (chosen []string) {
	values := ch.values()
	switch {
	case len(values) == 0 && ch.Choose != power.ChooseStatus:
		c.Fail("dx3.choose.none", k.said(), ch.Choose.Said())
	case c.Keyword("choosing"):
	case ch.isOpen():
		c.Fail("dx3.choose.missing", k.said(), view.Text(grammar.Quote(values[0])))
	default:
		return values
	}
	for more := true; more; more = c.Punct(",") {
		name := values[c.Name(ch.Choose.Said(), values)]
		if slices.Contains(chosen, name) {
			c.Fail("name.twice", view.Text(name))
		}
		chosen = append(chosen, name)
	}
	c.Require(len(chosen) <= ch.most, "8.19", "dx3.choose.most", k.said(), view.Number(ch.most))
	return chosen
}

// readChoice reads the combo's choice, if it has one. The effect writes what was chosen into its outcomes.
func (f fight) readChoice(c *core.Call, u unit, k *combo, targets []view.ID) core.Effect {
	ch := f.choiceOf(u, k, targets)
	if ch == nil {
		return func() {}
	}
	chosen, asked := ch.read(c, k), *ch.Declared
	if asked.Choose == power.ChooseTarget {
		f.requireUnanswered(c, f.pending(c))
	}
	return func() {
		if len(chosen) > 0 && asked.ForGood {
			kept := map[string]string{}
			maps.Copy(kept, u.Chosen)
			kept[asked.Power] = chosen[0]
			f.edit(u.id).Chosen = kept
		}
		if asked.Choose == power.ChooseTarget {
			f.narrow(chosen)
		}
		k.Then = slices.Clone(k.Then)
		for i := range k.Then {
			if d := &k.Then[i]; d.Choose == asked.Choose {
				d.Outcome = d.WithChosen(chosen)
			}
		}
	}
}

// narrow leaves the pending attack only the targets of these names.
func (f fight) narrow(names []string) {
	a := f.editFlow().Attack
	a.Targets = slices.DeleteFunc(a.Targets, func(t target) bool {
		return !slices.ContainsFunc(names, func(name string) bool { return words.Same(name, f.who(t.ID).Name) })
	})
	a.Covers, a.Wide = nil, false
	f.Log("dx3.log.narrowed", f.who(a.By).Said())
}

// guideChoice asks for the combo's choice if it is open, and returns the end of the command.
func (f fight) guideChoice(g *core.Guide, u unit, k *combo, aimed string) string {
	targets := f.where(func(other unit) bool {
		return slices.Contains(strings.Split(aimed, ", "), grammar.Quote(other.Name)) || aimed == "" && other.id == u.id
	})
	ch := f.choiceOf(u, k, targets)
	if !ch.isOpen() {
		return ""
	}
	title, options := view.Say("dx3.ask.choose", k.said(), ch.Choose.Said(), view.Number(ch.most)), func() []view.Choice { return ch.options }
	if ch.most == 1 {
		return " choosing " + grammar.Quote(g.Pick(title, options))
	}
	return " choosing " + grammar.QuoteAll(g.PickMany(title, options), ", ")
}
