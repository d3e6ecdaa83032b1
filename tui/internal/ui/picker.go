package ui

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/sahilm/fuzzy"
	"golang.org/x/text/width"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// An Item is one row of a picker.
type Item struct {
	Key    string // shown before the label
	Label  canvas.Line
	Detail string
	Barred string // why it cannot be used now; it is greyed out, but can still be chosen
	Ticked bool
	Alias  string // more words to find it by
}

// A Picker chooses one or several items of a list.
type Picker struct {
	Title  string
	Items  []Item
	Choose func(picked []int, e Env) Action

	Many     bool
	Optional bool // with Many, Enter chooses nothing when nothing is ticked, and not the row under the cursor
	Typing   bool // letters filter the list, and do not move in it
	Tall     bool // it may cover the map
	// These may be nil.
	Notes    func(picked []int) []canvas.Line
	Annotate func(i int) string // more detail, worked out only for the rows in view
	OnKey    keyHook
	Hints    []pane.Hint
	Bunches  []Bunch // keys that tick several rows at once; used only with Many

	filter *Editor
	Shown  []int
	At     int
}

// Ready lists the items of a picker whose fields have been filled in.
func (p *Picker) Ready() *Picker {
	p.filter = NewEditor("")
	p.refilter()
	return p
}

// Plain returns a line's text without its styles.
func Plain(line canvas.Line) string {
	var b strings.Builder
	for _, span := range line {
		b.WriteString(span.Text)
	}
	return b.String()
}

// Fold removes differences of letter case and width, for comparing typed text.
func Fold(s string) string { return strings.ToLower(width.Fold.String(s)) }

// refilter lists the items whose names start with the filter, then those that hold it anywhere, and
// only if there are none, those whose names match it loosely.
func (p *Picker) refilter() {
	p.At, p.Shown = 0, p.Shown[:0]
	query := Fold(strings.TrimSpace(p.filter.Value()))
	names := make([]string, len(p.Items))
	var elsewhere []int
	for i, it := range p.Items {
		names[i] = Fold(Plain(it.Label) + " " + it.Alias)
		if strings.HasPrefix(names[i], query) || strings.HasPrefix(it.Alias, query) {
			p.Shown = append(p.Shown, i)
		} else if strings.Contains(names[i]+" "+Fold(it.Detail), query) {
			elsewhere = append(elsewhere, i)
		}
	}
	p.Shown = append(p.Shown, elsewhere...)
	if len(p.Shown) == 0 {
		for _, match := range fuzzy.Find(query, names) {
			p.Shown = append(p.Shown, match.Index)
		}
	}
}

// Current returns the index of the item under the cursor, or -1.
func (p *Picker) Current() int {
	if len(p.Shown) == 0 {
		return -1
	}
	return p.Shown[p.At]
}

// Picked returns what Enter would choose.
func (p *Picker) Picked() (picked []int) {
	for i, it := range p.Items {
		if it.Ticked {
			picked = append(picked, i)
		}
	}
	if len(picked) == 0 && !p.Optional && p.Current() >= 0 {
		return []int{p.Current()}
	}
	return picked
}

func (p *Picker) move(by int) {
	if n := len(p.Shown); n > 0 && (by == 1 || by == -1) {
		p.At = (p.At + by + n) % n
	} else {
		p.At = max(0, min(p.At+by, n-1))
	}
}

