package core

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// MaxSegments is the most terrain that a map can hold. See Piece.Segments.
const MaxSegments = 500

// A Piece is one wall, door, window or patch of cover. Its corners are never edited in place.
type Piece struct {
	Kind    view.PieceKind `json:"kind"`
	Label   string         `json:"name,omitempty"` // only a door or a window must have one
	Corners []view.Point   `json:"corners"`
	Open    bool           `json:"open,omitempty"`
	Radius  int            `json:"radius,omitempty"`
	Locked  bool           `json:"locked,omitempty"`
	Secret  bool           `json:"secret,omitempty"`
}

// Is reports whether two pieces are the same one, whether or not either has since been opened or locked.
func (p Piece) Is(other Piece) bool {
	return p.Kind == other.Kind && p.Label == other.Label && slices.Equal(p.Corners, other.Corners)
}

// Segments is what the piece counts for: one for each stretch of a wall, and one for a door or cover.
func (p Piece) Segments() int { return max(len(p.Corners)-1, 1) }

// flaw says why no map could hold the piece.
func (p Piece) flaw() view.Message {
	hasLength := slices.ContainsFunc(p.Corners, func(c view.Point) bool { return c != p.Corners[0] })
	switch {
	case p.Kind == view.Wall && !hasLength:
		return view.Say("terrain.short_wall")
	case p.Kind.Opens() && (len(p.Corners) != 2 || !hasLength):
		return view.Say("terrain.door_ends")
	case p.Kind.Opens() && p.Label == "":
		return view.Say("terrain.door_name")
	case p.Kind == view.Cover && len(p.Corners) != 1:
		return view.Say("terrain.cover_centre")
	case p.Kind == view.Cover && p.Radius < 1:
		return view.Say("terrain.cover_radius")
	case !p.Kind.Opens() && p.Open:
		return view.Say("terrain.only_doors_open")
	case p.Locked && (!p.Kind.Opens() || p.Open):
		return view.Say("terrain.only_shut_locked")
	case p.Secret && (p.Kind != view.Door || p.Open):
		return view.Say("terrain.only_doors_secret")
	case p.Kind != view.Cover && p.Radius != 0:
		return view.Say("terrain.only_cover_radius")
	}
	return view.Message{}
}

// Pieces are a map's terrain, in the order in which it was drawn.
type Pieces []Piece

// Objection says why p cannot be added, or nothing if it can.
func (pieces Pieces) Objection(p Piece) view.Message {
	if flaw := p.flaw(); !flaw.IsZero() {
		return flaw
	}
	segments, name := p.Segments(), words.Fold(p.Label)
	for _, other := range pieces {
		if p.Kind.Opens() && other.Kind.Opens() && words.Fold(other.Label) == name {
			return view.Say("terrain.door_twice", view.Text(p.Label))
		}
		segments += other.Segments()
	}
	if segments > MaxSegments {
		return view.Say("limit.terrain", view.Number(MaxSegments))
	}
	return view.Message{}
}

// Valid reports whether the pieces could have been added one by one.
func (pieces Pieces) Valid() bool {
	segments, doors := 0, map[string]bool{}
	for _, p := range pieces {
		if !slices.Contains(PieceKinds, p.Kind) || !isName(p.Label) || !p.flaw().IsZero() {
			return false
		}
		if p.Kind.Opens() {
			name := words.Fold(p.Label)
			if doors[name] {
				return false
			}
			doors[name] = true
		}
		segments += p.Segments()
	}
	return segments <= MaxSegments
}

// PieceKinds lists the kinds of terrain.
var PieceKinds = []view.PieceKind{view.Wall, view.Door, view.Cover, view.Window}

// Terrain is the map under way. An edit replaces it whole, but a save holds it in pages: see pages.go.
type Terrain struct {
	Pieces Pieces `json:"pieces"`

	pages  []int // the page of each piece, in rising order
	layout func() Layout
	known  *atomic.Pointer[knownTerrain] // the last that was worked out
}

// A Layout is what a game works out from the terrain. It is made once, for all the states that share the record.
type Layout interface{}

// Layout returns what the game makes of the terrain.
func (t *Terrain) Layout() Layout { return t.layout() }

func (s *State) setTerrain(pieces Pieces, pages []int) {
	s.Terrain = nil
	if m := s.Game.Map; m != nil && len(pieces) > 0 {
		s.Terrain = &Terrain{pieces, pages, sync.OnceValue(func() Layout { return m.LayOut(pieces) }), new(atomic.Pointer[knownTerrain])}
	}
}

// SetTerrain lays out a new map, of which the players have seen nothing. The pieces must not be changed afterwards.
func (d *Draft) SetTerrain(pieces Pieces) {
	d.setTerrain(pieces, paginate(make([]int, len(pieces))))
	d.setUnseen(Unseen{Mask: pieceSetOf(len(pieces), func(int) bool { return true })})
}

// Pieces returns the map's terrain, to be read.
func (s *State) Pieces() Pieces {
	if s.Terrain == nil {
		return nil
	}
	return s.Terrain.Pieces
}

func (s *State) terrainViews() (views []view.Piece) {
	views = slices.Grow(views, len(s.Pieces()))
	for _, p := range s.Pieces() {
		views = append(views, view.Piece{
			Kind: p.Kind, Name: p.Label, Corners: slices.Clone(p.Corners), Open: p.Open, Locked: p.Locked, Secret: p.Secret, Radius: p.Radius,
		})
	}
	return views
}

// readTerrain reads the value of a terrain key, which a game without terrain refuses.
func (g *Game) readTerrain(r *schema.Reader, n *doc.Node) Pieces {
	switch {
	case len(schema.Items(n)) == 0:
		return nil
	case g.Map == nil:
		r.Fault(n, "terrain.other_game", view.Term("system", g.System))
		return nil
	}
	return g.Map.Pieces.Read(r, n)
}

// TerrainLines returns the commands that draw an encounter file's terrain.
func TerrainLines(s *State, r *schema.Reader, root *doc.Node) []string {
	if pieces := s.Game.readTerrain(r, root.Get("terrain")); pieces != nil {
		return s.Game.Map.Commands(pieces)
	}
	return nil
}

// mentionsTerrain reports whether an encounter file, or one of its scenes, has the terrain key.
func mentionsTerrain(root *doc.Node) bool {
	has := func(n *doc.Node) bool { return n.Get("terrain") != nil }
	return has(root) || slices.ContainsFunc(schema.Items(root.Get("scenes")), has)
}

// metres is the distance between two combatants, rounded up.
func (s *State) metres(a, b Unit) int {
	if s.Game.Terrain {
		return int(math.Ceil(s.Game.Map.Metres(a, b)))
	}
	return a.Condition.Common().At.Metres(b.Condition.Common().At)
}
