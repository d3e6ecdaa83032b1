package canvas

import (
	"bytes"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// String returns the rows joined by newlines. Each row ends with its styles reset, so that a
// renderer can redraw one without the others.
func (c *Canvas) String(t *Theme) string {
	out := c.out[:0]
	for y := range c.h {
		if y > 0 {
			out = append(out, '\n')
		}
		out = c.appendRow(out, c.row(y), t)
	}
	c.out = out
	return string(out)
}

// stipple is the dot that marks Lit ground on a terminal with no background colours.
const stipple = '·'

// showsOnBlank reports whether a style can be seen on a cell with nothing in it.
func (s Style) showsOnBlank() bool {
	return s&(Reverse|Underline|Selected|Shaded|Lit) != 0 || s == Paper || s == Ink
}

func (c *Canvas) appendRow(out []byte, row []cell, t *Theme) []byte {
	pen := Plain
	for x, cell := range row {
		glyph := cell.glyph
		switch glyph {
		case tail:
			continue
		case blank:
			glyph = ' '
			if t.stipples && cell.style&Lit != 0 {
				glyph, cell.style = stipple, cell.style&^roleMask|Dim
			}
		}
		if cell.style != pen && (glyph != ' ' || cell.style.showsOnBlank() || pen.showsOnBlank()) {
			pen = cell.style
			out = append(out, t.sgr[pen%styleCount]...)
		}
		if glyph >= ' ' && glyph < utf8.RuneSelf {
			out = append(out, byte(glyph))
			continue
		}
		if wide := x+1 < len(row) && row[x+1].glyph == tail; t.ascii && !wide {
			glyph = toASCII(glyph)
		}
		out = c.appendGlyph(out, glyph)
	}
	if pen != Plain {
		out = append(out, ansi.ResetStyle...)
	}
	return out
}

func (c *Canvas) appendGlyph(out []byte, glyph rune) []byte {
	switch {
	case glyph > blank:
		return utf8.AppendRune(out, glyph)
	case glyph == blank:
		return append(out, ' ')
	case glyph == tail:
		return out
	}
	return append(out, c.long[firstLong-glyph]...)
}

// Plain returns the rows with no styles and no trailing blanks. Lit ground is stippled, and Ink is solid.
func (c *Canvas) Plain() string {
	var out []byte
	for y := range c.h {
		if y > 0 {
			out = append(out, '\n')
		}
		for _, cell := range c.row(y) {
			if cell.glyph == blank && cell.style&Lit != 0 {
				cell.glyph = stipple
			} else if cell.glyph == ' ' && cell.style == Ink {
				cell.glyph = '█'
			}
			out = c.appendGlyph(out, cell.glyph)
		}
		out = bytes.TrimRight(out, " ")
	}
	return string(out)
}
