package live

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

// A plot is an encounter whose blanks are secrets: the Ogre's numbers, and those who are hidden.
type plot struct {
	encounter, opener string
	secrets           [2]*strings.Replacer
	lines             []string // with # for a number; they are tried from every link, and by the GM
}

var plots = map[string]plot{
	"dx3": {
		encounter: `
system: dx3
combatants:
  FIRST
  - {name: Aoi, side: pc, body: 3, initiative: 8, lois: 3, weapons: [{name: Gun, skill: ranged, attack: 2, range: 90}]}
  - {name: Ren, side: pc, at: -5, max_hp: 90, initiative: 4}
  - {name: Ogre, at: 12, initiative: 6, OGRE, weapons: [{name: Rock, skill: ranged, attack: 1, range: 90}]}`,
		opener: "next",
		secrets: [2]*strings.Replacer{
			strings.NewReplacer("FIRST", "", "OGRE", "body: 2, max_hp: 2000, hp: 1300"),
			strings.NewReplacer("FIRST", "- {name: Lurker, reserve: true, at: 300, body: 1, initiative: 7}",
				"OGRE", "body: 5, max_hp: 2090, hp: 1250, note: afraid, powers: [{name: Ray, timing: major, attack: 9}]"),
		},
		lines: []string{"attack Ogre = 1#", "attack Aoi = 1#", "dodge = #", "guard", "damage = #", "apply", "move -#", "pass", "pass", "wait"},
	},
	"horror": {
		encounter: `
system: horror
terrain: [{wall: [[-900, 200], [900, 200]]}, {cover: [-5, 0], radius: 2}]
combatants:
  FIRST
  - {name: Aoi, side: pc, health: 90, skills: {firearms: 3}, weapons: [{name: Gun, skill: firearms, damage: 2, range: 90}]}
  - {name: Ren, side: pc, at: -5, card: true, health: 8, initiative: 5}
  - {name: Ogre, at: 12, OGRE, weapons: [{name: Rock, skill: firearms, damage: 1, range: 90}]}`,
		opener: "fight = UNSEEN9, 7, 3",
		secrets: [2]*strings.Replacer{
			strings.NewReplacer("FIRST", "", "UNSEEN", "", "OGRE", "strength: 2, health: 2000, hp: 1300"),
			strings.NewReplacer("FIRST", "- {name: Lurker, reserve: true, at: [0, 300]}", "UNSEEN", "5, ",
				"OGRE", "strength: 5, health: 2090, hp: 1250, note: afraid, powers: [{name: Hex, dice: 6}]"),
		},
		lines: []string{"attack Ogre = #", "attack Aoi = #", "apply", "move -#,#", "defend", "pass", "pass"},
	},
}

var (
	twinLinks = []string{"", "Aoi", "Ren"}
	probes    = []string{"attack Lurker", "Lurker: pass", "move toward Lurker", "attack Lurk", "hurt Lurker 1", "use Ray", "Ogre: use Ray", "undo"}
	schemes   = []string{"note they suspect nothing", "hurt Lurker 0", "place Lurker 310,300", "status Ogre +cursed", "mod Ogre armor 0"}
)

// TestTwinFightsAreSentTheSameBytes plays alike in two fights that differ only in secrets, and in the
// secret steps that one of them takes. Every link must be sent the same in both.
func TestTwinFightsAreSentTheSameBytes(t *testing.T) {
	for name, plot := range plots {
		for seed := range uint64(2) {
			t.Run(fmt.Sprint(name, "/", seed), func(t *testing.T) {
				t.Parallel()
				plain, secretive := plot.play(t, 0, seed), plot.play(t, 1, seed)
				for i := range plain {
					if diff := cmp.Diff(plain[i], secretive[i]); diff != "" {
						t.Fatalf("answer %d tells them apart:\n%s", i, diff)
					}
				}
			})
		}
	}
}

// A secret turn has no twin, since the table waits while it is played. But nothing of it is sent.
func TestASecretTurnSendsNothing(t *testing.T) {
	r := newRig(t, fightOf(t, quay+"  - {name: Lurker, secret: true, at: 300, body: 1, initiative: 7}"))
	r.gm("next", "pass")
	look := func() (sent []answer) {
		for _, name := range twinLinks {
			sent = append(sent, r.send(r.url(name)+"/state", ""), r.send(r.url(name)+"/log", ""))
		}
		return sent
	}
	before := look()
	r.gm("Lurker: move 295", "undo", "Lurker: move 296", "hurt Lurker 1")
	if diff := cmp.Diff(before, look()); diff != "" {
		t.Error(diff)
	}
}

// play returns all that the links were sent.
func (p plot) play(t *testing.T, twin int, seed uint64) (sent []answer) {
	t.Helper()
	r, table := newRig(t, fightOf(t, p.secrets[twin].Replace(p.encounter))), rand.New(rand.NewPCG(seed, 1))
	streams := make([]chan string, len(twinLinks))
	for i, name := range twinLinks {
		events := r.listen(name)
		streams[i] = make(chan string, 1)
		go func() {
			all, _ := io.ReadAll(events) // if it is cut short, it differs
			streams[i] <- string(all)
		}()
		sent = append(sent, r.send(r.url(name), ""))
	}
	pick := func(lines []string) string {
		return strings.ReplaceAll(lines[table.IntN(len(lines))], "#", fmt.Sprint(1+table.IntN(9)))
	}
	r.gm(p.secrets[twin].Replace(p.opener))
	played := 0
	for turn := range 30 {
		line, probe, lang := pick(p.lines), pick(probes), pick([]string{"en", "ja", "zh-TW", "zh-CN"})
		before := r.steps()
		for _, name := range twinLinks {
			link := r.url(name)
			sent = append(sent, r.send(link+"/state?lang="+lang, ""), r.send(link+"/log", ""), r.do(name, probe),
				r.send(link+"/ask", fmt.Sprintf(`{"verb": %q}`, strings.Fields(line)[0])), r.send(link+"/ask", fmt.Sprintf(`{"line": %q}`, line)),
				r.send(link+"/ask", fmt.Sprintf(`{"line": %q}`, probe)), r.send(link+"/do", orderAt(1, line)))
			if r.steps() == before {
				sent = append(sent, r.do(name, line))
			}
		}
		if r.steps() > before {
			played++
		} else if r.try(line) != nil && r.awaiting() == "" {
			_ = r.try("next")
		}
		if twin == 1 {
			r.gm(schemes[turn%len(schemes)])
			if turn%3 == 0 {
				r.gm("undo")
			}
		}
	}
	if played < 3 {
		t.Fatalf("the seats took only %d steps", played)
	}
	r.retire()
	for _, stream := range streams {
		sent = append(sent, answer{Status: http.StatusOK, Body: <-stream})
	}
	return sent
}
