package fight

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/dx3"
)

// barred returns why u cannot use a power now, if it cannot.
func (f fight) barred(u unit, p *power.Power) *view.Refusal {
	k := f.combine(u, []string{p.Name})
	when, now := f.moment(u, k)
	a := f.flow().Attack
	switch {
	case k.broken != nil:
		return k.broken
	case !now:
		return core.Broken("7.1", "dx3.combo.timing", k.said(), k.timings.Said())
	case when == power.AtAuto && k.stifledBy(u):
		return core.Broken("5.1", "dx3.combo.pressure", u.Said())
	case !k.suitsState(u):
		return core.Broken("5.8", "dx3.not_up", u.Said(), view.Term("state", u.State))
	case when == power.AtAuto && a == nil && (k.shields() || k.Cover != "" || k.Cancels || k.Draws || k.needsAttack()):
		return core.Broken("7.4", "dx3.attack.none")
	case k.Draws && a != nil && f.beyondDrawing(u, k, a) != nil:
		return f.beyondDrawing(u, k, a)
	case k.CriticalDie && f.lastScorer() == 0:
		return core.Broken("8.7", "dx3.check.none")
	case k.revives() && len(f.beneficiaries(u, k)) == 0, a != nil && when == power.AtAuto && !k.Draws && (k.shields() || k.Cover != "") && len(f.beneficiaries(u, k)) == 0:
		return core.Broken("7.4", "dx3.use.no_need")
	}
	return f.unmetByAll(u, k)
}

// unmetByAll returns a condition on the target, if nobody whom the combo could be aimed at meets its conditions.
func (f fight) unmetByAll(u unit, k *combo) (refusal *view.Refusal) {
	if len(k.Requires) == 0 {
		return nil
	}
	for other := range f.all {
		aimable := other.id == u.id && !k.isAttack() || other.id != u.id && other.Alive() && k.Aim != power.AimSelf
		if !aimable {
			continue
		}
		if refusal = f.unmetBy(u, k, other.id); refusal == nil {
			break
		}
	}
	return refusal
}

// sayMeans writes a combo's items as a command does, and asks for its amount if it takes one (8.14).
func (f fight) sayMeans(g *core.Guide, u unit, names []string) string {
	means := grammar.QuoteAll(names, "+")
	if k := f.combine(u, names); k.Chooses {
		means += " amount " + g.Number(view.Say("dx3.ask.amount", k.said(), view.Number(k.MostAmount)), "1")
	}
	return means
}

// usable lists the powers that u can use now.
func (f fight) usable(u unit) (names []string) {
	for i := range u.Powers {
		if f.barred(u, &u.Powers[i]) == nil {
			names = append(names, u.Powers[i].Name)
		}
	}
	return names
}

// pickPower asks whose power is to be used. The list opens on the powers that the hint names, and
// returns one of those by name; its other rows lead to someone's own list, where powers can be combined.
func (f fight) pickPower(g *core.Guide) (user unit, name string) {
	chosen, offers := unitOf(g.Selected()), f.offers()
	_, awaited := f.Game.Awaited(&f.State)
	able := f.where(func(u unit) bool { return len(f.usable(u)) > 0 || u.id == chosen.id && u.IsCard() })
	switch {
	case f.Seat() != 0:
		return chosen, ""
	case len(offers) > 0:
	case len(able) == 0 || slices.Contains(able, chosen.id) || chosen.id != awaited && len(chosen.Powers) > 0:
		return chosen, ""
	case len(able) == 1:
		return f.who(able[0]), ""
	}
	slices.SortStableFunc(able, func(a, b view.ID) int {
		return cmp.Or(core.OneIf(a != chosen.id)-core.OneIf(b != chosen.id), f.initiative(f.who(b))-f.initiative(f.who(a)))
	})
	var choices []view.Choice
	for _, o := range offers {
		choices = append(choices, view.Choice{Value: o.user.Name + "\n" + o.power.Name, Label: o.said(), Detail: f.sayPower(o.user, o.power)})
	}
	for _, id := range able {
		u := f.who(id)
		names := f.usable(u)
		if len(names) != 1 || !slices.ContainsFunc(offers, func(o powerOffer) bool { return o.user.id == id }) {
			choices = append(choices, view.Choice{Value: u.Name, Label: view.Say("dx3.choice.powers_of", u.Said()), Detail: view.Texts(names)})
		}
	}
	who, name, _ := strings.Cut(g.Pick(view.Say("dx3.ask.whose_power"), func() []view.Choice { return choices }), "\n")
	if f.Named(who).ID == 0 {
		g.Fail("guide.no_answer")
	}
	return unitOf(f.Named(who)), name
}

// powerChoices lists u's powers that pass the test, the usable ones first.
func (f fight) powerChoices(u unit, test func(*power.Power) bool) (choices []view.Choice) {
	for i := range u.Powers {
		if p := &u.Powers[i]; test(p) {
			choices = append(choices, view.Choice{Value: p.Name, Label: view.Text(p.Name), Detail: f.sayPower(u, p), Refusal: f.barred(u, p)})
		}
	}
	slices.SortStableFunc(choices, func(a, b view.Choice) int { return core.OneIf(a.Refusal != nil) - core.OneIf(b.Refusal != nil) })
	return choices
}

