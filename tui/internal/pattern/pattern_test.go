package pattern

import (
	"slices"
	"strings"
	"testing"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/text"
)

func patternOf(t *testing.T, key string) Pattern {
	t.Helper()
	i := slices.IndexFunc(table, func(p Pattern) bool { return p.Key == key })
	if i < 0 {
		t.Fatalf("there is no pattern %s", key)
	}
	return table[i]
}

// arena has Aya, who holds the power and acts first, her friend Ben, and Wolf within reach of both.
func arena(t *testing.T, power Power) *combat.Fight {
	t.Helper()
	e, err := combat.Read([]byte(`
system: dx3
combatants:
  - {name: Aya, side: pc, body: 4, mind: 3, initiative: 20, max_hp: 100, hp: 50, powers: [`+flow(power)+`]}
  - {name: Ben, side: pc, body: 1, initiative: 1, max_hp: 100, hp: 50}
  - {name: Wolf, at: 0, body: 4, initiative: 10, max_hp: 100}`), combat.Options{Seed: 1})
	if len(e.Notes) > 0 {
		err = e.Notes
	}
	if err != nil {
		t.Fatalf("%s: %s", flow(power), text.English.Error(err))
	}
	return combat.Start(e.Opening)
}

// play gives commands that are parted by semicolons, and returns the log.
func play(t *testing.T, fight *combat.Fight, script string) string {
	t.Helper()
	var said strings.Builder
	for line := range strings.SplitSeq(script, "; ") {
		cmd, err := combat.Parse(line)
		var log []view.Entry
		if err == nil {
			log, err = fight.Do(cmd)
		}
		if err != nil {
			t.Fatalf("%s: %s, after:\n%s", line, text.English.Error(err), &said)
		}
		for _, entry := range log {
			said.WriteString(text.English.Say(entry.Message) + "\n")
		}
	}
	return said.String()
}

const (
	ayasTurn  = "next; "
	rolls     = ayasTurn + "attack Wolf with X"
	lands     = " = 5; take; damage = [8]; apply" // bare hands take 5 off the die
	strikes   = rolls + lands
	wolfBites = ayasTurn + "pass; attack Aya = 25; "
	takesTen  = "take; damage = 10; "
)

// uses has, for each pattern with its usual answers, a way to use it and what the log must then say.
var uses = map[string]struct{ script, want string }{
	"concentrate": {rolls, "4DX9"},
	"dice":        {rolls, "6DX"},
	"score":       {rolls, "4DX+2"},
	"attack":      {strikes, "Wolf loses 5"},
	"shot":        {strikes, "Wolf loses 12"},
	"area":        {"add Cub body=1 at=9; place Wolf 9; " + ayasTurn + "attack Wolf, Cub with X = 5; all: take; damage = [8]; apply", "Cub loses 10"},
	"pierce":      {"set Wolf armor 50; " + strikes, "Wolf loses 3"},
	"inflict":     {strikes, "Dazed"},
	"widen":       {"add Cub body=1 at=0; " + ayasTurn + "attack Wolf, Cub with hands+X = 5; all: take; damage = [8]; apply", "Cub loses 3"},
	"drain":       {strikes, "Aya regains 4 HP"},
	"sacrifice":   {strikes, "Aya pays 3 HP"},
	"barrier":     {wolfBites + takesTen + "Aya: use X = 5; apply", "Aya loses 5"},
	"guard":       {wolfBites + "guard; Aya: use X; damage = 10; apply", "Aya loses 7"},
	"cover":       {ayasTurn + "pass; attack Ben = 25; take; Aya: use X; damage = 10; apply", "Aya loses 10"},
	"dodge":       {wolfBites + "dodge with X", "5DX"},
	"counter":     {wolfBites + "counter with X = 5; damage = 10; apply; damage = 7; apply", "Wolf loses 7"},
	"thorns":      {wolfBites + takesTen + "Aya: use X; apply", "Wolf loses 5"},
	"cancel":      {wolfBites + "Aya: use X", "attack is cancelled"},
	"claws":       {ayasTurn + "use X; attack Wolf" + lands, "Wolf loses 17"},
	"weapon":      {ayasTurn + `use X; attack Wolf with "X blade"` + lands, "Wolf loses 15"},
	"gun":         {"place Wolf 30; " + ayasTurn + `use X; attack Wolf with "X gun"` + lands, "Wolf loses 13"},
	"armor":       {ayasTurn + "use X; pass; attack Aya = 25; " + takesTen + "apply", "Aya loses 2"},
	"form":        {ayasTurn + "use X; attack Wolf", "7DX"},
	"boost":       {"Aya: use X; next; attack Wolf" + lands, "Wolf loses 6"},
	"vigour":      {"Aya: use X; heal Aya 99", "to 110/110"},
	"move":        {ayasTurn + "use X to 12", "Aya moves to 12"},
	"heal":        {ayasTurn + "use X on Ben = [6]", "Ben regains 9 HP"},
	"cure":        {"status Aya +dazed; " + ayasTurn + "use X; attack Wolf", "4DX"},
	"help":        {"Aya: use X on Ben; Ben: check melee", "2DX"},
	"hinder":      {"Aya: use X on Wolf; Wolf: check melee", "3DX"},
	"extra":       {"next; Aya: use X; attack Wolf" + lands + "; next; Aya: attack Wolf" + lands, "94/100 left"},
	"revive":      {ayasTurn + "hurt Aya 99; Aya: use X", "gets up with 10"},
	"summon":      {ayasTurn + `use X; hurt "X helper" 1`, "14/15 left"},
	"always":      {"Aya: check melee", "5DX"},
}

