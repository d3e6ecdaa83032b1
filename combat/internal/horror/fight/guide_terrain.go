package fight

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/view"
)

// standpoint is where the GM is looking from: the selected combatant, or else the actor.
func (f fight) standpoint(g *core.Guide) (view.Point, bool) {
	id := cmp.Or(g.Subject, f.flow().Actor)
	if id == 0 || f.IsStandIn(id) {
		return view.Point{}, false
	}
	return f.who(id).At, true
}

// choicesByDistance offers the pieces for which choose reports true, the nearest first.
func (f fight) choicesByDistance(g *core.Guide, choose func(i int, p piece) (view.Choice, bool)) []view.Choice {
	from, placed := f.standpoint(g)
	var choices []view.Choice
	metres := map[string]float64{}
	for i, p := range f.Pieces() {
		choice, ok := choose(i, piece(p))
		if ok && placed {
			metres[choice.Value] = piece(p).metresFrom(from)
			choice.Detail = view.Say("unit.metres", view.Number(int(math.Ceil(metres[choice.Value]))))
		}
		if ok {
			choices = append(choices, choice)
		}
	}
	slices.SortStableFunc(choices, func(a, b view.Choice) int { return cmp.Compare(metres[a.Value], metres[b.Value]) })
	return choices
}

func (f fight) guideDoor(g *core.Guide) string {
	if len(f.doors()) == 0 {
		g.Fail("terrain.no_doors")
	}
	return "door " + g.Pick(view.Say("terrain.ask_door"), func() []view.Choice {
		return f.choicesByDistance(g, func(_ int, p piece) (view.Choice, bool) {
			to, label := opened, view.Say("terrain.choice_open", view.Text(p.Label))
			if p.Open {
				to, label = shut, view.Say("terrain.choice_shut", view.Text(p.Label))
			}
			return view.Choice{Value: grammar.Quote(p.Label) + " " + string(to), Label: label}, p.Kind == view.Door
		})
	})
}

func (f fight) guideTerrain(g *core.Guide) string {
	kind := g.Pick(view.Say("terrain.ask_kind"), func() []view.Choice {
		choices := core.Terms("piece", core.PieceKinds...)
		if f.hasTerrain() {
			choices = append(choices, view.Choice{Value: "remove", Label: view.Say("terrain.choice_remove")})
		}
		return choices
	})
	from, _ := f.standpoint(g)
	place := func(title view.Message) string {
		typed := g.Ask(view.Question{Kind: view.AskPlace, Title: title, From: from}, nil)[0]
		from = schema.Point().Read(&schema.Reader{}, doc.Text(typed)) // the next cursor starts there; the guard reports a fault
		return " " + typed
	}
	line := "terrain " + kind
	switch view.PieceKind(kind) {
	case view.Wall:
		return line + place(view.Say("terrain.ask_start")) + place(view.Say("terrain.ask_end"))
	case view.Door:
		ends := place(view.Say("terrain.ask_start")) + place(view.Say("terrain.ask_end"))
		return line + " " + grammar.Quote(g.Text(view.Say("terrain.ask_name"), false)) + ends
	case view.Cover:
		line += place(view.Say("terrain.ask_centre")) + " radius " + g.Number(view.Say("terrain.ask_radius"), "2")
		if name := g.Text(view.Say("terrain.ask_name"), true); name != "" {
			line += " " + grammar.Quote(name)
		}
		return line
	}
	return line + " " + g.Pick(view.Say("terrain.choice_remove"), func() []view.Choice {
		return f.choicesByDistance(g, func(i int, p piece) (view.Choice, bool) {
			return view.Choice{Value: strconv.Itoa(i + 1), Label: p.said()}, true
		})
	})
}
