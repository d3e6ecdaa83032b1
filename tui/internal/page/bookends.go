package page

import (
	"fmt"
	"slices"
	"strings"

	"engage/combat/view"
	"engage/tui/internal/text"
)

// Bookends are what a film opens and ends with: the cast at its first step, and the outcome at its last.
type Bookends struct {
	Game    view.Game
	Scenes  []Scene
	roles   []*role // in the order of their first appearance
	Outcome []string
	Best    Best
}

// A Scene is an entry in a film's list of scenes.
type Scene struct {
	Title string
	Step  int
}

// Best is the best roll of a film. Its score is 0 if there was none.
type Best struct {
	Score, Step int
	Credit      string
}

// A role is one combatant, from the first sight of it to the last.
type role struct {
	first, last view.Figure
	hp, erosion curve
}

// Follow notes how the figures stand at a step of the film. It may be called several times for one step, so that a fall
// shows in a curve even if its victim is up again at once.
func (b *Bookends) Follow(step int, figures []view.Figure) {
	for _, f := range figures {
		i := slices.IndexFunc(b.roles, func(r *role) bool { return r.last.Name == f.Name })
		switch {
		case f.Side != view.PC && !f.OnScene():
			continue
		case i < 0:
			i, b.roles = len(b.roles), append(b.roles, &role{first: f})
		}
		r := b.roles[i]
		r.last = f
		if f.HP != nil {
			r.hp.note(step, f.HP.Now)
		}
		if f.Erosion != nil && (f.Erosion.Rate > 0 || r.erosion != nil) {
			r.erosion.note(step, f.Erosion.Rate)
		}
	}
}

// A curve holds a number at each step where it changed.
type curve []sample

type sample struct{ step, value int }

func (c *curve) note(step, value int) {
	if len(*c) == 0 || (*c)[len(*c)-1].value != value {
		*c = append(*c, sample{step, value})
	}
}

func (c curve) extremes() (low, high int) {
	byValue := func(a, b sample) int { return a.value - b.value }
	return slices.MinFunc(c, byValue).value, slices.MaxFunc(c, byValue).value
}

// A plot is a box of 100 by 100 that spans a film's steps, and the values from 0 to top.
type plot struct{ steps, top int }

func (p plot) x(step int) float64  { return 100 * float64(step) / float64(max(1, p.steps)) }
func (p plot) y(value int) float64 { return 100 - 100*float64(max(0, value))/float64(max(1, p.top)) }

// path draws a curve that stays level until the step before each change.
func (p plot) path(c curve) string {
	var b strings.Builder
	fmt.Fprintf(&b, "M0 %.1f", p.y(c[0].value))
	for i, s := range c[1:] {
		fmt.Fprintf(&b, "H%.1fL%.1f %.1f", p.x(max(c[i].step, s.step-1)), p.x(s.step), p.y(s.value))
	}
	return b.String() + "H100"
}

// bookends are Bookends as bookends.html reads them.
type bookends struct {
	*Bookends
	Name   string // the game's
	Last   int    // the outcome's step
	PCs    []portrait
	Others []portrait
}

type portrait struct {
	First, Last Figure
	Verdict     string
	Gone        bool // down, dead or lost
	Charts      []chart
}

type chart struct {
	Kind, Value, Extreme string
	Path                 string
	Rules                string // a path of faint lines: where each scene opens, and where erosion is too high
}

func (b *Bookends) worded(lang text.Language, steps int) *bookends {
	worded := bookends{Bookends: b, Name: lang.Say(view.Term("system", b.Game.System)), Last: steps}
	// Everyone's erosion is drawn to one scale, so that the curves can be compared.
	erosion := plot{steps, b.Game.LostAt}
	for _, r := range b.roles {
		if r.last.Side == view.PC && r.erosion != nil {
			_, peak := r.erosion.extremes()
			erosion.top = max(erosion.top, peak)
		}
	}
	for _, r := range b.roles {
		p := portrait{First: newFigure(lang, r.first), Last: newFigure(lang, r.last)}
		p.Verdict, p.Gone = verdict(lang, r.last)
		if r.last.Side != view.PC {
			worded.Others = append(worded.Others, p)
			continue
		}
		p.Charts = b.charts(lang, r, erosion)
		worded.PCs = append(worded.PCs, p)
	}
	return &worded
}

func (b *Bookends) charts(lang text.Language, r *role, erosion plot) (charts []chart) {
	var rules strings.Builder
	for _, s := range b.Scenes {
		fmt.Fprintf(&rules, "M%.1f 0V100", erosion.x(s.Step-1))
	}
	if r.last.HP != nil {
		low, high := r.hp.extremes()
		charts = append(charts, chart{
			Kind: "hp", Value: lang.T("export.hp_is", view.Text(Health(lang, r.last))), Extreme: lang.T("export.lowest", view.Number(low)),
			Path: plot{erosion.steps, max(high, r.last.HP.Max)}.path(r.hp), Rules: rules.String(),
		})
	}
	if r.erosion != nil {
		_, peak := r.erosion.extremes()
		now := view.Text(fmt.Sprint(r.erosion[len(r.erosion)-1].value, "%"))
		charts = append(charts, chart{
			Kind: "erosion", Value: lang.T("export.erosion_is", now), Extreme: lang.T("export.peak", view.Number(peak)),
			Path: erosion.path(r.erosion), Rules: fmt.Sprintf("%sM0 %.1fH100", &rules, erosion.y(b.Game.LostAt)),
		})
	}
	return charts
}

// verdict says in a word how a figure ended, and whether that was badly.
func verdict(lang text.Language, f view.Figure) (word string, gone bool) {
	backtracked := f.Erosion != nil && f.Erosion.Experience != nil
	switch {
	case backtracked && f.Erosion.Lost:
		return lang.T("dx3.lost"), true
	case backtracked:
		return lang.T("export.came_back"), false
	case f.State == view.Down || f.State == view.Dead:
		return lang.Say(view.Term("state", f.State)), true
	}
	return lang.T("export.standing"), false
}
