package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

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

// statusInFile is statusCode, but quotes a marker that would be taken for a status, or for a misspelt one.
func (s *State) statusInFile(status Status) string {
	code := s.statusCode(status)
	if read, _, complaint := s.Game.Rules().ParseListed(code); !complaint.IsZero() || status.Marker && !read.Marker {
		return `"` + code + `"`
	}
	return code
}

// ParseListed is ParseStatus for a file, where quotes inside the text say that it is meant as a marker.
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
	return r.matchStatus(typed, words.MatchListed)
}

// A statusMatcher is words.Match or words.MatchListed.
type statusMatcher func(typed string, known []StatusName) (StatusName, bool)

func (r *Rules) matchStatus(typed string, match statusMatcher) (StatusKind, bool) {
	names := r.statusNames()
	if name, ok := match(typed, names); ok {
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

// ParseStatus reads a status, and returns whom it is aimed at as typed. An unknown word is a marker.
// Unless it is meant as one, a status's label in any language and script is that status, and a word
// that is close to a status's name is refused as a typing error.
func (r *Rules) ParseStatus(text string, meant bool) (status Status, subject string, complaint view.Message) {
	if !meant {
		if status, subject, complaint := r.parseStatus(text, false, words.Match); complaint.IsZero() {
			return status, subject, complaint
		}
	}
	return r.parseStatus(text, meant, words.MatchListed)
}

func (r *Rules) parseStatus(text string, meant bool, match statusMatcher) (status Status, subject string, complaint view.Message) {
	name, detail := CutStatus(text)
	kind, known := r.matchStatus(name, match)
	if stem := strings.TrimRight(words.Fold(name), "0123456789"); !known && detail == "" {
		kind, known = r.matchStatus(stem, match)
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

// aim checks that the status may be given directly, and looks up whom it is aimed at.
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
