package page

import (
	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

// Ground is what the map needs of a frame, beside its figures. web/map_types.js describes it to the script.
type Ground struct {
	// Engagements says that the map shows engagements as boxes, and not tokens on a plan.
	Engagements bool    `json:"engagements,omitempty"`
	Scene       string  `json:"scene,omitempty"` // the map starts afresh when this changes
	Span        int     `json:"span"`            // of a rough place, in metres
	Terrain     []piece `json:"terrain,omitempty"`
}

// A piece is a wall, a door, a window or a patch of cover.
type piece struct {
	Kind    view.PieceKind `json:"kind"`
	Name    string         `json:"name,omitempty"`
	Corners []view.Point   `json:"corners"`
	Open    bool           `json:"open,omitempty"`
	Locked  bool           `json:"locked,omitempty"`
	Secret  bool           `json:"secret,omitempty"`
	Radius  int            `json:"radius,omitempty"`
}

// A Place is what the map needs of a figure.
type Place struct {
	At         *view.Point `json:"at,omitempty"` // nil for one who is not on the map
	Rough      bool        `json:"rough,omitempty"`
	Engagement string      `json:"engagement,omitempty"`
	Blockaded  bool        `json:"blockaded,omitempty"`
	Facing     *view.Point `json:"facing,omitempty"` // as an offset from At
	Height     int         `json:"height,omitempty"`
}

func newGround(h view.Heading) Ground {
	ground := Ground{Engagements: combat.Game(h.System).Engagements, Scene: text.Safe(h.Scene), Span: view.RoughSpan}
	for _, p := range h.Terrain {
		ground.Terrain = append(ground.Terrain, piece{
			Kind: p.Kind, Name: text.Safe(p.Name), Corners: p.Corners, Open: p.Open, Locked: p.Locked, Secret: p.Secret, Radius: p.Radius,
		})
	}
	return ground
}

func newPlace(f view.Figure) Place {
	if !f.OnScene() {
		return Place{}
	}
	return Place{At: f.At, Rough: f.Rough, Engagement: f.Engagement, Blockaded: f.Blockaded, Facing: f.Facing, Height: f.Height}
}
