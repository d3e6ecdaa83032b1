package core

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/lazy"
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
	kind, _ := s.Game.status(string(status.Name))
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
	if read, _, complaint := s.Game.ParseListed(code); !complaint.IsZero() || status.Marker && !read.Marker {
		return `"` + code + `"`
	}
	return code
}

// ParseListed is ParseStatus for a file, where quotes inside the text say that it is meant as a marker.
func (g *Game) ParseListed(text string) (status Status, subject string, complaint view.Message) {
	if len(text) > 2 && text[0] == '"' && text[len(text)-1] == '"' {
		return g.ParseStatus(text[1:len(text)-1], true)
	}
	return g.ParseStatus(text, false)
}

func (g *Game) statusNames() []StatusName {
	names := make([]StatusName, len(g.Statuses))
	for i, kind := range g.Statuses {
		names[i] = kind.Name
	}
	return names
}

func (g *Game) status(typed string) (StatusKind, bool) {
	return g.matchStatus(typed, words.MatchListed)
}

// A statusMatcher is words.Match or words.MatchListed.
type statusMatcher func(typed string, known []StatusName) (StatusName, bool)

func (g *Game) matchStatus(typed string, match statusMatcher) (StatusKind, bool) {
	names := g.statusNames()
	if name, ok := match(typed, names); ok {
		return g.Statuses[slices.Index(names, name)], true
	}
	return StatusKind{}, false
}

// CutStatus splits name:detail or name(detail), in any width and with any brackets, also when the whole is in
// brackets. Skills with a speciality are written in the same ways.
func CutStatus(text string) (name, detail string) {
	text = words.Unwrap(text)
	if head, inside, ok := words.CutBrackets(text); ok && !strings.ContainsAny(head, ":：") {
		return head, inside
	}
	return cutAtColon(text)
}

func cutAtColon(text string) (name, detail string) {
	if i := strings.IndexAny(text, ":："); i >= 0 {
		return strings.TrimSpace(text[:i]), strings.TrimSpace(strings.TrimLeft(text[i:], ":："))
	}
	return strings.TrimSpace(text), ""
}

const rankWords = `rank|level|lv\.?|ランク|レベル|等級|等级|級|级|[×*]`

var (
	// printedRank finds a rank among a status's words: 3, ランク3, Lv.3, 3級 or the ランク3の before its name.
	printedRank = lazy.Regexp(`(?:(?:` + rankWords + `) *:? *)?(\d+) *(?:` + rankWords + `)?[の的]?`)
	finalRank   = lazy.Regexp(`(\d+)$`)
	rankLabel   = lazy.Regexp(`^(?i:rank|ランク|等級|等级) *:? *`)
)

// RankText returns a status's detail without the word for rank that may lead it.
func RankText(detail string) string { return rankLabel().ReplaceAllString(words.Narrow(detail), "") }

// rankedStatus reads a ranked status whose number ranks finds anywhere among its words.
func (g *Game) rankedStatus(text string, ranks *regexp.Regexp, match statusMatcher) (kind StatusKind, rank string, ok bool) {
	text = words.Fold(text)
	at := ranks.FindStringSubmatchIndex(text)
	if at == nil {
		return kind, "", false
	}
	name, detail := CutStatus(text[:at[0]] + text[at[1]:])
	kind, ok = g.matchStatus(name, match)
	return kind, text[at[2]:at[3]], ok && kind.Ranked && words.Unwrap(detail) == ""
}

// ParseStatus reads a status, and returns whom it is aimed at as typed. An unknown word is a marker. If meant is false, a
// status's label in any language or script is read as that status, and a word close to a status's name is refused as a
// typing error. If meant is true, the user has asked for a marker.
func (g *Game) ParseStatus(text string, meant bool) (status Status, subject string, complaint view.Message) {
	if !meant {
		if status, subject, complaint := g.parseStatus(text, false, words.Match); complaint.IsZero() {
			return status, subject, complaint
		}
	}
	return g.parseStatus(text, meant, words.MatchListed)
}

func (g *Game) parseStatus(text string, meant bool, match statusMatcher) (status Status, subject string, complaint view.Message) {
	// Text that is meant as a marker is read as a status only if it has one of the status's plainest spellings.
	name, detail := cutAtColon(text)
	afterColon, ranks := detail != "", finalRank()
	if !meant {
		name, detail = CutStatus(text)
		ranks = printedRank()
	}
	kind, known := g.matchStatus(name, match)
	if ranked, rank, ok := g.rankedStatus(text, ranks, match); ok {
		kind, detail, known = ranked, rank, true
	}
	if !known {
		if near, slip := words.Nearest(name, g.statusNames()); slip && !meant {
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
	case afterColon: // what stands in brackets is only a remark
		complaint = view.Say("marker.no_detail", view.Text(string(kind.Name)))
	}
	return status, subject, complaint
}

// aim checks that the status may be given directly, and looks up whom it is aimed at.
func (s *State) aim(status Status, subject string) (Status, view.Message) {
	kind, _ := s.Game.status(string(status.Name))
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
