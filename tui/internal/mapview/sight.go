package mapview

import (
	"math"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// A Sight is the ground that someone can see.
type Sight struct {
	Sees    func(view.Point) bool
	Legend  view.Message
	Hostile bool // it is ground to keep off
}

func (s *Sight) wash() canvas.Style {
	if s.Hostile {
		return canvas.Watched
	}
	return canvas.Lit
}

// drawSight washes the cells in sight. The walls must have been drawn.
func (p *painter) drawSight() {
	if p.Sight == nil {
		return
	}
	columns := make([][2]sample, p.area.W)
	for x := range columns {
		columns[x] = p.x.samples(p.area.X + x)
	}
	for y := p.area.Y; y < p.area.Y+p.area.H; y++ {
		rows := p.y.samples(y)
		last, seen := view.Point{X: math.MaxInt}, false
		for i, column := range columns {
			at, ok := p.placeFor(cell{p.area.X + i, y}, column, rows)
			if ok && at != last {
				last, seen = at, p.Sight.Sees(at)
			}
			if ok && seen {
				p.washes[p.index(p.area.X+i, y)] = p.Sight.wash()
			}
		}
	}
}

// A sample is a whole number of metres along an axis, and the cell that shows it.
type sample struct{ metres, cell int }

// samples returns the whole metres on either side of a cell, the nearer first.
func (a *axis) samples(cell int) [2]sample {
	exact := a.metres(cell)
	near := math.Round(exact)
	far := near + math.Copysign(1, exact-near)
	return [2]sample{{int(near), a.cell(near)}, {int(far), a.cell(far)}}
}

// placeFor returns the nearest place to a cell with no wall in between, so that sight does not seep through walls.
func (p *painter) placeFor(at cell, columns, rows [2]sample) (view.Point, bool) {
	for _, row := range rows {
		for _, column := range columns {
			if p.usesIn(between(at, cell{column.cell, row.cell}))&walled == 0 {
				return view.Point{X: column.metres, Y: -row.metres}, true
			}
		}
	}
	return view.Point{}, false
}

// facings holds an arrow and its cell for each eighth of a turn, anticlockwise from the right.
var facings = [...]struct {
	arrow rune
	by    cell
}{
	{'→', cell{1, 0}}, {'↗', cell{1, -1}}, {'↑', cell{0, -1}}, {'↖', cell{-1, -1}},
	{'←', cell{-1, 0}}, {'↙', cell{-1, 1}}, {'↓', cell{0, 1}}, {'↘', cell{1, 1}},
}

// drawFacing puts an arrow in front of a token or, if something is in the way, beside it. It returns the
// cells that the two take in the token's row.
func (p *painter) drawFacing(t token) canvas.Rect {
	f := t.figure
	if f.Facing == nil || f.State != view.Up || t.shared {
		return t.at.rect()
	}
	eighths := int(math.Round(math.Atan2(float64(f.Facing.Y), float64(f.Facing.X)) * 4 / math.Pi))
	facing := facings[(eighths+len(facings))%len(facings)]
	_, style := SideMark(f.Side)
	for _, by := range [...]cell{facing.by, {1, 0}, {-1, 0}} {
		at := cell{t.at.x + by.x, t.at.y + by.y}
		if p.area.Contains(at.x, at.y) && p.usesIn(at.rect())&solid == 0 {
			p.stamp(at, facing.arrow, style|canvas.Bold)
			return between(t.at, cell{at.x, t.at.y})
		}
	}
	return t.at.rect()
}
