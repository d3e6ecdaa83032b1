package canvas

import "unicode"

// asciiFor maps a symbol to the ASCII character that replaces it.
var asciiFor = func() map[rune]byte {
	bySymbol := map[rune]byte{}
	for ascii, symbols := range map[byte]string{
		'-': "─╌┄┈╴╶–—−▃▄", '=': "━═▌▍▅▆", '|': "│╎┆┊╵╷▏", '#': "┃║█▉▊▋▓▇■", '_': "▁▂",
		'.': "░·∙", ':': "▒▎•", '@': "●◉", 'o': "○◌□°", '%': "◇", '*': "◆",
		'>': "▶▸►›»→≥", '<': "◀◂◄‹«←≤", '^': "▲△▴↑", 'v': "▼▽▾↓✓", 'x': "✗×✕", '/': "╱÷↗↙", '\\': "╲↖↘",
		'~': "…≈◐", '+': "†±▬▮", '!': "⚠", '\'': "‘’", '"': "“”▭▯", '&': "⊙",
	} {
		for _, r := range symbols {
			bySymbol[r] = ascii
		}
	}
	return bySymbol
}()

// toASCII replaces a narrow symbol and leaves letters and marks alone.
func toASCII(r rune) rune {
	if ascii, ok := asciiFor[r]; ok {
		return rune(ascii)
	}
	switch {
	case r >= '─' && r <= '╿': // the corners and junctions of boxes
		return '+'
	case r == '\u00a0':
		return ' '
	case r >= '¡' && r <= '¿' && !unicode.IsLetter(r), r >= '\u2010' && r <= '\u2bff' && !unicode.IsLetter(r):
		return '*'
	}
	return r
}
