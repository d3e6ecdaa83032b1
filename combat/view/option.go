package view

import "strconv"

// A Prompt says what the fight is waiting for and what can be done about it.
type Prompt struct {
	Text      Message
	Who       ID        // whom it concerns, if anyone
	Options   []Option  // what is legal now; the first is the obvious next step
	Reminders []Message // what the GM would otherwise have to remember
}

// An Option is something that the GM can do.
type Option struct {
	Verb    string
	All     bool // it answers for everyone who is being asked
	Label   Message
	Line    string   // the whole command; empty when the verb's questions must be answered first
	Refusal *Refusal // why not now
	// ByDice are what the verb's questions may come to, where those only settle which dice are rolled. A roll that
	// was made with the dice of one of them has answered the questions.
	ByDice []Option
}

// Group is a heading under which verbs are listed.
type Group string

// The groups, in the order of a menu.
const (
	FlowGroup     Group = "flow"
	ActionGroup   Group = "action"
	ReactionGroup Group = "reaction"
	SpecialGroup  Group = "special"
	EditGroup     Group = "edit"
)

// A Verb is one row of the command reference. Its description is the phrase "help." + Name.
type Verb struct {
	Name  string
	Usage string
	Group Group
}

// QuestionKind says how a Question is answered.
type QuestionKind uint8

// The kinds of question.
const (
	PickOne QuestionKind = iota
	PickMany
	AskNumber
	AskText
	AskPlace // the answer is the place, then any waypoints, each as "x,y"
)

// An Answer is the values given to one Question.
type Answer []string

// A Question is one step on the way from a verb to a whole command.
type Question struct {
	Kind     QuestionKind
	Title    Message
	Choices  []Choice // the likeliest first; for AskPlace, the places worth jumping to
	Default  string   // of AskNumber and AskText
	Optional bool     // an empty answer will do
	From     Point    // of AskPlace: where the mover stands
	Reach    int      // of AskPlace: in metres; 0 when there is no limit
}

// A Choice is one possible answer.
type Choice struct {
	Value   string
	Label   Message
	Detail  Message
	Under   Message  // if it is set, the choice stands below a dividing line that says this
	Group   string   // the name that it shares with other mooks, if it is one
	Picked  bool     // ticked when the list opens
	Refusal *Refusal // why it cannot be used now
}

// Guidance is where a verb's questions have got to: the next Question, or else the whole command.
type Guidance struct {
	Question *Question
	Line     string
	Summary  []Message // what the answers so far add up to
}

// A Preview is what a command would do, worked out without drawing a die.
type Preview struct {
	Verb    string // the one that would be carried out: what next stands for, if anything
	Who     ID     // who would do it; 0 for an edit, or for everyone who is asked
	Refusal *Refusal
	Caution Message   // why the GM should be asked first, though the rules accept it
	Rolls   []Roll    // those that it makes, in order
	Cost    *Cost     // nil unless the screen should ask for one
	Blanks  []Blank   // what the screen should ask the GM first
	Idle    bool      // it ends a turn in which nothing was done
	Odds    []Message // empty where a card's numbers are unknown
	Path    []Point   // of a move, from its start to where the mover would really stop

	Exposures []Exposure // along Path, in order
	Way       []Point    // of a move among terrain, all the way to its goal, which Path may stop short of
	Creep     float64    // of a sneaker's move in a fight, the most metres that count as creeping
	Area      *Area      // of a power that covers some ground
}

// A Blank is a number of a card's that a command uses, and that the GM has never given.
type Blank struct {
	Title Message
	Line  string // with the number after it, the command that sets it
}

// A Cost is an erosion cost that a PC card's command could give, as "cost N", and does not.
type Cost struct {
	Who  string
	Last int // the one to offer
}

// A Roll is a roll that a command makes.
type Roll struct {
	Who       string
	Purpose   Message
	Pool      string    // in dice notation; empty when it is unknown
	Sample    string    // for an unknown pool, dice of the right kind to show as an example
	Last      string    // for an unknown pool, the dice last typed for it
	Group     string    // for an unknown pool, the group of mooks that shares it
	Modifiers []Message // what the pool is made of; for an unknown pool, what the tracker knows
	Wanted    Wanted
	Asked     bool // the table rolls it, so the screen must ask
}

// FieldKind is the shape of a field's value.
type FieldKind uint8

// The shapes.
const (
	TextField FieldKind = iota
	NumberField
	FlagField
	ChoiceField // one of Choices
	ListField   // of blocks with Fields
	BlockField  // one block with Fields
)

// A Field is one entry of a combatant's stat block, for a form to edit.
// Its name is the phrase "field." + Key.
type Field struct {
	Key     string
	Kind    FieldKind
	Choices []string // the only values of a ChoiceField; examples for the others
	Fields  []Field
	Value   string    // of a plain field, as a file would write it
	Items   [][]Field // of a ListField: each item's fields, with their values
	// Vocabulary says which words a value is made of, where the key does not tell.
	Vocabulary string
}

// ConditionWords is the Vocabulary of a field that lists what must hold.
const ConditionWords = "if"

// ToZero is a penalty that outweighs every bonus. It is how a power says that a number becomes 0.
const ToZero = -9999

// Unbounded is how a power says all of the damage, all of the HP, or any distance.
const Unbounded = 9999

var unboundedKeys = map[string]string{"reduce": "label.all_damage", "lose": "label.all_hp", "move": "label.anywhere"}

// SayUnbounded words a power's field whose amount is Unbounded. It reports false for any other field or amount.
func SayUnbounded(field, amount string) (Message, bool) {
	key, ok := unboundedKeys[field]
	return Say(key), ok && amount == strconv.Itoa(Unbounded)
}
