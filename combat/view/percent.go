package view

import (
	"math"
	"strconv"
)

// Percent words a chance to so many decimals. Only what is certain reads as 0% or 100%.
func Percent(chance float64, decimals int) string {
	const certain = 1e-12
	least := math.Pow10(-decimals)
	format := func(percent float64) string { return strconv.FormatFloat(percent, 'f', decimals, 64) + "%" }
	switch {
	case chance > certain && 100*chance < least/2:
		return "<" + format(least)
	case chance < 1-certain && 100*chance > 100-least/2:
		return ">" + format(100-least)
	}
	return format(100 * chance)
}
