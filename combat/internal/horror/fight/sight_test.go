package fight_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat/internal/core"
	"engage/combat/internal/doc"
	"engage/combat/view"
)

const (
	wren, sentry view.ID = 1, 2

	yard = `
terrain:
  - {wall: [[0, -40], [0, 0]], name: Fence}
  - {door: [[0, 0], [0, 2]], name: Gate, open: true}
  - {wall: [[0, 2], [0, 40]]}
  - {cover: [-20, 1], radius: 2, name: Reeds}
combatants:
  - {name: Wren, side: pc, at: [-10, 30], skills: {stealth: 2}, sneaking: true}
  - {name: Sentry, at: [10, 1], facing: [0, 1], height: 2, skills: {investigation: 1}}
  - {name: Shade, at: [-20, 1], skills: {stealth: 1}, sneaking: true, statuses: [deaf]}
`
	field = `
combatants:
  - {name: Wren, side: pc, skills: {stealth: 2}}
  - {name: Sentry, at: 15, skills: {investigation: 1}}
  - {name: Page, at: 60}
`
)

func TestWhoDecidesPlainViewAtTheOpening(t *testing.T) {
	const cast = "combatants: [{name: Wren, side: pc, sneaking: true}, {name: Sentry}]\n"
	const wall = "terrain: [{wall: [[50, 0], [50, 9]]}]\n"
	for file, want := range map[string]view.Location{
		cast:                                   view.Unlocated,
		cast + wall:                            view.Precise,
		cast + "terrain: []":                   view.Precise,
		cast + "options: {sight: lines}":       view.Precise,
		cast + wall + "options: {sight: told}": view.Unlocated,
	} {
		s := open(t, file, 1)
		written := open(t, string(doc.Format(core.Encounter(s))), 1)
		for _, s := range []*core.State{s, written} {
			if got := sighting(s, sentry, wren).Location; got != want {
				t.Errorf("%s: %s", file, got)
			}
		}
	}
}

func TestTheReasonNamesWhatIsInTheWay(t *testing.T) {
	for script, want := range map[string]string{
		"place Wren -10,-30":                         "horror.why_cut(Fence)",
		"door Gate shut; place Wren -10,1":           "Gate",
		"place Wren 20,1":                            "horror.why_behind(Wren, Sentry)",
		"place Wren -20,1":                           "horror.why_covered(Wren, Reeds)",
		"obscure Wren from Sentry; place Wren -10,1": "horror.why_obscured",
		"place Wren -10,1; place Wren -10,30":        "horror.hope_line",
	} {
		s, _ := play(t, open(t, yard, 1), strings.Split(script, "; ")...)
		if got := sighting(s, sentry, wren).Reason.String(); !strings.Contains(got, want) {
			t.Errorf("%s: %s", script, got)
		}
	}
}

func TestAPreviewShowsWhereAMoveGivesItselfAway(t *testing.T) {
	s := open(t, yard, 1)
	s, _ = play(t, s, "status Shade +blind", "place Wren -8,30")
	move := parse(t, "Wren: move -8,-30")
	want := []view.Exposure{{At: view.Point{X: -8, Y: 9}, By: "Sentry"}, {At: view.Point{X: -8, Y: 3}, By: "Sentry", Seen: true}}
	if diff := cmp.Diff(want, core.Preview(s, move).Exposures); diff != "" {
		t.Error(diff)
	}
	if got := core.Preview(core.Known(s), move).Exposures; len(got) > 0 {
		t.Errorf("the players learn of observers whom they have not located: %v", got)
	}
}

func TestSightOf(t *testing.T) {
	s := open(t, yard, 1)
	sees := s.Game.Sight.Reach(s, sentry)
	for at, want := range map[view.Point]bool{{X: -30, Y: 1}: true, {X: -10, Y: 10}: false, {X: 5, Y: 5}: true, {X: 20, Y: 1}: false} {
		if sees(at) != want {
			t.Errorf("%v: %t", at, !want)
		}
	}
	if told, _ := play(t, s, "option sight told"); s.Game.Sight.Reach(told, sentry) != nil {
		t.Error("the map decides under told")
	}
}

// Rule 7.8.
func TestPlayersSeeAStanceOnlyWhenTheyLocateItPrecisely(t *testing.T) {
	for location, want := range map[string]bool{"precise": true, "vague": false, "unlocated": false} {
		s, _ := play(t, open(t, yard, 1), "reveal Sentry", "locate Wren Sentry "+location)
		for _, f := range []view.Figure{core.Players(s).Figures[1], core.Board(core.Known(s)).Combatants[1].Figure} {
			if (f.Facing != nil) != want || (f.Height == 2) != want {
				t.Errorf("%s: facing %v at height %d", location, f.Facing, f.Height)
			}
		}
	}
}

