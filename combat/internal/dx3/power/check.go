package power

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dice"
)

// A doubt is a field of a power that can have no effect where it stands (8.10).
type doubt struct {
	keys  []string
	holds func(p *Power, t *Traits) bool
	why   string // a catalogue key
}

var doubts = []doubt{
	{
		strings.Fields("cost hp_cost uses check then heal revive inflicts cover extra_turn overrides not_close cancels draws critical_die counter combine members despite amount harmless fixed_score fixed_damage raises keeps_target"),
		func(p *Power, _ *Traits) bool { return p.OnlyAt(AtConstant) }, "dx3.doubt.constant",
	},
	{strings.Fields("dice bonus critical critical_floor"), func(_ *Power, t *Traits) bool { return t.Final.Critical > 0 && t.Grants == nil }, "dx3.doubt.final"},
	{[]string{"inflicts_on"}, func(p *Power, t *Traits) bool { return len(t.Inflicts) == 0 && len(p.Bands) == 0 }, "dx3.doubt.nothing_inflicted"},
	{
		strings.Fields("heal revive"),
		func(p *Power, t *Traits) bool {
			return p.OnlyAt(AtMajor) && !t.Attack.IsZero() && t.Target.Kind != AimSelf
		}, "dx3.doubt.attack",
	},
	{strings.Fields("heal revive inflicts extra_turn"), func(p *Power, t *Traits) bool { return p.OnlyAt(AtReaction) && !t.Counter }, "dx3.doubt.reaction"},
	{strings.Fields("guard reduce"), func(p *Power, _ *Traits) bool { return p.OnlyAt(AtMajor) }, "dx3.doubt.defence"},
	{strings.Fields("reduce cover"), func(p *Power, _ *Traits) bool { return p.outsideAttacks() }, "dx3.doubt.defence"},
	{strings.Fields("check inflicts_on harmless fixed_score fixed_damage"), func(p *Power, _ *Traits) bool { return p.outsideAttacks() }, "dx3.doubt.no_attack"},
	{
		strings.Fields("cancels draws critical_die"),
		func(p *Power, _ *Traits) bool { return p.OnlyAt(AtSetup, AtInitiative, AtMinor, AtMajor, AtCleanup) }, "dx3.doubt.not_auto",
	},
	{strings.Fields("attack ignore_armor fixed_damage"), func(_ *Power, t *Traits) bool { return t.Harmless }, "dx3.doubt.harmless"},
	{strings.Fields("check dice critical critical_floor bonus"), func(_ *Power, t *Traits) bool { return !t.FixedScore.IsZero() }, "dx3.doubt.fixed"},
	{[]string{"attack"}, func(_ *Power, t *Traits) bool { return !t.FixedDamage.IsZero() }, "dx3.doubt.fixed"},
	{[]string{"amount"}, func(p *Power, _ *Traits) bool { return !p.readsAmount() && !p.summons() }, "dx3.doubt.no_x"},
	{[]string{"counter", "brace"}, func(p *Power, _ *Traits) bool { return len(p.Timing) > 0 && !slices.Contains(p.Timing, AtReaction) }, "dx3.doubt.not_reaction"},
}

// A doubter warns of the fields of one power.
type doubter struct {
	*schema.Reader
	power *Power
}

// warn reports a key of a block, if the block states it.
func (d doubter) warn(when bool, block *doc.Node, key, why string) {
	if !when || block == nil {
		return
	}
	if n := block.Get(key); !n.IsEmpty() && !words.Means(n.Text, "false", "0") {
		d.Warn(n, view.Say("dx3.doubt", view.Text(d.power.Name), view.Text(key), view.Say(why)))
	}
}

// Doubt warns of each field of the power that can have no effect. Node is what the power was read from.
func (p *Power) Doubt(r *schema.Reader, node *doc.Node) {
	d := doubter{r, p}
	d.traits(&p.Traits, node)
	for _, stated := range cmp.Or(node.Get("bands"), doc.NewMap()).Items {
		from, _ := words.Number(stated.Key)
		d.traits(p.At(from), stated)
	}
}

func (d doubter) traits(t *Traits, node *doc.Node) {
	for _, row := range doubts {
		holds := row.holds(d.power, t)
		for _, key := range row.keys {
			d.warn(holds, node, key, row.why)
		}
	}
	bonus, _ := t.Bonus.With(TypicalValues)
	d.warn(d.power.OnlyAt(AtConstant) && bonus.Count > 0, node, "bonus", "dx3.doubt.constant_dice")
	d.warn(d.power.outsideAttacks(), node.Get("requires"), "attack", "dx3.doubt.no_attack")
	for _, key := range strings.Fields("target with attack") {
		d.warn(d.power.OnlyAt(AtConstant), node.Get("requires"), key, "dx3.doubt.constant")
	}
	d.grants(t.Grants, node)
	if list := schema.Items(node.Get("then")); !d.power.OnlyAt(AtConstant) {
		for i, stated := range list[:min(len(list), len(t.Then))] {
			d.outcome(&t.Then[i], t, stated)
		}
	}
}

