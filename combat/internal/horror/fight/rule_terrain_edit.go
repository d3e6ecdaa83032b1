package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

const terrainUsage = "wall PLACE PLACE... [name NAME] | door NAME PLACE PLACE [open] | cover PLACE radius N [NAME] | remove N|NAME"

// A doorState is the word that the door verb takes.
type doorState string

const (
	opened doorState = "open"
	shut   doorState = "shut"
)

func labelsOf(pieces core.Pieces) (labels []string) {
	for _, p := range pieces {
		if p.Label != "" && !slices.Contains(labels, p.Label) {
			labels = append(labels, p.Label)
		}
	}
	return labels
}

func (f fight) door(c *core.Call) core.Effect {
	names := labelsOf(f.doors())
	if len(names) == 0 {
		c.Fail("terrain.no_doors")
	}
	name := names[c.Name(view.Term("piece", view.Door), names)]
	open := core.OneOf(c, opened, shut) == opened
	i := slices.IndexFunc(f.Pieces(), func(p core.Piece) bool { return p.Kind == view.Door && p.Label == name })
	pieces := slices.Clone(f.Pieces())
	changes := pieces[i].Open != open
	pieces[i].Open = open
	if changes {
		f.cautionIfCaught(c, piece(pieces[i]))
	}
	return func() {
		if changes {
			f.SetTerrain(pieces)
		}
		if open {
			c.Log("terrain.log_opened", view.Text(name))
		} else {
			c.Log("terrain.log_shut", view.Text(name))
		}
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
	p := core.Piece{Kind: core.OneOf(c, view.Wall, view.Door, view.Cover, remove)}
	switch p.Kind {
	case view.Wall:
		p.Corners = []view.Point{c.Place()}
		for c.More() && !c.AtKeyword("name") {
			p.Corners = append(p.Corners, c.Place())
		}
		if c.Keyword("name") {
			p.Label = c.Label()
		}
	case view.Door:
		if c.AtNumber() {
			c.Fail("terrain.door_name_first")
		}
		p.Label, p.Corners = c.Label(), []view.Point{c.Place(), c.Place()}
		p.Open = core.Maybe(c, opened, shut) == opened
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
	others := f.Pieces()
	if p.Kind == view.Door {
		others = withDoorway(others, piece(p))
	}
	c.FailOn(others.Objection(p))
	f.cautionIfCaught(c, piece(p))
	return func() {
		f.SetTerrain(append(slices.Clip(others), p))
		c.Log("terrain.log_added", piece(p).said())
	}
}

// withDoorway takes out of the walls whatever lies along a new door, which would otherwise open on a wall.
func withDoorway(pieces core.Pieces, door piece) (rest core.Pieces) {
	for _, p := range pieces {
		if p.Kind != view.Wall {
			rest = append(rest, p)
			continue
		}
		for _, corners := range horror.Breach(p.Corners, door.segments()[0]) {
			rest = append(rest, core.Piece{Kind: view.Wall, Label: p.Label, Corners: corners})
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
		f.SetTerrain(slices.Delete(slices.Clone(pieces), i, i+1))
		c.Log("terrain.log_removed", piece(pieces[i]).said())
	}
}

// whichPiece takes a piece's number or name, and returns its index.
func (f fight) whichPiece(c *core.Call) int {
	pieces := f.Pieces()
	if c.AtNumber() {
		return core.Numbered(c, func(s *core.State) []core.Piece { return s.Pieces() }, func(a, b core.Piece) bool {
			return a.Kind == b.Kind && a.Label == b.Label && slices.Equal(a.Corners, b.Corners)
		})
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

// cutDoorways opens the walls for each of a file's doors, as the verb does.
func cutDoorways(pieces core.Pieces) core.Pieces {
	cut := pieces
	for _, p := range pieces {
		if p.Kind == view.Door {
			cut = withDoorway(cut, piece(p))
		}
	}
	return cut
}
