package live

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/time/rate"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/text"
)

const quay = `
system: dx3
title: The Quay
combatants:
  - {name: Aoi, side: pc, body: 3, initiative: 9, weapons: [{name: Gun, skill: ranged, attack: 2, range: 90}]}
  - {name: Ren, side: pc, at: -5, body: 2, initiative: 4}
  - {name: Ogre, at: 9, body: 2, initiative: 2, max_hp: 300, evasion: 0}
`

// patience is how long a test waits for what should happen at once.
const patience = 20 * time.Second

// A rig is a served fight with its GM. A link is called by its PC's name, and the table's by "".
type rig struct {
	testing.TB
	*Server
	client *http.Client
}

func noError(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func fightOf(tb testing.TB, encounter string) *combat.Fight {
	tb.Helper()
	e, err := combat.Read([]byte(encounter), combat.Options{Seed: 1})
	noError(tb, err)
	return combat.Start(e.Opening)
}

// newRig has the stated limits, except on the rate, unless they are adjusted.
func newRig(tb testing.TB, fight *combat.Fight, adjust ...func(*limits, *Config)) *rig {
	tb.Helper()
	bounds, config := statedLimits, Config{Address: "127.0.0.1:0", Language: text.English}
	bounds.rate = rate.Inf
	for _, change := range adjust {
		change(&bounds, &config)
	}
	listener, err := Listen(config.Address)
	noError(tb, err)
	r := &rig{tb, serve(host.New(fight), listener, config, bounds), &http.Client{Transport: &http.Transport{}, Timeout: patience}}
	tb.Cleanup(r.quit)
	return r
}

// newPipedRig serves in memory, so that a test of time limits can run on synctest's clock, which no load can hurry.
func newPipedRig(tb testing.TB, fight *combat.Fight, bounds limits) (*rig, *pipes) {
	listener := &pipes{accepted: make(chan net.Conn), closed: make(chan struct{})}
	transport := &http.Transport{DialContext: func(context.Context, string, string) (net.Conn, error) { return listener.dial(), nil }}
	server := serve(host.New(fight), listener, Config{Address: "127.0.0.1:0", Language: text.English}, bounds)
	r := &rig{tb, server, &http.Client{Transport: transport, Timeout: time.Hour}}
	tb.Cleanup(r.quit)
	return r, listener
}

// pipes are a listener without a socket.
type pipes struct {
	accepted chan net.Conn
	closed   chan struct{}
	closing  sync.Once
}

func (p *pipes) dial() net.Conn {
	client, server := net.Pipe()
	p.accepted <- server
	return client
}

func (p *pipes) Accept() (net.Conn, error) {
	select {
	case conn := <-p.accepted:
		return conn, nil
	case <-p.closed:
		return nil, net.ErrClosed
	}
}

func (p *pipes) Close() error {
	p.closing.Do(func() { close(p.closed) })
	return nil
}

func (*pipes) Addr() net.Addr { return &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1), Port: 1} }

func (r *rig) quit() {
	r.client.CloseIdleConnections()
	noError(r, r.Close())
	r.host.With(func(fight *combat.Fight) { _ = fight.Close() })
}

func (r *rig) try(line string) error {
	cmd, err := combat.Parse(line)
	if err == nil {
		_, err = r.host.Do(cmd)
	}
	r.Sync()
	return err
}

func (r *rig) gm(lines ...string) {
	r.Helper()
	for _, line := range lines {
		if err := r.try(line); err != nil {
			r.Fatalf("%s: %v", line, err)
		}
	}
}

func (r *rig) steps() int { return r.host.Now().Steps }

func (r *rig) link(name string) Link {
	r.Helper()
	for _, l := range r.Links() {
		if l.Name == name {
			return l
		}
	}
	r.Fatalf("no link for %q in %v", name, r.Links())
	return Link{}
}

func (r *rig) url(name string) string { return r.link(name).URL }

type answer struct {
	Status int
	Header http.Header // without the date
	Body   string
}

// send posts the body, if there is one.
func (r *rig) send(url, body string, headers ...string) answer {
	r.Helper()
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, err := http.NewRequestWithContext(r.Context(), method, url, strings.NewReader(body))
	noError(r, err)
	for _, header := range headers {
		name, value, _ := strings.Cut(header, ": ")
		request.Header.Set(name, value)
	}
	response, err := r.client.Do(request)
	noError(r, err)
	defer func() { _ = response.Body.Close() }()
	data, err := io.ReadAll(response.Body)
	noError(r, err)
	response.Header.Del("Date")
	return answer{response.StatusCode, response.Header, string(data)}
}

func (r *rig) expect(status int, a answer) answer {
	r.Helper()
	if a.Status != status {
		r.Fatalf("status %d, want %d: %.300s", a.Status, status, a.Body)
	}
	return a
}

func decoded[T any](tb testing.TB, body string) (value T) {
	tb.Helper()
	noError(tb, json.Unmarshal([]byte(body), &value))
	return value
}

func (r *rig) state(name string) state {
	r.Helper()
	return decoded[state](r, r.expect(http.StatusOK, r.send(r.url(name)+"/state", "")).Body)
}

func orderAt(revision int64, line string) string {
	return fmt.Sprintf(`{"revision": %d, "command": %q}`, revision, line)
}

func (r *rig) do(name, line string) answer {
	r.Helper()
	return r.send(r.url(name)+"/do", orderAt(r.state(name).Revision, line))
}

func (r *rig) until(what string, holds func() bool) {
	r.Helper()
	for deadline := time.Now().Add(patience); !holds(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			r.Fatal("it never happened that " + what)
		}
	}
}

// A listening page reads a link's events.
type listening struct {
	*bufio.Reader
	io.Closer
}

func (r *rig) listen(name string) listening {
	r.Helper()
	request, err := http.NewRequestWithContext(r.Context(), http.MethodGet, r.url(name)+"/events", nil)
	noError(r, err)
	response, err := r.client.Do(request) //nolint:bodyclose // the test's context ends it
	noError(r, err)
	if kind := response.Header.Get("Content-Type"); kind != "text/event-stream" {
		r.Fatalf("events are %d, %s", response.StatusCode, kind)
	}
	return listening{bufio.NewReaderSize(response.Body, 64<<10), response.Body}
}

// event returns all up to the next empty line, or "" when the stream has ended.
func (l listening) event() (event string) {
	for {
		line, err := l.ReadString('\n')
		if err != nil || line == "\n" {
			return event
		}
		event += line
	}
}

func (l listening) state(tb testing.TB) state {
	tb.Helper()
	_, data, _ := strings.Cut(l.event(), "data: ")
	return decoded[state](tb, data)
}

func (r *rig) awaiting() view.Awaiting { return r.host.Now().Snapshot.Board().Awaiting }
