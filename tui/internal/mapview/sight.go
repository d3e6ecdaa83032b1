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
	Hostile bool // the one who sees it is an opponent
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
	sees := Remembering(p.Sight.Sees)
	columns := make([][]sample, p.area.W)
	for x := range columns {
		columns[x] = p.x.samples(p.area.X + x)
	}
	for y := p.area.Y; y < p.area.Y+p.area.H; y++ {
		rows := p.y.samples(y)
		for i := range columns {
			if at := (cell{p.area.X + i, y}); p.mostlySeen(at, columns[i], rows, sees) {
				p.washes[p.index(at.x, at.y)] = p.Sight.wash()
			}
		}
	}
}

// Remembering returns a function that asks sees only once about each place.
func Remembering(sees func(view.Point) bool) func(view.Point) bool {
	known := map[view.Point]bool{}
	return func(at view.Point) bool {
		seen, asked := known[at]
		if !asked {
			seen = sees(at)
			known[at] = seen
		}
		return seen
	}
}

// A sample is a whole number of metres along an axis, the cell that shows it, and how much it counts.
type sample struct {
	metres, cell int
	weight       float64
}

// samples returns the whole metres that a cell shows or, if it shows none, those on either side of it.
func (a *axis) samples(cell int) []sample {
	exact := a.metres(cell)
	if near := math.Round(exact); a.cell(near) == cell {
		return []sample{{int(near), cell, 1}}
	}
	low := math.Floor(exact)
	return []sample{{int(low), a.cell(low), 1 - (exact - low)}, {int(low) + 1, a.cell(low + 1), exact - low}}
}

// mostlySeen reports whether most places around a cell are seen, leaving out any behind a wall. It smooths the edge of sight.
func (p *painter) mostlySeen(at cell, columns, rows []sample, sees func(view.Point) bool) bool {
	balance := 0.0
	for _, row := range rows {
		for _, column := range columns {
			switch {
			case p.usesIn(between(at, cell{column.cell, row.cell}))&walled != 0:
			case sees(view.Point{X: column.metres, Y: -row.metres}):
				balance += row.weight * column.weight
			default:
				balance -= row.weight * column.weight
			}
		}
	}
	return balance > 0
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
