package page

import (
	"engage/combat/view"
	"engage/tui/internal/text"
)

// A Trace is what a step leaves on the map, worded. web/map_types.js describes it to the script.
type Trace struct {
	Trails []trail `json:"trails,omitempty"`
	Aims   []aim   `json:"aims,omitempty"`
	Areas  []Area  `json:"areas,omitempty"`
	Blows  []blow  `json:"blows,omitempty"`
}

type trail struct {
	Who string       `json:"who"`
	Way []view.Point `json:"way"`
}

type aim struct {
	By      string     `json:"by"`
	Target  string     `json:"target,omitempty"`
	To      view.Point `json:"to"`
	Hostile bool       `json:"hostile,omitempty"`
}

// An Area is the ground that a power covers, and whom it would catch there.
type Area struct {
	Centre  view.Point `json:"centre"`
	Radius  int        `json:"radius"`
	Foes    []string   `json:"foes,omitempty"`
	Friends []string   `json:"friends,omitempty"`
}

type blow struct {
	Who   string        `json:"who"`
	Kind  view.BlowKind `json:"kind"`
	Label string        `json:"label"`
}

// NewTrace words a trace.
func NewTrace(lang text.Language, t view.Trace) (worded Trace) {
	for _, way := range t.Trails {
		worded.Trails = append(worded.Trails, trail{text.Safe(way.Who), way.Way})
	}
	for _, a := range t.Aims {
		worded.Aims = append(worded.Aims, aim{text.Safe(a.By), text.Safe(a.Target), a.To, a.Hostile})
	}
	for _, a := range t.Areas {
		worded.Areas = append(worded.Areas, NewArea(a))
	}
	for _, b := range t.Blows {
		worded.Blows = append(worded.Blows, blow{text.Safe(b.Who), b.Kind, lang.Say(b.Label)})
	}
	return worded
}

// NewArea gives an area the names that a frame's figures have.
func NewArea(a view.Area) Area {
	safe := func(names []string) (all []string) {
		for _, name := range names {
			all = append(all, text.Safe(name))
		}
		return all
	}
	return Area{a.Centre, a.Radius, safe(a.Foes), safe(a.Friends)}
}
