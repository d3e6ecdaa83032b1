package screen

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/news"
)

// copyNews copies what the players have not been told yet.
type copyNews struct{}

func (copyNews) isAction() {}

// A newsDesk copies the news of the open fight.
type newsDesk struct {
	page     *fightPage
	teller   *news.Teller
	followed host.Revision // the last that the copy_news setting has dealt with
	declared *view.Nudge   // and the roll that was being asked for then
	// unshown holds the latest pieces that the setting copied while no clipboard answered. The key shows them.
	unshown []string
	warned  bool // that no clipboard answers
}

const mostUnshown = 100

func newNewsDesk(p *fightPage) *newsDesk {
	d := &newsDesk{page: p, followed: p.view.Revision}
	p.client.host.With(func(fight *combat.Fight) { d.teller = news.NewTeller(fight, p.view.Rewrites) })
	return d
}

// gather reads the fight as the host has it, which another client may have moved on from the page's view.
func (d *newsDesk) gather(e env, declared *view.Nudge) (fresh bool, err error) {
	h := d.page.client.host
	rewrites := h.Now().Rewrites
	return borrow(h, func(fight *combat.Fight) (bool, error) {
		if declared != nil {
			return d.teller.Gather(fight, rewrites, e.lang, *declared)
		}
		return d.teller.Gather(fight, rewrites, e.lang)
	})
}

// copyNews is what the key does.
func (a *app) copyNews() action {
	d, e, asker := a.news, a.envOf(a.news.page), a.top()
	fresh, err := d.gather(e, a.declaredNudge())
	if err != nil {
		return failure{err}
	}
	if unshown := d.unshown; len(unshown) > 0 && !fresh {
		d.unshown = nil
		return open{&selectable{text: strings.Join(unshown, "\n\n")}}
	}
	piece, more := d.teller.Next()
	if piece == "" {
		return e.tell("news.nothing")
	}
	return a.copy(piece, func(answered bool, e env) action {
		switch {
		case answered:
			return copied(e, piece, more)
		case !e.onTop() && (a.top() != asker || a.declaredNudge() == nil): // the GM has gone on to something else
			return d.keepUnshown(e, piece)
		}
		return open{&selectable{text: piece, more: more}}
	})
}

// followNews is what the copy_news setting does. It runs after every message, and opens nothing.
func (a *app) followNews() action {
	d, declared := a.news, a.declaredNudge()
	if !a.settings.CopyNews || d == nil || d.followed == d.page.view.Revision && d.declared == declared || !slices.Contains(a.layers, layer(d.page)) {
		return nil
	}
	d.followed, d.declared = d.page.view.Revision, declared
	if fresh, err := d.gather(a.envOf(d.page), declared); !fresh {
		return failIf(err)
	}
	piece, more := d.teller.Next()
	if piece == "" {
		return nil
	}
	return a.copy(piece, func(answered bool, e env) action {
		switch {
		case !answered:
			return d.keepUnshown(e, piece)
		case more:
			return copied(e, piece, more)
		}
		return nil // a notice would cover the prompt's reminders
	})
}

// copy gives text to the terminal (OSC 52), which never says whether it took it, and to the system.
func (a *app) copy(s string, done func(answered bool, e env) action) action {
	page := a.news.page
	a.commands = append(a.commands, tea.SetClipboard(s))
	return a.clipboard.copy(s, func(answered bool) action {
		return resume{page, func(e env) action { return done(answered, e) }}
	})
}

func (d *newsDesk) keepUnshown(e env, piece string) action {
	d.unshown = append(d.unshown[max(0, len(d.unshown)+1-mostUnshown):], piece)
	if d.warned {
		return nil
	}
	d.warned = true
	return e.warn("news.unshown", keyOrMenu(e, "copy_news"))
}

func copied(e env, piece string, more bool) notice {
	if more {
		return e.warn("news.copied_part", keyOrMenu(e, "copy_news"))
	}
	return e.tell("news.copied", view.Number(strings.Count(piece, "\n")+1))
}

// keyOrMenu names a row's key, or the menu's if the user has given it to something else.
func keyOrMenu(e env, name string) view.Message {
	if k := e.keys.keyFor(name, false); k != "" {
		return view.Text(k)
	}
	return view.Text(e.keys.keyFor("menu", false))
}
