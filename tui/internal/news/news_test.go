package news

import (
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"engage/combat"
	"engage/tui/internal/golden"
	"engage/tui/internal/text"
)

// A table is a fight and the chat that hears of it.
type table struct {
	*testing.T
	fight    *combat.Fight
	teller   *Teller
	rewrites int
	lang     text.Language
}

func sit(t *testing.T, encounter string) *table {
	t.Helper()
	e, err := combat.Read([]byte(encounter), combat.Options{Seed: 1})
	if err != nil {
		t.Fatal(text.English.Error(err))
	}
	fight := combat.Start(e.Opening)
	return &table{T: t, fight: fight, teller: NewTeller(fight, 0), lang: text.English}
}

// do plays commands that are parted by semicolons.
func (tb *table) do(script string) {
	tb.Helper()
	for line := range strings.SplitSeq(script, "; ") {
		cmd, err := combat.Parse(line)
		if err == nil {
			_, err = tb.fight.Do(cmd)
		}
		if err != nil {
			tb.Fatalf("%s: %s", line, text.English.Error(err))
		}
		if cmd.Rewrites() {
			tb.rewrites++
		}
	}
}

func (tb *table) copy() (piece string, fresh, more bool) {
	tb.Helper()
	fresh, err := tb.teller.Gather(tb.fight, tb.rewrites, tb.lang)
	if err != nil {
		tb.Fatal(err)
	}
	piece, more = tb.teller.Next()
	return piece, fresh, more
}

const dx3 = `system: dx3
combatants:
- {name: Aoi, side: pc, body: 4, skills: {dodge: 2, melee: 3}, initiative: 4, weapons: [{name: Pipe, attack: 5}]}
- {name: Ren, side: pc, at: -8, initiative: 2, max_hp: 25, erosion: 64}
- {name: Ogre, at: 0, body: 2, initiative: 20, max_hp: 90, powers: [{name: Gale, timing: major, check: 6dx, attack: 4, target: scene-select, range: sight}]}
- {name: Rat, count: 2, at: 14, body: 1, max_hp: 6, initiative: 1}
`

const horror = `system: horror
combatants:
- {name: Aoi, side: pc, dexterity: 3, skills: {firearms: 3}, weapons: [{name: Gun, damage: 2, range: 90}, {name: Knife, skill: weaponry, damage: 1, again: 9}]}
- {name: Ogre, at: 6, strength: 3, health: 30}
`

func TestGoldenNews(t *testing.T) {
	dx3Steps := []string{
		"next", "attack Aoi, Ren with Gale = 25", "note nobody hears this", "Aoi: dodge = [10 3 2 1 4]", "undo", "Aoi: dodge = 26; Ren: guard",
		"damage = 12; apply", "amend 6 damage = 40", "Ren: stay; attack Ogre with Pipe = 22", "Ogre: guard", "damage; apply; place Ren 3",
	}
	for _, tc := range []struct {
		name, encounter string
		lang            text.Language
		steps           []string
	}{
		{"dx3", dx3, text.English, dx3Steps},
		{"dx3-ja", dx3, text.Japanese, dx3Steps[:2]},
		{"horror", horror, text.English, []string{"fight = 10, 1", "attack Ogre with Gun = 3", "next", "move toward Aoi"}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			tb, got := sit(t, tc.encounter), ""
			tb.lang = tc.lang
			for _, script := range tc.steps {
				tb.do(script)
				piece, fresh, _ := tb.copy()
				got += fmt.Sprintf("--- %s (fresh: %t)\n%s\n", script, fresh, piece)
			}
			golden.Check(t, tc.name+".txt", got)
		})
	}
}

func TestTwinFightsMakeTheSameNews(t *testing.T) {
	for _, tc := range []struct{ encounter, secrets, script string }{
		{dx3, "- {name: Lurker, secret: true, at: 5, body: 1, initiative: 0}\n", "next; attack Aoi, Ren with Gale = 25; all: guard; damage = 3; apply; attack Ogre = 9"},
		{horror, "- {name: Lurker, reserve: true, at: 3}\n", "fight = 10, 1; attack Ogre with Gun = 1; next"},
	} {
		open := sit(t, tc.encounter)
		sly := sit(t, strings.Replace(tc.encounter, "name: Ogre,", "name: Ogre, armor: 1, note: afraid,", 1)+tc.secrets)
		for line := range strings.SplitSeq(tc.script, "; ") {
			open.do(line)
			sly.do(line)
			want, _, _ := open.copy()
			if got, _, _ := sly.copy(); got != want {
				t.Fatalf("after %s the players can tell them apart:\n%s", line, cmp.Diff(want, got))
			}
			for _, scheme := range []string{"hurt Lurker 1", "undo"} {
				sly.do(scheme)
				if piece, fresh, _ := sly.copy(); fresh {
					t.Fatalf("%s made news: %s", scheme, piece)
				}
			}
		}
	}
}

