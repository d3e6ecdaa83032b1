package combat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestRule10_5ThePlayersKnowOnlyTheAlias(t *testing.T) {
	const script = `add NAME alias=Stranger initiative=20 body=1; status Aoi +hatred:NAME; mod Aoi dice -1 while NAME;
		next; attack Ogre = 9; take; damage = 3; next; hurt NAME 1d6 = 2; remove NAME`
	steps := strings.Split(script, ";")
	for n := range steps {
		played := strings.Join(steps[:n+1], ";")
		one, _ := witness(t, rooftop, strings.ReplaceAll(played, "NAME", "Duke"))
		other, _ := witness(t, rooftop, strings.ReplaceAll(played, "NAME", "Earl"))
		if diff := cmp.Diff(one, other); diff != "" {
			t.Fatalf("after %s:\n%s", steps[n], diff)
		}
	}
}

func TestRule10_5AliasesTellTheirBearersApart(t *testing.T) {
	for script, want := range map[string]string{
		"add Duke alias=Stranger":                                "[Stranger]",
		`add Duke alias=Stranger; set Duke alias ""`:             "[Duke]",
		"add Duke alias=Ogre":                                    "[Ogre 1]",
		"add Imp count=2 alias=Shape":                            "[Shape 1 Shape 2]",
		"add Imp count=2; set Imp alias Shape":                   "[Shape 1 Shape 2]",
		"add Imp count=1 alias=Shape; add Imp count=1":           "[Shape Imp 1]",
		"add Duke alias=Shape; add Earl alias=Shape secret=true": "[Shape]",
	} {
		seen, _ := witness(t, rooftop, script)
		var names []string
		for _, f := range seen.View.Figures[3:] {
			names = append(names, f.Name)
		}
		if got := fmt.Sprint(names); got != want {
			t.Errorf("%s: the players see %s, want %s", script, got, want)
		}
	}
}

func TestRule10_4ADurationDoesNotGiveItsSourceAway(t *testing.T) {
	const script = "add NAME secret=true; status Aoi, Ogre +dazed while NAME; mod Aoi dice 1 until start of NAME"
	one, _ := witness(t, rooftop, strings.ReplaceAll(script, "NAME", "Duke"))
	other, _ := witness(t, rooftop, strings.ReplaceAll(script, "NAME", "Earl"))
	if diff := cmp.Diff(one, other); diff != "" {
		t.Error(diff)
	}
	witness(t, rooftop, "status Stalker +dazed while Ogre; heal Stalker 9; remove Ogre") // its last look must still load
}
