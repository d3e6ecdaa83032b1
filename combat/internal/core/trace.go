package core

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// A Tracer draws up what a step leaves on the map. It holds only what its viewer knows, so the players' trace
// cannot depend on a secret. It reads the log by its keys, which never change, so old saves have traces too.
type Tracer struct {
	Before *State
	Lines  []view.Message

	figures map[string]view.Figure // those on the map after the step
	area    func() *view.Area      // of the step's command, if the viewer knows it
	trace   view.Trace
}

// Trace works out what the step between two states leaves on the players' map, or else on the GM's.
func Trace(before, after *State, step view.Step, players bool) view.Trace {
	t := Tracer{Before: before, area: func() *view.Area { return areaOf(before, step.Command, players) }}
	if players {
		t.Before, after = Known(before), Known(after)
	}
	for _, e := range step.Log {
		switch {
		case !e.ShownTo(players):
		case e.Event == view.SceneEvent:
			return view.Trace{} // A new scene has a new map.
		default:
			t.Lines = append(t.Lines, e.Message)
		}
	}
	t.figures = map[string]view.Figure{}
	stood := Board(t.Before).Combatants
	for _, c := range Board(after).Combatants {
		if c.At == nil || !c.OnScene() {
			continue
		}
		t.figures[c.Name] = c.Figure
		if i := slices.IndexFunc(stood, func(old view.Combatant) bool { return old.Name == c.Name }); i >= 0 {
			t.trail(after, stood[i].Figure, c.Figure)
		}
	}
	before.Game.Trace(&t)
	return t.trace
}

// areaOf returns the area of a recorded command. The size of an enemy's is one of its secret numbers.
func areaOf(s *State, command string, players bool) *view.Area {
	cmd, refusal := grammar.Parse(command)
	if refusal != nil {
		return nil
	}
	preview := Preview(s, cmd)
	if u := s.Unit(preview.Who); u.ID == 0 || players && (u.Side() == view.Enemy || u.Hidden()) {
		return nil
	}
	return preview.Area
}

// trail takes the shortest way on the viewer's own map, because the true one could show a wall that they have not seen.
func (t *Tracer) trail(s *State, old, now view.Figure) {
	if old.At == nil || !old.OnScene() || old.Rough || now.Rough || *old.At == *now.At {
		return
	}
	way := []view.Point{*old.At, *now.At}
	if s.Game.Map != nil {
		if round, ok := s.Game.Map.Way(s, *old.At, *now.At); ok {
			way = round
		}
	}
	t.trace.Trails = append(t.trace.Trails, view.Trail{Who: now.Name, Way: way})
}

// Aim draws a line to each target, which is a name, a list of names, or a phrase that holds a place.
// Several targets make an area of the engagements that they are in.
func (t *Tracer) Aim(by, targets view.Message, attack bool) {
	user, placed := t.figures[by.Text]
	for _, aim := range t.aimsAt(targets) {
		aim.By, aim.Hostile = by.Text, attack || aim.Target == "" || user.Side.Opposes(t.figures[aim.Target].Side)
		if placed && aim.Target != aim.By && !slices.Contains(t.trace.Aims, aim) {
			t.trace.Aims = append(t.trace.Aims, aim)
		}
		if targets.Kind == view.ListMessage && len(targets.Args) > 1 {
			t.cover(aim.To, 0)
		}
	}
}

// Blast draws the area of the step's command around a target. If the viewer does not know its size, a place
// that was aimed at is only marked.
func (t *Tracer) Blast(target view.Message) {
	for _, aim := range t.aimsAt(target) {
		if area := t.area(); area != nil {
			t.cover(aim.To, area.Radius)
		} else if aim.Target == "" {
			t.cover(aim.To, 0)
		}
	}
}

func (t *Tracer) cover(centre view.Point, radius int) {
	if !slices.ContainsFunc(t.trace.Areas, func(a view.Area) bool { return a.Centre == centre }) {
		t.trace.Areas = append(t.trace.Areas, view.Area{Centre: centre, Radius: radius})
	}
}

func (t *Tracer) aimsAt(targets view.Message) (aims []view.Aim) {
	switch targets.Kind {
	case view.NameMessage:
		if f, placed := t.figures[targets.Text]; placed {
			aims = append(aims, view.Aim{Target: f.Name, To: *f.At})
		}
	case view.TextMessage:
		across, up, _ := strings.Cut(targets.Text, ",")
		if x, err := strconv.Atoi(across); err == nil {
			y, _ := strconv.Atoi(up) // FormatPoint leaves out a y of 0.
			aims = append(aims, view.Aim{To: view.Point{X: x, Y: y}})
		}
	default:
		for _, part := range targets.Args {
			aims = append(aims, t.aimsAt(part)...)
		}
	}
	return aims
}

// Harmed shows the HP that a figure has lost.
func (t *Tracer) Harmed(who, amount view.Message) {
	if amount.Number == 0 {
		t.Blow(who, view.Miss, view.Say("map.unharmed"))
	} else {
		t.Blow(who, view.Harm, view.Text("−"+strconv.Itoa(amount.Number)))
	}
}

// Healed shows the HP that a figure has regained.
func (t *Tracer) Healed(who, amount view.Message) {
	t.Blow(who, view.Healing, view.Text("+"+strconv.Itoa(amount.Number)))
}

// Missed shows a miss on each target of an attacker's lines to whom nothing else has happened.
func (t *Tracer) Missed(by view.Message) {
	for _, aim := range t.trace.Aims {
		if aim.By == by.Text && !slices.ContainsFunc(t.trace.Blows, func(b view.Blow) bool { return b.Who == aim.Target }) {
			t.Blow(view.Name(aim.Target), view.Miss, view.Say("map.miss"))
		}
	}
}

// Blow puts a label on a figure, if it is on the map.
func (t *Tracer) Blow(who view.Message, kind view.BlowKind, label view.Message) {
	if _, placed := t.figures[who.Text]; placed {
		t.trace.Blows = append(t.trace.Blows, view.Blow{Who: who.Text, Kind: kind, Label: label})
	}
}
