package live

import (
	"cmp"
	"errors"
	"net"
	"net/url"
	"os"
	"strconv"
	"strings"
	"syscall"

	"engage/combat/view"
)

const loopback = "127.0.0.1"

// Listen takes an address, which is HOST:PORT or a port of this computer. Its errors are for the GM.
func Listen(address string) (net.Listener, error) {
	host, port, ok := splitAddress(address)
	if !ok {
		return nil, refuse("serve.bad_address", view.Text(address))
	}
	listener, err := net.Listen("tcp", net.JoinHostPort(host, port))
	if err == nil {
		return listener, nil
	}
	const inUseOnWindows = syscall.Errno(10048)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, inUseOnWindows) {
		return nil, refuse("serve.taken", view.Text(address))
	}
	cause := cmp.Or(errors.Unwrap(err), err)
	if call, ok := errors.AsType[*os.SyscallError](err); ok {
		cause = call.Err
	}
	return nil, refuse("serve.cannot_listen", view.Text(address), view.Text(cause.Error()))
}

func splitAddress(address string) (host, port string, ok bool) {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = loopback, address
	}
	_, err = strconv.ParseUint(port, 10, 16)
	return host, port, err == nil
}

// listenedAt is the host that was asked for, with the port that was given.
func listenedAt(asked string, given net.Addr) string {
	host, _, _ := splitAddress(asked)
	_, port, _ := splitAddress(given.String())
	return net.JoinHostPort(host, port)
}

// originOf returns what links begin with, and the path in that.
func originOf(public, address string, own func() ([]net.Addr, error)) (origin, prefix string) {
	if tunnel, err := url.Parse(public); err == nil && public != "" {
		return strings.TrimRight(public, "/"), strings.TrimRight(tunnel.Path, "/")
	}
	host, port, _ := splitAddress(address)
	if host == "" || net.ParseIP(host).IsUnspecified() {
		host = reachable(own)
	}
	return (&url.URL{Scheme: "http", Host: net.JoinHostPort(host, port)}).String(), ""
}

// reachable picks the address of this computer that a phone on its network is likeliest to reach.
func reachable(own func() ([]net.Addr, error)) string {
	addresses, _ := own() // with none, loopback still works
	var global string
	for _, address := range addresses {
		network, ok := address.(*net.IPNet)
		switch {
		case !ok || network.IP.To4() == nil:
		case network.IP.IsPrivate():
			return network.IP.String()
		case network.IP.IsGlobalUnicast():
			global = cmp.Or(global, network.IP.String())
		}
	}
	return cmp.Or(global, loopback)
}
