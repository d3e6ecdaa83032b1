package fight_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"engage/combat/internal/core"
	"engage/combat/view"
)

const twoSides = `
combatants:
  - name: Pia
    side: pc
    sneaking: true
    skills: {stealth: 2, investigation: 2, firearms: 2}
    weapons: [{name: Gun, skill: firearms, damage: 3, range: 50, burst: true}]
    powers: [{name: Burst, dice: 5, target: area, radius: 3}]
  - {name: Guard, at: 30, health: 20, skills: {investigation: 2, athletics: 1}}
  - {name: Lurker, at: 60, sneaking: true, skills: {stealth: 2, investigation: 1, athletics: 1}}
`

// TestSecretsStaySecret plays pairs of scripts that differ only in what the players must not know.
func TestSecretsStaySecret(t *testing.T) {
	const (
		shoot   = "fight = 10, 1, 1; "
		wrestle = "place Guard 1; " + shoot + "grapple Guard = 3, "
		ambush  = "set Lurker secret true; fight = total 10, total 1, total 1; ! "
		grabs   = ": grapple Pia = 8, 4, 1"
	)
	for name, scripts := range map[string][2]string{
		"where an unlocated enemy goes": {"Lurker: move 50", "Lurker: move 90,5; Lurker: move 70 fast"},
		"that a contest was rolled":     {"mod Pia dice 1 until check; Lurker: move 10; next = 0, 3; next = 0, 3", "mod Pia dice 1 until check"},
		"what an enemy has located":     {"Guard: move 10; next = 5, 0", "Guard: move 10; next = 0, 5"},
		"an enemy's defence":            {shoot + "attack Guard = 2", "set Guard armor 3; " + shoot + "attack Guard = 2"},
		"an enemy's exact health":       {"hurt Guard 1", "set Guard health 21; hurt Guard 1"},
		"whether a guess was right":     {shoot + "attack at 60 = 1", "place Lurker 70; " + shoot + "attack at 60 = 1"},
		"who else a burst caught":       {"place Lurker 31; " + shoot + "burst Guard = 2, 0", shoot + "burst Guard = 2"},
		"an enemy's size and contest":   {wrestle + "4, 1", "set Guard size 8; " + wrestle + "4, [8 1 1]"},
		"what an unknown grappler is":   {ambush + "Lurker" + grabs, "set Lurker size 9; " + ambush + "Lurker" + grabs},
		"who dived out of an area":      {shoot + "cast Burst at 60 = 2, 3", "place Lurker 70; " + shoot + "cast Burst at 60 = 2"},
	} {
		t.Run(name, func(t *testing.T) {
			var views [2]view.Players
			var logs [2][]view.Entry
			for i, script := range scripts {
				s, log := play(t, open(t, twoSides, 1), strings.Split(script, "; ")...)
				views[i], logs[i] = core.Players(s), slices.DeleteFunc(log, func(e view.Entry) bool { return !e.ShownTo(true) })
			}
			if diff := cmp.Diff(views[0], views[1]) + cmp.Diff(said(logs[0]), said(logs[1])); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func said(log []view.Entry) (lines []string) {
	for _, e := range log {
		lines = append(lines, e.Message.String())
	}
	return lines
}

func TestPlayersReadThatAPCNoticed(t *testing.T) {
	_, log := play(t, open(t, twoSides, 1), "Lurker: move 10", "Pia: contest Lurker = 3, 0")
	got := said(slices.DeleteFunc(log, func(e view.Entry) bool { return !e.ShownTo(true) }))
	if diff := cmp.Diff([]string{"horror.log_notices(Pia, Lurker, location.vague)"}, got); diff != "" {
		t.Error(diff)
	}
}

func TestPlayersReadOfAnUnknownGrapplersGrip(t *testing.T) {
	s, _ := play(t, open(t, twoSides, 1), "set Lurker secret true", "fight = total 10, total 1, total 1")
	_, log := play(t, s, "! Lurker: grapple Pia = 8, 4, 1", "Lurker: release")
	got := strings.Join(said(slices.DeleteFunc(log, func(e view.Entry) bool { return !e.ShownTo(true) })), "\n")
	if strings.Contains(got, "Lurker") || strings.Count(got, "status.grappled") != 2 {
		t.Errorf("the players read:\n%s", got)
	}
}