func TestSettingUpIsNoNews(t *testing.T) {
	tb := sit(t, dx3)
	tb.do("add Wolf at=14; set Aoi max_hp 40; place Ren -5; remove Wolf; option title Night")
	if got, _, _ := tb.copy(); got != "[Ren] -5m- [Aoi | Ogre] -14m- [Rat 1, Rat 2]" {
		t.Errorf("copied %q, want the map alone", got)
	}
	tb.do("next; pass; add Boar at=14")
	if got, _, _ := tb.copy(); !strings.Contains(got, "Added: Boar") {
		t.Errorf("an edit in the fight is missing from %q", got)
	}
	tb.do("end; set Aoi max_hp 41; add Wolf; place Ren -2")
	if got, _, _ := tb.copy(); strings.Contains(got, "41") || strings.Contains(got, "Added") || strings.Contains(got, "placed") {
		t.Errorf("an edit after the fight is in %q", got)
	}
}

func TestAResumedFightIsNotRetold(t *testing.T) {
	tb := sit(t, dx3)
	tb.do("hurt Aoi 3; status Aoi +dazed")
	tb.teller = NewTeller(tb.fight, 0)
	tb.do("undo")
	want := "Taken back: Aoi gains Dazed\n[Ren] -8m- [Aoi | Ogre] -14m- [Rat 1, Rat 2]"
	if got, _, _ := tb.copy(); got != want {
		t.Errorf("copied %q, want %q", got, want)
	}
}

func TestLongNewsComesInPieces(t *testing.T) {
	const wounds = 300
	tb := sit(t, dx3)
	for range wounds {
		tb.do("hurt Aoi 1; heal Aoi 1")
	}
	tb.do("next; pass")
	var all, piece string
	for more := true; more; {
		piece, _, more = tb.copy()
		if all += piece + "\n"; len(piece) >= 2000 {
			t.Fatalf("a piece has %d characters", len(piece))
		}
	}
	first, _, _ := strings.Cut(all, "\n")
	if strings.Count(all, first) != wounds || strings.Count(all, "Aoi to act.") != 1 || !strings.HasSuffix(piece, "Aoi to act.") {
		t.Errorf("a line is lost, repeated or out of place:\n%s", all)
	}
}

func TestALongLineIsCut(t *testing.T) {
	long := strings.Repeat("𠮷", 1500) + strings.Repeat(" .r", 900)
	cut := lines(long)
	for _, line := range cut {
		if n := len(utf16.Encode([]rune(line))); n >= 2000 || line[0] == '.' {
			t.Errorf("a line has %d units and starts with %q", n, line[:4])
		}
	}
	bare := strings.NewReplacer(lead, "", " ", "")
	if bare.Replace(strings.Join(cut, "")) != bare.Replace(long) {
		t.Error("text was lost")
	}
}

func TestANameStaysText(t *testing.T) {
	for name, want := range map[string]string{
		"Kaito": "Kaito", "海斗": "海斗", "Émile": "Émile",
		"@everyone": "» ＠everyone", "<@1>": "» ＜＠1＞", "[CQ:at,qq=1]": "» ［CQ：at,qq=1］", "Big @here": "Big ＠here",
		".r": "» .r", "/kick": "» /kick", "!roll": "» !roll", ":HP-9": "» ：HP-9", "。r": "» 。r", "- item": "» - item",
		"2d6": "» 2d6", "２ｄ６": "» ２ｄ６", "S8DX": "» S8DX", "x3": "» x3", "ET": "» ET", "Choice": "» Choice", "rep3": "» rep3",
		"Big *_~`|>#\\{x}": "Big ＊＿～｀｜＞＃＼｛x｝", "Big http://a.invalid": "Big http：//a.invalid",
	} {
		tb := sit(t, fmt.Sprintf("system: dx3\ncombatants:\n- {name: %q, side: pc, body: 1}\n", name))
		tb.do("next")
		got, _, _ := tb.copy()
		if want := fmt.Sprintf("[%s]\n%s to act.", strings.TrimPrefix(want, lead), want); got != want {
			t.Errorf("%s is copied as %q, want %q", name, got, want)
		}
	}
}
