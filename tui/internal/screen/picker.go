package screen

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

// An item is one row of a picker.
type item struct {
	key    string // shown before the label
	label  canvas.Line
	detail string
	barred string // why it cannot be used now; it is greyed out, but can still be chosen
	ticked bool
	alias  string // more words to find it by
}

// A picker chooses one or several items of a list.
type picker struct {
	title  string
	items  []item
	choose func(picked []int, e env) action

	many     bool
	optional bool // with many: nothing ticked means none, and not the one under the cursor
	typing   bool // letters filter the list, and do not move in it
	tall     bool // it may cover the map
	// These may be nil.
	notes    func(picked []int) []canvas.Line
	annotate func(i int) string // more detail, worked out only for the rows in view
	onKey    keyHook
	hints    []pane.Hint
	bunches  []bunch // with many

	filter *editor
	shown  []int
	at     int
}

// ready lists the items of a picker whose fields have been filled in.
func (p *picker) ready() *picker {
	p.filter = newEditor("")
	p.refilter()
	return p
}

func plain(line canvas.Line) string {
	var b strings.Builder
	for _, span := range line {
		b.WriteString(span.Text)
	}
	return b.String()
}

func fold(s string) string { return strings.ToLower(width.Fold.String(s)) }

// refilter lists the items whose names start with the filter, then those that hold it anywhere, and
// only if there are none, those whose names match it loosely.
func (p *picker) refilter() {
	p.at, p.shown = 0, p.shown[:0]
	query := fold(strings.TrimSpace(p.filter.value()))
	names := make([]string, len(p.items))
	var elsewhere []int
	for i, it := range p.items {
		names[i] = fold(plain(it.label) + " " + it.alias)
		if strings.HasPrefix(names[i], query) || strings.HasPrefix(it.alias, query) {
			p.shown = append(p.shown, i)
		} else if strings.Contains(names[i]+" "+fold(it.detail), query) {
			elsewhere = append(elsewhere, i)
		}
	}
	p.shown = append(p.shown, elsewhere...)
	if len(p.shown) == 0 {
		for _, match := range fuzzy.Find(query, names) {
			p.shown = append(p.shown, match.Index)
		}
	}
}

// current returns the index of the item under the cursor, or -1.
func (p *picker) current() int {
	if len(p.shown) == 0 {
		return -1
	}
	return p.shown[p.at]
}

// picked returns what Enter would choose.
func (p *picker) picked() (picked []int) {
	for i, it := range p.items {
		if it.ticked {
			picked = append(picked, i)
		}
	}
	if len(picked) == 0 && !p.optional && p.current() >= 0 {
		return []int{p.current()}
	}
	return picked
}

func (p *picker) move(by int) {
	if n := len(p.shown); n > 0 && (by == 1 || by == -1) {
		p.at = (p.at + by + n) % n
	} else {
		p.at = max(0, min(p.at+by, n-1))
	}
}

func (p *picker) press(k keyPress, e env) action {
	const pageRows = 10
	letter := k.raw.Text != ""
	if p.onKey != nil && (!p.typing || !letter) {
		if act, taken := p.onKey(k, e); taken {
			return act
		}
	}
	switch {
	case k.name == "esc":
		return closeTop{}
	case k.name == "enter":
		if picked := p.picked(); len(picked) > 0 || p.optional {
			return p.choose(picked, e)
		}
	case k.name == "down" || k.name == "tab" || k.name == "j" && !p.typing:
		p.move(1)
	case k.name == "up" || k.name == "shift+tab" || k.name == "k" && !p.typing:
		p.move(-1)
	case k.name == "pgdown":
		p.move(pageRows)
	case k.name == "pgup":
		p.move(-pageRows)
	case k.name == "home" && !p.typing:
		p.move(-len(p.shown))
	case k.name == "end" && !p.typing:
		p.move(len(p.shown))
	case k.name == "space" && p.many && p.current() >= 0:
		p.tick(p.current())
		p.at = min(p.at+1, len(p.shown)-1)
	case p.typing:
		p.filter.press(k)
		p.refilter()
	case k.name == "/":
		p.typing = true
	default:
		if i := slices.IndexFunc(p.bunches, func(b bunch) bool { return b.Key == k.name }); i >= 0 {
			p.tick(p.members(p.bunches[i])...)
		}
	}
	return nil
}

var _ paster = (*picker)(nil)

func (p *picker) paste(s string, e env) action {
	if isSheet(s) {
		return pasteUnasked(s, e)
	}
	p.typing = true
	p.filter.paste(s)
	p.refilter()
	return nil
}

