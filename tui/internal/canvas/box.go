package canvas

import "charm.land/lipgloss/v2"

// An Outline is a Lip Gloss border as one character for each cell.
type Outline struct{ top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight rune }

// The borders in use.
var (
	Rounded = outlineOf(lipgloss.RoundedBorder())
	Thick   = outlineOf(lipgloss.ThickBorder())
	Double  = outlineOf(lipgloss.DoubleBorder())
)

func outlineOf(b lipgloss.Border) Outline {
	first := func(s string) rune { return []rune(s)[0] }
	return Outline{
		first(b.Top), first(b.Bottom), first(b.Left), first(b.Right),
		first(b.TopLeft), first(b.TopRight), first(b.BottomLeft), first(b.BottomRight),
	}
}

// Outline draws a border in the outermost cells of r.
func (c *Canvas) Outline(r Rect, o Outline, s Style) {
	right, bottom := r.X+r.W-1, r.Y+r.H-1
	c.Repeat(Rect{r.X, r.Y, r.W, 1}, o.top, s)
	c.Repeat(Rect{r.X, bottom, r.W, 1}, o.bottom, s)
	c.Repeat(Rect{r.X, r.Y, 1, r.H}, o.left, s)
	c.Repeat(Rect{right, r.Y, 1, r.H}, o.right, s)
	c.Set(r.X, r.Y, o.topLeft, s)
	c.Set(right, r.Y, o.topRight, s)
	c.Set(r.X, bottom, o.bottomLeft, s)
	c.Set(right, bottom, o.bottomRight, s)
}

// Box clears r and draws a rounded border, with the title at the top left and, if it fits too,
// the note at the top right. It returns the inside.
func (c *Canvas) Box(r Rect, border Style, title, note Line) (inner Rect) {
	c.Fill(r, Plain)
	if r.W < 2 || r.H < 2 {
		return r.Inset(1, 1)
	}
	c.Outline(r, Rounded, border)

	const trim = 6 // a corner, a dash and a space on each side
	room := r.W - trim
	if title.Width() > 0 && room > 0 {
		room -= c.caption(r.X+3, r.Y, room, title) + 3
	}
	if w := note.Width(); w > 0 && w <= room {
		c.caption(r.X+r.W-3-w, r.Y, w, note)
	}
	return r.Inset(1, 1)
}

// caption draws line with a space on each side.
func (c *Canvas) caption(x, y, limit int, line Line) (width int) {
	width = c.Line(x, y, limit, line)
	c.Set(x-1, y, ' ', Plain)
	c.Set(x+width, y, ' ', Plain)
	return width
}
