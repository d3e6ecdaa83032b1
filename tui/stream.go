package tui

import (
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/term"

	"engage/tui/internal/canvas"
	"engage/tui/internal/settings"
)

// A styledStream fits styled lines to one of the program's streams.
type styledStream struct {
	width    int
	terminal bool
	theme    *canvas.Theme
}

func (p *program) styledStreamTo(w io.Writer) styledStream {
	const usualWidth = 79 // where there is no terminal to ask
	o, depth := styledStream{width: usualWidth}, colorprofile.NoTTY
	if file, ok := w.(*os.File); ok && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb" {
		o.terminal, depth = true, min(canvas.AllowedDepth(), colorprofile.Detect(file, os.Environ()))
		if width, _, err := term.GetSize(file.Fd()); err == nil && width > 1 {
			o.width = width - 1
		}
	}
	o.theme = canvas.NewTheme(p.settings.Theme != settings.Light, depth, p.settings.ASCII)
	return o
}

// render returns a line as text, with its styles if it goes to a terminal.
func (o styledStream) render(line canvas.Line) string {
	if !o.terminal {
		for i := range line {
			line[i].Style = canvas.Plain
		}
	}
	c := canvas.New(min(line.Width(), o.width), 1)
	c.Line(0, 0, o.width, line)
	return strings.TrimRight(c.String(o.theme), " ")
}
