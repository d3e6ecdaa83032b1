package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

const terrainUsage = "wall PLACE PLACE... [name NAME] | door|window NAME PLACE PLACE [open|locked] [secret] | cover PLACE radius N [NAME] | remove N|NAME"

func labelsOf(pieces core.Pieces) (labels []string) {
	for _, p := range pieces {
		if p.Label != "" && !slices.Contains(labels, p.Label) {
			labels = append(labels, p.Label)
		}
	}
	return labels
}

// redraw puts an edited chart in place, and lets the PCs look at it before anything is logged of it.
func (f fight) redraw(chart core.Chart) {
	f.SetChart(chart)
	if !f.Quiet {
		survey(f.Draft)
	}
}

// cautionIfCaught tells the GM of someone who would be left standing in a wall or a shut door.
func (f fight) cautionIfCaught(c *core.Call, p piece) {
	for u := range f.all {
		holds := func(s horror.Segment) bool { return s.Holds(u.At) }
		if !p.Open && u.Present() && u.Alive() && slices.ContainsFunc(p.segments(), holds) {
			c.Caution(view.Say("terrain.caught", u.Said(), p.said()))
			return
		}
	}
}

func (f fight) terrain(c *core.Call) core.Effect {
	const remove = "remove"
	p := core.Piece{Kind: core.OneOf(c, view.Wall, view.Door, view.Window, view.Cover, remove)}
	switch p.Kind {
	case view.Wall:
		p.Corners = []view.Point{c.Place()}
		for c.More() && !c.AtKeyword("name") {
			p.Corners = append(p.Corners, c.Place())
		}
		if c.Keyword("name") {
			p.Label = c.Label()
		}
	case view.Door, view.Window:
		if c.AtNumber() {
			c.Fail("terrain.door_name_first")
		}
		p.Label, p.Corners = c.Label(), []view.Point{c.Place(), c.Place()}
		p.Open = core.Maybe(c, opened, shut) == opened
		p.Secret = c.Keyword("secret")
		p.Locked = c.Keyword("locked")
		p.Secret = p.Secret || c.Keyword("secret")
	case view.Cover:
		p.Corners = []view.Point{c.Place()}
		core.OneOf(c, "radius")
		p.Radius = c.Int(1)
		if c.More() {
			p.Label = c.Label()
		}
	default:
		return f.removePiece(c)
	}
	others := f.Chart()
	if p.Kind.Opens() && !p.Secret {
		others = withDoorway(others, piece(p))
	}
	c.FailOn(others.Pieces().Objection(p))
	f.cautionIfCaught(c, piece(p))
	return func() {
		f.redraw(append(others, core.ChartedPiece{Piece: p}))
		f.logPiece(p, "terrain.log_added", piece(p).said())
	}
}

// withDoorway takes out of the walls whatever lies along a new door, which would otherwise open on a wall.
func withDoorway(chart core.Chart, door piece) (rest core.Chart) {
	for _, p := range chart {
		if p.Kind != view.Wall {
			rest = append(rest, p)
			continue
		}
		for _, corners := range horror.Breach(p.Corners, door.segments()[0]) {
			p.Corners = corners
			rest = append(rest, p)
		}
	}
	return rest
}

func (f fight) removePiece(c *core.Call) core.Effect {
	pieces := f.Pieces()
	if len(pieces) == 0 {
		c.Fail("terrain.none")
	}
	i := f.whichPiece(c)
	return func() {
		f.logPiece(pieces[i], "terrain.log_removed", piece(pieces[i]).said())
		f.SetChart(slices.Delete(f.Chart(), i, i+1))
	}
}

// whichPiece takes a piece's number or name, and returns its index.
func (f fight) whichPiece(c *core.Call) int {
	pieces := f.Pieces()
	if c.AtNumber() {
		return core.Numbered(c, func(s *core.State) []core.Piece { return s.Pieces() }, core.Piece.Is)
	}
	names := labelsOf(pieces)
	name := names[c.Name(view.Say("field.terrain"), names)]
	var numbers []string
	for i, p := range pieces {
		if p.Label == name {
			numbers = append(numbers, strconv.Itoa(i+1))
		}
	}
	if len(numbers) > 1 {
		c.Fail("terrain.which", view.Text(name), view.Texts(numbers))
	}
	return slices.IndexFunc(pieces, func(p core.Piece) bool { return p.Label == name })
}

// cutDoorways opens the walls for each of a file's doors and windows, as the verb does. The wall over a secret door
// stays whole until the door is found.
func cutDoorways(pieces core.Pieces) core.Pieces {
	var cut core.Chart
	for _, p := range pieces {
		cut = append(cut, core.ChartedPiece{Piece: p})
	}
	for _, p := range pieces {
		if p.Kind.Opens() && !p.Secret {
			cut = withDoorway(cut, piece(p))
		}
	}
	return cut.Pieces()
}
