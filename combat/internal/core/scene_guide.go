package core

import (
	"cmp"
	"slices"
	"strings"

	"engage/combat/internal/grammar"
	"engage/combat/view"
)

// newEntry is the value of the choice of a new scene or lead. No title holds a line break.
const newEntry = "\n"

func guideScene(g *Guide) string {
	if refusal := Vet(&g.State, "scene"); refusal != nil && g.Probing() {
		panic(bailout{refusal})
	}
	improvise := view.Choice{Value: newEntry, Label: view.Say("scene.improvise")}
	passed := g.sceneChoices(func(s Scene) bool { return s.Passed })
	for i := range passed {
		passed[i].Detail = view.Say("scene.passed")
	}
	title := g.PickAmong(view.Say("verb.scene"), slices.Concat(g.sceneChoices(Scene.IsAhead), []view.Choice{improvise}, passed))
	if title == newEntry {
		title = g.Text(view.Say("scene.ask_title"), false)
	}
	with := Lineup{Party: true}
	if i := g.planned(title); i >= 0 && g.Setup.Scenes[i].With.IsGiven() {
		with = g.Setup.Scenes[i].With
	}
	line := "scene " + grammar.InQuotes(title)
	if len(g.party()) == 0 {
		return line
	}
	return line + " with " + g.askLineup(title, with)
}

func (s *State) sceneChoices(test func(Scene) bool) (choices []view.Choice) {
	for _, scene := range s.Setup.Scenes {
		if test(scene) {
			choices = append(choices, view.Choice{Value: scene.Title, Label: view.Text(scene.Title), Detail: view.Text(scene.Note)})
		}
	}
	return choices
}

// askLineup asks who enters a scene, with those of usual first and ticked. It returns them as a command writes them.
func (g *Guide) askLineup(title string, usual Lineup) string {
	names := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("scene.ask_who", view.Text(title)), Optional: true}, func() (choices []view.Choice) {
		for _, id := range g.entrants(Lineup{Named: usual.Named, Party: true}) {
			if u := g.Unit(id); u.Condition.Common().State != view.Dead {
				picked := slices.Contains(usual.Named, id) || usual.Party && !u.Hidden()
				choices = append(choices, view.Choice{Value: u.Name(), Label: u.Said(), Picked: picked})
			}
		}
		return choices
	})
	if len(names) == 0 {
		return noOne
	}
	return grammar.QuoteAll(names, ", ")
}

// guidePlan plans a scene, or changes the planned one with the title that is typed.
func guidePlan(g *Guide) string {
	scene := Scene{Title: g.Text(view.Say("scene.ask_title"), false)}
	if i := g.planned(scene.Title); i >= 0 {
		scene = g.Setup.Scenes[i]
	}
	line := "plan " + grammar.InQuotes(scene.Title)
	if chapterOfTitle(scene.Title) == "" {
		line += g.Pick(view.Say("field.chapter"), func() []view.Choice {
			choices := []view.Choice{{Value: " ", Label: view.Say("scene.same_chapter")}}
			for _, chapter := range chapters {
				if chapter != view.Backtracking { // which needs no scene
					choices = append(choices, view.Choice{Value: " chapter " + string(chapter), Label: view.Term("value", chapter)})
				}
			}
			return choices
		})
	}
	line = strings.TrimSpace(line) + g.askPlannedLineup()
	if note := g.textOr(view.Say("scene.ask_note"), scene.Note, true); note != scene.Note || note != "" {
		line += " note " + grammar.InQuotes(note)
	}
	return line
}

// askPlannedLineup asks for the scene player and who else enters, and returns that part of a plan command.
func (g *Guide) askPlannedLineup() string {
	party := g.party()
	if len(party) == 0 {
		return ""
	}
	const undecided, master = newEntry, newEntry + noOne
	picked := g.Pick(view.Say("scene.ask_player"), func() []view.Choice {
		return slices.Concat(
			[]view.Choice{{Value: undecided, Label: view.Say("scene.decide_later")}},
			g.UnitChoices(0, func(u Unit) bool { return slices.Contains(party, u.ID) }),
			[]view.Choice{{Value: master, Label: view.Say("scene.master")}})
	})
	switch player := g.Named(picked); {
	case picked == master:
		return " with " + noOne
	case player.ID == 0:
		return ""
	case len(party) == 1:
		return " with " + grammar.Quote(picked)
	default:
		others := g.Ask(view.Question{Kind: view.PickMany, Title: view.Say("scene.ask_others", player.Said()), Optional: true}, func() []view.Choice {
			return g.UnitChoices(0, func(u Unit) bool { return u.ID != player.ID && slices.Contains(party, u.ID) })
		})
		return " with " + grammar.QuoteAll(append([]string{picked}, others...), ", ")
	}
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
	case line != "" || s.Flow.Common().Phase != view.ScenePhase && !s.IsBeforeFirstScene():
		return line
	case s.foesStand() && !s.IsBeforeFirstScene():
		return "fight"
	case !s.sceneComesNext() && !s.IsBeforeFirstScene():
		return "end"
	case s.Setup.Scenes[s.nextScene()].With.IsGiven():
		return "scene"
	}
	return "scene with all"
}

