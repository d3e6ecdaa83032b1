package core

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// The values of the shared enums.
var (
	Sides  = []view.Side{view.Enemy, view.PC, view.Ally}
	States = []view.State{view.Up, view.Down, view.Dead, view.Reserve, view.Left}
	Turns  = []view.Turn{view.Ready, view.Waiting, view.Acted}
)

// SharedFields returns the fields of a stat block, with a game's own in the middle.
func SharedFields(own ...schema.Field[Unit]) schema.Fields[Unit] {
	sheet := func(u *Unit) *Sheet { return u.Sheet.Common() }
	condition := func(u *Unit) *Condition { return u.Condition.Common() }
	return slices.Concat(schema.Fields[Unit]{
		schema.At("name", schema.Name(), func(u *Unit) *string { return &sheet(u).Name }),
		schema.Passed[Unit]("count").InCondition(),
		schema.Passed[Unit]("new_numbers").InCondition(), // ignored, but stored files and commands may hold it
		schema.At("side", schema.Required(Sides...), func(u *Unit) *view.Side { return &sheet(u).Side }),
		schema.At("at", schema.Point(), func(u *Unit) *view.Point { return &condition(u).At }).InCondition(),
	}, own, schema.Fields[Unit]{
		countersField(),
		schema.Passed[Unit]("statuses").InCondition(),
		schema.At("secret", schema.Flag(), func(u *Unit) *bool { return &sheet(u).Secret }).InCondition(),
		schema.At("alias", schema.Name(), func(u *Unit) *string { return &sheet(u).Alias }).InCondition(),
		reserveField().InCondition(),
		sceneField().InCondition(),
		schema.At("state", schema.Required(States...), func(u *Unit) *view.State { return &condition(u).State }).OnlyLive(),
		schema.At("turn", schema.Required(Turns...), func(u *Unit) *view.Turn { return &condition(u).Turn }).OnlyLive(),
		schema.At("note", schema.Text(), func(u *Unit) *string { return &sheet(u).Note }),
		schema.Passed[Unit]("sheet"),
	})
}

func reserveField() schema.Field[Unit] {
	flag := schema.Flag()
	flag.Shape.Key = "reserve"
	return schema.Field[Unit]{
		Shape: flag.Shape,
		Read: func(r *schema.Reader, n *doc.Node, u *Unit) {
			if c := u.Condition.Common(); !n.IsEmpty() && flag.Read(r, n) {
				c.State = view.Reserve
			} else if c.State == view.Reserve {
				c.State = view.Up
			}
		},
		Write: func(u *Unit) *doc.Node { return flag.Write(u.Condition.Common().State == view.Reserve) },
	}
}

// RollsOption is the option that says whose rolls the table makes.
func RollsOption() schema.Field[Draft] {
	return schema.At("rolls", schema.Choice(rollModes...), func(d *Draft) *view.RollMode { return &d.EditSetup().Rolls })
}

// liveOptions are what the option command can change: the file's options, and its title.
func liveOptions(g *Game) schema.Fields[Draft] {
	title := schema.At("title", schema.Name(), func(d *Draft) *string { return &d.EditSetup().Title })
	return append(schema.Fields[Draft]{title}, g.Options...)
}

func optionForm(d *Draft) []view.Field {
	options := liveOptions(d.Game)
	return schema.Fill(options.Shapes(), options.Write(d))
}

// Form returns a combatant's fields with their values.
func Form(s *State, id view.ID) []view.Field {
	u := s.Unit(id)
	var shapes []view.Field
	values := doc.NewMap()
	for _, f := range s.Game.Fields {
		if f.Shape.Key == usualKey && !u.Sheet.IsCard() && u.Sheet.Common().Usual == nil {
			continue
		}
		if !slices.Contains([]string{"count", "new_numbers", "statuses", "sheet", "reserve"}, f.Shape.Key) && (f.Shape.Key != "scene" || s.HasScenes()) {
			shapes = append(shapes, f.Shape)
			values.Set(f.Shape.Key, f.Write(&u))
		}
	}
	return schema.Fill(shapes, values)
}

// statBlock returns a combatant as an encounter file would hold it. If counted, a mook is written
// under its group's name, for the reader to number.
func statBlock(s *State, u Unit, counted bool) *doc.Node {
	block := s.Game.Fields.Write(&u)
	if state := u.Condition.Common().State; state != view.Up && state != view.Reserve {
		block.Set("state", doc.Text(string(state)))
	}
	if u.isPlanned() && !u.Sheet.Common().Late {
		block.Remove("reserve")
	}
	statuses := doc.NewList()
	for _, status := range u.Condition.Common().Statuses {
		if s.Has(status.Of) && s.Unit(status.Of).Condition.Common().isLeftBehind() {
			continue
		}
		status, lasts := status.untimed()
		hasField := status.Managed || !status.Marker && block.Get(string(status.Name)) != nil
		if kind, _ := s.Game.status(string(status.Name)); lasts && kind.Verb == "" && !hasField {
			statuses.Items = append(statuses.Items, doc.Text(s.statusInFile(status)))
		}
	}
	if len(statuses.Items) > 0 {
		block.Set("statuses", statuses)
	}
	if group := u.Sheet.Common().Group; group != "" && counted {
		block.Set("name", doc.Text(group))
		block.Items = slices.Insert(block.Items, 1, &doc.Node{Key: "count", Text: "1"})
	}
	return block
}

// FreshBlock returns a combatant as an encounter file would hold it, without what belongs to this fight alone.
func FreshBlock(s *State, id view.ID) *doc.Node {
	u := s.Unit(id).clone()
	u.Condition.Common().Drawn = nil
	block := statBlock(s, u, true)
	block.Items = slices.DeleteFunc(block.Items, func(item *doc.Node) bool {
		return slices.Contains([]string{"at", "facing", "height", "hp", "wounds", "willpower", "sneaking", "points", "prone", "statuses", "reserve", "scene", "state", "blockade"}, item.Key)
	})
	return block
}

// Encounter returns the fight as an encounter file that opens with everyone as they are now.
func Encounter(s *State) *doc.Node {
	root := doc.NewMap().Set("system", doc.Text(string(s.Game.System))).Set("title", doc.Text(s.Setup.Title))
	if options := s.Game.Options.Write(s.Draft()); len(options.Items) > 0 {
		root.Set("options", options)
	}
	if s.Terrain != nil {
		root.Set("terrain", s.Game.Map.Pieces.Write(s.Pieces()))
	}
	list := doc.NewList()
	previous, run := "", 0
	taken := make(map[string]bool, len(s.Units))
	for _, u := range s.Units {
		if u.Condition.Common().isLeftBehind() {
			continue // a file could only put them back on the map
		}
		// A mook after a gap in the numbers is written under its own name, since a status may refer to it.
		expected, _ := nextName(u.Sheet.Common().Group, 0, taken)
		block := statBlock(s, u, u.Name() == expected)
		taken[words.Fold(u.Name())] = true
		if text := doc.Flow(block); text == previous {
			run++
			list.Items[len(list.Items)-1].Set("count", doc.Int(run))
		} else {
			previous, run, list.Items = text, 1, append(list.Items, block)
		}
	}
	writeLeads(s, root.Set("combatants", list))
	writeScenes(s, root)
	return root
}
