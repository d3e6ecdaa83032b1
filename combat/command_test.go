package combat_test

import (
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

func TestCommandSaysWhatItIs(t *testing.T) {
	type facts struct {
		verb, speaker    string
		ruling, rewrites bool
	}
	for line, want := range map[string]facts{
		"next":                   {verb: "next"},
		`! "Mook 1": attack Aoi`: {verb: "attack", speaker: "Mook 1", ruling: true},
		"all: dodge":             {verb: "dodge", speaker: "all"},
		"note undo":              {verb: "note"},
		"UNDO":                   {verb: "undo", rewrites: true},
		"redo":                   {verb: "redo", rewrites: true},
		"amend 2 next":           {verb: "amend", rewrites: true},
	} {
		c := commandOf(t, line)
		if got := (facts{c.Verb(), c.Speaker(), c.IsRuling(), c.Rewrites()}); got != want {
			t.Errorf("%s is %+v, want %+v", line, got, want)
		}
	}
}

func TestOnlyANameThatTouchesItsColonIsASpeaker(t *testing.T) {
	for line, speaker := range map[string]string{"Aoi: next": "Aoi", "!Aoi:next": "Aoi", `",": next`: ",", "note : next": ""} {
		if got := commandOf(t, line).Speaker(); got != speaker {
			t.Errorf("%s is said by %q, want %q", line, got, speaker)
		}
	}
	for _, line := range []string{",: next", "=: next", ":: next", "! !: next", ": next", "Aoi:"} {
		if _, err := combat.Parse(line); faultOf(err) != "syntax.no_verb" {
			t.Errorf("%s: got %v, want no verb", line, err)
		}
	}
}

func TestCompletionOffersEachGroupOnce(t *testing.T) {
	s := played(t, `
system: dx3
combatants:
- {name: Aoi, side: pc}
- {name: Crow, count: 2}
- {name: Grey Dog, count: 2}
`)
	want := []string{`"Crow 1"`, `"Crow 2"`, `"Grey Dog 1"`, `"Grey Dog 2"`, `"Grey Dog"`, "Aoi", "Crow", "all", "enemies", "pcs"}
	var got []string
	for _, line := range s.Complete("hurt ") {
		got = append(got, strings.TrimSpace(strings.TrimPrefix(line, "hurt ")))
	}
	if slices.Sort(got); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAsRuling(t *testing.T) {
	for _, line := range []string{"wait", "! wait"} {
		if c := commandOf(t, line).AsRuling(); !c.IsRuling() || c.String() != "! wait" {
			t.Errorf("%s as a ruling is %s", line, c)
		}
	}
}

func TestWithRoll(t *testing.T) {
	for _, tt := range []struct{ line, roll, want string }{
		{"dodge", "17", "dodge = 17"},
		{"dodge =", " 17 ", "dodge = 17"},
		{"dodge", "", "dodge = ?"},
		{"search Shade = 9", "[3, 4]", "search Shade = 9, [3, 4]"},
		{"dodge", "5dx+2", "dodge = 5dx+2"},
		{"dodge", "1, 2", ""},
		{"dodge", "[1", ""},
		{"dodge", "lots", ""},
	} {
		c, err := commandOf(t, tt.line).WithRoll(tt.roll)
		if refused := tt.want == ""; (err != nil) != refused || refused && c.String() != tt.line || !refused && c.String() != tt.want {
			t.Errorf("%s with %q is %s (%v), want %q", tt.line, tt.roll, c, err, tt.want)
		}
	}
	c, err := commandOf(t, `attack "Mook 2"`).WithRoll("23")
	noError(t, err)
	s, _, err := combat.Apply(played(t, ambush, "next"), c)
	noError(t, err)
	if got, want := s.Prompt().Text.String(), "dx3.prompt.reaction(Mook 2, 23)"; got != want {
		t.Errorf("the prompt is %s, want %s", got, want)
	}
}

func TestPreviewSaysWhoDoesWhat(t *testing.T) {
	s := played(t, ambush, "next", `attack "Mook 2" = 9`)
	for _, tt := range []struct {
		line, verb string
		who        view.ID
	}{
		{"next", "dodge", 3},
		{"GUARD", "guard", 3},
		{"all: take", "take", 0},
		{"hurt Aoi 1", "hurt", 0},
		{"ao: wait", "wait", 1},
		{"juggle", "", 0},
	} {
		if p := s.Preview(commandOf(t, tt.line)); p.Verb != tt.verb || p.Who != tt.who {
			t.Errorf("%s is %q by %d, want %q by %d", tt.line, p.Verb, p.Who, tt.verb, tt.who)
		}
	}
}
