package horrorfight

import (
	"engage/combat/view"
)

// passAlong applies what follows from a finished move. The way runs from where the mover stood to where it stands.
func (f fight) passAlong(id view.ID, way []view.Point, fast bool) {
	for i := 1; i < len(way); i++ {
		if f.who(id).hasFacing() {
			f.edit(id).turn(way[i-1], way[i])
		}
	}
	f.oweForMove(id, way[0], fast)
}
