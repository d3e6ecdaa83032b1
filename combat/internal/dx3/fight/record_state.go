package fight

import (
	"slices"

	"engage/combat/internal/core"
	"engage/combat/internal/dx3/power"
	"engage/combat/view"
	"engage/rules/dx3"
)

// flow is where the round stands. Settle works its Actor out from the other fields after each command.
type flow struct {
	core.Flow
	Table       tableName `json:"erosion_table,omitempty"`
	TaintSpares bool      `json:"taint_spares,omitempty"`
	NoEscape    bool      `json:"no_escape,omitempty"`
	Picked      view.ID   `json:"picked,omitempty"`
	Forced      bool      `json:"forced,omitempty"` // Picked goes next even if not tied
	Turn        turn      `json:"turn,omitzero"`
	Extras      []view.ID `json:"extras,omitempty"`   // extra main phases still to come
	Used        []use     `json:"used,omitempty"`     // powers that are once a phase, used in this one
	Cleaning    bool      `json:"cleaning,omitempty"` // cleanup has dealt its damage and has more to do
	Attack      *attack   `json:"attack,omitempty"`
	// Counterattacks land once Attack has been applied. They and the fields below are never edited in place.
	Counterattacks []attack `json:"counterattacks,omitempty"`
	Recent         *recent  `json:"recent,omitempty"`
	// Earlier holds others' checks that Recent has not put an end to, the latest first.
	Earlier []recent      `json:"earlier,omitempty"`
	Impulse *impulseRound `json:"impulse,omitempty"`

	backtrackWaits bool // In a known fight, the players are not to backtrack yet.
}

type tableName string

const (
	coreTable    tableName = "core"
	archiveTable tableName = "ea"
)

func (t tableName) Valid() bool { return t == "" || t == coreTable || t == archiveTable }

// A turn is an open main phase.
type turn struct {
	Of     view.ID    `json:"of,omitempty"`
	Minor  minorUse   `json:"minor,omitempty"`
	Over   bool       `json:"over,omitempty"` // it ends as soon as nothing is pending
	Moved  bool       `json:"moved,omitempty"`
	Extra  bool       `json:"extra,omitempty"`
	Resume view.Phase `json:"resume,omitempty"` // the phase to go back to, if this extra turn interrupted setup or cleanup
}

type minorUse string

const (
	minorSpent   minorUse = "spent"
	minorOnEquip minorUse = "equipment" // more equipment may still change
	minorSpare   minorUse = "spare"     // a power has left one more, which may not be a power
)

func (m minorUse) Valid() bool {
	return m == "" || m == minorSpent || m == minorOnEquip || m == minorSpare
}

type use struct {
	By    view.ID `json:"by"`
	Power string  `json:"power"`
}

func (f *flow) Clone() core.FlowRecord {
	own := *f
	own.Extras, own.Used = slices.Clone(f.Extras), slices.Clone(f.Used)
	if f.Attack != nil {
		own.Attack = f.Attack.clone()
	}
	return &own
}

// sheet is a stat block. A nil number takes its default, which may follow from the stats.
type sheet struct {
	core.Sheet
	Body       *int              `json:"body,omitempty"`
	Sense      *int              `json:"sense,omitempty"`
	Mind       *int              `json:"mind,omitempty"`
	Social     *int              `json:"social,omitempty"`
	Skills     map[dx3.Skill]int `json:"skills,omitempty"`
	MaxHP      *int              `json:"max_hp,omitempty"`
	Initiative *int              `json:"initiative,omitempty"`
	Armor      int               `json:"armor,omitempty"`
	Guard      int               `json:"guard,omitempty"` // This guard value counts unless a weapon has a better one.
	Evasion    *int              `json:"evasion,omitempty"`
	Resurrect  *int              `json:"resurrect,omitempty"`
	Origin     bool              `json:"origin,omitempty"`
	Troop      bool              `json:"troop,omitempty"`
	Covers     bool              `json:"covers,omitempty"` // A player's blow waits for the GM while it could cover plainly.
	DLois      []string          `json:"d_lois,omitempty"`
	ELois      []string          `json:"e_lois,omitempty"`
	Weapons    []weapon          `json:"weapons,omitempty"`
	Armors     []armor           `json:"armors,omitempty"`
	Vehicles   []vehicle         `json:"vehicles,omitempty"`
	Powers     []power.Power     `json:"powers,omitempty"`

	wasCard bool // The combatant was a card until a forecast gave it attacks.
}

func (s *sheet) Clone() core.SheetRecord { return new(*s) }

func (s *sheet) IsCard() bool {
	return s.Body == nil && s.Sense == nil && s.Mind == nil && s.Social == nil &&
		len(s.Skills) == 0 && len(s.Weapons) == 0 && len(s.Powers) == 0
}

