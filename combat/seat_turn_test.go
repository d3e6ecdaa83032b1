package combat_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// interruption says what the GM is wanted for in a PC's turn, or "" if the turn is the seats' to play.
// An enemy's decision to get up is the GM's by right.
func interruption(now combat.Snapshot) string {
	board := now.Board()
	i := slices.IndexFunc(board.Combatants, func(c view.Combatant) bool { return c.Name == board.Actor })
	_, obvious := now.Obvious()
	if i < 0 || board.Combatants[i].Side != view.PC || obvious || board.Awaiting == view.AwaitRevive {
		return ""
	}
	seat, _ := now.Seat(board.Combatants[i].ID)
	if _, err := seat.Command("apply"); !slices.ContainsFunc(seatsOf(now), combat.Seat.Awaited) || errors.Is(err, combat.ErrForTheGM) {
		return fmt.Sprint(now.Prompt().Text, now.Prompt().Options, now.Prompt().Reminders)
	}
	return ""
}

func TestNoUsualTurnNeedsTheGM(t *testing.T) {
	t.Parallel()
	for name, open := range map[string]func(combat.Options) (combat.Encounter, error){
		"dx3":      func(o combat.Options) (combat.Encounter, error) { return combat.Demo(view.DX3, o) },
		"horror":   func(o combat.Options) (combat.Encounter, error) { return combat.Demo(view.Horror, o) },
		"scenario": combat.DemoScenario,
	} {
		t.Run(name, func(t *testing.T) {
			attacks := 0
			for seed := range uint64(4) {
				e, err := open(combat.Options{Seed: seed})
				noError(t, err)
				s := sitting{t, player{seeded(seed)}, combat.Start(e.Opening), map[string]bool{}}
				if name == "horror" {
					doLines(t, s.fight, "place Mara 18,6", "place Teo 22,6", "place Yun 20,8", "fight")
				}
				for range 100 {
					if wanted := interruption(s.fight.Now()); wanted != "" {
						t.Errorf("seed %d stops for the GM at %s", seed, wanted)
					}
					attacks += s.playPlainly()
				}
			}
			if attacks < 8 {
				t.Errorf("the seats made only %d attacks", attacks)
			}
		})
	}
}

// playPlainly takes the step that a table usually would, and returns 1 if that was a seat's attack.
func (s sitting) playPlainly() (attacks int) {
	now := s.fight.Now()
	if cmd, ok := now.Obvious(); ok {
		_, err := s.fight.Do(cmd)
		noError(s, err)
		return 0
	}
	if slices.ContainsFunc(now.Prompt().Options, func(o view.Option) bool { return o.Verb == "end" }) {
		doLines(s, s.fight, "end")
		return 0
	}
	seats := seatsOf(now)
	if i := slices.IndexFunc(seats, combat.Seat.Awaited); i >= 0 && now.Known().Prompt().Text.String() == now.Prompt().Text.String() {
		if s.try(seats[i], view.Option{Verb: "attack"}, firstChoice) {
			return 1
		}
		if s.try(seats[i], seats[i].Prompt().Options[0], firstChoice) {
			return 0
		}
	}
	if _, err := tryLine(s.fight, "next"); err != nil {
		if _, err := tryLine(s.fight, "scene"); err != nil {
			_, _ = tryLine(s.fight, "fight") // If that is refused too, the game is over.
		}
	}
	return 0
}

func firstChoice(q *view.Question) view.Answer {
	if q.Optional || len(q.Choices) == 0 {
		return nil
	}
	if i := slices.IndexFunc(q.Choices, func(c view.Choice) bool { return c.Picked }); i >= 0 {
		return view.Answer{q.Choices[i].Value}
	}
	return view.Answer{q.Choices[0].Value}
}

