package power

import (
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/core"
	"engage/combat/internal/schema"
	"engage/combat/internal/words"
	"engage/combat/view"
	"engage/rules/dx3"
)

// Conditions say what must hold for a power to be used, or for an outcome to come (8.11).
type Conditions struct {
	Self   []Word `json:"self,omitempty"`
	Target []Word `json:"target,omitempty"`
	With   []Word `json:"with,omitempty"`
	Attack []Word `json:"attack,omitempty"`
	// Attacker and Weapon speak of the attack that the power is used in, as Attack does.
	Attacker []Word `json:"attacker,omitempty"`
	Weapon   []Word `json:"weapon,omitempty"`
	Round    int    `json:"round,omitempty"` // A negative number means any round but that one.
}

// OnAttack returns those of the conditions that speak of an attack.
func (c *Conditions) OnAttack() *Conditions {
	return &Conditions{Attack: c.Attack, Attacker: c.Attacker, Weapon: c.Weapon}
}

// NeedsAttack reports whether some of the conditions cannot hold without an attack.
func (c *Conditions) NeedsAttack() bool {
	return c != nil && len(c.Attack)+len(c.Attacker)+len(c.Weapon) > 0
}

// A Word is one thing that must hold, or with Not, must not. A name may hold several with a bar between them.
type Word struct {
	Name string `json:"name"`
	Not  bool   `json:"not,omitempty"`
}

// either parts the names in a word of which one is enough.
const either = "|"

// A Topic is what a condition speaks of.
type Topic string

// The topics of a condition (8.11).
const (
	OfSelf     Topic = "self"
	OfTarget   Topic = "target"
	OfCombo    Topic = "with"
	OfAttack   Topic = "attack"
	OfAttacker Topic = "attacker"
	OfWeapon   Topic = "weapon"
	OfRound    Topic = "round"
)

// The words that mean something by themselves. Any other is a status, a skill, or a name of the user's own.
const (
	Moved    = "moved"
	Acted    = "acted"
	Other    = "other"
	Engaged  = "engaged"
	Guarded  = "guarded"
	Alone    = "alone"
	Single   = "single"
	Area     = "area"
	Troop    = "troop"
	Ally     = "ally"
	Hit      = "hit"
	Dodged   = "dodged"
	Down     = "down"
	Ailing   = "ailing"
	Powered  = "powered"
	Roamed   = "roamed"
	Wounded  = "wounded"
	Fighting = "fighting"
)

var keywords = map[Topic][]string{
	OfSelf:     {Moved, Roamed, Acted, Troop, Ailing, Wounded, Down, Hit, Dodged, Fighting},
	OfTarget:   {Moved, Roamed, Acted, Troop, Other, Ally, Engaged, Guarded, Ailing, Wounded, Down, Hit, Dodged},
	OfAttacker: {Moved, Roamed, Acted, Troop, Other, Ally, Engaged, Ailing, Wounded},
	OfCombo:    {Alone},
	OfAttack:   {Single, Area, Powered},
	OfWeapon:   {Hands},
}

// A Condition is one word, with what it speaks of.
type Condition struct {
	Topic Topic
	Word
}

// Choices yields a plain condition for each of the names that the word holds.
func (c Condition) Choices(yield func(Condition) bool) {
	for name := range strings.SplitSeq(c.Name, either) {
		if !yield(Condition{c.Topic, Word{Name: name}}) {
			return
		}
	}
}

// All yields each of the conditions. There are none in nil.
func (c *Conditions) All(yield func(Condition) bool) {
	if c == nil {
		return
	}
	for _, list := range [...]struct {
		topic Topic
		words []Word
	}{{OfSelf, c.Self}, {OfTarget, c.Target}, {OfCombo, c.With}, {OfAttack, c.Attack}, {OfAttacker, c.Attacker}, {OfWeapon, c.Weapon}} {
		for _, word := range list.words {
			if !yield(Condition{list.topic, word}) {
				return
			}
		}
	}
	if c.Round != 0 {
		yield(Condition{OfRound, Word{strconv.Itoa(max(c.Round, -c.Round)), c.Round < 0}})
	}
}

// Conditions yields the outcome's conditions, whether its if is a map or one word.
func (o *Outcome) Conditions(yield func(Condition) bool) {
	switch {
	case o.IfGuarded:
		yield(Condition{OfTarget, Word{Name: Guarded}})
	case o.If != nil:
		yield(Condition{OfTarget, Word{Name: string(o.If.Name)}})
	default:
		o.Given.All(yield)
	}
}

// IsConditional reports whether the outcome has an if.
func (o *Outcome) IsConditional() bool { return o.IfGuarded || o.If != nil || o.Given != nil }

// Status returns the game's status that the word names, or else the marker of that name.
func (w Word) Status() core.Status {
	name := core.StatusName(w.Name)
	return core.Status{Name: name, Marker: !slices.ContainsFunc(StatusKinds, func(k core.StatusKind) bool { return k.Name == name })}
}

// IsName reports whether the word is a name of the user's own, which could be misspelt.
func (c Condition) IsName() bool {
	return c.Topic != OfAttack && c.Topic != OfRound && !slices.Contains(keywords[c.Topic], c.Name) && c.Status().Marker
}

