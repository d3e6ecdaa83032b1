package core

import (
	"slices"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

func guideScene(g *Guide) string {
	if refusal := Vet(&g.State, "scene"); refusal != nil && g.Probing() {
		panic(bailout{refusal})
	}
	const improvised = "\n" // no title holds one
	var choices []view.Choice
	for _, scene := range g.Setup.Scenes {
		if !scene.Opened {
			choices = append(choices, view.Choice{Value: scene.Title, Label: view.Text(scene.Title), Detail: view.Text(scene.Note)})
		}
	}
	title := g.PickAmong(view.Say("verb.scene"), append(choices, view.Choice{Value: improvised, Label: view.Say("scene.improvise")}))
	if title == improvised {
		title = g.Text(view.Say("scene.ask_title"), false)
	}
	line, party := "scene "+grammar.InQuotes(title), g.party()
	if len(party) == 0 {
		return line
	}
	names := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("scene.ask_who", view.Text(title)), Optional: true}, func() (pcs []view.Choice) {
		for _, id := range party {
			u := g.Unit(id)
			pcs = append(pcs, view.Choice{Value: u.Name(), Label: u.Said(), Picked: !u.Hidden()})
		}
		return pcs
	})
	if len(names) == 0 {
		return line
	}
	return line + " with " + grammar.QuoteAll(names, ", ")
}

func guidePlan(g *Guide) string {
	line := "plan " + grammar.InQuotes(g.Text(view.Say("scene.ask_title"), false))
	if note := g.Text(view.Say("scene.ask_note"), true); note != "" {
		line += " note " + grammar.InQuotes(note)
	}
	return line
}

// GuideEnter asks who comes onto the scene: first those who belong to it, and last any that also passes.
func GuideEnter(g *Guide, also func(Unit) bool) string {
	names := g.PickMany(view.Say("scene.ask_enter"), func() []view.Choice {
		away := func(state view.State, planned bool) []view.Choice {
			return g.UnitChoices(0, func(u Unit) bool { return u.Condition.Common().State == state && u.isPlanned() == planned })
		}
		return slices.Concat(away(view.Reserve, false), away(view.Left, false), g.UnitChoices(0, also), away(view.Reserve, true))
	})
	return "enter " + grammar.QuoteAll(names, ", ")
}

// foesStand reports whether both sides have someone standing on the scene.
func (s *State) foesStand() bool {
	stands := func(enemy bool) bool {
		return slices.ContainsFunc(s.Units, func(u Unit) bool { return u.Condition.Common().State == view.Up && (u.Side() == view.Enemy) == enemy })
	}
	return stands(true) && stands(false)
}

// next returns the command that next stands for, or "" if it is the game's own next verb.
func (s *State) next() string {
	line := s.Game.Next(s)
	switch {
	case line != "" || s.Flow.Common().Phase != view.ScenePhase:
		return line
	case s.foesStand():
		return "fight"
	case s.planned("") >= 0:
		return "scene with all"
	}
	return "end"
}

// promptWithScenes is the game's prompt, with the next scene among its options wherever that may come.
func promptWithScenes(s *State) view.Prompt {
	p, phase := s.Game.Prompt(s), s.Flow.Common().Phase
	if awaiting, _ := s.Game.Awaited(s); awaiting != "" || s.isKnown || s.Game.Scenes.InFight(s) || !s.HasScenes() && phase != view.Over {
		return p
	}
	scene := view.Option{Verb: "scene", Label: view.Say("scene.improvise")}
	i := s.planned("")
	if i >= 0 {
		scene.Label = view.Say("scene.next", view.Text(s.Setup.Scenes[i].Title))
	}
	switch {
	case phase == view.ScenePhase && s.Setup.Scene == 0 && len(s.Units) > 0 && !s.foesStand():
		p.Text, p.Options = view.Say("scene.ready"), []view.Option{scene}
	case i >= 0 && (phase == view.Over && !s.Game.Scenes.WindingUp(s) || phase == view.ScenePhase && !s.foesStand()):
		if phase == view.Over {
			p.Text, p.Options = view.Say("scene.fight_over"), verbsOf(p.Options)
		}
		p.Options = slices.Insert(p.Options, 0, scene)
	case len(p.Options) > 0:
		p.Options = append(p.Options, scene)
	}
	return p
}

// verbsOf offers the options' verbs by name, since their labels make sense only after their own prompt.
func verbsOf(options []view.Option) (verbs []view.Option) {
	for _, o := range options {
		verbs = append(verbs, view.Option{Verb: o.Verb, Label: view.Term("verb", o.Verb)})
	}
	return slices.CompactFunc(verbs, func(a, b view.Option) bool { return a.Verb == b.Verb })
}

// SceneOption returns what next stands for between fights, unless that is another scene.
func (s *State) SceneOption() (verb string, ok bool) {
	verb = s.next()
	return verb, verb == "fight" || verb == "end"
}

func (s *State) sceneViews() (scenes []view.PlannedScene) {
	for _, scene := range s.Setup.Scenes {
		one := view.PlannedScene{Title: scene.Title, Note: scene.Note, Opened: scene.Opened}
		if !scene.Opened {
			one.Cast = s.castOf(scene.Title)
		}
		scenes = append(scenes, one)
	}
	return scenes
}
