package live

import (
	"fmt"
	"net/http"
	"time"

	"engage/combat/view"
)

// A stream is the editions that one connected page has yet to be sent.
type stream chan *edition

// backlog is how many editions a stream holds. Each is a whole state, so a page that falls further behind
// loses nothing by skipping the oldest.
const backlog = 32

// offer queues an edition without waiting. The caller holds Server.mu, so there is only one sender.
func (pages stream) offer(e *edition) {
	if len(pages) == cap(pages) {
		select {
		case <-pages:
		default: // the page took them all just now
		}
	}
	pages <- e
}

// hangUp ends the link's streams, after what they already hold.
func (l *link) hangUp() {
	for pages := range l.streams {
		close(pages)
	}
	clear(l.streams)
}

func (s *Server) connect(token string) (pages stream, disconnect func(), err error) {
	err = s.visit(token, func(l *link) error {
		if len(l.streams) >= s.limits.streams {
			return failure{http.StatusTooManyRequests, view.Say("serve.too_many_pages")}
		}
		pages = make(stream, backlog)
		pages.offer(l.edition)
		l.streams[pages] = true
		s.tellGM()
		disconnect = func() {
			s.mu.Lock()
			defer s.mu.Unlock()
			delete(l.streams, pages)
			s.tellGM()
		}
		return nil
	})
	return pages, disconnect, err
}

func (s *Server) serveEvents(w http.ResponseWriter, r request) error {
	pages, disconnect, err := s.connect(r.token)
	if err != nil {
		return err
	}
	defer disconnect()
	w.Header().Set("Content-Type", "text/event-stream")
	w.Header().Set("X-Accel-Buffering", "no") // Without this, a proxy may hold events back.
	if r.Method == http.MethodHead {
		return nil
	}
	control := http.NewResponseController(w)
	send := func(format string, args ...any) bool {
		_ = control.SetWriteDeadline(time.Now().Add(s.limits.write)) // on a closed connection the write fails too
		_, err := fmt.Fprintf(w, format, args...)
		return err == nil && control.Flush() == nil
	}
	defer func() { _ = control.SetWriteDeadline(time.Now().Add(s.limits.write)) }() // Ending the stream is a write too.
	keepAlive := time.NewTicker(s.limits.keepAlive)
	defer keepAlive.Stop()
	retry := "retry: 1000\n"
	for alive := true; alive; {
		select {
		case e, open := <-pages:
			alive = open && send("%sdata: %s\n\n", retry, e.in(r.lang))
			retry = ""
		case <-keepAlive.C:
			alive = send(": keep-alive\n\n")
		case <-r.Context().Done():
			alive = false
		}
	}
	return nil
}
