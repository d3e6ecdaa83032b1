package core

import (
	"fmt"
	"strconv"

	"engage/combat/view"
)

// Percent words a chance. Only what is certain reads as 0% or 100%.
func Percent(p float64) view.Message {
	const certain = 1e-9
	switch {
	case p > certain && p < 0.01:
		return view.Text("<1%")
	case p < 1-certain && p > 0.99:
		return view.Text(">99%")
	}
	return view.Text(fmt.Sprintf("%.0f%%", max(0, p)*100))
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
