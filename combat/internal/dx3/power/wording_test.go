package power

import (
	"reflect"
	"testing"

	"engage/combat/internal/doc"
	"engage/combat/internal/schema"
	"engage/combat/view"
	"engage/rules/dice"
)

func TestAllAndAnywhereAreSaidInWords(t *testing.T) {
	var r schema.Reader
	outcome := schema.Block(outcomeFields()).Read(&r, doc.NewMap().Set("lose", doc.Text("9999")).Set("move", doc.Text("9999")))
	k := Totals{Reduce: dice.D10(0, 9999), Then: []Declared{{Outcome: outcome}}}
	var got Facts
	sayReduce(&got, &k)
	sayOutcomes(&got, &k)
	if want := (Facts{view.Say("label.all_damage"), view.Say("label.all_hp"), view.Say("label.anywhere")}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
