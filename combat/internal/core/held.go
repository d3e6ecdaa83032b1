package core

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"

	"engage/combat/view"
)

// Held freezes the players' view while the fight waits on something secret, such as a hidden
// combatant's turn. They keep seeing the moment before it. Afterwards they get everything since in one
// step, so the fight looks as it would have without the secret. After a seat's step they see the moment after it
// instead, since a button that seems dead would give the secret away.
type Held struct {
	Progress Progress `json:"progress"`
	// Records are the changes that turn the true state back into the one that the players see.
	Records map[string]json.RawMessage `json:"records,omitempty"`
	// Log holds the entries that they will read when the hold ends.
	Log []view.Entry `json:"log,omitempty"`
	// Foretold holds the entries that they have read ahead of time, and must not read again.
	Foretold []view.Entry `json:"foretold,omitempty"`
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

func (s *State) stateShownToPlayers() *State {
	if s.Held != nil {
		return s.shown
	}
	return s
}

func (s *State) actorIsHidden() bool {
	actor := s.Unit(s.Flow.Common().Actor)
	return actor.ID != 0 && actor.Hidden()
}

// settle lets the game take its automatic steps, and then starts, keeps or ends the hold on the
// players' view. A quiet command has no log and no viewers, so it skips the second part.
func (c *Call) settle() {
	if c.Quiet {
		c.Draft.settle()
		return
	}
	c.LogSightings()
	c.hideUnlocated()
	noticed := c.noticedByPlayers()
	c.Draft.settle()
	c.survey()
	c.LogSightings()
	c.hideUnlocated()
	var unread, foretold []view.Entry
	if c.Held != nil {
		unread, foretold = c.Held.Log, c.withholdForetold()
	}
	switch {
	case !c.actorIsHidden() && !c.Game.PausedInSecret(&c.State):
		c.Held, c.shown, c.log = nil, nil, append(slices.Clip(unread), c.log...)
	case c.cmd.Seated && c.Held == nil:
		c.holdAhead()
	case noticed:
		// The players see the effect, but the round and turn that they are shown stay as they were.
		c.log = slices.Concat(unread, c.log)
		c.hold(c.withTurnsOf(c.base.stateShownToPlayers()), Held{Progress: c.base.progress(), Foretold: foretold, Log: c.withhold(func(e view.Entry) bool {
			return e.Event == view.RoundEvent || e.Event == view.TurnEvent
		})})
	default:
		c.hold(c.base.stateShownToPlayers(), Held{Progress: c.base.progress(), Foretold: foretold, Log: slices.Concat(unread, c.withhold(public))})
	}
}

// holdAhead shows the players the fight as it will be if the secret comes to nothing.
func (d *Draft) holdAhead() {
	ahead := d.withoutHold().Draft()
	d.Game.PassOver(ahead)
	ahead.settle()
	var foretold []view.Entry
	for _, e := range ahead.log {
		if public(e) {
			foretold = append(foretold, playersPart(e))
		}
	}
	shown := ahead.Commit()
	d.log = append(d.log, foretold...)
	d.hold(shown, Held{Progress: shown.progress(), Foretold: foretold})
}

// withholdForetold keeps from the players the lines that they have read already, and returns those still to come.
func (d *Draft) withholdForetold() []view.Entry {
	toCome := slices.Clone(d.Held.Foretold)
	d.withhold(func(e view.Entry) bool {
		i := slices.IndexFunc(toCome, func(told view.Entry) bool { return same(told.Message, e.Message) })
		if i >= 0 {
			toCome = slices.Delete(toCome, i, i+1)
		}
		return i >= 0
	})
	return append([]view.Entry(nil), toCome...)
}

// refuseToSkipSecret stops a seat's command from taking the place of a secret turn, even as a ruling.
func (c *Call) refuseToSkipSecret() {
	if c.cmd.Seated && c.Held != nil && (c.verb.Group == view.FlowGroup || c.broken != nil) {
		c.Fail("authority.secret_first")
	}
}

// noticedByPlayers reports whether the players must see the command's effect even though their view is
// held, as when a hidden enemy hurts a PC. That is never so for next. It is so when the GM hides the
// actor, who must vanish at once. Call it before the game's automatic steps.
func (c *Call) noticedByPlayers() bool {
	if c.verb.Name == "next" {
		return false
	}
	if c.Held == nil && !c.base.actorIsHidden() {
		return c.actorIsHidden() && c.Flow.Common().Actor == c.base.Flow.Common().Actor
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

// withTurnsOf returns the present state with everyone's Turn as it was in earlier.
func (d *Draft) withTurnsOf(earlier *State) *State {
	mixed := d.State.withoutHold().Draft()
	for _, u := range earlier.Units {
		if turn := u.Condition.Common().Turn; d.Has(u.ID) && d.Unit(u.ID).Condition.Common().Turn != turn {
			mixed.EditCondition(u.ID).Common().Turn = turn
		}
	}
	return mixed.Commit()
}

func (s *State) withoutHold() *State {
	return &State{Game: s.Game, Setup: s.Setup, Flow: s.Flow, Units: s.Units, Terrain: s.Terrain, Unseen: s.Unseen}
}

func (d *Draft) hold(shown *State, held Held) {
	held.Records = map[string]json.RawMessage{}
	for key, data := range Changes(d.withoutHold(), shown) {
		held.Records[key] = data
	}
	d.Held, d.shown = &held, shown
}

// restoreHeldState rebuilds, after a load, the state that Held describes.
func (s *State) restoreHeldState() *Flaw {
	s.shown = nil
	if s.Held == nil {
		return nil
	}
	m := s.Held.Progress
	if _, nested := s.Held.Records[heldKey]; nested || m.Round < 0 || m.Phase == "" || !s.possible(reflect.ValueOf(m.Phase)) {
		return &Flaw{heldKey, view.Say("save.impossible", view.Text(heldKey))}
	}
	shown, flaw := Restore(s.withoutHold(), func(yield func(string, []byte) bool) {
		for _, key := range slices.Sorted(maps.Keys(s.Held.Records)) {
			data := s.Held.Records[key]
			if string(data) == "null" {
				data = nil
			}
			if !yield(key, data) {
				return
			}
		}
	})
	if flaw == nil {
		flaw = ValidateLog(s, slices.Concat(s.Held.Log, s.Held.Foretold))
	}
	if flaw != nil {
		return &Flaw{heldKey, flaw.Why}
	}
	s.shown = shown
	return nil
}
