package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// rating is a rough worth of an attack, good for putting the likeliest first.
func (f fight) rating(u unit, k *combo) float64 {
	pool, strength := f.check(u, k, forAttack, false).Pool, f.attackPower(u, k, forAttack)
	return float64(pool.Count)/2 + float64(pool.Bonus)/2 + float64(10-pool.Critical)*4 + float64(strength.Bonus) + 5.5*float64(strength.Count)
}

// opponentsInReach lists the opponents that u could aim k at from where it stands.
func (f fight) opponentsInReach(u unit, k *combo) []view.ID {
	return f.where(func(other unit) bool {
		return other.up() && other.opposes(u) && k.reaches(u, other) && f.unmetBy(u, k, other.id) == nil &&
			(!other.Is(power.Stealth) || k.Aim == power.AimArea || k.Aim == power.AimScene)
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
	anyLegal := false
	for _, name := range append(u.itemNames(), bareHands.Name) {
		k := f.combine(u, []string{name})
		attacks := k.isAttack() || k.Reach >= 0 && k.Harms() && k.namesSkill()
		if !k.timings.Has(power.AtMajor) || !attacks && (k.Aim == power.AimSelf || power.IsSome(k.Heal) && k.Overridden.Aim == "" || k.GrantsAny() && !k.hinders() && k.Reach >= 0) {
			continue
		}
		if !attacks || k.lonely != nil { // it only adds to an attack, so it has no pool or odds of its own
			part := view.Choice{Value: name, Label: view.Say("dx3.choice.part", view.Text(name)), Detail: f.sayEffects(u, k), Refusal: k.broken}
			all = append(all, rated{Choice: part})
			continue
		}
		k.arm(u)
		r := rated{Choice: view.Choice{Value: name, Label: power.SayItem(name), Detail: f.sayAttack(u, k), Refusal: k.broken}, attacks: attacks, worth: f.rating(u, k)}
		r.Refusal = cmp.Or(r.Refusal, f.unmetByAll(u, k))
		if r.Refusal == nil && len(f.opponentsInReach(u, k)) == 0 && !k.Has((*power.Outcome).Moves) {
			r.Refusal = core.Broken("4.1", "dx3.target.nobody", power.SayRange(k.rangeOf()))
		}
		all, anyLegal = append(all, r), anyLegal || r.Refusal == nil
	}
	// If every attack is refused, they still come first, so that the GM reads why.
	class := func(r rated) int { return 2*core.OneIf(r.Refusal != nil && anyLegal) + core.OneIf(!r.attacks) }
	slices.SortStableFunc(all, func(a, b rated) int { return cmp.Or(class(a)-class(b), cmp.Compare(b.worth, a.worth)) })
	choices := make([]view.Choice, len(all))
	for i, r := range all {
		if choices[i] = r.Choice; !r.attacks && !anyLegal { // the list must not open on one of these
			choices[i].Under = view.Say("dx3.choice.parts")
		}
	}
	return choices
}

func (f fight) guideAttack(g *core.Guide) string {
	u, line := f.start(g, "attack")
	if u.IsCard() {
		return f.guideCardAttack(g, u, line)
	}
	names := []string{bareHands.Name}
	if u.improvises() {
		label, announced := f.pickAnnounced(g, u)
		if announced {
			return line + grammar.QuoteAll(g.PickMany(view.Say("dx3.ask.attacks", u.Said()), g.FriendsApart(u.id, f.everyoneBut(g, u, nil))), ", ") + " with " + label
		}
	}
	if len(u.itemNames()) > 0 {
		names = g.PickMany(view.Say("dx3.ask.with", u.Said()), func() []view.Choice { return f.attackChoices(u) })
	}
	line += f.aimAttack(g, u, names) + " with " + f.sayMeans(g, u, names)
	return f.withWay(g, u, f.combine(u, names), line, asAttack)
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
	if k.breadth() > slices.Index(power.AimKinds, power.AimSome) { // a single target needs no list, which would be built once for each choice
		likely = f.opponentsInReach(u, k)
	}
	return f.aim(g, u, k, likely, f.everyoneBut(g, u, nil))
}

// everyoneBut lists those who can still be hurt, other than u, with some of them ticked.
func (f fight) everyoneBut(g *core.Guide, u unit, ticked []view.ID) func() []view.Choice {
	return func() []view.Choice {
		choices := g.UnitChoices(u.id, forCore(func(other unit) bool { return other.Alive() && other.id != u.id }))
		if hated, ok := u.Status(power.Hatred); ok && f.Has(hated.Of) {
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

// aim asks for k's targets in the way that its kind calls for. The argument likely lists the combatants worth aiming at.
func (f fight) aim(g *core.Guide, u unit, k *combo, likely []view.ID, anyone func() []view.Choice) string {
	title := view.Say("ask.targets")
	if k.isAttack() || k.hinders() {
		anyone = g.FriendsApart(u.id, anyone)
	}
	switch k.Aim {
	case power.AimScene:
		return ""
	case power.AimSome:
		return grammar.QuoteAll(g.PickMany(title, anyone), ", ")
	case power.AimSceneSelect:
		return grammar.QuoteAll(g.PickMany(title, func() []view.Choice { return f.tick(anyone(), likely) }), ", ")
	case power.AimArea:
		return grammar.Quote(f.pickEngagement(g, u, likely).Name)
	case power.AimAreaSelect:
		host := f.pickEngagement(g, u, likely)
		return grammar.QuoteAll(g.PickMany(title, func() []view.Choice {
			return f.tick(slices.DeleteFunc(anyone(), func(c view.Choice) bool { return !unitOf(f.Named(c.Value)).beside(host) }), likely)
		}), ", ")
	}
	return grammar.Quote(g.Pick(view.Say("ask.target"), anyone))
}

// pickEngagement asks for one of the engagements in which the likely targets stand, the fullest first, and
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
	choices, letters := make([]view.Choice, len(groups)), f.TableLetters()
	for i, group := range groups {
		host := f.who(group[0])
		choices[i] = view.Choice{Value: host.Name, Label: view.Say("label.aimed", view.Text(letters[host.At]), f.names(group))}
	}
	host := f.Named(g.PickAmong(view.Say("dx3.ask.engagement"), choices))
	if host.ID == 0 {
		g.Fail("guide.no_answer")
	}
	return unitOf(host)
}
