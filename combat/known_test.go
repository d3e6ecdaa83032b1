package combat_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"engage/combat"
	"engage/combat/view"
)

// An inquiry is the answers to a sample of what the players can ask.
type inquiry struct {
	Prompt      view.Prompt
	Board       view.Board
	Menu        []view.Option
	Guides      []view.Guidance
	Previews    []view.Preview
	Completions [][]string
	Refusals    []string
}

// inquire asks the players' questions of a fight. The seed picks which.
func inquire(t *rapid.T, s combat.Snapshot, seed uint64) inquiry {
	known, p := s.Known(), player{Rand: seeded(seed)}
	subject := p.somebody(known).ID
	in := inquiry{Prompt: known.Prompt(), Board: known.Board(), Menu: known.Menu(subject)}
	lines := []string{"attack Shade", "attack Lurker0", "attack Mook 3", "move toward Shade", "search Shade", "Lurker1: next", "attack Ogre", "Ren: move 12,4", "Aoi: sneak"}
	for _, o := range append(in.Prompt.Options, anyOf(p, in.Menu...), anyOf(p, in.Menu...)) {
		var answers []view.Answer
		for {
			g, err := known.Guide(o.Verb, subject, 0, answers...)
			in.Guides, in.Refusals = append(in.Guides, g), append(in.Refusals, fmt.Sprint(err))
			if g.Question == nil {
				lines = append(lines, g.Line)
				break
			}
			answers = append(answers, p.answer(g.Question))
		}
	}
	for _, line := range lines {
		if cmd, err := combat.Parse(line); err == nil {
			_, err = s.FromPlayers(cmd)
			in.Previews, in.Refusals = append(in.Previews, known.Preview(cmd)), append(in.Refusals, fmt.Sprint(err))
		}
	}
	for _, line := range []string{"attack ", "Ogre: use ", "Ogre: cast ", "L"} {
		in.Completions = append(in.Completions, known.Complete(line))
	}
	if known.Seed() != 0 {
		t.Fatal("the players know the seed")
	}
	return in
}

// TestKnownFollowsAnyFight plays every verb. The known fight must answer at each step, and show the
// players' view.
func TestKnownFollowsAnyFight(t *testing.T) {
	checkTimes(t, 2)
	for _, system := range combat.Systems() {
		start := kitchenSink(t, system)
		t.Run(string(system), func(t *testing.T) {
			t.Parallel()
			rapid.Check(t, func(t *rapid.T) {
				fight, p := combat.Start(start), player{Rand: seeded(rapid.Uint64().Draw(t, "seed"))}
				for range 80 {
					line := p.line(fight.Now(), nil)
					_, err := tryLine(fight, line)
					t.Log(line, err)
					known, players := inquire(t, fight.Now(), p.Uint64()).Board, fight.Now().Players()
					if known.Actor != players.Actor || known.Phase != players.Phase || len(known.Combatants) != len(players.Figures) {
						t.Fatalf("known as %v, but seen as %v", known.Heading, players.Heading)
					}
					for i, want := range players.Figures {
						got := known.Combatants[i]
						if got.Name != want.Name || got.Health != want.Health || got.Initiative != want.Initiative || got.Side == view.Enemy && got.HP != nil {
							t.Fatal(cmp.Diff(want, got.Figure))
						}
					}
				}
			})
		})
	}
}

// ambush has a hidden Mook 1, so the players know Mook 2 as Mook 1.
const ambush = `
system: dx3
combatants:
- {name: Aoi, side: pc, body: 3, initiative: 9, weapons: [{name: Gun, attack: 2, range: 90}]}
- {name: Mook, count: 1, secret: true, at: 30, body: 1, initiative: 1}
- {name: Mook, count: 1, at: 10, body: 1, initiative: 1, max_hp: 777, armor: 555}
- {name: Lurker, secret: true, at: 40, initiative: 1}
- {name: Shade, at: 444, initiative: 1, statuses: [stealth]}
`

func played(t *testing.T, file string, lines ...string) combat.Snapshot {
	t.Helper()
	e, err := combat.Read([]byte(file), combat.Options{Seed: 1})
	noError(t, err)
	fight := combat.Start(e.Opening)
	for _, line := range lines {
		_, err := tryLine(fight, line)
		noError(t, err)
	}
	return fight.Now()
}

