package pane

import (
	"strconv"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/mapview"
)

// A slot is a place in the turn order: one combatant, or all the fallen mooks of a group.
type slot struct {
	*view.Figure      // the one shown: the selected one, the actor, or else the first
	others       int  // how many more are folded into it
	changed      bool // the step changed any of them
}

// slots returns the turn order with each group's fallen mooks folded into the place of the first.
func (r Roster) slots() []slot {
	slots, folds := make([]slot, 0, len(r.Order)), map[string]int{}
	for _, i := range r.Order {
		f := &r.Figures[i]
		if group := fallenOf(f); group != "" {
			if at, folded := folds[group]; folded {
				s := &slots[at]
				s.others, s.changed = s.others+1, s.changed || r.Changed[f.Name]
				if r.features(f) && s.Name != r.Selected {
					s.Figure = f
				}
				continue
			}
			folds[group] = len(slots)
		}
		slots = append(slots, slot{Figure: f, changed: r.Changed[f.Name]})
	}
	return slots
}

// fallenOf returns the group of a mook who has fallen, and nothing for anyone else.
func fallenOf(f *view.Figure) string {
	if f.Side == view.PC || f.State != view.Down && f.State != view.Dead {
		return ""
	}
	if stem := mapview.Stem(f.Name); stem != f.Name {
		return string(f.Side) + " " + stem
	}
	return ""
}

func (r Roster) features(f *view.Figure) bool { return f.Name == r.Selected || f.Name == r.Actor }

// foldedRow is the row of several fallen mooks, none of whom is selected.
func (p Pen) foldedRow(s slot, c columns) canvas.Line {
	glyph, _ := mapview.SideMark(s.Side)
	style := canvas.Dim
	if s.changed {
		style |= canvas.Reverse
	}
	return canvas.Line{
		{Text: canvas.PadLeft("", c.initiative+3) + glyph + " ", Style: canvas.Dim},
		{Text: canvas.Cut(mapview.Stem(s.Name), c.name) + " ×" + strconv.Itoa(s.others+1), Style: style},
		{Text: "  " + p.Lang.Say(view.Term("health", view.Fallen)), Style: canvas.Dim},
	}
}
