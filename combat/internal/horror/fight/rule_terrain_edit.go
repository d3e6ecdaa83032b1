package fight

import (
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/grammar"
	"engage/combat/view"
	"engage/rules/horror"
)

const (
	terrainUsage = "wall PLACE PLACE... [name NAME] | door|window NAME PLACE PLACE [open|locked] [secret] | cover PLACE radius N [NAME] | remove N|NAME"
	doorUsage    = "NAME open|shut|lock|unlock|break|reveal"
)

// A doorAction is the word that the door verb takes.
type doorAction string

const (
	opened     doorAction = "open"
	shut       doorAction = "shut"
	lockDoor   doorAction = "lock"
	unlockDoor doorAction = "unlock"
	breakDoor  doorAction = "break"
	revealDoor doorAction = "reveal"
)

func labelsOf(pieces core.Pieces) (labels []string) {
	for _, p := range pieces {
		if p.Label != "" && !slices.Contains(labels, p.Label) {
			labels = append(labels, p.Label)
		}
	}
	return labels
}

// readDoor takes the name of a door or a window, and returns its index in the terrain.
func (f fight) readDoor(c *core.Call) int {
	names := labelsOf(f.doors())
	if len(names) == 0 {
		c.Fail("terrain.no_doors")
	}
	name := names[c.Name(view.Term("piece", view.Door), names)]
	return slices.IndexFunc(f.Pieces(), func(p core.Piece) bool { return p.Kind.Opens() && p.Label == name })
}

func (f fight) door(c *core.Call) core.Effect {
	i := f.readDoor(c)
	action, door := core.OneOf(c, opened, shut, lockDoor, unlockDoor, breakDoor, revealDoor), piece(f.Pieces()[i])
	c.Require(action != opened || !door.Locked, "12.12", "terrain.is_locked", door.said(), view.Text(grammar.Quote(door.Label)))
	return f.changeDoor(c, i, action)
}

// doorReach is how near a door must be to be opened or shut. It allows for places being in whole metres.
const doorReach = horror.MeleeReach + 1

func (p piece) isWithinReach(u unit) bool { return p.metresFrom(u.At) <= doorReach }

// doorHandler returns the guard of a combatant's opening or shutting a door, which takes a move action.
// Trying a locked one takes it too, and is how the players learn of the lock.
func doorHandler(action doorAction) guardFunc {
	return func(f fight, c *core.Call) core.Effect {
		u := f.ableDoer(c)
		pay := f.afford(c, u, moveAction)
		i := f.readDoor(c)
		door := piece(f.Pieces()[i])
		if door.Open == (action == opened) {
			c.Fail("terrain.is_so_already", door.said())
		}
		c.Require(door.isWithinReach(u), "7.2", "terrain.out_of_reach", u.Said(), door.said(), view.Number(doorReach))
		c.AskGMIf(door.Kind == view.Window) // Only the GM knows whether it is made to open.
		if door.Locked {
			return func() {
				pay()
				if m := view.Say("terrain.log_tried", u.Said(), door.said()); f.KnowsPiece(core.Piece(door)) {
					c.LogAbout(u.id, m, view.Message{})
				} else {
					c.LogBoth(m, view.Message{})
				}
			}
		}
		change := f.changeDoor(c, i, action)
		return func() {
			pay()
			change()
		}
	}
}

func (f fight) changeDoor(c *core.Call, i int, action doorAction) core.Effect {
	chart := f.Chart()
	before := chart[i].Piece
	door := &chart[i].Piece
	switch action {
	case opened, breakDoor:
		door.Open, door.Locked = true, false
	case shut:
		door.Open = false
	case lockDoor:
		door.Open, door.Locked = false, true
	case unlockDoor:
		door.Locked = false
	case revealDoor:
	}
	uncovers := door.Secret && (door.Open || action == revealDoor)
	if uncovers {
		chart = uncover(chart, i)
		if !chart.Pieces().Valid() { // its doorway makes more segments
			c.Fail("limit.terrain", view.Number(core.MaxSegments))
		}
	}
	if before.Open {
		f.cautionIfCaught(c, piece(*door))
	}
	return func() {
		if uncovers || door.Open != before.Open || door.Locked != before.Locked {
			f.redraw(chart)
		}
		f.logDoor(action, before, *door)
	}
}

// redraw puts an edited chart in place, and lets the PCs look at it before anything is logged of it.
func (f fight) redraw(chart core.Chart) {
	f.SetChart(chart)
	if !f.Quiet {
		survey(f.Draft)
	}
}

// logDoor keeps locks from the players, who cannot tell one by looking.
func (f fight) logDoor(action doorAction, before, door core.Piece) {
	name := view.Text(door.Label)
	if before.Secret && !door.Secret || action == revealDoor {
		f.logPiece(door, "terrain.log_uncovered", name)
	}
	switch moved := door.Open || before.Open || action == shut; {
	case !moved || action == unlockDoor || action == revealDoor:
	case door.Kind == view.Window && door.Open:
		f.logPiece(door, "terrain.log_window_opened", name)
	case door.Kind == view.Window:
		f.logPiece(door, "terrain.log_window_shut", name)
	case door.Open:
		f.logPiece(door, "terrain.log_opened", name)
	default:
		f.logPiece(door, "terrain.log_shut", name)
	}
	switch action {
	case lockDoor:
		f.LogGM("terrain.log_locked", name)
	case unlockDoor:
		f.LogGM("terrain.log_unlocked", name)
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
