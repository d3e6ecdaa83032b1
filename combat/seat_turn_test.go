package combat_test

import (
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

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
	for name, open := range demos {
		t.Run(name, func(t *testing.T) {
			attacks := 0
			for seed := range uint64(4) {
				e, err := open(combat.Options{Seed: seed})
				noError(t, err)
				s := sitting{t, player{Rand: seeded(seed)}, combat.Start(e.Opening), map[string]bool{}}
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
	if g, _ := played(t, yard, "impulse call").Guide("impulse", 1, 0); g.Question.Choices[2].Label.Text != "dx3.option.impulse_off" {
		t.Errorf("a call cannot be taken back among %v", g.Question.Choices)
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

// sits plays a seat's line and the obvious steps after it, and returns what the players read.
func sits(t *testing.T, fight *combat.Fight, pc, line string) (read []string) {
	t.Helper()
	cmd, err := seatOf(t, fight.Now(), pc).Command(line)
	noError(t, err)
	for ok := true; ok; cmd, ok = fight.Now().Obvious() {
		log, err := fight.Do(cmd)
		noError(t, err)
		read = append(read, readByPlayers(log)...)
	}
	return read
}

func readByPlayers(log []view.Entry) (lines []string) {
	for _, e := range log {
		if e.ShownTo(true) {
			lines = append(lines, e.Message.String())
		}
	}
	return lines
}

func TestASeatsLastActLooksAlikeBeforeASecretTurn(t *testing.T) {
	const party = `
combatants:
- {name: Aoi, side: pc, initiative: 9, skills: {%[1]s: 1}, weapons: [{name: Gun, range: 90}]}
- {name: Ren, side: pc, initiative: 5, skills: {%[1]s: 1}, statuses: [%[2]s]}
- {name: Ogre, at: 9, initiative: 3, skills: {%[1]s: 1}}
`
	dx3, horror := "system: dx3"+fmt.Sprintf(party, "ranged", "taint:1"), "system: horror"+fmt.Sprintf(party, "firearms", "")
	const lurker, rolled = "- {name: Lurker, secret: true, at: 900, initiative: %d}", "fight = total 9, total 5, total 3"
	for _, c := range []struct {
		name, file, before, pc, line, secretTurn string
		initiative                               int
	}{
		{"pass", dx3, "next", "Aoi", "pass", "pass", 7},
		{"wait", dx3, "next", "Aoi", "wait", "pass", 7},
		{"a blow", dx3, "next; attack Ogre = 30; take", "Aoi", "damage = 3", "pass", 7},
		{"the round's end", dx3, "next; pass; ! Ogre: pass", "Ren", "pass", "pass", 1},
		{"a turn's end", horror, rolled, "Aoi", "next", "next", 7},
		{"last in the round", horror, "remove Ogre; fight = total 9, total 5; next", "Ren", "next", "next", 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			before := strings.Replace(strings.Replace(c.before, rolled, rolled+", total 7", 1), "total 5;", "total 5, total 1;", 1)
			plain := combat.Start(played(t, c.file, linesOf(c.before)...))
			secret := combat.Start(played(t, c.file+fmt.Sprintf(lurker, c.initiative), linesOf(before)...))
			if diff := cmp.Diff(sits(t, plain, c.pc, c.line), sits(t, secret, c.pc, c.line)); diff != "" {
				t.Errorf("the logs differ:\n%s", diff)
			}
			told := func(f *combat.Fight) []any {
				return []any{f.Now().Players(), hearing(seatOf(t, f.Now(), "Aoi"), 1), hearing(seatOf(t, f.Now(), "Ren"), 1)}
			}
			if !reflect.DeepEqual(told(plain), told(secret)) || !reflect.DeepEqual(told(plain), told(reopen(t, combat.Review, saveOf(t, secret)))) {
				t.Error("the players are shown different things")
			}
			secret = combat.Start(secret.Now())
			for _, seat := range seatsOf(secret.Now()) {
				if cmd, err := seat.Command(c.secretTurn); err == nil || errors.Is(err, combat.ErrForTheGM) {
					if _, err := secret.Do(cmd.AsRuling()); err == nil {
						t.Errorf("%s skips the secret turn", cmd)
					}
				}
			}
			if actor := secret.Now().Board().Actor; actor != "Lurker" {
				t.Fatalf("it is %s's turn", actor)
			}
			log, err := tryLine(secret, c.secretTurn)
			noError(t, err)
			if again := readByPlayers(log); len(again) > 0 || !reflect.DeepEqual(told(plain), told(secret)) {
				t.Errorf("the end of the secret turn shows, and reads %v", again)
			}
		})
	}
}

const corridor = `
system: horror
terrain:
- {door: [[2, -1], [2, 1]], name: Oak}
- {door: [[-2, -1], [-2, 1]], name: Iron, locked: true}
- {door: [[-1, 9], [1, 9]], name: Far}
- {window: [[-1, -2], [1, -2]], name: Pane}
combatants:
- {name: Aoi, side: pc, skills: {stealth: 2}, sneaking: true}
- {name: Ogre, at: [0, 5], skills: {brawl: 1}, statuses: [blind, deaf]}
`

func TestASeatHandlesDoors(t *testing.T) {
	seat := seatOf(t, played(t, corridor), "Aoi")
	for line, want := range map[string]string{
		"open Oak": "Aoi: open Oak", "open Iron": "Aoi: open Iron", "open Far": "terrain.out_of_reach", "shut Oak": "terrain.is_so_already",
		"open Pane": forTheGM + "Aoi: open Pane", "door Oak open": denied,
	} {
		if got := verdict(seat, line); got != want {
			t.Errorf("%s gives %s, want %s", line, got, want)
		}
	}
	unlocked := seatOf(t, played(t, corridor, "door Iron unlock"), "Aoi")
	if !reflect.DeepEqual(hearing(seat, 1), hearing(unlocked, 1)) || !strings.HasPrefix(optionsOf(seat.Prompt().Options), "open") {
		t.Errorf("the lock shows before it is tried, or the door is not among %s", optionsOf(seat.Prompt().Options))
	}
	fight := combat.Start(played(t, corridor, "fight = total 9, total 1"))
	got := fmt.Sprint(sits(t, fight, "Aoi", "open Iron"), sits(t, fight, "Aoi", "open Oak"), verdict(seatOf(t, fight.Now(), "Aoi"), "shut Oak"))
	if want := "[terrain.log_tried(Aoi, terrain.the_door(Iron))] [terrain.log_opened(Oak)]horror.no_action"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestASneakerChoosesHowFarToGo(t *testing.T) {
	seat := seatOf(t, played(t, corridor, "fight = total 9, total 1"), "Aoi")
	for pace, want := range map[string]string{"creep": "Aoi: move toward 40,40", "fast": "Aoi: move toward 40,40 fast"} {
		if g, err := seat.Guide("move", view.Answer{"40,40"}, view.Answer{pace}); g.Line != want {
			t.Errorf("%s leads to %q, %v", pace, g.Line, err)
		}
	}
}

func TestASeatIsToldOfFriendsInAnEngagement(t *testing.T) {
	const blaze = "set Aoi powers [{name: Blaze, timing: major, attack: 1, target: area, range: 90}]; next; "
	for script, want := range map[string]string{blaze + "note alone": "", blaze + "place Ren Ogre": "authority.catches_friends([Ren])"} {
		p, err := seatOf(t, played(t, yard, linesOf(script)...), "Aoi").Preview("attack Ogre with Blaze")
		if err != nil || p.Caution.String() != want {
			t.Errorf("the caution is %q, %v, want %q", p.Caution, err, want)
		}
	}
}

func TestACalledImpulseCheckIsAskedForWithItsOwnDice(t *testing.T) {
	s := doLines(t, combat.Start(opening(t, `system: dx3
combatants:
- {name: Aoi, side: pc, mind: 2, erosion: 30, powers: [{name: Resolve, timing: constant, grants: {dice: 5, only: impulse}}]}`)), "impulse call").Now()
	if got := s.Nudges()[0].Rolls[0].Command; got != "7DX>=9" {
		t.Errorf("the player is told to roll %s, want 7DX>=9", got)
	}
}