func commandOf(t *testing.T, line string) combat.Command {
	t.Helper()
	cmd, err := combat.Parse(line)
	noError(t, err)
	return cmd
}

func TestFromPlayers(t *testing.T) {
	s := played(t, ambush, "next")
	translate := func(s combat.Snapshot, line string) string {
		cmd, err := s.FromPlayers(commandOf(t, line))
		if err != nil {
			return err.Error()
		}
		return cmd.String()
	}
	for line, want := range map[string]string{
		`attack "Mook 1" with gu = 17`: `Aoi: attack "Mook 2" with Gun = 17`,
		`ao: move toward moo`:          `Aoi: move toward "Mook 2"`,
		`! "Mook 1": attack Aoi = ?`:   `! "Mook 2": attack Aoi = ?`,
		`move toward Shade`:            `name.unlocated(Shade)`,
		`hurt Aoi 3`:                   `command.gm_only(hurt)`,
	} {
		if got := translate(s, line); got != want {
			t.Errorf("%s became %s, want %s", line, got, want)
		}
	}
	without := played(t, ambush, "next", "remove Lurker", `remove "Mook 1"`)
	for _, line := range []string{"attack Lurker", "attack Lurk", "attack Lurkre", `attack "Mook 2"`, "Lurker: wait"} {
		if got, want := translate(s, line), translate(without, line); got != want || !strings.HasPrefix(got, "name.unknown") {
			t.Errorf("%s gives %s, but %s if nobody is hidden", line, got, want)
		}
	}
}

func TestKnownQuotesNoEnemyNumber(t *testing.T) {
	secret := regexp.MustCompile(`777|555|444|\d{6}`) // six digits are a distance to a made-up place
	s := played(t, ambush, "next")
	if len(s.Preview(commandOf(t, `attack "Mook 2"`)).Odds) == 0 {
		t.Error("the GM has no odds")
	}
	if p := s.Known().Preview(commandOf(t, `attack "Mook 1"`)); p.Refusal != nil || len(p.Odds) > 0 || len(p.Rolls) != 1 {
		t.Errorf("the players' preview is %+v, want their roll and no odds", p)
	}
	s = played(t, "system: dx3\ncombatants:\n- {name: Aoi, side: pc, initiative: 9, powers: [{name: Nova, timing: major, attack: 5, target: scene, range: 90, no_dodge: true}]}\n- {name: Ogre, body: 2}", "next")
	if nova := commandOf(t, "attack with Nova"); len(s.Preview(nova).Odds) == 0 || len(s.Known().Preview(nova).Odds) > 0 {
		t.Errorf("an attack that names nobody has the odds %v for the GM, and %v for the players", s.Preview(nova).Odds, s.Known().Preview(nova).Odds)
	}
	s = played(t, ambush, "next", `attack "Mook 2" = 30`, "take", "damage = 600")
	if gm, players := s.Prompt().Reminders, s.Known().Prompt().Reminders; !secret.MatchString(fmt.Sprint(gm)) || len(players) > 0 {
		t.Errorf("the GM is reminded of %v, and the players of %v", gm, players)
	}

	const dark = "system: horror\ncombatants:\n- {name: Aoi, side: pc, skills: {brawl: 1}}\n- {name: Shade, at: 444, health: 777, skills: {stealth: 3}, sneaking: true}"
	for _, s := range []combat.Snapshot{played(t, ambush, "next"), played(t, dark), played(t, dark, "fight Aoi = 9, 1")} {
		known := s.Known()
		for _, verb := range []string{"attack", "search", "listen", "move", "sneak", "dash"} {
			p := known.Preview(commandOf(t, "Aoi: "+verb+" Shade"))
			said := fmt.Sprint(p.Refusal, p.Odds, p.Rolls, p.Path)
			if g, _ := known.Guide(verb, 1, 0); g.Question != nil {
				for _, choice := range g.Question.Choices {
					said += fmt.Sprint(choice.Value, choice.Label, choice.Detail, choice.Refusal)
				}
			}
			if secret.MatchString(said) {
				t.Errorf("%s %s tells the players %s", s.System(), verb, said)
			}
		}
	}
}
