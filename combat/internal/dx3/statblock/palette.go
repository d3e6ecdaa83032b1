package statblock

import (
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/prose"
	"engage/combat/internal/words"
)

var (
	// A palette's checks have variables in them, which no page and no dice bot's reply has.
	paletteCheck = lazy.Regexp(`(?i)\{[^{}|\s]+\}[^\s]{0,40}dx|dx[^\s]{0,40}\{[^{}|\s]+\}`)
	paletteMark  = lazy.Regexp(`(?m)^\s*(//[^=\n]+=|### ?■)`)
)

func isPalette(text string) bool {
	checks := len(paletteCheck().FindAllString(words.Narrow(text), 3))
	return checks >= 3 || checks > 0 && paletteMark().MatchString(text)
}

// readPalette reads a palette as the importer reads one inside a token. A stat block may stand above it.
func readPalette(text string) prose.Entry {
	start := 0
	for line := range strings.Lines(text) {
		if paletteMark().MatchString(line) || paletteCheck().MatchString(words.Narrow(line)) {
			break
		}
		start += len(line)
	}
	above := scan(text[:start])
	if !isBlock(above) {
		above, start = nil, 0
	}
	return readBlock(above, text[start:])
}
