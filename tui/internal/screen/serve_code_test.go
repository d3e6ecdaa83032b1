package screen

import (
	"image"
	"image/color"
	"image/draw"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	goqr "github.com/piglig/go-qr"

	"engage/tui/internal/settings"
)

// photograph paints the backgrounds and half blocks that a terminal would, from the frame's escape sequences.
func (g *gm) photograph() image.Image {
	const cellW, cellH = 4, 8
	cells := uv.NewScreenBuffer(g.Width, g.Height)
	uv.NewStyledString(g.View().Content).Draw(cells, cells.Bounds())
	picture := image.NewRGBA(image.Rect(0, 0, g.Width*cellW, g.Height*cellH))
	for y := range g.Height {
		for x := range g.Width {
			cell := cells.CellAt(x, y)
			fore, back := coloursOf(cell.Style, g.dark)
			for half, block := range []string{"▀", "▄"} {
				paint := back
				if cell.Content == block {
					paint = fore
				}
				at := image.Pt(x*cellW, y*cellH+half*cellH/2)
				draw.Draw(picture, image.Rect(0, 0, cellW, cellH/2).Add(at), image.NewUniform(paint), image.Point{}, draw.Src)
			}
		}
	}
	return picture
}

func coloursOf(style uv.Style, darkTerminal bool) (fore, back color.Color) {
	fore, back = color.Black, color.White
	if darkTerminal {
		fore, back = back, fore
	}
	if style.Fg != nil {
		fore = style.Fg
	}
	if style.Bg != nil {
		back = style.Bg
	}
	if style.Attrs&uv.AttrReverse != 0 {
		return back, fore
	}
	return fore, back
}

// The decoder is of another library than the encoder.
func TestTheCodeScansToTheLink(t *testing.T) {
	const tunnel = "https://seven-quiet-lanterns-over-the-platform.tunnel.example.org"
	for name, tt := range map[string]struct {
		settings settings.Settings
		depth    colorprofile.Profile
		w, h     int
	}{
		"dark":                  {settings.Settings{}, colorprofile.TrueColor, 80, 24},
		"light":                 {settings.Settings{Theme: settings.Light}, colorprofile.ANSI256, 80, 24},
		"sixteen colours":       {settings.Settings{}, colorprofile.ANSI, 120, 40},
		"no colour, dark":       {settings.Settings{}, colorprofile.ASCII, 80, 24},
		"no colour, light":      {settings.Settings{Theme: settings.Light}, colorprofile.ASCII, 80, 24},
		"ascii":                 {settings.Settings{ASCII: true}, colorprofile.TrueColor, 120, 40},
		"ascii with no colour":  {settings.Settings{ASCII: true}, colorprofile.ASCII, 120, 40},
		"a long public address": {settings.Settings{PublicAddress: tunnel}, colorprofile.TrueColor, 80, 24},
	} {
		t.Run(name, func(t *testing.T) {
			g := sit(t, tt.settings)
			g.Update(tea.ColorProfileMsg{Profile: tt.depth})
			g.resize(tt.w, tt.h)
			g.start(skirmish)
			g.serveAtOnce(anyLoopbackPort)
			for _, link := range g.links() {
				if got, err := goqr.Decode(g.photograph()); got != link.URL || !strings.HasPrefix(got, tt.settings.PublicAddress) {
					t.Fatalf("the code reads %q (%v), want %q:\n%s", got, err, link.URL, g.screen())
				}
				g.keys("j")
			}
		})
	}
}

func TestACodeThatDoesNotFitSaysWhatWindowItNeeds(t *testing.T) {
	g := sit(t, settings.Settings{ASCII: true})
	g.start(skirmish)
	g.serveAtOnce(anyLoopbackPort)
	g.fixLinks("http://192.0.2.7:7337")
	g.sees("needs a window of 96×33", g.links()[0].URL)
	g.resize(96, 33)
	if got, err := goqr.Decode(g.photograph()); got != g.links()[0].URL {
		t.Errorf("in that window the code reads %q (%v)", got, err)
	}
}
