package core

import (
	"reflect"
	"testing"

	"engage/combat/view"
)

func TestANumberThatBecomesZeroIsNotSaidAsAPenalty(t *testing.T) {
	got := Mod{Stat: "initiative", Amount: -9999}.Said()
	if want := view.Say("label.to_zero", view.Term("mod", "initiative")); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
