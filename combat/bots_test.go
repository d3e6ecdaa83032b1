package combat_test

import (
	"strings"
	"testing"
)

const botCast = "system: dx3\ncombatants:\n  - {name: Rin, side: pc}\n"

func TestAToldFailureFailsAnyDifficulty(t *testing.T) {
	verdict := func(roll string) string {
		_, rest, _ := strings.Cut(lastLog(t, botCast, "Rin: check will vs 0 = "+roll), "\n")
		return rest
	}
	for _, roll := range []string{"fumble", "fail"} {
		if got := verdict(roll); got == verdict("0") {
			t.Errorf("%s is judged as a plain 0: %s", roll, got)
		}
	}
}

func TestABotsSpellingIsRolledLikeOurOwn(t *testing.T) {
	for theirs, ours := range map[string]string{"S8DX": "8dx", "x3 8DX": "8dx", ".dx 8dx": "8dx", ".ww 6a10": "ww 6", "2d10*2": "(2d10)*2"} {
		if got, want := lastLog(t, botCast, "Rin: check will = "+theirs), lastLog(t, botCast, "Rin: check will = "+ours); got != want {
			t.Errorf("%s logs %q, want %q", theirs, got, want)
		}
	}
}
