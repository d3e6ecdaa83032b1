package fight

import (
	"cmp"
	"iter"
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
	holds func(p *power, t *traits) bool
	why   string // a catalogue key
}

// onlyAt reports whether the power has timings, and all of them are among these.
func (p *power) onlyAt(among ...timing) bool {
	return len(p.Timing) > 0 && !slices.ContainsFunc(p.Timing, func(t timing) bool { return !slices.Contains(among, t) })
}

// outsideAttacks reports whether the power can never be used in or as an attack.
func (p *power) outsideAttacks() bool { return p.onlyAt(atSetup, atInitiative, atMinor, atCleanup) }

var doubts = []doubt{
	{
		strings.Fields("cost hp_cost uses check then heal revive inflicts cover extra_turn overrides not_close cancels draws critical_die counter combine members"),
		func(p *power, _ *traits) bool { return p.onlyAt(atConstant) }, "dx3.doubt.constant",
	},
	{strings.Fields("dice bonus critical critical_floor"), func(_ *power, t *traits) bool { return t.Final.Critical > 0 && t.Grants == nil }, "dx3.doubt.final"},
	{[]string{"inflicts_on"}, func(p *power, t *traits) bool { return len(t.Inflicts) == 0 && len(p.Bands) == 0 }, "dx3.doubt.nothing_inflicted"},
	{
		strings.Fields("heal revive"),
		func(p *power, t *traits) bool {
			return p.onlyAt(atMajor) && !t.Attack.IsZero() && t.Target.Kind != aimSelf
		}, "dx3.doubt.attack",
	},
	{strings.Fields("heal revive inflicts extra_turn"), func(p *power, t *traits) bool { return p.onlyAt(atReaction) && !t.Counter }, "dx3.doubt.reaction"},
	{strings.Fields("guard reduce"), func(p *power, _ *traits) bool { return p.onlyAt(atMajor) }, "dx3.doubt.defence"},
	{strings.Fields("reduce cover"), func(p *power, _ *traits) bool { return p.outsideAttacks() }, "dx3.doubt.defence"},
	{strings.Fields("check inflicts_on"), func(p *power, _ *traits) bool { return p.outsideAttacks() }, "dx3.doubt.no_attack"},
	{
		strings.Fields("cancels draws critical_die"),
		func(p *power, _ *traits) bool { return p.onlyAt(atSetup, atInitiative, atMinor, atMajor, atCleanup) }, "dx3.doubt.not_auto",
	},
	{[]string{"counter"}, func(p *power, _ *traits) bool { return len(p.Timing) > 0 && !slices.Contains(p.Timing, atReaction) }, "dx3.doubt.not_reaction"},
}

// eachPower yields u's powers, each with its part of the stat block that they were just read from.
func eachPower(block *doc.Node, u unit) iter.Seq2[*power, *doc.Node] {
	return func(yield func(*power, *doc.Node) bool) {
		list := block.Get("powers")
		if list.IsEmpty() {
			return
		}
		for i, node := range schema.Items(list) {
			if i >= len(u.Powers) || !yield(&u.Powers[i], node) {
				return
			}
		}
	}
}

// A doubter warns of the fields of one power.
type doubter struct {
	*schema.Reader
	power *power
}

// warn reports a key of a block, if the block states it.
func (d doubter) warn(when bool, block *doc.Node, key, why string) {
	if !when || block == nil {
		return
	}
	n := block.Get(key)
	if _, off := words.Match(cmp.Or(n, doc.Text("")).Text, []string{"false", "0"}); !n.IsEmpty() && !off {
		d.Warn(n, view.Say("dx3.doubt", view.Text(d.power.Name), view.Text(key), view.Say(why)))
	}
}

func doubtPowers(r *schema.Reader, block *doc.Node, u unit) {
	for p, node := range eachPower(block, u) {
		d := doubter{r, p}
		d.traits(&p.traits, node)
		for _, stated := range cmp.Or(node.Get("bands"), doc.NewMap()).Items {
			from, _ := words.Number(stated.Key)
			d.traits(p.at(from), stated)
		}
	}
}

