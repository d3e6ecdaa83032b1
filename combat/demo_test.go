package combat_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

var demos = map[string]func(combat.Options) (combat.Encounter, error){
	"dx3":      func(o combat.Options) (combat.Encounter, error) { return combat.Demo(view.DX3, o) },
	"horror":   func(o combat.Options) (combat.Encounter, error) { return combat.Demo(view.Horror, o) },
	"scenario": combat.DemoScenario,
}

var demoLanguages = []string{"ja", "zh-TW", "zh-CN"}

func openDemo(t *testing.T, name string, options combat.Options) combat.Snapshot {
	t.Helper()
	e, err := demos[name](options)
	noError(t, err)
	if len(e.Notes) > 0 {
		t.Errorf("%s in %q opens with notes: %v", name, options.Language, e.Notes)
	}
	return e.Opening
}

// outcomes plays what the prompt offers, at random, and returns the log and the last board without their words.
func outcomes(t *testing.T, opening combat.Snapshot) (lines []string) {
	t.Helper()
	f, p := combat.Start(opening), player{Rand: seeded(1), nameless: true}
	for range 300 {
		now := f.Now()
		subject := p.somebody(now).ID
		options := now.Prompt().Options
		if len(options) == 0 || p.oneIn(4) {
			options = []view.Option{p.fromMenu(now, subject, nil)}
		}
		log, _ := tryLine(f, p.choose(now, anyOf(p, options...), subject)) // a refusal logs nothing, in any language
		for _, entry := range log {
			lines = append(lines, fmt.Sprint(entry.Message.Text, entry.By, entry.To, entry.Amount))
		}
	}
	board, err := json.Marshal(f.Now().Board())
	noError(t, err)
	return append(lines, regexp.MustCompile(`"(\\.|[^"])*"`).ReplaceAllString(string(board), ""))
}

func TestADemoPlaysTheSameInEveryLanguage(t *testing.T) {
	t.Parallel()
	for name := range demos {
		want := outcomes(t, openDemo(t, name, combat.Options{Seed: 1}))
		if len(want) < 100 {
			t.Errorf("%s logged only %d lines", name, len(want))
		}
		for _, language := range demoLanguages {
			if got := outcomes(t, openDemo(t, name, combat.Options{Seed: 1, Language: language})); !slices.Equal(got, want) {
				t.Errorf("%s in %s went\n%s\nand in English\n%s", name, language, strings.Join(got, "\n"), strings.Join(want, "\n"))
			}
		}
	}
}

func TestADemoHasNoEnglishInAnotherLanguage(t *testing.T) {
	t.Parallel()
	// The words of the file format are in lower case. Of the demos' own, only specialities and counters are.
	english := regexp.MustCompile(`[A-Z][a-z]+|(info|knowledge):[a-z]+|(counters|spends):\W+[a-z]+`)
	for name := range demos {
		if file := openDemo(t, name, combat.Options{}).Encounter(); !english.Match(file) {
			t.Errorf("%s is not in English by default:\n%s", name, file)
		}
		for _, language := range demoLanguages {
			if left := english.FindAll(openDemo(t, name, combat.Options{Language: language}).Encounter(), -1); left != nil {
				t.Errorf("%s in %s still has %q", name, language, left)
			}
		}
	}
}

func TestAPartyFromADemoInAnotherLanguageIsNotDoubled(t *testing.T) {
	t.Parallel()
	for _, tc := range []struct{ before, now, first string }{{"en", "ja", "Rin"}, {"zh-TW", "en", "凜"}} {
		party := openDemo(t, "dx3", combat.Options{Language: tc.before})
		got := openDemo(t, "dx3", combat.Options{Language: tc.now, Party: party}).Board().Combatants
		if len(got) != len(party.Board().Combatants) || got[0].Name != tc.first {
			t.Errorf("from %s to %s there are %d combatants, and the first is %s", tc.before, tc.now, len(got), got[0].Name)
		}
	}
}
