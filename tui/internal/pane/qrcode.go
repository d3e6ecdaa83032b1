package pane

import (
	"image"
	"image/color"

	"github.com/boombuler/barcode/qr"

	"engage/tui/internal/canvas"
)

// A QRCode is some text for a phone's camera.
type QRCode struct {
	text    string
	modules image.Image // one to a pixel; nil if the text is too long for any code
}

// These are the blank margins round a code, in modules. The standard asks for the full one, but cameras need less.
const (
	fullQuietZone  = 4
	leastQuietZone = 2
)

// NewQRCode encodes text. A screen is neither torn nor smudged, so it has the least error correction,
// and thus the fewest modules.
func NewQRCode(text string) QRCode {
	modules, err := qr.Encode(text, qr.L, qr.Unicode)
	if err != nil {
		return QRCode{text: text}
	}
	return QRCode{text, modules}
}

// Text returns what the code holds.
func (q QRCode) Text() string { return q.text }

// Fit returns the cells that the code takes in r or, if it does not fit, the fewest that would do.
// A cell is two modules, one above the other. With ascii there are no half blocks, and a module is two cells.
func (q QRCode) Fit(r canvas.Rect, ascii bool) (w, h int, fits bool) {
	if q.modules == nil {
		return 0, 0, false
	}
	for quiet := fullQuietZone; quiet >= leastQuietZone && !fits; quiet-- {
		side := q.modules.Bounds().Dx() + 2*quiet
		w, h = side, (side+1)/2
		if ascii {
			w, h = 2*side, side
		}
		fits = w <= r.W && h <= r.H
	}
	return w, h, fits
}

func (q QRCode) dark(x, y int) bool {
	return image.Pt(x, y).In(q.modules.Bounds()) && color.GrayModel.Convert(q.modules.At(x, y)) == color.Gray{}
}

// QRCode draws a code at the top left of r, dark on light in every theme, if it fits.
func (p Pen) QRCode(r canvas.Rect, q QRCode, ascii bool) {
	w, h, fits := q.Fit(r, ascii)
	if !fits {
		return
	}
	across := 1
	if ascii {
		across = 2
	}
	quiet := (w/across - q.modules.Bounds().Dx()) / 2
	for y := range h {
		top, bottom := 2*y, 2*y+1
		if ascii {
			top, bottom = y, y
		}
		for x := range w {
			column := x/across - quiet
			symbol, style := halves(q.dark(column, top-quiet), q.dark(column, bottom-quiet))
			p.Set(r.X+x, r.Y+y, symbol, style)
		}
	}
}

// halves paints a whole cell by its background, because many fonts leave a gap above a full block.
func halves(topDark, bottomDark bool) (rune, canvas.Style) {
	switch {
	case topDark && bottomDark:
		return ' ', canvas.Ink
	case topDark:
		return '▀', canvas.Paper
	case bottomDark:
		return '▄', canvas.Paper
	}
	return ' ', canvas.Paper
}
