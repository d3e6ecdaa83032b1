package horror

import "math"

// tanView is the tangent of 60°. It is irrational, so no place in whole metres lies on the edge of a view.
const tanView = 1.7320508075688772

// InView reports whether o lies within 60° of the way that an observer faces (7.3).
func (o Offset) InView(facing Offset) bool {
	return tanView*float64(o.dot(facing)) >= math.Abs(float64(o.cross(facing)))
}

// Slant is the distance to a place that also lies this many metres higher or lower (7.7).
func (o Offset) Slant(rise int) float64 {
	return math.Sqrt(float64(o.dot(o) + int64(rise)*int64(rise)))
}
