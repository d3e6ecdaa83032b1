package page

import (
	"encoding/json"
	"html/template"
	"io"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// A Film is a whole fight for the page to play, a frame for each step. The zero value is empty.
type Film struct {
	ForGM bool // it holds secrets, and the page says so at its top
	// Bookends, if there are any, are shown in place of the first frame and the last.
	Bookends *Bookends
	reel     reel
	title    string
}

// A reel is a film as web/film.js reads it. Most steps change little, so each backdrop, figure, list of figures
// (a cast) and phrase is stored once, and shots refer to them by index.
type reel struct {
	Backdrops valueSet[Frame]  `json:"backdrops"` // frames without what a shot holds
	Figures   valueSet[Figure] `json:"figures"`
	Casts     valueSet[[]int]  `json:"casts"`
	Texts     valueSet[string] `json:"texts"`
	Shots     []shot           `json:"shots"`
}

// A shot is a frame and the step that led to it.
type shot struct {
	picture
	Command string     `json:"x,omitempty"`
	Log     []shotLine `json:"l,omitempty"`
	Working []shotLine `json:"w,omitempty"`
	Trace   Trace      `json:"t,omitzero"`
}

type picture struct {
	Backdrop int `json:"b,omitempty"`
	Moment   int `json:"m"`
	Round    int `json:"r"`
	Actor    int `json:"a"`
	Cast     int `json:"c"`
}

type shotLine struct {
	Event view.Event `json:"e,omitempty"`
	Parts []int      `json:"p"`
}

// Add appends a frame, with the step that led to it.
func (f *Film) Add(frame Frame, step Step) {
	f.reel.Shots, f.title = append(f.reel.Shots, f.reel.shoot(frame, step)), frame.Title
}

// Write writes the page that plays the film, which has at least one frame.
func (f *Film) Write(w io.Writer, lang text.Language) error {
	data, err := json.Marshal(&f.reel) // it escapes <, so no name can end the script element
	if err != nil {
		return err
	}
	c := contents{Lang: lang, Title: f.title, ForGM: f.ForGM, Policy: sealedPolicy(), Film: template.JS(data)}
	if f.Bookends != nil {
		c.Bookends = f.Bookends.worded(lang, len(f.reel.Shots)-1)
	}
	return write(w, c)
}

func (r *reel) shoot(frame Frame, step Step) shot {
	cast := make([]int, len(frame.Figures))
	for i, figure := range frame.Figures {
		cast[i] = r.Figures.index(figure)
	}
	s := shot{Command: step.Command, Trace: step.Trace}
	s.picture = picture{Moment: r.Texts.index(frame.Moment), Round: frame.Round, Actor: r.Texts.index(frame.Actor), Cast: r.Casts.index(cast)}
	frame.Moment, frame.Round, frame.Actor, frame.Figures = "", 0, "", nil
	s.Backdrop = r.Backdrops.index(frame)
	s.Log, s.Working = r.pack(step.Lines), r.pack(step.Working)
	return s
}

func (r *reel) pack(lines []Line) (packed []shotLine) {
	for _, line := range lines {
		parts := make([]int, len(line.Parts))
		for i, part := range line.Parts {
			parts[i] = r.Texts.index(part)
		}
		packed = append(packed, shotLine{Event: line.Event, Parts: parts})
	}
	return packed
}

// A valueSet numbers the distinct values that it is given.
type valueSet[T Frame | Figure | []int | string] struct {
	values  []json.RawMessage
	indexes map[string]int
}

func (s *valueSet[T]) index(value T) int {
	data, _ := json.Marshal(value) // Plain data always encodes.
	i, known := s.indexes[string(data)]
	if !known {
		if s.indexes == nil {
			s.indexes = map[string]int{}
		}
		i = len(s.values)
		s.indexes[string(data)], s.values = i, append(s.values, data)
	}
	return i
}

func (s *valueSet[T]) MarshalJSON() ([]byte, error) { return json.Marshal(s.values) }
