package mapview

import (
	"math"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// A spot is a position on the canvas, finer than a cell. The middle of a cell has whole coordinates.
type spot struct{ x, y float64 }

func (s spot) cell() cell { return cell{int(math.Floor(s.x + 0.5)), int(math.Floor(s.y + 0.5))} }

func (c cell) middle() spot { return spot{float64(c.x), float64(c.y)} }

// spotOf returns where a place lies on the canvas, without rounding to a cell.
func (p *painter) spotOf(at view.Point) spot {
	return spot{p.x.exactly(float64(at.X)), p.y.exactly(float64(-at.Y))}
}

// A segment is a straight line between two spots.
type segment struct{ from, to spot }

func (s segment) along(share float64) spot {
	if share == 1 {
		return s.to // exactly, so that two segments which meet there agree on the cell
	}
	return spot{s.from.x + share*(s.to.x-s.from.x), s.from.y + share*(s.to.y-s.from.y)}
}

// upright reports whether s looks nearer to vertical than to level. A row is as tall as two columns.
func (s segment) upright() bool { return 2*math.Abs(s.to.y-s.from.y) > math.Abs(s.to.x-s.from.x) }

// clip returns the part of s that is in r or just outside it.
func (s segment) clip(r canvas.Rect) (segment, bool) {
	first, last := 0.0, 1.0
	narrow := func(from, to float64, start, size int) {
		low, high := float64(start-1), float64(start+size)
		if from != to {
			a, b := (low-from)/(to-from), (high-from)/(to-from)
			first, last = max(first, min(a, b)), min(last, max(a, b))
		} else if from < low || from > high {
			last = -1
		}
	}
	narrow(s.from.x, s.to.x, r.X, r.W)
	narrow(s.from.y, s.to.y, r.Y, r.H)
	return segment{s.along(first), s.along(last)}, first <= last
}

// cells returns every cell near r through which s passes. Each shares an edge with the one before, so a
// cell that is not among them lies wholly on one side of s.
func (s segment) cells(r canvas.Rect) []cell {
	s, visible := s.clip(r)
	if !visible {
		return nil
	}
	at, end := s.from.cell(), s.to.cell()
	step := cell{sign(end.x - at.x), sign(end.y - at.y)}
	cells := append(make([]cell, 0, (end.x-at.x)*step.x+(end.y-at.y)*step.y+1), at)
	for at != end {
		// These measure how far along s the next column and the next row begin.
		column := (float64(at.x) + float64(step.x)/2 - s.from.x) / (s.to.x - s.from.x)
		row := (float64(at.y) + float64(step.y)/2 - s.from.y) / (s.to.y - s.from.y)
		if at.y == end.y || at.x != end.x && column < row {
			at.x += step.x
		} else {
			at.y += step.y
		}
		cells = append(cells, at)
	}
	return cells
}

// meets reports whether two segments cross or touch.
func (s segment) meets(o segment) bool {
	const hair = 1e-9
	apart := func(s, o segment) bool {
		a, b := s.side(o.from), s.side(o.to)
		return a > hair && b > hair || a < -hair && b < -hair
	}
	beyond := func(a, b, c, d float64) bool { return max(a, b) < min(c, d)-hair || max(c, d) < min(a, b)-hair }
	return !apart(s, o) && !apart(o, s) &&
		!beyond(s.from.x, s.to.x, o.from.x, o.to.x) && !beyond(s.from.y, s.to.y, o.from.y, o.to.y)
}

// side is positive on one side of the line through s, and negative on the other.
func (s segment) side(at spot) float64 {
	return (s.to.x-s.from.x)*(at.y-s.from.y) - (s.to.y-s.from.y)*(at.x-s.from.x)
}

func sign(n int) int { return min(max(n, -1), 1) }

// toward returns the direction from a cell to its neighbour.
func (c cell) toward(next cell) use {
	switch {
	case next.x > c.x:
		return east
	case next.x < c.x:
		return west
	case next.y > c.y:
		return south
	}
	return north
}

// between returns the smallest rectangle that holds two cells.
func between(a, b cell) canvas.Rect {
	x, y := min(a.x, b.x), min(a.y, b.y)
	return canvas.Rect{X: x, Y: y, W: max(a.x, b.x) - x + 1, H: max(a.y, b.y) - y + 1}
}
