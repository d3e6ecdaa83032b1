package core

import (
	"slices"
	"strings"
)

// Unseen is the record of the terrain that the players have yet to see (12.16). It is apart from the terrain so that
// learning a piece does not write the map to the save again. A state without it hides no piece, as in formats 1 and 2.
type Unseen struct {
	Mask pieceSet `json:"mask,omitempty"`
	// Moved holds the doors and windows that they last saw open and are now shut, or the other way round.
	Moved pieceSet `json:"moved,omitempty"`
}

// fits reports whether the record could belong to a map of this many pieces.
func (u *Unseen) fits(pieces int) bool {
	return *u != Unseen{} && u.Mask.fits(pieces) && u.Moved.fits(pieces)
}

// A pieceSet has a hexadecimal digit for every four pieces. The lowest bit is set if it holds the first of those, and so
// on. An empty set has no digits.
type pieceSet string

const hexDigits = "0123456789abcdef"

func pieceSetOf(pieces int, holds func(piece int) bool) pieceSet {
	digits := make([]byte, (pieces+3)/4)
	for i := range pieces {
		if holds(i) {
			digits[i/4] |= 1 << (i % 4)
		}
	}
	for i, bits := range digits {
		digits[i] = hexDigits[bits]
	}
	if strings.Trim(string(digits), "0") == "" {
		return ""
	}
	return pieceSet(digits)
}

func (set pieceSet) has(piece int) bool {
	return set != "" && strings.IndexByte(hexDigits, set[piece/4])>>(piece%4)&1 == 1
}

func (set pieceSet) fits(pieces int) bool {
	return set == "" || len(set) == (pieces+3)/4 && strings.Trim(string(set), hexDigits) == ""
}

// A ChartedPiece is a piece, and what the players know of it.
type ChartedPiece struct {
	Piece
	Seen  bool
	Moved bool // see Unseen
	page  int  // 0 for a new piece
}

// A Chart is the terrain in a form to be edited, in which each piece carries along what the players know of it.
type Chart []ChartedPiece

// Pieces returns the terrain alone.
func (chart Chart) Pieces() Pieces {
	pieces := make(Pieces, len(chart))
	for i, p := range chart {
		pieces[i] = p.Piece
	}
	return pieces
}

// Chart returns a copy of the terrain.
func (s *State) Chart() Chart {
	chart, unseen := make(Chart, len(s.Pieces())), s.unseen()
	for i, p := range s.Pieces() {
		chart[i] = ChartedPiece{p, !unseen.Mask.has(i), unseen.Moved.has(i), s.Terrain.pages[i]}
	}
	return chart
}

// SetChart replaces the terrain with an edited copy.
func (d *Draft) SetChart(chart Chart) {
	pages := make([]int, len(chart))
	for i, p := range chart {
		pages[i] = p.page
	}
	d.setTerrain(chart.Pieces(), paginate(pages))
	d.setUnseen(Unseen{
		Mask:  pieceSetOf(len(chart), func(i int) bool { return !chart[i].Seen }),
		Moved: pieceSetOf(len(chart), func(i int) bool { return chart[i].Moved }),
	})
}

// Learn shows the players each piece that passes the test, as it is now. They keep it for good.
func (d *Draft) Learn(sees func(Piece) bool) {
	d.setUnseen(Unseen{d.without(d.unseen().Mask, sees), d.without(d.unseen().Moved, sees)})
}

// NoticeMoved is like Learn, for the doors and windows that the players know already.
func (d *Draft) NoticeMoved(notices func(Piece) bool) {
	d.setUnseen(Unseen{d.unseen().Mask, d.without(d.unseen().Moved, notices)})
}

// without returns a set less the pieces that pass the test.
func (s *State) without(set pieceSet, test func(Piece) bool) pieceSet {
	if set == "" {
		return ""
	}
	return pieceSetOf(len(s.Pieces()), func(i int) bool { return set.has(i) && !test(s.Terrain.Pieces[i]) })
}

func (s *State) unseen() Unseen {
	if s.Unseen == nil {
		return Unseen{}
	}
	return *s.Unseen
}

// setUnseen keeps the present record if nothing changes, so that it is not saved again.
func (d *Draft) setUnseen(unseen Unseen) {
	switch unseen {
	case d.unseen():
	case Unseen{}:
		d.Unseen = nil
	default:
		d.Unseen = new(unseen)
	}
}

// survey lets the players learn whatever the PCs now have in sight.
func (d *Draft) survey() {
	if d.Unseen != nil {
		d.Game.Map.Survey(d)
	}
}

// A knownTerrain is what the players know of a terrain while some of it is unseen.
type knownTerrain struct {
	unseen  *Unseen
	terrain *Terrain
}

// withKnownTerrain returns s on the map that the players have. That map is kept, since ways across it are slow to work out.
func (s *State) withKnownTerrain() *State {
	if s.Terrain == nil {
		return s
	}
	known := *s
	if last := s.Terrain.known.Load(); last != nil && last.unseen == s.Unseen {
		known.Terrain = last.terrain
	} else {
		pieces := s.Game.Map.Known(s.Chart())
		known.setTerrain(pieces, paginate(make([]int, len(pieces))))
		s.Terrain.known.Store(&knownTerrain{s.Unseen, known.Terrain})
	}
	known.Unseen = nil
	return &known
}

// KnowsPiece reports whether the players' map shows a piece as what it is.
func (s *State) KnowsPiece(p Piece) bool {
	return slices.ContainsFunc(s.withKnownTerrain().Pieces(), p.Is)
}

// ShowsOpen reports whether the players' map shows a door or a window as open.
func (s *State) ShowsOpen(p Piece) bool {
	return slices.ContainsFunc(s.withKnownTerrain().Pieces(), func(known Piece) bool { return known.Open && known.Is(p) })
}

// revealTerrain is the effect of "reveal terrain".
func (c *Call) revealTerrain() {
	c.Learn(func(Piece) bool { return true })
	c.Log("terrain.log_plans")
}
