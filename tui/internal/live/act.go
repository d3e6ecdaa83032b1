package live

import (
	"errors"
	"net/http"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
)

// An order is the body of POST LINK/do.
type order struct {
	Revision int64  `json:"revision"`
	Command  string `json:"command"`
	Retract  bool   `json:"retract"` // take back the command that waits for the GM, and give none
}

// errOvertaken says that the GM took a step while a command was being checked, so it must be checked again.
var errOvertaken = errors.New("overtaken")

// act carries out an order, and returns the link's state after it. Held reports that the order waits for the GM.
func (s *Server) act(token string, o order) (after *edition, held bool, err error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for {
		s.catchUp()
		l := s.find(token)
		if l == nil {
			return nil, false, errNoLink
		}
		err := s.tryOrder(l, o)
		if !errors.Is(err, errOvertaken) {
			return l.edition, l.held != "", err
		}
	}
}

func (s *Server) tryOrder(l *link, o order) error {
	if o.Revision != l.Revision {
		return failure{http.StatusConflict, view.Say("serve.stale")}
	}
	if err := l.maySpeak(); err != nil {
		return err
	}
	if o.Retract {
		return s.retract(l)
	}
	cmd, err := l.seat.Command(o.Command)
	switch {
	case errors.Is(err, combat.ErrForTheGM):
		l.accept(standing{held: o.Command, deed: sayDeed(l.seat, o.Command)})
		s.publish()
		return nil
	case err != nil:
		return err
	case s.saveFails():
		return failure{http.StatusServiceUnavailable, view.Say("serve.unsaved")}
	}
	err = s.play(l, cmd, sayDeed(l.seat, o.Command))
	if err != nil && !errors.Is(err, errOvertaken) {
		return refuse("serve.ask_the_gm") // the fight's own refusal may name a secret
	}
	return err
}

func (s *Server) retract(l *link) error {
	if l.held == "" {
		return refuse("serve.nothing_held")
	}
	l.accept(standing{receipt: view.Say("serve.retracted", l.deed), retracted: true})
	s.publish()
	return nil
}

func (l *link) maySpeak() error {
	switch {
	case !l.isSeat():
		return failure{http.StatusForbidden, view.Say("serve.only_shows")}
	case l.Silenced:
		return failure{http.StatusForbidden, view.Say("serve.silenced")}
	}
	return nil
}

// saveFails reports whether a step would be lost. The GM can see that and play on, but a player cannot.
func (s *Server) saveFails() (fails bool) {
	s.host.With(func(fight *combat.Fight) { fails = fight.Unsaved() != nil })
	return fails
}

// accept notes what became of an order. Its revision is spent even if nothing looks different,
// so that a double tap acts once.
func (l *link) accept(after standing) { l.standing, l.Digest = after, "" }

// lapse drops a held command, and any word about an earlier one, once the fight has changed from what its player saw.
func (l *link) lapse() {
	var notice view.Message
	if l.held != "" {
		notice = view.Say("serve.lapsed", l.deed)
	}
	l.standing = standing{notice: notice}
}

// play takes a seat's step, and any obvious answers to it, and shows them as one change: how many there
// were may be a secret. The seat gets a receipt, since the step may change nothing that its player can see.
func (s *Server) play(l *link, cmd combat.Command, deed view.Message) error {
	now, err := s.doAt(s.now, cmd)
	if err != nil {
		return err
	}
	l.accept(standing{receipt: view.Say("serve.done", deed)})
	for err == nil && s.answering.Load() {
		answer, ok := now.Snapshot.Obvious()
		if !ok {
			break
		}
		now, err = s.doAt(now, answer) // if that fails, the question is left to the GM
	}
	s.catchUpAfter(l)
	return nil
}

// doAt gives the host a command, if the fight is still at the moment for which it was checked.
func (s *Server) doAt(checked host.Moment, cmd combat.Command) (host.Moment, error) {
	result, err := s.host.DoIf(cmd, func(now host.Moment) error {
		if now.Revision != checked.Revision {
			return errOvertaken
		}
		return nil
	})
	if err == nil && s.config.Played != nil {
		s.config.Played(result.Log)
	}
	return result.Moment, err
}

// Decide allows a seat's held command, as a ruling if it still needs one, or turns it down.
// If even a ruling is refused, the command goes on waiting.
func (s *Server) Decide(pc view.ID, allow bool) error {
	return s.withLink(pc, func(l *link) error {
		for l.held != "" {
			if !allow {
				l.standing = standing{notice: view.Say("serve.declined", l.deed)}
				return nil
			}
			if err := s.allow(l); !errors.Is(err, errOvertaken) {
				return err
			}
			s.catchUp()
		}
		return refuse("serve.nothing_held")
	})
}

func (s *Server) allow(l *link) error {
	cmd, err := l.seat.Command(l.held)
	if err != nil && !errors.Is(err, combat.ErrForTheGM) {
		return err
	}
	if _, _, err := combat.Apply(s.now.Snapshot, cmd); err != nil {
		cmd = cmd.AsRuling()
	}
	return s.play(l, cmd, l.deed)
}

// AllowAs plays cmd, which is a seat's held command with the rolls that the GM has typed for it. It is refused if
// that command has been retracted or has lapsed meanwhile.
func (s *Server) AllowAs(asker Link, cmd combat.Command) error {
	return s.withLink(asker.PC, func(l *link) error {
		for l.held != "" && l.held == asker.Held {
			if err := s.play(l, cmd, l.deed); !errors.Is(err, errOvertaken) {
				return err
			}
			s.catchUp()
		}
		return refuse("serve.nothing_held")
	})
}
