package page

import (
	"engage/combat/view"
	"engage/tui/internal/text"
)

// Ground is what the map needs of a frame, beside its figures.
type Ground struct {
	Span int `json:"span"` // of a rough place, in metres
}

// A Place is what the map needs of a figure.
type Place struct {
	At         *view.Point `json:"at,omitempty"` // nil for one who is not on the map
	Rough      bool        `json:"rough,omitempty"`
	Engagement string      `json:"engagement,omitempty"`
	Blockaded  bool        `json:"blockaded,omitempty"`
}

func newGround(text.Language, view.Heading) Ground { return Ground{Span: view.RoughSpan} }

func newPlace(f view.Figure) Place {
	if !f.OnScene() {
		return Place{}
	}
	return Place{At: f.At, Rough: f.Rough, Engagement: f.Engagement, Blockaded: f.Blockaded}
}
