package export

import (
	"bufio"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"encoding/json"
	"html/template"

	"engage/combat/view"
	"engage/tui/internal/text"
)

var (
	//go:embed page.html
	pageHTML string
	//go:embed page.css
	pageCSS string
	//go:embed page.js
	pageJS string
)

// A film is the data that the page plays, one frame for each step. Most steps change little, so each figure,
// list of figures (a cast) and phrase is stored once, and frames refer to them by index.
type film struct {
	Figures valueSet[sprite] `json:"figures"`
	Casts   valueSet[[]int]  `json:"casts"`
	Texts   valueSet[string] `json:"texts"`
	Frames  []frame          `json:"frames"`
	Span    int              `json:"span"` // of a rough place, in metres
}

type frame struct {
	Moment  int       `json:"m"`
	Round   int       `json:"r"`
	Actor   int       `json:"a"`
	Cast    int       `json:"c"`
	Command string    `json:"x,omitempty"`
	Log     []logLine `json:"l,omitempty"`
}

type logLine struct {
	Event view.Event `json:"e,omitempty"`
	Parts []int      `json:"p"` // indexes into Texts, alternating between plain words and a name
}

// A sprite is a figure as the page draws it.
type sprite struct {
	Name       string      `json:"name"`
	Side       view.Side   `json:"side"`
	SideWord   string      `json:"sideWord"`
	State      view.State  `json:"state"`
	Turn       view.Turn   `json:"turn"`
	Initiative int         `json:"initiative"`
	Health     string      `json:"health"`
	Fill       int         `json:"fill"` // of the HP bar, in percent
	Erosion    string      `json:"erosion,omitempty"`
	Tags       []string    `json:"tags,omitempty"`
	At         *view.Point `json:"at,omitempty"`
	Rough      bool        `json:"rough,omitempty"`
	Engagement string      `json:"engagement,omitempty"`
	Blockaded  bool        `json:"blockaded,omitempty"`
}

// A valueSet numbers the distinct values that it is given.
type valueSet[T sprite | []int | string] struct {
	values  []json.RawMessage
	indexes map[string]int
}

func (p *valueSet[T]) index(value T) int {
	data, _ := json.Marshal(value) // plain data
	i, known := p.indexes[string(data)]
	if !known {
		if p.indexes == nil {
			p.indexes = map[string]int{}
		}
		i = len(p.values)
		p.indexes[string(data)], p.values = i, append(p.values, data)
	}
	return i
}

func (p *valueSet[T]) MarshalJSON() ([]byte, error) { return json.Marshal(p.values) }

func (t narrator) page(out *bufio.Writer) error {
	film, err := t.film()
	if err != nil {
		return err
	}
	data, err := json.Marshal(film) // it escapes <, so no name can end the script element
	if err != nil {
		return err
	}
	end, err := t.still(t.fight.Len())
	if err != nil {
		return err
	}
	layout, err := template.New("page").Parse(pageHTML)
	if err != nil {
		return err
	}
	hash := sha256.Sum256([]byte(pageJS))
	return layout.Execute(out, pageData{
		Lang: t.lang, Title: t.title(end), System: t.lang.Say(view.Term("system", end.System)), Film: template.JS(data),
		Scenes: end.Scene != "", Style: template.CSS(pageCSS), Script: template.JS(pageJS), ScriptHash: base64.StdEncoding.EncodeToString(hash[:]),
	})
}

type pageData struct {
	Lang          text.Language
	Title, System string
	Scenes        bool
	Style         template.CSS
	Film, Script  template.JS
	ScriptHash    string // the page's policy lets no other script run, and nothing be fetched
}

func (t narrator) film() (*film, error) {
	f := &film{Span: view.RoughSpan}
	from, err := t.opening()
	if err != nil {
		return nil, err
	}
	for n := from; n <= t.fight.Len(); n++ {
		s, err := t.still(n)
		if err != nil {
			return nil, err
		}
		var step view.Step
		if n > from {
			step, err = t.step(n)
			if err != nil {
				return nil, err
			}
		}
		// Skip a step that changes nothing for the players: an empty frame would reveal that something secret
		// happened.
		if next := t.frame(f, s, step); n == from || !t.players || next.adds(f.Frames[len(f.Frames)-1]) {
			f.Frames = append(f.Frames, next)
		}
	}
	return f, nil
}

func (f frame) adds(last frame) bool {
	return len(f.Log) > 0 || f.Moment != last.Moment || f.Actor != last.Actor || f.Cast != last.Cast
}

func (t narrator) frame(f *film, s still, step view.Step) frame {
	cast := make([]int, len(s.figures))
	for i, figure := range s.figures {
		cast[i] = f.Figures.index(t.sprite(figure))
	}
	next := frame{
		Moment: f.Texts.index(t.moment(s.Heading)), Round: s.Round, Actor: f.Texts.index(text.Safe(s.Actor)),
		Cast: f.Casts.index(cast), Command: text.Safe(step.Command),
	}
	for _, e := range step.Log {
		line := logLine{Event: e.Event}
		for _, part := range t.parts(e.Message) {
			line.Parts = append(line.Parts, f.Texts.index(part))
		}
		next.Log = append(next.Log, line)
	}
	return next
}

func (t narrator) parts(m view.Message) []string {
	parts := []string{""}
	t.lang.Spans(m, func(s string, kind view.MessageKind) {
		if kind == view.NameMessage {
			parts = append(parts, s, "")
		} else {
			parts[len(parts)-1] += s
		}
	})
	return parts
}

// wordFill is how full the bar is drawn where HP is only a word.
var wordFill = map[view.Health]int{view.Unhurt: 100, view.Grazed: 80, view.Wounded: 50, view.Critical: 20}

func (t narrator) sprite(f view.Figure) sprite {
	s := sprite{
		Name: text.Safe(f.Name), Side: f.Side, SideWord: t.lang.Say(view.Term("side", f.Side)), State: f.State, Turn: f.Turn,
		Initiative: f.Initiative, Health: t.health(f), Fill: wordFill[f.Health], Erosion: erosion(f), Tags: t.condition(f),
		Rough: f.Rough, Engagement: f.Engagement, Blockaded: f.Blockaded,
	}
	if f.HP != nil {
		s.Fill = max(0, min(100, 100*f.HP.Now/max(1, f.HP.Max)))
	}
	if f.OnScene() {
		s.At = f.At
		if f.At == nil {
			s.Tags = append(s.Tags, t.lang.T("export.unplaced"))
		}
	}
	return s
}
