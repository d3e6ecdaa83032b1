package fight

import (
	"cmp"
	"slices"

	"engage/combat/internal/core"
	"engage/combat/view"
	"engage/rules/horror"
)

type flow struct {
	core.Flow
	Dark       bool          `json:"dark,omitempty"`
	Sight      sightMode     `json:"sight,omitempty"`
	Instigator view.ID       `json:"instigator,omitempty"` // of the surprise round
	Spent      []action      `json:"spent,omitempty"`      // by the actor, this turn
	Owed       []owedContest `json:"owed,omitempty"`       // in the order in which they arose

	StrictInvisibility bool `json:"strict_invisibility,omitempty"` // 5.2
}

// An owedContest is a listening contest that a move has caused and that has yet to be rolled (4.3).
type owedContest struct {
	Observer view.ID `json:"observer"`
	Target   view.ID `json:"target"`
	Fast     bool    `json:"fast,omitempty"`
}

func (fl *flow) Clone() core.FlowRecord {
	own := *fl
	own.Spent, own.Owed = slices.Clone(fl.Spent), slices.Clone(fl.Owed)
	return &own
}

func (fl *flow) fighting() bool { return fl.Phase == view.SurprisePhase || fl.Phase == view.TurnPhase }

// owes returns the index of a pair's contest in Owed, or -1.
func (fl *flow) owes(observer, target view.ID) int {
	return slices.IndexFunc(fl.Owed, func(o owedContest) bool { return o.Observer == observer && o.Target == target })
}

type condition struct {
	core.Condition
	stance
	Wounds wounds `json:"wounds,omitzero"`
	Stable bool   `json:"stable,omitempty"`  // first aid has stopped the bleeding
	TempHP int    `json:"temp_hp,omitempty"` // used up before any box (8.4)

	// Rolled is the initiative in this fight, once it has been rolled or set.
	Rolled *int `json:"initiative,omitempty"`
	Alert  bool `json:"alert,omitempty"` // has had a turn in this fight (6.5)
	// WillSpent is nil until willpower is spent or given. It counts from resolve + composure alone, so that a figure
	// which was given stays final (12.2), and is negative where more than that is left.
	WillSpent   *int `json:"willpower_spent,omitempty"`
	WillAttack  bool `json:"willpower_attack,omitempty"`
	WillDefence bool `json:"willpower_defence,omitempty"`
	// ThisRound is cleared when a round ends.
	ThisRound roundCounts `json:"this_round,omitzero"`
	Cues      []cue       `json:"cues,omitempty"`

	// Selective is set when the combatant sneaks only from the observers marked Avoided, not from every opponent.
	Selective bool `json:"selective,omitempty"`
	// Pairs holds what is stored about each of its observers, sorted by the observer's ID.
	Pairs []pair `json:"pairs,omitempty"`
}

type wounds struct {
	Bashing    int `json:"bashing,omitempty"`
	Lethal     int `json:"lethal,omitempty"`
	Aggravated int `json:"aggravated,omitempty"`
}

func woundsOf(t horror.Track) wounds { return wounds{t.Bashing, t.Lethal, t.Aggravated} }

// roundCounts is what a combatant has done and suffered in this round.
type roundCounts struct {
	Attacks  int  `json:"attacks,omitempty"`  // suffered (6.6)
	Absorbed int  `json:"absorbed,omitempty"` // defence bonus successes used up (6.7)
	Searched bool `json:"searched,omitempty"` // has made its one active contest (6.3)

	Flurry flurry `json:"flurry,omitzero"`
}

// A pair is what is stored about one observer and one target. The target's condition holds it.
type pair struct {
	Observer view.ID         `json:"observer"`
	Found    found           `json:"found,omitzero"`
	Ruling   horror.Location `json:"ruling,omitempty"`
	Avoided  bool            `json:"avoided,omitempty"`  // see Selective
	Eluded   bool            `json:"eluded,omitempty"`   // the target has won a contest, which locks out further ones (4.4)
	Exposed  bool            `json:"exposed,omitempty"`  // in plain view (4.2)
	Obscured bool            `json:"obscured,omitempty"` // out of plain view, whatever the map says (7.4)
	Blocked  bool            `json:"blocked,omitempty"`  // no line of effect (3.6)
}