// IsBeforeFirstScene reports whether scenes have been planned, and nothing has been played or set up ahead of them.
func (s *State) IsBeforeFirstScene() bool {
	return s.Setup.Scene == 0 && s.nextScene() >= 0 && s.Flow.Common().Phase != view.Over && !s.Game.Scenes.InFight(s) && !s.foesStand()
}

// promptWithScenes is the game's prompt, with leads and the next scene among its options wherever they may come.
func promptWithScenes(s *State) view.Prompt {
	p, phase := s.Game.Prompt(s), s.Flow.Common().Phase
	if awaiting, _ := s.Game.Awaited(s); awaiting != "" || s.Game.Scenes.InFight(s) || phase == view.ScenePhase && p.Who != 0 {
		return p
	}
	if !s.isKnown && (s.HasScenes() || phase == view.Over) {
		s.offerScene(&p)
	}
	fightIsCalled := s.foesStand() && s.HasScenes() && s.Flow.Common().Round > 0
	if len(s.yetToTry()) > 0 && !s.IsBeforeFirstScene() && phase != view.Over && !fightIsCalled {
		// Leads are looked into in the middle of a game. Elsewhere they are on offer, but not the obvious step.
		isDue := !s.foesStand() && (s.Chapter() == "" || s.Chapter() == view.Middle) && !s.isDoneInvestigating()
		p.Options = slices.Insert(p.Options, len(p.Options)*OneIf(!isDue), view.Option{Verb: "investigate", Label: view.Say("verb.investigate")})
	}
	return p
}

// offerScene adds the next scene to a prompt: first if it is what a GM would do now, and otherwise last.
func (s *State) offerScene(p *view.Prompt) {
	scene, i := view.Option{Verb: "scene", Label: view.Say("scene.improvise")}, s.nextScene()
	if i >= 0 {
		scene.Label = view.Say("scene.next", view.Text(s.Setup.Scenes[i].Title))
	}
	// Before the climax a game goes on, even if its next scene has yet to be made up.
	goesOn := s.sceneComesNext() || i < 0 && s.Chapter() != "" && isBefore(s.Chapter(), view.Climax) && !s.Game.Scenes.WindingUp(s)
	switch phase := s.Flow.Common().Phase; {
	case s.IsBeforeFirstScene() && len(s.Units) > 0:
		p.Text, p.Options = view.Say("scene.ready"), []view.Option{scene}
	case goesOn && phase == view.Over:
		p.Text, p.Options = view.Say("scene.fight_over"), slices.Insert(verbsOf(p.Options), 0, scene)
	case goesOn && !s.foesStand() && s.Flow.Common().Round == 0:
		p.Options = slices.Insert(p.Options, 0, scene)
	case len(p.Options) > 0:
		p.Options = append(p.Options, scene)
	}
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
	var chapter view.Chapter
	next := s.nextScene()
	for i, scene := range s.Setup.Scenes {
		chapter = cmp.Or(scene.startsChapter(), chapter)
		one := view.PlannedScene{
			Title: scene.Title, Note: scene.Note, Chapter: chapter, Master: scene.With.Master,
			Opened: scene.Opened, PassedOver: scene.Passed, Next: i == next, Current: i+1 == s.Setup.Scene,
		}
		for _, id := range s.entrants(scene.With) {
			one.With = append(one.With, s.Unit(id).Name())
		}
		if player := s.scenePlayer(scene.With); player.ID != 0 {
			one.Player = player.Name()
		}
		if !scene.Opened {
			one.Cast = s.castOf(scene.Title)
		}
		scenes = append(scenes, one)
	}
	return scenes
}
