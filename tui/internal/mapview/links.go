package mapview

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// mostLinked bounds the search for neighbours, whose cost is quadratic.
const mostLinked = 48

// drawLinks joins neighbouring boxes by lines that bear their distance. Neighbours are those of the
// shortest tree through all the sites, which never crosses itself.
func (p *painter) drawLinks(chosen plan) {
	var linked []int
	floors := make([]int, chosen.count+1) // the first row under each band
	for i := range p.sites {
		s := &p.sites[i]
		if s.visible || len(p.sites) <= mostLinked {
			linked = append(linked, i)
		}
		if s.visible {
			floors[chosen.band[i]] = max(floors[chosen.band[i]], s.box.Y+s.box.H)
		}
	}
	if len(linked) > mostLinked {
		return
	}
	joined := make([]bool, len(p.sites))
	join := func(i, j int) {
		ruler := 0
		if band := chosen.band[i]; chosen.ruler && band == chosen.band[j] {
			ruler = floors[band]
		}
		if p.link(&p.sites[i], &p.sites[j], ruler) {
			joined[i], joined[j] = true, true
		}
	}
	for _, pair := range p.shortestTree(linked) {
		join(pair[0], pair[1])
	}
	for _, i := range linked {
		if joined[i] || !p.sites[i].visible {
			continue
		}
		for _, j := range p.nearest(i, linked) { // no route to its neighbour in the tree had room
			if !joined[i] {
				join(i, j)
			}
		}
	}
}

// nearest returns the few sites that are closest to site i.
func (p *painter) nearest(i int, sites []int) []int {
	from := p.sites[i].at
	sites = slices.Clone(sites)
	slices.SortStableFunc(sites, func(a, b int) int { return cmp.Compare(from.To(p.sites[a].at), from.To(p.sites[b].at)) })
	return sites[1:min(len(sites), 5)]
}

// link joins two sites by the first route that has room, trying the ruler's row first if it has one.
func (p *painter) link(a, b *site, ruler int) bool {
	if !a.visible && !b.visible {
		return false
	}
	if a.at.X > b.at.X {
		a, b = b, a
	}
	try := func(r route) bool { return p.tryLink(a, b, r) }
	return ruler > 0 && try(under(a, b, ruler)) || slices.ContainsFunc(routesBetween(a, b), try)
}

// shortestTree is Prim's algorithm.
func (p *painter) shortestTree(sites []int) (pairs [][2]int) {
	if len(sites) == 0 {
		return nil
	}
	type candidate struct {
		site, nearest int
		distance      float64
	}
	var rest []candidate
	for _, i := range sites[1:] {
		rest = append(rest, candidate{site: i, distance: math.Inf(1)})
	}
	for last := sites[0]; len(rest) > 0; {
		next := 0
		for i := range rest {
			c := &rest[i]
			if d := p.sites[last].at.To(p.sites[c.site].at); d < c.distance {
				c.nearest, c.distance = last, d
			}
			if c.distance < rest[next].distance {
				next = i
			}
		}
		last = rest[next].site
		pairs = append(pairs, [2]int{rest[next].nearest, last})
		rest = slices.Delete(rest, next, next+1)
	}
	return pairs
}

// A route is the corners of a line, from a cell on one box's border to one on another's.
type route []cell

// routesBetween returns the ways from a to b, the most direct first. a is not to the right of b.
func routesBetween(a, b *site) (routes []route) {
	from, to := a.middle(), b.middle()
	aRight, bRight := a.box.X+a.box.W-1, b.box.X+b.box.W-1
	aEdge, bEdge := a.box.Y+a.box.H-1, b.box.Y // the borders that face each other
	if from.y > to.y {
		aEdge, bEdge = a.box.Y, b.box.Y+b.box.H-1
	}
	ai, bi := a.box.Inset(1, min(1, a.box.H/3)), b.box.Inset(1, min(1, b.box.H/3))
	if low, high := max(ai.Y, bi.Y), min(ai.Y+ai.H, bi.Y+bi.H)-1; low <= high {
		y := min(max((from.y+to.y)/2, low), high)
		routes = append(routes, route{{aRight, y}, {b.box.X, y}})
	}
	if low, high := max(ai.X, bi.X), min(ai.X+ai.W, bi.X+bi.W)-1; low <= high {
		x := min(max((from.x+to.x)/2, low), high)
		routes = append(routes, route{{x, aEdge}, {x, bEdge}})
	}
	if to.x > aRight && !b.box.Contains(to.x, from.y) {
		routes = append(routes, route{{aRight, from.y}, {to.x, from.y}, {to.x, bEdge}})
	}
	if from.x < b.box.X && !a.box.Contains(from.x, to.y) {
		routes = append(routes, route{{from.x, aEdge}, {from.x, to.y}, {b.box.X, to.y}})
	}
	above, beside := min(a.box.Y, b.box.Y)-1, max(aRight, bRight)+4
	return append(routes,
		under(a, b, 0),
		route{{from.x, a.box.Y}, {from.x, above}, {to.x, above}, {to.x, b.box.Y}},
		route{{aRight, from.y}, {beside, from.y}, {beside, to.y}, {bRight, to.y}})
}

