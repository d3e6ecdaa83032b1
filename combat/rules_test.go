package combat_test

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"engage/combat"
	"engage/combat/view"
)

// TestRules plays the fights in testdata/rules. Each file is an encounter, then sections named after
// the rules that they check. A section starts afresh on the encounter, and each of its lines is:
//
//	COMMAND                 accepted
//	x RULE COMMAND          refused by that rule; with - for RULE, as nonsense that cannot be overruled
//	? FACT = VALUE          see fact
//	? COMMAND rolls POOL    what a preview says that it would roll
func TestRules(t *testing.T) {
	t.Parallel()
	for _, path := range ruleFiles(t, "*") {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, section := range archive.Files {
			t.Run(filepath.Base(filepath.Dir(path))+"/"+section.Name, func(t *testing.T) {
				s := opening(t, string(archive.Comment))
				for line := range strings.Lines(string(section.Data)) {
					line = strings.TrimSpace(line)
					if line != "" && line[0] != '#' {
						s = playLine(t, s, line)
					}
				}
			})
		}
	}
}

// TestEveryRuleHasATest looks for each rule's number in the names of the sections.
func TestEveryRuleHasATest(t *testing.T) {
	// Double Cross's 8.10 is about reading files, and is tested in powers_test.go. Infinite Horror's 7.8 is
	// about the players' view, and is tested in horror/fight/sight_test.go.
	lastRuleOfChapter := map[string][]int{"dx3": {7, 10, 7, 8, 14, 8, 5, 9}, "horror": {4, 6, 7, 6, 5, 10, 7, 10}}
	for game, chapters := range lastRuleOfChapter {
		var named []string
		for _, path := range ruleFiles(t, game) {
			archive, err := txtar.ParseFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, section := range archive.Files {
				named = append(named, strings.Fields(section.Name)...)
			}
		}
		for chapter, last := range chapters {
			for n := 1; n <= last; n++ {
				if rule := fmt.Sprintf("%d.%d", chapter+1, n); !slices.Contains(named, rule) {
					t.Errorf("no test names rule %s of %s", rule, game)
				}
			}
		}
	}
}

func ruleFiles(t *testing.T, game string) []string {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join("testdata", "rules", game, "*.txtar"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no rule files for %s: %v", game, err)
	}
	return paths
}

func opening(tb testing.TB, file string) combat.Snapshot {
	tb.Helper()
	e, err := combat.Read([]byte(file), combat.Options{Seed: 1})
	if err != nil {
		tb.Fatal(err)
	}
	return e.Opening
}

func apply(s combat.Snapshot, line string) (combat.Snapshot, error) {
	cmd, err := combat.Parse(line)
	if err != nil {
		return s, err
	}
	next, _, err := combat.Apply(s, cmd)
	return next, err
}

func playLine(t *testing.T, s combat.Snapshot, line string) combat.Snapshot {
	t.Helper()
	switch kind, rest, _ := strings.Cut(line, " "); kind {
	case "?":
		if got, want := answer(t, s, rest); got != want {
			t.Fatalf("%s: got %q", line, got)
		}
	case "x":
		rule, command, _ := strings.Cut(rest, " ")
		_, err := apply(s, command)
		if refusal, ok := errors.AsType[*view.Refusal](err); !ok || refusal.Rule != strings.TrimPrefix(rule, "-") {
			t.Fatalf("%s: got %v", line, err)
		}
	default:
		next, err := apply(s, line)
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		return next
	}
	return s
}

func answer(t *testing.T, s combat.Snapshot, question string) (got, want string) {
	t.Helper()
	command, want, ok := strings.Cut(question, " rolls ")
	if !ok {
		path, want, _ := strings.Cut(question, " =")
		return fact(t, s, path), strings.TrimSpace(want)
	}
	cmd, err := combat.Parse(command)
	if err != nil {
		t.Fatal(err)
	}
	preview := s.Preview(cmd)
	if preview.Refusal != nil {
		t.Fatalf("%s: %v", command, preview.Refusal)
	}
	var pools []string
	for _, roll := range preview.Rolls {
		pools = append(pools, roll.Pool)
	}
	return strings.Join(pools, ", "), want
}

