package mapview

import (
	"cmp"
	"math"
	"slices"

	"engage/tui/internal/canvas"
)

// A detail is one way of drawing every site.
type detail struct {
	loss   float64 // how much worse it reads than the best
	name   int     // the most cells for a name
	gap    int     // the fewest columns between boxes
	padded bool    // a space inside each border
	words  bool    // statuses are spelt out
	terse  bool    // no space after a glyph, and no room kept for the title's word
	ruler  bool    // distances go under the boxes, since they do not fit between them
	chip   bool    // one line and no border
	listed int     // a chip with no more groups than this names them all
}

// fewestCells is the area of the smallest site, for ruling a detail out without trying it.
func (d detail) fewestCells() int {
	if d.chip {
		return 4
	}
	return 3 * 5
}

// details go from the roomiest to the most compact.
var details = [...]detail{
	{loss: 0, name: 24, gap: 10, padded: true, words: true},
	{loss: 0.5, name: 16, gap: 8, padded: true},
	{loss: 1, name: 12, gap: 6},
	{loss: 1.4, name: 12, gap: 1, padded: true, ruler: true},
	{loss: 1.6, name: 12, gap: 1, ruler: true},
	{loss: 2, name: 8, gap: 1, ruler: true},
	{loss: 2.5, name: 9, gap: 1, ruler: true, terse: true},
	{loss: 3, name: 7, ruler: true, terse: true},
	{loss: 4.5, name: 5, ruler: true, terse: true},
	{loss: 7, name: 10, gap: 6, chip: true, listed: 4},
	{loss: 8, name: 10, gap: 6, chip: true, listed: 1},
	{loss: 9, name: 8, gap: 1, chip: true, ruler: true},
}

// These are further penalties for a layout, in the units of detail.loss.
const (
	collapsedLoss = 1.0 // if every mook were collapsed
	omittedLoss   = 9.0 // if every line were left out
	crampedLoss   = 1.8 // no row is kept for distances
)

// A banding sorts the sites into rows of boxes. Sites in one band stand side by side, and each band
// lies wholly under the one before.
type banding struct {
	band  []int // of each site, from 1
	count int
}

// A plan is one candidate layout.
type plan struct {
	detail
	banding
	widths  []int
	rows    int  // the most lines in a box
	cramped bool // no row between bands
	loss    float64
}

// A planner finds the plan that shows the most in the room that there is.
type planner struct {
	*painter
	w, h         int // the room, which zooming in makes larger than the pane
	tallest      int
	across, down track
	bandings     []banding
}

// layOut gives every site its box, and sets the axes. It reports whether they all fit.
func (p *painter) layOut(area canvas.Rect) (chosen plan, fits bool) {
	zoom := p.Camera.magnification()
	l := p.newPlanner(int(float64(area.W)*max(1, zoom)), int(float64(area.H)*max(1, zoom)))
	l.tallest = area.H - 2
	chosen, fits = l.best()
	if !fits {
		chosen = l.leastOverflow()
	}
	l.load(chosen)
	sx, sy := l.scales(chosen)
	sx, sy = sx*min(1, zoom), sy*min(1, zoom)
	w, h := l.across.place(sx), l.down.place(sy)+l.rulerRows(chosen)
	// When the boxes are in a row, stretch the axis at each, so that no metre is hidden under a box. Otherwise
	// that would distort the circle of reach, so stretch only the mover's box.
	inRow := chosen.ruler || p.sites[0].at.Y == p.sites[len(p.sites)-1].at.Y
	p.x = l.across.axis(sx, func(x float64) bool { return inRow || p.Move != nil && x == float64(p.Move.From.X) })
	p.y = l.down.axis(sy, func(float64) bool { return false })
	for _, s := range l.across.slots {
		p.sites[s.site].box.X, p.sites[s.site].box.W = int(s.middle)-s.before, s.before+1+s.after
	}
	for _, s := range l.down.slots {
		p.sites[s.site].box.Y, p.sites[s.site].box.H = int(s.middle)-s.before, s.before+1+s.after
	}
	p.aim(area, w, h)
	return chosen, fits
}

func (p *painter) newPlanner(w, h int) *planner {
	n := len(p.sites)
	l := &planner{painter: p, w: w, h: h}
	l.across = track{slots: make([]slot, n), laneEnds: make([]float64, n+1), solidBoxes: true}
	l.down = track{slots: make([]slot, n), laneEnds: make([]float64, n+1)}
	own := bounds{p.sites[0].at, p.sites[0].at}
	for i := range p.sites {
		at := p.sites[i].at
		l.across.slots[i] = slot{site: i, metres: float64(at.X)}
		l.down.slots[i] = slot{site: i, metres: float64(-at.Y)}
		own = own.with(at, 0)
	}
	slices.SortFunc(l.across.slots, func(a, b slot) int { return cmp.Or(cmp.Compare(a.metres, b.metres), a.site-b.site) })
	all := own.withMove(p.Move).withTrace(p.Trace)
	l.across.lead, l.across.trail = float64(own.low.X-all.low.X), float64(all.high.X-own.high.X)
	l.down.lead, l.down.trail = float64(all.high.Y-own.high.Y), float64(own.low.Y-all.low.Y)

	depth := float64(own.high.Y - own.low.Y)
	for _, parts := range [...]float64{1, 1.5, 2, 3, 5, 8, 16, 32, math.Inf(1)} {
		b := l.bandsOf(depth / parts)
		if len(l.bandings) == 0 || !slices.Equal(b.band, l.bandings[len(l.bandings)-1].band) {
			l.bandings = append(l.bandings, b)
		}
	}
	return l
}

