package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// StatusName names a status of a game, or is the text of a free marker.
type StatusName string

// A StatusKind is a status that a game knows.
type StatusKind struct {
	Name    StatusName
	Harmful bool
	Ranked  bool // written name:rank; of two ranks the higher stays
	Aimed   bool // written name:combatant
	// Fleeting marks one that ends by a rule of its own, unless it was given a duration.
	Fleeting bool
	// Verb is the command that starts it, where it takes more than the status verb knows.
	Verb string
}

// A Status is one that a combatant has.
type Status struct {
	Name   StatusName `json:"name"`
	Marker bool       `json:"marker,omitempty"` // the GM's own word, with no rule behind it
	Rank   int        `json:"rank,omitempty"`
	Of     view.ID    `json:"of,omitempty"`
	Timer  Timer      `json:"timer,omitzero"`
	// Beneath holds its other lives, one of which shows when Timer runs out. It is never edited in place.
	Beneath []Life `json:"beneath,omitempty"`
}

// Status returns the game's status of this name, if the combatant has it.
func (c *Condition) Status(name StatusName) (Status, bool) {
	for _, s := range c.Statuses {
		if s.Name == name && !s.Marker {
			return s, true
		}
	}
	return Status{}, false
}

// Is reports whether the combatant has the game's status of this name.
func (c *Condition) Is(name StatusName) bool {
	_, ok := c.Status(name)
	return ok
}

// Bears returns the combatant's status or marker that has the same name as like.
func (c *Condition) Bears(like Status) (Status, bool) {
	if i := slices.IndexFunc(c.Statuses, like.SameAs); i >= 0 {
		return c.Statuses[i], true
	}
	return Status{}, false
}

// SameAs reports whether both are the same status or marker, whatever their ranks and timers.
func (s Status) SameAs(other Status) bool {
	return s.Marker == other.Marker && (s.Name == other.Name || s.Marker && words.Fold(string(s.Name)) == words.Fold(string(other.Name)))
}

// PutStatus gives a combatant a status, or one more life of it. One that is aimed at someone else
// takes the old one's place. It logs nothing.
func (d *Draft) PutStatus(id view.ID, s Status) {
	c := d.EditCondition(id).Common()
	switch i := slices.IndexFunc(c.Statuses, s.SameAs); {
	case i < 0:
		c.Statuses = append(c.Statuses, s)
	case c.Statuses[i].Of != s.Of:
		c.Statuses[i] = s
	default:
		kind, _ := d.Game.Rules().status(string(s.Name))
		c.Statuses[i] = c.Statuses[i].prolonged(Life{s.Rank, s.Timer}, kind)
	}
}

// Inflict is PutStatus with a line in the log.
func (d *Draft) Inflict(id view.ID, s Status) {
	old, had := d.Unit(id).Condition.Common().Bears(s)
	d.PutStatus(id, s)
	if had && old.Rank > s.Rank {
		d.logStatus("log.status_kept", id, old)
	} else {
		d.logStatus("log.status_on", id, s)
	}
}

// DropStatuses takes away the statuses that pass the test, and logs each.
func (d *Draft) DropStatuses(id view.ID, test func(Status) bool) {
	statuses := d.Unit(id).Condition.Common().Statuses
	if !slices.ContainsFunc(statuses, test) {
		return
	}
	for _, s := range statuses {
		if test(s) {
			d.logStatus("log.status_off", id, s)
		}
	}
	c := d.EditCondition(id).Common()
	c.Statuses = slices.DeleteFunc(c.Statuses, test)
}

// Lift takes away the game's status of this name, if the combatant has it.
func (d *Draft) Lift(id view.ID, name StatusName) {
	d.DropStatuses(id, func(s Status) bool { return s.Name == name && !s.Marker })
}

func (d *Draft) logStatus(key string, id view.ID, s Status) {
	if d.Quiet {
		return
	}
	m := view.Say(key, d.Unit(id).Said(), d.SayStatus(s))
	if s.Marker {
		d.LogAbout(id, m, view.Message{})
	} else {
		d.LogBoth(m, m)
	}
}

// Said words a status, without whom it is aimed at.
func (s Status) Said() view.Message {
	switch {
	case s.Marker:
		return view.Text(string(s.Name))
	case s.Rank > 0:
		return view.Say("label.ranked", view.Term("status", s.Name), view.Number(s.Rank))
	}
	return view.Term("status", s.Name)
}