func TestEveryPatternWorksWithItsUsualAnswers(t *testing.T) {
	for _, p := range table {
		t.Run(p.Key, func(t *testing.T) {
			use, ok := uses[p.Key]
			if !ok {
				t.Fatal("it is not among the uses")
			}
			power := p.Start(Named("X"), text.English).Power()
			if log := play(t, arena(t, power), use.script); !strings.Contains(log, use.want) {
				t.Errorf("%s\nlacks %q:\n%s", flow(power), use.want, log)
			}
		})
	}
}

func TestEveryChoiceHasWordsAndDrawsNoWarning(t *testing.T) {
	for _, p := range table {
		for i, q := range p.Start(Named("X"), text.English).Questions {
			for _, choice := range append([]Choice{{Value: q.Answer}}, q.Choices...) {
				for _, lang := range text.Languages {
					d := p.Start(Named("X"), lang)
					d.Questions[i].Answer = choice.Value
					if said := lang.Say(view.List(p.Name(), q.Label(), d.Sentence())); strings.Contains(said, text.Missing) {
						t.Errorf("%s: %s", lang, said)
					}
					if complaint, _ := d.Power().Check(); !complaint.IsZero() {
						t.Errorf("%s: %s", flow(d.Power()), text.English.Say(complaint))
					}
				}
			}
		}
	}
}

func TestAnswersAreReadBackAndChecked(t *testing.T) {
	for _, tc := range []struct {
		pattern, typed, sentence, field string
		usable                          bool
	}{
		{"dice", "LV*2", "major, for 2 erosion: adds 6 (LV*2) dice to the check.", `dice: "LV*2"`, true},
		{"dice", "３", "adds 3 dice", `dice: "3"`, true},
		{"dice", "", "adds 0 dice", `dice: "0"`, true},
		{"dice", "body+LV", "adds body+LV dice", `dice: "body+LV"`, true},
		{"dice", "lots", "adds lots dice", `dice: "lots"`, false},
		{"concentrate", "LV-1", "by 2 (LV-1)", `critical: "-(LV-1)"`, true},
		{"concentrate", "-2", "by 2,", `critical: "-2"`, true},
		{"drain", "dealt/2", "heals the user dealt/2 HP", `heal: "dealt/2"`, true},
		{"drain", "1, lose: 9", "1, lose: 9 HP", `heal: "1, lose: 9"`, false},
	} {
		d := patternOf(t, tc.pattern).Start(append(Named("X"), view.Field{Key: "level", Value: "3"}), text.English)
		d.Questions[0].Answer = tc.typed
		sentence, written := text.English.Say(d.Sentence()), flow(d.Power())
		if _, usable := d.Power().Check(); usable != tc.usable || !strings.Contains(sentence, tc.sentence) || !strings.Contains(written, tc.field) {
			t.Errorf("%s with %q: %s, %q, usable %t", tc.pattern, tc.typed, written, sentence, usable)
		}
	}
}

func TestWhatASheetKnowsIsKeptAndNotAsked(t *testing.T) {
	sheet := Power{{Key: "name", Value: "X"}, {Key: "timing", Value: "reaction"}, {Key: "level", Value: "4"}, {Key: "cost", Value: "1D10"}, {Key: "note", Value: "mine"}}
	d := patternOf(t, "dice").Start(sheet, text.English)
	if sheet.HasMechanics() || !d.Power().HasMechanics() || len(d.Questions) != 1 {
		t.Errorf("%s asks %v", flow(sheet), d.Questions)
	}
	if got, want := flow(d.Power()), `{name: "X", timing: "reaction", level: "4", cost: "1D10", note: "mine", dice: "LV+1"}`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := d.Power().Shared(), `{name: "X", timing: "reaction", cost: "1D10", dice: "LV+1"}`; got != want {
		t.Errorf("the library gets %s, want %s", got, want)
	}
}

func TestASecondPatternStartsFromTheFirstOnesNumbers(t *testing.T) {
	first := patternOf(t, "attack").Start(Named("X"), text.English).Power()
	if both := patternOf(t, "pierce").Start(first, text.English).Power(); both.Get("attack") != "LV*2" || both.Get("ignore_armor") != "true" {
		t.Errorf("got %s", flow(both))
	}
}

func TestALibraryPowerMaySpendACounter(t *testing.T) {
	power, err := Parse("{name: Tip, timing: auto, spends: {qi: 1, savings: 2}}")
	if err != nil {
		t.Fatal(err)
	}
	if complaint, usable := power.Check(); !usable || !strings.Contains(power.Shared(), "savings") {
		t.Errorf("%s: %v", power.Shared(), complaint)
	}
}
