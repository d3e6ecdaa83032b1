package live

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"sort"

	"golang.org/x/time/rate"

	"engage/combat"
	"engage/combat/view"
)

// A link is the secret address of the table's page or of one seat's. Server.mu guards it.
type link struct {
	keptLink
	reserved int64 // the file says that revisions up to this one may have been used
	limiter  *rate.Limiter
	streams  map[stream]bool

	open    bool        // it is the table's, or its PC is in the fight
	seat    combat.Seat // of an open seat
	name    string      // the PC's name as the GM knows it
	awaited bool
	edition *edition
	standing
}

// A standing is what has become of a seat's last order.
type standing struct {
	held      string       // the line that waits for the GM
	deed      view.Message // that line in a player's words
	receipt   view.Message // it was carried out
	notice    view.Message // it came to nothing
	retracted bool
}

func (s *Server) addLink(kept keptLink) {
	l := &link{keptLink: kept, limiter: rate.NewLimiter(s.limits.rate, s.limits.burst), streams: map[stream]bool{}, open: kept.PC == 0}
	if l.Token == "" {
		l.renew()
	}
	s.links = append(s.links, l)
}

func (l *link) isSeat() bool { return l.PC != 0 }

// renew gives the link a new secret, of at least 128 bits, and cuts off whoever used the old one.
func (l *link) renew() {
	l.Token, l.reserved, l.held = rand.Text(), 0, ""
	l.limiter = rate.NewLimiter(l.limiter.Limit(), l.limiter.Burst())
	l.hangUp()
}

func (s *Server) linkOf(pc view.ID) *link {
	if i := slices.IndexFunc(s.links, func(l *link) bool { return l.PC == pc }); i >= 0 {
		return s.links[i]
	}
	return nil
}

// find returns the open link that has this token, or nil. It compares in constant time, so timing leaks nothing.
func (s *Server) find(token string) (found *link) {
	for _, l := range s.links {
		if subtle.ConstantTimeCompare([]byte(l.Token), []byte(token)) == 1 && l.open && !s.closed {
			found = l
		}
	}
	return found
}

// seatPCs opens a link for each PC whom the players know, and shuts the others.
func (s *Server) seatPCs(rewritten bool) {
	combatants := s.now.Snapshot.Board().Combatants
	if rewritten {
		s.followPCs(combatants)
	}
	names := map[view.ID]string{}
	for _, c := range combatants {
		names[c.ID] = c.Name
		if c.Side == view.PC && s.linkOf(c.ID) == nil {
			s.addLink(keptLink{PC: c.ID})
		}
	}
	for _, l := range s.links[1:] {
		wasOpen := l.open
		l.seat, l.open = s.now.Snapshot.Seat(l.PC)
		if !l.open {
			l.held = ""
			l.hangUp()
			continue
		}
		if name, ok := names[l.PC]; ok && (!wasOpen || rewritten && name != l.name) {
			s.confirmOwner(l)
		}
		if name, ok := names[l.PC]; ok {
			l.name = name
		}
	}
}

// followPCs keeps each link with its PC when an amendment has given the PC another ID.
func (s *Server) followPCs(combatants []view.Combatant) {
	for _, c := range combatants {
		holder := s.linkOf(c.ID)
		if c.Side != view.PC || holder != nil && holder.name == c.Name {
			continue
		}
		joined := s.joinedAs(c.ID)
		i := slices.IndexFunc(s.links, func(l *link) bool { return l.isSeat() && l.JoinedAs == joined && s.joinedAs(l.PC) != joined })
		if i < 0 || holder != nil && holder.JoinedAs == joined {
			continue
		}
		if holder != nil {
			holder.PC = s.links[i].PC
		}
		s.links[i].PC = c.ID
	}
}

// confirmOwner renews a link if its ID has passed to another PC, as it does when an addition is undone and
// someone else is added.
func (s *Server) confirmOwner(l *link) {
	if joined := s.joinedAs(l.PC); joined != l.JoinedAs {
		l.JoinedAs, l.Silenced = joined, false
		l.renew()
	}
}

// joinedAs returns the name that a combatant joined the fight with. It tells a PC from any other, since no
// later renaming changes it.
func (s *Server) joinedAs(id view.ID) string {
	nameAt := func(n int) (name string) {
		var then combat.Snapshot
		var err error
		s.host.With(func(fight *combat.Fight) { then, err = fight.At(min(n, fight.Len())) })
		if err != nil {
			return ""
		}
		for _, c := range then.Board().Combatants {
			if c.ID == id {
				name = c.Name
			}
		}
		return name
	}
	if name := nameAt(0); name != "" {
		return name
	}
	return nameAt(sort.Search(s.now.Steps, func(n int) bool { return nameAt(n) != "" }))
}
