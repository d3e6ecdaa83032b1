package screen

import (
	"slices"
	"time"

	"engage/tui/internal/ui"
)

// glanceTime is how long a GM needs to notice that the page has changed. A key that comes sooner was
// meant for what was there before.
const glanceTime = 600 * time.Millisecond

// A glance tracks whether the GM has had time to see the last change that another client made.
type glance struct {
	clock   func() time.Time
	shownAt time.Time
	covered bool // the change came while a dialog covered the page, and that dialog is still open
}

func (g *glance) restart(covered bool) { g.shownAt, g.covered = g.clock(), covered }

func (g *glance) taken() bool { return !g.covered && g.clock().Sub(g.shownAt) >= glanceTime }

// dependsOnPrompt reports whether another client's step can change what a key does to the fight.
func (b binding) dependsOnPrompt() bool {
	return b.verb || slices.Contains([]string{"confirm", "type_roll", "undo", "allow", "decline"}, b.name)
}

// tooSoon reports whether the fight has changed too lately for the GM to have seen it.
func (p *fightPage) tooSoon(e ui.Env) bool {
	if p.client.behind() { // the key arrived before the page heard of another client's change
		p.showOthers(e)
	}
	return !p.glance.taken()
}

// showOthers shows what other clients have done. Under an open dialog, the selection stays where it is.
func (p *fightPage) showOthers(e ui.Env) {
	now := p.client.catchUp()
	if now.Revision == p.view.Revision {
		return
	}
	p.show(now)
	p.glance.restart(!e.OnTop())
	if e.OnTop() || p.view.figure() == nil {
		p.followPrompt()
	}
}

// uncover runs after every message. Once the dialogs over a fight's page have closed, it starts the GM's glance and
// lets the selection follow the prompt.
func (a *app) uncover() {
	if p, ok := a.Top().(*fightPage); ok && p.glance.covered {
		p.glance.restart(false)
		if p.view.selected == p.followed { // the dialog has not selected anyone
			p.followPrompt()
		}
	}
}