func (d doubter) traits(t *traits, node *doc.Node) {
	for _, row := range doubts {
		holds := row.holds(d.power, t)
		for _, key := range row.keys {
			d.warn(holds, node, key, row.why)
		}
	}
	d.grants(t.Grants, node)
	if list := node.Get("then"); !list.IsEmpty() && !d.power.onlyAt(atConstant) {
		for i, stated := range schema.Items(list)[:min(len(schema.Items(list)), len(t.Then))] {
			d.outcome(&t.Then[i], t, stated)
		}
	}
}

func (d doubter) outcome(o *outcome, t *traits, node *doc.Node) {
	alone := d.power.outsideAttacks()
	d.warn(alone && o.needsHit(), node, "when", "dx3.doubt.no_attack")
	d.warn(alone && o.Who == toAttacker, node, "who", "dx3.doubt.no_attack")
	d.warn(alone && o.IfGuarded, node, "if", "dx3.doubt.no_attack")
	d.warn(o.When != onHit || o.who() != toTarget, node, "damage", "dx3.doubt.damage")
	d.warn(!o.moves(), node, "unhindered", "dx3.doubt.no_move")
	d.grants(o.Grants, node)
	for _, stated := range node.Items {
		early := o.when() == onUse || alone || stated.Key == "damage"
		d.warn(early && (fieldReads(stated, "dealt") || fieldReads(stated, "prevented")), node, stated.Key, "dx3.doubt.early")
		d.warn(!early && fieldReads(stated, "prevented") && t.Reduce.IsZero() && len(d.power.Combine) == 0, node, stated.Key, "dx3.doubt.no_reduce")
	}
	if made := o.Creates; made != nil {
		for _, key := range strings.Fields("skill accuracy attack guard range not_close") {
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
	formula, _ := dice.ParseFormula(field.Text) // what is no formula reads nothing
	return formula.Reads(name) || slices.ContainsFunc(field.Items, func(item *doc.Node) bool { return fieldReads(item, name) })
}

func (d doubter) duration(lasts duration, block *doc.Node) {
	d.warn(lasts.Rounds > 0 && lasts.Until != core.UntilRound, block, "until", "dx3.doubt.two_durations")
}

// grants looks at the grants field of a power or an outcome.
func (d doubter) grants(g *grants, owner *doc.Node) {
	if g == nil {
		return
	}
	node, constant := owner.Get("grants"), d.power.onlyAt(atConstant)
	d.warn(len(g.Mods) == 0 && len(g.statuses()) == 0 && len(g.stats()) == 0, owner, "grants", "dx3.doubt.empty")
	d.duration(g.duration, node)
	for _, stat := range []core.ModStat{modInitiative, modMove, modMaxHP, modRegain} {
		d.warn(len(g.Only) > 0, node, string(stat), "dx3.doubt.unfiltered")
	}
	for _, key := range strings.Fields("flying stealth until for") {
		d.warn(constant, node, key, "dx3.doubt.constant")
	}
	for _, stat := range modStats {
		pool, _ := g.Mods[stat].At(3)
		d.warn(constant && pool.Count > 0, node, string(stat), "dx3.doubt.constant_dice")
	}
}

// Doubt warns of a filter's word that is no action, skill or stat, and the tag of no power in the fight (8.4).
func (g *game) Doubt(r *schema.Reader, s *core.State, block *doc.Node, u core.Unit) {
	var known []string
	var visit func(n *doc.Node)
	visit = func(n *doc.Node) {
		for _, item := range n.Items {
			visit(item)
		}
		if n.Key != "only" || n.IsEmpty() {
			return
		}
		if known == nil {
			known = unitOf(u).withTags(g.FilterWords(s))
		}
		for _, typed := range schema.Items(n) {
			if word := filterWord(typed.Text); strings.HasPrefix(word, core.TagMark) && !slices.Contains(known, word) {
				r.Warn(typed, view.Say("doc.unknown_filter", view.Text(typed.Text)))
			}
		}
	}
	visit(block)
}
