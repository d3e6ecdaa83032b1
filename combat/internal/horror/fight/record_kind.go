package fight

import "slices"

// A creatureKind is a kind of creature, which brings traits with it (12.9).
type creatureKind string

const (
	construct    creatureKind = "construct"
	undead       creatureKind = "undead"
	darkCreature creatureKind = "dark"
	spirit       creatureKind = "spirit"
	plant        creatureKind = "plant"
)

var creatureKinds = []creatureKind{construct, undead, darkCreature, spirit, plant}

func (k creatureKind) Valid() bool { return slices.Contains(creatureKinds, k) }

// What a sheet can be immune to, besides a type of damage or a kind of points (12.9).
const (
	immuneFlatFooted = "flatfooted" // before its first turn
	immuneAgain      = "again"      // attacks on it roll only tens again
	immunePoints     = "points"     // of every kind
	immuneMind       = "mind"       // mental damage, and the points that work on the mind
)

var broadImmunities = []string{immuneFlatFooted, immuneAgain, immunePoints, immuneMind}
