package live

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

// loneWord finds a lower-case English word that is no part of a name, in Japanese text.
var loneWord = regexp.MustCompile(`(^|[^A-Za-z\d ]|[^A-Za-z] )[a-z]{3,}`)

func noSyntax(t *testing.T, said ...string) {
	t.Helper()
	for _, line := range said {
		if loneWord.MatchString(strings.NewReplacer("flares", "", "peals", "").Replace(line)) {
			t.Errorf("a player is shown %q", line)
		}
	}
}

// tapThrough answers an option's dialogs at random, and returns the command, or "" after a refusal.
func tapThrough(t *testing.T, random *rand.Rand, seat combat.Seat, option seatOption) string {
	t.Helper()
	ask := askRequest{Verb: option.Verb, Line: option.Line}
	for range 20 {
		reply, err := answerAsk(text.Japanese, seat, ask)
		if said := fmt.Sprint(reply.Question, reply.Roll, reply); strings.Contains(said, text.Missing) {
			t.Errorf("%+v: %s", ask, said)
		}
		said := slices.Concat(reply.Notes, reply.Odds, []string{reply.Caution})
		if err != nil {
			said = append(said, text.Japanese.ForPlayers().Error(err))
		}
		if q := reply.Question; q != nil {
			for _, c := range q.Choices {
				said = append(said, q.Title, c.Label, c.Detail, c.Barred)
			}
		}
		noSyntax(t, said...)
		switch q := reply.Question; {
		case err != nil:
			return ""
		case reply.Command != "":
			return reply.Command
		case q == nil && reply.Roll != nil && reply.Roll.Rollable && random.IntN(2) == 0:
			ask.Entries = append(ask.Entries, entry{})
		case q == nil:
			ask.Entries = append(ask.Entries, entry{Roll: "6", Cost: "2"})
		case len(q.Choices) > 0:
			ask.Answers = append(ask.Answers, view.Answer{q.Choices[random.IntN(min(3, len(q.Choices)))].Value})
		default:
			ask.Answers = append(ask.Answers, view.Answer{"2"})
		}
	}
	t.Fatalf("the questions never end: %+v", ask)
	return ""
}

func TestWhateverADialogEndsInIsTheSeatsToGive(t *testing.T) {
	t.Parallel()
	var fights []*combat.Fight
	for _, system := range combat.Systems() {
		demo, err := combat.Demo(system, combat.Options{Seed: 7})
		if err != nil {
			t.Fatal(err)
		}
		fights = append(fights, combat.Start(demo.Opening))
	}
	fights = append(fights, seatsFight(t, view.DX3, view.RollAskPCs), seatsFight(t, view.Horror, view.RollAskPCs, horrorFight...))
	next, _ := combat.Parse("next")
	random := rand.New(rand.NewPCG(1, 2))
	for _, fight := range fights {
		given := 0
		for range 300 {
			all := fight.Now().Board().Combatants
			seat, seated := fight.Now().Seat(all[random.IntN(len(all))].ID)
			if !seated {
				_, _ = fight.Do(next) // the GM's, and refused while a card is asked for a roll
				continue
			}
			state := wordSeat(text.Japanese, seat, standing{}, false)
			noSyntax(t, append(state.Reminders, state.Prompt)...)
			for _, o := range slices.Concat(state.Options, state.Menu) {
				noSyntax(t, o.Label, o.Barred)
			}
			options := slices.Concat(state.Options, state.Options, slices.DeleteFunc(state.Menu, func(o seatOption) bool { return o.Barred != "" }))
			if len(options) == 0 {
				continue
			}
			line := tapThrough(t, random, seat, options[random.IntN(len(options))])
			if line == "" {
				continue
			}
			cmd, err := seat.Command(line)
			if err == nil {
				_, err = fight.Do(cmd)
				given++
			}
			if err != nil && !errors.Is(err, combat.ErrForTheGM) {
				t.Errorf("%s: %s", line, text.English.Error(err))
			}
		}
		if given < 20 {
			t.Errorf("%s: the seats gave only %d commands", fight.Now().Board().Title, given)
		}
	}
}
