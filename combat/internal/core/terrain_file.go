package core

import (
	"slices"

	"engage/combat/internal/doc"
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
	n := within.Get("terrain")
	if _, ok := s.Game.(Mapper); !ok && len(listed(n)) > 0 {
		r.Fault(n, "terrain.other_game", view.Term("system", s.Game.Rules().System))
		return nil
	}
	for _, item := range listed(n) {
		var p Piece
		faults := len(r.Problems)
		pieceFields.Read(r, item, &p)
		if len(r.Problems) > faults {
			continue
		}
		switch objection := pieces.Objection(p); {
		case p.Kind == "":
			r.Fault(item, "terrain.one_kind")
		case objection.IsZero():
			pieces = append(pieces, p)
		default:
			r.Fault(item, objection.Text, objection.Args...)
			if objection.Text == "limit.terrain" {
				return pieces
			}
		}
	}
	return pieces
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