func (f fight) guideUse(g *core.Guide) string {
	u, name := f.pickPower(g)
	line := g.Begin(u.id, "use")
	if u.IsCard() {
		return line + pickLabel(g, view.Say("dx3.ask.label", u.Said()), f.labelChoices(u, "use"))
	}
	names := []string{name}
	if name == "" {
		names = g.PickMany(view.Say("dx3.ask.use", u.Said()), func() []view.Choice { return f.powerChoices(u, func(*power.Power) bool { return true }) })
	}
	line += f.sayMeans(g, u, names)
	k := f.combine(u, names)
	var targets string
	when, _ := f.moment(u, k)
	switch {
	case when == power.AtMajor && k.isAttack():
		targets = f.aimAttack(g, u, names)
	case when != power.AtReaction && k.Aim != power.AimSelf && !k.isAllForSelf():
		g.Summarize(view.Say("label.aimed", k.said(), f.sayEffects(u, k)))
		targets = f.aimSupport(g, u, k)
	}
	if targets != "" {
		line += " on " + targets
	}
	as := asSupport
	if when == power.AtReaction {
		as = asAid
	} else if when == power.AtMajor && k.isAttack() {
		as = asAttack
	}
	if line = f.withWay(g, u, k, line, as); as == asSupport {
		line += f.guideChoice(g, u, k, targets)
	}
	return line
}

// isAllForSelf reports whether the combo does nothing to a target, so that none need be asked for.
func (k *combo) isAllForSelf() bool {
	if k.Cancels || k.Draws || k.Against != (power.Against{}) {
		return true
	}
	lends := k.Dice != 0 || k.Bonus != 0 || k.BonusDice > 0 || k.Strikes || k.shields() || k.Critical != dx3.Critical{}
	aimed := k.Has(func(o *power.Outcome) bool {
		return o.Recipient() == power.ToTarget || o.Moment() != power.OnUse && o.Who != power.ToSelf || o.NeedsHit()
	})
	return len(k.Then) > 0 && !aimed && !lends && !power.IsSome(k.Heal) && !k.revives() && !k.ExtraTurn && k.Cover == ""
}

// withWay asks where a combo's move goes, if it has one, and adds that to the line.
func (f fight) withWay(g *core.Guide, u unit, k *combo, line string, as role) string {
	i := slices.IndexFunc(k.Then, func(d power.Declared) bool { return d.Moves() })
	if i < 0 || as != asSupport && core.PickTerm(g, view.Say("label.aimed", k.said(), k.Then[i].Said()), "way", "move", "stay") == "stay" {
		return line
	}
	reach := 0
	for then, d := range f.foreseeMoves(u, k, as, []view.ID{u.id}) {
		if reach == 0 && (d.Who == power.ToSelf || k.Aim == power.AimSelf) {
			reach = then.strideOf(&d.Outcome, then.who(u.id), &power.Evaluator{Values: d.Values})
		}
	}
	if reach >= view.Unbounded {
		reach = 0 // The map would otherwise zoom out to show all of it.
	}
	places := strings.Join(g.Place(view.Say("dx3.ask.way", k.said()), u.id, reach), " via ")
	if refusal := core.Vet(&f.State, line+" to "+places); refusal != nil && refusal.Rule == "3.2" {
		return line + " toward " + places
	}
	return line + " to " + places
}

// withAids asks which powers help a check, if u has any that could, and adds them to the line (8.8).
func (f fight) withAids(g *core.Guide, u unit, skill dx3.Skill, line string) string {
	choices := f.powerChoices(u, func(p *power.Power) bool {
		k := f.combine(u, []string{p.Name})
		helps := k.Dice > 0 || k.Bonus > 0 || k.BonusDice > 0 || k.Critical != dx3.Critical{} || k.stat != ""
		return helps && !k.Strikes && k.broken == nil && p.Allows(skill) && (k.timings.Has(power.AtMajor) || k.timings.Has(power.AtAuto))
	})
	if len(choices) == 0 {
		return line
	}
	for i := range choices {
		choices[i].Refusal = nil // These powers can join a check in any phase.
	}
	names := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("dx3.ask.aids", u.Said(), saySkill(skill)), Optional: true},
		func() []view.Choice { return choices })
	if len(names) == 0 {
		return line
	}
	return strings.TrimSpace(line) + " with " + f.sayMeans(g, u, names)
}

func (f fight) aimSupport(g *core.Guide, u unit, k *combo) string {
	likely := f.beneficiaries(u, k)
	single := k.Aim == "" || k.Aim == power.AimSingle
	switch {
	case single && len(likely) == 1:
		return grammar.Quote(f.who(likely[0]).Name)
	case k.Aim == "" && k.Reach < 0 && slices.Contains(likely, u.id) && !power.IsSome(k.Heal) && len(f.scorers()) < 2:
		return "" // a power that names no target or range is nearly always for its user
	}
	return f.aim(g, u, k, likely, func() []view.Choice {
		choices := g.UnitChoices(0, forCore(func(other unit) bool { return other.Alive() }))
		slices.SortStableFunc(choices, func(a, b view.Choice) int {
			return core.OneIf(!slices.Contains(likely, f.Named(a.Value).ID)) - core.OneIf(!slices.Contains(likely, f.Named(b.Value).ID))
		})
		return choices
	})
}
