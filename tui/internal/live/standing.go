package live

// A standing is what the GM has decided about a seat.
type standing struct {
	silenced bool
	held     string // the line that waits for the GM
}
