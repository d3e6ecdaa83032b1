package export

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/pane"
	"engage/tui/internal/text"
)

// A narrator reads a fight for one audience, in one language. The formats see the fight through it alone.
type narrator struct {
	fight   *combat.Fight
	lang    text.Language
	players bool
}

// A still is a moment as the audience knows it.
type still struct {
	view.Heading
	figures []view.Figure // in turn order, and then those who take no turn
	planned []view.Figure // the casts of scenes to come, each tagged with its title; for the GM alone
}

func (t narrator) still(n int) (still, error) {
	s, err := t.fight.At(n)
	if err != nil {
		return still{}, err
	}
	if t.players {
		p := s.Players()
		return newStill(p.Heading, p.Figures, p.Order), nil
	}
	b := s.Board()
	figures := make([]view.Figure, len(b.Combatants))
	for i, c := range b.Combatants {
		figures[i] = c.Figure
		figures[i].Engagement = c.TableLetter
		if c.Secret {
			figures[i].Statuses = append(c.Statuses, view.Status{Label: view.Say("field.secret")})
		}
	}
	var planned []view.Figure
	for _, scene := range b.Scenes {
		for i, c := range b.Combatants {
			if f := figures[i]; c.Planned && slices.Contains(scene.Cast, c.ID) {
				f.State, f.Statuses = view.Up, append(slices.Clip(f.Statuses), view.Status{Label: view.Say("stage.in_scene", view.Text(scene.Title))})
				planned = append(planned, f)
			}
		}
	}
	now := newStill(b.Heading, figures, b.Order)
	now.figures = slices.DeleteFunc(now.figures, func(f view.Figure) bool {
		return slices.ContainsFunc(planned, func(p view.Figure) bool { return p.Name == f.Name })
	})
	now.planned = planned
	return now, nil
}

// newStill leaves out those whom earlier scenes have left behind, other than PCs.
func newStill(h view.Heading, figures []view.Figure, order []int) still {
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
	return still{Heading: h, figures: sorted}
}

// step returns what the audience may read of a step. The players never see its command.
func (t narrator) step(n int) (view.Step, error) {
	step, err := t.fight.Step(n)
	step.Log = slices.DeleteFunc(step.Log, func(e view.Entry) bool { return !e.ShownTo(t.players) })
	if t.players {
		step.Command = ""
	}
	return step, err
}

func (t narrator) title(s still) string {
	if s.Title == "" {
		return t.lang.T("export.untitled")
	}
	return text.Safe(s.Title)
}

// moment words the scene, the round and the phase.
func (t narrator) moment(h view.Heading) string {
	switch {
	case h.Scene == "":
		return t.round(h)
	case h.Phase == view.ScenePhase:
		return t.lang.T("stage.in_scene", view.Text(h.Scene))
	}
	return t.lang.T("stage.moment", view.Text(h.Scene), view.Text(t.round(h)))
}

func (t narrator) round(h view.Heading) string {
	if h.Round == 0 || h.Phase == view.ScenePhase {
		return t.lang.Say(view.Term("phase", h.Phase))
	}
	if h.Phase == view.Over {
		return t.lang.T("export.over", view.Number(h.Round))
	}
	return t.lang.T("export.moment", view.Number(h.Round), view.Term("phase", h.Phase))
}

// health words HP in numbers where the audience knows them.
func (t narrator) health(f view.Figure) string {
	if f.HP == nil {
		return t.lang.Say(view.Term("health", f.Health))
	}
	return strconv.Itoa(f.HP.Now) + "/" + strconv.Itoa(f.HP.Max)
}

func erosion(f view.Figure) string {
	if f.Erosion == nil || f.Erosion.Rate == 0 {
		return ""
	}
	return strconv.Itoa(f.Erosion.Rate) + "%"
}

// condition words whatever sets a figure apart from one that is simply up.
func (t narrator) condition(f view.Figure) []string {
	var words []string
	if outcome := pane.Backtracked(&f); !outcome.IsZero() {
		words = append(words, t.lang.Say(outcome))
	}
	if f.State != view.Up {
		words = append(words, t.lang.Say(view.Term("state", f.State)))
	}
	for _, status := range f.Statuses {
		words = append(words, t.lang.Say(status.Label))
	}
	return words
}

func (t narrator) list(items []string) string { return strings.Join(items, t.lang.T("list.separator")) }