// Press moves, ticks, filters or chooses.
func (p *Picker) Press(k KeyPress, e Env) Action {
	const pageRows = 10
	letter := k.raw.Text != ""
	if p.OnKey != nil && (!p.Typing || !letter) {
		if act, taken := p.OnKey(k, e); taken {
			return act
		}
	}
	switch {
	case k.Name == "esc":
		return CloseTop
	case k.Name == "enter":
		if picked := p.Picked(); len(picked) > 0 || p.Optional {
			return p.Choose(picked, e)
		}
	case k.Name == "down" || k.Name == "tab" || k.Name == "j" && !p.Typing:
		p.move(1)
	case k.Name == "up" || k.Name == "shift+tab" || k.Name == "k" && !p.Typing:
		p.move(-1)
	case k.Name == "pgdown":
		p.move(pageRows)
	case k.Name == "pgup":
		p.move(-pageRows)
	case k.Name == "home" && !p.Typing:
		p.move(-len(p.Shown))
	case k.Name == "end" && !p.Typing:
		p.move(len(p.Shown))
	case k.Name == "space" && p.Many && p.Current() >= 0:
		p.tick(p.Current())
		p.At = min(p.At+1, len(p.Shown)-1)
	case p.Typing:
		p.filter.Press(k)
		p.refilter()
	case k.Name == "/":
		p.Typing = true
	default:
		if i := slices.IndexFunc(p.Bunches, func(b Bunch) bool { return b.Key == k.Name }); i >= 0 {
			p.tick(p.members(p.Bunches[i])...)
		}
	}
	return nil
}

// Paste filters the list by the text.
func (p *Picker) Paste(s string, _ Env) Action {
	p.Typing = true
	p.filter.Paste(s)
	p.refilter()
	return nil
}

// Draw puts the list at the bottom of the stage.
func (p *Picker) Draw(f *Frame) {
	const mostNotes = 4
	stage := f.Stage
	if p.Tall {
		stage = f.Body()
	}
	rows := max(len(p.Items), 1) + 2
	var notes []canvas.Line
	if p.Notes != nil {
		for _, line := range p.Notes(p.Picked()) {
			notes = append(notes, pane.Hang(line, stage.W-4)...)
		}
		// The notes change with the cursor, and the rows must not jump, so their room is kept.
		room := min(mostNotes, stage.H/3)
		notes, rows = notes[:min(len(notes), room)], rows+room+1
	}
	box := f.Dialog(stage, rows)
	var count canvas.Line
	if len(p.Shown) > box.H-len(notes)-min(1, len(notes))-2 {
		count = pane.Words(strconv.Itoa(p.At+1)+"/"+strconv.Itoa(len(p.Shown)), canvas.Dim)
	}
	room := f.Box(box, canvas.Accent, pane.Words(p.Title, canvas.Accent|canvas.Bold), count).Inset(1, 0)
	f.Mark(box, canvas.Spot{Kind: canvas.PaneSpot, Name: DialogPane})
	if len(notes) > 0 {
		var below canvas.Rect
		room, below = room.SplitBottom(len(notes) + 1)
		rule, below := below.SplitTop(1)
		f.Repeat(rule, '─', canvas.Border)
		f.Rows(below, notes)
	}
	p.drawRows(f, room)
	p.drawFooter(f)
}

func (p *Picker) drawRows(f *Frame, r canvas.Rect) {
	if len(p.Shown) == 0 {
		f.Text(r.X, r.Y, r.W, f.T("screen.no_match"), canvas.Dim)
	}
	first := pane.Window(p.At, len(p.Shown), r.H)
	rows := p.Shown[first:min(len(p.Shown), first+r.H)]
	keys, labels, details := 0, 0, 0
	for _, it := range p.Items {
		keys, labels, details = max(keys, canvas.Width(it.Key)), max(labels, it.Label.Width()), max(details, canvas.Width(it.Detail))
	}
	if details > 0 || p.Annotate != nil {
		labels = min(labels, r.W*2/5)
	}
	for y, i := range rows {
		it, x := p.Items[i], r.X
		put := func(s string, width int, style canvas.Style) {
			f.Text(x, r.Y+y, min(width, r.X+r.W-x), s, style)
			x += width
		}
		if i == p.Current() {
			put("▸", 2, canvas.Accent|canvas.Bold)
		} else {
			x += 2
		}
		if p.Many && it.Ticked {
			put("[x]", 4, canvas.Accent|canvas.Bold)
		} else if p.Many {
			put("[ ]", 4, canvas.Dim)
		}
		if keys > 0 {
			put(it.Key, keys+2, canvas.Key|canvas.Bold)
		}
		if it.Barred != "" {
			it.Label = pane.Words(Plain(it.Label), canvas.Dim)
		}
		f.Line(x, r.Y+y, min(labels, r.X+r.W-x), it.Label)
		x += labels + 2
		detail := pane.Words(cmp.Or(it.Barred, it.Detail), canvas.Dim)
		if it.Barred != "" {
			detail[0].Text = "✗ " + it.Barred
		} else if p.Annotate != nil {
			if note := p.Annotate(i); note == it.Detail { // the detail may already be these odds
				detail = pane.Words(note, canvas.Plain)
			} else if note != "" {
				detail = canvas.Line{{Text: canvas.Pad(it.Detail, min(details, r.W/4)) + "  ", Style: canvas.Dim}, {Text: note}}
			}
		}
		f.Line(x, r.Y+y, r.X+r.W-x, detail)
		row := canvas.Rect{X: r.X - 1, Y: r.Y + y, W: r.W + 2, H: 1}
		f.Mark(row, canvas.Spot{Kind: canvas.RowSpot, Index: i})
		if i == p.Current() {
			f.Tint(row, canvas.Selected)
		}
	}
}