// Rule 7.8.
func TestPlayersKeepWhatTheySawBeforeADoorShut(t *testing.T) {
	s, _ := play(t, open(t, yard, 1), "place Wren -10,1", "hurt Sentry 1", "door Gate shut")
	seen := core.Players(s)
	s, log := play(t, s, "hurt Sentry 4", "status Sentry +deaf", "face Sentry off", "set Sentry height 0", "Sentry: move 12,1")
	if diff := cmp.Diff(seen, core.Players(s)); diff != "" || slices.ContainsFunc(log, func(e view.Entry) bool { return e.ShownTo(true) }) {
		t.Error(diff, said(log))
	}
	if s, _ = play(t, s, "door Gate open"); core.Players(s).Figures[1].Health != view.Critical {
		t.Error("the open door shows nothing new")
	}
}

func TestPlayersReadOnlyWhatAPCCatchesSightOf(t *testing.T) {
	_, log := play(t, open(t, yard, 1), "place Shade -15,1")
	want := []string{"horror.log_sighted(Wren, Shade)"}
	got := slices.DeleteFunc(said(slices.DeleteFunc(log, func(e view.Entry) bool { return !e.ShownTo(true) })), func(line string) bool {
		return !strings.HasPrefix(line, "horror.log_sighted")
	})
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func lead(t *testing.T, s *core.State, verb string, subject view.ID, answers ...view.Answer) view.Guidance {
	t.Helper()
	guidance, refusal := core.RunGuide(s, verb, subject, 0, answers)
	if refusal != nil {
		t.Fatal(refusal)
	}
	return guidance
}

// Rule 7.5.
func TestSneakingInAFightAsksWhoSees(t *testing.T) {
	exploring := open(t, field, 1)
	fighting, _ := play(t, exploring, "fight = 10, 1, 1")
	exposed, _ := play(t, fighting, "expose Wren to Page")
	mapped, _ := play(t, fighting, "option sight lines")
	all := view.Answer{"all"}
	for want, got := range map[string]view.Guidance{
		"Wren: sneak":             lead(t, fighting, "sneak", wren, all, nil),
		"Wren: sneak seen Sentry": lead(t, fighting, "sneak", wren, all, view.Answer{"Sentry"}),
		"Wren: sneak seen none":   lead(t, exposed, "sneak", wren, all, nil),
	} {
		if got.Line != want {
			t.Errorf("got %q, want %q", got.Line, want)
		}
	}
	if lead(t, exploring, "sneak", wren, all).Question != nil || lead(t, mapped, "sneak", wren, all).Question != nil {
		t.Error("the question is asked outside a fight, or when the map decides")
	}
}

// Rule 7.5.
func TestANoticedSneakerIsOfferedForExposing(t *testing.T) {
	offered := func(s *core.State) bool {
		return slices.ContainsFunc(core.Prompt(s).Options, func(o view.Option) bool { return o.Verb == "expose" })
	}
	unnoticed, _ := play(t, open(t, field, 1), "Wren: sneak")
	noticed, _ := play(t, unnoticed, "Sentry: contest Wren = 3, 0")
	first := lead(t, noticed, "expose", sentry).Question.Choices[0].Value
	exposed, _ := play(t, noticed, lead(t, noticed, "expose", sentry, view.Answer{first}).Line)
	if offered(unnoticed) || !offered(noticed) || offered(core.Known(noticed)) || offered(exposed) || sighting(exposed, sentry, wren).Location != view.Precise {
		t.Errorf("the offer does not follow the contest, or %q does not expose", first)
	}
}

// maze has 200 segments of wall, in rows with gaps, and 30 combatants between them.
func maze() string {
	var file strings.Builder
	file.WriteString("terrain:\n")
	for i := range 200 {
		x, y := 6*(i/10), 12*(i%10)+6*(i/10%2)
		fmt.Fprintf(&file, "  - {wall: [[%d, %d], [%d, %d]]}\n", x, y, x, y+9)
	}
	file.WriteString("combatants:\n")
	for i := range 15 {
		fmt.Fprintf(&file, "  - {name: S%d, side: pc, at: [%d, %d], skills: {stealth: 3}, sneaking: true}\n", i, 3+6*(i%3), 8*i)
		fmt.Fprintf(&file, "  - {name: G%d, at: [%d, %d], facing: [0, 60], skills: {stealth: 3}, sneaking: true}\n", i, 27+6*i, 8*i)
	}
	return file.String()
}

// BenchmarkMaze is what a key costs while a move is being chosen, and then the move itself.
func BenchmarkMaze(b *testing.B) {
	s := open(b, maze(), 1)
	near, far := parse(b, "S0: move 15,14"), parse(b, "S0: move 111,110")
	for _, bench := range []struct {
		name string
		run  func()
	}{
		{"preview near", func() { core.Preview(s, near) }},
		{"preview across", func() { core.Preview(s, far) }},
		{"board", func() { core.Board(s) }},
		{"players", func() { core.Players(s) }},
		{"move", func() { play(b, s, "S0: move 111,110") }},
	} {
		b.Run(bench.name, func(b *testing.B) {
			for b.Loop() {
				bench.run()
			}
		})
	}
}
