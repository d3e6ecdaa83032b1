package canvas

import "github.com/charmbracelet/x/ansi"

// ambiguousIsWide is set by RUNEWIDTH_EASTASIAN. The renderer then counts two cells for a box line,
// so only ASCII can keep the frame in shape.
var ambiguousIsWide = ansi.StringWidth("─") == 2

// probeColumn is far enough to the right that the terminal's answer cannot be read as F3 with a modifier.
const probeColumn = 30

// WidthProbe prints a box line on the cursor's row, asks where the cursor is, and clears the row.
func WidthProbe() string {
	return ansi.CursorHorizontalAbsolute(probeColumn) + "─" + ansi.RequestCursorPositionReport + "\r" + ansi.EraseLineRight
}

// ProbedWide reports whether the answer to WidthProbe, a column counted from 0, shows that the line took two cells.
func ProbedWide(column int) bool { return column == probeColumn+1 }
