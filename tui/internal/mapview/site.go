package mapview

import (
	"cmp"
	"fmt"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// A site is the figures at one place, drawn as one box.
type site struct {
	at                 view.Point
	letter             string
	engaged, blockaded bool
	members            []entry
	groups             []entry // the members, with mooks collapsed
	featured           int     // how many members must be named

	box     canvas.Rect
	visible bool
}

// gatherSites returns the sites from top to bottom, and from left to right.
func (p *painter) gatherSites() []site {
	entries := make([]entry, len(p.figures))
	figures := slices.Clone(p.figures)
	slices.SortStableFunc(figures, func(a, b *view.Figure) int {
		return cmp.Or(b.At.Y-a.At.Y, a.At.X-b.At.X, slices.Index(sides[:], a.Side)-slices.Index(sides[:], b.Side))
	})
	places := 0
	for i, f := range figures {
		entries[i] = newEntry(f)
		if i == 0 || *f.At != *figures[i-1].At {
			places++
		}
	}
	sites := make([]site, 0, places)
	for len(entries) > 0 {
		s, n := site{at: *entries[0].At}, 0
		for ; n < len(entries) && *entries[n].At == s.at; n++ {
			e := entries[n]
			s.letter = cmp.Or(s.letter, e.Engagement)
			s.engaged, s.blockaded = s.engaged || e.Engaged, s.blockaded || e.Blockaded
			if p.featured(e.Figure) {
				s.featured++
			}
		}
		s.members, s.groups, entries = entries[:n], p.collapse(entries[:n]), entries[n:]
		sites = append(sites, s)
	}
	return sites
}

func (p *painter) collapse(members []entry) []entry {
	if len(members) == 1 {
		return members
	}
	type look struct {
		stem    string
		side    view.Side
		state   view.State
		badges  badgeSet
		changed bool
		blows   string
	}
	groups, index := make([]entry, 0, len(members)), map[look]int{}
	for _, e := range members {
		if e.number != "" && !p.featured(e.Figure) {
			key := look{e.stem, e.Side, e.State, e.badges, p.Changed[e.Name], fmt.Sprint(p.blowsOn(e.Name))}
			if i, ok := index[key]; ok {
				groups[i].count++
				continue
			}
			index[key] = len(groups)
		}
		groups = append(groups, e)
	}
	return groups
}

// rows returns how many lines the site's box has, if boxes may have up to limit.
func (s *site) rows(limit int) int {
	if len(s.members) <= limit {
		return len(s.members)
	}
	return min(len(s.groups), max(limit, s.featured))
}

// listed returns the entries for a box of so many rows, and how many figures they leave out.
func (p *painter) listed(s *site, rows int) (entries []entry, more int) {
	if len(s.members) <= rows {
		return s.members, 0
	}
	spare := rows - s.featured
	for _, e := range s.groups {
		switch {
		case p.featured(e.Figure):
			entries = append(entries, e)
		case spare > 0:
			entries, spare = append(entries, e), spare-1
		default:
			more += e.count
		}
	}
	return entries[:min(len(entries), rows)], more
}

func (s *site) middle() cell { return cell{s.box.X + (s.box.W-1)/2, s.box.Y + (s.box.H-1)/2} }
