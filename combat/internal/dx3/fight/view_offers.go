package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

// A powerOffer is a power that matters at this moment, and is easy to forget.
type powerOffer struct {
	user    unit
	power   *power.Power
	urgency int
}

func (o powerOffer) said() view.Message {
	return view.Say("dx3.whose", o.user.Said(), view.Text(o.power.Name))
}

// offers lists the powers on offer, the most urgent first, and then from the highest initiative down (2.2). The hint
// and the list that its key opens are both made from it, so they agree.
func (f fight) offers() (offers []powerOffer) {
	for u := range f.all {
		if !f.SpeaksFor(u.id) {
			continue
		}
		for i := range u.Powers {
			p := &u.Powers[i]
			if p.OnlyAt(power.AtMinor, power.AtMajor, power.AtConstant) || f.barred(u, p) != nil {
				continue
			}
			k := f.combine(u, []string{p.Name})
			if urgency := f.urgency(u, k); urgency > 0 && k.lonely == nil {
				offers = append(offers, powerOffer{u, p, urgency})
			}
		}
	}
	slices.SortStableFunc(offers, func(a, b powerOffer) int {
		return cmp.Or(b.urgency-a.urgency, f.initiative(b.user)-f.initiative(a.user))
	})
	return offers
}

// How much a usable power matters now.
const (
	idle     = iota // The power does not matter now, or it has a key of its own.
	possible        // The power might matter.
	useful
	lastChance // the next step ends the moment for it
)

func (f fight) urgency(u unit, k *combo) int {
	awaiting, awaited := f.Game.Awaited(&f.State)
	switch when, _ := f.moment(u, k); {
	case when == power.AtMinor || when == power.AtMajor || k.Cover != "" || k.Counter:
		return idle
	case k.revives():
		return lastChance
	case awaiting == view.AwaitRevive:
		return idle
	case when == power.AtReaction:
		return lastChance * core.OneIf(u.id == awaited)
	case when != power.AtAuto:
		return useful * core.OneIf(!f.inScene())
	case f.flow().Recent != nil && k.changesScore() && len(f.beneficiaries(u, k)) > 0:
		return lastChance
	case k.readies():
		return useful * core.OneIf(f.flow().Attack == nil && len(f.beneficiaries(u, k)) > 0)
	case k.isAllForSelf() && k.curesOf(u):
		return useful
	case f.flow().Attack == nil:
		return idle
	}
	return f.urgencyInAttack(u, k, f.flow().Attack)
}

// urgencyInAttack rates an auto power while an attack is pending.
func (f fight) urgencyInAttack(u unit, k *combo, a *attack) int {
	stage, helps := a.stage(), len(f.beneficiaries(u, k)) > 0
	defends := u.opposes(f.who(a.By))
	at := func(last view.Awaiting, before int) int {
		if stage == last {
			return lastChance
		}
		return before
	}
	switch {
	case k.defences(a) != a.Leaves():
		return core.OneIf(f.isAsked(u)) * lastChance
	case k.Draws, k.narrows():
		return core.OneIf(defends) * at(view.AwaitReaction, idle)
	case k.Cancels:
		return core.OneIf(defends) * at(view.AwaitApply, useful)
	case power.IsSome(k.Reduce):
		return core.OneIf(helps) * at(view.AwaitApply, idle)
	case power.IsSome(k.Guard):
		return core.OneIf(a.guards(u.id) || slices.Contains(a.unanswered(), u.id)) * at(view.AwaitApply, possible)
	case k.waitsOnAttack():
		return core.OneIf(u.id == a.By || slices.Contains(a.sufferers(), u.id)) * at(view.AwaitApply, idle)
	case k.changesScore():
		return core.OneIf(helps && stage != view.AwaitApply) * useful
	case k.Strikes:
		return core.OneIf(helps && stage != view.AwaitReaction) * at(view.AwaitApply, useful)
	case k.Against != power.Against{}:
		return core.OneIf(!defends) * at(view.AwaitReaction, idle)
	case k.Dice != 0 || k.Steady || k.Critical != dx3.Critical{} || len(k.Stats()) > 0:
		return core.OneIf(helps && stage == view.AwaitReaction) * useful
	case len(k.Then) > 0 || power.IsSome(k.Heal) || k.ExtraTurn:
		return core.OneIf(helps) * possible
	}
	// The power has only a note. If it is a PC's and costs nothing, it is there for description and gets no hint.
	return core.OneIf(u.Side != view.PC || power.IsSome(k.Cost) || k.parts[0].Uses != power.Uses{}) * possible
}

func (k *combo) changesScore() bool { return k.Bonus != 0 || k.BonusDice > 0 || k.CriticalDie }

// hinders reports whether a supporting combo is meant for an opponent.
func (k *combo) hinders() bool {
	if k.Harms() || k.Dice < 0 || k.Bonus < 0 || k.Critical.Change > 0 || k.Attack.Bonus < 0 || k.Guard.Bonus < 0 {
		return true
	}
	mods := k.Granted()
	return k.Aim != power.AimSelf && len(mods) > 0 && !slices.ContainsFunc(mods, func(m core.Mod) bool { return !m.Harmful() })
}

// beneficiaries lists those within reach on whom a supporting power would do what it is for, now.
func (f fight) beneficiaries(u unit, k *combo) []view.ID {
	hinders := k.hinders()
	within := func(other unit) bool {
		return (other.Alive() || k.raises(other)) && other.opposes(u) == hinders &&
			(other.id == u.id || k.Aim != power.AimSelf && k.reaches(u, other)) && f.unmetBy(u, k, other.id) == nil
	}
	among := func(ids []view.ID) []view.ID {
		return slices.DeleteFunc(ids, func(id view.ID) bool { return !within(f.who(id)) })
	}
	switch a := f.flow().Attack; {
	case k.revives():
		return f.where(func(other unit) bool { return k.raises(other) && within(other) })
	case a != nil && k.narrows():
		return among([]view.ID{a.By})
	case k.readies():
		return f.where(func(other unit) bool { return other.Turn == view.Acted && within(other) })
	case a != nil && (k.Cover != "" || k.shields()):
		return slices.DeleteFunc(among(a.sufferers()), func(id view.ID) bool { return k.Cover != "" && id == u.id })
	case k.changesScore() && f.lastScorer() != 0:
		return among(f.scorers())
	case a != nil && (k.Strikes || len(k.Stats()) > 0):
		return among([]view.ID{a.By})
	case a != nil && k.waitsOnAttack():
		return among(append(a.sufferers(), a.By))
	case a != nil && (k.Dice != 0 || k.Steady || k.Critical != dx3.Critical{}):
		return among(a.unanswered())
	}
	if ailing := f.where(func(other unit) bool { return within(other) && k.curesOf(other) }); len(ailing) > 0 {
		return ailing
	}
	return f.where(within)
}

// curesOf reports whether the combo would take a status off u.
func (k *combo) curesOf(u unit) bool {
	return k.Has(func(o *power.Outcome) bool {
		return slices.ContainsFunc(u.Statuses, o.Lifts)
	})
}