func (p *Picker) drawFooter(f *Frame) {
	hints := []pane.Hint{f.Hint("enter", "hint.choose")}
	if p.Many {
		hints = append(hints, f.Hint("space", "hint.tick"))
	}
	for _, b := range p.Bunches {
		if !p.Typing && len(p.members(b)) > 1 {
			hints = append(hints, b.Hint)
		}
	}
	hints = append(hints, p.Hints...)
	if !p.Typing && len(p.Items) > f.Stage.H-3 {
		hints = append(hints, f.Hint("/", "hint.filter"))
	}
	hints = append(hints, f.Hint("esc", "hint.back_out"))
	if !p.Typing {
		f.Footer(f.Bottom, f.Notice.Line(), nil, hints)
		return
	}
	in := Input{Editor: p.filter, Title: f.T("hint.filter"), Hints: hints}
	in.Draw(f)
}

// A Bunch is a key that ticks the row under the cursor, and those that go with it.
type Bunch struct {
	pane.Hint
	Joins func(i, j int) bool
}

func (p *Picker) members(b Bunch) []int {
	at := p.Current()
	return slices.DeleteFunc(slices.Clone(p.Shown), func(i int) bool { return i != at && !b.Joins(at, i) })
}

// tick ticks the rows or, if they all are, unticks them.
func (p *Picker) tick(rows ...int) {
	on := slices.ContainsFunc(rows, func(i int) bool { return !p.Items[i].Ticked })
	for _, i := range rows {
		p.Items[i].Ticked = on
	}
}

// Relist shows every item, once they have been replaced, with the cursor as near to a row as it can be.
func (p *Picker) Relist(at int) {
	p.filter.Set("")
	p.Typing = false
	p.refilter()
	p.At = max(0, min(at, len(p.Shown)-1))
}

// Click chooses a row, or ticks it where several may be chosen. A name on the map stands for its row.
func (p *Picker) Click(at Pointer, e Env) Action {
	row := slices.IndexFunc(p.Shown, func(i int) bool {
		if at.Kind == canvas.CombatantSpot {
			return slices.ContainsFunc(p.Items[i].Label, func(s canvas.Span) bool { return s.Text == at.Name })
		}
		return at.Kind == canvas.RowSpot && i == at.Index
	})
	if row < 0 {
		return nil
	}
	p.At = row
	if !p.Many {
		return p.Press(KeyPress{Name: "enter"}, e)
	}
	ticked := p.Press(KeyPress{Name: "space"}, e)
	p.At = Slide(row, 0, len(p.Shown)) // the rows must stay still under the pointer
	return ticked
}

// Wheel moves the cursor.
func (p *Picker) Wheel(by int, _ Pointer, _ Env) Action {
	p.At = Slide(p.At, by, len(p.Shown))
	return nil
}