// found holds the locations won in contests, by sense, because losing a sense loses what it found (3.5).
type found struct {
	Seen   horror.Location `json:"seen,omitempty"`
	Heard  horror.Location `json:"heard,omitempty"`
	Sensed horror.Location `json:"sensed,omitempty"`
}

func (won *found) add(by senseKind, l horror.Location) {
	kept := &won.Sensed
	switch by {
	case sight:
		kept = &won.Seen
	case hearing:
		kept = &won.Heard
	}
	if l.AtLeast(horror.Vague) {
		*kept = horror.Best(l, *kept)
	}
}

// A cue is something that gives an invisible combatant away (5.4).
type cue string

const (
	attackedCue cue = "attacked"
	hurriedCue  cue = "hurried"
	noiseCue    cue = "noise"
	odorCue     cue = "odor"
)

func (c cue) Valid() bool {
	return c == attackedCue || c == hurriedCue || c == noiseCue || c == odorCue
}

func (c *condition) Clone() core.ConditionRecord {
	own := *c
	own.Condition, own.Cues, own.Pairs = c.Copy(), slices.Clone(c.Cues), slices.Clone(c.Pairs)
	return &own
}

func (c *condition) findPair(observer view.ID) (int, bool) {
	return slices.BinarySearchFunc(c.Pairs, observer, func(p pair, id view.ID) int { return cmp.Compare(p.Observer, id) })
}

func (c *condition) pair(observer view.ID) pair {
	if i, ok := c.findPair(observer); ok {
		return c.Pairs[i]
	}
	return pair{Observer: observer}
}

func (p pair) blank() bool { return p == pair{Observer: p.Observer} }

// setStatus puts on or lifts a status, and logs nothing.
func (c *condition) setStatus(name core.StatusName, on bool) {
	if !on {
		c.Statuses = slices.DeleteFunc(c.Statuses, func(s core.Status) bool { return s.Name == name && !s.Marker })
	} else if !c.Is(name) {
		c.Statuses = append(c.Statuses, core.Status{Name: name})
	}
}

// editPair changes one pair, and touches no record if that makes no difference.
func (f fight) editPair(observer, target view.ID, change func(*pair)) {
	old := f.who(target).pair(observer)
	p := old
	change(&p)
	if p == old {
		return
	}
	c := f.edit(target)
	switch i, stored := c.findPair(observer); {
	case !stored:
		c.Pairs = slices.Insert(c.Pairs, i, p)
	case p.blank():
		c.Pairs = slices.Delete(c.Pairs, i, i+1)
	default:
		c.Pairs[i] = p
	}
}

// editPairs changes every stored pair of a target.
func (f fight) editPairs(target view.ID, change func(*pair)) {
	old := f.who(target).Pairs
	var pairs []pair
	for _, p := range old {
		change(&p)
		if !p.blank() {
			pairs = append(pairs, p)
		}
	}
	if !slices.Equal(pairs, old) {
		f.edit(target).Pairs = pairs
	}
}

func (f fight) addCue(id view.ID, c cue) {
	if !slices.Contains(f.who(id).Cues, c) {
		e := f.edit(id)
		e.Cues = append(e.Cues, c)
	}
}

// The statuses that have a rule behind them.
const (
	sneaking   core.StatusName = "sneaking"
	surprised  core.StatusName = "surprised"
	blind      core.StatusName = "blind"
	deaf       core.StatusName = "deaf"
	restrained core.StatusName = "restrained"
	defending  core.StatusName = "defending"
)

// What a timed modifier can change.
const (
	diceMod       core.ModStat = "dice"
	attackMod     core.ModStat = "attack"
	successesMod  core.ModStat = "successes"
	defenceMod    core.ModStat = "defence"
	armorMod      core.ModStat = "armor"
	initiativeMod core.ModStat = "initiative"
	baseMod       core.ModStat = "base" // base defence
	parryMod      core.ModStat = "parry"
	moveMod       core.ModStat = "move"
)
