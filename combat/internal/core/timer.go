package core

import (
	"slices"
	"strings"

	"engage/combat/view"
)

// Until is the moment at which something timed ends.
type Until string

// The moments. The first five are the bearer's own.
const (
	UntilCheck  Until = "check"
	UntilMajor  Until = "major"
	UntilAttack Until = "attack"
	UntilTurn   Until = "turn"
	UntilStart  Until = "start"
	UntilRound  Until = "round"
	UntilScene  Until = "scene"
	// Only a power gives the rest. They come when the bearer is down or dead, is hurt by anything but itself,
	// takes the damage of an attack, or moves.
	UntilDown     Until = "down"
	UntilHurt     Until = "hurt"
	UntilHit      Until = "hit"
	UntilMove     Until = "move"
	UntilScenario Until = "scenario"
)

// untilFall is the moment when another combatant is down or gone. It needs a name, so a file cannot give it.
const untilFall Until = "fall"

// untils lists the moments that a command can name.
var untils = []Until{UntilRound, UntilScene, UntilTurn, UntilCheck, UntilMajor, UntilAttack, UntilStart}

// Valid reports whether u is a moment, or none.
func (u Until) Valid() bool { return u == "" || u == untilFall || slices.Contains(PowerUntils, u) }

// PowerUntils lists the moments at which something that a power gives can end.
var PowerUntils = append(slices.Clone(untils), UntilDown, UntilHurt, UntilHit, UntilMove, UntilScenario)

// Moments is a list of moments, with spaces between them. It is a string so that a Timer is comparable.
type Moments string

// MomentsOf joins moments into one value.
func MomentsOf(list []Until) Moments { return Moments(strings.Join(Strings(list), " ")) }

// All yields each of the moments.
func (m Moments) All(yield func(Until) bool) {
	for moment := range strings.FieldsSeq(string(m)) {
		if !yield(Until(moment)) {
			return
		}
	}
}

// A Timer says how long a status or a modifier lasts. The zero Timer never ends.
type Timer struct {
	Until Until `json:"until,omitempty"`
	More  int   `json:"more,omitempty"` // with UntilRound: how many rounds after this one
	// Of is whose start or fall it waits for, if that is not the bearer's.
	Of view.ID `json:"of,omitempty"`
	// Or holds the other moments that end it, if one of them comes first.
	Or Moments `json:"or,omitempty"`
	// Power names the power that gave it, and Shake the action with which its bearer may end it.
	Power string `json:"power,omitempty"`
	Shake string `json:"shake,omitempty"`
	// While names a power. The timer ends once its bearer has nothing left from that power.
	While string `json:"while,omitempty"`
}

// Names reports whether the moment is one of the timer's ends.
func (t Timer) Names(moment Until) bool {
	return t.Until == moment || t.Or != "" && slices.Contains(strings.Fields(string(t.Or)), string(moment))
}

// EndsAt reports whether the timer runs out when this moment next comes for its bearer.
func (t Timer) EndsAt(moment Until) bool {
	return t.Names(moment) && t.Of == 0 && (moment != UntilRound || t.More == 0)
}

// OutlastsScene reports whether the timer runs on into the next scene.
func (t Timer) OutlastsScene() bool {
	return t.Names(UntilScenario) && !slices.ContainsFunc([]Until{UntilScene, UntilRound, UntilTurn, UntilStart}, t.Names)
}

// Runs reports whether the timer will ever end.
func (t Timer) Runs() bool { return t.Until != "" }

// forRounds returns a timer that lasts n rounds, of which this is the first.
func forRounds(n int) Timer { return Timer{Until: UntilRound, More: n - 1} }

// Said words the time that is left. For a timer that depends on another combatant, use State.sayTimer.
func (t Timer) Said() view.Message {
	if t.Until == "" || t.Of != 0 {
		return view.Message{}
	}
	said := view.Term("until", t.Until)
	if t.More > 0 {
		said = view.Say("label.rounds", view.Number(t.More+1))
	}
	for moment := range t.Or.All {
		said = view.Say("label.either", said, view.Term("until", moment))
	}
	if t.While != "" {
		said = view.Say("label.while_power", said, view.Text(t.While))
	}
	if t.Shake != "" {
		said = view.Say("label.shake", said, view.Term("timing", t.Shake))
	}
	return said
}

// Expire ends whatever a combatant has that lasts until this moment.
func (d *Draft) Expire(id view.ID, moment Until) {
	d.EndTimersOf(d.Unit(id), func(t Timer) bool { return t.EndsAt(moment) })
}

// EndRound ends what lasts this round, and counts down what carries on.
func (d *Draft) EndRound() {
	for _, u := range d.Units {
		d.Expire(u.ID, UntilRound)
		d.ShiftRounds(u.ID, -1)
	}
}

// EndFight ends the fight. That also ends the scene, and so every timed status and modifier that does not outlast it.
func (d *Draft) EndFight() {
	flow := d.EditFlow().Common()
	flow.Phase, flow.Actor = view.Over, 0
	d.Log("log.end")
	quiet := d.Quiet
	d.Quiet = true
	for _, u := range d.Units {
		d.EndLives(u.ID, func(_ Status, t Timer) bool { return t.Runs() && !t.OutlastsScene() })
		d.DropMods(u.ID, func(m Mod) bool { return !m.Timer.OutlastsScene() })
	}
	d.Quiet = quiet
}

// Expiring words what a combatant has that ends with this turn or round.
func (s *State) Expiring(id view.ID) []view.Message {
	var lines []view.Message
	add := func(what view.Message, t Timer) {
		if slices.ContainsFunc([]Until{UntilCheck, UntilMajor, UntilAttack, UntilTurn, UntilRound}, t.EndsAt) {
			lines = append(lines, view.Say("remind.expiring", what, t.Said()))
		}
	}
	c := s.Unit(id).Condition.Common()
	for _, status := range c.Statuses {
		if len(status.Beneath) == 0 || status.Beneath[0].Rank < status.Rank {
			add(s.SayStatus(status), status.Timer)
		}
	}
	for _, m := range c.Mods {
		add(m.Said(), m.Timer)
	}
	return lines
}
