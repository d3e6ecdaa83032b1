package export

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/page"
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
		return still{Heading: p.Heading, figures: page.InOrder(p.Heading, p.Figures, p.Order)}, nil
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
	now := still{Heading: b.Heading, figures: page.InOrder(b.Heading, figures, b.Order)}
	now.figures = slices.DeleteFunc(now.figures, func(f view.Figure) bool {
		return slices.ContainsFunc(planned, func(p view.Figure) bool { return p.Name == f.Name })
	})
	now.planned = planned
	return now, nil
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

func (t narrator) list(items []string) string { return strings.Join(items, t.lang.T("list.separator")) }
