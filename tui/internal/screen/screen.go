// Package screen is the interactive program: one Bubble Tea model, with its pages and their own dialogs. They
// are layers on the stack of package ui.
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
	"engage/tui/internal/ui"
)

// Config is what the screen starts with.
type Config struct {
	Settings settings.Settings
	Problems view.Problems // the faults that were found in the settings file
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
	a.Do(startReplay(host.New(fight), 0))
	return a.run()
}

// Watch shows a fight to the players, and follows it.
func Watch(cfg Config, fight *combat.Fight) ([]view.Message, error) {
	a := newRealApp(cfg)
	a.Do(openWatch(a.keys, fight))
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
		a.Notice = ui.Notice{}
		a.Do(serveAt(venue{address, a.network.public}, nil))
	}
}

func (a *app) run() ([]view.Message, error) {
	const smoothest = 120 // a key waits for the next frame if one was drawn within the last
	a.limitColours(canvas.AllowedDepth())
	a.terminal, a.clipboard.read, a.clipboard.write = os.Stdout, readClipboard, writeClipboard
	keys := ui.Gatherer{Keyboard: &ui.Keyboard{File: os.Stdin}}
	filter := func(m tea.Model, msg tea.Msg) tea.Msg { return keys.Gather(a.sift(m, msg)) }
	program := tea.NewProgram(a, tea.WithFPS(smoothest), tea.WithInput(keys.Keyboard), tea.WithFilter(filter))
	keys.Send = program.Send

	// Bubble Tea quits on SIGINT and SIGTERM. A closed window must also leave time for a last try at saving.
	hungUp, stop := signal.NotifyContext(context.Background(), syscall.SIGHUP)
	defer stop()
	defer context.AfterFunc(hungUp, program.Quit)()

	_, err := program.Run()
	a.PopAll()
	if errors.Is(err, tea.ErrInterrupted) {
		err = nil
	}
	return a.farewell, cmp.Or(a.lost, err)
}
