package view

// PieceKind is what a piece of terrain is.
type PieceKind string

// The kinds of terrain.
const (
	Wall  PieceKind = "wall"
	Door  PieceKind = "door"
	Cover PieceKind = "cover"
)

// A Piece is one wall, door or patch of cover on an Infinite Horror map.
type Piece struct {
	Kind    PieceKind
	Name    string  // a door always has one
	Corners []Point // two or more of a wall, the two ends of a door, or the centre of cover
	Open    bool    // of a door
	Radius  int     // of cover, in metres
}

// An Exposure is the place on a move's way at which an observer would first see or hear the mover.
type Exposure struct {
	At   Point
	By   string
	Seen bool // in plain view; otherwise within earshot, which brings a contest
}
