package dx3fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/dice"
)

// rating is a rough worth of an attack, good for putting the likeliest first.
func (f fight) rating(u unit, k *combo) float64 {
	pool, power := f.check(u, k, forAttack, false).Pool, f.attackPower(u, k)
	return float64(pool.Count)/2 + float64(pool.Bonus)/2 + float64(10-pool.Critical)*4 + float64(power.Bonus) + 5.5*float64(power.Count)
}

// opponentsInReach lists the opponents that u could aim k at from where it stands.
func (f fight) opponentsInReach(u unit, k *combo) []view.ID {
	return f.where(func(other unit) bool {
		return other.up() && other.opposes(u) && k.reaches(u, other) && (!other.Is(stealth) || k.aim == aimArea || k.aim == aimScene)
	})
}

// attackChoices lists what u can attack with, the best first, and what can be combined with that.
func (f fight) attackChoices(u unit) []view.Choice {
	type rated struct {
		view.Choice
		attacks bool
		worth   float64
	}
	var all []rated
	possible := false
	for _, name := range append(u.itemNames(), bareHands.Name) {
		k := f.combine(u, []string{name})
		attacks := k.isAttack()
		if !k.timings.has(atMajor) || !attacks && (k.aim == aimSelf || k.heal != dice.D10(0, 0) || len(k.gifts) > 0) {
			continue
		}
		k.arm(u)
		r := rated{Choice: view.Choice{Value: name, Label: sayItem(name), Detail: f.sayAttack(u, k), Refusal: k.broken}, attacks: attacks, worth: f.rating(u, k)}
		if r.Refusal == nil && len(f.opponentsInReach(u, k)) == 0 && attacks {
			r.Refusal = core.Broken("4.1", "dx3.target.nobody", sayRange(k.rangeOf()))
		}
		all, possible = append(all, r), possible || attacks && r.Refusal == nil
	}
	// With no attack possible, the list opens on the reason and not on a power that only adds to one.
	class := func(r rated) int { return 2*core.OneIf(r.Refusal != nil && possible) + core.OneIf(!r.attacks) }
	slices.SortStableFunc(all, func(a, b rated) int { return cmp.Or(class(a)-class(b), cmp.Compare(b.worth, a.worth)) })
	choices := make([]view.Choice, len(all))
	for i, r := range all {
		choices[i] = r.Choice
	}
	return choices
}

func (f fight) guideAttack(g *core.Guide) string {
	u, line := f.start(g, "attack")
	if u.IsCard() {
		return line + core.QuoteAll(g.PickMany(view.Say("dx3.ask.attacks", u.Said()), f.everyoneBut(g, u, nil)), ", ")
	}
	names := []string{bareHands.Name}
	if len(u.itemNames()) > 0 {
		names = g.PickMany(view.Say("dx3.ask.with", u.Said()), func() []view.Choice { return f.attackChoices(u) })
	}
	return line + f.aimAttack(g, u, names) + " with " + core.QuoteAll(names, "+")
}

func (f fight) aimAttack(g *core.Guide, u unit, names []string) string {
	k := f.combine(u, names)
	k.arm(u)
	if !g.Probing() {
		g.Summarize(view.Say("label.aimed", k.said(), f.sayAttack(u, k)))
	}
	if k.broken != nil {
		g.Summarize(k.broken.Message)
	}
	var likely []view.ID
	if k.breadth() > slices.Index(aimKinds, aimSome) { // the guide runs once for each choice of a single target
		likely = f.opponentsInReach(u, k)
	}
	return f.aim(g, u, k, likely, f.everyoneBut(g, u, nil))
}

// everyoneBut lists those who can still be hurt, other than u, with some of them ticked.
func (f fight) everyoneBut(g *core.Guide, u unit, ticked []view.ID) func() []view.Choice {
	return func() []view.Choice {
		choices := g.UnitChoices(u.id, test(func(other unit) bool { return other.Alive() && other.id != u.id }))
		if hated, ok := u.Status(hatred); ok && f.Has(hated.Of) {
			name := f.who(hated.Of).Name
			slices.SortStableFunc(choices, func(a, b view.Choice) int { return core.OneIf(a.Value != name) - core.OneIf(b.Value != name) })
		}
		return f.tick(choices, ticked)
	}
}

func (f fight) tick(choices []view.Choice, ticked []view.ID) []view.Choice {
	for i := range choices {
		choices[i].Picked = len(ticked) > 0 && slices.Contains(ticked, f.Named(choices[i].Value).ID)
	}
	return choices
}

// aim asks for k's targets in the way that its kind calls for. Likely are those worth aiming at.
func (f fight) aim(g *core.Guide, u unit, k *combo, likely []view.ID, anyone func() []view.Choice) string {
	title := view.Say("ask.targets")
	switch k.aim {
	case aimScene:
		return ""
	case aimSome:
		return core.QuoteAll(g.PickMany(title, anyone), ", ")
	case aimSceneSelect:
		return core.QuoteAll(g.PickMany(title, func() []view.Choice { return f.tick(anyone(), likely) }), ", ")
	case aimArea:
		return core.Quote(f.pickEngagement(g, u, likely).Name)
	case aimAreaSelect:
		host := f.pickEngagement(g, u, likely)
		return core.QuoteAll(g.PickMany(title, func() []view.Choice {
			return f.tick(slices.DeleteFunc(anyone(), func(c view.Choice) bool { return !unitOf(f.Named(c.Value)).beside(host) }), likely)
		}), ", ")
	}
	if k.isAttack() || len(k.inflicts) > 0 {
		return core.Quote(g.PickFoe(u.id, anyone))
	}
	return core.Quote(g.Pick(view.Say("ask.target"), anyone))
}

