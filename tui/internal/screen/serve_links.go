package screen

import (
	"slices"

	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/live"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// A linkList shows the server's links, and the QR code of one. It fills the screen, so that the GM can
// turn it to the players without showing them the fight.
type linkList struct {
	selected view.ID // the PC whose link is selected; 0 is the table's link, which is also used once a seat has gone
	code     pane.QRCode
}

// copyLink puts a link on the clipboard.
func (a *app) copyLink(url string) ui.Action {
	list := a.Top()
	return a.copy(url, func(answered bool, e ui.Env) ui.Action {
		if !answered && a.Top() == list {
			return ui.Open(&selectable{text: url})
		}
		return e.Tell("serving.copied")
	})
}

func (l *linkList) at(links []live.Link) int {
	return max(0, slices.IndexFunc(links, func(link live.Link) bool { return link.PC == l.selected }))
}

func (l *linkList) Press(k ui.KeyPress, e ui.Env) ui.Action {
	links := fightOf(e).audience.links
	at := l.at(links)
	link := links[at]
	switch k.Name {
	case "down", "j", "tab":
		l.selected = links[(at+1)%len(links)].PC
	case "up", "k", "shift+tab":
		l.selected = links[(at+len(links)-1)%len(links)].PC
	case "c":
		return ui.On(func(a *app, _ ui.Env) ui.Action { return a.copyLink(link.URL) })
	case "w":
		question := e.T("serving.withdraw_sure", view.Text(ui.Plain(linkName(e, link))))
		return ui.Open(&ui.Confirmation{Question: question, Key: "y", Label: "serving.withdraw", Yes: withdrawLink(link.PC)})
	case "s":
		if link.PC != 0 {
			return silenceSeat(link.PC, !link.Silenced)
		}
	case "e":
		return adjust((*fightPage).toggleEnemyAnswers)
	case "x":
		return ui.Open(&ui.Confirmation{Question: e.T("serving.stop_sure"), Key: "y", Label: "serving.stop", Yes: ui.On((*fightPage).closeLinks)})
	case "esc", "enter", "q", "Q":
		return ui.CloseTop
	}
	return nil
}

func (l *linkList) Click(at ui.Pointer, e ui.Env) ui.Action {
	if links := fightOf(e).audience.links; at.Kind == canvas.RowSpot && at.Index < len(links) {
		l.selected = links[at.Index].PC
	}
	return nil
}

func (l *linkList) Wheel(by int, _ ui.Pointer, e ui.Env) ui.Action {
	links := fightOf(e).audience.links
	l.selected = links[ui.Slide(l.at(links), by, len(links))].PC
	return nil
}

func (l *linkList) Draw(f *ui.Frame) {
	const leastList = 30
	a := fightOf(f.Env).audience
	at := l.at(a.links)
	link := a.links[at]
	if l.code.Text() != link.URL {
		l.code = pane.NewQRCode(link.URL)
	}
	f.Fill(f.Bounds(), canvas.Plain)

	_, beside := f.Bounds().SplitLeft(leastList)
	w, h, fits := l.code.Fit(beside, f.ASCII)
	notes := linkNotes(f.Env, link)
	if !fits {
		notes = append(notes, f.Warn("serving.no_room", view.Number(w+leastList), view.Number(h)).Line())
		w, h = 0, 0
	}
	// The link and the keys run under the code if there is room, since a link on one row is easy to select.
	said, hints := f.Notice.Line(), linkHints(f.Env, link)
	url := pane.Words(link.URL, canvas.Bold)
	rowsUnder := func(width int) int {
		return len(canvas.Wrap(url, width-2)) + pane.FooterRows(width, nil, nil, hints)
	}
	list, footer := f.Bounds().SplitBottom(rowsUnder(f.Bounds().W))
	list, code := list.SplitRight(w)
	if h > code.H {
		list, code = f.Bounds().SplitRight(w)
		list, footer = list.SplitBottom(rowsUnder(list.W))
	}
	if fits {
		f.QRCode(code, l.code, f.ASCII)
	}
	f.Footer(footer, url, nil, hints)
	if said != nil {
		notes = append(notes, said)
	}
	drawLinks(f, list, at, notes)
}

// DrawBackdrop keeps the fight hidden while the list asks something, since the screen may face the players.
func (l *linkList) DrawBackdrop(f *ui.Frame) {
	f.Fill(f.Bounds(), canvas.Plain)
	links := fightOf(f.Env).audience.links
	at := l.at(links)
	box, _ := f.Bounds().SplitBottom(f.Bottom.H)
	drawLinks(f, box, at, linkNotes(f.Env, links[at]))
}

// linkNotes say what the link is for, and how the server is set.
func linkNotes(e ui.Env, link live.Link) []canvas.Line {
	a := fightOf(e).audience
	about, enemies := e.T("serving.table_about"), e.T("serving.enemies_on")
	if link.PC != 0 {
		about = e.T("serving.seat_about", view.Text(link.Name))
	}
	if a.asksEnemies {
		enemies = e.T("serving.enemies_off")
	}
	notes := []canvas.Line{pane.Words(about, canvas.Plain), pane.Words(enemies, canvas.Dim)}
	switch {
	case a.venue.public != "":
		notes = append(notes, pane.Words(e.T("serving.tunnel_to", view.Text(a.venue.address)), canvas.Dim))
	case a.venue.isLoopback():
		notes = append(notes, pane.Words(e.T("serving.no_phones"), canvas.Warn))
	}
	if a.unkept != nil {
		notes = append(notes, pane.Words("✗ "+e.Language.Error(a.unkept), canvas.Bad))
	}
	return notes
}

func linkHints(e ui.Env, link live.Link) []pane.Hint {
	hints := []pane.Hint{e.Hint("c", "serving.copy"), e.Hint("w", "serving.withdraw")}
	switch {
	case link.Silenced:
		hints = append(hints, e.Hint("s", "serving.give_say"))
	case link.PC != 0:
		hints = append(hints, e.Hint("s", "serving.take_say"))
	}
	return append(hints, e.Hint("e", "serving.enemies"), e.Hint("x", "serving.stop"), e.Hint("esc", "hint.back_out"))
}

// drawLinks draws a row for each link, and under them as many whole notes as fit, from the last back.
func drawLinks(f *ui.Frame, box canvas.Rect, at int, notes []canvas.Line) {
	const leastRows = 5
	links := fightOf(f.Env).audience.links
	room := f.Box(box, canvas.Accent, pane.Words(f.T("serving.title"), canvas.Accent|canvas.Bold), nil).Inset(1, 0)
	var wrapped []canvas.Line
	for _, note := range slices.Backward(notes) {
		if more := slices.Concat(canvas.Wrap(note, room.W), wrapped); len(more) < room.H-min(leastRows, len(links)) {
			wrapped = more
		}
	}
	room, below := room.SplitBottom(len(wrapped) + 1)
	rule, below := below.SplitTop(1)
	f.Repeat(rule, '─', canvas.Border)
	f.Rows(below, wrapped)

	names := 0
	for _, link := range links {
		names = min(max(names, linkName(f.Env, link).Width()), room.W/2)
	}
	first := pane.Window(at, len(links), room.H)
	for y, link := range links[first:min(len(links), first+room.H)] {
		row := canvas.Rect{X: room.X - 1, Y: room.Y + y, W: room.W + 2, H: 1}
		f.Line(room.X+2, row.Y, names, linkName(f.Env, link))
		f.Line(room.X+names+4, row.Y, room.W-names-4, linkState(f.Env, link))
		f.Mark(row, canvas.Spot{Kind: canvas.RowSpot, Index: first + y})
		if first+y == at {
			f.Set(room.X, row.Y, '▸', canvas.Accent|canvas.Bold)
			f.Tint(row, canvas.Selected)
		}
	}
}

func linkName(e ui.Env, link live.Link) canvas.Line {
	if link.PC == 0 {
		return pane.Words(e.T("serving.table"), canvas.Plain)
	}
	return pane.Words(link.Name, canvas.PC)
}

func linkState(e ui.Env, link live.Link) canvas.Line {
	state := pane.Words(e.T("serving.nobody"), canvas.Dim)
	if link.Connected > 0 {
		state = pane.Words(connectedMark+" "+e.T("serving.connected", view.Number(link.Connected)), canvas.Good)
	}
	switch {
	case link.Silenced:
		return pane.Join(pane.Words(silencedMark+" "+e.T("serving.silenced"), canvas.Warn), state)
	case link.Held != "":
		return pane.Join(pane.Words(e.T("serving.asking"), canvas.Warn), state)
	case link.Awaited:
		return pane.Join(state, pane.Words(e.T("serving.awaited"), canvas.Accent))
	}
	return state
}
