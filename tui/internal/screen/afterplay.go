package screen

import (
	"strconv"
	"strings"

	"engage/combat"
	"engage/combat/view"
	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
	"engage/tui/internal/ui"
)

// afterplayVerb has a screen of its own in place of its questions.
const afterplayVerb = "afterplay"

// An afterplay is the table of experience, with a row for each item and a column for each player (9.13).
type afterplay struct {
	item   int
	column int // 0 is the item's name, which stands for every player
}

func (a *afterplay) Press(k ui.KeyPress, e ui.Env) ui.Action {
	table := fightOf(e).Snapshot.Afterplay()
	a.stayWithin(table)
	item := table.Items[a.item]
	switch k.Name {
	case "down", "j":
		a.item++
	case "up", "k":
		a.item--
	case "right", "l":
		a.column++
	case "left", "h":
		a.column--
	case "enter":
		return a.askPoints(e, table, item, "")
	case "a":
		return a.askItem(e, table)
	case "x", "delete":
		return submitLine(afterplayVerb+" "+item.Word+" clear"+a.forWhom(table), asNeeded)
	case "u":
		return submitLine("undo", asNeeded)
	case "c":
		return copyExperience(e, table)
	case "esc", "q":
		return ui.CloseTop
	}
	if k.IsDigit() {
		return a.askPoints(e, table, item, k.Name)
	}
	return nil
}

func (a *afterplay) stayWithin(table view.Afterplay) {
	a.item, a.column = max(0, min(a.item, len(table.Items)-1)), max(0, min(a.column, len(table.Players)))
}

// forWhom returns the end of a command about the cursor's column.
func (a *afterplay) forWhom(table view.Afterplay) string {
	if a.column == 0 {
		return ""
	}
	return " for " + table.Players[a.column-1].Word
}

// IsAnchor keeps the table open after a command.
func (*afterplay) IsAnchor() {}

func (a *afterplay) askPoints(e ui.Env, table view.Afterplay, item view.AfterplayItem, typed string) ui.Action {
	whom := view.Say("afterplay.everyone")
	if a.column > 0 {
		whom = view.Name(table.Players[a.column-1].Name)
	}
	in := ui.NewInput(e.T("afterplay.ask_points", item.Label, whom), "", func(points string, _ ui.Env) ui.Action {
		if points == "" {
			return ui.CloseTop
		}
		return submitLine(afterplayVerb+" "+item.Word+" "+points+a.forWhom(table), asNeeded)
	})
	in.Paste(typed, e)
	return ui.Open(in)
}

func (a *afterplay) askItem(e ui.Env, table view.Afterplay) ui.Action {
	return ui.Open(ui.NewInput(e.T("afterplay.ask_item"), "", func(name string, e ui.Env) ui.Action {
		if name == "" {
			return ui.CloseTop
		}
		a.item = len(table.Items)
		return ui.Sequence{ui.CloseTop, a.askPoints(e, table, view.AfterplayItem{Word: combat.Quote(name), Label: view.Text(name)}, "")}
	}))
}

// experienceText words each player's total and what it is made of, and the GM's share, for a chat.
func experienceText(e ui.Env, table view.Afterplay) string {
	var lines []string
	for _, player := range table.Players {
		parts := view.List()
		for i, points := range player.Points {
			if points > 0 {
				parts.Args = append(parts.Args, view.Say("label.mod", table.Items[i].Label, view.Number(points)))
			}
		}
		lines = append(lines, e.T("afterplay.earns", view.Name(player.Name), view.Number(player.Total), parts))
	}
	return strings.Join(append(lines, e.T("afterplay.gm_share", view.Number(table.GMShare))), "\n")
}

func copyExperience(e ui.Env, table view.Afterplay) ui.Action {
	text := experienceText(e, table)
	return ui.On(func(a *app, _ ui.Env) ui.Action {
		return a.copy(text, func(answered bool, e ui.Env) ui.Action {
			if !answered {
				return ui.Open(&selectable{text: text})
			}
			return copied(e, text, false)
		})
	})
}

func (a *afterplay) Draw(f *ui.Frame) {
	a.DrawBackdrop(f)
	f.Footer(f.Bottom, f.Notice.Line(), nil, []pane.Hint{
		f.Hint("c", "afterplay.copy"), f.Hint("enter", "afterplay.change"), {Key: "←→", Label: f.T("afterplay.one_player")},
		f.Hint("a", "afterplay.add"), f.Hint("x", "afterplay.clear"), f.Hint("esc", "hint.close"),
	})
}

// DrawBackdrop draws the table, which stays in view while points are typed.
func (a *afterplay) DrawBackdrop(f *ui.Frame) {
	const frameRows = 5 // the border, the names, the totals and the GM's share
	table := fightOf(f.Env).Snapshot.Afterplay()
	at := *a // A new item's row is not there until its points are given.
	at.stayWithin(table)
	box := f.Dialog(f.Body(), len(table.Items)+frameRows)
	room := f.ScrollingBox(box, pane.Words(f.T("afterplay.title"), canvas.Accent|canvas.Bold), nil)
	f.Rows(room, at.rows(f, table, room.W, max(1, box.H-frameRows)))
}

// rows lays out as many items and players as there is room for, keeping the cursor in view.
func (a *afterplay) rows(f *ui.Frame, table view.Afterplay, width, mostItems int) []canvas.Line {
	const leastCell, mostCell = 7, 14
	labelWidth := 0
	for _, item := range table.Items {
		labelWidth = min(max(labelWidth, canvas.Width(f.Language.Say(item.Label))+2), width/2)
	}
	cell := max(leastCell, min((width-labelWidth)/max(1, len(table.Players)), mostCell))
	fitting := max(1, (width-labelWidth)/cell)
	firstPlayer, firstItem := max(0, a.column-fitting), max(0, a.item+1-mostItems)
	row := func(label string, style canvas.Style, current bool, value func(view.Earnings) string) canvas.Line {
		styleOf := func(column int) canvas.Style {
			if current && (a.column == 0 || a.column == column) {
				return canvas.Accent | canvas.Bold | canvas.Reverse
			}
			return style
		}
		mark := "  "
		if current {
			mark = "▸ "
		}
		line := pane.Words(canvas.Pad(canvas.Cut(mark+label, labelWidth), labelWidth), styleOf(0))
		for i := firstPlayer; i < min(firstPlayer+fitting, len(table.Players)); i++ {
			line = append(line, pane.Words(canvas.PadLeft(canvas.CutName(value(table.Players[i]), cell-1), cell), styleOf(i+1))...)
		}
		return line
	}
	lines := []canvas.Line{row("", canvas.Bold, false, func(p view.Earnings) string { return p.Name })}
	for i := firstItem; i < min(firstItem+mostItems, len(table.Items)); i++ {
		lines = append(lines, row(f.Language.Say(table.Items[i].Label), canvas.Plain, i == a.item, func(p view.Earnings) string { return strconv.Itoa(p.Points[i]) }))
	}
	return append(lines,
		row(f.T("afterplay.total"), canvas.Good|canvas.Bold, false, func(p view.Earnings) string { return strconv.Itoa(p.Total) }),
		pane.Words("  "+f.T("afterplay.gm_share", view.Number(table.GMShare)), canvas.Plain))
}