// Said words the condition.
func (c Condition) Said() view.Message {
	var said view.Message
	for choice := range c.Choices {
		if said.IsZero() {
			said = choice.sayName()
		} else {
			said = view.Say("label.either", said, choice.sayName())
		}
	}
	if c.Not {
		said = view.Say("dx3.requires.not", said)
	}
	return view.Say("label.aimed", view.Term("dx3.topic", c.Topic), said)
}

func (c Condition) sayName() view.Message {
	switch {
	case c.Topic == OfWeapon:
		return SayItem(c.Name)
	case slices.Contains(keywords[c.Topic], c.Name):
		return view.Term("dx3.word", c.Name)
	case c.Topic == OfAttack:
		return core.SayFilter([]string{c.Name})
	case c.Topic == OfCombo || c.Topic == OfRound:
		return view.Text(c.Name)
	}
	return c.Status().Said()
}

func conditionsCodec() schema.Codec[*Conditions] {
	return optionalBlock(schema.Fields[Conditions]{
		schema.At("self", wordsCodec(OfSelf), func(c *Conditions) *[]Word { return &c.Self }),
		schema.At("target", wordsCodec(OfTarget), func(c *Conditions) *[]Word { return &c.Target }),
		schema.At("with", wordsCodec(OfCombo), func(c *Conditions) *[]Word { return &c.With }),
		schema.At("attack", wordsCodec(OfAttack), func(c *Conditions) *[]Word { return &c.Attack }),
		schema.At("attacker", wordsCodec(OfAttacker), func(c *Conditions) *[]Word { return &c.Attacker }),
		schema.At("weapon", wordsCodec(OfWeapon), func(c *Conditions) *[]Word { return &c.Weapon }),
		schema.At("round", schema.Int(-schema.MaxNumber), func(c *Conditions) *int { return &c.Round }),
	})
}

func wordsCodec(topic Topic) schema.Codec[[]Word] {
	codec := schema.List(schema.Scalar(schema.Examples(keywords[topic]...),
		func(s string) (Word, view.Message) {
			rest := strings.TrimLeft(s, "-－−")
			var names []string
			for typed := range strings.SplitSeq(strings.ReplaceAll(rest, "｜", either), either) {
				name, complaint := parseWord(topic, strings.TrimSpace(typed))
				if name == "" {
					complaint = view.Say("value.not_choice", view.Text(s), view.Texts(keywords[topic]))
				}
				if !complaint.IsZero() {
					return Word{name, rest != s}, complaint
				}
				names = append(names, name)
			}
			return Word{strings.Join(names, either), rest != s}, view.Message{}
		},
		func(w Word) string {
			if w.Not {
				return "-" + w.Name
			}
			return w.Name
		}))
	codec.Shape.Vocabulary = view.ConditionWords
	return codec
}

// parseWord returns the program's own spelling of a keyword, a skill or a status. It leaves a name as it is.
func parseWord(topic Topic, typed string) (string, view.Message) {
	if keyword, ok := words.MatchListed(typed, keywords[topic]); ok {
		return keyword, view.Message{}
	}
	if topic == OfAttack {
		skill, complaint := SkillIn(append([]dx3.Skill{Single, Area, Powered}, Checkable...))(typed)
		return string(skill), complaint
	}
	if status, _, complaint := statusRules.ParseListed(typed); topic != OfCombo && topic != OfWeapon && complaint.IsZero() && !status.Marker {
		return string(status.Name), view.Message{}
	}
	return schema.ParseName(typed)
}

// An Obstacle is a status, a state or a limit of an attack that would keep a power from being used (8.13).
type Obstacle string

// The obstacles that a power can be used despite (8.13).
const (
	UnderPressure Obstacle = "pressure"
	UnderBerserk  Obstacle = "berserk"
	UnderRigor    Obstacle = "rigor"
	WhileDown     Obstacle = "down"
	WhileDead     Obstacle = "dead"
	BarredDodge   Obstacle = "no_dodge"
	BarredClose   Obstacle = "not_close"
	BarredGuard   Obstacle = "no_guard"
)

// The other bad statuses bar no power. They are accepted, since books list them all the same.
var obstacles = []Obstacle{UnderPressure, UnderBerserk, UnderRigor, WhileDown, WhileDead, BarredDodge, BarredGuard, BarredClose, "dazed", "taint", "hatred"}

// Valid reports whether a save may hold the obstacle.
func (o Obstacle) Valid() bool { return slices.Contains(obstacles, o) }

func sayConditions(line *Facts, k *Totals) {
	for _, r := range k.Requires {
		for condition := range r.All {
			line.Add(true, "dx3.requires", condition.Said())
		}
	}
}

func sayObstacles(line *Facts, k *Totals) {
	for _, o := range k.Despite {
		said := core.Status{Name: core.StatusName(o)}.Said()
		switch o {
		case WhileDown, WhileDead:
			said = view.Term("state", view.State(o))
		case BarredDodge, BarredGuard:
			said = view.Term("mod", core.ModStat(o))
		case BarredClose:
			said = view.Say("field.not_close")
		default:
		}
		line.Add(true, "dx3.detail.despite", said)
	}
}
