package horrorfight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/horror"
)

// A fighter is a unit with this game's records, to be read. It is stale after an edit.
type fighter struct {
	id view.ID
	*sheet
	*condition
}

func of(u core.Unit) fighter { return fighter{u.ID, u.Sheet.(*sheet), u.Condition.(*condition)} }

func get(s *core.State, id view.ID) fighter { return of(s.Unit(id)) }

// everyone lists those who pass a test, in the order listed.
func everyone(s *core.State, test func(fighter) bool) []fighter {
	var list []fighter
	for _, u := range s.Units {
		if f := of(u); test(f) {
			list = append(list, f)
		}
	}
	return list
}

func (f fighter) up() bool { return f.State == view.Up }

func (f fighter) opposes(other fighter) bool { return f.Side.Opposes(other.Side) }

func (f fighter) quoted() string { return core.Quote(f.Name) }

func (f fighter) attribute(a attribute) int {
	if value, given := f.Attributes[a]; given {
		return value
	}
	return horror.AverageAttribute
}

func (f fighter) size() int { return schema.Or(f.Size, horror.AverageSize) }

func (f fighter) speed() int {
	usual := horror.Speed(f.attribute(strength), f.attribute(dexterity), f.size())
	return max(core.Clamp(schema.Or(f.Speed, usual)+f.Mod(moveMod)), 0)
}

// speedKnown is false for a card that does not state it.
func (f fighter) speedKnown() bool { return !f.IsCard() || f.Speed != nil }

// track is the health boxes and what is in them.
func (f fighter) track() horror.Track { return f.wholeTrack().Fit() }

// wholeTrack also has the wounds that a loss of health has left without a box (6.10).
func (f fighter) wholeTrack() horror.Track {
	boxes := core.Clamp(schema.Or(f.Health, horror.Health(f.attribute(stamina), f.size())))
	return horror.Track{Boxes: boxes, Bashing: f.Wounds.Bashing, Lethal: f.Wounds.Lethal, Aggravated: f.Wounds.Aggravated}
}

func (f fighter) bleeding() bool { return f.State == view.Down && !f.Stable && f.track().Dying() }

func (f fighter) baseDefence() int {
	return schema.Or(f.Defence, horror.BaseDefence(f.attribute(dexterity), f.attribute(perception)))
}

// defenceBonus is what is left of this round's bonus successes (6.7).
func (f fighter) defenceBonus() int {
	return max(horror.DefenceBonus(f.attribute(dexterity), f.attribute(perception))-f.ThisRound.Absorbed, 0)
}

func (f fighter) willpowerLeft() int {
	return max(horror.Willpower(f.attribute(resolve), f.attribute(composure))-f.WillSpent, 0)
}

func (f fighter) initiativeBonus() int {
	return core.Clamp(schema.Or(f.Initiative, horror.Initiative(f.attribute(dexterity), f.attribute(composure))))
}

func (f fighter) initiative() int {
	initiative := f.Mod(initiativeMod)
	if f.Rolled != nil {
		return initiative + *f.Rolled
	}
	return initiative + f.initiativeBonus()
}

func (f fighter) notices() int { return horror.NoticeRange(f.attribute(perception)) }

// inEarshot reports whether a sneaker is within the range of 4.3.
func (f fighter) inEarshot(sneaker fighter) bool { return f.At.To(sneaker.At) <= float64(f.notices()) }

func (f fighter) hasNose() bool {
	return f.KeenSmell || slices.ContainsFunc(f.Senses, func(s sense) bool { return s.kind() == smell })
}

func (f fighter) cloaked() bool {
	return slices.ContainsFunc(f.Concealments, func(c concealment) bool { return !c.Off })
}

// sneaksFrom reports whether f is sneaking against this observer (4.1).
func (f fighter) sneaksFrom(observer fighter) bool {
	if !f.Is(sneaking) {
		return false
	}
	if f.Selective {
		return f.pair(observer.id).Avoided
	}
	return f.opposes(observer)
}

// concealmentBonus is the best bonus of the effects that hide f from a kind of sense (2.6).
func (f fighter) concealmentBonus(kind senseKind) int {
	best := 0
	for _, c := range f.Concealments {
		if c.hidesFrom(kind) {
			best = max(best, c.bonus())
		}
	}
	return best
}

func (f fighter) usualWeapon() weapon {
	if len(f.Weapons) > 0 {
		return f.Weapons[0]
	}
	return fists
}

func offset(from, to view.Point) horror.Offset {
	return horror.Offset{X: to.X - from.X, Y: to.Y - from.Y}
}
