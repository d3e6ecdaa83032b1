package core

import (
	"encoding/json"
	"reflect"
	"slices"

	"engage/combat/view"
)

// Held is the players' view standing still. While the fight waits on something that they do not know
// of, such as a secret combatant's turn, they keep the moment before it. When it is over they get all
// the rest in one step, just as they would in a fight without it.
type Held struct {
	Progress Progress `json:"marker"`
	// Records turns the fight back into the one that they are shown, as Changes would.
	Records map[string]json.RawMessage `json:"records,omitempty"`
	// Log is what they have yet to read.
	Log []view.Entry `json:"log,omitempty"`
}

// Progress is how far the players think that the fight has got.
type Progress struct {
	Round int        `json:"round,omitempty"`
	Phase view.Phase `json:"phase"`
	Actor view.ID    `json:"actor,omitempty"`
}

func (s *State) progress() Progress {
	if s.Held != nil {
		return s.Held.Progress
	}
	phase, actor := s.Game.PublicTurn(s.withoutHidden())
	return Progress{Round: s.Flow.Common().Round, Phase: phase, Actor: actor}
}

func (s *State) shownState() *State {
	if s.Held != nil {
		return s.shown
	}
	return s
}

func (s *State) hiddenActs() bool {
	actor := s.Unit(s.Flow.Common().Actor)
	return actor.ID != 0 && actor.Hidden()
}

// settle also decides what the players learn of the command. A quiet one has no audience.
func (c *Call) settle() {
	if c.Quiet {
		c.Draft.settle()
		return
	}
	c.veilLost()
	perceived := c.perceived()
	c.Draft.settle()
	c.veilLost()
	var unread []view.Entry
	if c.Held != nil {
		unread = c.Held.Log
	}
	switch {
	case !c.hiddenActs() && !c.Game.PausedInSecret(&c.State):
		c.Held, c.shown, c.log = nil, nil, append(slices.Clip(unread), c.log...)
	case perceived:
		// They see what happened, but still not that the turn has moved on.
		c.log = slices.Concat(unread, c.log)
		c.hold(c.withTurnsOf(c.base.shownState()), c.withhold(func(e view.Entry) bool {
			return e.Event == view.RoundEvent || e.Event == view.TurnEvent
		}))
	default:
		c.hold(c.base.shownState(), slices.Concat(unread, c.withhold(public)))
	}
}

// perceived reports whether the command, which has not settled yet, breaks in on a held view. Time
// passing never does. Hiding the actor counts, since it must vanish at once.
func (c *Call) perceived() bool {
	if c.verb.Name == "next" {
		return false
	}
	if c.Held == nil && !c.base.hiddenActs() {
		return c.hiddenActs() && c.Flow.Common().Actor == c.base.Flow.Common().Actor
	}
	return slices.ContainsFunc(c.log, public) || !reflect.DeepEqual(c.base.withoutHidden().publicFigures(), c.withoutHidden().publicFigures())
}

// withhold takes the lines that pass the test out of the players' log, and returns them.
func (d *Draft) withhold(test func(view.Entry) bool) (taken []view.Entry) {
	var left []view.Entry
	for _, e := range d.log {
		if public(e) && test(e) {
			left, taken = append(left, gmPart(e)...), append(taken, playersPart(e))
		} else {
			left = append(left, e)
		}
	}
	d.log = left
	return taken
}

// withTurnsOf returns the fight as it is, but for who has had their turn.
func (d *Draft) withTurnsOf(earlier *State) *State {
	mixed := d.State.unheld().Draft()
	for _, u := range earlier.Units {
		if turn := u.Condition.Common().Turn; d.Has(u.ID) && d.Unit(u.ID).Condition.Common().Turn != turn {
			mixed.EditCondition(u.ID).Common().Turn = turn
		}
	}
	return mixed.Commit()
}

func (s *State) unheld() *State {
	return &State{Game: s.Game, Setup: s.Setup, Flow: s.Flow, Units: s.Units}
}

func (d *Draft) hold(shown *State, unread []view.Entry) {
	held := &Held{Progress: d.base.progress(), Records: map[string]json.RawMessage{}, Log: unread}
	for key, data := range Changes(d.unheld(), shown) {
		held.Records[key] = data
	}
	d.Held, d.shown = held, shown
}

// restoreShown works out the state that the players are held at.
func (s *State) restoreShown() *Flaw {
	s.shown = nil
	if s.Held == nil {
		return nil
	}
	m := s.Held.Progress
	if _, nested := s.Held.Records[heldKey]; nested || m.Round < 0 || m.Phase == "" || !s.possible(reflect.ValueOf(m.Phase)) {
		return &Flaw{heldKey, view.Say("save.impossible", view.Text(heldKey))}
	}
	shown, flaw := Restore(s.unheld(), func(yield func(string, []byte) bool) {
		for key, data := range s.Held.Records {
			if string(data) == "null" {
				data = nil
			}
			if !yield(key, data) {
				return
			}
		}
	})
	if flaw == nil {
		flaw = ValidateLog(s, s.Held.Log)
	}
	if flaw != nil {
		return &Flaw{heldKey, flaw.Why}
	}
	s.shown = shown
	return nil
}
