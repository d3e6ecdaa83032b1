package horror

import (
	"slices"
	"testing"
)

func TestReductions(t *testing.T) {
	entries := []Reduction{
		{Kind: TempHP, Amount: 1},
		{Kind: Resist, Against: "fire", Amount: 4},
		{Kind: DR, Amount: 5, Unless: []Trait{"silver", "magic"}},
		{Kind: DR, Amount: 2},
		{Kind: Bulletproof},
		{Kind: Absorb, Amount: 1},
		{Kind: Hardness, Amount: 3},
		{Kind: Immune, Against: "acid"},
		{Kind: Immune, Against: "fear"},
	}
	for _, test := range []struct {
		name  string
		hit   Hit
		kinds []ReductionKind
		left  int
	}{
		{"8.4 in order", Hit{Firearm: true}, []ReductionKind{Hardness, Absorb, Bulletproof, DR, TempHP}, 10},
		{"8.4 any one trait defeats an entry", Hit{Traits: []Trait{"magic"}}, []ReductionKind{Hardness, Absorb, DR, TempHP}, 13},
		{"8.4 spare pierce", Hit{Firearm: true, Pierced: true, SparePierce: 9}, []ReductionKind{Absorb, DR, TempHP}, 13},
		{"8.4 force", Hit{Types: []DamageType{Force}}, []ReductionKind{Absorb, DR, TempHP}, 16},
		{"8.4 poison", Hit{Types: []DamageType{Poison}}, []ReductionKind{TempHP}, 19},
		{"8.4 immunity", Hit{Types: []DamageType{Acid}}, []ReductionKind{Immune, Absorb, TempHP}, 0},
		{"8.4 mixed", Hit{Types: []DamageType{PhysicalDamage, Fire}, Firearm: true}, []ReductionKind{Hardness, Absorb, Resist, TempHP}, 11},
		{"8.4 mixed, the bare type first", Hit{Types: []DamageType{Poison, Fire}}, []ReductionKind{TempHP}, 19},
	} {
		met := test.hit.Meets(entries)
		var kinds []ReductionKind
		for _, r := range met {
			kinds = append(kinds, r.Kind)
		}
		if left := met.Left(20); left != test.left || !slices.Equal(kinds, test.kinds) {
			t.Errorf("%s: %v leave %d of 20, want %v and %d", test.name, kinds, left, test.kinds, test.left)
		}
	}
}
