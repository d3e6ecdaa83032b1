package core

import (
	"slices"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// sceneFields are the fields of a scene in every game.
var sceneFields = schema.Fields[Scene]{
	schema.At("title", schema.Name(), func(s *Scene) *string { return &s.Title }),
	schema.At("note", schema.Text(), func(s *Scene) *string { return &s.Note }),
	schema.At("chapter", schema.Choice(chapters...), func(s *Scene) *view.Chapter { return &s.Chapter }),
	schema.At("passed", schema.Flag(), func(s *Scene) *bool { return &s.Passed }),
	schema.Passed[Scene]("with"),
}

// readScene reads the game's own fields by themselves, so that their faults are worded as they are outside a scene.
func (g *Game) readScene(r *schema.Reader, n *doc.Node) (scene Scene) {
	known := slices.Clone(sceneFields)
	for _, key := range g.Scenes.Fields.Keys() {
		known = append(known, schema.Passed[Scene](key))
	}
	if !g.Terrain { // the key is still known, so that its fault can name the game
		known = append(known, schema.Passed[Scene]("terrain"))
	}
	append(known, schema.Passed[Scene]("combatants")).Read(r, n, &scene)
	for _, own := range g.Scenes.Fields {
		if value := n.Get(own.Shape.Key); value != nil {
			own.Read(r, value, &scene)
		}
	}
	if !g.Terrain {
		g.readTerrain(r, n.Get("terrain"))
	}
	return scene
}

// SceneBlocks returns the stat blocks in an encounter file's scenes.
func SceneBlocks(root *doc.Node) (blocks []*doc.Node) {
	for _, scene := range schema.Items(root.Get("scenes")) {
		for _, item := range scene.Items {
			if words.Means(item.Key, "combatants") && item.Kind != doc.Scalar {
				blocks = append(blocks, schema.Items(item)...)
			}
		}
	}
	return blocks
}

// readScenes plans a file's scenes, and returns their stat blocks, each marked with its scene.
func (d *Draft) readScenes(r *schema.Reader, root *doc.Node) (blocks []*doc.Node) {
	for _, n := range schema.Items(root.Get("scenes")) {
		var scene Scene
		if n.Kind == doc.Scalar {
			scene.Title = schema.Name().Read(r, n)
		} else {
			scene = d.Game.readScene(r, n)
		}
		switch {
		case len(d.Setup.Scenes) == maxScenes:
			r.Fault(n, "limit.scenes", view.Number(maxScenes))
			return blocks
		case scene.Title == "":
			r.Fault(n, "scene.no_title")
			scene.Title = "?"
		case d.planned(scene.Title) >= 0:
			r.Fault(n, "file.twice_named", view.Text(scene.Title))
		}
		d.EditSetup().Scenes = append(d.Setup.Scenes, scene)
		for _, block := range schema.Items(n.Get("combatants")) {
			if block.Kind == doc.Map {
				block.Set("scene", &doc.Node{Line: block.Line, Text: scene.Title})
			}
			blocks = append(blocks, block)
		}
	}
	return blocks
}

// clearStage leaves a scenario's opening with nobody on the scene (9.1).
func (d *Draft) clearStage(entries []entry) {
	flow := d.EditFlow().Common()
	flow.Phase, flow.Round = view.ScenePhase, 0
	for _, e := range entries {
		sheet, c := e.Sheet.Common(), e.Condition.Common()
		sheet.Home = new(c.At)
		switch {
		case c.State == view.Dead:
			c.Offstage = true
		case !c.Present():
		case e.Side() == view.PC:
			c.State = view.Left
		default:
			c.State = view.Reserve
		}
	}
}

// NameScenes says of each fault that lies within a scene which one that is.
func NameScenes(root *doc.Node, problems view.Problems) {
	scenes := schema.Items(root.Get("scenes"))
	for i, p := range problems {
		within := slices.DeleteFunc(slices.Clone(scenes), func(n *doc.Node) bool { return p.Line < n.Line || p.Line > lastLine(n) })
		if p.File == "" && len(within) == 1 && within[0].Line > root.Line && !within[0].Get("title").IsEmpty() {
			problems[i].Message = view.Say("scene.fault", view.Text(within[0].Get("title").Text), p.Message)
		}
	}
}

func lastLine(n *doc.Node) int {
	last := n.Line
	for _, item := range n.Items {
		last = max(last, lastLine(item))
	}
	return last
}

// sceneField keeps a combatant in reserve until its scene opens.
func sceneField() schema.Field[Unit] {
	f := schema.At("scene", schema.Name(), func(u *Unit) *string { return &u.Sheet.Common().Scene })
	readTitle := f.Read
	f.Read = func(r *schema.Reader, n *doc.Node, u *Unit) {
		readTitle(r, n, u)
		if u.Sheet.Common().Scene != "" {
			u.Condition.Common().State = view.Reserve
		}
	}
	return f
}

// awaitScene puts a combatant who has a scene in reserve. If its block also says reserve, it stays there when the scene
// opens.
func awaitScene(block *doc.Node, u Unit) {
	if sheet := u.Sheet.Common(); sheet.Scene != "" {
		reserve := block.Get("reserve")
		sheet.Late = !reserve.IsEmpty() && schema.Flag().Read(&schema.Reader{}, reserve)
		u.Condition.Common().State = view.Reserve
	}
}

// checkScene reports a block's scene if none with that title is planned.
func (s *State) checkScene(r *schema.Reader, block *doc.Node, title string) {
	if n := block.Get("scene"); n != nil && title != "" && s.planned(title) < 0 {
		r.Fault(n, "name.unknown", view.Say("field.scene"), schema.Unknown(title, s.plannedTitles()))
	}
}

// keepInnate notes the statuses of a stat block that no scene's end takes away (9.3).
func (d *Draft) keepInnate(id view.ID) {
	innate := slices.DeleteFunc(slices.Clone(d.Unit(id).Condition.Common().Statuses), func(s Status) bool {
		return !s.Marker && !slices.Contains(d.Game.Scenes.Innate, s.Name)
	})
	if len(innate) > 0 {
		d.EditSheet(id).Common().Innate = innate
	}
}

// writeScenes adds the scenes still to come to an encounter file.
func writeScenes(s *State, root *doc.Node) {
	list := doc.NewList()
	for i, scene := range s.Setup.Scenes {
		if scene.Opened {
			continue
		}
		if i > 0 && s.Setup.Scenes[i-1].Opened { // the scene that started its chapter may not be written
			scene.Chapter = s.ChapterOf(i)
		}
		n, cast := slices.Concat(sceneFields, s.Game.Scenes.Fields).Write(&scene), doc.NewList()
		s.writeLineup(scene.With, n)
		all := root.Get("combatants")
		all.Items = slices.DeleteFunc(all.Items, func(block *doc.Node) bool {
			own := block.Get("scene")
			if own == nil || !words.Same(own.Text, scene.Title) {
				return false
			}
			block.Items = slices.DeleteFunc(block.Items, func(item *doc.Node) bool { return item == own })
			cast.Items = append(cast.Items, block)
			return true
		})
		if len(cast.Items) > 0 {
			n.Set("combatants", cast)
		}
		list.Items = append(list.Items, n)
	}
	if len(list.Items) > 0 {
		root.Set("scenes", list)
	}
}
