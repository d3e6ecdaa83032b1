package screen

import (
	"strconv"
	"strings"

	"engage/combat/view"
)

var directions = map[string]view.Point{
	"left": {X: -1}, "h": {X: -1}, "right": {X: 1}, "l": {X: 1}, "up": {Y: 1}, "k": {Y: 1}, "down": {Y: -1}, "j": {Y: -1},
}

// steer returns where a key takes a cursor on the map. It reports false for a key that is no direction.
func steer(cursor, stride view.Point, k keyPress) (view.Point, bool) {
	const leap = 5
	slow := strings.ToLower(strings.TrimPrefix(k.name, "shift+"))
	d, ok := directions[slow]
	if slow != k.name {
		d = view.Point{X: d.X * leap, Y: d.Y * leap}
	}
	return view.Point{X: cursor.X + d.X*stride.X, Y: cursor.Y + d.Y*stride.Y}, ok
}

func pointText(p view.Point) string { return strconv.Itoa(p.X) + "," + strconv.Itoa(p.Y) }

// typedPlace tidies coordinates that were typed with a space or a comma between them.
func typedPlace(value string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(fold(value), ",", " ")), ",")
}

// parsePoint reads "x,y", or "x" for a place on the x axis.
func parsePoint(s string) (view.Point, bool) {
	across, up, both := strings.Cut(s, ",")
	if !both {
		up = "0"
	}
	x, errX := strconv.ParseInt(across, 10, 24)
	y, errY := strconv.ParseInt(up, 10, 24)
	return view.Point{X: int(x), Y: int(y)}, errX == nil && errY == nil
}