func (d doubter) outcome(o *Outcome, t *Traits, node *doc.Node) {
	alone := d.power.outsideAttacks()
	d.warn(alone && o.NeedsHit(), node, "when", "dx3.doubt.no_attack")
	d.warn(alone && o.Who == ToAttacker, node, "who", "dx3.doubt.no_attack")
	d.warn(alone && o.IfGuarded, node, "if", "dx3.doubt.no_attack")
	d.warn(o.When != OnHit || o.Recipient() != ToTarget, node, "damage", "dx3.doubt.damage")
	d.warn(alone && o.Given != nil, node.Get("if"), "attack", "dx3.doubt.no_attack")
	d.warn(!o.Moves(), node, "unhindered", "dx3.doubt.no_move")
	idle := o.Choose.limitsGrant() && o.Grants == nil || o.Choose == ChooseStatus && len(o.Cures) == 0
	d.warn(idle || o.Moment() != OnUse, node, "choose", "dx3.doubt.choice")
	d.warn(o.Choose == "", node, "up_to", "dx3.doubt.choice")
	d.warn(o.Choose == "", node, "for_good", "dx3.doubt.choice")
	d.grants(o.Grants, node)
	for _, stated := range node.Items {
		early := o.Moment() == OnUse || alone || stated.Key == "damage"
		d.warn(early && (fieldReads(stated, "dealt") || fieldReads(stated, "prevented")), node, stated.Key, "dx3.doubt.early")
		d.warn(!early && fieldReads(stated, "prevented") && t.Reduce.IsZero() && len(d.power.Combine) == 0, node, stated.Key, "dx3.doubt.no_reduce")
	}
	if made := o.Creates; made != nil {
		for _, key := range strings.Fields("skill accuracy attack guard range not_close inflicts inflicts_on hp_cost lose") {
			d.warn(!made.Armor.IsZero(), node.Get("creates"), key, "dx3.doubt.armor")
		}
		d.warn(made.Armor.IsZero(), node.Get("creates"), "dodge", "dx3.doubt.weapon")
		d.duration(made.duration, node.Get("creates"))
	}
	if !slices.ContainsFunc(node.Items, func(n *doc.Node) bool { return !slices.Contains([]string{"when", "who", "if"}, n.Key) }) {
		d.Warn(node, view.Say("dx3.doubt", view.Text(d.power.Name), view.Text("then"), view.Say("dx3.doubt.empty")))
	}
}

// fieldReads reports whether any formula in a field reads a name. A summoned combatant's powers read their own.
func fieldReads(field *doc.Node, name string) bool {
	if slices.Contains([]string{"name", "note", "powers"}, field.Key) {
		return false
	}
	formula, _ := dice.ParseFormula(field.Text) // Text that is not a formula reads no name.
	return formula.Reads(name) || slices.ContainsFunc(field.Items, func(item *doc.Node) bool { return fieldReads(item, name) })
}

func (d doubter) duration(lasts duration, block *doc.Node) {
	d.warn(lasts.Rounds > 0 && lasts.Or == "" && lasts.Until != core.UntilRound && lasts.Until != core.UntilDown, block, "until", "dx3.doubt.two_durations")
}

// grants looks at the grants field of a power or an outcome.
func (d doubter) grants(g *Grants, owner *doc.Node) {
	if g == nil {
		return
	}
	node, constant := owner.Get("grants"), d.power.OnlyAt(AtConstant)
	d.warn(len(g.Mods) == 0 && len(g.Statuses()) == 0 && len(g.Flags()) == 0, owner, "grants", "dx3.doubt.empty")
	d.duration(g.duration, node)
	for _, stat := range []core.ModStat{ModInitiative, ModMove, ModMaxHP, ModRegain} {
		d.warn(len(g.Only) > 0, node, string(stat), "dx3.doubt.unfiltered")
	}
	for _, key := range strings.Fields("flying stealth until for shake while") {
		d.warn(constant, node, key, "dx3.doubt.constant")
	}
	for _, stat := range ModStats {
		pool, _ := g.Mods[stat].At(3)
		d.warn(constant && pool.Count > 0, node, string(stat), "dx3.doubt.constant_dice")
	}
}

// mostBonusLevels is the most that erosion adds to a level, on any table.
const mostBonusLevels = 4

// FormulaFault tries each of a power's numbers at every level that erosion can raise it to.
func (p *Power) FormulaFault() view.Message {
	var formulas []dice.Formula
	for _, limit := range p.Limits {
		formulas = append(formulas, limit.Count)
	}
	for t := range p.AllTraits {
		formulas = append(formulas, t.formulas()...)
	}
	if i := slices.IndexFunc(formulas, readsResult); i >= 0 {
		return view.Say("dx3.file.outcome_only", view.Text(formulas[i].String()))
	}
	if p.readsAmount() && !p.TakesAmount() {
		return view.Say("dx3.file.no_amount")
	}
	for _, formula := range p.allFormulas() {
		for bonus := 0; bonus <= mostBonusLevels && !formula.IsZero(); bonus++ {
			trial := TypicalValues
			trial.Level = schema.Or(p.Level, 1) + bonus
			if _, err := formula.With(trial); err != nil && !readsUser(formula) {
				return schema.DiceFault(err)
			}
		}
	}
	return view.Message{}
}

// readsUser reports whether a formula can only be judged when the power is used.
func readsUser(formula dice.Formula) bool {
	return slices.ContainsFunc(strings.Fields("body sense mind social hp max_hp erosion dealt prevented weapon_attack x cured"), formula.Reads)
}
