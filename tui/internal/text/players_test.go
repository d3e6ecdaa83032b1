package text

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"engage/combat/view"
)

// The command language is English, so in the other languages it shows as Latin words or as its punctuation.
func TestNothingSaidToASeatHoldsTheCommandLanguage(t *testing.T) {
	var (
		quoted = regexp.MustCompile(`"([a-z0-9_.]+)"`)
		syntax = regexp.MustCompile(`[a-z]{2,}|NAME|Enter|Esc| = |!`)
		// A seat always speaks for its own PC, and its page writes the "=".
		unreachable = []string{"syntax.no_all", "dx3.attack.which", "syntax.glued_equals"}
	)
	var sources []string
	for _, pattern := range []string{
		"*/fight/rule_*", "*/fight/guide_*", "*/fight/view_*", "grammar/*",
		"core/a*", "core/call*", "core/guide*", "core/lead_check*", "core/licence*", "core/lookup*", "core/roll*", "core/seat*",
	} {
		found, err := filepath.Glob(moduleRoot + "/combat/internal/" + pattern + ".go")
		if err != nil || len(found) == 0 {
			t.Fatalf("nothing is at %s: %v", pattern, err)
		}
		sources = append(sources, slices.DeleteFunc(found, func(name string) bool { return strings.HasSuffix(name, "_test.go") })...)
	}
	for _, name := range sources {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, match := range quoted.FindAllStringSubmatch(string(source), -1) {
			key := match[1]
			for _, l := range []Language{Japanese, TraditionalChinese, SimplifiedChinese} {
				for _, system := range []view.System{view.DX3, view.Horror} {
					phrase := catalogues[l.In(system).ForPlayers()]()[key]
					if syntax.MatchString(phrase) && !slices.Contains(unreachable, key) && !strings.Contains(key, "log") {
						t.Errorf("%s %s needs %s in: %s", l, key, gmOnly, phrase)
					}
				}
			}
		}
	}
}

func TestEveryLanguageKeepsTheSameAdviceForTheGM(t *testing.T) {
	isCut := func(l Language, key string) bool { return catalogues[l]()[key] != catalogues[l.ForPlayers()]()[key] }
	for key := range catalogues[English]() {
		for _, l := range Languages[1:] {
			if isCut(l, key) != isCut(English, key) {
				t.Errorf("%s: only one of %s and English has %s", key, l, gmOnly)
			}
		}
	}
	shut := view.Say("terrain.door_in_way", view.Text("9,9"), view.Text("Oak"), view.Text("Oak"))
	if got, want := English.ForPlayers().Say(shut), "there is no way to 9,9: Oak is shut"; got != want || English.Say(shut) != want+"; open it with door Oak open" {
		t.Errorf("the players read %q, and the GM %q", got, English.Say(shut))
	}
}
