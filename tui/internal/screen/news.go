package screen

import (
	"slices"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/host"
	"engage/tui/internal/news"
	"engage/tui/internal/ui"
)

// A newsDesk copies the news of the open fight.
type newsDesk struct {
	page     *fightPage
	teller   *news.Teller
	followed host.Revision // the last revision that the copy_news setting has dealt with
	declared *view.Nudge   // the roll that was being asked for at that revision
	// unshown holds the latest pieces that the setting copied while no clipboard answered. The key shows them.
	unshown []string
	warned  bool // the GM has been told that no clipboard answers
}

const mostUnshown = 100

func newNewsDesk(p *fightPage) *newsDesk {
	d := &newsDesk{page: p, followed: p.view.Revision}
	p.client.host.With(func(fight *combat.Fight) { d.teller = news.NewTeller(fight, p.view.Rewrites) })
	return d
}

// gather reads the fight as the host has it, which another client may have moved on from the page's view.
func (d *newsDesk) gather(e ui.Env, declared *view.Nudge) (fresh bool, err error) {
	h := d.page.client.host
	rewrites := h.Now().Rewrites
	return borrow(h, func(fight *combat.Fight) (bool, error) {
		if declared != nil {
			return d.teller.Gather(fight, rewrites, e.Language, *declared)
		}
		return d.teller.Gather(fight, rewrites, e.Language)
	})
}

// copyNews copies what the players have not been told yet.
func (a *app) copyNews(ui.Env) ui.Action {
	d, e, asker := a.news, a.EnvOf(a.news.page), a.Top()
	fresh, err := d.gather(e, a.declaredNudge())
	if err != nil {
		return ui.Fail(err)
	}
	if unshown := d.unshown; len(unshown) > 0 && !fresh {
		d.unshown = nil
		return ui.Open(&selectable{text: strings.Join(unshown, "\n\n")})
	}
	piece, more := d.teller.Next()
	if piece == "" {
		return e.Tell("news.nothing")
	}
	return a.copy(piece, func(answered bool, e ui.Env) ui.Action {
		switch {
		case answered:
			return copied(e, piece, more)
		case !e.OnTop() && (a.Top() != asker || a.declaredNudge() == nil): // the GM has gone on to something else
			return d.keepUnshown(e, piece)
		}
		return ui.Open(&selectable{text: piece, more: more})
	})
}

// followNews copies the news by itself if the copy_news setting is on. It runs after every message, and opens no
// dialog.
func (a *app) followNews() ui.Action {
	d, declared := a.news, a.declaredNudge()
	if !a.settings.CopyNews || d == nil || d.followed == d.page.view.Revision && d.declared == declared || !slices.Contains(a.Layers, ui.Layer(d.page)) {
		return nil
	}
	d.followed, d.declared = d.page.view.Revision, declared
	if fresh, err := d.gather(a.EnvOf(d.page), declared); !fresh {
		return ui.Fail(err)
	}
	piece, more := d.teller.Next()
	if piece == "" {
		return nil
	}
	return a.copy(piece, func(answered bool, e ui.Env) ui.Action {
		switch {
		case !answered:
			return d.keepUnshown(e, piece)
		case more:
			return copied(e, piece, more)
		}
		return nil // a notice would cover the prompt's reminders
	})
}

func (d *newsDesk) keepUnshown(e ui.Env, piece string) ui.Action {
	d.unshown = append(d.unshown[max(0, len(d.unshown)+1-mostUnshown):], piece)
	if d.warned {
		return nil
	}
	d.warned = true
	return e.Warn("news.unshown", keyOrMenu(e, "copy_news"))
}

func copied(e ui.Env, piece string, more bool) ui.Notice {
	if more {
		return e.Warn("news.copied_part", keyOrMenu(e, "copy_news"))
	}
	return e.Tell("news.copied", view.Number(strings.Count(piece, "\n")+1))
}

// keyOrMenu names a row's key, or the menu's if the user has given it to something else.
func keyOrMenu(e ui.Env, name string) view.Message {
	if k := keysOf(e).keyFor(name, false); k != "" {
		return view.Text(k)
	}
	return view.Text(keysOf(e).keyFor("menu", false))
}
