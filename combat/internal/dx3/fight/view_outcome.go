package fight

import (
	"cmp"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// sayOutcomes words what follows from a combo. A shorthand field, or an outcome that comes to the
// target at once, is only its operations.
func sayOutcomes(line *facts, k *totals) {
	for _, d := range k.then {
		if d.shorthand || d.when() == onUse && d.who() == toTarget && !d.IfGuarded && d.If == nil {
			*line = append(*line, d.operations()...)
		} else if len(d.operations()) > 0 {
			*line = append(*line, d.said())
		}
	}
}

// said words an outcome with its moment, condition and recipient.
func (d *due) said() view.Message {
	var lead facts
	if d.when() != onUse {
		lead = append(lead, view.Term("when", d.When))
	}
	lead.add(d.IfGuarded, "dx3.then.if_guarded")
	if d.If != nil {
		lead.add(true, "dx3.then.if", core.Status{Name: d.If.Name, Marker: d.If.Marker}.Said())
	}
	if d.who() != toTarget {
		lead = append(lead, view.Term("who", d.Who))
	}
	if len(lead) == 0 {
		return view.List(d.operations()...)
	}
	return view.Say("dx3.then", view.List(lead...), view.List(d.operations()...))
}

func (d *due) operations() (line facts) {
	eval := evaluator{values: d.Values}
	amount := func(key string, formula dice.Formula) {
		text := eval.sum(formula).String()
		if formula.Reads("dealt") || formula.Reads("prevented") {
			line.add(true, key, sayUnknown(formula))
		} else {
			line.add(!formula.IsZero(), key, view.Text(text))
		}
	}
	amount("dx3.then.damage", d.Damage)
	amount("dx3.then.lose", d.Lose)
	amount("dx3.detail.heal", d.Heal)
	amount("dx3.detail.revive", d.Revive)
	amount("dx3.then.erode", d.Erode)
	for _, i := range d.Cures {
		line = append(line, i.sayCure())
	}
	for _, i := range d.Inflicts {
		if i.Cure {
			line = append(line, i.sayCure())
		} else {
			line = append(line, i.status(&eval).Said())
		}
	}
	if d.Grants != nil {
		for _, m := range d.Grants.mods(func(formula dice.Formula) int { return int(mean(eval.sum(formula))) }) {
			line = append(line, m.Said())
		}
		for _, status := range d.Grants.statuses() {
			line = append(line, status.Said())
		}
	}
	line.add(d.Acted, "field.acted")
	line.add(d.ExtraTurn, "verb.extra")
	line.add(d.Destroys == weaponKind, "dx3.then.destroys_weapon")
	line.add(d.Destroys == armorKind, "dx3.then.destroys_armor")
	if made := d.Creates; made != nil && made.Armor.IsZero() {
		line.add(true, "dx3.then.creates", sayItem(made.Name), view.Say("dx3.detail.attack", view.Number(eval.number(made.Attack))))
	} else if made != nil {
		line.add(true, "dx3.then.creates", sayItem(made.Name), view.Say("dx3.detail.armor", view.Number(eval.number(made.Armor))))
	}
	line.add(d.Move.Kind == combatStride, "field.move")
	line.add(d.Move.Kind == fullStride, "field.dash")
	line.add(!d.Move.Metres.IsZero(), "dx3.then.moves", view.Number(eval.number(d.Move.Metres)))
	line.add(d.Unhindered, "field.unhindered")
	if d.Summons != "" {
		line.add(true, "dx3.then.summons", view.Text(cmp.Or(summonedBlock(d.Summons).Get("name"), doc.Text("?")).Text))
	}
	return line
}

// sayUnknown words a formula that reads what an attack has yet to do.
func sayUnknown(formula dice.Formula) view.Message {
	switch strings.ReplaceAll(words.Fold(formula.String()), " ", "") {
	case "dealt":
		return view.Say("dx3.then.dealt")
	case "dealt/2":
		return view.Say("dx3.then.half_dealt")
	case "prevented":
		return view.Say("dx3.then.prevented")
	}
	return view.Text(formula.String())
}

func (i infliction) sayCure() view.Message {
	if i.Name == allBad && i.Marker {
		return view.Say("dx3.then.cures_all")
	}
	return view.Say("choice.lift", core.Status{Name: i.Name, Marker: i.Marker}.Said())
}