func (p *picker) draw(f *frame) {
	const mostNotes = 4
	stage := f.stage
	if p.tall {
		stage = f.body()
	}
	rows := max(len(p.items), 1) + 2
	var notes []canvas.Line
	if p.notes != nil {
		for _, line := range p.notes(p.picked()) {
			notes = append(notes, pane.Hang(line, stage.W-4)...)
		}
		// The notes change with the cursor, and the rows must not jump, so their room is kept.
		room := min(mostNotes, stage.H/3)
		notes, rows = notes[:min(len(notes), room)], rows+room+1
	}
	box := f.dialog(stage, rows)
	var count canvas.Line
	if len(p.shown) > box.H-len(notes)-min(1, len(notes))-2 {
		count = pane.Words(strconv.Itoa(p.at+1)+"/"+strconv.Itoa(len(p.shown)), canvas.Dim)
	}
	room := f.Box(box, canvas.Accent, pane.Words(p.title, canvas.Accent|canvas.Bold), count).Inset(1, 0)
	f.Mark(box, canvas.Spot{Kind: canvas.PaneSpot, Name: dialogPane})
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

func (p *picker) drawRows(f *frame, r canvas.Rect) {
	if len(p.shown) == 0 {
		f.Text(r.X, r.Y, r.W, f.t("screen.no_match"), canvas.Dim)
	}
	first := pane.Window(p.at, len(p.shown), r.H)
	rows := p.shown[first:min(len(p.shown), first+r.H)]
	keys, labels, details := 0, 0, 0
	for _, it := range p.items {
		keys, labels, details = max(keys, canvas.Width(it.key)), max(labels, it.label.Width()), max(details, canvas.Width(it.detail))
	}
	if details > 0 || p.annotate != nil {
		labels = min(labels, r.W*2/5)
	}
	for y, i := range rows {
		it, x := p.items[i], r.X
		put := func(s string, width int, style canvas.Style) {
			f.Text(x, r.Y+y, min(width, r.X+r.W-x), s, style)
			x += width
		}
		if i == p.current() {
			put("▸", 2, canvas.Accent|canvas.Bold)
		} else {
			x += 2
		}
		if p.many && it.ticked {
			put("[x]", 4, canvas.Accent|canvas.Bold)
		} else if p.many {
			put("[ ]", 4, canvas.Dim)
		}
		if keys > 0 {
			put(it.key, keys+2, canvas.Key|canvas.Bold)
		}
		if it.barred != "" {
			it.label = pane.Words(plain(it.label), canvas.Dim)
		}
		f.Line(x, r.Y+y, min(labels, r.X+r.W-x), it.label)
		x += labels + 2
		detail := pane.Words(cmp.Or(it.barred, it.detail), canvas.Dim)
		if it.barred != "" {
			detail[0].Text = "✗ " + it.barred
		} else if p.annotate != nil {
			if note := p.annotate(i); note == it.detail { // a guide may give the odds itself
				detail = pane.Words(note, canvas.Plain)
			} else if note != "" {
				detail = canvas.Line{{Text: canvas.Pad(it.detail, min(details, r.W/4)) + "  ", Style: canvas.Dim}, {Text: note}}
			}
		}
		f.Line(x, r.Y+y, r.X+r.W-x, detail)
		row := canvas.Rect{X: r.X - 1, Y: r.Y + y, W: r.W + 2, H: 1}
		f.Mark(row, canvas.Spot{Kind: canvas.RowSpot, Index: i})
		if i == p.current() {
			f.Tint(row, canvas.Selected)
		}
	}
}

func (p *picker) drawFooter(f *frame) {
	hints := []pane.Hint{f.hint("enter", "hint.choose")}
	if p.many {
		hints = append(hints, f.hint("space", "hint.tick"))
	}
	for _, b := range p.bunches {
		if !p.typing && len(p.members(b)) > 1 {
			hints = append(hints, b.Hint)
		}
	}
	hints = append(hints, p.hints...)
	if !p.typing && len(p.items) > f.stage.H-3 {
		hints = append(hints, f.hint("/", "hint.filter"))
	}
	hints = append(hints, f.hint("esc", "hint.back_out"))
	if !p.typing {
		f.Footer(f.footer, f.notice.line(), nil, hints)
		return
	}
	in := input{editor: p.filter, title: f.t("hint.filter"), hints: hints}
	in.draw(f)
}
