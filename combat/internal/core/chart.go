package core

import (
	"slices"
	"strings"
)

// Unseen is the record of the terrain that the players have yet to see (12.16). It is apart from the terrain so that
// learning a piece does not write the map to the save again. A state without it hides no piece, as in a released save.
type Unseen struct {
	// Mask has a hexadecimal digit for every four pieces. The lowest bit is set if the first of those is unseen, and so on.
	Mask string `json:"mask"`
}

// fits reports whether the record could belong to a map of this many pieces.
func (u *Unseen) fits(pieces int) bool {
	return pieces > 0 && len(u.Mask) == (pieces+3)/4 && strings.Trim(u.Mask, hexDigits) == ""
}

const hexDigits = "0123456789abcdef"

// A ChartedPiece is a piece, and whether the players have seen it.
type ChartedPiece struct {
	Piece
	Seen bool
	page int // 0 for a new piece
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
	chart := make(Chart, len(s.Pieces()))
	for i, p := range s.Pieces() {
		chart[i] = ChartedPiece{p, !s.isUnseen(i), s.Terrain.pages[i]}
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
	d.setUnseen(func(i int) bool { return !chart[i].Seen })
}

// Learn shows the players, for good, each piece that they have yet to see and that passes the test.
func (d *Draft) Learn(sees func(Piece) bool) {
	if d.Unseen != nil {
		d.setUnseen(func(i int) bool { return d.isUnseen(i) && !sees(d.Terrain.Pieces[i]) })
	}
}

func (s *State) isUnseen(piece int) bool {
	return s.Unseen != nil && strings.IndexByte(hexDigits, s.Unseen.Mask[piece/4])>>(piece%4)&1 == 1
}

// setUnseen keeps the present record if nothing changes, so that it is not saved again.
func (d *Draft) setUnseen(isUnseen func(piece int) bool) {
	digits := make([]byte, (len(d.Pieces())+3)/4)
	for i := range d.Pieces() {
		if isUnseen(i) {
			digits[i/4] |= 1 << (i % 4)
		}
	}
	for i, bits := range digits {
		digits[i] = hexDigits[bits]
	}
	switch mask := string(digits); {
	case strings.Trim(mask, "0") == "":
		d.Unseen = nil
	case d.Unseen == nil || d.Unseen.Mask != mask:
		d.Unseen = &Unseen{mask}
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

// revealTerrain is the effect of "reveal terrain".
func (c *Call) revealTerrain() {
	c.Learn(func(Piece) bool { return true })
	c.Log("terrain.log_plans")
}
