package screen

import (
	"errors"
	"slices"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
	"engage/tui/internal/ui"
)

// An audience holds the links as the server last reported them. There are none unless the fight is being served.
type audience struct {
	links       []live.Link // the table's link comes first
	unkept      error       // why the links could not be stored for the next time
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
		if cmd, err := seat.Command(link.Held); err == nil || errors.Is(err, combat.ErrForTheGM) { // A secret turn may have passed since.
			p := newPending(s.Moment, cmd, asNeeded)
			// The player has settled the cost and the first rolls, and the GM goes on from there.
			p.takesRolls, p.costSettled, p.given, p.anyTyped = p.preview.Refusal == nil, true, cmd.RollsGiven(), cmd.HasRolls()
			p.asker = link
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

// askServe opens the links or, if there are none yet, asks where to serve.
func (p *fightPage) askServe(e ui.Env) ui.Action {
	if p.server != nil {
		return ui.Open(&linkList{})
	}
	last, _ := live.LastAddress(p.save.path())
	return askVenue(e, p.network, last)
}

func (p *fightPage) closeLinks(e ui.Env) ui.Action {
	return ui.Sequence{ui.CloseDialogs, e.Tell("serving.stopped"), ui.Fail(p.stopServing())}
}

func (p *fightPage) toggleEnemyAnswers() {
	p.view.audience.asksEnemies = !p.view.audience.asksEnemies
	p.server.AnswerForEnemies(!p.view.audience.asksEnemies)
}

// followLinks waits for the server's links to change.
func (p *fightPage) followLinks() ui.Action {
	server := p.server
	return ui.Job(func() ui.Action {
		<-server.Changed()
		return ui.Resume(p, func(e ui.Env) ui.Action {
			if p.server != server { // it has been stopped
				return nil
			}
			asker, _ := p.view.audience.asking()
			p.showLinks()
			return ui.Sequence{p.tellIfRetracted(e, asker), p.followLinks()}
		})
	})
}

// tellIfRetracted says why a seat's question has gone from the screen, if its player took it back.
func (p *fightPage) tellIfRetracted(e ui.Env, asker live.Link) ui.Action {
	if !slices.ContainsFunc(p.view.audience.links, func(l live.Link) bool { return l.PC == asker.PC && l.Retracted }) {
		return nil
	}
	return e.Tell("serving.retracted", view.Name(p.view.nameOf(asker.PC)))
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

// remindOfServing names the key that serves the fight, if this save has been served before. Serving never resumes by
// itself, because only the GM may open a port.
func (p *fightPage) remindOfServing(e ui.Env) ui.Action {
	if _, served := live.LastAddress(p.save.path()); !served || e.Notice.Text != "" {
		return nil
	}
	return e.Tell("serving.reminder", keyOrMenu(e, "serve"))
}

func withdrawLink(pc view.ID) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		err := p.server.Withdraw(pc)
		p.showLinks()
		return ui.Sequence{ui.Fail(err), e.Tell("serving.withdrawn")}
	})
}

func silenceSeat(pc view.ID, silent bool) ui.Action {
	return ui.On(func(p *fightPage, _ ui.Env) ui.Action {
		p.server.Silence(pc, silent)
		p.showLinks()
		return nil
	})
}

// decide answers the question that the page shows.
func decide(allow bool) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		seat, asks := p.view.audience.asking()
		if !asks {
			return nil
		}
		if p.showLinks() {
			return e.Warn("serving.too_soon")
		}
		if held := p.view.held(seat); allow && held.needsTheTable() {
			return proceed(held)
		}
		_, err := p.change(func(h *host.Host) (host.Result, error) {
			err := p.server.Decide(seat.PC, allow)
			return host.Result{Moment: h.Now()}, err
		})
		p.showLinks()
		return ui.Fail(err)
	})
}

// serveAt starts the server and opens the links. It closes from, which is the list of venues or nil.
func serveAt(v venue, from ui.Layer) ui.Action {
	return ui.On(func(p *fightPage, e ui.Env) ui.Action {
		server, err := live.Start(p.client.host, live.Config{Address: v.address, Public: v.public, Language: e.Language})
		if err != nil {
			return askOtherAddress(e, v, from, err)
		}
		v.address = server.Address()
		server.AnswerForEnemies(true)
		p.server, p.view.audience = server, audience{venue: v}
		p.showLinks()
		return ui.Sequence{ui.Withdraw(from), ui.Open(&linkList{}), p.followLinks()}
	})
}
