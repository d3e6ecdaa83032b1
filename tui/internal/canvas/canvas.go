// Package canvas is a grid of terminal cells for panes to draw into. It clips everything, keeps
// wide characters whole and lets no control character through, so its callers need not check any of that.
package canvas

import (
	"slices"
	"unicode/utf8"
)

// A cell holds no pointer and its zero value is a blank, which makes clearing a frame cheap.
type cell struct {
	glyph rune // a character, blank, tail, or firstLong-i for Canvas.long[i]
	style Style
}

const (
	blank     rune = 0
	tail      rune = -1 // the right half of a wide character
	firstLong rune = -2
)

// A Canvas is a grid of styled cells. The zero Canvas has none.
type Canvas struct {
	w, h  int
	cells []cell
	long  []string // grapheme clusters of more than one character
	out   []byte   // reused from frame to frame

	marks  []mark
	metres []int // backs the xs and ys of marks
}

// New returns a blank canvas.
func New(w, h int) *Canvas {
	c := &Canvas{}
	c.Reset(w, h)
	return c
}

// Reset blanks the canvas, forgets its marks and gives it a new size, reusing its memory.
func (c *Canvas) Reset(w, h int) {
	c.w, c.h = max(0, w), max(0, h)
	c.cells = slices.Grow(c.cells[:0], c.w*c.h)[:c.w*c.h]
	clear(c.cells)
	c.long, c.marks, c.metres = c.long[:0], c.marks[:0], c.metres[:0]
}

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect { return Rect{W: c.w, H: c.h} }

func (c *Canvas) row(y int) []cell { return c.cells[y*c.w : (y+1)*c.w] }

// claim returns w cells for overwriting, having blanked any wide character that they would halve.
func (c *Canvas) claim(x, y, w int) []cell {
	row := c.row(y)
	if row[x].glyph == tail {
		row[x-1].glyph = blank
	}
	if x+w < c.w && row[x+w].glyph == tail {
		row[x+w].glyph = blank
	}
	return row[x : x+w]
}

// Fill blanks r in a style, and hides what was marked there.
func (c *Canvas) Fill(r Rect, s Style) {
	c.Repeat(r, blank, s)
	c.Mark(r, Spot{})
}

// Repeat fills r with a symbol that is one cell wide.
func (c *Canvas) Repeat(r Rect, symbol rune, s Style) {
	r = r.Intersect(c.Bounds())
	if r.Empty() {
		return
	}
	if symbol != blank && commonWidth(symbol) != 1 && Width(string(symbol)) != 1 {
		symbol = blank
	}
	for y := r.Y; y < r.Y+r.H; y++ {
		cells := c.claim(r.X, y, r.W)
		for i := range cells {
			cells[i] = cell{symbol, s}
		}
	}
}

// Set draws a symbol that is one cell wide.
func (c *Canvas) Set(x, y int, symbol rune, s Style) { c.Repeat(Rect{x, y, 1, 1}, symbol, s) }

// Tint adds flags to everything in r.
func (c *Canvas) Tint(r Rect, flags Style) { c.restyle(r, ^Style(0), flags&^roleMask) }

// Fade turns everything in r to Dim, as behind a dialog.
func (c *Canvas) Fade(r Rect) { c.restyle(r, 0, Dim) }

func (c *Canvas) restyle(r Rect, keep, add Style) {
	r = r.Intersect(c.Bounds())
	if r.Empty() {
		return
	}
	for y := r.Y; y < r.Y+r.H; y++ {
		cells := c.row(y)[r.X : r.X+r.W]
		for i := range cells {
			cells[i].style = cells[i].style&keep | add
		}
	}
}

// Text draws s in at most limit cells, ending in an ellipsis if it is cut, and returns the width.
func (c *Canvas) Text(x, y, limit int, s string, style Style) (width int) {
	return c.Line(x, y, limit, Line{{s, style}})
}

// Line draws line as Text draws a string.
func (c *Canvas) Line(x, y, limit int, line Line) (width int) {
	if limit <= 0 {
		return 0
	}
	cut := line.exceeds(limit)
	if cut {
		limit--
	}
	for _, span := range line {
		for s := span.Text; s != ""; {
			size, w := firstCluster(s)
			if width+w > limit {
				c.Set(x+width, y, ellipsis, span.Style)
				return width + 1
			}
			c.put(x+width, y, s[:size], w, span.Style)
			s, width = s[size:], width+w
		}
	}
	return width
}

func (l Line) exceeds(limit int) bool {
	bytes := 0
	for _, span := range l {
		bytes += len(span.Text)
	}
	return bytes > limit && l.Width() > limit // No cluster has more cells than bytes, so short text need not be measured.
}

func (c *Canvas) put(x, y int, cluster string, width int, style Style) {
	if x < 0 || x+width > c.w || y < 0 || y >= c.h || width == 0 {
		c.Repeat(Rect{x, y, width, 1}, blank, style) // half of a wide character may be on the canvas
		return
	}
	glyph, size := utf8.DecodeRuneInString(cluster)
	if size < len(cluster) {
		glyph = c.intern(cluster)
	}
	cells := c.claim(x, y, width)
	cells[0] = cell{glyph, style}
	if width == 2 {
		cells[1] = cell{tail, style}
	}
}

func (c *Canvas) intern(cluster string) rune {
	c.long = append(c.long, cluster)
	return firstLong - rune(len(c.long)-1)
}
