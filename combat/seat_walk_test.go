package combat_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"engage/combat"
	"engage/combat/view"
)

func seatsOf(s combat.Snapshot) (seats []combat.Seat) {
	for _, c := range s.Board().Combatants {
		if seat, ok := s.Seat(c.ID); ok {
			seats = append(seats, seat)
		}
	}
	return seats
}

// follow answers an option's questions, and returns each step of the way.
func follow(seat combat.Seat, o view.Option, answer func(*view.Question) view.Answer) (steps []view.Guidance, line string, err error) {
	var answers []view.Answer
	for line = o.Line; line == "" && err == nil; {
		var g view.Guidance
		g, err = seat.Guide(o.Verb, answers...)
		steps, line = append(steps, g), g.Line
		if g.Question != nil {
			answers = append(answers, answer(g.Question))
		}
	}
	return steps, line, err
}

// withOwnNumbers adds the cost and the rolls that a preview asks of a seat.
func (p player) withOwnNumbers(seat combat.Seat, line string) string {
	if preview, _ := seat.Preview(line); preview.Cost != nil {
		line += " cost 2"
	}
	var rolls []string
	for whole := line; ; whole = line + " = " + strings.Join(rolls, ", ") {
		preview, _ := seat.Preview(whole)
		if len(preview.Rolls) <= len(rolls) {
			return whole
		}
		roll := "?"
		if preview.Rolls[len(rolls)].Asked {
			roll = strconv.Itoa(anyOf(p, 2, 6, 9, 25))
		}
		rolls = append(rolls, roll)
	}
}

// A sitting is a fight whose PCs are played from their seats alone.
type sitting struct {
	*testing.T
	player
	fight *combat.Fight
	used  map[string]bool // the verbs that seats have played
}

// try plays an option from a seat, and reports whether it became a step.
func (s sitting) try(seat combat.Seat, o view.Option, answer func(*view.Question) view.Answer) bool {
	_, line, err := follow(seat, o, answer)
	if err != nil {
		return false
	}
	line = s.withOwnNumbers(seat, line)
	cmd, err := seat.Command(line)
	switch {
	case errors.Is(err, combat.ErrNotTheSeats):
		s.Fatalf("%s was led to %s, which is not its to do", seat.Name(), line)
	case errors.Is(err, combat.ErrForTheGM):
		_, err = tryLine(s.fight, withTotals(s.fight.Now(), cmd.String(), middling))
		return err == nil
	case err != nil:
		return false
	}
	if _, err := s.fight.Do(cmd); err != nil || cmd.Speaker() != seat.Name() {
		s.Fatalf("%s's %s was let through as %s: %v", seat.Name(), line, cmd, err)
	}
	s.used[cmd.Verb()] = true
	return true
}

// answer has an awaited seat play. It tries something at random, and at last the obvious.
func (s sitting) answer(seat combat.Seat) bool {
	options := seat.Prompt().Options
	if len(options) == 0 {
		s.Fatalf("%s is awaited at %v, with nothing to do", seat.Name(), seat.Prompt().Text)
	}
	attack := slices.IndexFunc(options, func(o view.Option) bool { return o.Verb == "attack" })
	return s.oneIn(2) && s.dabble(seat) || attack >= 0 && s.try(seat, options[attack], s.player.answer) ||
		s.try(seat, anyOf(s.player, options...), s.player.answer) || s.try(seat, options[0], s.player.answer)
}

// dabble plays anything that the menu allows, a verb not used yet if there is one.
func (s sitting) dabble(seat combat.Seat) bool {
	menu := slices.DeleteFunc(seat.Menu(), func(o view.Option) bool { return o.Refusal != nil || o.Verb == "flee" })
	if fresh := slices.DeleteFunc(slices.Clone(menu), func(o view.Option) bool { return s.used[o.Verb] }); len(fresh) > 0 {
		menu = fresh
	}
	return len(menu) > 0 && s.try(seat, anyOf(s.player, menu...), s.player.answer)
}

func (s sitting) step() {
	now := s.fight.Now()
	if cmd, ok := now.Obvious(); ok {
		_, err := s.fight.Do(cmd)
		noError(s, err)
		return
	}
	seats := seatsOf(now)
	if s.oneIn(5) && s.dabble(anyOf(s.player, seats...)) {
		return
	}
	// What the true fight waits for may be hidden, and then it is the GM's.
	if i := slices.IndexFunc(seats, combat.Seat.Awaited); i >= 0 && now.Known().Prompt().Text.String() == now.Prompt().Text.String() {
		for range 20 {
			if s.answer(seats[i]) {
				return
			}
		}
		s.Fatalf("%s is stuck at %v", seats[i].Name(), now.Prompt().Text)
	}
	s.playAsGM(now)
}

