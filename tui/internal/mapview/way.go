package mapview

import (
	"math"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
)

// ExposureMark returns the glyph and the style that stand for being seen or heard.
func ExposureMark(e view.Exposure) (string, canvas.Style) {
	if e.Seen {
		return "!", canvas.Bad
	}
	return "?", canvas.Warn
}

// metresTo returns how far along the path a place lies, or the point of the path nearest to it.
func (m *Move) metresTo(at view.Point) float64 {
	walked, along, least := 0.0, 0.0, math.Inf(1)
	for i := range len(m.Path) - 1 {
		from, to := m.Path[i], m.Path[i+1]
		if share, off := Nearest(from, to, at); off < least {
			along, least = walked+share*from.To(to), off
		}
		walked += from.To(to)
	}
	return along
}

// styleAt returns the path's colour so many metres along. It shows the pace until the mover has been seen.
func (m *Move) styleAt(metres float64) canvas.Style {
	if i := slices.IndexFunc(m.Exposures, func(e view.Exposure) bool { return e.Seen }); i >= 0 && metres >= m.metresTo(m.Exposures[i].At) {
		return canvas.Bad
	}
	return m.paceStyle(metres)
}

// Nearest finds the point of a straight line that is nearest to a place: its share of the way, and how far off it is.
func Nearest(from, to, at view.Point) (share, metres float64) {
	dx, dy, x, y := float64(to.X-from.X), float64(to.Y-from.Y), float64(at.X-from.X), float64(at.Y-from.Y)
	if from != to {
		share = min(max((x*dx+y*dy)/(dx*dx+dy*dy), 0), 1)
	}
	return share, math.Hypot(x-share*dx, y-share*dy)
}

// paceStyle is the colour of a move of this length.
func (m *Move) paceStyle(metres float64) canvas.Style {
	if !m.Refused && m.Creep > 0 && metres <= m.Creep {
		return canvas.Good
	}
	return m.style()
}

// A footstep is one cell of a path.
type footstep struct {
	at     cell
	metres float64 // from the start
}

// footsteps returns the cells of a path that are in view.
func (p *painter) footsteps(path []view.Point) (steps []footstep) {
	walked, from := 0.0, p.standing(path[0])
	for i := 1; i < len(path); i++ {
		length, to := path[i-1].To(path[i]), p.standing(path[i])
		if i < len(path)-1 && p.isWalled(to) {
			to = p.around(path[i-1], path[i], path[i+1])
		}
		p.walk(from, to, func(at cell, share float64) { steps = append(steps, footstep{at, walked + share*length}) })
		walked, from = walked+length, to
	}
	return steps
}

// around returns the cell in which a path rounds a wall's corner: beside it, on the outside of the bend.
func (p *painter) around(before, corner, after view.Point) cell {
	var outward spot
	for _, end := range [...]view.Point{before, after} {
		if length := corner.To(end); length > 0 {
			outward.x += float64(corner.X-end.X) / length
			outward.y -= float64(corner.Y-end.Y) / length
		}
	}
	own := p.project(corner)
	best, most := own, 0.0
	for _, f := range facings {
		next := cell{own.x + f.by.x, own.y + f.by.y}
		dx, dy := float64(f.by.x), float64(f.by.y)
		if fit := (dx*outward.x + dy*outward.y) / math.Hypot(dx, dy); fit > most && !p.isWalled(next) {
			best, most = next, fit
		}
	}
	return best
}

// drawWay draws a path among tokens, and faintly the rest of the way to the cursor.
func (p *painter) drawWay() {
	m := p.Move
	if m == nil {
		return
	}
	if _, short := m.stop(); short {
		for _, step := range p.footsteps(m.whole()) {
			p.dot(step.at, '·', canvas.Bad)
		}
	}
	path := m.Path
	if len(path) == 0 {
		path = m.whole()
	}
	p.steps = p.footsteps(path)
	for _, e := range m.Exposures {
		if f := p.figureNamed(e.By); f != nil && e.Seen {
			p.trace(p.standing(*f.At), p.onWay(e.At), '·', canvas.Bad)
		}
	}
	for _, step := range p.steps {
		p.dot(step.at, '•', m.styleAt(step.metres)|canvas.Bold)
		p.occupy(step.at.rect(), marked)
	}
}

// onWay returns the path's cell for a place that lies on it.
func (p *painter) onWay(at view.Point) cell {
	best, least := p.standing(at), math.Inf(1)
	if !p.holds(best.rect()) {
		return best
	}
	metres := p.Move.metresTo(at)
	for _, step := range p.steps {
		if off := math.Abs(step.metres - metres); off < least && !p.isWalled(step.at) {
			best, least = step.at, off
		}
	}
	return best
}

// stampExposures marks where the mover would be seen or heard, and returns the marks that deserve a label.
func (p *painter) stampExposures() (stamped []view.Exposure) {
	if p.Move == nil {
		return nil
	}
	for _, seen := range [...]bool{true, false} { // being seen matters more, where both share a cell
		for _, e := range p.Move.Exposures {
			if at := p.onWay(e.At); e.Seen == seen && p.holds(at.rect()) && p.usesIn(at.rect())&solid == 0 {
				glyph, style := ExposureMark(e)
				p.stamp(at, rune(glyph[0]), style|canvas.Reverse|canvas.Bold)
				stamped = append(stamped, e)
			}
		}
	}
	return stamped
}

func (p *painter) labelExposures(exposures []view.Exposure) {
	const most = 4
	for _, e := range exposures[:min(len(exposures), most)] {
		_, style := ExposureMark(e)
		words := p.Language.Say(SayExposure(e.Seen, view.Text(canvas.CutName(e.By, longestLabel))))
		at, line := p.onWay(e.At), canvas.Line{{Text: words, Style: style | canvas.Bold}}
		if _, ok := p.label(at.rect(), line); !ok { // the path itself takes most of the room beside it
			p.labelNear(at, line)
		}
	}
}

// labelNear is like label, but may put the text a little further away.
func (p *painter) labelNear(at cell, line canvas.Line) {
	for _, y := range [...]int{at.y - 1, at.y + 1} {
		if _, ok := p.label(cell{at.x, y}.rect(), line); ok {
			return
		}
	}
}

// SayExposure words who sees or hears a mover.
func SayExposure(seen bool, by view.Message) view.Message {
	if seen {
		return view.Say("map.seen_by", by)
	}
	return view.Say("map.heard_by", by)
}

// paces compares a sneaker's move with the two speeds, as a gauge and in words.
func (p *painter) paces() (items []canvas.Line) {
	const cells = 12
	m := p.Move
	if m.Creep <= 0 || m.Reach <= 0 {
		return nil
	}
	var gauge canvas.Line
	for i := range cells {
		metres := (float64(i) + 0.5) * float64(m.Reach) / cells
		span := canvas.Span{Text: "─", Style: canvas.Border}
		if metres <= m.length() {
			span = canvas.Span{Text: "━", Style: m.paceStyle(metres)}
		}
		gauge = append(gauge, span)
	}
	return []canvas.Line{
		{{Text: p.Language.T("map.creep", view.Number(int(m.Creep))), Style: canvas.Good}},
		{{Text: p.Language.T("map.full_speed", view.Number(m.Reach)), Style: canvas.Accent}},
		gauge,
	}
}
