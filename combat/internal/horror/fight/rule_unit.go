package fight

import (
	"maps"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/horror"
)

func (u unit) up() bool { return u.State == view.Up }

func (u unit) opposes(other unit) bool { return u.Side.Opposes(other.Side) }

func (u unit) quoted() string { return grammar.Quote(u.Name) }

func (u unit) attribute(a attribute) int {
	if value, given := u.Attributes[a]; given {
		return value
	}
	return horror.AverageAttribute
}

func (u unit) size() int { return schema.Or(u.Size, horror.AverageSize) }

func (u unit) speed() int {
	if u.Is(halted) {
		return 0
	}
	speed := schema.Or(u.Speed, horror.Speed(u.attribute(strength), u.attribute(dexterity), u.size()))
	if u.flying() {
		speed = u.Fly
	}
	return max(core.Clamp(speed+u.Mod(moveMod)-u.hindrance(fromSpeed)), 0)
}

func (u unit) flying() bool { return u.Fly > 0 && u.Height > 0 }

// legendary is n(a), which is also what the attribute adds to its own rolls and defences (12.1).
func (u unit) legendary(a attribute) int { return horror.AttributeBonus(u.attribute(a)) }

// speedKnown reports false for a card whose speed was not given.
func (u unit) speedKnown() bool { return !u.IsCard() || u.Speed != nil || u.flying() }

// track returns the health boxes and the wounds in them.
func (u unit) track() horror.Track { return u.wholeTrack().Fit() }

// wholeTrack is like track, but includes the wounds that a loss of health has left without a box (6.10).
func (u unit) wholeTrack() horror.Track {
	boxes := core.Clamp(schema.Or(u.Health, horror.Health(u.attribute(stamina), u.size())))
	return horror.Track{
		Boxes: boxes, Bashing: u.Wounds.Bashing, Lethal: u.Wounds.Lethal, Aggravated: u.Wounds.Aggravated, Undead: u.woundedAsUndead(),
	}
}

func (u unit) bleeding() bool { return u.State == view.Down && !u.Stable && u.track().Dying() }

// standingBase is base defence before any modifier.
func (u unit) standingBase() int {
	return schema.Or(u.Defence, horror.BaseDefence(u.attribute(dexterity), u.attribute(perception)))
}

func (u unit) baseDefence() int { return max(u.standingBase()+u.Mod(baseMod), 0) }

// wholeDefenceBonus is the defence's bonus successes for a round (6.7, 12.6).
func (u unit) wholeDefenceBonus() int {
	if u.FinalDefence != nil {
		return u.DefenceBonus
	}
	return horror.DefenceBonus(u.attribute(dexterity), u.attribute(perception)) + u.DefenceBonus
}

// defenceBonus is what is left of this round's bonus successes.
func (u unit) defenceBonus() int { return max(u.wholeDefenceBonus()-u.ThisRound.Absorbed, 0) }

// parryDice is what parrying adds to block (8.10, 12.6).
func (u unit) parryDice() int { return schema.Or(u.Parry, max(u.Skills[brawl], u.Skills[weaponry])) }

func (u unit) fullWillpower() int {
	return horror.Willpower(u.attribute(resolve), u.attribute(composure))
}

// plainWillpower is what WillSpent counts from.
func (u unit) plainWillpower() int { return u.attribute(resolve) + u.attribute(composure) }

func (u unit) willpowerLeft() int {
	if u.WillSpent == nil {
		return u.fullWillpower()
	}
	return max(u.plainWillpower()-*u.WillSpent, 0)
}

// spentLeaving is the WillSpent that leaves this many points.
func (u unit) spentLeaving(points int) *int { return new(core.Clamp(u.plainWillpower() - points)) }

func (u unit) initiativeBonus() int {
	return core.Clamp(schema.Or(u.Initiative, horror.Initiative(u.attribute(dexterity), u.attribute(composure))))
}

// initiativeShift is what modifiers and points add to the initiative.
func (u unit) initiativeShift() int { return u.Mod(initiativeMod) - u.hindrance(fromInitiative) }

func (u unit) initiative() int {
	initiative := u.initiativeShift()
	if u.Rolled != nil {
		return initiative + *u.Rolled
	}
	return initiative + u.initiativeBonus()
}

func (u unit) noticeRange() int { return horror.NoticeRange(u.attribute(perception)) }

// inEarshot reports whether a sneaker is near enough to be noticed (4.3).
func (u unit) inEarshot(sneaker unit) bool { return u.metresTo(sneaker) <= float64(u.noticeRange()) }

func (u unit) hasNose() bool {
	return u.KeenSmell || slices.ContainsFunc(u.Senses, func(s sense) bool { return s.kind() == smell })
}

// goesByScent reports whether a keen nose is all that the unit has to find others with (12.14).
func (u unit) goesByScent() bool { return u.lacks(perception) && u.hasNose() }

// seekingRange is how far the unit can look for someone in this way (4.4, 12.14).
func (u unit) seekingRange(m method) int {
	if m == smelling && u.goesByScent() {
		return horror.ScentRange
	}
	return u.noticeRange()
}

func (u unit) cloaked() bool {
	return slices.ContainsFunc(u.Concealments, func(c concealment) bool { return !c.Off })
}

// sneaksFrom reports whether u is sneaking against this observer (4.1).
func (u unit) sneaksFrom(observer unit) bool {
	if !u.Is(sneaking) {
		return false
	}
	if u.Selective {
		return u.pair(observer.id).Avoided
	}
	return u.opposes(observer)
}

// concealmentBonus is the best bonus of the effects that hide u from a kind of sense (2.6).
func (u unit) concealmentBonus(kind senseKind) int {
	best := 0
	for _, c := range u.Concealments {
		if c.hidesFrom(kind) {
			best = max(best, c.bonus())
		}
	}
	return best
}

func (u unit) usualWeapon() weapon {
	if len(u.Weapons) > 0 {
		return u.Weapons[0]
	}
	return fists
}

// knownSkills lists the game's skills and the sheet's own, the best first.
func (u unit) knownSkills() []skill {
	own := slices.DeleteFunc(slices.Sorted(maps.Keys(u.Skills)), func(s skill) bool { return slices.Contains(skills, s) })
	known := slices.Concat(skills, own)
	slices.SortStableFunc(known, func(a, b skill) int { return u.Skills[b] - u.Skills[a] })
	return known
}

func (u unit) lacksInitiative() bool { return u.Alive() && u.Rolled == nil }