type weapon struct {
	Name       string          `json:"name"`
	Skill      dx3.Skill       `json:"skill,omitempty"`
	Tags       []string        `json:"tags,omitempty"`
	Accuracy   int             `json:"accuracy,omitempty"`
	Attack     int             `json:"attack,omitempty"`
	Guard      int             `json:"guard,omitempty"`
	Initiative int             `json:"initiative,omitempty"`
	Range      power.Reach     `json:"range,omitempty"`
	NotClose   bool            `json:"not_close,omitempty"`
	Spends     []core.Quantity `json:"spends,omitempty"` // on each attack
	Stowed     bool            `json:"stowed,omitempty"`
	Note       string          `json:"note,omitempty"`
}

type armor struct {
	Name       string   `json:"name"`
	Tags       []string `json:"tags,omitempty"`
	Armor      int      `json:"armor,omitempty"`
	Dodge      int      `json:"dodge,omitempty"` // added to the score
	Initiative int      `json:"initiative,omitempty"`
	Stowed     bool     `json:"stowed,omitempty"`
	Note       string   `json:"note,omitempty"`
}

// A madeItem is a weapon or else an armor that a power has made.
type madeItem struct {
	Weapon *weapon `json:"weapon,omitempty"`
	Armor  *armor  `json:"armor,omitempty"`
	// Each attack with the weapon costs HPCost and brings Then. A guard with it loses Lose.
	HPCost int              `json:"hp_cost,omitempty"`
	Then   []power.Declared `json:"then,omitempty"`
	Lose   int              `json:"lose,omitempty"`
}

func (m madeItem) Valid() bool { return (m.Weapon == nil) != (m.Armor == nil) }

func (m madeItem) name() string {
	if m.Weapon != nil {
		return m.Weapon.Name
	}
	return m.Armor.Name
}

type vehicle struct {
	Name       string    `json:"name"`
	Skill      dx3.Skill `json:"skill,omitempty"`
	Attack     int       `json:"attack,omitempty"`
	Armor      int       `json:"armor,omitempty"`
	Initiative int       `json:"initiative,omitempty"`
	Move       *int      `json:"move,omitempty"`
	Dash       *int      `json:"dash,omitempty"`
	Note       string    `json:"note,omitempty"`
}

// unhurt is the HP of a combatant whose maximum is not known yet. It never reaches a state.
const unhurt = -1

// condition is what play changes. Its own lists and maps are replaced whole, never edited in place.
type condition struct {
	core.Condition
	HP         int               `json:"hp"`
	Erosion    int               `json:"erosion,omitempty"`
	Engagement engagement        `json:"engagement,omitzero"`
	Bonds      bonds             `json:"bonds,omitzero"`
	Waited     bool              `json:"waited,omitempty"`
	Roamed     bool              `json:"roamed,omitempty"`  // It has moved in this round.
	Entered    bool              `json:"entered,omitempty"` // it has had this scene's entry die
	Asked      bool              `json:"asked,omitempty"`   // play is stopped to ask whether it gets up
	Vehicle    string            `json:"vehicle,omitempty"`
	Swapped    []string          `json:"swapped,omitempty"` // items that were equipped or stowed since the sheet was read
	Spent      map[string]int    `json:"spent,omitempty"`
	Chosen     map[string]string `json:"chosen,omitempty"` // by power, the choices that were made for good
	Made       []madeItem        `json:"made,omitempty"`
	Destroyed  []string          `json:"destroyed,omitempty"`    // weapons and armors of the sheet
	MaxBonus   int               `json:"max_hp_bonus,omitempty"` // from modifiers and constant powers
	Backtrack  backtrackStage    `json:"backtrack,omitempty"`
	FinalRate  *int              `json:"final_rate,omitempty"` // the erosion that backtrack left
	Awards     []award           `json:"awards,omitempty"`
}

func (c *condition) Clone() core.ConditionRecord {
	own := *c
	own.Condition = c.Copy()
	return &own
}

// An engagement is the spot that a combatant stands in. Its members each hold a copy, and the
// same place, so it disappears with its last member.
type engagement struct {
	Letter    string `json:"letter"`
	Age       int    `json:"serial"` // lower is older
	Blockaded bool   `json:"blockaded,omitempty"`
}

// unnamed is the name of a Lois that was only counted.
const unnamed = "?"

// bonds are a combatant's Lois and Titus.
type bonds struct {
	Known bool     `json:"known,omitempty"` // A card's Lois may be unknown.
	Lois  []string `json:"lois,omitempty"`
	Titus []string `json:"titus,omitempty"`
	Spent int      `json:"spent,omitempty"`
	// Special is the name of the S-Lois, and SpecialSpent says that its Titus is gone (9.12).
	Special      string `json:"special,omitempty"`
	SpecialSpent bool   `json:"special_spent,omitempty"`
}
