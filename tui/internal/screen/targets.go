package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/pane"
)

// combatantsOf returns whom each choice names, or nil for one that names nobody.
func (w wizard) combatantsOf(choices []view.Choice) []*view.Combatant {
	all := w.fight.board.Combatants
	named := make([]*view.Combatant, len(choices))
	for i, choice := range choices {
		if choice.Label.Kind != view.NameMessage {
			continue
		}
		if at := slices.IndexFunc(all, func(c view.Combatant) bool { return c.Name == choice.Label.Text }); at >= 0 {
			named[i] = &all[at]
		}
	}
	return named
}

// withHP puts the HP of someone who stands before a row's detail.
func withHP(detail view.Message, c *view.Combatant) view.Message {
	if c == nil || c.HP == nil || c.State != view.Up {
		return detail
	}
	hp := view.Say("card.hp", view.Number(c.HP.Now), view.Number(c.HP.Max))
	if detail.IsZero() {
		return hp
	}
	return view.List(hp, detail)
}

// bunchesOf returns the ways to tick several combatants at once. An engagement is taken one side at
// a time, since an attack on it is seldom meant for friends, and the fallen are apart from those who stand.
func (w wizard) bunchesOf(choices []view.Choice, named []*view.Combatant) []bunch {
	alike := func(i, j int) bool {
		return named[i] != nil && named[j] != nil && named[i].Side == named[j].Side && named[i].State == named[j].State
	}
	return []bunch{
		{pane.Hint{Key: "g", Label: w.t("card.tick_group")}, func(i, j int) bool {
			return alike(i, j) && choices[i].Group != "" && choices[i].Group == choices[j].Group
		}},
		{pane.Hint{Key: "e", Label: w.t("card.tick_engagement")}, func(i, j int) bool {
			return alike(i, j) && named[i].Engagement != "" && named[i].Engagement == named[j].Engagement
		}},
	}
}

// A bunch is a key that ticks the row under the cursor, and those that go with it.
type bunch struct {
	pane.Hint
	joins func(i, j int) bool
}

func (p *picker) members(b bunch) []int {
	at := p.current()
	return slices.DeleteFunc(slices.Clone(p.shown), func(i int) bool { return i != at && !b.joins(at, i) })
}

// tick ticks the rows or, if they all are, unticks them.
func (p *picker) tick(rows ...int) {
	on := slices.ContainsFunc(rows, func(i int) bool { return !p.items[i].ticked })
	for _, i := range rows {
		p.items[i].ticked = on
	}
}
