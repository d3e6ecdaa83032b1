// Package screen is the interactive program: one Bubble Tea model that holds a stack of pages and
// dialogs. Each returns an action from a key, which the app or the page carries out.
//
// It knows no rule. It asks the snapshot what is legal, and turns keys into commands.
package screen

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/settings"
)

// Config is what the screen starts with.
type Config struct {
	Settings settings.Settings
	Problems view.Problems // in the settings file
	Serve    string        // the address at which Play serves the live page from the start; empty for none
}

// Home shows the start screen. Like Play, it returns what to tell the user once the terminal is theirs again.
func Home(cfg Config) ([]view.Message, error) {
	a := newRealApp(cfg)
	a.openHome()
	return a.run()
}

// Play runs a fight, and closes it. One that has no file yet is given one.
func Play(cfg Config, fight *combat.Fight, notes view.Problems) ([]view.Message, error) {
	a := newRealApp(cfg)
	a.play(fight, notes)
	a.serveAtOnce(cfg.Serve)
	return a.run()
}

// Replay steps through a fight.
func Replay(cfg Config, fight *combat.Fight) ([]view.Message, error) {
	a := newRealApp(cfg)
	a.do(startReplay{host.New(fight), 0})
	return a.run()
}

// Watch shows a fight to the players, and follows it.
func Watch(cfg Config, fight *combat.Fight) ([]view.Message, error) {
	a := newRealApp(cfg)
	a.do(openWatch(a.keys, fight))
	return a.run()
}

// newRealApp is newApp with this computer's networks, which tests must leave alone.
func newRealApp(cfg Config) *app {
	a := newApp(cfg)
	a.network.port, a.network.addresses = usualPort, localAddresses
	return a
}

// serveAtOnce serves the fight that has just been opened, unless the address is empty.
func (a *app) serveAtOnce(address string) {
	if address != "" {
		a.notice = notice{}
		a.do(serveAt{venue: venue{address, a.network.public}})
	}
}

func (a *app) run() ([]view.Message, error) {
	const smoothest = 120 // a key waits for the next frame if one was drawn within the last
	a.depth = canvas.AllowedDepth()
	a.restyle()
	a.terminal, a.clipboard.write = os.Stdout, writeClipboard
	keys := gatherer{keyboard: &keyboard{File: os.Stdin}}
	filter := func(m tea.Model, msg tea.Msg) tea.Msg { return keys.gather(a.sift(m, msg)) }
	program := tea.NewProgram(a, tea.WithFPS(smoothest), tea.WithInput(keys.keyboard), tea.WithFilter(filter))
	keys.send = program.Send

	// Bubble Tea quits on SIGINT and SIGTERM. A closed window must also leave time for a last try at saving.
	hungUp, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	defer context.AfterFunc(hungUp, program.Quit)()

	_, err := program.Run()
	a.closeAll()
	if errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	return a.farewell, cmp.Or(a.lost, err)
}
