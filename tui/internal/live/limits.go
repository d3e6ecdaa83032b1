package live

import (
	"context"
	"net"
	"time"

	"golang.org/x/time/rate"
)

// limits bound what clients can cost. docs/live.md states them.
type limits struct {
	header, body int        // bytes of a request
	rate         rate.Limit // requests a second, for a link
	burst        int
	connections  int // in all
	streams      int // for a link, so that one cannot use up the connections
	read, write  time.Duration
	idle         time.Duration // between requests on a connection
	keepAlive    time.Duration // between signs of life on a quiet stream
}

var statedLimits = limits{
	header: 16 << 10, body: 16 << 10, rate: 50, burst: 150, connections: 512, streams: 64,
	read: 10 * time.Second, write: 5 * time.Second, idle: 30 * time.Second, keepAlive: 15 * time.Second,
}

// smallBuffers keeps the system from queueing megabytes for a client, which would hide that it has
// stopped reading.
type smallBuffers struct{ net.Listener }

func (l smallBuffers) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(64 << 10) // without it, such a client is only dropped later
	}
	return conn, err
}

// stopHTTP gives answers that are on their way a moment to arrive.
func (s *Server) stopHTTP() error {
	grace, cancel := context.WithTimeout(context.Background(), 200*time.Millisecond)
	defer cancel()
	_ = s.http.Shutdown(grace) // Close ends whatever is left
	return s.http.Close()
}
