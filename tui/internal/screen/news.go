package screen

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/host"
	"engage/tui/internal/news"
	"engage/tui/internal/pane"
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

// copy gives text to the terminal (OSC 52), which never says whether it took it, and to the system.
func (a *app) copy(s string, done func(answered bool, e ui.Env) ui.Action) ui.Action {
	page := a.news.page
	a.Commands = append(a.Commands, tea.SetClipboard(s))
	return a.clipboard.copy(s, func(answered bool) ui.Action {
		return ui.Resume(page, func(e ui.Env) ui.Action { return done(answered, e) })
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

// A selectable shows text alone on the screen, for the GM to select. While it is open, the terminal handles the
// mouse.
type selectable struct {
	text  string
	more  bool // there is another piece
	first int
}

func (s *selectable) Press(k ui.KeyPress, e ui.Env) ui.Action {
	if b, bound := keysOf(e).find(k); bound && b.name == "copy_news" {
		if s.more {
			return ui.Sequence{ui.CloseTop, ui.On((*app).copyNews)}
		}
		return ui.CloseTop
	}
	switch k.Name {
	case "down", "j":
		s.first++
	case "up", "k":
		s.first--
	case "pgdown", "space":
		s.first += e.Height - ui.FooterRows
	case "pgup":
		s.first -= e.Height - ui.FooterRows
	case "esc", "enter", "q":
		return ui.CloseTop
	}
	return nil
}

func (s *selectable) Draw(f *ui.Frame) {
	f.Fill(f.Bounds(), canvas.Plain)
	room, footer := f.Bounds().SplitBottom(ui.FooterRows)
	var lines []canvas.Line
	for line := range strings.SplitSeq(s.text, "\n") {
		lines = append(lines, canvas.Wrap(pane.Words(line, canvas.Plain), room.W)...)
	}
	s.first = max(0, min(s.first, len(lines)-room.H))
	f.Rows(room, lines[s.first:])
	hints := []pane.Hint{f.Hint("enter", "hint.close")}
	if k := keysOf(f.Env).keyFor("copy_news", false); s.more && k != "" {
		hints = append(hints, pane.Hint{Key: k, Label: f.T("news.next_piece")})
	}
	if len(lines) > room.H {
		hints = append(hints, pane.Hint{Key: "↑↓", Label: f.T("hint.scroll"), Note: strconv.Itoa(s.first+room.H) + "/" + strconv.Itoa(len(lines))})
	}
	f.Footer(footer, f.Warn("news.select").Line(), nil, hints)
}
