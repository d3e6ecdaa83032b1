package screen

import (
	"net"
	"net/netip"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// A venue is where the live page is served.
type venue struct {
	address string // to listen on
	public  string // where a tunnel to it begins, if there is one
}

// A network is what the venues are chosen from.
type network struct {
	port      string              // for a save that has never been served
	addresses func() []netip.Addr // this computer's own; nil in tests, which must stay on loopback
	public    string              // the setting
}

const (
	loopback = "127.0.0.1"
	// usualPort is fixed, so that a tunnel or a firewall is set up only once.
	usualPort = "7337"
	anyPort   = "0"
)

// localAddresses returns this computer's private IPv4 addresses, on the networks that are connected.
func localAddresses() (addresses []netip.Addr) {
	interfaces, _ := net.Interfaces() // with none, the list says that there is no network
	for _, each := range interfaces {
		if each.Flags&net.FlagRunning == 0 {
			continue
		}
		prefixes, _ := each.Addrs()
		for _, prefix := range prefixes {
			if p, err := netip.ParsePrefix(prefix.String()); err == nil && p.Addr().Is4() && p.Addr().IsPrivate() {
				addresses = append(addresses, p.Addr())
			}
		}
	}
	return addresses
}

// askVenue lists the venues. They keep the port of the last address, and the cursor starts on it, so
// that Enter brings the players' old links back to life.
func askVenue(e env, n network, last string) action {
	port := n.port
	if _, lastPort, err := net.SplitHostPort(last); err == nil {
		port = lastPort
	}
	var (
		venues []venue
		abouts []string
	)
	p := &picker{title: e.t("serving.where")}
	add := func(label, about string, v venue) {
		it := item{label: pane.Words(e.t(label), canvas.Plain), detail: v.address}
		if v.public != "" {
			it.detail = v.public + " → " + v.address
		}
		p.items, venues, abouts = append(p.items, it), append(venues, v), append(abouts, e.t(about))
	}
	here := venue{address: net.JoinHostPort(loopback, port)}
	add("serving.computer", "serving.computer_about", here)
	if n.addresses != nil {
		for _, address := range n.addresses() {
			add("serving.network", "serving.network_about", venue{address: net.JoinHostPort(address.String(), port)})
		}
	}
	if len(venues) == 1 {
		add("serving.network", "serving.network_about", venue{})
		p.items[1].barred = e.t("serving.no_network")
	}
	if n.public != "" {
		add("serving.tunnel", "serving.tunnel_about", venue{here.address, n.public})
	}
	if last != "" && !slices.Contains(venues, venue{address: last}) {
		add("serving.last", "serving.last_about", venue{address: last})
	}
	p.notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			lines = append(lines, pane.Words(abouts[i], canvas.Plain))
		}
		return lines
	}
	p.choose = func(picked []int, _ env) action {
		if barred := p.items[picked[0]].barred; barred != "" {
			return notice{barred, canvas.Warn}
		}
		return serveAt{venues[picked[0]], p}
	}
	p.hints = []pane.Hint{e.hint("e", "serving.edit_address")}
	p.onKey = func(k keyPress, e env) (action, bool) {
		if k.name != "e" || p.typing || p.current() < 0 {
			return nil, false
		}
		return open{addressInput(e, serveAt{venues[p.current()], p})}, true
	}
	p.ready()
	for i, v := range venues { // the tunnel comes after this computer, and wins
		if last != "" && v.address == last {
			p.at = i
		}
	}
	return open{p}
}

func addressInput(e env, s serveAt) *input {
	in := newInput(e.t("serving.address"), s.venue.address, func(address string, _ env) action {
		if address == "" {
			return nil
		}
		s.venue.address = fold(address)
		return sequence{closeTop{}, s}
	})
	in.fresh = false // it is there to be corrected
	return in
}

// askOtherAddress says why a venue cannot be served, and offers any free port in its place.
func askOtherAddress(e env, s serveAt, why error) action {
	if host, _, err := net.SplitHostPort(s.venue.address); err == nil {
		s.venue.address = net.JoinHostPort(host, anyPort)
	} else if _, isPort := bareNumber(s.venue.address); isPort {
		s.venue.address = anyPort
	}
	in := addressInput(e, s)
	in.preface = func(e env) canvas.Line { return pane.Words("✗ "+e.lang.Error(why), canvas.Bad) }
	in.notes = func(e env) canvas.Line { return e.pen().Say(view.Say("serving.scan_again"), canvas.Dim) }
	return open{in}
}

func (v venue) isLoopback() bool {
	address, err := netip.ParseAddrPort(v.address)
	return err == nil && address.Addr().IsLoopback()
}
