package tui

import (
	"io"
	"net"
	"sync"

	"github.com/spf13/cobra"

	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/live"
	"engage/tui/internal/text"
)

func (p *program) addServeFlag(c *cobra.Command) {
	c.Flags().Var(stringFlag{&p.serve, "ADDRESS"}, "serve", p.lang.T("serve.flag"))
}

// A servedRun is the live page of engage run. It prints only on the goroutine that reads the script.
type servedRun struct {
	*program
	host   *host.Host
	server *live.Server
	quiet  bool
	told   map[view.ID]live.Link
	unkept bool // it has been said

	mu     sync.Mutex
	log    []view.Entry // of the seats' steps, until it is printed
	played chan struct{}
}

// runServing is eachLine with the live page served meanwhile.
func (p *program) runServing(h *host.Host, listener net.Listener, name string, script io.Reader, quiet bool) error {
	r := &servedRun{program: p, host: h, quiet: quiet, told: map[view.ID]live.Link{}, played: make(chan struct{}, 1)}
	r.server = live.Serve(h, listener, live.Config{Address: p.serve, Public: p.settings.PublicAddress, Language: p.lang, Played: r.note})
	r.announce()
	err := p.eachLine(name, attentive{r, script}, r.do)
	_ = r.server.Close() // a listener that will not close is gone with the process
	r.printPlayed()
	return err
}

// do shows each step by itself, so that the revisions do not depend on how fast the script is read.
func (r *servedRun) do(line string) error {
	r.printPlayed()
	err := r.program.do(r.host, line, r.quiet)
	r.server.Sync()
	r.announce()
	return err
}

func (r *servedRun) note(log []view.Entry) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.log = append(r.log, log...)
	select {
	case r.played <- struct{}{}:
	default: // a notice is already waiting
	}
}

func (r *servedRun) printPlayed() {
	r.mu.Lock()
	log := r.log
	r.log = nil
	r.mu.Unlock()
	if !r.quiet {
		r.printLog(log)
	}
}

// announce prints the links that are new, and what waits for the GM.
func (r *servedRun) announce() {
	for _, link := range r.server.Links() {
		told := r.told[link.PC]
		r.told[link.PC] = link
		switch {
		case link.URL == told.URL:
		case link.PC == 0:
			r.warn("table " + link.URL)
		default:
			r.warn("seat " + text.Safe(link.Name) + " " + link.URL)
		}
		if link.Held != "" && link.Held != told.Held {
			r.warn(r.lang.T("serve.held", view.Name(link.Name), view.Text(link.Held)))
		}
	}
	if err := r.server.Unkept(); err != nil && !r.unkept {
		r.unkept = true
		r.warn(r.lang.Error(err))
	}
}

// attentive reads a script, and attends to the seats while it waits.
type attentive struct {
	*servedRun
	script io.Reader
}

func (a attentive) Read(data []byte) (n int, err error) {
	read := make(chan struct{})
	go func() {
		defer close(read)
		n, err = a.script.Read(data)
	}()
	for {
		select {
		case <-read:
			return n, err
		case <-a.server.Changed():
			a.announce()
		case <-a.played:
			_ = a.keepSave(a.host) // seats are refused from now on, and the run ends with this error
			a.printPlayed()
			_ = a.out.Flush() // the last Flush reports it
		}
	}
}