// pickEngagement asks for one of the engagements in which the likely stand, the fullest first, and
// returns a member.
func (f fight) pickEngagement(g *core.Guide, u unit, likely []view.ID) unit {
	if len(likely) == 0 {
		likely = f.where(func(other unit) bool { return other.Alive() && other.id != u.id })
	}
	var groups [][]view.ID
	for _, id := range likely {
		if i := slices.IndexFunc(groups, func(group []view.ID) bool { return f.who(group[0]).beside(f.who(id)) }); i >= 0 {
			groups[i] = append(groups[i], id)
		} else {
			groups = append(groups, []view.ID{id})
		}
	}
	slices.SortStableFunc(groups, func(a, b []view.ID) int { return len(b) - len(a) })
	choices := make([]view.Choice, len(groups))
	for i, group := range groups {
		host := f.who(group[0])
		choices[i] = view.Choice{Value: host.Name, Label: view.Say("label.aimed", view.Text(host.Site.Letter), f.names(group))}
	}
	host := f.Named(g.PickAmong(view.Say("dx3.ask.engagement"), choices))
	if host.ID == 0 {
		g.Fail("guide.no_answer")
	}
	return unitOf(host)
}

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
	harms := len(k.inflicts) > 0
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

// user asks whose power it is. One whom the GM has selected on purpose is not asked about.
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
	case k.aim == "" && k.reach < 0 && slices.Contains(likely, u.id) && k.heal == dice.D10(0, 0):
		return "" // a power that names no target or range is nearly always for its user
	}
	return f.aim(g, u, k, likely, func() []view.Choice {
		choices := g.UnitChoices(0, test(func(other unit) bool { return other.Alive() }))
		slices.SortStableFunc(choices, func(a, b view.Choice) int {
			return core.OneIf(!slices.Contains(likely, f.Named(a.Value).ID)) - core.OneIf(!slices.Contains(likely, f.Named(b.Value).ID))
		})
		return choices
	})
}

func (f fight) guidePending(g *core.Guide) *attack {
	a := f.flow().Attack
	if a == nil {
		g.Fail("dx3.attack.none")
	}
	return a
}

// reactionGuide lets the selected target answer out of order, and with powers.
func reactionGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		asked := f.guidePending(g).unanswered()
		if len(asked) == 0 {
			return verb
		}
		u := f.who(asked[max(0, slices.Index(asked, g.Subject))])
		line := g.Begin(u.id, verb)
		if u.IsCard() && verb == "guard" {
			return line + g.Text(view.Say("dx3.ask.guard", u.Said()), true)
		}
		names := slices.DeleteFunc(f.usable(u), func(name string) bool { return f.combine(u, []string{name}).cover != "" })
		if verb == "guard" && len(u.Weapons) > 1 {
			names = append(names, u.weaponNames()...)
		}
		if len(names) == 0 {
			return line
		}
		with := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("dx3.ask.react", u.Said(), view.Term("verb", verb)), Optional: true},
			func() []view.Choice { return itemChoices(names) })
		if len(with) == 0 {
			return line
		}
		return line + "with " + core.QuoteAll(with, "+")
	}
}

// covers lists the ways in which someone could cover someone, each as a whole command. Unless it
// lists all, it holds only those that are legal and known to be in the coverer's gift.
func (f fight) covers(all bool) (choices []view.Choice) {
	a := f.flow().Attack
	const most = 60
	for _, id := range a.sufferers() {
		ward := f.who(id)
		for u := range f.all {
			if u.id == id || !u.up() || u.opposes(ward) || !u.beside(ward) || len(choices) >= most {
				continue
			}
			offer := func(how string, detail view.Message) {
				line := core.Quote(u.Name) + ": cover " + core.Quote(ward.Name) + how
				if all || core.Vet(&f.State, line) == nil {
					choices = append(choices, view.Choice{Value: line, Label: view.Say("dx3.log.covers", u.Said(), ward.Said()), Detail: detail})
				}
			}
			for i := range u.Powers {
				if p := &u.Powers[i]; p.at(u.Erosion).Cover != "" {
					offer(" with "+core.Quote(p.Name), view.Text(p.Name))
				}
			}
			offer("", view.Message{})
			if all && u.IsCard() {
				offer(" free", view.Say("dx3.choice.free_cover"))
			}
		}
	}
	return choices
}

func (f fight) guideCover(g *core.Guide) string {
	f.guidePending(g)
	return g.Pick(view.Say("verb.cover"), func() []view.Choice { return f.covers(true) })
}

func (f fight) guideScore(g *core.Guide) string {
	a := f.guidePending(g)
	u := f.oneOf(g, view.Say("verb.score"), f.where(func(u unit) bool {
		t := a.target(u.id)
		return u.id == a.By || t != nil && t.Reaction == dodged
	}))
	return g.Begin(u.id, "score") + g.Number(view.Say("dx3.ask.score", u.Said()), "")
}

func suffererGuide(verb string) guideFunc {
	return func(f fight, g *core.Guide) string {
		u := f.oneOf(g, view.Term("verb", verb), f.guidePending(g).sufferers())
		title := view.Term("ask", verb)
		title.Args = []view.Message{u.Said()}
		return g.Begin(u.id, verb) + g.Number(title, "")
	}
}
