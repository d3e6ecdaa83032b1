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

// choicesByDistance offers the choices of each piece, the nearest first.
func (f fight) choicesByDistance(g *core.Guide, offers func(i int, p piece) []view.Choice) []view.Choice {
	from, placed := f.standpoint(g)
	var choices []view.Choice
	metres := map[string]float64{}
	for i, p := range f.Pieces() {
		for _, choice := range offers(i, piece(p)) {
			if placed {
				metres[choice.Value] = piece(p).metresFrom(from)
				choice.Detail = view.Say("unit.metres", view.Number(int(math.Ceil(metres[choice.Value]))))
			}
			choices = append(choices, choice)
		}
	}
	slices.SortStableFunc(choices, func(a, b view.Choice) int { return cmp.Compare(metres[a.Value], metres[b.Value]) })
	return choices
}

// guideDoor offers the usual thing to do with each door, and after those the locking of each.
func (f fight) guideDoor(g *core.Guide) string {
	if len(f.doors()) == 0 {
		g.Fail("terrain.no_doors")
	}
	return "door " + g.Pick(view.Say("terrain.ask_door"), func() []view.Choice {
		usual := f.choicesByDistance(g, func(_ int, p piece) (choices []view.Choice) {
			if p.Secret {
				choices = append(choices, p.choice(revealDoor, "terrain.choice_reveal"))
			}
			switch {
			case p.Open:
				choices = append(choices, p.choice(shut, "terrain.choice_shut"))
			case p.Locked:
				choices = append(choices, p.choice(unlockDoor, "terrain.choice_unlock"), p.choice(breakDoor, "terrain.choice_break"))
			case p.Kind.Opens():
				choices = append(choices, p.choice(opened, "terrain.choice_open"))
			}
			return choices
		})
		return append(usual, f.choicesByDistance(g, func(_ int, p piece) []view.Choice {
			if !p.Kind.Opens() || p.Open || p.Locked {
				return nil
			}
			return []view.Choice{p.choice(lockDoor, "terrain.choice_lock")}
		})...)
	})
}

// handleDoorGuide asks which door someone opens or shuts, the nearest first, unless only one is within reach.
func handleDoorGuide(action doorAction) guideFunc {
	return func(f fight, g *core.Guide) string {
		u, line := f.beginLine(g, string(action))
		var all, near []view.Choice
		for _, p := range f.doorsByDistance(u.At) {
			if door := piece(p); door.Open != (action == opened) {
				metres := view.Number(int(math.Ceil(door.metresFrom(u.At))))
				all = append(all, view.Choice{Value: grammar.Quote(p.Label), Label: door.said(), Detail: view.Say("unit.metres", metres)})
				if door.isWithinReach(u) {
					near = all
				}
			}
		}
		if near == nil {
			near = all[:min(len(all), 1)] // Its refusal says how near one must be.
		}
		return line + g.PickAmong(view.Term("verb", action), near)
	}
}

// isAtShutDoor reports whether a player could try a door from where their PC stands.
func (f fight) isAtShutDoor() bool {
	return f.Seat() != 0 && slices.ContainsFunc(f.doors(), func(p core.Piece) bool {
		return p.Kind == view.Door && !p.Open && piece(p).isWithinReach(f.who(f.Seat()))
	})
}

func (p piece) choice(action doorAction, key string) view.Choice {
	return view.Choice{Value: grammar.Quote(p.Label) + " " + string(action), Label: view.Say(key, view.Text(p.Label))}
}

func (f fight) guideTerrain(g *core.Guide) string {
	kind := g.Pick(view.Say("terrain.ask_kind"), func() []view.Choice {
		choices := core.Terms("piece", core.PieceKinds...)
		if f.hasTerrain() {
			choices = append(choices, view.Choice{Value: "remove", Label: view.Say("terrain.choice_remove")})
		}
		if f.Unseen != nil {
			choices = append(choices, view.Choice{Value: "reveal", Label: view.Say("terrain.choice_plans")})
		}
		return choices
	})
	if kind == "reveal" {
		return "reveal terrain"
	}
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
	case view.Door, view.Window:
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
		return f.choicesByDistance(g, func(i int, p piece) []view.Choice {
			return []view.Choice{{Value: strconv.Itoa(i + 1), Label: p.said()}}
		})
	})
}
