package power

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// Facts gathers short phrases into one line.
type Facts []view.Message

// Add appends a fact, if it holds.
func (fs *Facts) Add(when bool, key string, args ...view.Message) {
	if when {
		*fs = append(*fs, view.Say(key, args...))
	}
}

// Pool appends a fact about a sum, unless the sum is nothing.
func (fs *Facts) Pool(key string, p dice.Pool) {
	fs.Add(IsSome(p), key, view.Text(p.String()))
}

// Say words either the abilities that ride on an attack, or the others.
func (k *Totals) Say(riders bool) (line Facts) {
	for i := range abilities {
		if a := &abilities[i]; a.say != nil && a.rides == riders {
			a.say(&line, k)
		}
	}
	return line
}

func sayCritical(line *Facts, k *Totals) {
	if k.Critical.Base == 0 && k.Critical.Change > 0 { // A penalty is meant for someone else, whose critical value is unknown.
		line.Add(true, "label.mod", view.Term("mod", core.Critical), view.Number(k.Critical.Change))
		return
	}
	line.Add(k.Critical.Value() != UsualCritical, "label.ranked", view.Term("mod", core.Critical), view.Number(k.Critical.Value()))
}

func sayBonus(line *Facts, k *Totals) {
	if k.BonusDice > 0 {
		line.Pool("dx3.detail.bonus", dice.D10(k.BonusDice, k.Bonus))
	} else if k.Bonus != 0 {
		*line = append(*line, core.Mod{Stat: ModScore, Amount: k.Bonus}.Said())
	}
}

func sayReduce(line *Facts, k *Totals) {
	if k.Reduce.Bonus >= view.Unbounded {
		line.Add(true, "label.all_damage")
	} else {
		line.Pool("dx3.detail.reduce", k.Reduce)
	}
}

func sayAgainst(line *Facts, k *Totals) {
	for _, m := range k.Against.Mods() {
		line.Add(true, "dx3.detail.against", m.Said())
	}
}

func sayCover(line *Facts, k *Totals) { line.Add(k.Cover == CoverFree, "dx3.choice.free_cover") }

// sayOutcomes words what follows from a combo. A shorthand field, or an outcome that comes to the
// target at once, is only its operations.
func sayOutcomes(line *Facts, k *Totals) {
	for _, d := range k.Then {
		if d.Shorthand || d.Moment() == OnUse && d.Recipient() == ToTarget && !d.IsConditional() {
			*line = append(*line, d.operations()...)
		} else if len(d.operations()) > 0 {
			*line = append(*line, d.Said())
		}
	}
}

// Said words an outcome with its moment, condition and recipient.
func (d *Declared) Said() view.Message {
	var lead Facts
	if d.Moment() != OnUse {
		lead = append(lead, view.Term("when", d.When))
	}
	lead.Add(d.IfGuarded, "dx3.then.if_guarded")
	if d.If != nil {
		lead.Add(true, "dx3.then.if", d.If.named().Said())
	}
	for condition := range d.Given.All {
		lead.Add(true, "dx3.then.if", condition.Said())
	}
	if d.Recipient() != ToTarget {
		lead = append(lead, view.Term("who", d.Who))
	}
	if len(lead) == 0 {
		return view.List(d.operations()...)
	}
	return view.Say("dx3.then", view.List(lead...), view.List(d.operations()...))
}

func (d *Declared) operations() (line Facts) {
	eval := Evaluator{Values: d.Values}
	amount := func(key string, formula dice.Formula) {
		text := eval.Sum(formula).String()
		if readsResult(formula) {
			line.Add(true, key, sayUnknown(formula))
		} else {
			line.Add(!formula.IsZero(), key, view.Text(text))
		}
	}
	line.Add(d.Choose != "", "dx3.then.choose", d.Choose.Said(), view.Number(max(1, eval.Number(d.UpTo))))
	amount("dx3.then.damage", d.Damage)
	if said, ok := view.SayUnbounded("lose", d.Lose.String()); ok {
		line = append(line, said)
	} else {
		amount("dx3.then.lose", d.Lose)
	}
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
			line = append(line, i.Status(&eval).Said())
		}
	}
	if d.Grants != nil {
		for _, m := range d.granted() {
			line = append(line, m.Said())
		}
		for _, status := range d.Grants.Statuses() {
			line = append(line, status.Said())
		}
	}
	line.Add(d.Acted, "field.acted")
	line.Add(d.Readies, "field.readies")
	line.Add(d.SpareMinor, "field.spare_minor")
	line.Add(d.ExtraTurn, "verb.extra")
	line.Add(d.Destroys == WeaponKind, "dx3.then.destroys_weapon")
	line.Add(d.Destroys == ArmorKind, "dx3.then.destroys_armor")
	if made := d.Creates; made != nil && made.Armor.IsZero() {
		line.Add(true, "dx3.then.creates", SayItem(made.Name), view.Say("dx3.detail.attack", view.Number(eval.Number(made.Attack))))
		line = append(line, made.sayRules(d.Values)...)
	} else if made != nil {
		line.Add(true, "dx3.then.creates", SayItem(made.Name), view.Say("dx3.detail.armor", view.Number(eval.Number(made.Armor))))
	}
	line.Add(d.Move.Kind == CombatStride, "field.move")
	line.Add(d.Move.Kind == FullStride, "field.dash")
	if said, ok := view.SayUnbounded("move", d.Move.Metres.String()); ok {
		line = append(line, said)
	} else {
		line.Add(!d.Move.Metres.IsZero(), "dx3.then.moves", view.Number(eval.Number(d.Move.Metres)))
	}
	line.Add(d.Pulls, "field.pulls")
	line.Add(d.Leaves, "field.leaves")
	line.Add(d.Blockade, "field.blockade")
	line.Add(len(d.Restores) > 0, "dx3.then.restores", view.Texts(d.Restores))
	if slices.Contains(d.Ends, EveryPower) {
		line.Add(true, "dx3.then.ends_all")
	} else {
		line.Add(len(d.Ends) > 0, "dx3.then.ends", view.Texts(d.Ends))
	}
	line.Add(d.Unhindered, "field.unhindered")
	if d.Summons != "" {
		line.Add(true, "dx3.then.summons", view.Text(cmp.Or(SummonedBlock(d.Summons).Get("name"), doc.Text("?")).Text))
	}
	return line
}

// sayRules words what each use of a made weapon costs and does.
func (c *Creation) sayRules(values Values) (line Facts) {
	var rules Facts
	rules.Pool("dx3.detail.hp_cost", (&Evaluator{Values: values}).Sum(c.HPCost))
	for _, o := range c.Outcomes() {
		rules = append(rules, (&Declared{Outcome: o, Values: values}).Said())
	}
	line.Add(len(rules) > 0, "dx3.then.with_it", view.List(rules...))
	return line
}

// readsResult reports whether a formula reads something that is known only when an outcome comes.
func readsResult(formula dice.Formula) bool {
	return formula.Reads("dealt") || formula.Reads("prevented") || formula.Reads("cured")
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

func (i Infliction) sayCure() view.Message {
	if i.Name == AllBad && i.Marker {
		return view.Say("dx3.then.cures_all")
	}
	return view.Say("choice.lift", i.named().Said())
}
