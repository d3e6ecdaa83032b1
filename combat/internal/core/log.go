package core

import (
	"math"
	"slices"
	"strconv"

	"engage/combat/view"
)

// usualEntries is room for all that most commands log.
const usualEntries = 4

// Log adds a line for everyone. One that names a hidden combatant is kept from the players.
func (d *Draft) Log(key string, args ...view.Message) {
	if !d.Quiet {
		m := view.Say(key, slices.Clone(args)...) // cloned so that args does not escape, and a quiet call allocates nothing
		d.LogBoth(m, m)
	}
}

// LogGM adds a line for the GM alone.
func (d *Draft) LogGM(key string, args ...view.Message) {
	if !d.Quiet {
		d.LogBoth(view.Say(key, slices.Clone(args)...), view.Message{})
	}
}

// LogAbout adds a line that holds a combatant's numbers. If it is an enemy, the players read veiled
// instead, or nothing if that is empty.
func (d *Draft) LogAbout(id view.ID, full, veiled view.Message) {
	if d.Unit(id).Side() != view.Enemy {
		veiled = full
	}
	if d.Unit(id).Hidden() {
		veiled = view.Message{}
	}
	d.LogBoth(full, veiled)
}

// LogBoth adds one line as the GM reads it and as the players do, if at all.
func (d *Draft) LogBoth(gm, players view.Message) {
	if d.Quiet {
		return
	}
	if d.log == nil {
		d.log = make([]view.Entry, 0, usualEntries)
	}
	players, known := d.forPlayers(players)
	if known && same(gm, players) {
		d.log = append(d.log, view.Entry{Message: gm})
		return
	}
	if known && !players.IsZero() {
		d.log = append(d.log, view.Entry{Message: players, Audience: view.PlayersOnly})
	}
	d.log = append(d.log, view.Entry{Message: gm, Audience: view.GMOnly})
}

// Mark tags the line just logged with an event, for timelines and summaries.
func (d *Draft) Mark(event view.Event, by, to view.ID, amount int) {
	if d.Quiet {
		return
	}
	last := len(d.log) - 1
	e := &d.log[last]
	e.Event, e.By, e.To, e.Amount = event, by, to, amount
	if last > 0 && d.log[last-1].Audience == view.PlayersOnly {
		d.log[last-1].Event = event
	}
}

// gmPart returns what is left of an entry if the players are not to read it.
func gmPart(e view.Entry) []view.Entry {
	if !e.ShownTo(false) {
		return nil
	}
	e.Audience = view.GMOnly
	return []view.Entry{e}
}

// playersPart returns an entry for the players alone. It leaves out By, To and Amount, which the GM's
// part has and a summary would otherwise count twice.
func playersPart(e view.Entry) view.Entry {
	return view.Entry{Message: e.Message, Audience: view.PlayersOnly, Event: e.Event}
}

// forPlayers puts the names that the players know into m. It fails if m names someone hidden.
func (s *State) forPlayers(m view.Message) (view.Message, bool) {
	if m.Kind == view.NameMessage {
		u := s.Named(m.Text)
		if u.ID == 0 || u.Hidden() {
			return m, false
		}
		return view.Name(u.Sheet.Common().PublicName()), true
	}
	shared := true
	for i, arg := range m.Args {
		public, known := s.forPlayers(arg)
		if !known {
			return m, false
		}
		if !same(public, arg) {
			if shared {
				m.Args, shared = slices.Clone(m.Args), false
			}
			m.Args[i] = public
		}
	}
	return m, true
}

func same(a, b view.Message) bool {
	return a.Kind == b.Kind && a.Text == b.Text && a.Number == b.Number && slices.EqualFunc(a.Args, b.Args, same)
}

// SaidAll returns the names of ids as a list, and the same without those hidden from the players.
func (s *State) SaidAll(ids []view.ID) (all, known view.Message) {
	all, known = view.List(), view.List()
	for _, id := range ids {
		u := s.Unit(id)
		all.Args = append(all.Args, u.Said())
		if !u.Hidden() {
			known.Args = append(known.Args, u.Said())
		}
	}
	return all, known
}

// Chance words a chance for a preview. Its odds are long sums, so their rounding errors are dropped first.
func Chance(p float64) view.Message {
	return view.Text(view.Percent(max(0, math.Round(p*1e9)/1e9), 0))
}

// Where words a place as a command writes it.
func Where(p view.Point) view.Message { return view.Text(FormatPoint(p)) }

// Coordinates words a place with its y even if that is 0, since on a map one number does not read as a place.
func Coordinates(p view.Point) view.Message {
	return view.Text(strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y))
}

// sayPlace gives both coordinates in a game that is played on a map.
func (s *State) sayPlace(p view.Point) view.Message {
	if s.Game.Map != nil {
		return Coordinates(p)
	}
	return Where(p)
}

// FormatPoint writes a place as a command does.
func FormatPoint(p view.Point) string {
	if p.Y == 0 {
		return strconv.Itoa(p.X)
	}
	return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y)
}
