package combat_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

// TestMain collects garbage less often. The random fights allocate much and keep little, so the default
// would run the collector almost constantly.
func TestMain(m *testing.M) {
	debug.SetGCPercent(800)
	m.Run()
}

// checkTimes has rapid try each property of this test so many times, from a fixed seed, and twice as many
// under CI. For a longer search, give -rapid.checks and -rapid.seed. The flags are global, so only the test's
// subtests may be parallel.
func checkTimes(t *testing.T, checks int) {
	t.Helper()
	if os.Getenv("CI") != "" {
		checks *= 2
	}
	given := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { given[f.Name] = true })
	for name, value := range map[string]string{"rapid.checks": strconv.Itoa(checks), "rapid.seed": "1", "rapid.nofailfile": "true"} {
		if !given[name] {
			noError(t, flag.Lookup(name).Value.Set(value))
		}
	}
}

func kitchenSink(tb testing.TB, system view.System) combat.Snapshot {
	tb.Helper()
	return opening(tb, contentOf(tb, filepath.Join("testdata", "encounters", string(system)+".yaml")))
}

// A player makes up commands from every verb, by answering the questions of its guide.
type player struct {
	*rand.Rand
	nameless bool // its junk holds no name, which would mean someone in only one language
}

func anyOf[T any](p player, values ...T) T { return values[p.IntN(len(values))] }

func (p player) oneIn(n int) bool { return p.IntN(n) == 0 }

var junk = slices.Concat(nonsense, []string{"Aoi", "Mara"})

var nonsense = []string{"", " ", "0", "-1", "1000000", "99999999999999999999", `"`, "[", "{a: [}", "all", "a, b", "= 3", "+", "?", "ｘ", "\x1b[2J"}

// somebody returns a combatant, or now and then nobody.
func (p player) somebody(s combat.Snapshot) view.Combatant {
	if all := s.Board().Combatants; len(all) > 0 && !p.oneIn(30) {
		return anyOf(p, all...)
	}
	return view.Combatant{}
}

// line returns a command that is more often legal than not.
func (p player) line(s combat.Snapshot, used map[string]bool) string {
	subject := p.somebody(s).ID
	var line string
	switch options, n := s.Prompt().Options, p.IntN(10); {
	case !used["investigate"] && len(s.Board().Leads) == 0 && p.oneIn(30): // A guide seldom gets a whole lead from random answers.
		line = "lead {title: Shop, skills: [" + map[view.System]string{view.DX3: "will", view.Horror: "medicine"}[s.System()] + "], tiers: {2: Late., 9: Gone.}}"
	case n < 2 && len(options) > 0:
		line = p.choose(s, options[0], subject)
	case n < 4 && len(options) > 0:
		line = p.choose(s, anyOf(p, options...), subject)
	case n < 9:
		line = p.choose(s, p.fromMenu(s, subject, used), subject)
	default:
		line = p.edit(s)
	}
	if p.oneIn(8) {
		line = "! " + line
	}
	if p.oneIn(3) {
		return line
	}
	return withTotals(s, line, func(view.Roll) int { return anyOf(p, 0, 1, 2, 4, 6, 9, 15, 31) })
}

// fromMenu favours the verbs that are possible, and among them those not used yet.
func (p player) fromMenu(s combat.Snapshot, subject view.ID, used map[string]bool) view.Option {
	menu := s.Menu(subject)
	for {
		o := anyOf(p, menu...)
		rarity := 1
		switch {
		case o.Verb == "end":
			rarity = 60
		case o.Refusal != nil:
			rarity = 40
		case used[o.Verb] && o.Verb != "attack":
			rarity = 8
		}
		if p.oneIn(rarity) {
			return o
		}
	}
}

func (p player) choose(s combat.Snapshot, o view.Option, subject view.ID) string {
	if o.Line != "" {
		return o.Line
	}
	var answers []view.Answer
	for object := p.somebody(s).ID; ; {
		g, err := s.Guide(o.Verb, subject, object, answers...)
		if err != nil {
			return o.Verb
		}
		if g.Question == nil {
			return g.Line
		}
		answers = append(answers, p.answer(g.Question))
	}
}

func (p player) answer(q *view.Question) view.Answer {
	switch {
	case p.oneIn(25):
		words := junk
		if p.nameless {
			words = nonsense
		}
		return view.Answer{anyOf(p, words...), anyOf(p, words...)}[:p.IntN(3)]
	case q.Optional && p.oneIn(2):
		return nil
	case q.Kind == view.AskNumber:
		return view.Answer{strconv.Itoa(anyOf(p, 1, 2, 3, 8, 30, -2))}
	case q.Kind == view.AskText:
		return view.Answer{anyOf(p, "3", "0", "12", "Zed", "dazd", "Agent 1", "Guard 3")}
	case q.Kind == view.AskPlace && (len(q.Choices) == 0 || p.oneIn(2)):
		return view.Answer{fmt.Sprintf("%d,%d", q.From.X+p.IntN(17)-8, q.From.Y+p.IntN(9)-4)}
	case q.Kind == view.PickMany && p.oneIn(3):
		return view.Answer{q.Choices[0].Value, anyOf(p, q.Choices...).Value}
	case p.oneIn(2):
		return view.Answer{q.Choices[0].Value}
	}
	return view.Answer{anyOf(p, q.Choices...).Value}
}

// edit returns one of the lines that no guide leads to, with @ for a name.
func (p player) edit(s combat.Snapshot) string {
	line := anyOf(p,
		"hurt @ 99", "hurt @, @ 7", "hurt @ 7 aggravated", "heal @ 3", "place @ @", "remove @", "set @ state "+anyOf(p, "up", "down", "dead", "reserve", "left"),
		"set @ turn "+anyOf(p, "ready", "waiting", "acted"), "set @ side "+anyOf(p, "pc", "enemy"), "set @ powers []", "set @ vehicles []", "set @ max_hp 2",
		"reload @ {armor: 2}", "reload @ {skills: {dodge: 1}, weapons: [{name: Pipe}]}", "add Agent count=2", "status @ +hatred:@", "status @ +berserk",
		"@: attack @", "! @: finish @", "@: board @", "! Aoi: mount", "! Ren: mount", "! Aoi: dismount", "! Ren: dismount",
		"@: pass", "@: wait", "@: dodge", "@: cover @ free", "@: move @", "@: contest @", "@: next", "! @: grapple @ = 9, 9, 0", "! @: escape",
		"all: next", "all: resurrect", "all: titus revive", "all: reduce 2",
	)
	for strings.Contains(line, "@") {
		line = strings.Replace(line, "@", combat.Quote(p.somebody(s).Name), 1)
	}
	return line
}

// withTotals announces a total for each roll that a line makes. One total can bring on a further roll.
func withTotals(s combat.Snapshot, line string, total func(view.Roll) int) string {
	var totals []string
	for whole := line; ; whole = line + " = " + strings.Join(totals, ", ") {
		cmd, err := combat.Parse(whole)
		if err != nil {
			return line
		}
		rolls := s.Preview(cmd).Rolls
		if len(rolls) <= len(totals) || len(totals) > 600 {
			return whole
		}
		totals = append(totals, strconv.Itoa(total(rolls[len(totals)])))
	}
}
