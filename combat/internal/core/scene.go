package core

import (
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
)

// A Scene is one of a scenario's, planned or improvised. Each is opened once.
type Scene struct {
	Title  string `json:"title"`
	Note   string `json:"note,omitempty"`
	Opened bool   `json:"opened,omitempty"`
	// Passed marks a branch that was passed over: a later scene was opened before it.
	Passed bool `json:"passed,omitempty"`
	// Chapter is the one that the plan gives it, if any. Once it is opened, it is the one in which it was played.
	Chapter view.Chapter `json:"chapter,omitempty"`
	With    Lineup       `json:"with,omitzero"`
	// Terrain is what the scene opens with. It is dropped from here then.
	Terrain Pieces `json:"terrain,omitempty"`
}

// Valid reports whether the scene has a title.
func (s Scene) Valid() bool { return s.Title != "" && isName(s.Title) }

// IsAhead reports whether the story has yet to come to the scene.
func (s Scene) IsAhead() bool { return !s.Opened && !s.Passed }

// maxScenes bounds the setup record, which every scene's opening writes out whole.
const maxScenes = 200

// HasScenes reports whether the save is a scenario, and not a single fight.
func (s *State) HasScenes() bool { return len(s.Setup.Scenes) > 0 }

// scene returns the one under way, or the zero Scene.
func (s *State) scene() Scene {
	if n := s.Setup.Scene; n > 0 && n <= len(s.Setup.Scenes) {
		return s.Setup.Scenes[n-1]
	}
	return Scene{}
}

// nextScene returns the index of the scene that the plan goes on with, or -1 (9.9).
func (s *State) nextScene() int { return slices.IndexFunc(s.Setup.Scenes, Scene.IsAhead) }

// editScenes returns the scenes in a list that may be edited.
func (d *Draft) editScenes() []Scene {
	setup := d.EditSetup()
	setup.Scenes = slices.Clone(setup.Scenes)
	return setup.Scenes
}

// planned returns the index of the unopened scene with this title, or of the next scene if the title is empty. It returns -1
// if there is none.
func (s *State) planned(title string) int {
	if title == "" {
		return s.nextScene()
	}
	return slices.IndexFunc(s.Setup.Scenes, func(scene Scene) bool { return !scene.Opened && words.Same(scene.Title, title) })
}

func (s *State) plannedTitles() (titles []string) {
	for _, scene := range s.Setup.Scenes {
		if !scene.Opened {
			titles = append(titles, scene.Title)
		}
	}
	return titles
}

