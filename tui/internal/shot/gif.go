package shot

import (
	"bytes"
	"cmp"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"maps"
	"os"
	"slices"
	"strings"
	"time"
)

// A Frame is one screen of a recording.
type Frame struct {
	ANSI  string
	Shown time.Duration
}

// GIF writes a dark recording of screens to path. Each screen must have exactly this many rows.
func GIF(frames []Frame, cols, rows int, path string) error {
	// One tall picture holds them all, since starting the browser takes longer than drawing.
	var screens []string
	for _, f := range frames {
		screens = append(screens, f.ANSI, "\n") // blank rows keep a frame's margin clear of its neighbours
	}
	const between = 2
	data, err := photograph(strings.Join(screens, "\x1b[0m\n"), cols, (rows+between)*len(frames), true)
	if err != nil {
		return err
	}
	strip, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return err
	}
	var film gif.GIF
	palette := commonestColours(strip)
	for i, f := range frames {
		picture := image.NewPaletted(image.Rect(0, 0, cols*cellW+2*margin, rows*cellH+2*margin), palette)
		draw.Draw(picture, picture.Rect, strip, image.Pt(0, i*(rows+between)*cellH), draw.Src)
		film.Image, film.Delay = append(film.Image, picture), append(film.Delay, int(f.Shown/(10*time.Millisecond)))
	}
	var out bytes.Buffer
	if err := gif.EncodeAll(&out, &film); err != nil {
		return err
	}
	return os.WriteFile(path, out.Bytes(), 0o644)
}

// commonestColours keeps a screen's flat colours exact, where a stock palette would dither them.
func commonestColours(picture image.Image) (palette color.Palette) {
	const most = 256
	counts := map[color.RGBA]int{}
	for y := range picture.Bounds().Dy() {
		for x := range picture.Bounds().Dx() {
			counts[color.RGBAModel.Convert(picture.At(x, y)).(color.RGBA)]++
		}
	}
	colours := slices.SortedFunc(maps.Keys(counts), func(a, b color.RGBA) int {
		return cmp.Or(counts[b]-counts[a], cmp.Compare(a.R, b.R), cmp.Compare(a.G, b.G), cmp.Compare(a.B, b.B))
	})
	for _, c := range colours[:min(len(colours), most)] {
		palette = append(palette, c)
	}
	return palette
}