// under returns the route that hangs under both boxes, no higher than row y.
func under(a, b *site, y int) route {
	from, to := cell{a.middle().x, a.box.Y + a.box.H - 1}, cell{b.middle().x, b.box.Y + b.box.H - 1}
	y = max(y, from.y+1, to.y+1)
	return route{from, {from.x, y}, {to.x, y}, to}
}

// leg returns the cells strictly between corner i and the next, and the directions out and back.
func (r route) leg(i int) (cells canvas.Rect, out, back use) {
	from, to := r[i], r[i+1]
	switch {
	case from.x < to.x:
		return canvas.Rect{X: from.x + 1, Y: from.y, W: to.x - from.x - 1, H: 1}, east, west
	case from.x > to.x:
		return canvas.Rect{X: to.x + 1, Y: from.y, W: from.x - to.x - 1, H: 1}, west, east
	case from.y < to.y:
		return canvas.Rect{X: from.x, Y: from.y + 1, W: 1, H: to.y - from.y - 1}, south, north
	}
	return canvas.Rect{X: from.x, Y: to.y + 1, W: 1, H: max(0, from.y-to.y-1)}, north, south
}

// clear reports whether a route meets no box, label or other line. Routes that hang from one box
// may share their stem, and routes to a box out of view may leave the pane.
func (p *painter) clear(r route, mayLeave bool) bool {
	for i := range len(r) - 1 {
		cells, out, _ := r.leg(i)
		obstacles := solid | lines
		if len(r) == 4 && out&(north|south) != 0 {
			obstacles = solid | west | east
		}
		if r[i] == r[i+1] || p.usesIn(cells)&obstacles != 0 {
			return false
		}
		if corner := r[i].rect(); i > 0 && (p.usesIn(corner)&solid != 0 || !mayLeave && !p.holds(corner)) {
			return false
		}
	}
	return true
}

// junctions holds the symbol for each set of directions.
var junctions = [lines + 1]rune([]rune(" │││─╯╮┤─╰╭├─┴┬┼"))

// tryLink draws a route and its distance, if there is room for both.
func (p *painter) tryLink(a, b *site, r route) bool {
	if !p.clear(r, !a.visible || !b.visible) {
		return false
	}
	label, at, ok := p.placeDistance(r, p.Language.T("map.metres", view.Number(a.at.Metres(b.at))))
	if !ok {
		return false
	}
	last := len(r) - 2
	for i := range last + 1 {
		cells, out, back := r.leg(i)
		p.drawLine(cells, out|back)
		if i == 0 {
			p.drawPort(a, r[0], out)
		} else {
			p.drawLine(r[i].rect(), out)
		}
		if i == last {
			p.drawPort(b, r[i+1], back)
		} else {
			p.drawLine(r[i+1].rect(), back)
		}
	}
	if !p.underCursor(canvas.Rect{X: at.x, Y: at.y, W: canvas.Width(label), H: 1}) { // a distance partly hidden by the cursor would be misread
		p.write(at, canvas.Line{{Text: label}})
	}
	return true
}

func (p *painter) drawLine(r canvas.Rect, directions use) {
	r = r.Intersect(p.area)
	p.occupy(r, directions)
	for y := r.Y; y < r.Y+r.H; y++ {
		for x := r.X; x < r.X+r.W; x++ {
			p.canvas.Set(x, y, junctions[p.uses[p.index(x, y)]&lines], canvas.Border)
		}
	}
}

// drawPort joins a line to a light border.
func (p *painter) drawPort(s *site, at cell, out use) {
	if f, style := p.frameOf(s); s.visible && s.box.H > 1 && f == canvas.Rounded {
		along := west | east
		if out&along != 0 {
			along = north | south
		}
		p.canvas.Set(at.x, at.y, junctions[along|out], style)
	}
}

// placeDistance finds room for the distance in the middle of a leg, preferring a horizontal one.
func (p *painter) placeDistance(r route, distance string) (label string, at cell, ok bool) {
	for _, level := range [...]bool{true, false} {
		for i := range len(r) - 1 {
			cells, out, _ := r.leg(i)
			cells = cells.Intersect(p.area)
			if cells.Empty() || level != (out&(west|east) != 0) {
				continue
			}
			label = distance
			switch {
			case level && cells.W >= canvas.Width(label)+4:
				label = " " + label + " "
			case level && cells.W < canvas.Width(label)+2:
				label = strings.ReplaceAll(label, " ", "")
			}
			w := canvas.Width(label)
			room := canvas.Rect{X: cells.X + (cells.W-w)/2, Y: cells.Y + (cells.H-1)/2, W: w, H: 1}
			if (!level || w <= cells.W) && p.holds(room) && p.usesIn(room) == 0 {
				return label, cell{room.X, room.Y}, true
			}
		}
	}
	return "", cell{}, false
}
