// Package live serves a fight to the players' browsers. It is one more client of the host: the table's
// link shows the players' view, and a seat's link also gives commands for one PC.
package live

import (
	"io"
	"log"
	"net"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/net/netutil"

	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/text"
)

// Config says where and how to serve.
type Config struct {
	Address  string        // HOST:PORT, or a port of this computer
	Public   string        // what links begin with, if not the address: a tunnel's
	Language text.Language // for a browser that asks for none of ours
	// Played is told the log of each step that the server takes. It must not block, or call the server.
	Played func([]view.Entry)
}

// A Server is safe for concurrent use. None of its methods may be called from inside Host.With.
type Server struct {
	host    *host.Host
	config  Config
	limits  limits
	address string // where it listens, with the real port
	origin  string // what links begin with
	prefix  string // the path in origin
	pages   func(text.Language) []byte

	http        *http.Server
	unsubscribe func()
	running     sync.WaitGroup
	answering   atomic.Bool
	report      atomic.Pointer[report] // read without mu, so that the GM's screen never waits for a request
	changed     chan struct{}

	mu        sync.Mutex // taken before the host's lock, and never held while a client is written to
	closed    bool
	now       host.Moment
	chronicle chronicle
	table     *tableView
	links     []*link // the table's first; also those whose PC has gone, since an undo may bring them back
	file      linksFile
}

// Start listens at the address and serves until Close.
func Start(h *host.Host, c Config) (*Server, error) {
	listener, err := Listen(c.Address)
	if err != nil {
		return nil, err
	}
	return Serve(h, listener, c), nil
}

// Serve is like Start, for a caller that has already called Listen. It takes the listener over.
func Serve(h *host.Host, listener net.Listener, c Config) *Server {
	return serve(h, listener, c, statedLimits)
}

func serve(h *host.Host, listener net.Listener, c Config, limits limits) *Server {
	s := &Server{host: h, config: c, limits: limits, changed: make(chan struct{}, 1)}
	s.pages = perLanguage(s.livePage)
	s.address = listenedAt(c.Address, listener.Addr())
	s.origin, s.prefix = originOf(c.Public, s.address, net.InterfaceAddrs)
	s.http = &http.Server{
		Handler: http.HandlerFunc(s.handle), DisableGeneralOptionsHandler: true, MaxHeaderBytes: limits.header,
		ReadHeaderTimeout: limits.read, ReadTimeout: limits.read, WriteTimeout: limits.read + limits.write, IdleTimeout: limits.idle,
		ErrorLog: log.New(io.Discard, "", 0), // the terminal is the GM's screen
	}
	var steps <-chan struct{}
	steps, s.unsubscribe = h.Subscribe()
	s.restoreLinks()
	s.Sync()
	s.running.Go(func() {
		for range steps {
			s.Sync()
		}
	})
	s.running.Go(func() {
		_ = s.http.Serve(netutil.LimitListener(smallBuffers{listener}, limits.connections)) // it ends with Close
	})
	return s
}

// Sync returns once every link shows the fight as it is now. That happens by itself, but steps that come
// quickly may then be shown as one.
func (s *Server) Sync() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.catchUp()
}

// Close stops serving. The links work again when the same save is next served. It may be called twice.
func (s *Server) Close() error {
	s.unsubscribe()
	s.retire()
	err := s.stopHTTP()
	s.running.Wait()
	return err
}

func (s *Server) retire() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	s.catchUp()
	s.closed = true
	for _, l := range s.links {
		l.hangUp()
	}
	s.keepLinks()
	close(s.changed)
}

// A Link is what the GM is shown of one.
type Link struct {
	PC                view.ID // 0 for the table's
	Name, URL         string
	Connected         int // pages
	Awaited, Silenced bool
	Held              string // the command that waits for Decide
	Retracted         bool   // its player has just taken such a command back
}

type report struct {
	links  []Link
	unkept error
}

// Links lists the links that work, the table's first.
func (s *Server) Links() []Link { return slices.Clone(s.report.Load().links) }

// Unkept says why the links could not be written beside the save, and so may not outlive this server.
func (s *Server) Unkept() error { return s.report.Load().unkept }

// Address returns where the server listens, with the port that it was given.
func (s *Server) Address() string { return s.address }

// Changed receives when Links or Unkept would answer differently. Close closes it.
func (s *Server) Changed() <-chan struct{} { return s.changed }

func (s *Server) tellGM() {
	if s.closed {
		return
	}
	next := &report{unkept: s.file.err}
	for _, l := range s.links {
		if l.open {
			next.links = append(next.links, Link{
				PC: l.PC, Name: l.name, URL: s.origin + "/" + l.Token, Connected: len(l.streams),
				Awaited: l.awaited, Silenced: l.Silenced, Held: l.held, Retracted: l.retracted,
			})
		}
	}
	last := s.report.Swap(next)
	if last != nil && (!slices.Equal(last.links, next.links) || (last.unkept == nil) != (next.unkept == nil)) {
		select {
		case s.changed <- struct{}{}:
		default: // a notice is already waiting
		}
	}
}

// Withdraw replaces a PC's link with a new one, or the table's link if pc is 0. An error from the
// disk means that the old one is dead only until the server stops.
func (s *Server) Withdraw(pc view.ID) error {
	return s.withLink(pc, func(l *link) error {
		l.renew()
		s.keepLinks()
		return s.file.err
	})
}

// Silence stops a seat from giving commands, or lets it again. Its page goes on showing the fight.
func (s *Server) Silence(pc view.ID, on bool) {
	_ = s.withLink(pc, func(l *link) error { // A seat that has gone can give no commands anyway.
		l.Silenced, l.held = on && l.isSeat(), ""
		s.keepLinks()
		return nil
	})
}

// AnswerForEnemies says whether a seat's step is followed by the obvious answers, such as an enemy's
// routine reaction, so that a player's turn needs no key from the GM. It is off at first.
func (s *Server) AnswerForEnemies(on bool) { s.answering.Store(on) }

// withLink changes an open link for the GM, and shows the result.
func (s *Server) withLink(pc view.ID, change func(*link) error) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.catchUp()
	l := s.linkOf(pc)
	if s.closed || l == nil || !l.open {
		return refuse("serve.no_seat")
	}
	defer s.publish()
	return change(l)
}

func refuse(key string, args ...view.Message) error {
	return &view.Refusal{Message: view.Say(key, args...)}
}