// castOf lists those who join when a planned scene opens.
func (s *State) castOf(title string) (ids []view.ID) {
	for _, u := range s.Units {
		if u.isPlanned() && words.Same(u.Sheet.Common().Scene, title) {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

func (u Unit) isPlanned() bool {
	return u.Sheet.Common().Scene != "" && u.Condition.Common().State == view.Reserve
}

// isLeftBehind reports whether the combatant died on an earlier scene.
func (c *Condition) isLeftBehind() bool { return c.State == view.Dead && c.Offstage }

// party lists the PCs who can come to a scene.
func (s *State) party() (ids []view.ID) {
	for _, u := range s.Units {
		if u.Side() == view.PC && !u.Sheet.Common().Summoned && !u.isPlanned() && u.Condition.Common().State != view.Dead {
			ids = append(ids, u.ID)
		}
	}
	return ids
}

// sceneTitle takes the words up to a keyword.
func (c *Call) sceneTitle(until ...string) string {
	c.Expect(func() []string { return strings.Split(grammar.QuoteAll(c.plannedTitles(), "\n"), "\n") })
	var parts []string
	for c.More() && !c.AtKeyword(until...) {
		parts = append(parts, c.word().Text)
	}
	title, complaint := schema.ParseName(strings.Join(parts, " "))
	c.FailOn(complaint)
	return title
}

func openScene(c *Call) Effect {
	c.Require(!c.Game.Scenes.InFight(&c.State), "9.1", "scene.in_fight")
	title := c.sceneTitle("with")
	i := c.planned(title)
	if i < 0 && title == "" {
		c.ranOutOfArgs = true
		c.Fail("scene.none_planned")
	}
	if i < 0 && len(c.Setup.Scenes) >= maxScenes {
		c.Fail("limit.scenes", view.Number(maxScenes))
	}
	var with Lineup
	if c.Keyword("with") {
		with = c.lineup()
	} else if i >= 0 {
		with = c.Setup.Scenes[i].With
	}
	entering := c.entrants(with)
	return func() {
		c.closeScene()
		scenes := c.editScenes()
		for j := range i {
			scenes[j].Passed = !scenes[j].Opened
		}
		if i < 0 { // an improvised scene follows the one under way, and leaves the plan where it is
			i = c.Setup.Scene
			scenes = slices.Insert(scenes, i, Scene{Title: title})
		}
		c.EditSetup().Scenes, c.EditSetup().Scene = scenes, i+1
		c.SetTerrain(scenes[i].Terrain)
		scenes[i] = Scene{Title: scenes[i].Title, Note: scenes[i].Note, Opened: true, Chapter: c.ChapterOf(i), With: with}
		c.Log("log.scene", view.Text(c.scene().Title))
		c.Mark(view.SceneEvent, 0, 0, 0)
		for _, id := range entering {
			c.Enter(id)
		}
		for _, id := range c.castOf(c.scene().Title) {
			late := c.Unit(id).Sheet.Common().Late
			sheet := c.EditSheet(id).Common()
			sheet.Scene, sheet.Late = "", false
			if !late {
				c.Enter(id)
			}
		}
		c.releaseLeads(c.scene().Title)
	}
}

// Entrants takes the names of those who enter a scene. There, "all" is the party.
func (c *Call) Entrants() []view.ID {
	if c.Named(c.Peek()).ID == 0 && c.Keyword("all") {
		return c.party()
	}
	return c.SeveralAnywhere()
}

func (c *Call) closeScene() {
	quiet := c.Quiet
	c.Quiet = true
	c.Game.Scenes.Close(c)
	for _, u := range c.Units {
		if u.Side() == view.Enemy && !u.Condition.Common().Unmet && u.Condition.Common().State != view.Reserve {
			c.EditCondition(u.ID).Common().Unmet = true
		}
		c.noteTold(u.ID, false)
		if u.Condition.Common().Investigated {
			c.EditCondition(u.ID).Common().Investigated = false
		}
		if !u.Condition.Common().Present() {
			continue
		}
		condition := c.EditCondition(u.ID).Common()
		condition.Turn, condition.At, condition.LastSeen = view.Ready, u.Sheet.Common().home(), nil
		condition.Offstage = condition.State == view.Dead
		if !condition.Offstage {
			condition.State = view.Left
		}
	}
	c.Quiet = quiet
}

// home is where a combatant comes onto a scene.
func (s *Sheet) home() view.Point {
	switch {
	case s.Home != nil:
		return *s.Home
	case s.Side == view.Enemy:
		return view.Point{X: enemyDistance}
	}
	return view.Point{}
}

// Enter brings a combatant onto the scene, unless it is there already. The dead stay away.
func (c *Call) Enter(id view.ID) {
	before := c.Unit(id)
	if before.Condition.Common().State == view.Dead {
		return
	}
	if !before.Condition.Common().Present() {
		before = before.clone()
		condition := c.EditCondition(id).Common()
		condition.State, condition.Turn, condition.Offstage = view.Up, view.Ready, false
		if before.Sheet.Common().Scene != "" {
			c.EditSheet(id).Common().Scene = ""
		}
		c.meetIfLocated(id)
		c.numberForPlayers()
		c.Game.Edited(c.Draft, id, before)
	}
	c.Game.Scenes.Arrive(c, id)
}

func plan(c *Call) Effect {
	title := c.sceneTitle(grammar.Note, "chapter", "with", "off")
	if title == "" {
		c.unexpected()
	}
	i := c.planned(title)
	if c.Keyword("off") {
		if i < 0 {
			c.Fail("name.unknown", view.Say("field.scene"), schema.Unknown(title, c.plannedTitles()))
		}
		if j := slices.IndexFunc(c.Setup.Leads, func(l Lead) bool { return words.Same(l.Scene, title) && !c.isOpen(l) }); j >= 0 {
			c.Fail("lead.holds_scene", view.Text(c.Setup.Leads[j].Title)) // opening the lead instead would give a secret away
		}
		return func() { c.unplan(i) }
	}
	scene := Scene{Title: title}
	if i >= 0 {
		scene = c.Setup.Scenes[i]
	}
	if !c.More() {
		scene.Note = ""
	}
	for word := Maybe(c, "chapter", "with"); word != ""; word = Maybe(c, "chapter", "with") {
		if word == "with" {
			scene.With = c.lineup()
		} else {
			scene.Chapter = OneOf(c, chapters...)
		}
	}
	if c.Keyword(grammar.Note) {
		scene.Note = c.value(len(c.cmd.Args) - c.at).Text
	}
	if i < 0 && len(c.Setup.Scenes) >= maxScenes {
		c.Fail("limit.scenes", view.Number(maxScenes))
	}
	return func() {
		if scenes := c.editScenes(); i < 0 {
			c.EditSetup().Scenes = slices.Insert(scenes, c.placeInPlan(scene), scene)
		} else {
			scenes[i] = scene
		}
		c.LogGM("log.planned", view.Text(title))
	}
}

// unplan drops a scene. Its cast stays in reserve, and its chapter starts with the scene after it.
func (d *Draft) unplan(i int) {
	title := d.Setup.Scenes[i].Title
	for _, id := range d.castOf(title) {
		d.EditSheet(id).Common().Scene = ""
	}
	d.releaseLeads(title)
	scenes, setup := d.editScenes(), d.EditSetup()
	if after := i + 1; after < len(scenes) && scenes[after].startsChapter() == "" && !scenes[after].Opened {
		scenes[after].Chapter = scenes[i].startsChapter()
	}
	setup.Scenes = slices.Delete(scenes, i, i+1)
	if setup.Scene > i {
		setup.Scene--
	}
	d.LogGM("log.unplanned", view.Text(title))
}

// sceneVerbs returns the verbs that open and plan scenes, in every game.
func sceneVerbs() []Verb {
	return []Verb{
		{Name: "scene", Usage: "[TITLE] [with NAMES|all|none] [= ENTRY DICE]", Group: view.FlowGroup, Anytime: true, Guard: openScene, Guide: guideScene},
		{Name: "plan", Usage: "TITLE [chapter CHAPTER] [with NAMES|all|none] [note TEXT] | TITLE off", Group: view.EditGroup, Anytime: true, Guard: plan, Guide: guidePlan},
	}
}
