package fight_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"engage/combat/internal/core"
	"engage/combat/view"
)

// TestGuidedWalk plays the demo at random through the pickers alone. Each step must leave a state
// that a save accepts, leave the state before it untouched, and come out the same from its record.
func TestGuidedWalk(t *testing.T) {
	played := map[string]bool{}
	var verbs []core.Verb
	for seed := range uint64(16) {
		s, _ := play(t, open(t, demo(t), seed), "add {name: Card, side: pc, at: [20, 10], counters: {qi: 9}}", "add Hurt side=pc health=3", "hurt Hurt 3", "add Late reserve=true",
			"lead {title: Cellar, skills: [investigation], tiers: {1: It is damp., 9: It is deep.}}")
		random := rand.New(rand.NewPCG(seed, 0))
		verbs = s.Game.Verbs
		for step := range 250 {
			verb := verbs[random.IntN(len(verbs))].Name
			if random.IntN(4) == 0 {
				verb = s.Game.Prompt(s).Options[0].Verb
			}
			if step == 249 {
				verb = "end"
			}
			if verb == "end" && step < 240 || verb == "fight" && step < 50 || verb == "scene" && step < 200 || (verb == "remove" || verb == "dismiss") && len(s.Units) < 6 {
				continue
			}
			if verb == "escape" || verb == "release" {
				s = seizeActor(t, s)
			}
			if next := tryLine(t, s, guided(s, verb, random)); next != nil {
				s, played[verb] = next, true
			}
			if s.Flow.Common().Phase == view.Over {
				break
			}
		}
	}
	for _, verb := range verbs {
		if !played[verb.Name] && verb.Name != "reload" {
			t.Errorf("the pickers never led to %s", verb.Name)
		}
	}
}

// seizeActor has the first who can do so grapple the actor, which random play seldom brings about.
func seizeActor(t *testing.T, s *core.State) *core.State {
	t.Helper()
	actor := s.Flow.Common().Actor
	for i := 0; i < len(s.Units) && actor != 0; i++ {
		line := fmt.Sprintf("! %q: grapple %q = 99, 99, 0", s.Units[i].Name(), s.Unit(actor).Name())
		if result, refusal := core.Apply(s, parse(t, line)); refusal == nil {
			return result.State
		}
	}
	return s
}

// guided answers a verb's questions at random, and returns its command or "".
func guided(s *core.State, verb string, random *rand.Rand) string {
	anyone := func() view.ID { return s.Units[random.IntN(len(s.Units))].ID }
	subject, object := anyone(), anyone()*view.ID(random.IntN(2))
	var answers []view.Answer
	for {
		guidance, refusal := core.RunGuide(s, verb, subject, object, answers)
		q := guidance.Question
		if refusal != nil || q == nil {
			return guidance.Line
		}
		answer := strconv.Itoa(1 + random.IntN(6))
		if q.Kind == view.AskPlace {
			answer = core.FormatPoint(view.Point{X: random.IntN(60), Y: random.IntN(30)})
		} else if len(q.Choices) > 0 {
			answer = q.Choices[random.IntN(len(q.Choices))].Value
		}
		answers = append(answers, view.Answer{answer})
	}
}

// tryLine applies a line, overruling any rule, and returns the next state, or nil for nonsense.
func tryLine(t *testing.T, s *core.State, line string) *core.State {
	t.Helper()
	if line == "" {
		return nil
	}
	records := func(s *core.State) map[string][]byte { return maps.Collect(core.Changes(nil, s)) }
	before, cmd := records(s), parse(t, "! "+line)
	preview := core.Preview(s, cmd)
	result, refusal := core.Apply(s, cmd)
	if !reflect.DeepEqual(before, records(s)) {
		t.Fatalf("%s changed the state that it started from", line)
	}
	if refusal != nil {
		if key := refusal.Message.Text; strings.HasPrefix(key, "syntax.") || preview.Refusal == nil && key != "roll.asked" {
			t.Fatalf("%s: %v", line, refusal)
		}
		return nil
	}
	if flaw := core.Validate(s, result.State); flaw != nil {
		t.Fatalf("%s: %v", line, flaw.Why)
	}
	again, _ := play(t, s, result.Text)
	if !reflect.DeepEqual(core.Board(again), core.Board(result.State)) {
		t.Fatalf("%s comes out otherwise as %s", line, result.Text)
	}
	drawEverything(result.State)
	return result.State
}

func drawEverything(s *core.State) {
	core.Players(s)
	s.Game.Prompt(s)
	for _, observer := range s.Units {
		s.Game.Details(s, observer.ID)
		core.Eyes(s, observer.ID)
	}
}
