package dx3fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// barred returns why u cannot use a power now, if it cannot.
func (f fight) barred(u unit, p *power) *view.Refusal {
	k := f.combine(u, []string{p.Name})
	when, now := f.moment(u, k)
	a := f.flow().Attack
	switch {
	case k.broken != nil:
		return k.broken
	case !now:
		return core.Broken("7.1", "dx3.combo.timing", k.said(), k.timings.said())
	case when == atAuto && u.Is(pressure):
		return core.Broken("5.1", "dx3.combo.pressure", u.Said())
	case !u.up() && (!k.revives() || u.State != view.Down):
		return core.Broken("5.8", "dx3.not_up", u.Said(), view.Term("state", u.State))
	case when == atAuto && a == nil && (k.shields() || k.cover != ""):
		return core.Broken("7.4", "dx3.attack.none")
	case k.revives() && len(f.beneficiaries(u, k)) == 0, a != nil && when == atAuto && (k.shields() || k.cover != "") && len(f.beneficiaries(u, k)) == 0:
		return core.Broken("7.4", "dx3.use.no_need")
	}
	return nil
}

// beneficiaries lists those on u's side and within reach whom a supporting power would help now.
func (f fight) beneficiaries(u unit, k *combo) []view.ID {
	harms := k.harms()
	within := func(other unit) bool {
		return other.Alive() && other.opposes(u) == harms && (other.id == u.id || k.aim != aimSelf && k.reaches(u, other))
	}
	switch a := f.flow().Attack; {
	case harms:
	case k.revives():
		return f.where(func(other unit) bool { return other.State == view.Down && within(other) })
	case a != nil && (k.cover != "" || k.shields()):
		return slices.DeleteFunc(a.sufferers(), func(id view.ID) bool { return !within(f.who(id)) || k.cover != "" && id == u.id })
	}
	return f.where(within)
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

// user returns whose power is to be used. It asks, unless the GM has moved the selection to someone.
func (f fight) user(g *core.Guide) unit {
	_, awaited := f.Game.Awaited(&f.State)
	chosen := unitOf(g.Selected())
	if chosen.id != awaited && awaited != 0 && (len(chosen.Powers) > 0 || chosen.IsCard()) {
		return chosen
	}
	able := f.where(func(u unit) bool { return len(f.usable(u)) > 0 })
	switch {
	case len(able) == 0 || f.hasTurn(chosen) && slices.Contains(able, chosen.id) && len(f.holders(atInitiative)) == 0:
		return chosen
	case len(able) == 1:
		return f.who(able[0])
	}
	// The one who is awaited, then from the highest initiative down (2.2).
	slices.SortStableFunc(able, func(a, b view.ID) int {
		return cmp.Or(core.OneIf(a != awaited)-core.OneIf(b != awaited), f.initiative(f.who(b))-f.initiative(f.who(a)))
	})
	picked := f.Named(g.Pick(view.Say("dx3.ask.whose_power"), func() (choices []view.Choice) {
		for _, id := range able {
			u := f.who(id)
			choices = append(choices, view.Choice{Value: u.Name, Label: u.Said(), Detail: view.Texts(f.usable(u))})
		}
		return choices
	}))
	if picked.ID == 0 {
		g.Fail("guide.no_answer")
	}
	return unitOf(picked)
}

func (f fight) guideUse(g *core.Guide) string {
	u := f.user(g)
	line := g.Begin(u.id, "use")
	if u.IsCard() {
		return line + core.Quote(g.Text(view.Say("dx3.ask.label", u.Said()), false))
	}
	names := g.PickMany(view.Say("dx3.ask.use", u.Said()), func() (choices []view.Choice) {
		for i := range u.Powers {
			p := &u.Powers[i]
			choices = append(choices, view.Choice{Value: p.Name, Label: view.Text(p.Name), Detail: f.sayPower(u, p), Refusal: f.barred(u, p)})
		}
		slices.SortStableFunc(choices, func(a, b view.Choice) int { return core.OneIf(a.Refusal != nil) - core.OneIf(b.Refusal != nil) })
		return choices
	})
	line += core.QuoteAll(names, "+")
	k := f.combine(u, names)
	var targets string
	switch when, _ := f.moment(u, k); {
	case when == atMajor && k.isAttack():
		targets = f.aimAttack(g, u, names)
	case when != atReaction && k.aim != aimSelf:
		g.Summarize(view.Say("label.aimed", k.said(), f.sayEffects(u, k)))
		targets = f.aimSupport(g, u, k)
	}
	if targets != "" {
		line += " on " + targets
	}
	return line
}

func (f fight) aimSupport(g *core.Guide, u unit, k *combo) string {
	likely := f.beneficiaries(u, k)
	single := k.aim == "" || k.aim == aimSingle
	switch {
	case single && len(likely) == 1:
		return core.Quote(f.who(likely[0]).Name)
	case k.aim == "" && k.reach < 0 && slices.Contains(likely, u.id) && !isSome(k.heal):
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