// SayStatus words a status, with whom it is aimed at.
func (s *State) SayStatus(status Status) view.Message {
	if s.Has(status.Of) {
		return view.Say("label.aimed", status.Said(), s.Unit(status.Of).Said())
	}
	return status.Said()
}

// statusCode writes a status as a file does.
func (s *State) statusCode(status Status) string {
	kind, _ := s.Game.Rules().status(string(status.Name))
	switch {
	case status.Rank > 0:
		return string(status.Name) + ":" + strconv.Itoa(status.Rank)
	case kind.Aimed && s.Has(status.Of):
		return string(status.Name) + ":" + s.Unit(status.Of).Name()
	}
	return string(status.Name)
}

// statusInFile is statusCode with quotes round a marker that would read as a slip.
func (s *State) statusInFile(status Status) string {
	code := s.statusCode(status)
	if _, _, complaint := s.Game.Rules().ParseListed(code); !complaint.IsZero() {
		return `"` + code + `"`
	}
	return code
}

// ParseListed is ParseStatus for a file, where a near miss is meant if the text itself has quotes.
func (r *Rules) ParseListed(text string) (status Status, subject string, complaint view.Message) {
	if len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' {
		return r.ParseStatus(text[1:len(text)-1], true)
	}
	return r.ParseStatus(text, false)
}

func (r *Rules) statusNames() []StatusName {
	names := make([]StatusName, len(r.Statuses))
	for i, kind := range r.Statuses {
		names[i] = kind.Name
	}
	return names
}

func (r *Rules) status(typed string) (StatusKind, bool) {
	names := r.statusNames()
	if name, ok := words.Match(typed, names); ok {
		return r.Statuses[slices.Index(names, name)], true
	}
	return StatusKind{}, false
}

// CutStatus splits name:detail, whichever width its colon has. A rank may also follow with no colon.
func CutStatus(text string) (name, detail string) {
	if i := strings.IndexAny(text, ":："); i >= 0 {
		return strings.TrimSpace(text[:i]), strings.TrimSpace(strings.TrimLeft(text[i:], ":："))
	}
	return strings.TrimSpace(text), ""
}

// ParseStatus reads a status without its subject, which it returns as typed. Any word that the game
// does not know is a marker, but a near miss is a slip unless it is meant.
func (r *Rules) ParseStatus(text string, meant bool) (status Status, subject string, complaint view.Message) {
	name, detail := CutStatus(text)
	kind, known := r.status(name)
	if stem := strings.TrimRight(words.Fold(name), "0123456789"); !known && detail == "" {
		kind, known = r.status(stem)
		if known && kind.Ranked {
			detail = words.Fold(name)[len(stem):]
		} else {
			known = false
		}
	}
	if !known {
		if near, slip := words.Nearest(name, r.statusNames()); slip && !meant {
			return status, "", view.Say("marker.near", view.Text(name), view.Text(string(near)))
		}
		marker, complaint := schema.ParseName(text)
		if marker == "" {
			complaint = view.Say("file.no_name")
		}
		return Status{Name: StatusName(marker), Marker: true}, "", complaint
	}
	status.Name = kind.Name
	switch {
	case kind.Aimed:
		subject = detail
	case kind.Ranked && detail == "":
		status.Rank = 1
	case kind.Ranked:
		status.Rank, complaint = schema.ParseInt(detail, 1, schema.MaxNumber)
	case detail != "":
		complaint = view.Say("marker.no_detail", view.Text(string(kind.Name)))
	}
	return status, subject, complaint
}

// aim completes a status that is being put on someone.
func (s *State) aim(status Status, subject string) (Status, view.Message) {
	kind, _ := s.Game.Rules().status(string(status.Name))
	switch {
	case status.Marker:
	case kind.Verb != "":
		return status, view.Say("marker.by_verb", view.Term("status", kind.Name), view.Text(kind.Verb))
	case kind.Aimed && subject == "":
		return status, view.Say("marker.of_whom", view.Text(string(kind.Name)))
	case kind.Aimed:
		i, complaint := Resolve(subject, view.Say("what.combatant"), s.Names())
		if !complaint.IsZero() {
			return status, complaint
		}
		status.Of = s.Units[i].ID
	}
	return status, view.Message{}
}
