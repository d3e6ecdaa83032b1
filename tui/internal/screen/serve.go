package screen

import (
	"errors"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
)

// An audience is what the server last said of its links. It has none unless the fight is being served.
type audience struct {
	links       []live.Link // the table's first
	unkept      error       // why they may not outlive the server
	venue       venue
	asksEnemies bool // enemies' routine answers are left to the GM
}

func (a audience) served() bool { return len(a.links) > 0 }

func (a audience) seats() []live.Link { return a.links[min(1, len(a.links)):] }

// asking returns the first seat whose command waits for the GM.
func (a audience) asking() (live.Link, bool) {
	if i := slices.IndexFunc(a.links, func(l live.Link) bool { return l.Held != "" }); i >= 0 {
		return a.links[i], true
	}
	return live.Link{}, false
}

// held returns what a seat asks for as the GM's command, previewed with nothing hidden.
func (s *fightState) held(link live.Link) pending {
	if seat, ok := s.Snapshot.Seat(link.PC); ok {
		if cmd, err := seat.Command(link.Held); errors.Is(err, combat.ErrForTheGM) {
			p := newPending(s.Moment, cmd, asNeeded)
			// The player has settled the cost and the first rolls, and the GM goes on from there.
			p.takesRolls, p.costSettled, p.given, p.anyTyped = p.preview.Refusal == nil, true, cmd.RollsGiven(), cmd.HasRolls()
			return p
		}
	}
	return pending{preview: view.Preview{Refusal: errOvertaken}} // the server is about to drop it
}

// needsTheTable reports whether a command that the rules accept has a roll that the GM must type.
func (p pending) needsTheTable() bool {
	_, wanted := p.skipToWantedRoll(nil)
	return p.takesRolls && wanted
}

// The actions on the server.
type (
	// askServe opens the links or, if there are none yet, asks where to serve.
	askServe struct{}
	// serveAt starts the server and opens the links.
	serveAt struct {
		venue venue
		from  layer // the list of venues, which it closes; may be nil
	}
	stopServing  struct{}
	withdrawLink struct{ pc view.ID }
	silenceSeat  struct {
		pc view.ID
		on bool
	}
	toggleEnemyAnswers struct{}
	// decide answers the question that the page shows.
	decide struct{ allow bool }
)

var _ = []fightAction{askServe{}, serveAt{}, stopServing{}, withdrawLink{}, silenceSeat{}, toggleEnemyAnswers{}, decide{}}

func (askServe) isAction()           {}
func (serveAt) isAction()            {}
func (stopServing) isAction()        {}
func (withdrawLink) isAction()       {}
func (silenceSeat) isAction()        {}
func (toggleEnemyAnswers) isAction() {}
func (decide) isAction()             {}

func (askServe) carryOut(p *fightPage, e env) action {
	if p.server != nil {
		return open{&linkList{}}
	}
	last, _ := live.LastAddress(p.save.path())
	return askVenue(e, p.network, last)
}

func (s serveAt) carryOut(p *fightPage, e env) action {
	server, err := live.Start(p.client.host, live.Config{Address: s.venue.address, Public: s.venue.public, Language: e.lang})
	if err != nil {
		return askOtherAddress(e, s, err)
	}
	s.venue.address = server.Address()
	server.AnswerForEnemies(true)
	p.server, p.view.audience = server, audience{venue: s.venue}
	p.showLinks()
	return sequence{withdraw{s.from}, open{&linkList{}}, p.followLinks()}
}

func (stopServing) carryOut(p *fightPage, e env) action {
	return sequence{closeDialogs{}, e.tell("serving.stopped"), failIf(p.stopServing())}
}

func (w withdrawLink) carryOut(p *fightPage, e env) action {
	err := p.server.Withdraw(w.pc)
	p.showLinks()
	return sequence{failIf(err), e.tell("serving.withdrawn")}
}

func (s silenceSeat) carryOut(p *fightPage, _ env) action {
	p.server.Silence(s.pc, s.on)
	p.showLinks()
	return nil
}

func (toggleEnemyAnswers) carryOut(p *fightPage, _ env) action {
	p.view.audience.asksEnemies = !p.view.audience.asksEnemies
	p.server.AnswerForEnemies(!p.view.audience.asksEnemies)
	return nil
}

func (d decide) carryOut(p *fightPage, e env) action {
	seat, asks := p.view.audience.asking()
	if !asks {
		return nil
	}
	if p.showLinks() {
		return e.warn("serving.too_soon")
	}
	if held := p.view.held(seat); d.allow && held.needsTheTable() {
		return proceed{held}
	}
	_, err := p.change(func(h *host.Host) (host.Result, error) {
		err := p.server.Decide(seat.PC, d.allow)
		return host.Result{Moment: h.Now()}, err
	})
	p.showLinks()
	return failIf(err)
}

// followLinks waits for the server's links to change.
func (p *fightPage) followLinks() action {
	server := p.server
	return job(func() action {
		<-server.Changed()
		return resume{p, func(env) action {
			if p.server != server { // it has been stopped
				return nil
			}
			p.showLinks()
			return p.followLinks()
		}}
	})
}

// showLinks reads the links anew, and reports whether they have put a new question to the GM.
func (p *fightPage) showLinks() (newQuestion bool) {
	before, _ := p.view.audience.asking()
	p.view.audience.links, p.view.audience.unkept = p.server.Links(), p.server.Unkept()
	now, asks := p.view.audience.asking()
	newQuestion = asks && (now.PC != before.PC || now.Held != before.Held)
	if newQuestion {
		p.glance.restart(p.glance.covered)
	}
	return newQuestion
}

func (p *fightPage) stopServing() error {
	s := p.server
	if s == nil {
		return nil
	}
	p.server, p.view.audience = nil, audience{}
	return s.Close()
}

// remindOfServing names the key, if the save has been served. Only the GM ever opens a port.
func (p *fightPage) remindOfServing(e env) action {
	if _, served := live.LastAddress(p.save.path()); !served || e.notice.text != "" {
		return nil
	}
	return e.tell("serving.reminder", keyOrMenu(e, "serve"))
}
