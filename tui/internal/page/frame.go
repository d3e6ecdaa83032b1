package page

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// A Frame is one moment of a fight, worded in one language. web/types.js describes it to the script.
type Frame struct {
	Game    string   `json:"game"` // its name
	Title   string   `json:"title"`
	Moment  string   `json:"moment"`
	Round   int      `json:"round"`
	Actor   string   `json:"actor"` // empty when nobody is up
	Figures []Figure `json:"figures"`
	Leads   []Lead   `json:"leads,omitempty"` // only while no fight is on
	// KeepsMap says that the leads must not take the place of the map, because the PCs are exploring it.
	KeepsMap bool `json:"keepsMap,omitempty"`
	Ground
}

// A Figure is a combatant as the page draws it.
type Figure struct {
	Name       string     `json:"name"`
	Side       view.Side  `json:"side"`
	SideWord   string     `json:"sideWord"`
	State      view.State `json:"state"`
	Turn       view.Turn  `json:"turn"`
	Initiative int        `json:"initiative"`
	Health     string     `json:"health"`
	Fill       int        `json:"fill"` // of the HP bar, in percent
	Wounds     []wound    `json:"wounds,omitempty"`
	Erosion    string     `json:"erosion,omitempty"`  // with its label
	Counters   []string   `json:"counters,omitempty"` // each with its name
	Tags       []string   `json:"tags,omitempty"`
	Place
}

// A wound is the boxes of one grade on a wound track.
type wound struct {
	Grade string `json:"grade"`
	Label string `json:"label"`
	Fill  int    `json:"fill"` // of the HP bar, in percent
}

// A Step is what one command put in the log.
type Step struct {
	Command string `json:"command,omitempty"` // only in the GM's export
	Lines   []Line `json:"lines"`
	Working []Line `json:"-"` // only for a film: the log that Lines retell, with its dice
	Trace   Trace  `json:"-"` // only for a film
}

// A Line is one worded entry of the log.
type Line struct {
	Event view.Event `json:"event,omitempty"`
	Parts []string   `json:"parts"` // plain words and a name, by turns
}

// InOrder returns the figures in turn order, and then those who take no turn. It leaves out those whom earlier
// scenes have left behind, other than PCs.
func InOrder(h view.Heading, figures []view.Figure, order []int) []view.Figure {
	sorted := make([]view.Figure, 0, len(figures))
	for _, i := range order {
		sorted = append(sorted, figures[i])
	}
	for i, f := range figures {
		behind := h.Scene != "" && f.Side != view.PC && (f.State == view.Left || f.State == view.Dead)
		if !slices.Contains(order, i) && !behind {
			sorted = append(sorted, f)
		}
	}
	return sorted
}

// NewFrame words a moment, in its game's terms. The figures are as InOrder returns them.
func NewFrame(lang text.Language, h view.Heading, figures []view.Figure) Frame {
	lang = lang.In(h.System)
	frame := Frame{
		Game: lang.Say(view.Term("system", h.System)), Title: Title(lang, h), Moment: Moment(lang, h),
		Round: h.Round, Actor: text.Safe(h.Actor), Figures: make([]Figure, len(figures)), Ground: newGround(h),
	}
	for i, f := range figures {
		frame.Figures[i] = newFigure(lang, f)
	}
	if pane.ShowsLeads(h) {
		frame.Leads = OpenLeads(lang, h)
		frame.KeepsMap = frame.Leads != nil && !pane.BetweenFights(h)
	}
	return frame
}

// wordFill is how full the bar is drawn where HP is only a word.
var wordFill = map[view.Health]int{view.Unhurt: 100, view.Grazed: 80, view.Wounded: 50, view.Critical: 20}

func newFigure(lang text.Language, f view.Figure) Figure {
	figure := Figure{
		Name: text.Safe(f.Name), Side: f.Side, SideWord: lang.Say(view.Term("side", f.Side)), State: f.State, Turn: f.Turn,
		Initiative: f.Initiative, Health: Health(lang, f), Fill: wordFill[f.Health], Tags: Condition(lang, f), Place: newPlace(f),
	}
	if f.HP == nil && f.Health == view.Fallen && f.State != view.Up {
		// The state "down" already implies the health "fallen", and a phone has no room for both.
		state := lang.Say(view.Term("state", f.State))
		figure.Health, figure.Tags = state, slices.DeleteFunc(figure.Tags, func(tag string) bool { return tag == state })
	}
	if f.HP != nil {
		figure.Fill = percent(f.HP.Now, f.HP.Max)
		if f.Wounds != nil {
			figure.Wounds = newWounds(lang, *f.Wounds, f.HP.Max)
		}
	}
	if rate := Erosion(f); rate != "" {
		figure.Erosion = lang.T("export.erosion_is", view.Text(rate))
	}
	for _, c := range f.Counters {
		figure.Counters = append(figure.Counters, text.Safe(c.Name)+" "+fraction(c.Now, c.Max))
	}
	if f.OnScene() && f.At == nil {
		figure.Tags = append(figure.Tags, lang.T("export.unplaced"))
	}
	return figure
}

func newWounds(lang text.Language, w view.Wounds, boxes int) (wounds []wound) {
	add := func(grade string, count int) {
		if count > 0 {
			label := lang.T("export.wounds", view.Number(count), view.Term("value", grade))
			wounds = append(wounds, wound{Grade: grade, Label: label, Fill: percent(count, boxes)})
		}
	}
	add("bashing", w.Bashing)
	add("lethal", w.Lethal)
	add("aggravated", w.Aggravated)
	return wounds
}

func percent(part, whole int) int { return max(0, min(100, 100*part/max(1, whole))) }

// NewStep words every entry that it is given, so the caller must leave out what its audience may not read.
func NewStep(lang text.Language, log []view.Entry) Step {
	step := Step{Lines: make([]Line, len(log))}
	for i, e := range log {
		parts := []string{""}
		lang.Spans(e.Message, func(s string, kind view.MessageKind) {
			if kind == view.NameMessage {
				parts = append(parts, s, "")
			} else {
				parts[len(parts)-1] += s
			}
		})
		step.Lines[i] = Line{Event: e.Event, Parts: parts}
	}
	return step
}
