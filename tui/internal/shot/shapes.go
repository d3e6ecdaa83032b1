package shot

import (
	"fmt"
	"unicode/utf8"
)

// Lines and blocks are drawn as shapes, as good terminals do, because a font's would leave gaps.
// The paths are for a cell of 10×20.
var (
	lightLines = map[rune]string{
		'─': "M0 10.5H10", '│': "M5.5 0V20", '┼': "M0 10.5H10M5.5 0V20",
		'╭': "M10 10.5Q5.5 10.5 5.5 15V20", '╮': "M0 10.5H1Q5.5 10.5 5.5 15V20",
		'╰': "M10 10.5Q5.5 10.5 5.5 6V0", '╯': "M0 10.5H1Q5.5 10.5 5.5 6V0",
		'┌': "M10 10.5H5.5V20", '┐': "M0 10.5H5.5V20", '└': "M10 10.5H5.5V0", '┘': "M0 10.5H5.5V0",
		'├': "M5.5 0V20M5.5 10.5H10", '┤': "M5.5 0V20M0 10.5H5.5", '┬': "M0 10.5H10M5.5 10.5V20", '┴': "M0 10.5H10M5.5 0V10.5",
		'═': "M0 8.5H10M0 12.5H10", '║': "M3.5 0V20M7.5 0V20",
		'╔': "M10 8.5H3.5V20M10 12.5H7.5V20", '╗': "M0 8.5H7.5V20M0 12.5H3.5V20",
		'╚': "M10 12.5H3.5V0M10 8.5H7.5V0", '╝': "M0 12.5H7.5V0M0 8.5H3.5V0",
	}
	heavyLines = map[rune]string{
		'━': "M0 10.5H10", '┃': "M5.5 0V20",
		'┏': "M10 10.5H5.5V20", '┓': "M0 10.5H5.5V20", '┗': "M10 10.5H5.5V0", '┛': "M0 10.5H5.5V0",
		'┣': "M5.5 0V20M5.5 10.5H10", '┫': "M5.5 0V20M0 10.5H5.5", '┳': "M0 10.5H10M5.5 10.5V20", '┻': "M0 10.5H10M5.5 0V10.5",
		'╋': "M0 10.5H10M5.5 0V20",
	}
)

// drawn returns the shape of a line or block character, or nothing for any other.
func drawn(content string) string {
	const stroke = `<path d="%s" fill="none" stroke="currentColor" stroke-width="%d"/>`
	switch r, _ := utf8.DecodeRuneInString(content); {
	case lightLines[r] != "":
		return fmt.Sprintf(stroke, lightLines[r], 1)
	case heavyLines[r] != "":
		return fmt.Sprintf(stroke, heavyLines[r], 3)
	case r == '▀':
		return block(0, 0, cellW, cellH/2)
	case r == '▐':
		return block(cellW/2, 0, cellW/2, cellH)
	case r >= '▁' && r <= '█':
		h := cellH * int(r-'▀') / 8
		return block(0, cellH-h, cellW, h)
	case r >= '▉' && r <= '▏':
		return block(0, 0, cellW*int('▐'-r)/8, cellH)
	case r >= '░' && r <= '▓':
		return fmt.Sprintf(`<g opacity="%.2f">%s</g>`, float64(r-'▐')/4, block(0, 0, cellW, cellH))
	}
	return ""
}

func block(x, y, w, h int) string {
	return fmt.Sprintf(`<rect x="%d" y="%d" width="%d" height="%d"/>`, x, y, w, h)
}
