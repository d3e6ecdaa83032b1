package screen

import (
	"fmt"
	"io"
	"net"
	"path"
	"slices"
	"testing"
	"time"

	"engage/tui/internal/live"
)

// BenchmarkServedKey presses a key that plays a step, by turns in a fight with 50 pages connected and in
// one that is not served, so that both meet the same load. It reports the medians.
func BenchmarkServedKey(b *testing.B) {
	alone, served := playing(b, crowd(12)), playing(b, crowd(12))
	server, err := live.Start(served.fightPage().client.host, live.Config{Address: "127.0.0.1:0"})
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = server.Close() }()
	for i, links := 0, server.Links(); i < 50; i++ {
		conn, err := net.Dial("tcp", server.Address())
		if err != nil {
			b.Fatal(err)
		}
		_, _ = fmt.Fprintf(conn, "GET /%s/events HTTP/1.1\r\nHost: table\r\n\r\n", path.Base(links[i%len(links)].URL))
		go func() {
			_, _ = io.Copy(io.Discard, conn) // until the server closes
			_ = conn.Close()
		}()
	}
	alone.resize(120, 40)
	served.resize(120, 40)
	times := map[*gm][]time.Duration{}
	for b.Loop() {
		for _, g := range []*gm{alone, served} {
			time.Sleep(30 * time.Millisecond) // a key that is held down repeats about this fast
			start := time.Now()
			g.Update(namedKeys["Enter"])
			g.View()
			times[g] = append(times[g], time.Since(start))
		}
	}
	for unit, g := range map[string]*gm{"alone-ms": alone, "served-ms": served} {
		slices.Sort(times[g])
		b.ReportMetric(times[g][len(times[g])/2].Seconds()*1000, unit)
	}
	connected := 0
	for _, link := range server.Links() {
		connected += link.Connected
	}
	if connected != 50 {
		b.Fatalf("%d pages are connected", connected)
	}
}
