package fight

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

var terrainCodec = schema.Codec[core.Pieces]{Read: readTerrain, Write: writeTerrain}

// sceneFields are the fields that a scene has in this game alone.
var sceneFields = schema.Fields[core.Scene]{
	schema.At("terrain", terrainCodec, func(s *core.Scene) *core.Pieces { return &s.Terrain }),
}

var pieceFields = schema.Fields[core.Piece]{
	shapeField(view.Wall),
	shapeField(view.Door),
	shapeField(view.Window),
	shapeField(view.Cover),
	schema.At("radius", schema.Int(1), func(p *core.Piece) *int { return &p.Radius }),
	schema.At("name", schema.Name(), func(p *core.Piece) *string { return &p.Label }),
	schema.At("open", schema.Flag(), func(p *core.Piece) *bool { return &p.Open }),
	schema.At("locked", schema.Flag(), func(p *core.Piece) *bool { return &p.Locked }),
	schema.At("secret", schema.Flag(), func(p *core.Piece) *bool { return &p.Secret }),
}

// shapeField is the key that says both what a piece is and where.
func shapeField(kind view.PieceKind) schema.Field[core.Piece] {
	return schema.Field[core.Piece]{
		Shape: view.Field{Key: string(kind)},
		Read: func(r *schema.Reader, n *doc.Node, p *core.Piece) {
			if p.Kind != "" {
				r.Fault(n, "terrain.one_kind")
			}
			p.Kind, p.Corners = kind, readCorners(r, n)
		},
		Write: func(p *core.Piece) *doc.Node {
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

func readTerrain(r *schema.Reader, n *doc.Node) (pieces core.Pieces) {
	for _, item := range schema.Items(n) {
		p, ok := readPiece(r, item)
		if !ok {
			continue
		}
		objection := pieces.Objection(p)
		if objection.IsZero() {
			pieces = append(pieces, p)
			continue
		}
		r.FaultOn(item, objection)
		if objection.Text == "limit.terrain" {
			break // every piece after it would say the same
		}
	}
	if pieces = cutDoorways(pieces); !pieces.Valid() { // each doorway makes more segments
		r.Fault(n, "limit.terrain", view.Number(core.MaxSegments))
	}
	return pieces
}

func writeTerrain(pieces core.Pieces) *doc.Node {
	if len(pieces) == 0 {
		return nil
	}
	list := doc.NewList()
	for _, p := range pieces {
		list.Items = append(list.Items, pieceFields.Write(&p))
	}
	return list
}

func readPiece(r *schema.Reader, n *doc.Node) (p core.Piece, ok bool) {
	faults := len(r.Problems)
	if n.Kind == doc.Map {
		pieceFields.Read(r, n, &p)
	}
	if p.Kind == "" && len(r.Problems) == faults {
		r.Fault(n, "terrain.one_kind")
	}
	return p, len(r.Problems) == faults
}

// terrainCommands returns the commands that draw the pieces.
func terrainCommands(pieces core.Pieces) (lines []string) {
	for _, p := range pieces {
		places := make([]string, len(p.Corners))
		for i, c := range p.Corners {
			places[i] = core.FormatPoint(c)
		}
		where, name := strings.Join(places, " "), ""
		if p.Label != "" {
			name = " " + grammar.Quote(p.Label)
		}
		switch {
		case p.Kind == view.Cover:
			lines = append(lines, "terrain cover "+where+" radius "+strconv.Itoa(p.Radius)+name)
		case p.Kind.Opens():
			lines = append(lines, "terrain "+string(p.Kind)+name+" "+where+piece(p).flagWords())
		case name != "":
			lines = append(lines, "terrain wall "+where+" name"+name)
		default:
			lines = append(lines, "terrain wall "+where)
		}
	}
	return lines
}

// flagWords returns the words that follow a door's ends in the command that draws it.
func (p piece) flagWords() (words string) {
	if p.Open {
		words += " open"
	}
	if p.Locked {
		words += " locked"
	}
	if p.Secret {
		words += " secret"
	}
	return words
}
