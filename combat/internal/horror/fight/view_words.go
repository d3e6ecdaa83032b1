package fight

import (
	"slices"

	"engage/combat/view"
	"engage/rules/horror"
)

func (w weapon) said() view.Message {
	if w.Name == "" {
		return view.Say("horror.fists")
	}
	return view.Text(w.Name)
}

func (each circumstance) said() view.Message {
	return view.Say("label.mod", view.Term("circumstance", each.name), view.Number(each.dice))
}

func switchWord(on bool) string {
	if on {
		return "on"
	}
	return "off"
}

// sayWord translates one of the game's own words, and keeps any other as the user wrote it.
func sayWord[T ~string](family string, word T, known []T) view.Message {
	if slices.Contains(known, word) {
		return view.Term(family, word)
	}
	return view.Text(string(word))
}

func (k senseKind) said() view.Message { return sayWord("sense", k, senseKinds) }

func (s skill) said() view.Message { return sayWord("value", s, skills) }

func (s specialty) said() view.Message { return sayWord("specialty", s, fixedSpecialties) }

func (b boosted) said() view.Message {
	if slices.Contains(boostedVerbs, b) {
		return view.Term("verb", b)
	}
	return skill(b).said()
}

func (s surge) said() view.Message {
	said := view.Say("blocks.part_extra", view.Number(s.Dice))
	if s.Bonus > 0 {
		return view.List(said, view.Say("horror.part_bonus", view.Number(s.Bonus)))
	}
	return said
}

// sayWillpower says what a point of the unit's willpower buys.
func (u unit) sayWillpower(use willUse) view.Message {
	if use == forAttack && u.Surge != (surge{}) {
		return view.Say("willpower.surge", u.Surge.said())
	}
	return view.Term("willpower", use)
}

func sayFew(fighters []unit) view.Message {
	const most = 5
	if len(fighters) <= most {
		return sayAll(fighters)
	}
	return view.Say("horror.and_more", sayAll(fighters[:most]), view.Number(len(fighters)-most))
}

// sayLocation and sayNature spell their keys out, which saves the grid an allocation for each word.
func sayLocation(l horror.Location) view.Message {
	switch l {
	case horror.Precise:
		return view.Say("location.precise")
	case horror.Vague:
		return view.Say("location.vague")
	default:
		return view.Say("location.unlocated")
	}
}

func sayNature(n horror.Nature) view.Message {
	switch n {
	case horror.Tech:
		return view.Say("value.tech")
	case horror.Magic:
		return view.Say("value.magic")
	case horror.Anomalous:
		return view.Say("value.anomalous")
	default:
		return view.Say("value.natural")
	}
}

func (s sense) said() view.Message {
	if s.Name == "" {
		return view.Say("horror.naked_eyes")
	}
	return view.Text(s.Name)
}

func sayTier(t horror.Tier) view.Message {
	if t == horror.TierNone {
		return view.Say("horror.no_tier")
	}
	return view.Text(t.String())
}

func sayRanked(name view.Message, r horror.Rank) view.Message {
	return view.Say("horror.ranked", name, sayNature(r.Nature), sayTier(r.Tier))
}

func sayAll(fighters []unit) view.Message {
	list := make([]view.Message, len(fighters))
	for i, u := range fighters {
		list[i] = u.Said()
	}
	return view.List(list...)
}

func sayWounds(t horror.Track) view.Message {
	return view.Say("horror.track", view.Number(t.Intact()), view.Number(t.Boxes),
		view.Number(t.Bashing), view.Number(t.Lethal), view.Number(t.Aggravated))
}
