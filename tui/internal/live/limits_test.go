package live

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestARequestThatCannotBeReadChangesNothing(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	r.gm("next")
	link, revision := r.url("Aoi"), r.state("Aoi").Revision
	for _, name := range []string{"/do", "/ask"} {
		r.expect(http.StatusRequestEntityTooLarge, r.send(link+name, orderAt(revision, "pass"+strings.Repeat(" ", statedLimits.body))))
		for _, body := range []string{"pass", "[]", orderAt(revision, "pass") + "}", strings.Repeat("[", 12_000)} {
			r.expect(http.StatusBadRequest, r.send(link+name, body))
		}
		r.expect(http.StatusMethodNotAllowed, r.send(link+name, ""))
	}
	r.expect(http.StatusConflict, r.send(link+"/do", `{"command": "pass"}`))
	conn := r.dial()
	_, err := fmt.Fprintf(conn, "GET / HTTP/1.1\r\nCookie: %s\r\n\r\n", strings.Repeat("x", 2*statedLimits.header))
	noError(t, err)
	if status, _ := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, " 431 ") {
		t.Errorf("too long a header gets %q", status)
	}
	if r.steps() != 1 {
		t.Error("a step was taken")
	}
}

func TestAFloodShutsOutOnlyItsOwnLink(t *testing.T) {
	if statedLimits.rate < 20 {
		t.Errorf("a link gets %v requests a second", statedLimits.rate)
	}
	r := newRig(t, fightOf(t, quay), func(l *limits, _ *Config) { l.rate = 0.001 })
	for range statedLimits.burst {
		r.state("Ren")
		r.expect(http.StatusNotFound, r.send(r.origin+"/guess", ""))
	}
	if got := r.expect(http.StatusTooManyRequests, r.send(r.url("Ren")+"/state", "")); got.Header.Get("Retry-After") == "" {
		t.Error("it does not say when to try again")
	}
	r.gm("next")
	r.expect(http.StatusOK, r.do("Aoi", "pass"))
	noError(t, r.Withdraw(r.link("Ren").PC))
	r.state("Ren")
}

func TestALinkHasOnlySoManyPages(t *testing.T) {
	r := newRig(t, fightOf(t, quay))
	for range statedLimits.streams {
		r.listen("")
	}
	r.expect(http.StatusTooManyRequests, r.send(r.url("")+"/events", ""))
	r.listen("Aoi").state(t)
	if got := r.link("").Connected; got != statedLimits.streams {
		t.Errorf("%d are connected", got)
	}
}

func (r *rig) dial() net.Conn {
	r.Helper()
	conn, err := net.Dial("tcp", r.Address())
	noError(r, err)
	r.Cleanup(func() { _ = conn.Close() })
	noError(r, conn.SetDeadline(time.Now().Add(patience)))
	return conn
}

func TestAConnectionThatSaysNothingGivesUpItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		bounds, start := statedLimits, time.Now()
		bounds.connections = 1
		r, listener := newPipedRig(t, fightOf(t, quay), bounds)
		silent := listener.dial()
		r.state("")
		if waited := time.Since(start); waited != bounds.read {
			t.Errorf("the next connection waited %v", waited)
		}
		_, err := io.ReadAll(silent)
		noError(t, err)
	})
}

// This test needs the system's own buffers, and so real time. The limit leaves room for a machine that stalls.
func TestAClientThatStopsReadingIsDropped(t *testing.T) {
	r := newRig(t, fightOf(t, quay+"  - {name: Rat, count: 60, at: 30, body: 1}"), func(l *limits, _ *Config) { l.write = 2 * time.Second })
	_, err := fmt.Fprintf(r.dial(), "GET /%s/events HTTP/1.1\r\nHost: table\r\n\r\n", r.tokens()[0])
	noError(t, err)
	r.until("it connected", func() bool { return r.link("").Connected == 1 })
	reading, place := r.listen("Aoi"), 40
	reading.event()
	r.until("it was dropped", func() bool {
		place++
		r.gm(fmt.Sprint("place Ogre ", place))
		if got := reading.state(t).Revision; got != int64(place-39) {
			t.Fatalf("the page that reads is at revision %d after %d steps", got, place-40)
		}
		return r.link("").Connected == 0
	})
}

func TestAPageThatFallsBehindSkipsTheOldestStates(t *testing.T) {
	pages, editions := make(stream, backlog), make([]edition, backlog+5)
	for i := range editions {
		pages.offer(&editions[i])
	}
	if len(pages) != backlog || <-pages != &editions[5] {
		t.Error("it does not hold the latest")
	}
}
