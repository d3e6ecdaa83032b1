package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

// A passage is a move that has been made, with the terrain that it went through.
type passage struct {
	fight
	legs  []horror.Leg
	walls []horror.Segment // those that stop sight
}

func (f fight) passage(way []view.Point) passage {
	p := passage{fight: f, legs: horror.Legs(way)}
	if f.hasTerrain() {
		p.walls = f.ground().opaque.Segments()
	}
	return p
}

// passAlong applies what follows from a finished move: who is seen and heard on the way, and which way
// the mover faces (4.3, 7.3, 7.4). The way runs from where the mover stood to where it stands.
func (f fight) passAlong(id view.ID, way []view.Point, fast bool) {
	for i := 1; i < len(way) && f.who(id).hasFacing(); i++ {
		f.edit(id).turn(way[i-1], way[i])
	}
	if f.flow().Sight == byLines {
		f.passage(way).findOnTheWay(id)
	}
	if f.Unseen != nil && !f.Quiet {
		f.passage(way).surveyOnTheWay(f.who(id))
	}
	f.oweForMove(id, way, fast)
}

func (p passage) findOnTheWay(id view.ID) {
	for other := range p.all {
		mover := p.who(id)
		for _, l := range []horror.Location{horror.Precise, horror.Vague} {
			if mover.mayBeFoundBy(other, l) && p.mapDecides(other, mover) {
				if _, seen := p.firstSeen(other, mover, l, true); seen {
					p.find(other, mover, l, p.glimpses(mover, other, id))
					break
				}
			}
		}
		for _, l := range []horror.Location{horror.Precise, horror.Vague} {
			if other.mayBeFoundBy(mover, l) && p.mapDecides(mover, other) && p.sees(mover, other, l) {
				p.find(mover, other, l, p.glimpses(other, mover, id))
				break
			}
		}
		p.noteGlimpse(mover, other, id)
		p.noteGlimpse(other, mover, id)
	}
}

// glimpses reports whether the observer has someone who does not hide from it in plain view, anywhere on
// the way. The mover is one of the two.
func (p passage) glimpses(observer, target unit, mover view.ID) (seen bool) {
	switch {
	case !observer.up() || !target.Present() || target.sneaksFrom(observer):
	case target.pair(observer.id).Ruling != "" || !p.mapDecides(observer, target):
	case mover == observer.id:
		seen = p.sees(observer, target, horror.Vague)
	default:
		_, seen = p.firstSeen(observer, target, horror.Vague, false)
	}
	return seen
}

// noteGlimpse tells the players of an enemy whom a PC sees only in passing, as through a doorway (12.15).
func (p passage) noteGlimpse(pc, enemy unit, mover view.ID) {
	if !p.Quiet && pc.Side == view.PC && enemy.Side == view.Enemy && !enemy.Secret && !p.InSight(enemy.id) &&
		p.locatedByPCs(p.who(enemy.id)) == horror.Unlocated && p.glimpses(pc, enemy, mover) {
		p.logSighted(pc, enemy)
	}
}

// A spot is a point of a passage: the number of its leg from 0, plus the share of that leg.
type spot float64

func (p passage) place(at spot) view.Point {
	leg := min(int(at), len(p.legs)-1)
	return p.legs[leg].At(float64(at) - float64(leg))
}

func (p passage) first(test func(horror.Leg) (share float64, ok bool)) (spot, bool) {
	for i, leg := range p.legs {
		if share, ok := test(leg); ok {
			return spot(i) + spot(share), true
		}
	}
	return 0, false
}

// around returns the area within a range of u, for someone at the other's height.
func (u unit) around(reach float64, other unit) horror.Disc {
	return horror.Disc{Centre: u.At, Radius: horror.Across(reach, other.Height-u.Height)}
}

// firstSeen returns where the observer first has the mover in sight well enough to locate it as l.
func (p passage) firstSeen(observer, mover unit, l horror.Location, coverHides bool) (spot, bool) {
	sight := observer.around(observer.sightRange(p.flow().Dark, l), mover)
	facing := p.limitedTo(observer, horror.Offset(observer.Facing))
	var cover []horror.Disc
	if coverHides {
		for _, each := range p.covers() {
			cover = append(cover, horror.Disc{Centre: each.Corners[0], Radius: horror.Across(float64(each.Radius), mover.Height)})
		}
	}
	return p.first(func(leg horror.Leg) (float64, bool) { return leg.FirstSeen(sight, facing, p.walls, cover) })
}

// sees reports whether the mover has a target in plain view anywhere on the way. Lines are the same from
// both ends, so this is the target's view of the mover, looking against the way that the mover faces.
func (p passage) sees(mover, target unit, l horror.Location) bool {
	if _, covered := p.coverOf(target); covered && target.sneaksFrom(mover) {
		return false
	}
	sight := target.around(mover.sightRange(p.flow().Dark, l), mover)
	_, seen := p.first(func(leg horror.Leg) (float64, bool) {
		against := p.limitedTo(mover, horror.Offset{X: -leg.Heading.X, Y: -leg.Heading.Y})
		return leg.FirstSeen(sight, against, p.walls, nil)
	})
	return seen
}

// showExposures tells a preview where the move that has just been made gives the mover away, and to whom.
func (f fight) showExposures(c *core.Call, id view.ID, way []view.Point) {
	if !c.Previewing {
		return
	}
	type exposure struct {
		view.Exposure
		at spot
	}
	var all []exposure
	p, before := f.passage(way), read(c.Before())
	mover := before.who(id)
	for observer := range before.all {
		sneaks := mover.sneaksFrom(observer)
		if !observer.up() || !sneaks && !observer.opposes(mover) || before.located(observer, mover) == horror.Precise {
			continue
		}
		if known := mover.pair(observer.id); known.Ruling == "" && f.mapDecides(observer, mover) {
			if at, ok := p.firstSeen(observer, mover, horror.Vague, sneaks && known.Found.Seen == ""); ok {
				all = append(all, exposure{view.Exposure{At: p.place(at), By: observer.Name, Seen: true}, at})
			}
		}
		if f.flow().owes(observer.id, id) >= 0 {
			earshot := observer.around(float64(observer.noticeRange()), mover)
			if at, ok := p.first(func(leg horror.Leg) (float64, bool) { return leg.Enters(earshot) }); ok {
				all = append(all, exposure{view.Exposure{At: p.place(at), By: observer.Name}, at})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b exposure) int { return cmp.Compare(a.at, b.at) })
	for _, e := range all {
		c.Expose(e.Exposure)
	}
}
