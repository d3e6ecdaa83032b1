package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

var pieceFields = schema.Fields[Piece]{
	shapeField(view.Wall),
	shapeField(view.Door),
	shapeField(view.Cover),
	schema.At("radius", schema.Int(1), func(p *Piece) *int { return &p.Radius }),
	schema.At("name", schema.Name(), func(p *Piece) *string { return &p.Label }),
	schema.At("open", schema.Flag(), func(p *Piece) *bool { return &p.Open }),
}

// shapeField is the key that says both what a piece is and where.
func shapeField(kind view.PieceKind) schema.Field[Piece] {
	return schema.Field[Piece]{
		Shape: view.Field{Key: string(kind)},
		Read: func(r *schema.Reader, n *doc.Node, p *Piece) {
			if p.Kind != "" {
				r.Fault(n, "terrain.one_kind")
			}
			p.Kind, p.Corners = kind, readCorners(r, n)
		},
		Write: func(p *Piece) *doc.Node {
			if p.Kind != kind {
				return nil
			}
			corners := doc.NewList()
			for _, c := range p.Corners {
				corners.Items = append(corners.Items, doc.NewList(doc.Int(c.X), doc.Int(c.Y)))
			}
			if kind == view.Cover {
				return corners.Items[0]
			}
			return corners
		},
	}
}

// readCorners takes [10, 5] for one place, and not for two on the x axis: a wall that is short of a corner
// must not pass for another wall.
func readCorners(r *schema.Reader, n *doc.Node) []view.Point {
	isPlace := func(item *doc.Node) bool { return item.Kind != doc.Scalar || len(schema.Items(item)) > 1 }
	if n.Kind == doc.List && slices.ContainsFunc(n.Items, isPlace) {
		return schema.List(schema.Point()).Read(r, n)
	}
	return []view.Point{schema.Point().Read(r, n)}
}

// readTerrain reads the terrain key of a file or of a scene.
func (s *State) readTerrain(r *schema.Reader, within *doc.Node) (pieces Pieces) {
	items := listed(within.Get("terrain"))
	if len(items) == 0 {
		return nil
	}
	game, ok := s.Game.(Mapper)
	if !ok {
		r.Fault(within.Get("terrain"), "terrain.other_game", view.Term("system", s.Game.Rules().System))
		return nil
	}
	for _, item := range items {
		p, ok := readPiece(r, item)
		if !ok {
			continue
		}
		objection := pieces.Objection(p)
		if objection.IsZero() {
			pieces = append(pieces, p)
			continue
		}
		r.Fault(item, objection.Text, objection.Args...)
		if objection.Text == "limit.terrain" {
			break // every piece after it would say the same
		}
	}
	if pieces = game.CutDoorways(pieces); !pieces.Valid() { // each doorway makes more segments
		r.Fault(within.Get("terrain"), "limit.terrain", view.Number(MaxSegments))
	}
	return pieces
}

func readPiece(r *schema.Reader, n *doc.Node) (p Piece, ok bool) {
	faults := len(r.Problems)
	if n.Kind == doc.Map {
		pieceFields.Read(r, n, &p)
	}
	if p.Kind == "" && len(r.Problems) == faults {
		r.Fault(n, "terrain.one_kind")
	}
	return p, len(r.Problems) == faults
}

// TerrainLines returns the commands that draw an encounter file's terrain.
func TerrainLines(s *State, r *schema.Reader, root *doc.Node) (lines []string) {
	for _, p := range s.readTerrain(r, root) {
		places := make([]string, len(p.Corners))
		for i, c := range p.Corners {
			places[i] = FormatPoint(c)
		}
		where, name := strings.Join(places, " "), ""
		if p.Label != "" {
			name = " " + grammar.Quote(p.Label)
		}
		switch {
		case p.Kind == view.Cover:
			lines = append(lines, "terrain cover "+where+" radius "+strconv.Itoa(p.Radius)+name)
		case p.Kind == view.Door && p.Open:
			lines = append(lines, "terrain door"+name+" "+where+" open")
		case p.Kind == view.Door:
			lines = append(lines, "terrain door"+name+" "+where)
		case name != "":
			lines = append(lines, "terrain wall "+where+" name"+name)
		default:
			lines = append(lines, "terrain wall "+where)
		}
	}
	return lines
}

func writeTerrain(within *doc.Node, pieces Pieces) {
	list := doc.NewList()
	for _, p := range pieces {
		list.Items = append(list.Items, pieceFields.Write(&p))
	}
	if len(pieces) > 0 {
		within.Set("terrain", list)
	}
}