// bandsOf makes bands at most depth metres deep. A site due south of another never joins its band.
func (l *planner) bandsOf(depth float64) banding {
	b := banding{band: make([]int, len(l.sites)), count: 1}
	bandAtX := make(map[int]int, len(l.sites))
	top := l.sites[0].at.Y
	for i := 0; i < len(l.sites); {
		y, end := l.sites[i].at.Y, i
		apart := float64(top-y) > depth
		for ; end < len(l.sites) && l.sites[end].at.Y == y; end++ {
			apart = apart || bandAtX[l.sites[end].at.X] == b.count
		}
		if apart {
			b.count, top = b.count+1, y
		}
		for ; i < end; i++ {
			b.band[i], bandAtX[l.sites[i].at.X] = b.count, b.count
		}
	}
	return b
}

// best returns the plan that fits with the least loss and, among equals, spreads out the most.
func (l *planner) best() (best plan, found bool) {
	bestSpread := 0.0
	for _, d := range details {
		if found && d.loss > best.loss {
			break
		}
		if !d.chip && l.tallest < 1 || len(l.sites)*d.fewestCells() > l.w*l.h {
			continue
		}
		if d.listed > 1 && 2*len(l.sites) > l.h+1 {
			continue // long chips would leave no way through for the distances
		}
		widths := l.widths(d)
		if slices.Max(widths) > l.pane.W {
			continue
		}
		for _, b := range l.bandings {
			for _, cramped := range [...]bool{false, true} {
				p, ok := l.fit(plan{detail: d, banding: b, widths: widths, cramped: cramped})
				if !ok || found && p.loss > best.loss {
					continue
				}
				if sx, sy := l.scales(p); !found || p.loss < best.loss || sx*sy > bestSpread {
					best, bestSpread, found = p, sx*sy, true
				}
			}
		}
	}
	return best, found
}

// fit gives p the tallest boxes that fit, and works out its loss.
func (l *planner) fit(p plan) (plan, bool) {
	l.load(p)
	if l.across.place(0) > l.w {
		return p, false
	}
	if !p.chip {
		for i := range l.sites {
			p.rows = min(l.tallest, max(p.rows, len(l.sites[i].members)))
		}
	}
	l.load(p)
	for l.down.place(0)+l.rulerRows(p) > l.h {
		p.rows--
		if p.rows < 1 {
			return p, false
		}
		l.load(p)
	}
	p.loss = p.detail.loss
	if p.cramped {
		p.loss += crampedLoss
	}
	if p.chip {
		return p, true
	}
	var collapsed, omitted, groups int
	for i := range l.sites {
		s := &l.sites[i]
		rows := s.rows(p.rows)
		if rows > l.tallest {
			return p, false
		}
		groups += len(s.groups)
		if rows < len(s.members) {
			collapsed, omitted = collapsed+len(s.members)-len(s.groups), omitted+len(s.groups)-rows
		}
	}
	p.loss += collapsedLoss*float64(collapsed)/float64(len(l.figures)) + omittedLoss*float64(omitted)/float64(groups)
	return p, true
}

// leastOverflow returns the most compact plan whose shape is nearest to the pane's.
func (l *planner) leastOverflow() (best plan) {
	d := details[len(details)-1]
	widths, least := l.widths(d), math.Inf(1)
	for _, b := range l.bandings {
		p := plan{detail: d, banding: b, widths: widths, cramped: b.count > 1 || l.h < 2}
		l.load(p)
		if over := max(float64(l.across.place(0))/float64(l.w), float64(l.down.place(0))/float64(l.h)); over < least {
			best, least = p, over
		}
	}
	return best
}

func (l *planner) widths(d detail) []int {
	widths := make([]int, len(l.sites))
	for i := range l.sites {
		if d.chip {
			widths[i] = min(l.pane.W, l.chip(&l.sites[i], d, nil).Width())
		} else {
			widths[i] = l.boxWidth(&l.sites[i], d)
		}
	}
	return widths
}

// load sizes the slots of both tracks for p.
func (l *planner) load(p plan) {
	l.across.gap, l.down.gap = p.gap, 1
	if p.cramped {
		l.down.gap = 0
	}
	for i := range l.sites {
		s := &l.across.slots[i]
		s.before, s.after = (p.widths[s.site]-1)/2, p.widths[s.site]/2
		s.lane, s.behind = p.band[s.site], p.band[s.site]

		s, h := &l.down.slots[i], 1
		if !p.chip {
			h = l.sites[i].rows(p.rows) + 2
		}
		s.before, s.after, s.lane, s.behind = (h-1)/2, h/2, p.band[i], p.band[i]-1
	}
}

// rulerRows returns the rows to keep under the last band for its distances.
func (l *planner) rulerRows(p plan) int {
	if n := len(p.band); p.ruler && !p.cramped && n > 1 && p.band[n-2] == p.count {
		return 1
	}
	return 0
}

// scales returns the cells to the metre that fill the room with the loaded plan. A row is as tall
// as two columns, and depth is never drawn larger than width.
func (l *planner) scales(p plan) (sx, sy float64) {
	const closest = 5.0
	limit := closest * max(1, l.Camera.magnification())
	sx = l.across.widest(max(l.w, l.across.place(0)), limit)
	limit = min(limit, float64(l.w)/max(1, l.across.span()))
	return sx, l.down.widest(max(l.h-l.rulerRows(p), l.down.place(0)), limit/2)
}
