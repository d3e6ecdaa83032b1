package chat

import (
	"strconv"
	"strings"
)

// whole reads a number that is small enough to be a total.
func whole(s string) (int, bool) {
	n, err := strconv.ParseInt(s, 10, 32)
	return int(n), err == nil
}

func isWhole(s string) bool {
	_, ok := whole(s)
	return ok
}

// lacksDigits reports whether a total is only the beginning of what its working comes to, as 1 is of 17.
// Any other difference is accepted, since the bot may have rules of its own.
func lacksDigits(total, working string) bool {
	sum, ok := addUp(working)
	full := strconv.Itoa(sum)
	return ok && full != total && strings.HasPrefix(full, total)
}

// addUp works out terms joined by +, - and *. It gives up on anything else.
func addUp(working string) (sum int, ok bool) {
	product := 1
	for rest := working; ; rest = rest[1:] {
		var value int
		value, rest, ok = term(rest)
		if !ok {
			return 0, false
		}
		product *= value
		if rest == "" {
			return sum + product, true
		}
		switch rest[0] {
		case '+':
			sum, product = sum+product, 1
		case '-':
			sum, product = sum+product, -1
		case '*':
		default:
			return 0, false
		}
	}
}

// term reads "3", "11[4,7]" or a wave such as "{3,⑧}", which is worth its circled faces.
func term(s string) (value int, rest string, ok bool) {
	if strings.HasPrefix(s, "{") {
		wave, rest, ok := strings.Cut(s, "}")
		for _, face := range wave {
			if '①' <= face && face <= '⑳' {
				value++
			}
		}
		return value, rest, ok
	}
	rest = strings.TrimLeft(s, digits)
	value, ok = whole(s[:len(s)-len(rest)])
	if ok && strings.HasPrefix(rest, "[") {
		_, rest, ok = strings.Cut(rest, "]")
	}
	return value, rest, ok
}
