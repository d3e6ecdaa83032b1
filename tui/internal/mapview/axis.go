package mapview

import (
	"math"
	"sort"
)

// edgeOffset is the tiny distance in metres between a stretched box's place and its edges. It keeps the axis
// strictly increasing across the box.
const edgeOffset = 1.0 / 64

// A knot ties a coordinate in metres to a cell.
type knot struct{ metres, cell float64 }

// An axis converts between metres and cells. It is linear between knots, so it can stretch around boxes
// without reordering places. Beyond the end knots it uses scale.
type axis struct {
	knots  []knot
	scale  float64 // cells to the metre
	offset int
}

func (a *axis) cell(metres float64) int { return int(math.Floor(a.exactly(metres) + 0.5)) }

// exactly converts metres to a cell, without rounding.
func (a *axis) exactly(metres float64) float64 {
	i := sort.Search(len(a.knots), func(i int) bool { return a.knots[i].metres >= metres })
	from, slope := a.knots[max(0, i-1)], a.scale
	if i > 0 && i < len(a.knots) {
		slope = (a.knots[i].cell - from.cell) / (a.knots[i].metres - from.metres)
	}
	return float64(a.offset) + from.cell + (metres-from.metres)*slope
}

func (a *axis) metres(cell int) float64 {
	at := float64(cell - a.offset)
	i := sort.Search(len(a.knots), func(i int) bool { return a.knots[i].cell >= at })
	from, slope := a.knots[max(0, i-1)], 1/a.scale
	if i > 0 && i < len(a.knots) {
		slope = (a.knots[i].metres - from.metres) / (a.knots[i].cell - from.cell)
	}
	return from.metres + (at-from.cell)*slope
}

// stride returns the metres in an average cell of open ground.
func (a *axis) stride() int {
	var metres, cells float64
	for i := 1; i < len(a.knots); i++ {
		if d := a.knots[i].metres - a.knots[i-1].metres; d > edgeOffset {
			metres, cells = metres+d, cells+a.knots[i].cell-a.knots[i-1].cell
		}
	}
	scale := a.scale
	if metres > 0 {
		scale = max(scale, cells/metres)
	}
	return max(1, int(math.Round(1/scale)))
}

// A slot is a box's position and size along one axis.
type slot struct {
	site          int
	metres        float64
	before, after int     // cells on each side of its middle
	lane, behind  int     // its own lane, and the lane whose earlier slots it must not overlap
	middle        float64 // where place has put its middle
}

// A track places boxes along one axis: in order, apart, and otherwise in proportion.
type track struct {
	slots       []slot // by metres
	gap         int
	lead, trail float64 // metres to show beyond the first and the last slot
	solidBoxes  bool    // a box stands for one point, so that all other places lie outside it
	laneEnds    []float64
}

func (t *track) span() float64 {
	return t.lead + t.slots[len(t.slots)-1].metres - t.slots[0].metres + t.trail
}

// place puts each slot as early as it can go at a scale, and returns the length in cells.
func (t *track) place(scale float64) int {
	clear(t.laneEnds)
	var start, end float64
	at, metres := math.Floor(scale*t.lead), t.slots[0].metres
	if t.solidBoxes {
		start = at
	}
	for rest := t.slots; len(rest) > 0; {
		at, metres = at+scale*(rest[0].metres-metres), rest[0].metres
		n := 0
		for ; n < len(rest) && rest[n].metres == metres; n++ {
			at = max(at, max(start, t.laneEnds[rest[n].behind])+float64(rest[n].before))
		}
		for i := range rest[:n] {
			s := &rest[i]
			s.middle = math.Floor(at)
			end = max(end, s.middle+float64(s.after+1))
			t.laneEnds[s.lane] = max(t.laneEnds[s.lane], s.middle+float64(s.after+1+t.gap))
		}
		rest = rest[n:]
	}
	if t.solidBoxes {
		return int(end + scale*t.trail)
	}
	return int(max(end, math.Floor(at)+1+scale*t.trail))
}

// widest returns the largest scale, up to limit, at which the track fits in size cells.
func (t *track) widest(size int, limit float64) float64 {
	high := limit
	if span := t.span(); span > 0 {
		high = min(limit, float64(size)/span)
	}
	if t.place(high) <= size {
		return high
	}
	low := high / float64(2*size+2) // too small to move anything by a cell
	for range 10 {
		if middle := (low + high) / 2; t.place(middle) <= size {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}

// axis returns the axis through the slots as they were last placed. At a coordinate for which stretched is
// true, all the cells across the box map to that coordinate, if there is room.
func (t *track) axis(scale float64, stretched func(metres float64) bool) axis {
	knots := make([]knot, 0, 3*len(t.slots))
	for rest, lastMiddle := t.slots, 0; len(rest) > 0; {
		at, before, after := rest[0], 0, 0
		for ; len(rest) > 0 && rest[0].metres == at.metres; rest = rest[1:] {
			before, after = max(before, rest[0].before), max(after, rest[0].after)
		}
		wide, first := stretched(at.metres), knot{at.metres, at.middle}
		if wide {
			first = knot{at.metres - edgeOffset, at.middle - float64(before) - 0.5}
		}
		if n := len(knots); n > 0 && knots[n-1].cell > first.cell {
			knots = knots[:lastMiddle+1] // these boxes share columns, so go from middle to middle
		} else if wide {
			knots = append(knots, first)
		}
		lastMiddle, knots = len(knots), append(knots, knot{at.metres, at.middle})
		if wide {
			knots = append(knots, knot{at.metres + edgeOffset, at.middle + float64(after) + 0.5})
		}
	}
	return axis{knots: knots, scale: scale}
}
