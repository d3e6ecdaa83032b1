package screen

import (
	"net"
	"net/netip"
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A venue is where the live page is served.
type venue struct {
	address string // the address to listen on
	public  string // where a tunnel to it begins, if there is one
}

// A network is what the venues are chosen from.
type network struct {
	port      string              // the port for a save that has never been served
	addresses func() []netip.Addr // lists this computer's addresses; nil in tests, which must stay on loopback
	public    string              // the tunnel's address from the settings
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
func askVenue(e ui.Env, n network, last string) ui.Action {
	port := n.port
	if _, lastPort, err := net.SplitHostPort(last); err == nil {
		port = lastPort
	}
	var (
		venues []venue
		abouts []string
	)
	p := &ui.Picker{Title: e.T("serving.where")}
	add := func(label, about string, v venue) {
		it := ui.Item{Label: pane.Words(e.T(label), canvas.Plain), Detail: v.address}
		if v.public != "" {
			it.Detail = v.public + " → " + v.address
		}
		p.Items, venues, abouts = append(p.Items, it), append(venues, v), append(abouts, e.T(about))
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
		p.Items[1].Barred = e.T("serving.no_network")
	}
	if n.public != "" {
		add("serving.tunnel", "serving.tunnel_about", venue{here.address, n.public})
	}
	if last != "" && !slices.Contains(venues, venue{address: last}) {
		add("serving.last", "serving.last_about", venue{address: last})
	}
	p.Notes = func(picked []int) (lines []canvas.Line) {
		for _, i := range picked {
			lines = append(lines, pane.Words(abouts[i], canvas.Plain))
		}
		return lines
	}
	p.Choose = func(picked []int, _ ui.Env) ui.Action {
		if barred := p.Items[picked[0]].Barred; barred != "" {
			return ui.Notice{Text: barred, Style: canvas.Warn}
		}
		return serveAt(venues[picked[0]], p)
	}
	p.Hints = []pane.Hint{e.Hint("e", "serving.edit_address")}
	p.OnKey = func(k ui.KeyPress, e ui.Env) (ui.Action, bool) {
		if k.Name != "e" || p.Typing || p.Current() < 0 {
			return nil, false
		}
		return ui.Open(addressInput(e, venues[p.Current()], p)), true
	}
	p.Ready()
	for i, v := range venues { // the tunnel and this computer share an address, and the tunnel is preferred because it comes later
		if last != "" && v.address == last {
			p.At = i
		}
	}
	return ui.Open(p)
}

func addressInput(e ui.Env, v venue, from ui.Layer) *ui.Input {
	in := ui.NewInput(e.T("serving.address"), v.address, func(address string, _ ui.Env) ui.Action {
		if address == "" {
			return nil
		}
		v.address = ui.Fold(address)
		return ui.Sequence{ui.CloseTop, serveAt(v, from)}
	})
	in.Fresh = false // typing corrects the suggested address, and does not replace it
	return in
}

// askOtherAddress says why a venue cannot be served, and offers any free port in its place.
func askOtherAddress(e ui.Env, v venue, from ui.Layer, why error) ui.Action {
	if host, _, err := net.SplitHostPort(v.address); err == nil {
		v.address = net.JoinHostPort(host, anyPort)
	} else if _, isPort := bareNumber(v.address); isPort {
		v.address = anyPort
	}
	in := addressInput(e, v, from)
	in.Preface = func(e ui.Env) canvas.Line { return pane.Words("✗ "+e.Language.Error(why), canvas.Bad) }
	in.Notes = func(e ui.Env) canvas.Line { return penOf(e).Say(view.Say("serving.scan_again"), canvas.Dim) }
	return ui.Open(in)
}

func (v venue) isLoopback() bool {
	address, err := netip.ParseAddrPort(v.address)
	return err == nil && address.Addr().IsLoopback()
}
