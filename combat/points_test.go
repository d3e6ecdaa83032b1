package combat_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
)

const pointsProbe = `
system: horror
combatants:
  - name: Ada
    side: pc
    strength: 4
    dexterity: 5
    stamina: 3
    perception: 5
    resolve: 1
    composure: 2
    presence: 4
    skills: {brawl: 2, athletics: 2, stealth: 2, medicine: 2, persuasion: 2, investigation: 2}
    powers: [{name: Dart, dice: 9}]
  - {name: Foe, at: 1, strength: 5, skills: {brawl: 4}}
`

// TestPointsTable gives 1 point of each kind (8.7), and looks at what it changes.
func TestPointsTable(t *testing.T) {
	probes := []struct{ name, command string }{
		{"attack", "cast Dart on Foe"}, {"defence", "! Foe: attack Ada"}, {"athletics", "check presence+athletics"},
		{"physical", "check presence+stealth"}, {"mental", "check presence+medicine"}, {"social", "check presence+persuasion"},
		{"will", "check will"}, {"strength", "check strength"}, {"dexterity", "check dexterity"}, {"perception", "check perception"},
		{"search", "search Foe"}, {"listen", "listen Foe"},
	}
	start := playLine(t, opening(t, pointsProbe), "fight = 10, 1")
	for _, row := range []struct {
		kind, changes, severeAt, severe string
	}{
		{"frozen", "defence athletics physical speed", "9", "held"},
		{"entangled", "attack defence athletics speed", "9", "held"},
		{"slowed", "speed", "9", ""},
		{"paralysis", "attack defence athletics speed", "4", "held"},
		{"pain", "defence mental social will search listen", "4", "unconscious"},
		{"dizzy", "attack athletics perception search listen speed", "4", "unconscious"},
		{"nausea", "attack athletics physical mental social search listen", "4", "retching"},
		{"dazzled", "attack search", "8", "blind"},
		{"tinnitus", "listen", "8", "deaf"},
		{"fatigue", "strength dexterity speed", "7", "exhausted"},
		{"bound", "defence mental search listen speed", "3", "held"},
		{"drowsy", "attack athletics perception search listen speed", "3", "asleep"},
		{"petrified", "defence athletics physical speed", "3", "stiff"},
		{"despair", "attack athletics physical mental social search listen", "3", "listless"},
		{"mania", "defence social initiative", "3", "frantic"},
		{"fear", "", "3", "fleeing"},
		{"charm", "", "5", ""},
		{"maimed", "", "12", "crippled"},
		{"burning", "", "5", ""},
		{"bleeding", "", "3", ""},
	} {
		t.Run(row.kind, func(t *testing.T) {
			s := playLine(t, start, "afflict Ada "+row.kind+" 1")
			var changes []string
			for _, probe := range probes {
				before, _ := answer(t, start, probe.command+" rolls ")
				if after, _ := answer(t, s, probe.command+" rolls "); after != before {
					changes = append(changes, probe.name)
				}
			}
			if _, err := apply(s, "move -14"); err != nil {
				changes = append(changes, "speed")
			}
			if fact(t, s, "Ada.initiative") != fact(t, start, "Ada.initiative") {
				changes = append(changes, "initiative")
			}
			if got := strings.Join(changes, " "); got != row.changes {
				t.Errorf("one point changes %q, want %q", got, row.changes)
			}
			s = playLine(t, s, "afflict Ada "+row.kind+" "+row.severeAt)
			playLine(t, s, "? Ada.statuses = "+row.kind+":"+row.severeAt+" "+row.severe)
			s = playLine(t, s, "set Ada strength 20")
			for _, key := range []string{"stamina", "resolve"} {
				s = playLine(t, s, "set Ada "+key+" 20")
			}
			playLine(t, s, "? Ada.statuses = "+row.kind+":"+row.severeAt)
		})
	}
}

func TestAPointCountsOnceInARoll(t *testing.T) {
	s := playLine(t, opening(t, pointsProbe), "fight = 10, 1")
	want, _ := answer(t, playLine(t, s, "mod Ada dice -2"), "attack Foe rolls ")
	playLine(t, playLine(t, s, "afflict Ada nausea 2"), "? attack Foe rolls "+want)
}

func TestPastDoubleTellsOnlyTheGM(t *testing.T) {
	s := opening(t, pointsProbe)
	for line, want := range map[string]bool{"afflict Ada fear 6": false, "afflict Ada fear 7": true, "set Ada points fear 7": true} {
		cmd, err := combat.Parse(line)
		if err != nil {
			t.Fatal(err)
		}
		_, log, err := combat.Apply(s, cmd)
		if err != nil {
			t.Fatal(err)
		}
		i := slices.IndexFunc(log, func(e view.Entry) bool { return e.Message.Text == "points.past_double" })
		if i >= 0 != want || want && log[i].ShownTo(true) {
			t.Errorf("%s: the log is %v", line, log)
		}
	}
}

func TestPointsAndAbsenceAreWrittenOut(t *testing.T) {
	s := opening(t, pointsProbe)
	for _, line := range []string{
		"afflict Ada pain 4", "set Ada prone true", "status Ada +pain:1", "set Ada manipulation －", "set Ada saves will 2",
		"set Ada powers.Dart.inflicts {slowed: 2, fear: 1}", "set Ada powers.Dart.save none",
	} {
		s = playLine(t, s, line)
	}
	file := string(s.Encounter())
	again := opening(t, file)
	if got := string(again.Encounter()); got != file {
		t.Errorf("written as\n%s\nand then as\n%s", file, got)
	}
	playLine(t, again, "? Ada.statuses = prone pain:4 pain:1 unconscious")
	playLine(t, again, "x 8.8 Ada: check manipulation")

	data, err := combat.Start(again).JSON(0, false)
	if err != nil {
		t.Fatal(err)
	}
	var got struct{ Combatants []struct{ Absent []string } }
	if err := json.Unmarshal(data, &got); err != nil || !slices.Equal(got.Combatants[0].Absent, []string{"manipulation"}) {
		t.Errorf("%s: %v", data, err)
	}
}
