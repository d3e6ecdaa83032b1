package core

import (
	"math"
	"strconv"

	"engage/combat/view"
)

// Chance words a chance for a preview. Its odds are long sums, so their rounding errors are dropped first.
func Chance(p float64) view.Message {
	return view.Text(view.Percent(max(0, math.Round(p*1e9)/1e9), 0))
}

// Where words a place as a command writes it.
func Where(p view.Point) view.Message { return view.Text(FormatPoint(p)) }

// FormatPoint writes a place as a command does.
func FormatPoint(p view.Point) string {
	if p.Y == 0 {
		return strconv.Itoa(p.X)
	}
	return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y)
}
