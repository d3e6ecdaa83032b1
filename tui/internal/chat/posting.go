package chat

import (
	"cmp"
	"slices"
	"strings"
)

// A Posting says where a roll stands in its chat. A field is empty if the copied selection does not show it.
type Posting struct {
	Day, Clock string // the latest that the chat gave before the roll
	After      string // the roll before it
}

var anyClock, anyDay = onFirstUse(clock), onFirstUse(date)

// stamp notes the time that a line gives, if any. Every chat has its own way to head a message, so any line
// will do: one that only talks of a time does so in every selection that holds it.
func (p *Posting) stamp(l line) {
	const longestDay = len("2030年12月31日")
	colon := strings.IndexByte(l.text, ':') >= 0
	if !colon && !strings.Contains(l.text[max(0, len(l.text)-longestDay):], "/") {
		return
	}
	var at string
	if colon {
		at = anyClock().FindString(l.text)
	}
	if day := anyDay().FindString(l.text); at != "" || day != "" && strings.HasSuffix(l.text, day) {
		p.Day, p.Clock = strings.Clone(day), strings.Clone(at)
	}
}

// agree reports whether two selections can have shown the same thing, although either may have begun within it or after it.
func agree(a, b string) bool { return strings.HasSuffix(a, b) || strings.HasSuffix(b, a) }

// resembles reports whether two rolls say the same, and no time tells them apart.
func (r Roll) resembles(other Roll) bool {
	// A selection can begin below the speaker's name, so three equal faces are taken as proof of the same roll.
	unnamed := (r.Speaker == "" || other.Speaker == "") && strings.Count(r.Said, ",") >= 2
	return r.Said == other.Said && (r.Speaker == other.Speaker || unnamed) && agree(r.Day, other.Day) && agree(r.Clock, other.Clock)
}

// Recognise returns, for each roll of a selection, its index among the known ones, or -1 if it is new. Two
// alike in one selection are two rolls. Where the chat shows no time, a known roll must also come in its
// order, and after the same roll as before.
func Recognise(selection, known []Roll) []int {
	found, last := make([]int, 0, len(selection)), -1
	for _, r := range selection {
		match := -1
		for i, k := range known {
			if !r.resembles(k) || slices.Contains(found, i) {
				continue
			}
			if r.Clock != "" && k.Clock != "" {
				match = i
				break
			}
			if match < 0 && i > last && agree(r.After, k.After) {
				match = i
			}
		}
		found, last = append(found, match), max(last, match)
	}
	return found
}

// SeenAgain returns the roll with whatever another selection of it shows in addition.
func (r Roll) SeenAgain(as Roll) Roll {
	r.Speaker = cmp.Or(r.Speaker, as.Speaker)
	r.Posting = Posting{cmp.Or(r.Day, as.Day), cmp.Or(r.Clock, as.Clock), cmp.Or(r.After, as.After)}
	return r
}
