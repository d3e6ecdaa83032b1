package view

// PieceKind is what a piece of terrain is.
type PieceKind string

// The kinds of terrain.
const (
	Wall   PieceKind = "wall"
	Door   PieceKind = "door"
	Window PieceKind = "window"
	Cover  PieceKind = "cover"
)

// Opens reports whether a piece of this kind can be opened and shut.
func (k PieceKind) Opens() bool { return k == Door || k == Window }

// A Piece is one wall, door, window or patch of cover on an Infinite Horror map.
type Piece struct {
	Kind    PieceKind
	Name    string  // a door or a window always has one
	Corners []Point // two or more of a wall, the two ends of a door or a window, or the centre of cover
	Open    bool    // of a door or a window
	Locked  bool    // only in the GM's view
	Secret  bool    // only in the GM's view
	Radius  int     // of cover, in metres
}

// An Exposure is the place on a move's way at which an observer would first see or hear the mover.
type Exposure struct {
	At   Point
	By   string
	Seen bool // in plain view; otherwise within earshot, which brings a contest
}
