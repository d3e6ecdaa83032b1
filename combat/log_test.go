package combat_test

import (
	"regexp"
	"strings"
	"testing"

	"engage/combat"
)

// lastLog plays a script and returns the GM's log of its last line.
func lastLog(t *testing.T, encounter, script string) (log string) {
	t.Helper()
	s := opening(t, encounter)
	for line := range strings.Lines(script) {
		next, entries, err := combat.Apply(s, command(t, line))
		if err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		s, log = next, ""
		for _, e := range entries {
			if e.ShownTo(false) {
				log += e.Message.String() + "\n"
			}
		}
	}
	return log
}

func TestAnEntryIsOneLineOfTheLog(t *testing.T) {
	log := lastLog(t, "system: dx3\ncombatants: [{name: Rin, side: pc, erosion: 30}]", "enter Rin = 4")
	if want := "dx3.log.enters_at(Rin, 4, 34)\n"; log != want {
		t.Errorf("the log is %q, want %q", log, want)
	}
}

func command(t *testing.T, line string) combat.Command {
	t.Helper()
	cmd, err := combat.Parse(line)
	if err != nil {
		t.Fatalf("%.80s: %v", line, err)
	}
	return cmd
}

const sparring = `{system: dx3, combatants: [
  {name: Wren, side: pc, initiative: 9, body: 1, erosion: 3, skills: {melee: -9}},
  {name: Bat, at: 0}, {name: Owl, at: 90}]}`

func TestTheLogTellsWhatCounted(t *testing.T) {
	for name, c := range map[string]struct{ script, want string }{
		"1.6 a rolled score":     {"Wren: check melee = [4]", "roll.floored(1DX-9"},
		"1.6 an announced one":   {"Wren: check melee = -3", "dx3.log.checks(Wren, skill.melee, 0)"},
		"4.3 damage":             {"next\nattack Bat = 5\ntake\ndamage = [2]", "roll.floored(1D10-5"},
		"5.3 a lower Taint":      {"status Bat +taint:3\nstatus Bat +taint:1", "log.status_kept(Bat, label.ranked(status.taint, 3))"},
		"5.14 a rank that ends":  {"status Wren +taint:1\nstatus Wren +taint:3 until turn\nnext\npass", "log.status_eased(Wren, label.ranked(status.taint, 1))"},
		"5.6 Hatred unheeded":    {"status Wren +hatred:Bat\nnext\npass", "dx3.log.hatred_unheeded(Wren, Bat)"},
		"9.11 a new outcome":     {"set Wren counters savings 3\nWren: check procure vs 9 = 7\npay 2", "dx3.log.succeeds(Wren, 9)"},
		"6.2 erosion stops at 0": {"erode Wren -10", "dx3.log.erosion(Wren, -3, 0)"},
	} {
		t.Run(name, func(t *testing.T) {
			if log := lastLog(t, sparring, c.script); !strings.Contains(log, c.want) {
				t.Errorf("the log lacks %s:\n%s", c.want, log)
			}
		})
	}
}

func TestRule5_6CautionsOnlyAboutSomeoneWithinReach(t *testing.T) {
	for _, c := range []struct {
		hated, line string
		want        bool
	}{{"Bat", "pass", true}, {"Bat", "disengage -5", true}, {"Bat", "wait", false}, {"Bat", "attack Bat", false}, {"Owl", "pass", false}} {
		s := playLine(t, playLine(t, opening(t, sparring), "next"), "status Wren +hatred:"+c.hated)
		if preview := s.Preview(command(t, c.line)); preview.Refusal != nil || preview.Caution.IsZero() == c.want {
			t.Errorf("hating %s, %s: caution %q, refusal %v", c.hated, c.line, preview.Caution, preview.Refusal)
		}
	}
}

func TestAnAttackIsPreviewedWithItsOdds(t *testing.T) {
	s := opening(t, `{system: horror, combatants: [{name: Ada, side: pc, skills: {brawl: 3}}, {name: Orc, at: 1, stamina: 2}]}`)
	odds := playLine(t, s, "fight = 9, 1").Preview(command(t, "attack Orc")).Odds
	if len(odds) != 1 || !regexp.MustCompile(`^horror.odds_attack\(\d+%, \d\.\d, `).MatchString(odds[0].String()) {
		t.Errorf("the odds are %v", odds)
	}
}

func TestThePlayersHearWhoLooksAroundUnlessItIsAnEnemy(t *testing.T) {
	start := opening(t, `
system: horror
combatants:
- {name: Aoi, side: pc, skills: {investigation: 1, stealth: 1}}
- {name: Guide, side: ally, skills: {investigation: 1, stealth: 1}}
- {name: Ghoul, at: 3, skills: {investigation: 1, stealth: 1}}
`)
	for name, want := range map[string]bool{"Aoi": true, "Guide": true, "Ghoul": false} {
		for _, verb := range []string{"search", "listen"} {
			log, err := tryLine(combat.Start(start), name+": "+verb)
			noError(t, err)
			if got := strings.Contains(strings.Join(told(log), "\n"), "horror.log_looks("+name); got != want {
				t.Errorf("%s: %s tells the players %q", name, verb, told(log))
			}
		}
	}
}