func TestBacktrackIsAskedForOnlyWhenItIsDue(t *testing.T) {
	for script, due := range map[string]bool{
		"end":                      true,
		"set Ogre e_lois 2; end":   false,
		"set Lurker e_lois 2; end": false,
		"set Ogre e_lois 2; end; all: backtrack elois 2": true,
		"plan Finale; end":           false,
		"plan Ending; end":           true,
		"scene Middle with all; end": false,
		"scene Climax with all; end": true,
		"scene Backtrack with all":   true,
	} {
		s := played(t, yard, linesOf(script)...)
		seat, want := seatOf(t, s, "Ren"), "dx3.backtrack.not_called"
		if due {
			want = "Ren: backtrack = 7"
		}
		_, asked := seat.Guide("backtrack")
		if got := verdict(seat, "backtrack = 7"); got != want || (asked == nil) != due {
			t.Errorf("after %q a roll gives %s, and the questions %v", script, got, asked)
		}
		if s.Board().Phase == view.Over && (seat.Awaited() != due || len(s.Nudges()) > 0 != due) {
			t.Errorf("after %q Ren is awaited %v, with the nudges %v", script, seat.Awaited(), s.Nudges())
		}
	}
}

func TestImpulseChecksOneByOne(t *testing.T) {
	awaited := func(s combat.Snapshot) (names []string) {
		for _, seat := range seatsOf(s) {
			if seat.Awaited() {
				names = append(names, seat.Name())
			}
		}
		return names
	}
	for script, want := range map[string]string{
		"impulse call 11":                                       "Aoi Ren Rin",
		"scene Climax with all; impulse call":                   "Aoi Ren Rin",
		"impulse call; Ren: impulse = 3, 2":                     "Aoi Rin",
		"Ren: impulse = 3, 2; impulse call":                     "Aoi Rin",
		"impulse call; impulse off":                             "",
		"impulse call; Ren: impulse; all: impulse = 1, 2, 1, 2": "",
		"all: impulse = 1, 2, 1, 2, 1, 2; impulse call":         "Aoi Ren Rin",
	} {
		if got := strings.Join(awaited(played(t, yard, linesOf(script)...)), " "); got != want {
			t.Errorf("after %q the fight waits for %q, want %q", script, got, want)
		}
	}
	s := played(t, yard, "Ren: impulse = 3, 2")
	var rollers []string
	for _, roll := range s.Preview(commandOf(t, "all: impulse")).Rolls {
		rollers = append(rollers, roll.Who)
	}
	if got := fmt.Sprint(rollers); got != "[Aoi Aoi Rin Rin]" {
		t.Errorf("every PC rolls as %s", got)
	}
}

func TestAnothersRollLeavesATitusItsChance(t *testing.T) {
	const lead = "scene Middle with all; lead {title: Bell, skills: [will], tiers: {5: a, 9: b}}; "
	for script, open := range map[string]bool{
		"Ren: impulse = 3, 2; Aoi: impulse = 3, 2":                    true,
		"Ren: impulse = 3, 2; all: impulse = 1, 2, 1, 2":              true,
		"Ren: check will vs 9 = 3; Aoi: check will = 3":               true,
		lead + "Ren: investigate Bell = 3; Aoi: investigate Bell = 6": true,
		lead + "Ren: investigate Bell = 3; Aoi: move 3":               true,
		lead + "Ren: investigate Bell = 3; Ren: move 3":               false,
		"Ren: impulse = 3, 2; Aoi: impulse = 3, 2; next":              false,
	} {
		seat := seatOf(t, played(t, yard, linesOf(script)...), "Ren")
		offered := strings.Contains(optionsOf(seat.Prompt().Options), "titus")
		if got := verdict(seat, "titus score = 6"); got == "Ren: titus score = 6" != open || offered != open {
			t.Errorf("after %q a Titus gives %s, and is offered %v", script, got, offered)
		}
	}
	s := played(t, yard, linesOf(lead+"Ren: investigate Bell = 1; Aoi: investigate Bell = 9; Ren: titus score = 1")...)
	if got := verdict(seatOf(t, s, "Rin"), "investigate Bell = 9"); s.Preview(commandOf(t, got)).Caution.Text != "lead.exhausted" {
		t.Error("Ren's Titus took back what Aoi had found out")
	}
}
