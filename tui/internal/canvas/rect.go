package canvas

// A Rect is a rectangle of cells. Its methods never return a negative size.
type Rect struct{ X, Y, W, H int }

// Empty reports whether r holds no cell.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Contains reports whether the cell at x, y is in r.
func (r Rect) Contains(x, y int) bool { return x >= r.X && x < r.X+r.W && y >= r.Y && y < r.Y+r.H }

// Intersect returns the cells that r and o share.
func (r Rect) Intersect(o Rect) Rect {
	x, y := max(r.X, o.X), max(r.Y, o.Y)
	return Rect{x, y, max(0, min(r.X+r.W, o.X+o.W)-x), max(0, min(r.Y+r.H, o.Y+o.H)-y)}
}

// Inset returns r less dx columns on each side and dy rows at the top and the bottom.
func (r Rect) Inset(dx, dy int) Rect {
	return Rect{r.X + min(dx, max(0, r.W)/2), r.Y + min(dy, max(0, r.H)/2), max(0, r.W-2*dx), max(0, r.H-2*dy)}
}

// SplitTop cuts off the first h rows.
func (r Rect) SplitTop(h int) (top, rest Rect) {
	r = r.sized()
	h = min(max(h, 0), r.H)
	return Rect{r.X, r.Y, r.W, h}, Rect{r.X, r.Y + h, r.W, r.H - h}
}

// SplitBottom cuts off the last h rows.
func (r Rect) SplitBottom(h int) (rest, bottom Rect) { return r.SplitTop(r.H - h) }

// SplitLeft cuts off the first w columns.
func (r Rect) SplitLeft(w int) (left, rest Rect) {
	r = r.sized()
	w = min(max(w, 0), r.W)
	return Rect{r.X, r.Y, w, r.H}, Rect{r.X + w, r.Y, r.W - w, r.H}
}

// SplitRight cuts off the last w columns.
func (r Rect) SplitRight(w int) (rest, right Rect) { return r.SplitLeft(r.W - w) }

func (r Rect) sized() Rect { return Rect{r.X, r.Y, max(0, r.W), max(0, r.H)} }
