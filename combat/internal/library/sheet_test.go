package library

import (
	"testing"

	"engage/combat/internal/doc"
)

func TestAComboGainsOnlyOutcomes(t *testing.T) {
	parse := func(text string) *doc.Node {
		n, err := doc.Parse([]byte(text))
		if err != nil {
			t.Fatal(err)
		}
		return n
	}
	combo := parse("{name: Bite, attack: 9}")
	addOutcomes(combo, parse("{level: 3, attack: 4, tags: [silver], inflicts: dazed, inflicts_on: damage, then: [{when: hit, lose: LVd10+LV}]}"))
	addOutcomes(combo, parse("{dice: 2, tags: silver, grants: {guard: LV, self: true}}"))
	const want = `{name: Bite, attack: 9, tags: [silver], then: [{when: damage, inflicts: dazed}, ` +
		`{when: hit, lose: "(LV+2)d10+(LV+2)"}, {who: self, grants: {guard: LV}}]}`
	if got := doc.Flow(combo); got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
