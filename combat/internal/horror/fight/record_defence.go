package fight

import (
	"slices"

	"engage/combat/internal/schema"
	"engage/rules/horror"
)

// defences is what a sheet has against attacks, besides base defence and armor (8.3 to 8.5).
type defences struct {
	RangedArmor  *int               `json:"ranged_armor,omitempty"` // nil when it is the same as in melee
	Protection   []protection       `json:"protection,omitempty"`
	DefenceBonus int                `json:"defence_bonus,omitempty"`
	AntiPierce   int                `json:"anti_pierce,omitempty"`
	Reductions   []horror.Reduction `json:"reductions,omitempty"` // sorted by kind
	Regeneration int                `json:"regeneration,omitempty"`

	FinalDefence *split              `json:"final_defence,omitempty"` // the standing total (12.6)
	Parry        *int                `json:"parry,omitempty"`         // replaces what parrying adds
	Vulnerable   []horror.DamageType `json:"vulnerable,omitempty"`
	Energyproof  bool                `json:"energyproof,omitempty"`
	AntiVelocity int                 `json:"anti_velocity,omitempty"`
	// Against a smaller opponent, the difference in size adds to attacks, or to defence (12.9).
	SizeAttack  bool `json:"size_attack,omitempty"`
	SizeDefence bool `json:"size_defence,omitempty"`
}

// A split is a defence that may differ between melee and ranged attacks, as in 4/2.
type split struct {
	Melee  int `json:"melee,omitempty"`
	Ranged int `json:"ranged,omitempty"`
}

func evenly(dice int) split { return split{dice, dice} }

func (s split) against(ranged bool) int {
	if ranged {
		return s.Ranged
	}
	return s.Melee
}

func (s *sheet) armor() split { return split{s.Armor, schema.Or(s.RangedArmor, s.Armor)} }

// A protection is one defence of a sheet.
type protection struct {
	Kind protectionKind `json:"kind"`
	split
}

// A protectionKind is one of protectionKinds, or any other word.
type protectionKind string

const (
	dodgeDefence      protectionKind = "dodge"
	blockDefence      protectionKind = "block"
	insightDefence    protectionKind = "insight"
	armorDefence      protectionKind = "armor"
	shieldDefence     protectionKind = "shield"
	naturalDefence    protectionKind = "natural"
	forceDefence      protectionKind = "force"
	deflectionDefence protectionKind = "deflection"
	coverDefence      protectionKind = "cover"
	baseDefence       protectionKind = "base"
)

var protectionKinds = []protectionKind{
	naturalDefence, dodgeDefence, blockDefence, insightDefence, shieldDefence, forceDefence, deflectionDefence, coverDefence,
	armorDefence, baseDefence,
}

// impact is how a weapon or a power meets defences and reductions (8.2).
type impact struct {
	damageCap
	Velocity   int                 `json:"velocity,omitempty"`
	PointBlank bool                `json:"point_blank,omitempty"`
	Pierce     int                 `json:"pierce,omitempty"`
	Dispel     int                 `json:"dispel,omitempty"`
	Traits     []horror.Trait      `json:"traits,omitempty"`
	Types      []horror.DamageType `json:"types,omitempty"` // none means physical
}

// A damageCap replaces the usual cap of 6.7, unless it is the zero value.
type damageCap struct {
	Cap      *int `json:"cap,omitempty"`
	Uncapped bool `json:"uncapped,omitempty"`
}

// usualTraits are the traits that have a name in every language. Any other word is a trait too.
var usualTraits = []horror.Trait{"magic", "silver", "divine", "holy", "unholy", "slashing", "piercing", "blunt", "ghost"}

// reductionsOf lists a sheet's entries of one kind.
func (d *defences) reductionsOf(kind horror.ReductionKind) []horror.Reduction {
	return slices.DeleteFunc(slices.Clone(d.Reductions), func(r horror.Reduction) bool { return r.Kind != kind })
}
