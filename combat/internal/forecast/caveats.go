package forecast

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// A nameList lists names once each, so that numbered mooks stand under the name of their group.
type nameList []string

func (r *nameList) add(when bool, name string) {
	if when && !slices.Contains(*r, name) {
		*r = append(*r, name)
	}
}

func groupOf(u core.Unit) string { return cmp.Or(u.Sheet.Common().Group, u.Name()) }

func (t *totals) caveats() (caveats []view.Message) {
	var cards, noted, marked, reserves, absent nameList
	for _, u := range t.opening.Units {
		if name, c := groupOf(u), u.Condition.Common(); t.features(u) {
			cards.add(u.Sheet.IsCard(), name)
			noted.add(u.Sheet.Common().Note != "", name)
			marked.add(slices.ContainsFunc(c.Statuses, func(s core.Status) bool { return s.Marker }), name)
			reserves.add(t.comesLate(u), name)
		} else {
			absent.add(c.State == view.Reserve, name)
		}
	}
	mention := func(names nameList, m view.Message) {
		if len(names) > 0 {
			caveats = append(caveats, m)
		}
	}
	if t.isScenario() {
		caveats = append(caveats, view.Say("forecast.between_fights"))
	}
	mention(absent, view.Say("forecast.absent", view.Texts(absent)))
	mention(cards, view.Say("forecast.cards", view.Texts(cards), t.opening.UsualExample()))
	mention(noted, view.Say("forecast.notes", view.Texts(noted)))
	mention(marked, view.Say("forecast.markers", view.Texts(marked)))
	mention(reserves, view.Say("forecast.reserves", view.Texts(reserves), view.Number(ReserveRound)))
	if t.opening.Terrain != nil {
		caveats = append(caveats, view.Say("terrain.forecast"))
	}
	caveats = append(caveats, t.powerCaveats()...)
	if n := t.outcomes[stuck]; n > 0 {
		caveats = append(caveats, view.Say("forecast.stuck", view.Number(n)))
	}
	return caveats
}

// powerCaveats lists the powers that no fight saw used, and those whose notes went unread.
func (t *totals) powerCaveats() (caveats []view.Message) {
	type owned struct{ group, power string }
	used, seen := map[owned]bool{}, map[owned]bool{}
	for d := range t.used {
		if t.opening.Has(d.By) {
			used[owned{groupOf(t.opening.Unit(d.By)), d.What}] = true
		}
	}
	unused, noted := view.List(), view.List()
	for _, u := range t.opening.Units {
		if !t.features(u) {
			continue
		}
		for _, p := range t.opening.Game.Forecast.Powers(u) {
			key := owned{groupOf(u), p.Name}
			if seen[key] {
				continue
			}
			seen[key] = true
			switch said := view.Say("forecast.whose", view.Text(key.group), view.Text(p.Name)); {
			case !used[key] && !p.Passive:
				unused.Args = append(unused.Args, said)
			case p.Noted:
				noted.Args = append(noted.Args, said)
			}
		}
	}
	if !unused.IsZero() {
		caveats = append(caveats, view.Say("forecast.unused", unused))
	}
	if !noted.IsZero() {
		caveats = append(caveats, view.Say("forecast.power_notes", noted))
	}
	return caveats
}