// fact reads round, phase, actor, awaiting, order, scene or learned; NAME.FIELD; or OBSERVER.locates.TARGET.
func fact(t *testing.T, s combat.Snapshot, path string) string {
	t.Helper()
	b := s.Board()
	find := func(name string) view.Combatant {
		i := slices.IndexFunc(b.Combatants, func(c view.Combatant) bool { return c.Name == name })
		if i < 0 {
			t.Fatalf("%s: there is no %s", path, name)
		}
		return b.Combatants[i]
	}
	var order []string
	for _, i := range b.Order {
		order = append(order, b.Combatants[i].Name)
	}
	var learned []string
	for _, lead := range b.Leads {
		for _, tier := range lead.Tiers {
			if tier.Reached {
				learned = append(learned, fmt.Sprint(lead.Title, ":", tier.Difficulty))
			}
		}
	}
	facts := map[string]string{
		"round": fmt.Sprint(b.Round), "phase": string(b.Phase), "actor": b.Actor, "awaiting": string(b.Awaiting),
		"order": strings.Join(order, ", "), "scene": b.Scene, "learned": strings.Join(learned, ", "),
		"gm_share": fmt.Sprint(s.Afterplay().GMShare),
	}
	if path == "enter" || path == "prompted" {
		return promptFacts(s)[path]
	}
	keys := strings.Split(path, ".")
	switch len(keys) {
	case 2:
		facts = factsOf(find(keys[0]))
		for _, player := range s.Afterplay().Players {
			if player.Name == keys[0] {
				facts["total_experience"] = fmt.Sprint(player.Total)
			}
		}
	case 3:
		sighting, _ := s.Sighting(find(keys[0]).ID, find(keys[2]).ID)
		return string(sighting.Location)
	}
	value, ok := facts[keys[len(keys)-1]]
	if !ok {
		t.Fatalf("%s is not a fact", path)
	}
	return value
}

// promptFacts says whom the prompt concerns, and what Enter would do: a command, or a verb's questions as "VERB?".
func promptFacts(s combat.Snapshot) map[string]string {
	facts, prompt := map[string]string{}, s.Prompt()
	if len(prompt.Options) > 0 {
		facts["enter"] = cmp.Or(prompt.Options[0].Line, prompt.Options[0].Verb+"?")
	}
	for _, c := range s.Board().Combatants {
		if c.ID == prompt.Who {
			facts["prompted"] = c.Name
		}
	}
	return facts
}

func factsOf(c view.Combatant) map[string]string {
	var codes []string
	for _, status := range c.Statuses {
		if status.Code != "" {
			codes = append(codes, status.Code)
		}
	}
	facts := map[string]string{
		"state": string(c.State), "turn": string(c.Turn), "hp": fmt.Sprint(c.HP.Now), "max_hp": fmt.Sprint(c.HP.Max),
		"initiative": fmt.Sprint(c.Initiative), "at": fmt.Sprintf("%d,%d", c.At.X, c.At.Y), "engagement": c.Engagement,
		"statuses": strings.Join(codes, " "), "mods": fmt.Sprint(len(c.Statuses) - len(codes)),
	}
	if e := c.Erosion; e != nil {
		facts["erosion"], facts["lois"], facts["titus"] = fmt.Sprint(e.Rate), fmt.Sprint(e.Lois), fmt.Sprint(e.Titus)
		facts["lost"], facts["experience"] = fmt.Sprint(e.Lost), ""
		if e.Experience != nil {
			facts["experience"] = fmt.Sprint(*e.Experience)
		}
	}
	var counters []string
	for _, counter := range c.Counters {
		counters = append(counters, fmt.Sprintf("%s %d/%d", counter.Name, counter.Now, counter.Max))
	}
	facts["counters"] = strings.Join(counters, ", ")
	if w := c.Wounds; w != nil {
		facts["wounds"] = fmt.Sprintf("%d %d %d", w.Bashing, w.Lethal, w.Aggravated)
	}
	return facts
}
