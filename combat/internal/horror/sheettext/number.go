package sheettext

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"engage/combat/internal/lazy"
	"engage/combat/internal/schema"
)

// The patterns take the whole of a number as prose writes it, so that no part of one passes for a number.
const (
	// quantity matches 12, 1,200, 1.5, 2万, 1d6 and 50%.
	quantity = `(?:\d*[dD])?\d+(?:,\d{3})*(?:\.\d+)?[百千万]?%?`
	// numeral matches a quantity, or a small number in words.
	numeral = quantity + `|[一二两三四五六七八九十]`
	// distance matches a quantity, its unit and any time that the unit is divided by.
	distance = quantity + ` *(?i:公里|km|厘米|公分|cm|英里|英尺|公尺|米|m)(?: *[/每] *(?i:小时|时|分钟|秒|h|s))?`
)

var (
	numberParts = lazy.Regexp(`^(-?[\d,.]+)([百千万]?) *(.*)$`)
	multipliers = map[string]float64{"": 1, "百": 100, "千": 1000, "万": 10000}
	metresIn    = map[string]float64{
		"": 1, "米": 1, "m": 1, "公尺": 1, "公里": 1000, "km": 1000, "厘米": 0.01, "公分": 0.01, "cm": 0.01, "英尺": 0.3048, "英里": 1609.344,
	}
)

// readNumber returns the number at the start of some text, and what follows it.
func readNumber(text string) (n float64, rest string, ok bool) {
	m := numberParts().FindStringSubmatch(text)
	if m == nil {
		return 0, "", false
	}
	n, err := strconv.ParseFloat(strings.ReplaceAll(m[1], ",", ""), 64)
	return n * multipliers[m[2]], m[3], err == nil
}

// slack makes up for binary fractions, in which 1.1 thousand is not quite 1100.
const slack = 1e-6

// wholeNumber writes a quantity in plain digits. It returns "" for a fraction, dice, a percentage, or more than a field can hold.
func wholeNumber(text string) string {
	if i := slices.Index(strings.Split("一二三四五六七八九十", ""), strings.ReplaceAll(text, "两", "二")); i >= 0 {
		return strconv.Itoa(i + 1)
	}
	n, rest, ok := readNumber(text)
	if !ok || rest != "" || math.Abs(n-math.Round(n)) > slack || math.Abs(n) > schema.MaxNumber {
		return ""
	}
	return strconv.FormatFloat(math.Round(n), 'f', 0, 64)
}

// wholeMetres writes a distance in the map's whole metres: rounded down, but to at least one. It returns ""
// for one that is given by the hour or the second, which says nothing of a move.
func wholeMetres(text string) string {
	n, unit, ok := readNumber(text)
	scale, known := metresIn[strings.ToLower(unit)]
	if !ok || !known {
		return ""
	}
	metres := math.Floor(n*scale + slack)
	if n > 0 {
		metres = max(metres, 1)
	}
	return wholeNumber(strconv.FormatFloat(metres, 'f', 0, 64))
}

var thousandsMark = lazy.Regexp(`^\d,\d{3}(?:\D|$)`)

// isThousandsMark reports whether the comma at this offset of the plain spelling is inside a number.
// A full-width one never is.
func (p phrase) isThousandsMark(at int) bool {
	return at > 0 && thousandsMark().MatchString(p.plain[at-1:]) && p.slice(at, at+1).said == ","
}
