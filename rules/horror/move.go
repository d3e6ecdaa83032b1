package horror

import "math"

// GuessRadius is how far, in metres, a guessed place may be from the target (3.4).
const GuessRadius = 1

// Offset is the way from one place to another, in whole metres.
type Offset struct{ X, Y int }

func (o Offset) dot(p Offset) int64   { return int64(o.X)*int64(p.X) + int64(o.Y)*int64(p.Y) }
func (o Offset) cross(p Offset) int64 { return int64(o.X)*int64(p.Y) - int64(o.Y)*int64(p.X) }

// Metres is the length of the straight line (2.1).
func (o Offset) Metres() float64 { return math.Sqrt(float64(o.dot(o))) }

// Toward reports whether o lies within 45° of a direction (4.1).
func (o Offset) Toward(direction Offset) bool {
	across := o.cross(direction)
	return o.dot(direction) >= max(across, -across)
}

// Closest is the least distance to someone at o during a straight move (4.3).
func (o Offset) Closest(move Offset) float64 {
	switch along := o.dot(move); {
	case along <= 0:
		return o.Metres()
	case along >= move.dot(move):
		return Offset{o.X - move.X, o.Y - move.Y}.Metres()
	}
	return math.Abs(float64(o.cross(move))) / move.Metres()
}

// Creeps reports whether a move is slow enough for a sneaker (4.5).
func Creeps(metres float64, speed int) bool { return 2*metres <= float64(speed) }

// Hurries reports whether a move is fast enough to give an invisible mover away (5.4).
func Hurries(metres float64, speed int) bool { return metres > 0 && 2*metres >= float64(speed) }