// playAsGM attacks when it can, and ends the fight when it is decided or has gone on long enough.
func (s sitting) playAsGM(now combat.Snapshot) {
	prompt, lines := now.Prompt(), []string{"next", "fight"}
	for _, o := range prompt.Options {
		if o.Verb == "attack" || o.Verb == "end" || o.Verb == "fight" || o.Verb == "backtrack" {
			lines = slices.Insert(lines, 0, s.choose(now, o, prompt.Who))
		}
	}
	if now.Board().Round > 4 {
		lines = slices.Insert(lines, 0, "end")
	}
	for _, line := range lines {
		if _, err := tryLine(s.fight, withTotals(now, line, func(view.Roll) int { return anyOf(s.player, 1, 3, 18) })); err == nil {
			return
		}
	}
}

// rollsELois has the GM roll the E-Lois if they are due, and reports whether they were.
func (s sitting) rollsELois() bool {
	options := s.fight.Now().Prompt().Options
	due := len(options) > 0 && strings.Contains(options[0].Line, "elois")
	if due {
		doLines(s, s.fight, withTotals(s.fight.Now(), options[0].Line, middling))
	}
	return due
}

func TestSeatsPlayWholeFights(t *testing.T) {
	t.Parallel()
	for system, verbs := range map[view.System]string{
		view.DX3:    "next pass wait enter attack use move dash dodge guard take damage cover resurrect titus lois impulse check backtrack",
		view.Horror: "next attack cast move sneak search listen defend aim parry drop stand spend willpower check save",
	} {
		t.Run(string(system), func(t *testing.T) {
			used := map[string]bool{}
			for seed := range uint64(6) {
				s := sitting{t, player{Rand: seeded(seed)}, startDemo(t, system, seed), used}
				if seed%2 == 1 {
					s.fight = combat.Start(kitchenSink(t, system))
				}
				for steps := 0; s.fight.Now().Board().Phase != view.Over || s.rollsELois() || slices.ContainsFunc(seatsOf(s.fight.Now()), combat.Seat.Awaited); steps++ {
					if steps > 1000 {
						t.Fatalf("seed %d never ends: %v", seed, s.fight.Now().Prompt().Text)
					}
					s.step()
				}
			}
			for verb := range strings.FieldsSeq(verbs) {
				if !used[verb] {
					t.Errorf("no seat came to %s", verb)
				}
			}
		})
	}
}

// hearing is all that a seat is told when it asks a sample of things. The seed picks which.
func hearing(seat combat.Seat, seed uint64) []any {
	p, menu := player{Rand: seeded(seed)}, seat.Menu()
	told := []any{seat.Name(), seat.Awaited(), seat.Prompt(), menu, seat.Sheet()}
	lines := []string{"next", "apply", "attack Shade", "attack Lurker0", `attack "Mook 3"`, "attack Ogre", "move toward Shade", "search Shade", "Lurker1: next", "sneak"}
	for _, o := range append(seat.Prompt().Options, anyOf(p, menu...)) {
		steps, line, err := follow(seat, o, p.answer)
		told, lines = append(told, steps, err), append(lines, line)
	}
	for _, line := range lines {
		preview, previewErr := seat.Preview(line)
		_, err := seat.Command(line)
		if errors.Is(err, combat.ErrForTheGM) { // the one thing that a secret may change
			err = nil
		}
		told = append(told, line, preview, previewErr, err)
	}
	return told
}

// TestTwinSeatsHearAlike is TestTwinFightsLookAlike for what a seat can ask.
func TestTwinSeatsHearAlike(t *testing.T) {
	checkTimes(t, 2)
	for name, plot := range plots {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				secrets, table := rapid.Uint64().Draw(t, "secrets"), player{Rand: seeded(rapid.Uint64().Draw(t, "seed"))}
				twins := [2]*twin{newTwin(t, plot, player{Rand: seeded(secrets)}), newTwin(t, plot, player{Rand: seeded(secrets + 1)})}
				for n, line := 0, plot.opener; n < 40; n, line = n+1, anyOf(table, "next", anyOf(table, plot.lines...)) {
					line, target, seed := strings.ReplaceAll(line, "#", fmt.Sprint(1+table.IntN(9))), table.IntN(5), table.Uint64()
					var heard [2][]any
					for i, one := range twins {
						one.play(line, target, n)
						for _, seat := range seatsOf(one.fight.Now()) {
							heard[i] = append(heard[i], hearing(seat, seed)...)
						}
					}
					if !reflect.DeepEqual(heard[0], heard[1]) {
						t.Fatalf("after %s the seats hear different things:\n%s", line, cmp.Diff(heard[0], heard[1]))
					}
				}
			})
		})
	}
}
