package shot

import (
	"fmt"
	"html"
	"image/color"
	"io"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

// Sizes in pixels. DejaVu Sans Mono at 16.6 px advances by cellW.
const (
	cellW  = 10
	cellH  = 20
	margin = 16
)

// page lays the screen out as SVG, one element to a cell, so that no font can bend the grid.
func page(ansi string, cols, rows int, dark bool) string {
	ink, paper := "#24283b", "#fbfbfd"
	if dark {
		ink, paper = "#dfe3ee", "#171922"
	}
	terminal := vt.NewEmulator(cols, rows)
	// An emulator blocks until its answers to queries are read. With its pipe closed it drops them.
	if pipe, ok := terminal.InputPipe().(io.Closer); ok {
		_ = pipe.Close() // closing a pipe never fails
	}
	_, _ = terminal.WriteString(strings.ReplaceAll(strings.TrimSuffix(ansi, "\n"), "\n", "\r\n")) // Writing to memory cannot fail.

	var back, front strings.Builder
	for y := range rows {
		for x := range cols {
			cell := terminal.CellAt(x, y)
			if cell == nil || cell.Width == 0 {
				continue
			}
			fg, bg := hex(cell.Style.Fg, ink), hex(cell.Style.Bg, paper)
			if cell.Style.Attrs&uv.AttrReverse != 0 {
				fg, bg = bg, fg
			}
			at := fmt.Sprintf(`transform="translate(%d %d)"`, x*cellW, y*cellH)
			if bg != paper {
				fmt.Fprintf(&back, `<g %s fill="%s">%s</g>`, at, bg, block(0, 0, cell.Width*cellW, cellH))
			}
			if shape := glyph(cell); shape != "" {
				fmt.Fprintf(&front, `<g %s fill="%s" color="%[2]s"%s>%s</g>`, at, fg, attributes(cell.Style), shape)
			}
		}
	}
	return fmt.Sprintf(`<!doctype html><meta charset="utf-8"><body style="margin:%dpx;background:%s">`+
		`<svg width="%d" height="%d" style="display:block;font:16.6px 'DejaVu Sans Mono','Noto Sans Mono CJK TC',monospace" `+
		`text-anchor="middle">%s%s</svg>`, margin, paper, cols*cellW, rows*cellH, back.String(), front.String())
}

func hex(c color.Color, fallback string) string {
	if c == nil {
		return fallback
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}

func attributes(s uv.Style) (attrs string) {
	if s.Attrs&uv.AttrBold != 0 {
		attrs += ` font-weight="bold"`
	}
	if s.Attrs&uv.AttrItalic != 0 {
		attrs += ` font-style="italic"`
	}
	if s.Attrs&uv.AttrFaint != 0 {
		attrs += ` opacity=".55"`
	}
	return attrs
}

func glyph(cell *uv.Cell) string {
	shape := drawn(cell.Content)
	if shape == "" && strings.TrimSpace(cell.Content) != "" {
		shape = fmt.Sprintf(`<text x="%d" y="15.5">%s</text>`, cell.Width*cellW/2, html.EscapeString(cell.Content))
	}
	if cell.Style.Underline != uv.UnderlineNone {
		shape += block(0, cellH-2, cell.Width*cellW, 1)
	}
	return shape
}
