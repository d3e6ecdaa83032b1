package ui

import (
	"cmp"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"
	"golang.org/x/text/width"

	"engage/tui/internal/canvas"
	"engage/tui/internal/pane"
)

// An Item is one row of a picker.
type Item struct {
	Key     string // shown before the label
	Label   canvas.Line
	Detail  string
	Barred  string // why it cannot be used now; it is greyed out, but can still be chosen
	Ticked  bool
	Aliases []string // other names to find it by
	Section string   // where this differs from the row above, a line that bears it divides them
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
	// Front is how many of the first items are listed while nothing is typed. Typing then searches the others.
	// With 0, all are listed and searched.
	Front int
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

// AddRow appends an item that is only a label.
func (p *Picker) AddRow(label string, style canvas.Style) {
	p.Items = append(p.Items, Item{Label: pane.Words(label, style)})
}

// Ready lists the items of a picker whose fields have been filled in. The cursor starts on the first that is possible,
// but never below a dividing line, where a hasty Enter would do what was hardly meant.
func (p *Picker) Ready() *Picker {
	p.filter = NewEditor("")
	p.refilter()
	p.At = max(0, slices.IndexFunc(p.Shown, func(i int) bool { return p.Items[i].Barred == "" && p.Items[i].Section == p.Items[0].Section }))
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

func (p *Picker) query() string { return Fold(strings.TrimSpace(p.filter.Value())) }

// refilter lists the items that have the filter for a name, then those with a name that starts with it, then those that
// hold it anywhere, and only if there are none, those whose names match it loosely.
func (p *Picker) refilter() {
	p.At, p.Shown = 0, nil
	query := p.query()
	if query == "" {
		for i := range cmp.Or(p.Front, len(p.Items)) {
			p.Shown = append(p.Shown, i)
		}
		return
	}
	var named, begun, elsewhere []int
	var allNames []string
	for i := p.Front; i < len(p.Items); i++ {
		it := p.Items[i]
		names := []string{Fold(Plain(it.Label))}
		for _, alias := range it.Aliases {
			names = append(names, Fold(alias))
		}
		joined := strings.Join(names, " ")
		allNames = append(allNames, joined)
		switch {
		case slices.Contains(names, query):
			named = append(named, i)
		case slices.ContainsFunc(names, func(name string) bool { return strings.HasPrefix(name, query) }):
			begun = append(begun, i)
		case strings.Contains(joined+" "+Fold(it.Detail), query):
			elsewhere = append(elsewhere, i)
		}
	}
	if p.Shown = slices.Concat(named, begun, elsewhere); len(p.Shown) == 0 {
		for _, match := range fuzzy.Find(query, allNames) {
			p.Shown = append(p.Shown, p.Front+match.Index)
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
